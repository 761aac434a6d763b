"""The faces at a table."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from pygame.typing import Point

from sprites import panels, shapes, svg, theme
from sprites.canvas import Canvas


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    GLAD = auto()
    SAD = auto()


class Character(NamedTuple):
    name: str  # In English, to go through `_`.
    portrait: Callable[[Mood], str]  # A square SVG document, which is cut round.


def draw(
    canvas: Canvas, seat: int, character: Character | None, centre: Point, size: float, mood: Mood = Mood.CALM
) -> None:
    """In a ring of the seat's colour. A person has the seat's badge for a face."""
    if character is None:
        panels.seat_badge(canvas, seat, centre, size)
        return

    def paint(sheet: Canvas) -> None:
        colour, rim = theme.SEATS[seat].colour, max(1.2, size / 26)
        inside = sheet.rect.inflate(-4 * rim, -4 * rim)
        sheet.box(sheet.rect, theme.INK, size)
        sheet.box(sheet.rect.inflate(-2 * rim, -2 * rim), colour, size)
        sheet.box(inside, theme.mix(colour, theme.WHITE, 0.55), size)
        face = svg.render(character.portrait(mood), sheet.pixels(inside.size))
        sheet.blit(shapes.round_corners(face, face.width), sheet.rect.center)
        if size >= 30:
            badge = max(14, size * 0.3)
            panels.seat_badge(sheet, seat, (size - badge / 2, size - badge / 2), badge)

    canvas.blit(canvas.baked(("portrait", seat, character, mood), (size, size), paint), centre)
