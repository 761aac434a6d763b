"""A chart of one seat's lead over a game, with pins on some of its moves."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.chart import ticks_for

_AXIS = theme.SMALL._replace(wrap=False)
_PIN = 22
_MOST_CHAPTERS = 40


class Pin(NamedTuple):
    made: int  # Its place among the leads.
    rank: int
    colour: theme.Colour
    lit: bool


def pin(canvas: Canvas, centre: Point, rank: int, colour: theme.Colour, size: float) -> None:
    canvas.layer()
    canvas.disc(centre, size / 2 + 1.5, theme.INK)
    canvas.disc(centre, size / 2, colour)
    face = FRect(0, 0, size + 4, size + 4)
    face.center = centre[0], centre[1]
    canvas.text(str(rank), face, theme.Style(size * 0.66, theme.INK, display=True, wrap=False), "center")


def draw(
    canvas: Canvas,
    rect: FRect,
    leads: tuple[int, ...],
    chapters: tuple[int, ...],
    words: Callable[[int], str],
    pins: Sequence[Pin],
) -> None:
    ticks = ticks_for(min(0, *leads), max(0, *leads))
    margin = max(canvas.measure(words(tick), _AXIS)[0] for tick in ticks) + 22
    plot = FRect(margin, 12, rect.width - margin - 16, rect.height - 24)

    def at(made: int, lead: int) -> tuple[float, float]:
        share = (lead - ticks[0]) / (ticks[-1] - ticks[0])
        return plot.x + plot.width * made / max(1, len(leads) - 1), plot.bottom - plot.height * share

    def paint(sheet: Canvas) -> None:
        for made in chapters[:: len(chapters) // _MOST_CHAPTERS + 1]:
            sheet.fill("#ffffff14", FRect(at(made, 0)[0], plot.y, 1.2, plot.height))
        crowded = plot.height / (len(ticks) - 1) < 20
        for tick in ticks:
            y = at(0, tick)[1]
            sheet.fill("#ffffff66" if tick == 0 else "#ffffff1c", FRect(plot.x, y, plot.width, 1.2))
            if not (crowded and tick // ticks.step % 2):
                sheet.text(words(tick), FRect(0, y - 10, margin - 14, 20), _AXIS, "right")
        sheet.paste(svg.render(svg.document(rect.width, rect.height, shapes()), sheet.surface.get_size()))

    def shapes() -> str:
        # A lead stands until the next move, so the line goes in steps.
        steps = [
            (made + on, lead) for made, lead in enumerate(leads) for on in (0, 1) if made + on < len(leads)
        ]

        def points(corners: Sequence[tuple[int, int]]) -> str:
            return " ".join("{:.1f},{:.1f}".format(*at(*corner)) for corner in corners)

        body = ""
        for side, colour in (max, theme.LEAF), (min, theme.CORAL):
            outline = [(0, 0), *((made, side(0, lead)) for made, lead in steps), (len(leads) - 1, 0)]
            body += f'<polygon points="{points(outline)}" fill="{colour}" fill-opacity="0.45"/>'
        pen = f'stroke="{theme.CREAM}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"'
        return f'{body}<polyline points="{points(steps)}" fill="none" {pen}/>'

    canvas.paste(canvas.baked(("leads", leads, chapters), rect.size, paint), rect.topleft)
    taken: list[FRect] = []
    for each in pins:
        x, y = at(each.made, leads[each.made])
        head = FRect(0, 0, _PIN + 2, _PIN + 2)
        head.center = rect.x + x, rect.y + y
        head.clamp_ip(rect)
        away = 1 if y < rect.height / 2 else -1
        while head.collidelist(taken) >= 0:
            head.y += away * 4
        taken.append(head)
        canvas.fill(
            each.colour + ("ff" if each.lit else "70"), FRect(rect.x + x - 1, rect.y + 4, 2, rect.height - 8)
        )
    for each, head in zip(pins, taken, strict=True):
        if each.lit:
            canvas.disc(head.center, _PIN / 2 + 4, theme.WHITE)
        pin(canvas, head.center, each.rank, each.colour, _PIN)
