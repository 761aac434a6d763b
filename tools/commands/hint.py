"""`twofields hint`: the move that an opponent would make where a record ends."""

import argparse
import json
from functools import partial, reduce
from pathlib import Path

from game.bots import BOTS, choose
from game.errors import GameError
from game.storage.records import read_record
from rules.phrases import say
from tools.commands.replay import open_match
from tools.terminal import add_mod_flag


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a save or any other record of an unfinished game")
    add("--seat", metavar="N", type=int, required=True, help="whose move, from 1")
    add("--bot", type=str.lower, choices=BOTS, default=BOTS[-1], help="who to ask (default: hard)")
    add("--seed", metavar="N", type=int, default=0, help="the same seed gives the same move (default: 0)")
    add_mod_flag(parser, "a mod's path or name, for a record that carries no rules")
    add("--json", action="store_true", help="print the move as JSON")


def check_seat(args: argparse.Namespace, seats: int) -> None:
    if not 1 <= args.seat <= seats:
        raise GameError(
            say("{}: there is no seat {}; this game has seats 1 to {}", args.file, args.seat, seats)
        )


def run(args: argparse.Namespace) -> int:
    state = open_match(read_record(args.file), args).state
    check_seat(args, state.rulebook.players)
    if state.over:
        raise GameError(say("{}: the game is over, so seat {} has no move", args.file, args.seat))
    if args.seat - 1 not in state.to_act:
        due = reduce(partial(say, "{} and {}"), (say("seat {}", seat + 1) for seat in state.to_act))
        raise GameError(say("{}: it is not the turn of seat {}, but of {}", args.file, args.seat, due))
    move = str(choose(args.bot, state.view(args.seat - 1), args.seed))
    print(json.dumps({"move": move}) if args.json else move)
    return 0
