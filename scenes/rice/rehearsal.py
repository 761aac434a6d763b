"""Paints ahead, when a table is laid out, what would otherwise stall its first animations."""

from collections.abc import Sequence

from game.rice.view import RiceView
from scenes.rice import words
from scenes.rice.deck import Deck
from scenes.rice.layout import Layout
from sprites.canvas import Canvas
from sprites.rice import cards, hud, signs


def rehearse(canvas: Canvas, deck: Deck, layout: Layout, view: RiceView, names: Sequence[str]) -> None:
    """Only the canvas's cache changes."""
    unseen = canvas.sheet((1, 1))
    for card in filter(None, view.offers[layout.near]):
        cards.scoring(unseen, deck.scoring(card), layout.large_width)
    for card in filter(None, view.hands[layout.near]):
        cards.face(unseen, deck.land(card), layout.hand_width)
    cards.back(unseen, layout.hand_width)
    cards.back(unseen, layout.far_fan(1, open_handed=False)[0].width)
    for verb in ("keep", "plant", "give"):
        signs.headline(unseen, layout.headline, view.season, words.progress(view), words.task(verb))
        signs.chip(unseen, words.action(verb))
    for name in ("wet", "dry", "harvest"):
        signs.ribbon(unseen, *words.announcement(name))
    for seat, name in enumerate(names):
        hud.window(unseen, layout.window, seat, name, view.season)
        for active in (False, True):
            hud.plate(unseen, layout.plates[seat], hud.Player(seat, name, (0, 0, 0, 0), active))
        signs.headline(unseen, layout.headline, view.season, words.progress(view), words.waiting(name))
    # Most of the cost of the first sign of each kind is in opening its fonts.
    signs.award(unseen, "+1", "", False)
    signs.receipt(
        unseen, layout.receipt(0), signs.Receipt(words.closes(1), "+1", ((words.season("wet"), "+1"),))
    )
