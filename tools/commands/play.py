"""`twofields`: opens the game."""

import argparse

from game.bots import BOTS
from game.deals import fresh_seed
from game.games import GAMES, game_called
from game.match import Match
from game.mods.library import find
from game.mods.loading import for_play
from game.protocols import HUMAN
from tools.terminal import window_size


def _seats(text: str) -> list[str]:
    seats = [word.strip().lower() for word in text.split(",")]
    for kind in seats:
        if kind not in (HUMAN, *BOTS):
            raise argparse.ArgumentTypeError(f"`{kind}` is none of {', '.join((HUMAN, *BOTS))}")
    if not 2 <= len(seats) <= 6:
        raise argparse.ArgumentTypeError("name 2 to 6 seats, such as human,hard")
    return seats


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--windowed", action="store_true", help="open in a window, not full screen")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="open in a window of this size")
    parser.add_argument("--game", choices=GAMES, help="go straight to a new game")
    parser.add_argument("--seats", type=_seats, metavar="A,B", help=f"who plays: {', '.join((HUMAN, *BOTS))}")
    parser.add_argument("--seed", type=int, metavar="N", help="the deal of the first game")
    parser.add_argument(
        "--mod", action="append", default=[], metavar="PATH", help="one more mod, by path or installed name"
    )


def run(args: argparse.Namespace) -> int:
    game = args.game
    if args.seats:
        game = game or next(each for each in GAMES if len(args.seats) in game_called(each).players)
        if len(args.seats) not in (sizes := game_called(game).players):
            fits = f"{sizes[0]} to {sizes[-1]}" if sizes[1:] else sizes[0]
            args.usage_error(f"{game} is for {fits} players, but --seats names {len(args.seats)}")
    for mod in args.mod:
        find(mod)  # A mistyped name stops here. A broken mod is set aside on screen.

    from scenes.app import App  # Late, so that `--help` and a slip need no pygame.
    from scenes.games import table_for, usual_seats
    from scenes.scene import Scene
    from tools.cabinet import run_cabinet

    def first(app: App) -> Scene | None:
        if not game:
            app.seed = args.seed
            return None
        rulebook = for_play(app.home, game, args.mod, len(args.seats) if args.seats else None)
        seats = args.seats or usual_seats(app, game, rulebook.players)
        return table_for(app, Match.new(rulebook, seats, fresh_seed() if args.seed is None else args.seed))

    return run_cabinet(first, args.size, args.windowed, args.mod)
