"""All that can be said of one mod among others: what it does, and what is wrong with it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game import rules_files
from game.errors import BadRules, Fault
from game.examples import Trial, run_examples
from game.games import GAMES
from game.mods.loading import load_what_works
from game.mods.mod import Mod
from game.mods.pictures import BadPicture, read_picture
from game.protocols import Rulebook, RulesFile
from game.summaries import Summary, describe
from rules.clashes import clashes


class Clash(NamedTuple):
    """Two or more mods write the same part of one thing, or one setting. The last file's stands."""

    kind: str
    id: str
    files: tuple[str, ...]


@dataclass
class Survey:
    mod: Mod
    summaries: list[Summary] = field(default_factory=list)  # One for each file.
    rulebooks: dict[str, Rulebook] = field(default_factory=dict)  # By game, for each that it loads in.
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    examples: list[Trial] = field(default_factory=list)

    @property
    def games(self) -> list[str]:
        return [game for game in GAMES if any(summary.game == game for summary in self.summaries)]

    @property
    def failures(self) -> list[Fault]:
        return [fault for example in self.examples for fault in example.faults]

    def heading(self, heading: str, language: str) -> str:
        return next(filter(None, (summary.heading(heading, language) for summary in self.summaries)), "")

    def title(self, language: str) -> str:
        return self.heading("title", language) or self.mod.name


def survey(mod: Mod, in_force: Sequence[Mod]) -> Survey:
    """How a mod fares among those in force. If it is not one of them, it is loaded last."""
    found = Survey(mod)
    try:
        files = mod.read()
    except BadRules as error:
        found.faults += error.faults
        return found
    found.summaries = [describe(file) for file in files]
    for game in found.games or list(GAMES)[:1]:
        rulebook, set_aside = load_what_works(game, list(dict.fromkeys([*in_force, mod])))
        if mod in set_aside:
            found.faults += set_aside[mod].faults
            continue
        found.rulebooks[game] = rulebook
        found.warnings += [fault for fault in rulebook.warnings if mod.owns(fault.place.source.name)]
        missing = filter(mod.is_blamed_by, picture_faults(rulebook, [mod]))
        found.warnings += [fault._replace(severity="warning") for fault in missing]
        found.clashes += [clash for clash in clashes_in(rulebook) if any(map(mod.owns, clash.files))]
        found.examples += examples_of(files, rulebook)
    return found


def examples_of(files: Sequence[RulesFile], rulebook: Rulebook) -> list[Trial]:
    """A mod's examples say what it does before later mods have changed the game, unless it needs them."""
    last = max((place for place, file in enumerate(rulebook.files) if file in files), default=0)
    with suppress(BadRules):
        rulebook = rules_files.load(rulebook.game, rulebook.files[: last + 1])
    return run_examples(rulebook, {file.name for file in files})


def clashes_in(rulebook: Rulebook) -> list[Clash]:
    files: dict[tuple[str, str], dict[str, None]] = {}
    for pair in clashes(rulebook.program.catalogue):
        files.setdefault((pair[1].kind, pair[1].id), {}).update(
            {edit.place.source.name: None for edit in pair}
        )
    return [Clash(*thing, tuple(names)) for thing, names in files.items()]


def picture_faults(rulebook: Rulebook, mods: Sequence[Mod]) -> list[Fault]:
    faults = []
    for entry in rulebook.entries:
        try:
            if entry.picture:
                read_picture(mods, *entry.picture)
        except BadPicture as error:
            faults.append(Fault(entry.item.where["picture"], str(error), kind="file"))
    return faults
