"""Everything that is wrong with a command's mods, as data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.errors import BadRules, Fault
from game.games import GAMES
from game.mods.library import read_each
from game.mods.loading import on_base
from game.mods.mod import Mod
from game.mods.survey import examples_of, picture_faults, undone_in, warnings_of
from game.protocols import RulesFile
from game.rules_files import base_file, files_for


@dataclass
class Findings:
    mods: list[Mod]  # With those that they require.
    files: list[RulesFile]
    errors: list[Fault]
    warnings: list[Fault] = field(default_factory=list)
    passed: Counter[str] = field(default_factory=Counter)  # Examples, by file.


def check(mods: Sequence[str | Mod]) -> Findings:
    """Load them together on top of the base games, and run their examples. With none, the base games'."""
    gathered, errors = read_each(mods)
    groups = list(gathered.files.values()) if mods else [[base_file(game)] for game in GAMES]
    found = Findings(list(gathered.files), [file for group in groups for file in group], errors)
    for game in GAMES:
        if files := files_for(game, found.files):
            try:
                rulebook = on_base(game, files)
            except BadRules as error:
                found.errors += error.faults
                continue
            found.warnings += warnings_of(rulebook, undone_in(rulebook, gathered.required), files)
            found.errors += picture_faults(rulebook, found.mods)
            for trial in (trial for group in groups for trial in examples_of(group, rulebook)):
                found.passed[trial.file] += trial.passed
                found.errors += trial.faults
    # A file that names no game is refused by each.
    found.errors = list({str(fault): fault for fault in found.errors}.values())
    return found
