"""`twofields check`: loads mods on top of the base games, reports every fault, and runs their examples."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game import rules_files
from game.errors import BadRules
from game.examples import run_examples
from game.games import GAMES
from game.mods.library import find
from game.mods.loading import on_base
from game.mods.mod import Mod
from game.mods.pictures import BadPicture, read_picture
from game.protocols import RulesFile
from rules.faults import Fault
from rules.program import Entry


@dataclass
class _Findings:
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    passed: Counter[str] = field(default_factory=Counter)  # Examples, by file.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "mods",
        metavar="PATH",
        nargs="*",
        help="a mod's path or name, or an edited base file (by default, the base games)",
    )


def run(args: argparse.Namespace) -> int:
    found, mods = _Findings(), {}
    for path_or_name in args.mods:
        try:
            mod = find(path_or_name)
            mods[mod] = mod.read()
        except BadRules as error:
            found.errors += error.faults
    groups = list(mods.values()) if args.mods else [[rules_files.base_file(game)] for game in GAMES]
    for game in GAMES:
        try:
            _check_game(game, groups, list(mods), found)
        except BadRules as error:
            found.errors += error.faults
    # A file that names no game is refused by both.
    errors, warnings = list(dict.fromkeys(found.errors)), found.warnings
    for report in (*errors, *warnings):
        print(report, end="\n\n", file=sys.stderr)
    if errors:
        print(f"{_some(len(errors), 'fault')} to fix", file=sys.stderr)
        return 1
    for file in (file for group in groups for file in group):
        print(f"{file.name}: ok, {_some(found.passed[file.name], 'example')} passed")
    return 0


def _check_game(
    game: str, groups: Sequence[Sequence[RulesFile]], mods: Sequence[Mod], found: _Findings
) -> None:
    groups = [[file for file in group if rules_files.game_of(file) in (game, None)] for group in groups]
    if not any(groups):
        return
    files = rules_files.stacked(game, [file for group in groups for file in group])
    edited_base = files[0] != rules_files.base_file(game)
    whole = rules_files.load(game, files) if edited_base else on_base(game, files[1:])
    found.warnings += whole.warnings
    found.errors += [fault for entry in whole.program.entries if (fault := _picture_fault(entry, mods))]
    for group in filter(None, groups):
        # A mod's examples say what it does before later mods have changed the game.
        try:
            rulebook = rules_files.load(game, files[: 1 + max(map(files.index, group))])
        except BadRules:
            rulebook = whole
        for outcome in run_examples(rulebook, {file.name for file in group}):
            found.passed[outcome.file] += outcome.passed
            found.errors += [outcome.report] * (not outcome.passed)


def _picture_fault(entry: Entry, mods: Sequence[Mod]) -> str | None:
    try:
        if entry.picture:
            read_picture(mods, *entry.picture)
    except BadPicture as error:
        return str(Fault(entry.item.where["picture"], str(error)))
    return None


def _some(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
