"""What a move of rice gave away: one search finds the best move, and a fresh one measures the gap.

The best of many estimates is likely to be too high, so the search that chose it cannot also measure it.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random
from statistics import fmean

from game.bots.rice.giving import give
from game.bots.rice.keeping import trial_totals
from game.bots.rice.lookahead import DryLookahead, Tired, WetLookahead
from game.bots.rice.plans import Plan
from game.bots.rice.planting import plant
from game.bots.rice.situation import WIDEST_OFFER, Situation, Style
from game.bots.thinking import Thought
from game.chance import shuffled
from game.deals import deals_for
from game.errors import RuleStopped
from game.games import Judge
from game.moves import Move
from game.protocols import Rulebook, State, View
from game.rice.rulebook import RiceRulebook
from game.rice.view import RiceView

_WORK_A_GAME = 2_100_000  # For one search at each card that a seat lays.
_FEWEST_CARDS = 5  # That share it.
_DEEPEST = 4
_WET_LOOKS = 3  # Each has drafts of its own.
_DRAFTS, _CARDS_A_DRAFT = 48, 3  # To weigh a gift.
_YARDSTICK_DEALS = 8


def _weigh(view: View, played: Move, chance: Random) -> Thought[tuple[Move, float]]:
    assert isinstance(view, RiceView)
    work = _WORK_A_GAME // max(_FEWEST_CARDS, view.rulebook.hand_size)
    if view.due == "keep":
        worths = yield from _keeping(view, chance, 2 * work)
        best = max(worths, key=worths.__getitem__)
        return best, worths[best] - worths[played]
    if view.phase == "dry" and len(view.row) == 1:
        return (yield from _exactly(view.sample(chance), played, played))
    search = Situation(view, chance, Style(work, depth=3, width=2))
    best = yield from (give if view.due == "give" else plant)(search)
    spare = search.budget.left > 0
    del search  # Freeing a search is a long step, so it does not share one with the next.
    yield
    if view.phase == "dry" and len(view.row) == 2 and spare:
        return (yield from _exactly(view.sample(chance), best, played))
    if best == played:
        return best, 0
    if view.due == "give":
        return best, (yield from _gap_of_gifts(Situation(view, chance, Style(work, 0, 1)), best, played))
    fresh = Situation(view, chance, Style(work, _DEEPEST, width=4 if view.phase == "dry" else 2))
    return best, (yield from _gap(fresh, best, played))


def _keeping(view: RiceView, chance: Random, work: int) -> Thought[dict[Move, float]]:
    totals, trials = yield from trial_totals(view, chance, work)
    return {move: total / trials for move, total in zip(view.legal, totals, strict=True)}


def _exactly(state: State, likely: Move, played: Move) -> Thought[tuple[Move, float]]:
    """In the last two picks, by playing every move, and the replies that could matter."""
    seat, replies = played.seat, list[Move]()

    def final_lead(before: State, move: Move, floor: float) -> Thought[float | None]:
        """After the rival's best reply, or any that holds it to `floor`. None if a rule stops the move."""
        yield
        try:
            after = before.play(move)[0]
        except RuleStopped:
            return None
        if after.over:
            return after.scores[seat] - after.scores[1 - seat]
        legal, least = after.legal_moves(1 - seat), None
        # What answered one move well is likely to answer the next.
        for reply in dict.fromkeys([*(each for each in replies if each in legal), *legal]):
            lead = yield from final_lead(after, reply, floor)
            if lead is not None and (least is None or lead < least):
                least, strongest = lead, reply
                if lead <= floor:
                    break
        if least is not None and strongest not in replies:
            replies.insert(0, strongest)
        return least

    made = yield from final_lead(state, played, -inf)
    if made is None:
        return played, 0
    best, most = played, made
    for move in dict.fromkeys([likely, *state.legal_moves(seat)]):
        lead = yield from final_lead(state, move, most)
        if lead is not None and lead > most:
            best, most = move, lead
    return best, most - made


