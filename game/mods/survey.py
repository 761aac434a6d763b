"""All that can be said of one mod among others: what it does, and what is wrong with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game import rules_files
from game.errors import BadRules
from game.examples import Outcome, run_examples
from game.games import GAMES
from game.mods.loading import load_what_works
from game.mods.mod import Mod
from game.mods.pictures import BadPicture, read_picture
from game.protocols import Clash, Rulebook
from game.summaries import Summary


@dataclass
class Survey:
    mod: Mod
    summaries: list[Summary] = field(default_factory=list)  # One for each file.
    rulebooks: dict[str, Rulebook] = field(default_factory=dict)  # By game, for each that it loads in.
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    examples: list[Outcome] = field(default_factory=list)

    @property
    def games(self) -> list[str]:
        return [game for game in GAMES if any(summary.game == game for summary in self.summaries)]

    @property
    def failures(self) -> list[str]:
        return [example.report for example in self.examples if not example.passed]

    def title(self, language: str) -> str:
        return next(filter(None, (summary.title(language) for summary in self.summaries)), self.mod.name)


def survey(mod: Mod, in_force: Sequence[Mod]) -> Survey:
    """How a mod fares among those in force. If it is not one of them, it is loaded last."""
    found = Survey(mod)
    try:
        files = mod.read()
    except BadRules as error:
        found.faults = error.faults
        return found
    found.summaries = [rules_files.describe(file) for file in files]
    order = list(dict.fromkeys([*in_force, mod]))
    for game in found.games or list(GAMES)[:1]:
        rulebook, set_aside = load_what_works(game, order)
        if mod in set_aside:
            found.faults += set_aside[mod].faults
            continue
        found.rulebooks[game] = rulebook
        found.warnings += [report for report in rulebook.warnings if report.startswith(mod.label)]
        found.warnings += _picture_faults(mod, rulebook)
        found.clashes += [clash for clash in rulebook.clashes if any(map(mod.owns, clash.files))]
        # Its examples say what it does before later mods have changed the game, unless it needs them.
        early = load_what_works(game, order[: order.index(mod) + 1])
        tested = rulebook if mod in early.set_aside else early.rulebook
        found.examples += run_examples(tested, {file.name for file in files})
    return found


def _picture_faults(mod: Mod, rulebook: Rulebook) -> list[str]:
    faults = []
    for picture in dict.fromkeys(entry.picture for entry in rulebook.program.entries):
        if picture and mod.owns(picture.file):
            try:
                read_picture([mod], picture.file, picture.path)
            except BadPicture as error:
                faults.append(f"{picture.file}: warning: {error}")
    return faults
