"""Pictures of the keys and buttons to press."""

from typing import NamedTuple

from pygame import FRect, Surface

from sprites import icons, theme
from sprites.canvas import Canvas

_HEIGHT = 20
_PLUS = 10
_STYLE = theme.Style(13, theme.INK, display=True, wrap=False)
_BUTTON_COLOURS = {"A": theme.LEAF, "B": theme.CORAL, "X": theme.SKY, "Y": theme.GOLD}


class Glyph(NamedTuple):
    """What is printed on a key or a pad's button: a word, a letter, or the name of an icon."""

    legend: str
    pad: bool = False
    shift: str = ""  # The legend of a button to hold down first.


def picture(canvas: Canvas, glyph: Glyph) -> Surface:
    if glyph.shift:
        return _pair(canvas, glyph)
    drawn = icons.exists(glyph.legend)
    width = _HEIGHT if drawn or len(glyph.legend) == 1 else canvas.measure(glyph.legend, _STYLE)[0] + 10

    def paint(sheet: Canvas) -> None:
        face = sheet.rect
        if glyph.pad:
            sheet.box(face, _BUTTON_COLOURS.get(glyph.legend, theme.CREAM), _HEIGHT)
        else:
            sheet.box(face, theme.DIMMED, 5)
            face = FRect(0, 0, width, _HEIGHT - 2.5)
            sheet.box(face, theme.CREAM, 5)
        if drawn:
            sheet.icon(glyph.legend, face.center, 14, theme.INK)
        else:
            sheet.text(glyph.legend, face, _STYLE, "center")

    return canvas.baked(glyph, (width, _HEIGHT), paint)


def _pair(canvas: Canvas, glyph: Glyph) -> Surface:
    first, second = (picture(canvas, Glyph(legend, glyph.pad)) for legend in (glyph.shift, glyph.legend))
    left, right = first.width / canvas.scale, second.width / canvas.scale

    def paint(sheet: Canvas) -> None:
        sheet.paste(first)
        sheet.icon("plus", (left + _PLUS / 2, _HEIGHT / 2), _PLUS, theme.CREAM)
        sheet.paste(second, (left + _PLUS, 0))

    return canvas.baked(glyph, (left + _PLUS + right + 1, _HEIGHT), paint)
