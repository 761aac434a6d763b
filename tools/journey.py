"""Measures challenges: how often each level earns each star in the player's seat.

    python -m tools.journey [NAME…] [--tries N] [--levels easy,hard] [--record FOLDER]

The opponents play as they do at the table. Only the chance of the level in seat 1 differs between tries.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game import bots
from game.errors import GameError
from game.match import Match
from game.mods.library import find, journey, read_all
from game.mods.loading import on_base
from game.moves import Move
from game.protocols import Rulebook
from game.rules_files import game_of
from game.storage.records import record_text

LEVELS = bots.BOTS[1:]


def rulebook_of(name: str) -> Rulebook:
    files = read_all([name])
    rulebook = on_base(game_of(files[-1]) or "", files)
    if not rulebook.challenge:
        raise GameError(f"`{name}` has no challenge")
    return rulebook


def opponents_move(match: Match, seat: int) -> Move:
    turn = (match.seed or 0) * 1000 + len(match.steps)
    return bots.choose(match.seats[seat], match.state.view(seat), turn)


def attempt(rulebook: Rulebook, level: str, number: int) -> Match:
    """One whole try. A challenge with no seed gets the try's number."""
    assert rulebook.challenge
    properties = rulebook.challenge.properties
    match = Match.new(rulebook, properties["seats"], properties.get("seed", number))
    while not (state := match.state).over:
        if seat := state.to_act[0]:
            match.play(opponents_move(match, seat))
        else:
            match.play(bots.choose(level, state.view(0), number * 1000 + len(match.steps)))
    return match


def _cells(name: str, levels: Sequence[str], tries: int, folder: Path | None) -> Iterator[str]:
    rulebook = rulebook_of(name)
    for level in levels:
        earned = []
        for number in range(tries):
            match = attempt(rulebook, level, number)
            earned.append(match.state.stars)
            if folder and all(match.state.stars):
                record = replace(match.record(), rules=())  # It is replayed with `--mod`.
                (folder / f"{find(name).name}.toml").write_text(record_text(record), encoding="utf-8")
                folder = None
        yield " · ".join(f"{100 * sum(star) / tries:.0f}" for star in zip(*earned, strict=True))
    if folder:
        print(f"{name}: no try earned every star, so no record is written", file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m tools.journey", description=__doc__.partition("\n")[0])
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a mod's path or name (default: the journey)"
    )
    parser.add_argument("--tries", type=int, default=40, metavar="N", help="for each level (default: 40)")
    parser.add_argument("--levels", type=lambda text: text.split(","), default=LEVELS, metavar="A,B")
    parser.add_argument("--record", type=Path, metavar="FOLDER", help="keep the first try with every star")
    args = parser.parse_args(argv)
    if args.tries < 1 or (args.record and not args.record.is_dir()):
        parser.error("--tries is at least 1, and --record is a folder that exists")
    print("| Challenge |", *(f"`{level}` |" for level in args.levels))
    print("|---" * (1 + len(args.levels)) + "|")
    try:
        for name in args.names or [mod.name for mod in journey()]:
            cells = list(_cells(name, args.levels, args.tries, args.record))
            print(f"| `{name}` |", *(f"{cell} |" for cell in cells), flush=True)
    except GameError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
