"""`twofields check`: loads mods on top of the base games, reports every fault, and runs their examples."""

import argparse
import json
import sys

from game.errors import Fault
from game.mods.checking import Findings, check
from rules.phrases import say, translated
from tools.language import chosen_language


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "mods",
        metavar="PATH",
        nargs="*",
        help="a mod's path or name, or an edited base file (by default, the base games)",
    )
    parser.add_argument("--json", action="store_true", help="print the faults as JSON")


def run(args: argparse.Namespace) -> int:
    found, language = check(args.mods), chosen_language()
    if args.json:
        print(json.dumps({"faults": [_as_json(each, language) for each in (*found.errors, *found.warnings)]}))
    elif report(found, language):
        for file in found.files:
            passed = found.passed[file.name]
            line = say("{}: ok, 1 example passed", file.name) if passed == 1 else None
            print(translated(line or say("{}: ok, {} examples passed", file.name, passed), language))
    return 1 if found.errors else 0


def report(found: Findings, language: str) -> bool:
    """Print every fault, and return whether the mods pass."""
    for fault in (*found.errors, *found.warnings):
        print(fault.shown(language), end="\n\n", file=sys.stderr)
    if count := len(found.errors):
        line = say("1 fault to fix") if count == 1 else say("{} faults to fix", count)
        print(translated(line, language), file=sys.stderr)
    return not found.errors


def _as_json(fault: Fault, language: str) -> dict[str, object]:
    source, (start, _) = fault.place
    line, column = source.locate(start)
    return {
        "file": source.name,
        "line": max(1, line),
        "column": max(1, column),
        "severity": fault.severity,
        "message": translated(fault.message, language),
        "help": translated(fault.help, language),
    }
