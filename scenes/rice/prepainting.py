"""Paints ahead, one thing in each frame, what would otherwise stall an animation."""

from collections.abc import Callable, Iterator

from scenes.rice import words
from scenes.rice.tabletop import Tabletop
from sprites.canvas import Canvas
from sprites.rice import cards, scenery, signs, tiles

_MOST = 18  # However many cards a mod makes, only so many are painted ahead.


def paint_ahead(canvas: Canvas, current: Callable[[], Tabletop]) -> Iterator[object]:
    """Only caches change."""
    yield None  # The first frame has enough to paint.
    top = current()
    layout, deck = top.layout, top.deck
    yield from tiles.paint_ahead(canvas, deck.figures.values())
    yield cards.back(canvas, layout.hand_width)
    for card in deck.rulebook.deck[:_MOST]:
        yield cards.face(canvas, deck.land(card), layout.hand_width)
    for name in ("wet", "dry", "harvest"):
        yield signs.ribbon(canvas, *words.announcement(name))
    yield scenery.backdrop(canvas, "dry", layout.horizon, layout.area.bottom, layout.inset)