def _gap(situation: Situation, best: Move, played: Move) -> Thought[float]:
    """As far ahead as the work allows, for both moves alike."""
    view, mine = situation.view, situation.mine
    plans = {}
    for move in best, played:
        if move.position:
            farm = mine.planted(mine.now, move.subject, move.position)
        else:
            farm = mine.passed(mine.now, [move.subject] if move.verb == "adopt" else [])
        plans[move] = Plan(mine, [farm], situation.style.width)
    gap, later = plans[best].value - plans[played].value, view.rulebook.hand_size - mine.now.made - 1
    looks: Sequence[DryLookahead | WetLookahead] = [DryLookahead(situation)]
    if view.phase == "wet":
        looks = [WetLookahead(situation) for _ in range(_WET_LOOKS)]
    with suppress(Tired):
        for depth in range(1, min(situation.style.depth, max(1, later)) + 1):
            gaps = []
            for look in looks:
                better = yield from look.after(best, plans[best], depth)
                gaps.append(better - (yield from look.after(played, plans[played], depth)))
            gap = sum(gaps) / len(gaps)
    return gap


def _gap_of_gifts(situation: Situation, best: Move, played: Move) -> Thought[float]:
    """Over drafts in which both seats take the card that they like most, and give at random."""
    view, mine = situation.view, situation.mine
    laid = view.choices[view.seat][0]
    farm = mine.planted(mine.now, str(laid.card), laid.position) if laid.position else mine.passed(mine.now)
    plans = {move: Plan(mine, [mine.gave(farm, move.subject)], 1) for move in (best, played)}
    gaps: list[float] = []
    with suppress(Tired):
        for draft, hand in enumerate(situation.rival_hands(_DRAFTS)):
            order = shuffled(view.rulebook.deck, situation.chance)
            leads = []
            for move, plan in plans.items():
                leads.append((yield from _draft(situation, plan, move.subject, [*hand], order, draft % 2)))
            gaps.append(leads[0] - leads[1])
    return sum(gaps) / len(gaps) if gaps else plans[best].value - plans[played].value


def _draft(
    situation: Situation, own: Plan, gift: str, rival_hand: list[str], order: list[str], first: int
) -> Thought[float]:
    """The lead a few cards after a gift. Gifts go in `order`. Side 0 is the seat, and 1 its rival."""
    view, plans = situation.view, [own, situation.rival_plan]
    hands, row = [[card for card in view.available if card != gift], rival_hand], [*view.row, gift]

    def take(side: int, cards: list[str]) -> Thought[None]:
        options = {}
        for card in cards[:WIDEST_OFFER]:
            if situation.budget.left < 0:
                raise Tired
            options[card] = yield from plans[side].plant(card)
        if options:
            cards.remove(card := max(options, key=lambda card: options[card].value))
            plans[side] = options[card]

    def lay_and_give(side: int) -> Thought[None]:
        yield from take(side, hands[side])
        if hands[side]:
            row.append(min(hands[side], key=order.index))
            hands[side].remove(row[-1])

    yield from lay_and_give(1)
    for _ in range(_CARDS_A_DRAFT):
        hands.reverse()
        wet = bool(hands[0])
        for side in first, 1 - first:
            yield from lay_and_give(side) if wet else take(side, row)
    yield
    return plans[0].value - plans[1].value


def _yardstick(rulebook: Rulebook) -> Thought[float]:
    """What a card brings in trial games alone."""
    assert isinstance(rulebook, RiceRulebook)
    worths: list[float] = []
    for seed in range(_YARDSTICK_DEALS):
        view = rulebook.start(deals_for(rulebook, seed))[0].view(0)
        assert isinstance(view, RiceView)
        worths += (yield from _keeping(view, Random(seed), 0)).values()
    return max(1, fmean([abs(worth) for worth in worths if worth > -inf] or [0]) / rulebook.hand_size)


JUDGE = Judge(_weigh, _yardstick)
