"""The referee, who talks a newcomer through the tutorial."""

from pygame import FRect
from pygame.typing import Point

from sprites import theme
from sprites.canvas import Canvas
from sprites.cup import footballer, props
from sprites.cup.kit import Kit
from sprites.pen import picture
from sprites.portraits import Mood

# These genes give a striped shirt.
_REFEREE = Kit("", theme.WHITE, theme.INK, None, None, genes=3)


def speak(canvas: Canvas, words: str, rect: FRect) -> None:
    def paint(sheet: Canvas) -> None:
        body = sheet.rect
        sheet.box(body, theme.INK, 14)
        sheet.box(body.inflate(-4, -4), "#dff3ff", 12, "#b5e0ff")
        size = body.height * 1.05, body.height * 1.26
        with sheet.clipped(body.inflate(-4, -4)):
            sheet.paste(picture(sheet, size, footballer.markup, _REFEREE, Mood.GLAD), (4, 0))
        room = FRect(size[0] + 10, 4, body.width - size[0] - 20, body.height - 8)
        sheet.text(words, room, theme.Style(16, theme.INK))

    canvas.layer()
    canvas.paste(canvas.baked(("coach", words), rect.size, paint), rect.topleft)


def point(canvas: Canvas, tip: Point) -> None:
    canvas.blit(picture(canvas, (30, 30), props.pointer), (tip[0], tip[1] - 8))
