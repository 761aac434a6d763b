"""Team cards and their two sides."""

import math

import pygame
from pygame import FRect, Surface

from sprites import shapes, svg, theme
from sprites.canvas import Canvas
from sprites.cup import flags, footballer, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import abridged, condensed, line_height
from sprites.moving import MovingCard, Pose
from sprites.pen import (
    darker,
    flat,
    glow,
    inked,
    is_pale,
    lighter,
    line,
    oval,
    picture,
    placed,
    polygon,
    slab,
)
from sprites.portraits import Mood
from sprites.theme import CREAM, GOLD, INK, Style

WIDTH, HEIGHT = 84, 116
_SMALLEST_FACE = 40
_BACK = "#4436a3"
_NAME = Style(13.5, display=True, wrap=False)
_OUTLINE = slab(1.5, 1.5, 81, 113, 9)


def _rays(colour: str) -> str:
    """A sunburst that stops at the edge of the card's window."""

    def edge(turn: float) -> tuple[float, float]:
        dx, dy = math.cos(turn), math.sin(turn)
        reach = min(35 / max(abs(dx), 0.001), 43 / max(abs(dy), 0.001))
        return 42 + dx * reach, 50 + dy * reach

    wedges = (
        polygon([(42, 50), *(edge((n + part / 8) * math.pi / 6) for part in range(5))]) for n in range(12)
    )
    return flat("".join(wedges), colour)


def _ground(kit: Kit) -> str:
    return kit.trim if is_pale(kit.shirt) and not is_pale(kit.trim) else kit.shirt


def _front(kit: Kit) -> str:
    ground = _ground(kit)
    window = slab(6.5, 6.5, 71, 90, 4)
    body = inked(_OUTLINE, CREAM, 2.4) + flat(window, lighter(ground, 0.12)) + _rays(lighter(ground, 0.32))
    body += glow(44, 56, 34, "#ffffff", 0.7) + line(window, INK, 1.6)
    body += placed(footballer.figure(kit, Mood.CALM), 4.5, 22, 0.76) if not kit.picture else ""
    # The name plate covers the legs.
    body += flat(slab(6, 92, 72, 21), CREAM) + inked(slab(4.5, 90, 75, 21, 5), INK, 1)
    return svg.document(WIDTH, HEIGHT, body)


def _back() -> str:
    net = "".join(
        polygon([(x, y - 7), (x + 6, y), (x, y + 7), (x - 6, y)])
        for x in range(18, 70, 12)
        for y in range(16, 104, 14)
    )
    body = inked(_OUTLINE, CREAM, 2.4) + inked(slab(6.5, 6.5, 71, 103, 5), _BACK, 1.6)
    body += flat(net, lighter(_BACK, 0.13)) + line(slab(10.5, 10.5, 63, 95, 3), GOLD, 1.2)
    body += inked(flags.star(42, 58, 29, 21, 12), GOLD, 1.8) + flat(oval(42, 58, 19), darker(_BACK))
    return svg.document(WIDTH, HEIGHT, body + footballer.ball(42, 58, 15))


def side(canvas: Canvas, kit: Kit | None, width: float) -> Surface:
    """A team's face, or the back."""
    unit = width / WIDTH
    size = width, HEIGHT * unit
    if kit is None:
        return picture(canvas, size, _back)

    def paint(sheet: Canvas) -> None:
        sheet.paste(svg.render(_front(kit), sheet.pixels(size)))
        if photograph := flags.photograph(kit, sheet.pixels((69 * unit, 82 * unit))):
            sheet.paste(shapes.round_corners(photograph, sheet.px(3)), (7.5 * unit, 7.5 * unit))
        if kit.cloth:
            sheet.paste(flags.lying(sheet, kit, 33 * unit), (4.5 * unit, 4.5 * unit))
        plate = FRect(7 * unit, 90 * unit, 70 * unit, 21 * unit).inflate(0, 4)
        condensed(sheet, abridged(sheet, kit.name, _NAME, plate.width), plate, _NAME)

    return canvas.baked(("card", kit), size, paint)


