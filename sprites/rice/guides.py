"""What shows where a card may go: its places, the ends of paths, stars for points, and arrows for a d-pad."""

import math
from itertools import product

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from sprites import icons, svg, theme
from sprites.canvas import Canvas
from sprites.pen import flat, inked, line, oval, picture, placed, slab, spot, stitches
from sprites.theme import INK, WHITE, Colour

_STAR = "M12 1.5l3.7 5.7 6.6 1.8-4.3 5.3.4 6.8-6.4-2.4-6.4 2.4.4-6.8L1.7 9l6.6-1.8z"
_POINTS = theme.Style(15, INK, display=True, wrap=False)
STAR_SIZE = 36
_HALOS = 6


def _slot(width: int, height: int, stark: bool) -> str:
    box = 3, 3, width - 6, height - 6, 7
    shade = flat(slab(*box), WHITE if stark else "#12301f", 0.2)
    return svg.document(width, height, shade + line(stitches(*box, 13), "#fffbd0", 2, 0.8))


def slot(canvas: Canvas, rect: FRect) -> None:
    """A place where the card fits as it is turned now."""
    size = round(rect.width), round(rect.height)
    canvas.blit(picture(canvas, size, _slot, *size, canvas.look.high_contrast), rect.center)


def _frame(width: int, height: int, colour: Colour) -> str:
    edge = stitches(4, 4, width - 8, height - 8, 6, 18)
    body = line(edge, INK, 6.5) + line(edge, colour, 3.5)
    return svg.document(width, height, body)


def frame(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    """A dashed frame where a card belongs."""
    size = round(rect.width) + 12, round(rect.height) + 12
    canvas.blit(picture(canvas, size, _frame, *size, colour), rect.center)


def _bead(colour: Colour, halo: int, icon: str) -> str:
    radius = 10.5 if icon else 7
    body = line(oval(20, 20, 9 + halo * 1.8), colour, 2.6, 1 - halo / 6) if halo else ""
    body += inked(oval(20, 20, radius), colour, 2.4)
    sign = placed(icons.shape(icon, WHITE if icon == "cross" else INK), 12, 12, 2 / 3) if icon else ""
    return svg.document(40, 40, body + (sign or spot(18, 17.5, 2.6, 2, WHITE)))


def _bead_size(cell: float) -> tuple[int, int]:
    size = 44 if cell > 50 else 36 if cell > 33 else 29
    return size, size


def open_end(canvas: Canvas, at: Point, cell: float, clock: float | None) -> None:
    """The end of a path that the card can join. It sends out a ring."""
    halo = 2 if clock is None else int(clock * _HALOS) % _HALOS
    canvas.blit(picture(canvas, _bead_size(cell), _bead, "#fff3a0", halo, ""), at)


def joint(canvas: Canvas, at: Point, cell: float, met: bool) -> None:
    look = ("#8df06a", 0, "check") if met else ("#e5383b", 0, "cross")
    canvas.blit(picture(canvas, _bead_size(cell * 0.8 if met else 99), _bead, *look), at)


def paint_beads(unseen: Canvas) -> None:
    """Ahead, in each size and at each step of their rings."""
    for cell, halo in product((30, 45, 70), range(_HALOS)):
        open_end(unseen, (0, 0), cell, (halo + 0.5) / _HALOS)
        joint(unseen, (0, 0), cell, True)


def _chevron(heading: int) -> str:
    return svg.document(24, 24, placed(inked("M-5-9.5 7 0-5 9.5z", WHITE, 2.4), 12, 12, angle=heading))


def way(canvas: Canvas, card: FRect, towards: Point, clock: float) -> None:
    """An arrow at the side of the card, where a press would move it."""
    step = Vector2(towards)
    at = card.center + step.elementwise() * Vector2(card.size) / 2 + step * (15 + 1.5 * math.sin(clock * 5))
    canvas.blit(picture(canvas, (26, 26), _chevron, round(step.as_polar()[1])), at)


def _turn_button() -> str:
    return svg.document(
        24, 24, inked(oval(12, 12, 10.6), theme.CREAM, 2) + placed(icons.shape("turn", INK), 5, 5, 0.58)
    )


def turn_button(canvas: Canvas, size: float) -> Surface:
    return picture(canvas, (size, size), _turn_button)


def star(canvas: Canvas, points: str, size: float = STAR_SIZE, turned: bool = False) -> Surface:
    """Points to be had. A `turned` one needs the card turned first."""

    def paint(sheet: Canvas) -> None:
        body = line(_STAR, INK, 3) + line(_STAR, theme.CREAM, 0.8) + flat(_STAR, theme.GOLD)
        middle = Vector2(sheet.rect.center)
        sheet.blit(sheet.svg(svg.document(24, 24, body), (size, size)), middle)
        if turned:
            sheet.blit(turn_button(sheet, 16), middle + Vector2(size * 0.38))
        digits = _POINTS.sized(min(_POINTS.size, size * 0.48))
        sheet.blit(sheet.lettering(points, digits, (size + 8, size)), middle + Vector2(0, 1))

    return canvas.baked(("rice star", points, turned), (size + 10, size + 10), paint)
