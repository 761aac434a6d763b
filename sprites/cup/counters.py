"""Counters, as a row of small scoreboards."""

from collections.abc import Sequence

from pygame import FRect

from sprites import theme
from sprites.canvas import Canvas
from sprites.cup.lettering import abridged, condensed, narrowest, short
from sprites.theme import Style

Reading = tuple[str, int]  # A counter's name and its value.

_NAME = Style(12, theme.CREAM, wrap=False)
_VALUE = Style(14, theme.GOLD, display=True, wrap=False)
_PADDING, _GAP, _LEAST_NAME = 14, 2, 22


def _widths(canvas: Canvas, reading: Reading) -> tuple[float, float]:
    name, value = reading
    return min(130, narrowest(canvas, name, _NAME)), narrowest(canvas, short(value, 100_000), _VALUE) * 1.15


def width(canvas: Canvas, readings: Sequence[Reading]) -> float:
    return sum(sum(_widths(canvas, reading)) + _PADDING + _GAP for reading in readings)


def draw(canvas: Canvas, row: FRect, readings: Sequence[Reading]) -> None:
    """Names are cut short to fit, and then the last are left to the Log."""
    widths = [_widths(canvas, reading) for reading in readings]
    while True:
        spare = row.width - sum(value + _PADDING + _GAP for _name, value in widths)
        if len(widths) <= 1 or spare >= _LEAST_NAME * len(widths):
            break
        widths.pop()
    whole, x = spare >= sum(name for name, _value in widths), row.x
    canvas.layer()
    for (name, value), (named, valued) in zip(readings, widths, strict=False):
        named = named if whole else max(_LEAST_NAME, min(named, spare / len(widths)))
        pill = FRect(x, row.y, round(named + valued + _PADDING), row.height)
        canvas.box(pill, theme.INK, 7)
        canvas.ring(pill, theme.EDGE, 7, 1)
        condensed(canvas, abridged(canvas, name, _NAME, named), FRect(x + 5, row.y, named, row.height), _NAME)
        figure = FRect(x + 8 + named, row.y, valued + 2, row.height)
        canvas.text(short(value, 100_000), figure, _VALUE, "center")
        x = pill.right + _GAP
