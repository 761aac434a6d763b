"""What a move may lead to, a given number of cards later."""

from collections.abc import Sequence
from math import inf
from statistics import fmean

from game.bots.rice.plans import Plan
from game.bots.rice.situation import WIDEST_OFFER, Situation
from game.bots.thinking import Budget, T, Thought
from game.moves import Move

_DRAFTS = 6  # Ways that the wet season could go, the same for every move compared.
_FOLLOWED = 2  # Of the cards on offer in one of them, how many are looked beyond.
_WORK_A_PICK = 25  # Beyond that of its plans, which may all be made already.


class Tired(Exception):
    """The work has run out in the middle of judging a move."""


def _afforded(thought: Thought[T], budget: Budget) -> Thought[T]:
    if budget.left < 0:
        raise Tired
    return thought


class WetLookahead:
    """Choices are secret, so this is the mean of the best plans, over drafts with a random rival."""

    def __init__(self, situation: Situation) -> None:
        self._view, self._budget = situation.view, situation.budget
        self._rival_hands = situation.rival_hands(_DRAFTS)
        self._drafts: dict[str, list[list[list[str]]]] = {}  # By the card planted now.

    def after(self, move: Move, plan: Plan, depth: int, glance: bool = False) -> Thought[float]:
        """With `glance`, the last card is only glanced at."""
        if move.subject not in self._drafts:
            self._drafts[move.subject] = [self._offers(move.subject, draft) for draft in range(_DRAFTS)]
        values = []
        for offers in self._drafts[move.subject]:
            values.append((yield from self._best(plan, offers[:depth], (), glance)))
        yield
        return fmean(values)

    def _offers(self, planted: str, draft: int) -> list[list[str]]:
        """The cards to choose from at each later move."""
        kept = [card for card in self._view.available if card != planted]
        hand, rival_hand = [planted, *_rotated(kept, draft)], self._rival_hands[draft]
        row, offers = list(self._view.row), []
        while len(hand) > 1:
            # Each seat plants the first of its hand and gives the second, and the hands are swapped.
            row += [hand[1], rival_hand[1]]
            hand, rival_hand = rival_hand[2:], hand[2:]
            if hand:
                offers.append(hand[:WIDEST_OFFER])
        # In every other draft the rival picks first. It takes from the front of the row.
        row = _rotated(row, draft)[draft % 2 :]
        return offers + [row[pick : pick + WIDEST_OFFER] for pick in range((len(row) + 1) // 2)]

    def _best(
        self, plan: Plan, offers: Sequence[Sequence[str]], used: tuple[str, ...], glance: bool
    ) -> Thought[float]:
        cards = [card for card in offers[0] if card not in used] if offers else []
        if glance and len(offers) == 1:
            for card in cards:
                if card not in plan.glances:
                    yield from _afforded(plan.glance(card), self._budget)
            return max((plan.glances[card] for card in cards), default=plan.value)
        plans = {}
        for card in cards:
            plans[card] = plan.planting.get(card) or (yield from _afforded(plan.plant(card), self._budget))
        if len(offers) < 2 or not plans:
            return max((after.value for after in plans.values()), default=plan.value)
        best = -inf
        for card in sorted(plans, key=lambda card: -plans[card].value)[:_FOLLOWED]:
            best = max(best, (yield from self._best(plans[card], offers[1:], (*used, card), glance)))
        return best


def _rotated(cards: list[str], draft: int) -> list[str]:
    start = draft * len(cards) // _DRAFTS
    return cards[start:] + cards[:start]


class DryLookahead:
    """Everything is in the open, so this is minimax over the picks, with alpha-beta pruning."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def after(self, move: Move, plan: Plan, depth: int) -> Thought[float]:
        row = [card for card in self._situation.view.row if card != move.subject]
        picks = len(row) if 2 * depth + 1 >= len(row) else 2 * depth
        return -(yield from self._lead(self._situation.rival_plan, plan, row, picks, -inf, inf))

    def _lead(
        self, own: Plan, other: Plan, row: list[str], picks: int, low: float, high: float
    ) -> Thought[float]:
        """What the seat to pick can make sure of."""
        self._situation.budget.left -= _WORK_A_PICK
        if own.value == -inf or other.value == -inf:
            return inf if other.value == -inf else -inf
        if not row:
            yield
            if (lead := own.appraiser.lead(own.farms[0], other.farms[0])) is not None:
                return lead
        if not picks:
            return own.value - other.value
        best = -inf
        for card in sorted(row, key=lambda card: -own.planting.get(card, own).value)[:WIDEST_OFFER]:
            rest = [left for left in row if left != card]
            planted = own.planting.get(card) or (
                yield from _afforded(own.plant(card), self._situation.budget)
            )
            for after in (planted, own.adopt(card)) if own.may_adopt else (planted,):
                best = max(
                    best, -(yield from self._lead(other, after, rest, picks - 1, -high, -max(low, best)))
                )
            if best >= high:
                break
        return best
