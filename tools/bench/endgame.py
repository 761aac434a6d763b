"""`hard` against the limit: the points that it gives away in the last four picks of rice, solved exactly.

The solver is for the base rules. There a seat's points in play do not depend on its rival, and its points at
the end depend only on the rival's things and number of paddies. So of a seat's last moves that look alike to
its rival, only the best matters. Every other move is tried.
"""

from collections.abc import Iterator
from math import inf
from statistics import fmean

from game import bots
from game.deals import deals_for
from game.moves import Move
from game.rice.landscape import Landscape
from game.rice.pieces import LaidCard
from game.rice.scoring import Scorer
from game.rice.state import RiceState
from game.turns import replaced, without
from tools.bench.engines import rules
from tools.bench.measure import Row
from tools.terminal import with_progress

GAMES = 60
PICKS = 4


class _Side:
    """One seat's side of the table, after some of its picks."""

    def __init__(
        self, state: RiceState, landscape: Landscape, cards: tuple[str, ...], score: int, pick: int
    ) -> None:
        self.state, self.landscape, self.cards, self.score, self.pick = state, landscape, cards, score, pick
        self.seat = landscape.seat
        self._options: dict[str, dict[Move, _Side]] = {}

    def scorer(self, landscape: Landscape) -> Scorer:
        scorer = self.state.scorer()
        scorer.landscapes = replaced(self.state.landscapes, self.seat, landscape)
        scorer.cards = replaced(self.state.scoring_cards, self.seat, self.cards)
        return scorer

    def moves(self, row: tuple[str, ...]) -> Iterator[tuple[Move, "_Side"]]:
        plantings = [found for card in row for found in self._plantings(card, last=len(row) <= 2).items()]
        yield from plantings or [
            (Move(self.seat, "discard", card), self._after(self.landscape, 0)) for card in row
        ]
        if self.scorer(self.landscape).may_adopt(self.seat, self.pick):
            yield from (
                (Move(self.seat, "adopt", card), self._after(self.landscape, 0, card)) for card in row
            )

    def _after(self, landscape: Landscape, points: int, *adopted: str) -> "_Side":
        return _Side(self.state, landscape, (*self.cards, *adopted), self.score + points, self.pick + 1)

    def _plantings(self, card: str, last: bool) -> dict[Move, "_Side"]:
        if card not in self._options:
            rulebook, best = self.state.rulebook, dict[object, tuple[int, Move, _Side]]()
            for position in self.landscape.positions(rulebook.faces[card], rulebook.paths_must_meet):
                move = Move(self.seat, "plant", card, position)
                landscape, closed = self.landscape.lay(LaidCard(card, position, rulebook.faces[card]))
                looks = len(closed) if last else move
                if closed or looks not in best:
                    scorer = self.scorer(landscape)
                    scorer.card_laid(self.seat, card, closed, self.pick)
                    side = self._after(landscape, scorer.gains[self.seat])
                    scorer.game_end(self.seat)
                    if looks not in best or scorer.gains[self.seat] > best[looks][0]:
                        best[looks] = scorer.gains[self.seat], move, side
            self._options[card] = {move: side for _, move, side in best.values()}
        return self._options[card]


def _lead(own: _Side, other: _Side, row: tuple[str, ...], low: float = -inf, high: float = inf) -> float:
    """The final lead that the seat to pick can make sure of."""
    if not row:
        scorer = own.scorer(own.landscape)
        scorer.landscapes = replaced(tuple(scorer.landscapes), other.seat, other.landscape)
        scorer.cards = replaced(tuple(scorer.cards), other.seat, other.cards)
        scorer.game_end(0)
        scorer.game_end(1)
        return own.score + scorer.gains[own.seat] - other.score - scorer.gains[other.seat]
    best = -inf
    for move, after in sorted(own.moves(row), key=lambda option: -option[1].score):
        best = max(best, -_lead(other, after, without(row, move.subject), -high, -max(low, best)))
        if best >= high:
            break
    return best


def solved(state: RiceState, seat: int) -> float:
    """A seat's final lead with best play, from at most PICKS picks before the end."""
    if state.over:
        return state.scores[seat] - state.scores[1 - seat]
    (first,) = state.to_act
    own, other = (
        _Side(
            state,
            state.landscapes[each],
            state.scoring_cards[each],
            state.scores[each],
            state.next_pick(each),
        )
        for each in (first, 1 - first)
    )
    return _lead(own, other, state.row) * (1 if seat == first else -1)


def given_away(seed: int) -> list[float]:
    """By seat, in one game of `hard` against itself."""
    rulebook, losses = rules("rice"), [0.0, 0.0]
    state, _ = rulebook.start(deals_for(rulebook, seed))
    lead = None
    for number in range(10**6):
        assert isinstance(state, RiceState)
        if state.phase == "dry" and len(state.row) == PICKS:
            lead = solved(state, 0)
        if state.over:
            break
        seat = state.to_act[0]
        state, _ = state.play(bots.choose("hard", state.view(seat), seed * 1000 + number))
        if lead is not None:
            before, lead = lead, solved(state, 0)
            losses[seat] += (before - lead) * (1 - 2 * seat)
    return losses


def endgame(games: int = GAMES) -> Iterator[Row]:
    losses = [loss for seed in with_progress(range(games), games) for loss in given_away(seed)]
    yield Row(f"hard's last picks, {games} games", "points given away a game", fmean(losses), at_most=0.25)
