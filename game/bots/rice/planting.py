"""Which card to plant, and where: rank the moves at first sight, then look further at ever fewer of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from math import inf
from typing import NamedTuple

from game.bots.rice.appraisal import Farm
from game.bots.rice.lookahead import DryLookahead, Tired, WetLookahead
from game.bots.rice.plans import Plan
from game.bots.rice.situation import WIDEST_CHOICE, Situation
from game.bots.thinking import Thought
from game.chance import shuffled
from game.moves import Move, Position

_MOST_MOVES = 80
_CARDS_RETURN = 2  # Only a look this deep shows what a card is worth if it stays in the hand.


class _Look(NamedTuple):
    worth: Callable[[Move, Plan], Thought[float]]
    later: int  # How many looks after it have an equal share of the work.
    varied: bool = False  # Whether every card gets its turn, however its moves have ranked.


def plant(situation: Situation) -> Thought[Move]:
    view, budget = situation.view, situation.budget
    found = yield from _first_sight(situation)
    found.sort(key=lambda option: -option[1].value)
    options = [
        (move, Plan(situation.mine, [after], situation.style.width))
        for move, after in found
        if after.value > -inf
    ]
    if not options:
        return found[0][0] if found else view.legal[0]
    for look in _looks(situation):
        floor = budget.left * look.later // (look.later + 1)
        values: list[float] = []
        tried = _card_by_card(options) if look.varied else options
        with suppress(Tired):
            for move, plan in tried if len(tried) > 1 else ():
                if len(values) > 1 and budget.left < floor:
                    break
                values.append((yield from look.worth(move, plan)))
        ranked = sorted(zip(values, tried, strict=False), key=lambda pair: -pair[0])
        options = [option for _, option in ranked] or options[:1]
    return options[0][0]


def _looks(situation: Situation) -> list[_Look]:
    """Each sees more than the one before."""
    view = situation.view
    cards_left = view.rulebook.hand_size - situation.mine.now.made - 1
    # After a seat's last pick, it still matters which card its rival is left with.
    deepest = min(situation.style.depth, max(cards_left, view.phase == "dry" and len(view.row) > 1))
    depths = range(1, deepest + 1)
    if view.phase == "dry":
        dry = DryLookahead(situation)
        return [_Look(partial(dry.after, depth=depth), deepest - depth) for depth in depths]
    wet = WetLookahead(situation)
    looks = [
        _Look(partial(wet.after, depth=depth, glance=depth > 1), deepest - depth, depth <= _CARDS_RETURN)
        for depth in depths
    ]
    # Any work that is left goes to a full look at what was only glanced at.
    return [*looks, _Look(partial(wet.after, depth=deepest), 0)] if deepest > 1 else looks


def _card_by_card(options: list[tuple[Move, Plan]]) -> list[tuple[Move, Plan]]:
    """The best move with each card, then the second best, and so on."""
    places: defaultdict[str, Iterator[int]] = defaultdict(count)
    return sorted(options, key=lambda option: next(places[option[0].subject]))


def _first_sight(situation: Situation) -> Thought[list[tuple[Move, Farm]]]:
    view, appraiser, budget = situation.view, situation.mine, situation.budget
    now, spots = appraiser.now, []
    cards = shuffled(dict.fromkeys(move.subject for move in view.legal), situation.chance)[:WIDEST_CHOICE]
    for card in cards:
        guesses = sorted(appraiser.guesses(now, card), reverse=True)
        if rulings := view.rulings(view.seat, card):
            point = now.landscape.board.point
            guesses = [g for g in guesses if (view.seat, "plant", card, (*point(g[2]), g[1])) not in rulings]
        # A guess leaves out what a card adds wherever it lies, so each card's best position comes first.
        spots += [(rank > 0, -gain, card, turn, at) for rank, (gain, turn, at) in enumerate(guesses)]
        yield
    spots.sort(key=lambda spot: spot[:2])
    floor = budget.left * 3 // 4 if situation.style.depth else 0
    found: list[tuple[Move, Farm]] = []
    for spare, _, card, turn, at in spots[:_MOST_MOVES]:
        # A move that a rule would stop is no move, so the work goes on until there is one.
        if any(after.value > -inf for _, after in found) and (
            budget.left < floor if spare else budget.overdrawn
        ):
            break
        position = Position(*now.landscape.board.point(at), turn)
        found.append((Move(view.seat, "plant", card, position), appraiser.planted(now, card, position)))
        yield
    for move in view.legal:
        if not move.position and move.subject in cards and not (found and budget.overdrawn):
            found.append((move, appraiser.passed(now, [move.subject] if move.verb == "adopt" else [])))
            yield
    return found
