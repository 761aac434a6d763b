"""Deals that are arranged for a test: one card always held, or the same shuffle of a slightly other deck."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.deals import Deals
from game.errors import GameError
from game.games import game_called
from game.mods.sandbox import arranged
from game.moves import Move
from game.protocols import Rulebook


def holding(rulebook: Rulebook, deals: Deals, card: str, seat: int) -> tuple[Deals, Move]:
    """The deals with a card swapped to where a seat can keep it, and the move that keeps it."""
    for slot in game_called(rulebook.game).slots(rulebook):
        if (slot.what, slot.seat) == ("held", seat):
            swapped = (arranged(deals[0], {slot.place: card}), *deals[1:])
            moves = rulebook.start(swapped)[0].legal_moves(seat)
            return swapped, next(move for move in moves if move.subject == card)
    raise GameError(f"error: these rules never let seat {seat + 1} keep `{card}`")


def fitted(deal: Sequence[str], deck: Sequence[str], chance: Random) -> tuple[str, ...]:
    """A fair shuffle of another deck, which differs only in a place or two for each card that does."""
    # These are steps of a Fisher-Yates shuffle, done and undone, so every order stays as likely as any other.
    cards = list(deal)
    for card in (Counter(deck) - Counter(deal)).elements():
        cards.append(card)
        _swap_with_last(cards, chance.randrange(len(cards)))
    for extra in (Counter(deal) - Counter(deck)).elements():
        _swap_with_last(cards, chance.choice([place for place, card in enumerate(cards) if card == extra]))
        cards.pop()
    return tuple(cards)


def _swap_with_last(cards: list[str], place: int) -> None:
    cards[place], cards[-1] = cards[-1], cards[place]
