"""`twofields demo`: opponents play a whole game in the real scenes."""

import argparse
import itertools
from collections import Counter
from pathlib import Path

import pygame

from game.deals import fresh_seed
from game.errors import GameError
from game.games import GAMES
from game.match import Match
from game.mods.loading import for_command
from scenes import destinations as to
from scenes.app import App
from scenes.menus.message import Message
from scenes.table.role import Role
from tools.cabinet import photograph, play_unseen, studio
from tools.terminal import window_size

_STEP = 1 / 20
# Which times a moment is pictured, so that both an early and a late one are.
_TAKES = (1, 4, 12)
_STAY = 8.0  # Seconds at the results.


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
    rulebook = for_command(args.game, args.mod)
    seats = list(itertools.islice(itertools.cycle(("normal", "easy")), rulebook.players))
    match = Match.new(rulebook, seats, fresh_seed() if args.seed is None else args.seed)
    with studio(args.size or (args.shots and (1280, 800)), bool(args.shots), args.mod) as app:
        if args.shots:
            _photograph(app, match, args.shots)
        else:
            app.stack.replace(to.Table(match, Role.PRACTICE))
            app.run(until=lambda: match.state.over and not app.stack.top.busy and app.stack.age > _STAY)
    if match.state.over:
        print(f"{args.game}, seed {match.seed}, {len(match.steps)} moves")
        for seat, (kind, score) in enumerate(zip(seats, match.state.scores, strict=True)):
            print(f"seat {seat + 1} ({kind}): {score}{', wins' if seat in match.state.winners else ''}")
    return 0


def _photograph(app: App, match: Match, folder: Path) -> None:
    seen, numbers = Counter[str](), itertools.count(1)

    def save(name: str) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            pygame.image.save(
                photograph(app), folder / f"{match.rulebook.game}-{next(numbers):02}-{name}.png"
            )
        except (OSError, pygame.error) as error:
            raise GameError(f"{folder}: error: cannot save pictures there: {error}") from error

    save("title")
    for moments in play_unseen(app, match, _STEP):
        seen.update(moments)
        for name in moments:
            if seen[name] in _TAKES:
                save(name)
    if isinstance(app.stack.top, Message):
        raise GameError(app.stack.top.words)
    save("results")
