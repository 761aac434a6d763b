"""The pictures that teach the game. Each fills a sheet of 240 by 140."""

from collections.abc import Callable, Sequence

from pygame.typing import Point

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.cup import cards, fans, flags, footballer, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import short
from sprites.cup.stall import stack_picture
from sprites.pen import flat, glow, inked, limb, line, oval, picture, placed, slab
from sprites.portraits import Mood
from sprites.theme import GOLD, INK, Colour, Style

Painter = Callable[..., None]


def _pitch(sheet: Canvas, marks: str = "") -> None:
    grass = flat(slab(0, 0, 240, 140, 10), "#2f9a4e")
    grass += flat("".join(slab(x, 0, 30, 140) for x in range(15, 220, 60)), "#7fe06a", 0.2)
    grass += line(oval(120, 70, 38) + "M120 0V140", "#f2ffe9", 1.5, 0.3) + glow(120, 60, 110, "#f4ffb0", 0.25)
    sheet.paste(sheet.svg(svg.document(240, 140, grass + marks), (240, 140)))


def _arrow(path: str, tip: Point, angle: float, colour: Colour = GOLD) -> str:
    return limb(path, colour, 4) + placed(inked("M-4-8L9 0L-4 8z", colour, 2.4), tip[0], tip[1], 1, angle)


def _ring(x: float, y: float) -> str:
    return flat(oval(x, y, 33, 14), "#06301f", 0.38) + line(oval(x, y, 33, 14), "#f2ffe9", 1.6, 0.75)


def _man(sheet: Canvas, kit: Kit, x: float, y: float, mood: Mood = Mood.CALM, tall: float = 72) -> None:
    sheet.blit(flags.lying(sheet, kit, tall * 0.42), (x + tall * 0.36, y - tall * 0.3))
    sheet.blit(picture(sheet, (tall / 1.2, tall), footballer.markup, kit, mood), (x - 6, y))


def _card(sheet: Canvas, kit: Kit | None, at: Point, angle: float, width: float = 30) -> None:
    image = cards.miniature(sheet, kit, width, flagged=True) if kit else cards.side(sheet, None, width)
    sheet.blit(image, at, angle=angle)


def _fan(sheet: Canvas, seat: int, at: Point) -> None:
    sheet.blit(picture(sheet, (45, 55), fans.markup, seat, Mood.CALM), at)


def handing_on(sheet: Canvas, kits: Sequence[Kit]) -> None:
    _pitch(sheet, _arrow("M78 60Q120 14 162 52", (164, 54), 45))
    _fan(sheet, 0, (34, 100))
    _fan(sheet, 1, (206, 100))
    _card(sheet, kits[0], (78, 102), -6, 36)
    _card(sheet, kits[-1], (120, 40), 12, 36)
    _card(sheet, None, (164, 102), 6, 36)


def betting(sheet: Canvas, kits: Sequence[Kit], chips: Sequence[int]) -> None:
    _pitch(sheet, _ring(184, 112) + _arrow("M70 78Q100 40 138 88", (140, 91), 55))
    _man(sheet, kits[0], 184, 54, tall=84)
    sheet.blit(stack_picture(sheet, 0, 3, 34), (184, 106))
    for place, amount in enumerate(sorted(set(chips))[:4]):
        at, style = (26 + 28 * place, 112), Style(12, INK, display=True, wrap=False)
        sheet.blit(picture(sheet, (34, 34), props.chip, 0, True), at)
        sheet.blit(sheet.lettering(short(amount, 1000)[:4], style), at)
    _fan(sheet, 0, (40, 56))


def blocking(sheet: Canvas, kits: Sequence[Kit]) -> None:
    _pitch(sheet, _ring(62, 114) + _ring(178, 114))
    _man(sheet, kits[0], 62, 54, tall=84)
    _man(sheet, kits[-1], 178, 54, tall=84)
    sheet.blit(stack_picture(sheet, 1, 2, 32), (48, 110))
    sheet.blit(picture(sheet, (38, 48), props.marker), (84, 104))
    sheet.blit(picture(sheet, (26, 26), props.badge, "check", theme.LEAF), (178, 113))


def closing(sheet: Canvas, kits: Sequence[Kit]) -> None:
    empty = "".join(line(slab(x - 15, 80, 30, 42, 5), "#f2ffe9", 1.6, 0.6, "4 4") for x in (36, 92, 204))
    _pitch(sheet, empty)
    for seat in range(4):
        _fan(sheet, seat, (36 + 56 * seat, 44))
    _card(sheet, None, (148, 101), 5)


def showdown(sheet: Canvas, kits: Sequence[Kit]) -> None:
    _pitch(sheet)
    for place, kit in enumerate(kits):
        x, count = 120 + 76 * (place - (len(kits) - 1) / 2), 3 - place
        _man(sheet, kit, x, 48, Mood.SAD if place else Mood.GLAD)
        for card in range(count):
            at = card - (count - 1) / 2
            _card(sheet, kit, (x + 17 * at, 110), 10 * at, 26)
        if not place:
            sheet.blit(picture(sheet, (32, 32), props.trophy), (x - 26, 22))


def settling(sheet: Canvas, kits: Sequence[Kit]) -> None:
    _pitch(sheet, _ring(62, 114) + _ring(178, 114))
    _man(sheet, kits[0], 62, 50, Mood.GLAD, 80)
    _man(sheet, kits[-1], 178, 50, Mood.SAD, 80)
    for x, layers in ((48, 5), (74, 4), (178, 1)):
        sheet.blit(stack_picture(sheet, 0, layers, 28), (x, 114 - 2 * layers))
    sheet.blit(picture(sheet, (24, 24), props.badge, "plus", theme.LEAF), (102, 108))
    sheet.blit(picture(sheet, (24, 24), props.badge, "minus", theme.CORAL), (210, 108))
