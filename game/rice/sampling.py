"""Makes up the hidden part of a game of rice, from one view alone."""

from random import Random

from game.chance import any_of, shuffled
from game.events import Cards
from game.rice.events import Chose
from game.rice.state import RiceState
from game.rice.view import RiceView
from game.turns import replaced, without


def sample(view: RiceView, chance: Random) -> RiceState:
    unseen = iter(shuffled(view.passed or unseen_cards(view), chance))

    def filled(cards: Cards, more: int = 0) -> tuple[str, ...]:
        return tuple(card or next(unseen) for card in (*cards, *[None] * more))

    # Cards chosen in secret go back where they came from, and are then chosen again at random.
    secrets = [sum(choice.card is None for choice in choices) for choices in view.choices]
    keeping = view.phase == "keep"
    state = RiceState(
        view.rulebook,
        tuple(filled(cards, count * keeping) for cards, count in zip(view.offers, secrets, strict=True)),
        tuple(filled(cards, count * (not keeping)) for cards, count in zip(view.hands, secrets, strict=True)),
        view.landscapes,
        view.phase,
        view.scores,
        (0, 1),
        view.winners,
        view.scoring_cards,
        tuple(() if count else choices for choices, count in zip(view.choices, secrets, strict=True)),
        view.row,
        view.discards,
        view.picks,
        view.may_adopt,
    )
    for seat, count in enumerate(secrets):
        for _ in range(count):
            move = any_of(state.legal_moves(seat), chance)
            state.choices = replaced(state.choices, seat, (*state.choices[seat], Chose(*move)))
            if keeping:
                state.offers = replaced(state.offers, seat, without(state.offers[seat], move.subject))
            else:
                state.hands = replaced(state.hands, seat, without(state.hands[seat], move.subject))
    state.to_act = view.to_act
    return state


def unseen_cards(view: RiceView) -> list[str]:
    if view.season == "dry":
        return []
    seen = {
        card
        for cards in (*view.offers, *view.hands, *view.scoring_cards, view.row, view.discards)
        for card in cards
    }
    seen.update(choice.card for choices in view.choices for choice in choices)
    seen.update(laid.card for landscape in view.landscapes for laid in landscape.cards)
    return [card for card in view.rulebook.deck if card not in seen]
