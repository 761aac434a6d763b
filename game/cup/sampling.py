"""Makes up the hidden part of a game of cup, from one view alone."""

from collections import Counter
from functools import partial
from random import Random

from game.chance import shuffled
from game.cup.dealer import Dealer
from game.cup.state import CupState
from game.cup.view import CupView
from game.turns import replaced


def sample(view: CupView, chance: Random) -> CupState:
    rulebook, hands = view.rulebook, view.hands
    if view.passed:
        holder = (view.seat + 1) % rulebook.players
        hands = replaced(hands, holder, (*hands[holder][1:], view.passed))
    left = Counter(
        {team.id: team.cards - shown for team, shown in zip(rulebook.teams, view.shown, strict=True)}
    )
    left.subtract(card for cards in (*hands, *view.handing) for card in cards if card)
    unseen = iter(shuffled(list(left.elements()), chance))
    filled = tuple(tuple(card or next(unseen) for card in hand) for hand in hands)
    handed = tuple((cards[0] or next(unseen)) if cards else None for cards in view.handing)
    state = CupState(
        rulebook,
        partial(_later_deal, rulebook.deck, int(chance.random() * 2**52)),
        view.scores,
        view.round,
        view.due,
        view.to_act,
        view.winners,
        filled,
        replaced(handed, view.seat, view.passed) if view.passed else handed,
        tuple(unseen),
        0,
        view.chips,
        view.bets,
        view.shown,
        view.marker,
        view.turns,
        progress=view.progress,
    )
    if view.due == "do":
        dealer = Dealer(state)
        dealer.seat = view.to_act[0]
        state.offered = dealer.offered()
    return state


def _later_deal(deck: tuple[str, ...], seed: int, round: int) -> list[str]:
    """Shuffled only when reached, so that a sample costs the same however many rounds are left."""
    return shuffled(deck, Random(seed + round))
