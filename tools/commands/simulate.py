"""`twofields simulate`: opponents play many games, and a report says how balanced the rules are."""

import argparse
import json
import unicodedata
from pathlib import Path

from game.bots import BOTS
from game.errors import BadRules, GameError
from game.games import GAMES, game_called
from game.mods.loading import SET_UP, for_command
from game.protocols import Rulebook, RulesFile
from game.rules_files import load
from rules.faults import closest
from tools.balance import report
from tools.balance.findings import add_up
from tools.balance.series import Series, cores, play_series
from tools.terminal import ending_in, with_progress


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", type=str.lower, choices=GAMES, help=" or ".join(GAMES))
    add(
        "--bots",
        metavar="A,B",
        type=_bots,
        default=("normal",),
        help=f"one of {', '.join(BOTS)} for each seat, or one for all seats (default: normal)",
    )
    add("--games", metavar="N", type=_positive, default=200, help="how many games (default: 200)")
    add("--seed", metavar="N", type=int, default=0, help="the same seed gives the same games (default: 0)")
    add("--mod", metavar="PATH", action="append", default=[], help="a mod's path or name (may be repeated)")
    add("--effort", metavar="PERCENT", type=_positive, default=100, help="of the opponents' usual work")
    add("--jobs", metavar="N", type=_positive, default=cores(), help="how many cores to use (default: all)")
    add("--hold", metavar="CARD", help="always deal this card to the first opponent, who keeps it")
    add(
        "--compare",
        action="store_true",
        help="play the same deals without the mods too, and give the difference",
    )
    add("--json", action="store_true", help="print the report as JSON")
    add(
        "--chart",
        metavar="FILE",
        type=ending_in(".png", ".svg"),
        help="draw the report in a .png or .svg file",
    )
    add("--records", metavar="DIR", type=Path, help="write each game into this folder as a record")


def run(args: argparse.Namespace) -> int:
    if args.compare and not args.mod:
        args.usage_error("--compare needs a --mod, to compare the game with and without")
    rulebook: Rulebook = for_command(args.game, args.mod)
    bots = args.bots * rulebook.players if len(args.bots) == 1 else args.bots
    rulebook = _with_seats(rulebook, len(bots), args)
    plain = _with_seats(for_command(args.game), len(bots), args) if args.compare else None
    hold = None if args.hold is None else _card(rulebook, args)
    series = Series(bots, args.games, args.seed, args.effort, args.records, hold)
    outcomes = play_series(rulebook, series, args.jobs, plain)
    findings = add_up(rulebook, series, with_progress(outcomes, series.games))
    print(json.dumps(report.as_json(findings)) if args.json else report.as_text(findings))
    if args.chart:
        from tools.balance.chart import draw_chart  # Late, because it needs pygame.

        draw_chart(findings, args.chart)
    return 0


def _card(rulebook: Rulebook, args: argparse.Namespace) -> str:
    if game_called(rulebook.game).deck_kind != "card":
        args.usage_error(f"--hold is for a scoring card, and {rulebook.game} has none")
    card = unicodedata.normalize("NFKC", args.hold).casefold().strip()
    if card not in rulebook.deck:
        meant = closest(card, rulebook.deck)
        hint = f"did you mean `{meant}`?" if meant else "a mod's card needs its --mod"
        raise GameError(f"error: there is no card `{args.hold}` in the deck; {hint}")
    return card


def _with_seats(rulebook: Rulebook, seats: int, args: argparse.Namespace) -> Rulebook:
    """The same rules at a table of another size, as the set-up screen would make it."""
    if seats == rulebook.players:
        return rulebook
    table = RulesFile(SET_UP, f"game {rulebook.game}\nset players = {seats}\n")
    try:
        return load(rulebook.game, (*rulebook.files, table))
    except BadRules:
        args.usage_error(
            f"--bots names {seats} opponents, but these rules are for {rulebook.players} players"
        )
        raise


def _bots(text: str) -> tuple[str, ...]:
    names = tuple(name.strip().lower() for name in text.split(","))
    for name in names:
        if name not in BOTS:
            raise argparse.ArgumentTypeError(f"there is no opponent `{name}`; choose from {', '.join(BOTS)}")
    return names


def _positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 7 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number from 1 to 9999999")
    return int(text)
