"""Where the cards of a deal end up, so that the sandbox can arrange them."""

from game.games import Slot
from game.rice.rulebook import RiceRulebook


def slots(rulebook: RiceRulebook) -> list[Slot]:
    found, size = [], rulebook.hand_size
    for seat in range(rulebook.players):
        offer, hand = 2 * seat, 2 * rulebook.players + seat * size
        found += [Slot("held", seat, offer, chosen_by=seat), Slot("laid", seat, offer + 1)]
        found += [Slot("hand", seat, index) for index in range(hand, hand + size)]
    return found
