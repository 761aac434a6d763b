"""`twofields check`: loads mods on top of the base games, reports every fault, and runs their examples."""

import argparse
import sys
from collections import Counter

from game.errors import BadRules, Fault
from game.games import GAMES
from game.mods.library import read_each
from game.mods.loading import on_base
from game.mods.survey import examples_of, picture_faults
from game.rules_files import base_file, files_for


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "mods",
        metavar="PATH",
        nargs="*",
        help="a mod's path or name, or an edited base file (by default, the base games)",
    )


def run(args: argparse.Namespace) -> int:
    mods, errors = read_each(args.mods)
    warnings: list[Fault] = []
    passed: Counter[str] = Counter()  # Examples, by file.
    groups = list(mods.values()) if args.mods else [[base_file(game)] for game in GAMES]
    for game in GAMES:
        if own := [files for group in groups if (files := files_for(game, group))]:
            try:
                rulebook = on_base(game, [file for files in own for file in files])
            except BadRules as error:
                errors += error.faults
                continue
            warnings += rulebook.warnings
            errors += picture_faults(rulebook, list(mods))
            for trial in (trial for files in own for trial in examples_of(files, rulebook)):
                passed[trial.file] += trial.passed
                errors += trial.faults
    # A file that names no game is refused by each.
    reports = dict.fromkeys(map(str, errors))
    for report in (*reports, *warnings):
        print(report, end="\n\n", file=sys.stderr)
    if errors:
        print(f"{_some(len(reports), 'fault')} to fix", file=sys.stderr)
        return 1
    for file in (file for group in groups for file in group):
        print(f"{file.name}: ok, {_some(passed[file.name], 'example')} passed")
    return 0


def _some(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
