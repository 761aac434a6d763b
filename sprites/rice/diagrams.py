"""The pictures of the Rules page, each on a sheet of 240×140 points. Their cards are of no deck."""

from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rice import cards, guides, hud, signs
from sprites.rice.figures import Figure
from sprites.rice.ghost import loose
from sprites.rice.plot import Land, Plot, Spot
from sprites.rice.tiles import tiles

_HOUSE, _FARMER, _BUFFALO = Figure("house"), Figure("farmer"), Figure("buffalo")
_WEST = Land(0, 0, 2, 3, ((1, 0), (1, 1), (0, 2)), (((0, 1), _BUFFALO),))
_EAST = Land(2, 0, 2, 3, ((2, 0), (2, 1), (3, 2)), (((2, 1), _FARMER),))
_ASTRAY = Land(2, 0, 2, 3, ((3, 1), (3, 2)), ())
_FACES = (
    _WEST,
    Land(0, 0, 2, 3, ((0, 0), (1, 0), (1, 2)), (((1, 2), _HOUSE),)),
    _WEST._replace(things=(((1, 2), _FARMER),)),
)
_BANKS = (0, 1), (1, 1), (2, 2), (3, 3), (3, 4), (2, 4), (1, 3), (0, 2)
_FIELD = Land(0, 1, 4, 4, _BANKS, (((2, 3), _HOUSE),))
_WORD = theme.Style(15, theme.WHITE, display=True, outline=theme.INK, wrap=False)


def _meadow(sheet: Canvas, dry: bool = False) -> None:
    top, bottom = ("#d9b458", "#8c6a2e") if dry else ("#4fa06a", "#1f6253")
    sheet.box(sheet.rect, theme.INK if sheet.look.high_contrast else top, 10, bottom)


def _plot(sheet: Canvas, plot: Plot, corner: Point, cell: float) -> None:
    plot.draw(sheet.surface, tiles(sheet, cell), sheet.pixels(corner))


def _row(
    sheet: Canvas, lands: Sequence[Land | None], left: float, y: float, step: float, width: float
) -> None:
    for number, land in enumerate(lands):
        side = cards.face(sheet, land, width) if land else cards.back(sheet, width)
        sheet.blit(side, (left + number * step, y))


def sides(sheet: Canvas) -> None:
    _meadow(sheet)
    sheet.box(FRect(26, 14, 78, 112), theme.INK, 9)
    sheet.box(FRect(28, 16, 74, 108), "#2f7fa8", 7)
    sheet.blit(cards.picture(sheet, cards.Scoring("homestead", "", "", ()), (64, 52), 5), (65, 47))
    sheet.box(FRect(33, 78, 64, 41), cards.PAPER, 5)
    sheet.blit(guides.star(sheet, "+"), (65, 98))
    sheet.icon("turn", (120, 70), 22, theme.WHITE)
    _row(sheet, [_WEST], 175, 70, 0, 78)


def laying(sheet: Canvas, paths_must_meet: bool) -> None:
    _meadow(sheet)
    cell, kit = 26, tiles(sheet, 26)
    tries: list[tuple[float, Land, bool]] = [(7, _EAST, True), (127, _ASTRAY, False)]
    for left, land, met in tries if paths_must_meet else [(68, _ASTRAY, True)]:
        corner = Vector2(left, 30)
        _plot(sheet, Plot([_WEST]), corner, cell)
        sheet.blit(
            loose(kit, land, theme.WHITE if met else "#ff5a52"), corner + Vector2(land.rect.center) * cell
        )
        for post in ((2, 0), (2, 2)):
            guides.joint(sheet, corner + Vector2(post) * cell, 60, met)


def closing(sheet: Canvas) -> None:
    _meadow(sheet)
    _plot(sheet, Plot([_WEST]), (12, 24), 30)
    sheet.icon("right", (90, 70), 22, theme.WHITE)
    _plot(sheet, Plot([_WEST, _EAST], [(2, 1)]), (108, 24), 30)


def size(sheet: Canvas) -> None:
    _meadow(sheet)
    cell, corner = 29, Vector2(10, -19)
    squares: list[Spot] = [(1, 2), (2, 3), (3, 4)]
    plot = Plot([_FIELD])
    plot.promised = squares
    _plot(sheet, plot, corner, cell)
    for count, square in enumerate(squares, 1):
        at = corner + Vector2(square) * cell + ((-13, 9) if count == 2 else (0, 0))
        sheet.blit(sheet.lettering(str(count), _WORD.sized(18)), at)
    lines = _("{count} squares").format(count=3), _("+ 1 house"), _("= size 4")
    for number, words in enumerate(lines):
        style = _WORD.sized(18).coloured(theme.GOLD if number == 2 else theme.WHITE)
        sheet.text(words, FRect(134, 24 + 31 * number, 100, 28), style, "right")


def wet(sheet: Canvas) -> None:
    _meadow(sheet)
    _row(sheet, [_WEST], 44, 38, 0, 42)
    _row(sheet, _FACES[1:2], 196, 38, 0, 42)
    sheet.blit(sheet.svg(hud.sign("dry"), (24, 24)), (216, 14))
    _row(sheet, [None] * 4, 96, 98, 16, 42)
    hud.arrow(sheet, (82, 50), 125)
    hud.arrow(sheet, (158, 50), 235)
    sheet.blit(signs.chip(sheet, _("Lay it")), (42, 84))
    sheet.blit(signs.chip(sheet, _("Give")), (198, 84))


def dry(sheet: Canvas) -> None:
    _meadow(sheet, dry=True)
    _row(sheet, [*_FACES, *_FACES[:2]], 30, 96, 45, 44)
    for number in range(5):
        panels.seat_badge(sheet, number % 2, (30 + 45 * number, 22), 26)
        hud.arrow(sheet, (30 + 45 * number, 50), 0)
