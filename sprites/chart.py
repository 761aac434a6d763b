"""A line chart of every seat's score over a game."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from sprites import panels, svg, theme
from sprites.canvas import Canvas

History = tuple[tuple[int, ...], ...]  # The scores after each step, by seat.

_AXIS = theme.SMALL._replace(wrap=False)
# Seats differ by dash and by badge as well as by colour.
_DASHES = ("none", "9 6", "1 6", "14 5 1 5", "5 6", "20 7")


def ticks_for(low: int, high: int) -> range:
    rough = max(1, (high - low) / 4)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    return range(low // step * step, max(high, low + 1) + step, step)


def _spread(heights: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """The same heights, pushed apart far enough for badges."""
    order, spread = sorted(range(len(heights)), key=heights.__getitem__), list(heights)
    for rank, seat in enumerate(order):
        top = spread[seat] = min(max(top, heights[seat]), bottom - gap * (len(order) - 1 - rank))
        top += gap
    return spread


def draw(canvas: Canvas, rect: FRect, history: History, words: Callable[[int], str], share: float) -> None:
    """`share` is how much of the game to show, for drawing the lines in."""
    ticks = ticks_for(min(map(min, history)), max(map(max, history)))
    margin = max(canvas.measure(words(tick), _AXIS)[0] for tick in ticks) + 8
    plot = FRect(margin, 12, rect.width - margin - 28, rect.height - 24)

    def height(score: int) -> float:
        return plot.bottom - plot.height * (score - ticks[0]) / (ticks[-1] - ticks[0])

    def grid(sheet: Canvas) -> None:
        for tick in ticks:
            sheet.fill(
                "#ffffff55" if tick == 0 else "#ffffff1c", FRect(plot.x, height(tick), plot.width, 1.2)
            )
            sheet.text(words(tick), FRect(0, height(tick) - 11, margin - 6, 22), _AXIS, "right")

    def lines(sheet: Canvas) -> None:
        paths, step = "", plot.width / max(1, len(history) - 1)
        for seat in reversed(range(len(history[0]))):
            points = " ".join(
                f"{plot.x + n * step:.1f},{height(row[seat]):.1f}" for n, row in enumerate(history)
            )
            pen = f'stroke="{theme.SEATS[seat].colour}" stroke-dasharray="{_DASHES[seat]}"'
            paths += f'<polyline points="{points}" {pen}/>'
        body = f'<g fill="none" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{paths}</g>'
        sheet.paste(svg.render(svg.document(rect.width, rect.height, body), sheet.surface.get_size()))
        for seat, y in enumerate(_spread([height(s) for s in history[-1]], 19, 10, rect.height - 10)):
            panels.seat_badge(sheet, seat, (plot.right + 16, y), 20)

    canvas.paste(canvas.baked(("grid", ticks), rect.size, grid), rect.topleft)
    with canvas.clipped(FRect(rect.topleft, (rect.width * share, rect.height))):
        canvas.paste(canvas.baked(("lines", history), rect.size, lines), rect.topleft)
