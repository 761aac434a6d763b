"""Paints into the cache, in small steps, what would otherwise stall an animation."""

from collections.abc import Iterator
from itertools import product

from scenes.cup.board import Board
from sprites.canvas import Canvas
from sprites.cup import cards, keys, signs
from sprites.cup.stall import MOST_LAYERS, stack_picture

_MOST = 10  # However many cards or actions a mod makes, only so many are painted ahead.


def steps(board: Board, canvas: Canvas) -> Iterator[object]:
    unseen = canvas.sheet((1, 1))
    yield from board.effects.prepare(unseen, [], board.wording.banners([])[:1])
    for card in board.hands.cards[:_MOST]:
        card.bob(unseen, 0)
        yield None
    yield from _pieces(board, unseen)
    yield from _words(board, unseen)


def _keys(board: Board, unseen: Canvas, *looks: tuple[bool, bool]) -> Iterator[object]:
    showing = [(board.keys[place], board.layout.key(place)) for place in board.layout.keys.showing]
    for (key, rect), (able, raised) in product(showing, looks):
        yield keys.face(unseen, key._replace(able=able), rect, raised, False)


def _pieces(board: Board, unseen: Canvas) -> Iterator[object]:
    for kit in (None, *(stall.kit for stall in board.showing)):
        yield cards.side(unseen, kit, board.layout.card)
    for stall in board.showing:
        yield from stall.prepare(unseen)
    for seat in board.seats:
        yield from seat.prepare(unseen)
    for number, layers in product(range(len(board.seats)), range(1, MOST_LAYERS + 1)):
        yield stack_picture(unseen, number, layers, board.stalls[0].chip_width)
    yield from _keys(board, unseen, (True, False), (False, False), (True, True))


def _words(board: Board, unseen: Canvas) -> Iterator[object]:
    layout, wording = board.layout, board.wording
    for headline in wording.headlines(board.near):
        signs.screen(unseen, layout.window, headline)
        yield None
    actions = [wording.steps(action, board.near) for action in wording.actions[:_MOST]]
    for caption in (*actions, *wording.reminders[:_MOST]) if layout.caption.height else ():
        signs.caption(unseen, layout.caption, caption)
        yield None
    banners = wording.banners([stall.kit for stall in board.showing])
    yield from board.effects.prepare(unseen, board.showing, banners)
