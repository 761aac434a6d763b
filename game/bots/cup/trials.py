"""Plays out the rest of a round at random, to learn what a move does and how long the betting lasts."""

from dataclasses import dataclass, field
from random import Random

from game.bots.thinking import Budget, Thought
from game.chance import any_of
from game.cup import rounds
from game.cup.dealer import Dealer
from game.cup.events import CardDrawn, CardFlipped, HandsShown, TurnStarted
from game.cup.table import Table
from game.errors import RuleStopped
from game.events import Scored
from game.moves import Move

_LONGEST = 120  # Moves. Some rules let a round go on much longer, but by then little is left to learn.
_CAUTION = 0.3  # Real players stake less often than chance would, which makes rounds shorter.
_WORK_A_MOVE = 9
_MOVES_A_SLICE = 32


@dataclass(slots=True)
class Trial:
    cards: int  # How many will be on the table after the showdown.
    stopped: bool = False  # By a rule, before the action was over.
    points: int = 0  # From the action's own steps.
    stakes: list[tuple[int, list[str]]] = field(
        default_factory=list
    )  # Its chips, and the teams open to each.
    marker: str | None = None  # Where the action leaves it.
    marks_its_bet: bool = False
    later_turns: list[int] = field(default_factory=list)  # The cards in the seat's sight at each.


def is_stopped(table: Table, move: Move, budget: Budget) -> bool:
    return not budget.overdrawn and not _play(table, move, budget)


def _play(table: Table, move: Move, budget: Budget) -> Dealer | None:
    """What `State.play` does for a legal move, with its work counted. None if a rule stops it."""
    dealer = Dealer(table.copy())
    try:
        rounds.play(dealer, move)
    except RuleStopped:
        return None
    finally:
        budget.ran_rules(dealer, _WORK_A_MOVE)
    return dealer


def try_move(table: Table, move: Move, seed: int, budget: Budget) -> Thought[Trial]:
    """With one seed, the other seats behave alike after any move, so that moves can be compared fairly."""
    seat, acting = move.seat, True
    trial = Trial(sum(table.shown) + sum(map(len, table.hands)))
    if table.due == "hand_on":
        trial.cards = table.rulebook.players * table.rulebook.hand_size
    own_chance, other_chance = Random(seed), Random(seed + 1)
    budget.left -= len(table.rulebook.deck) + 40
    for made in range(1, _LONGEST):
        if acting and table.progress and table.progress.stake:
            trial.stakes.append((table.progress.stake, [legal.subject for legal in table.legal_moves(seat)]))
        if not (dealer := _play(table, move, budget)):
            trial.stopped = acting
            break
        table = dealer.table
        for event in dealer.events:
            kind = type(event)
            if kind is CardFlipped or kind is CardDrawn:
                trial.cards += 1
            elif kind is TurnStarted:
                if acting:
                    trial.marker = table.marker
                    trial.marks_its_bet = bool(trial.stakes) and table.marker == table.bets[-1].team
                acting = False
                if table.to_act[0] == seat:
                    trial.later_turns.append(sum(table.shown) + len(table.hands[seat]))
            elif kind is HandsShown:
                return trial
            elif acting and isinstance(event, Scored):
                trial.points += event.points
        if budget.overdrawn:
            break
        if made % _MOVES_A_SLICE == 0:
            yield
        mover = table.to_act[0]
        moves, chance = table.legal_moves(mover), own_chance if mover == seat else other_chance
        if table.due == "do" and mover != seat and chance.random() < _CAUTION:
            moves = [quiet for quiet in moves if not table.rulebook.actions[quiet.subject].stakes] or moves
        move = any_of(moves, chance)
    return trial
