"""Text that runs down columns, and on to the next page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sprites import theme
from sprites.paper.furniture import BODY, HEADING, TINT
from sprites.paper.paper import Paper, Setting, set_text

Draw = Callable[[Paper, FRect], object]
_GUTTER = 7


class Passage(NamedTuple):
    """With no words, it heads those that follow."""

    title: str
    words: str | None = None
    picture: Draw | None = None
    shape: tuple[float, float] = (0, 0)  # Of the picture, beside type of the usual size.


class _Strip(NamedTuple):
    """What a column cannot be broken inside."""

    height: float
    draw: Draw
    clings: bool = False  # To the next.


Placed = list[tuple[Draw, FRect]]


def _lines(setting: Setting) -> Iterator[_Strip]:
    for row in setting.rows:
        line = setting._replace(rows=[row])
        yield _Strip(line.height, partial(lambda line, paper, rect: paper.put(line, rect), line))


def _strips(passage: Passage, size: float, width: float) -> list[_Strip]:
    zoom = size / BODY.size
    if passage.words is None:

        def band(paper: Paper, rect: FRect) -> None:
            rect = FRect(rect.topleft, (rect.width, 6.2 * zoom))
            paper.box(rect, TINT, 1.5)
            paper.text(passage.title, rect.inflate(-4, 0), HEADING.sized(size + 2.5).coloured(theme.INK))

        return [_Strip(7.8 * zoom, band, True)]
    picture = FRect(0, 0, passage.shape[0] * zoom, passage.shape[1] * zoom)
    indent = picture.width + 2.5 if passage.picture else 0
    title = set_text(passage.title, HEADING.sized(size + 1), width - indent)
    lines = [line._replace(clings=True) for line in _lines(title)] if passage.title else []
    lines += _lines(set_text(passage.words, BODY.sized(size), width - indent)) if passage.words else ()
    # The lines that stand beside the picture stay with it, and a short passage stays whole.
    first: list[_Strip] = []
    while lines and (len(first) + len(lines) <= 8 or sum(line.height for line in first) < picture.height):
        first.append(lines.pop(0))

    def stack(strips: Sequence[_Strip], pictured: bool, paper: Paper, rect: FRect) -> None:
        if pictured and passage.picture:
            passage.picture(paper, picture.move(rect.x, rect.y + 0.5))
        y = rect.y + (0 if passage.words else (rect.height - title.height) / 2 - 1)
        for strip in strips:
            strip.draw(paper, FRect(rect.x + indent, y, width - indent, strip.height))
            y += strip.height

    tall = max(picture.height + 0.5 * bool(indent), sum(line.height for line in first))
    strips = [_Strip(tall, partial(stack, first, True))] if first else []
    strips += [line._replace(draw=partial(stack, [line], False)) for line in lines]
    return [
        *strips[:-1],
        *(last._replace(height=last.height + 2.2 * zoom, clings=False) for last in strips[-1:]),
    ]


def flow(
    passages: Sequence[Passage], size: float, first: FRect, later: FRect, columns: int = 2
) -> list[Placed]:
    """What goes where on each page, given the room on the first and on the rest."""
    width = (first.width + _GUTTER) / columns - _GUTTER
    strips = [strip for passage in passages for strip in _strips(passage, size, width)]
    pages: list[Placed] = [[]]
    room, side, y = first, 0, first.y
    for index, strip in enumerate(strips):
        needed = strip.height + sum(each.height for each in strips[index + 1 : index + 2] if strip.clings)
        if y + needed > room.bottom and y > room.y:
            side = (side + 1) % columns
            if not side:
                pages.append([])
                room = later
            y = room.y
        pages[-1].append((strip.draw, FRect(room.x + side * (width + _GUTTER), y, width, strip.height)))
        y += strip.height
    return pages
