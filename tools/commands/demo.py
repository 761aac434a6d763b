"""`twofields demo`: opponents play a whole game in the real scenes."""

import argparse
import itertools
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.deals import fresh_seed
from game.errors import GameError
from game.games import GAMES
from game.match import Match
from game.mods.loading import for_command
from game.storage.home import Home
from tools.cabinet import window_size

if TYPE_CHECKING:
    from scenes.app import App

_STEP = 1 / 20
# Which times a moment is pictured, so that both an early and a late one are.
_TAKES = (1, 4, 12)
_RESULTS_STAY = 8.0


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", choices=GAMES, default=next(iter(GAMES)))
    parser.add_argument(
        "--size", type=window_size, metavar="WxH", help="the size of the window or the pictures"
    )
    parser.add_argument("--seed", type=int, metavar="N")
    parser.add_argument("--mod", action="append", default=[], metavar="PATH")
    parser.add_argument(
        "--shots", type=Path, metavar="DIR", help="use no display, run at full speed, and save PNGs there"
    )


def run(args: argparse.Namespace) -> int:
    from scenes.app import App
    from scenes.window import Window

    rulebook = for_command(args.game, args.mod)
    seats = list(itertools.islice(itertools.cycle(("normal", "easy")), rulebook.players))
    match = Match.new(rulebook, seats, fresh_seed() if args.seed is None else args.seed)
    window = Window(args.size or (args.shots and (1280, 800)), fullscreen=False, unseen=bool(args.shots))
    # A home of its own, so that a demo neither reads nor changes the player's files.
    with tempfile.TemporaryDirectory() as folder, closing(App(window, Home(Path(folder)), args.mod)) as app:
        if args.shots:
            _photograph(app, match, args.shots)
        else:
            _watch(app, match)
    if match.state.over:
        print(f"{args.game}, seed {match.seed}, {len(match.steps)} moves")
        for seat, (kind, score) in enumerate(zip(seats, match.state.scores, strict=True)):
            print(f"seat {seat + 1} ({kind}): {score}{', wins' if seat in match.state.winners else ''}")
    return 0


def _watch(app: "App", match: Match) -> None:
    from scenes.games import table_for
    from scenes.table.role import Role

    app.stack.push(table_for(app, match, Role.PRACTICE))
    app.run(until=lambda: match.state.over and not app.stack.top.busy and app.stack.age > _RESULTS_STAY)


def _photograph(app: "App", match: Match, folder: Path) -> None:
    import pygame

    from scenes.games import table_for
    from scenes.menus.message import Message
    from scenes.menus.title import Title
    from scenes.table.role import Role

    seen: Counter[str] = Counter()
    numbers, due = itertools.count(1), list[str]()

    def save(name: str) -> None:
        app.stack.skip()
        app.draw()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(
                app.canvas.surface, folder / f"{match.rulebook.game}-{next(numbers):02}-{name}.png"
            )
        except (OSError, pygame.error) as error:
            raise GameError(f"{folder}: error: cannot save pictures there: {error}") from error

    app.stack.push(Title(app))
    save("title")
    table = table_for(app, match, Role.PRACTICE)
    app.on_moment = due.append
    app.stack.push(table)
    while app.stack.top is table or app.stack.top.busy:
        app.pace.idle = 0
        app.frame(_STEP, draw=False)
        seen.update(due)
        for name in due:
            if seen[name] in _TAKES:
                save(name)
        due.clear()
    if isinstance(app.stack.top, Message):
        raise GameError(app.stack.top.words)
    save("results")
