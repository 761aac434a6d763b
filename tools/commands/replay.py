"""`twofields replay`: plays records through the rules."""

import argparse
import json
from pathlib import Path

from game.match import Match
from game.mods.loading import for_command
from game.storage.records import Record, read_record
from tools.terminal import add_mod_flag


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a save, a replay or a deal")
    add_mod_flag(parser, "a mod's path or name, for a record that carries no rules")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    output.add_argument("--watch", action="store_true", help="show the record on screen")


def run(args: argparse.Namespace) -> int:
    if args.watch and len(args.files) > 1:
        args.usage_error("--watch shows one record at a time")
    for path in args.files:
        match = open_match(read_record(path), args)
        if args.watch:
            return _watch(match)
        print(json.dumps(_report(match)) if args.json else f"{path}: {_summary(match)}")
    return 0


def open_match(record: Record, args: argparse.Namespace) -> Match:
    """Play a record through its own rules, or else through the built-in ones and each `--mod`."""
    if record.rules and args.mod:
        args.usage_error(f"{record.source} carries its own rules, so --mod cannot be used with it")
    return Match.from_record(record, None if record.rules else for_command(record.game, args.mod))


def _watch(match: Match) -> int:
    from scenes.replays.viewer import Viewer  # Only a command that draws imports pygame.
    from tools.cabinet import run_cabinet

    return run_cabinet(lambda app: Viewer(app, match))


def _report(match: Match) -> dict[str, object]:
    state = match.state
    return {
        "over": state.over,
        "scores": list(state.scores),
        "winners": [seat + 1 for seat in state.winners],
        **({"stars": list(state.stars)} if state.over and match.rulebook.challenge else {}),
        "legal": [str(move) for seat in state.to_act for move in state.legal_moves(seat)],
        "trace": [
            {
                "move": str(step.move),
                "choices": len(match.state_at(made).legal_moves(step.move.seat)),
                "scores": list(step.state.scores),
            }
            for made, step in enumerate(match.steps)
        ],
    }


def _summary(match: Match) -> str:
    state = match.state
    seats = [str(seat + 1) for seat in (state.winners if state.over else state.to_act)]
    who = f"seat {seats[0]}" if len(seats) == 1 else f"seats {', '.join(seats[:-1])} and {seats[-1]}"
    outcome = f"won by {who}" if state.over else f"{who} to act"
    moves = "1 move" if len(match.steps) == 1 else f"{len(match.steps)} moves"
    return f"{match.rulebook.game}, {moves}, scores {' '.join(map(str, state.scores))}, {outcome}"
