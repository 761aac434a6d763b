"""Where the cards of a deal end up, so that the sandbox can arrange them."""

from game.cup.rulebook import CupRulebook
from game.games import Slot

_PILE_SHOWN = 8


def slots(rulebook: CupRulebook) -> list[Slot]:
    """Hands are as they will be once each seat has handed on its first card."""
    found, size, players = [], rulebook.hand_size, rulebook.players
    for seat in range(players):
        giver = (seat - 1) % players
        found += [Slot("hand", seat, seat * size + card) for card in range(1, size)]
        found.append(Slot("hand", seat, giver * size, chosen_by=giver))
    pile = range(players * size, len(rulebook.deck))
    return found + [Slot("pile", 0, index) for index in pile[:_PILE_SHOWN]]
