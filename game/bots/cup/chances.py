"""Each team's chance from what one seat knows, beside the chance that its odds need: an aid for a person."""

from collections.abc import Generator, Sequence
from math import fsum
from random import Random
from typing import NamedTuple

from game.bots.cup.endings import Endings
from game.bots.cup.odds import Gain, Odds
from game.bots.cup.plans import MOST_CHOICES
from game.bots.cup.trials import try_move
from game.bots.thinking import Budget
from game.chance import any_of
from game.cup.table import Table
from game.cup.view import CupView
from game.cup.what_if import rehearse, with_chip
from game.errors import GameError
from game.moves import Move

_DEALS, _TRIALS, _WORK = 600, 12, 60_000


class Chance(NamedTuple):
    wins: float  # A share of 1.
    needs: float | None  # At which the bet breaks even. None if no chance would do, or any would.
    against: bool = False  # The bet gains when the team loses, so its edge is where `wins` is below `needs`.


def chances(view: CupView, moves: Sequence[Move] = ()) -> dict[str, Chance]:
    thinking = weigh(view, moves)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        found: dict[str, Chance] = done.value
        return found


def weigh(view: CupView, moves: Sequence[Move] = ()) -> Generator[None, None, dict[str, Chance]]:
    """The same, in slices. After `moves`, such as an action, the bet in hand is priced; else a plain chip.

    It counts cards only, and reads nothing into others' bets. A view always gives the same answer.
    """
    if view.over:
        return {}
    chance, budget, sizes = Random(0), Budget(_WORK), []
    for seed in range(_TRIALS):
        world = view.imagine(chance)
        first = (
            moves[0]
            if moves and moves[0] in view.legal
            else any_of(world.legal_moves(world.to_act[0]), chance)
        )
        sizes.append((yield from try_move(world, first, seed, budget)).cards)
    seat = max(0, view.seat)
    odds = Odds(view, Endings(view, chance, reads_bets=False), budget, seat)
    likely = sorted(view.teams, key=lambda team: -team.shown - team.held)[:MOST_CHOICES]
    found = {}
    for team in likely:
        gain = yield from odds.gain(
            [_with_bet(view, moves, seat, team.id)], tuple(sizes), _DEALS, 2_000, False
        )
        found[team.id] = _chance_of(team.id, gain, view)
    return {team.id: found[team.id] for team in view.teams if team.id in found}


def _with_bet(view: CupView, moves: Sequence[Move], seat: int, team: str) -> Table:
    for verb in ("on", "choose"):
        try:
            board, _, _ = rehearse(view.seen, [*moves, Move(seat, verb, team)])
        except GameError:
            continue
        if [bet.team for bet in board.placed[len(view.placed) :]] == [team]:
            return board
    return with_chip(view.seen, seat, team, view.stake or max(view.rulebook.chips, default=1000))


def _chance_of(team: str, gain: Gain, view: CupView) -> Chance:
    wins = fsum(result.chance for result in gain.results if result.winner == team)
    won = fsum(result.chance * result.points for result in gain.results if result.winner == team)
    if 0.001 < wins < 0.999:
        prize, loss = won / wins, (won - gain.expected) / (1 - wins)
    else:
        prize, loss = _as_the_cards_stand(view, team)
    return Chance(wins, loss / (prize + loss) if prize * loss > 0 else None, prize < 0 and loss < 0)


def _as_the_cards_stand(view: CupView, team: str) -> tuple[float, float]:
    """A plain chip's prize and loss, for a team that won no ending, or all."""
    try:
        preview = view.preview(team, view.stake or max(view.rulebook.chips, default=1000))
    except GameError:
        return 0, 0
    return preview.gain, -preview.loss