def miniature(canvas: Canvas, kit: Kit, width: float, flagged: bool = False) -> Surface:
    """A face too small for a name, with a clear border so that it can be turned."""

    def paint(sheet: Canvas) -> None:
        body = sheet.rect.inflate(-2, -2)
        sheet.box(body, INK, 4)
        sheet.box(body.inflate(-2.4, -2.4), CREAM, 3)
        sheet.box(body.inflate(-6, -6), lighter(_ground(kit), 0.25), 2, _ground(kit))
        ball = picture(sheet, (width * 0.62, width * 0.62), props.ball)
        sheet.blit(flags.lying(sheet, kit, width - 3) if flagged else ball, body.center)

    return canvas.baked(("miniature", kit, flagged), (width + 2, width * HEIGHT / WIDTH + 2), paint)


def tab(canvas: Canvas, kit: Kit, size: tuple[float, float], count: int) -> Surface:
    """Stands for a team's cards in a hand that is too large to fan out."""

    def paint(sheet: Canvas) -> None:
        body, low = sheet.rect, min(sheet.height - 2, line_height(sheet) + 2)
        sheet.box(body, INK, 5)
        sheet.box(body.inflate(-2, -2), CREAM, 4)
        window = body.inflate(-5, -5)
        plate = FRect(2, body.bottom - 1 - low, body.width - 4, low)
        if (tall := plate.y - window.y) > 14:
            sheet.box(window, lighter(_ground(kit), 0.25), 3, _ground(kit))
            with sheet.clipped(FRect(window.topleft, (window.width, tall))):
                man = picture(sheet, (tall * 1.6, tall * 1.92), footballer.markup, kit, Mood.CALM)
                sheet.blit(man, (window.centerx + 10, window.y + tall * 0.98))
            wide = min(tall * 1.1, window.width * 0.42)
            sheet.blit(flags.lying(sheet, kit, wide), (window.x + wide / 2 + 1, window.y + tall / 2))
            sheet.box(plate, INK, 3)
        else:
            sheet.box(body.inflate(-2, -2), darker(_ground(kit), 0.3), 4)
            plate.centery = body.centery
        many = f" ×{count}" * (count > 1)
        name = abridged(sheet, kit.name, _NAME, plate.width - 14 * bool(many))
        condensed(sheet, name + many, plate, _NAME.sized(12))

    return canvas.baked(("tab", kit, count), size, paint)


class Card(MovingCard[Kit | None]):
    def __init__(self, kit: Kit | None, pose: Pose, full: float) -> None:
        """Its sides are painted once, `full` wide."""
        super().__init__(kit, pose)
        self._full, self._rise = full, 0.0
        self.count = 1  # How many of its team lie in its pile, if it is the top one.
        self.folded: float | None = None  # Its height, if it rests as a tab.

    def bob(self, canvas: Canvas, rise: float) -> None:
        """Draw it a little above its place."""
        self._rise = canvas.px(rise) / canvas.scale
        self.draw(canvas, self._rise, self.count, self.folded)

    def paint(self, canvas: Canvas) -> None:
        (x, y, width, angle), kit, full = self.pose, self.showing, self._full

        canvas.layer()
        if kit and self.folded and not self.busy:
            canvas.blit(tab(canvas, kit, (width, self.folded), self.count), (x, y))
            return

        def make() -> Surface:
            if kit and not self.busy and width < _SMALLEST_FACE:
                return _tilted(miniature(canvas, kit, width, flagged=True), angle)
            image = _haloed(canvas, side(canvas, kit, full)) if self.glowing else side(canvas, kit, full)
            if width != full or self.flipping:
                size = image.width * max(0.06, self.stretch[0]) * width / full, image.height * width / full
                image = pygame.transform.smoothscale(image, size)
            return _tilted(image, angle) if abs(angle) > 0.5 else image

        key = "posed", kit, full, width, angle, self.glowing
        canvas.blit(make() if self.busy else canvas.cache.get(key, make), (x, y - self._rise))
        if self.count > 1 and not self.busy:
            many = canvas.lettering(f"×{self.count}", Style(17, GOLD, True, INK, wrap=False))
            canvas.blit(many, (x + width / 2 - 15, y - self._rise - width * 0.52))


def _haloed(canvas: Canvas, image: Surface) -> Surface:
    rim = canvas.px(3)
    halo = shapes.rounded((image.width + 2 * rim, image.height + 2 * rim), canvas.px(12), theme.GOLD)
    halo.blit(image, (rim, rim))
    return halo


def _tilted(image: Surface, angle: float) -> Surface:
    # Without a clear border, the turned edge would be jagged.
    padded = Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -angle, 1)
