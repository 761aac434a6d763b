"""What the screen calls players, mods and numbers."""

from collections.abc import Sequence
from pathlib import PureWindowsPath

from game.mods.loading import mod_files
from game.protocols import HUMAN, Rulebook
from sprites.i18n import N_, _

_KINDS = {
    HUMAN: N_("Person"),
    "random": N_("Random"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
}


def kind_name(kind: str) -> str:
    return _(_KINDS.get(kind, kind))


def seat_name(seats: Sequence[str], seat: int) -> str:
    kind = seats[seat]
    if seats.count(kind) == 1:
        return _("You") if kind == HUMAN else kind_name(kind)
    return f"{_('Player') if kind == HUMAN else kind_name(kind)} {seat + 1}"


def file_name(path: str) -> str:
    """A record may come from any system, and Windows paths know both kinds of slash."""
    return PureWindowsPath(path).stem


def mods_in_force(rulebook: Rulebook) -> str:
    names = [file_name(file.name) for file in mod_files(rulebook.game, rulebook.files)]
    if not names:
        return _("Base rules, no mods")
    return _("Mods: {names}").format(
        names=", ".join(names[:3]) + (f" +{len(names) - 3}" if names[3:] else "")
    )


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def signed(points: int) -> str:
    return f"+{number(points)}" if points > 0 else number(points)
