"""What the screen calls players, mods and numbers."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

from game.mods.loading import mod_files
from game.protocols import HUMAN, Rulebook
from sprites.i18n import N_, _
from sprites.portraits import Character

_LONGEST_NAME = 20
_AIDS = {"hint": N_("hint"), "undo": N_("undo"), "retry": N_("retry")}
_KINDS = {
    HUMAN: N_("Person"),
    "random": N_("Random"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
}


def kind_name(kind: str) -> str:
    return _(_KINDS.get(kind, kind))


class Player(NamedTuple):
    kind: str
    character: Character | None
    given: str  # A person's own name.
    number: int  # Of the seat, where that tells it from others of its name. Else 0.

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN

    @property
    def name(self) -> str:
        if self.is_person:
            usual = _("Player") if self.number else _("You")
        else:
            usual = _(self.character.name) if self.character else kind_name(self.kind)
        return f"{self.given or usual} {self.number}" if self.number else self.given or usual


def seated(
    cast: Mapping[str, Sequence[Character]], seats: Sequence[str], seed: int | None, names: Sequence[str]
) -> list[Player]:
    """The seed says which characters sit, so a record needs no word of them."""
    players = []
    for seat, kind in enumerate(seats):
        level, turn = cast.get(kind), (seed or 0) + seats[:seat].count(kind)
        given = " ".join(names[seat].split())[:_LONGEST_NAME] if kind == HUMAN and seat < len(names) else ""
        players.append(Player(kind, level[turn % len(level)] if level else None, given, 0))
    lone = seats.count(HUMAN) == 1
    return [
        player._replace(number=seat + 1)
        if players.count(player) > 1 or (player.is_person and not (player.given or lone))
        else player
        for seat, player in enumerate(players)
    ]


def against(players: Sequence[Player]) -> str:
    """The first opponent by name, and how many more there are. Empty if there is none."""
    names = [player.name for player in players if not player.is_person]
    return _("vs {name}").format(name=names[0]) + f" +{len(names) - 1}" * bool(names[1:]) if names else ""


def aids_used(aids: Collection[str]) -> str:
    """Empty if there was none."""
    used = _(", ").join(_(word) for aid, word in _AIDS.items() if aid in aids)
    return _("With {aids}").format(aids=used) if used else ""


def file_name(path: str) -> str:
    """A record may come from any system, and Windows paths know both kinds of slash."""
    return PureWindowsPath(path).stem


def mods_in_force(rulebook: Rulebook, but: Collection[str] = ()) -> str:
    """Empty if there are only those left out."""
    every = dict.fromkeys(file_name(file.name) for file in mod_files(rulebook.game, rulebook.files))
    if not (names := [name for name in every if name not in but]):
        return "" if every else _("Base rules, no mods")
    return _("Mods: {names}").format(
        names=", ".join(names[:3]) + (f" +{len(names) - 3}" if names[3:] else "")
    )


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)
