"""`twofields pack`: checks a mod, and zips it to share."""

import argparse

from game.mods.checking import check
from game.mods.library import find
from game.mods.packing import pack
from rules.phrases import say, series, translated
from tools.commands.check import report
from tools.language import chosen_language
from tools.terminal import ending_in


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mod", metavar="MOD", help="a mod's path or name")
    parser.add_argument(
        "--out", metavar="FILE.zip", type=ending_in(".zip"), required=True, help="the zip to write"
    )


def run(args: argparse.Namespace) -> int:
    found, language = check([args.mod]), chosen_language()
    if not report(found, language):
        return 1
    mod = find(args.mod)
    lines = [say("Wrote {}", args.out), *(f"  {member}" for member in pack(mod, args.out))]
    if required := [other.name for other in found.mods if other.path != mod.path]:
        lines.append(say("Whoever gets it also needs: {}", series(required)))
    print(*(translated(line, language) for line in lines), sep="\n")
    return 0
