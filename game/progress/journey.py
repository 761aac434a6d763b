"""A game's challenges in order, and which of them the player's stars have opened."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import rules_files
from game.errors import BadRules
from game.games import SHIPPED
from game.match import Match
from game.mods.library import installed, journey
from game.mods.loading import load_what_works
from game.mods.mod import Mod
from game.protocols import Rulebook
from game.storage.home import Home
from game.storage.notices import Notice, Trouble
from game.storage.progress import Played
from game.summaries import skim
from rules.program import Entry

_OURS, _OWN = "journey/", "mods/"


class Stage(NamedTuple):
    key: str  # What records and progress call it.
    rulebook: Rulebook
    challenge: Entry
    number: int  # From 1, or 0 for a player's own.

    @property
    def needs(self) -> int:
        """Stars: about half of those on the way to it."""
        return max(0, self.number - 1, (3 * self.number - 4) // 2)

    def begin(self, people: Sequence[str] = ()) -> Match:
        match = Match.begin(self.rulebook, (), people=people)
        match.stage = self.key
        return match


class Journey:
    """`stages` has the player's own challenges, and then ours."""

    def __init__(self, home: Home, game: str) -> None:
        self.game, self._home = game, home
        own = _loaded(home, game, installed(home.mods_folder), home.mods_folder)
        # What ours require is looked for among ours, so that no edited copy of a sample changes them.
        ours = _loaded(home, game, journey(), SHIPPED / "journey")
        self.stages = [Stage(_OWN + mod.name, book, entry, 0) for mod, book, entry in own]
        self.stages += [Stage(_OURS + entry.id, book, entry, n) for n, (_, book, entry) in enumerate(ours, 1)]
        self.possible = sum(len(stage.challenge.stars) for stage in self.stages if stage.number)
        self.refresh()

    def refresh(self) -> None:
        """Read the player's progress again."""
        self._tries: dict[str, list[Played]] = {}
        for played in self._home.progress.games(self.game):
            self._tries.setdefault(played.stage, []).append(played)
        self.earned = sum(sum(self.stars(stage)) for stage in self.stages if stage.number)

    def tries(self, stage: Stage) -> Sequence[Played]:
        return self._tries.get(stage.key, ())

    def stars(self, stage: Stage) -> list[bool]:
        """Each is kept once any try has earned it."""
        places = range(len(stage.challenge.stars))
        return [any(any(each.stars[at : at + 1]) for each in self.tries(stage)) for at in places]

    def is_open(self, stage: Stage) -> bool:
        return self.earned >= stage.needs or bool(self.tries(stage))

    def called(self, key: str) -> Stage | None:
        return next((stage for stage in self.stages if stage.key == key), None)

    def played_by(self, rulebook: Rulebook) -> Stage | None:
        """The player's own stage that these very rules are, as when its mod is the only one turned on."""
        texts = [file.text for file in rulebook.files]
        own = (stage for stage in self.stages if not stage.number)
        return next((stage for stage in own if [file.text for file in stage.rulebook.files] == texts), None)

    def after(self, stage: Stage) -> Stage | None:
        return next(iter(self.stages[self.stages.index(stage) + 1 :]), None)

    def reached(self) -> Stage | None:
        """Of ours that are open, the first of those with the fewest stars."""
        ours = [stage for stage in self.stages if stage.number and self.is_open(stage)]
        return min(ours or self.stages, key=lambda stage: sum(self.stars(stage)), default=None)


def is_on_map(stage: str) -> bool:
    return stage.startswith((_OURS, _OWN))


def _loaded(
    home: Home, game: str, mods: Iterable[Mod], folder: Path
) -> Iterator[tuple[Mod, Rulebook, Entry]]:
    """Each with only what it requires. One that does not load leaves a notice."""
    for mod in (mod for mod in mods if _has_challenge(mod, game)):
        rulebook, _, set_aside, _ = load_what_works(game, [mod], folder=folder)
        for broken, error in set_aside.items():
            home.tell_once(Notice(Trouble.MOD_SET_ASIDE, broken.path, str(error), faults=error.faults))
        if rulebook.challenge and not set_aside:
            yield mod, rulebook, rulebook.challenge


def _has_challenge(mod: Mod, game: str) -> bool:
    with suppress(BadRules):  # The list of mods says why.
        files = (file for file in rules_files.files_for(game, mod.read()) if "challenge" in file.text.lower())
        return any(edit.kind == "challenge" for file in files for edit in skim(file).edits)
    return False
