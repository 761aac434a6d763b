"""`twofields review`: judges one seat's moves in a record."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from game.review import Review, Verdict
from game.storage.records import read_record
from tools.commands.hint import check_seat
from tools.commands.replay import open_match
from tools.terminal import add_mod_flag, columns, with_progress


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a replay, a save or any other record")
    add("--seat", metavar="N", type=int, required=True, help="whose moves, from 1")
    add("--seed", metavar="N", type=int, default=0, help="the same seed gives the same verdicts (default: 0)")
    add_mod_flag(parser, "a mod's path or name, for a record that carries no rules")
    add("--json", action="store_true", help="print the verdicts as JSON")


def run(args: argparse.Namespace) -> int:
    match = open_match(read_record(args.file), args)
    check_seat(args, match.rulebook.players)
    review = Review(match, args.seat - 1, args.seed)
    verdicts = list(with_progress(review.judged(), len(review.numbers))) if review.numbers else []
    if args.json:
        rows = [each._asdict() | {"move": str(each.move), "best": str(each.best)} for each in verdicts]
        print(json.dumps({"moves": rows}))
    elif verdicts:
        print(f"{_table(verdicts)}\n\n{_summary(review)}")
    else:
        print(f"Seat {args.seat} has made no move.")
    return 0


def _table(verdicts: Sequence[Verdict]) -> str:
    rows = [
        (str(number), str(move), grade, *((f"{loss:,.1f}", str(best)) if loss else ("", "")))
        for number, move, best, loss, grade in verdicts
    ]
    return columns([("No.", "Move", "Grade", "Loss", "Better"), *rows])


def _summary(review: Review) -> str:
    total = sum(each.loss for each in review.verdicts)
    worst = ", ".join(f"move {each.number} ({each.loss:,.1f})" for each in review.costliest())
    verdict = f"The most costly: {worst}." if worst else "No move cost much."
    return f"Seat {review.seat + 1} gave away {total:,.1f} expected points. {verdict}"
