"""Which card to plant, and where: rank the moves at first sight, then look further at ever fewer of them."""

from math import inf

from game.bots.rice.appraisal import Farm
from game.bots.rice.lookahead import DryLookahead, Tired, WetLookahead
from game.bots.rice.plans import Plan
from game.bots.rice.situation import WIDEST_CHOICE, Situation
from game.bots.thinking import Thought
from game.chance import shuffled
from game.moves import Move, Position

_MOST_MOVES = 80


def plant(situation: Situation) -> Thought[Move]:
    view, style, budget = situation.view, situation.style, situation.budget
    found = yield from _first_sight(situation)
    found.sort(key=lambda option: -option[1].value)
    options = [
        (move, Plan(situation.mine, [after], style.width)) for move, after in found if after.value > -inf
    ]
    if not options:
        return found[0][0] if found else view.legal[0]
    later = view.rulebook.hand_size - situation.mine.now.made - 1
    # After a seat's last pick, it still matters which card its rival is left with.
    depths = min(style.depth, max(later, view.phase == "dry" and len(view.row) > 1))
    lookahead = DryLookahead(situation) if view.phase == "dry" else WetLookahead(situation)
    for depth in range(1, depths + 1):
        floor = budget.left * (depths - depth) // (depths - depth + 1)
        values: list[float] = []
        try:
            for move, plan in options if len(options) > 1 else ():
                if len(values) > 1 and budget.left < floor:
                    break
                values.append((yield from lookahead.after(move, plan, depth)))
        except Tired:
            pass
        ranked = sorted(zip(values, options, strict=False), key=lambda pair: -pair[0])
        options = [option for _, option in ranked] or options[:1]
    return options[0][0]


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
