"""Plays out the rest of a round at random, to learn what a move does and how long the betting lasts."""

from dataclasses import dataclass, field
from random import Random

from game.bots.thinking import Budget, Thought
from game.chance import any_of
from game.cup.dealer import Dealer
from game.cup.events import CardDrawn, CardFlipped, HandsShown, TurnStarted
from game.cup.state import CupState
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


def is_stopped(state: CupState, move: Move, budget: Budget) -> bool:
    return not budget.overdrawn and not _play(state, move, budget)


def _play(state: CupState, move: Move, budget: Budget) -> Dealer | None:
    """What `state.play` does for a legal move, with its work counted. None if a rule stops it."""
    dealer = Dealer(state.copy())
    try:
        dealer.play(move)
    except RuleStopped:
        return None
    finally:
        budget.ran_rules(dealer, _WORK_A_MOVE)
    return dealer


def try_move(state: CupState, move: Move, seed: int, budget: Budget) -> Thought[Trial]:
    """With one seed, the other seats behave alike after any move, so that moves can be compared fairly."""
    seat, acting = move.seat, True
    trial = Trial(sum(state.shown) + sum(map(len, state.hands)))
    if state.due == "hand_on":
        trial.cards = state.rulebook.players * state.rulebook.hand_size
    own_chance, other_chance = Random(seed), Random(seed + 1)
    budget.left -= len(state.rulebook.deck) + 40
    for made in range(1, _LONGEST):
        if acting and state.progress and state.progress.stake:
            trial.stakes.append((state.progress.stake, [legal.subject for legal in state.legal_moves(seat)]))
        if not (dealer := _play(state, move, budget)):
            trial.stopped = acting
            break
        state = dealer.state
        for event in dealer.events:
            kind = type(event)
            if kind is CardFlipped or kind is CardDrawn:
                trial.cards += 1
            elif kind is TurnStarted:
                if acting:
                    trial.marker = state.marker
                    trial.marks_its_bet = bool(trial.stakes) and state.marker == state.bets[-1].team
                acting = False
                if state.to_act[0] == seat:
                    trial.later_turns.append(sum(state.shown) + len(state.hands[seat]))
            elif kind is HandsShown:
                return trial
            elif acting and isinstance(event, Scored):
                trial.points += event.points
        if budget.overdrawn:
            break
        if made % _MOVES_A_SLICE == 0:
            yield
        mover = state.to_act[0]
        moves, chance = state.legal_moves(mover), own_chance if mover == seat else other_chance
        if state.due == "do" and mover != seat and chance.random() < _CAUTION:
            moves = [quiet for quiet in moves if not state.rulebook.actions[quiet.subject].stakes] or moves
        move = any_of(moves, chance)
    return trial
