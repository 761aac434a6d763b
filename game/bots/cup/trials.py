"""Plays out the betting at random, to learn how many cards the showdown has and which turns are to come."""

from dataclasses import dataclass, field
from random import Random

from game.bots.thinking import Budget, Thought
from game.chance import any_of
from game.cup import rounds
from game.cup.dealer import Dealer
from game.cup.table import Table
from game.errors import RuleStopped
from game.moves import Move
from rules import limits

_LONGEST = 120  # Moves. Some rules let a round go on much longer, but by then little is left to learn.
_CAUTION = 0.3  # Real players stake less often than chance would, which makes rounds shorter.
_WORK_A_MOVE = 7
_MOVES_A_SLICE = 32


@dataclass(slots=True)
class Trial:
    cards: int = 0  # On the table and in hands when the betting closes.
    price: float = 1  # What the team with most cards then pays, as a share of what it pays now.
    hand: int | None = None  # The seat's cards once this turn is over.
    later_turns: list[int] = field(default_factory=list)  # The cards in the seat's sight at each.


def try_move(world: Table, move: Move, seed: int, budget: Budget, greed: float = 0) -> Thought[Trial]:
    """With one seed, the other seats behave alike after any move, so that moves can be compared fairly.

    `greed` is the share of their turns on which they stake all that they can.
    """
    table, trial, seat = world.copy(), Trial(), move.seat
    own_chance, other_chance, actions = Random(seed), Random(seed + 1), table.rulebook.actions
    budget.left -= len(table.rulebook.deck) + 40
    dealer = Dealer(table)
    for made in range(1, _LONGEST):
        dealer.work = limits.WORK
        try:
            goes_on = rounds.bet(dealer, move)
        except RuleStopped:
            goes_on = False
        budget.ran_rules(dealer, _WORK_A_MOVE)
        if trial.hand is None and not table.progress:
            trial.hand = len(table.hands[seat])
        if not goes_on or budget.overdrawn:
            break
        if made % _MOVES_A_SLICE == 0:
            yield
        mover = table.to_act[0]
        moves, chance = table.legal_moves(mover), own_chance if mover == seat else other_chance
        if table.due == "do" and mover == seat:
            trial.later_turns.append(sum(table.shown) + len(table.hands[seat]) + (seat in table.peeked))
        elif table.due == "do" and (mood := chance.random()) < _CAUTION:
            moves = [quiet for quiet in moves if not actions[quiet.subject].bets] or moves
        elif table.due == "do" and mood < _CAUTION + greed:
            stakes = [sum(actions[each.subject].stakes.elements()) for each in moves]
            most = max(stakes)
            moves = [each for each, stake in zip(moves, stakes, strict=True) if stake == most]
        move = any_of(moves, chance)
    trial.cards = sum(table.shown) + sum(map(len, table.hands)) + sum(map(bool, table.handed))
    leader = table.shown.index(max(table.shown))
    if 0 <= table.pays[leader] < world.pays[leader]:
        trial.price = table.pays[leader] / world.pays[leader]
    return trial
