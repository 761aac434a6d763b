"""The picture behind the menus: evening over the paddies, and a stadium far off."""

from random import Random

from pygame import FRect

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.kept import kept
from sprites.pen import fading, flat, glow, line, oval, placed, polygon, slab
from sprites.rice import art, scenery

_LIGHT = scenery.Light("#17143a", "#e0808a", "#54408a", "#232257", "#1f5a5e", "#101c38", "#fff3c4", "#8a6aa8")
_SILHOUETTE = "#161638"
_LAMP = "#fff6cf"
_SKYLINE = 190  # How far above the horizon anything stands.


def draw(canvas: Canvas) -> None:
    canvas.paste(kept(canvas, "dusk", canvas.rect.size, _paint))


def _paint(sheet: Canvas) -> None:
    if sheet.look.high_contrast:
        sheet.fill(theme.INK)
        return
    sheet, width, horizon = sheet.unshared(), sheet.width, round(sheet.height * 0.7)
    scenery.shade(sheet, 0, horizon * 0.55, _LIGHT.sky, "#3a2f82")
    scenery.shade(sheet, horizon * 0.55, horizon, "#3a2f82", _LIGHT.haze)
    scenery.shade(sheet, horizon, sheet.height, _LIGHT.meadow, _LIGHT.foreground)
    _stars(sheet, horizon)
    scenery.fallow(sheet, horizon, _LIGHT)
    body = scenery.distance(width, _SKYLINE, _LIGHT, Random(12), 1.25) + _stadium(width - 70, _SKYLINE)
    sheet.paste(
        sheet.svg(svg.document(width, _SKYLINE + 6, body), (width, _SKYLINE + 6)), (0, horizon - _SKYLINE)
    )
    hamlet = FRect(0, horizon - 250, 190, 300)
    sheet.paste(sheet.svg(svg.document(*hamlet.size, _hamlet()), hamlet.size), hamlet.topleft)


def _stars(sheet: Canvas, horizon: float) -> None:
    chance = Random(9)
    for _ in range(round(sheet.width / 9)):
        at = chance.uniform(0, sheet.width), chance.random() ** 1.6 * horizon * 0.75
        sheet.disc(at, chance.choice((0.8, 0.8, 1.3)), chance.choice(("#ffffffb0", "#ffffff60")))
    moon = glow(50, 50, 50, _LAMP, 0.4) + flat("M55 32a19 19 0 1 0 13 27 15 15 0 0 1-13-27z", _LAMP)
    sheet.blit(sheet.svg(svg.document(100, 100, moon), (84, 84)), (50, 28))


def _hamlet() -> str:
    """Sugar palms over a stilt house with a lamp lit."""
    palms = art.palm(26, 292, 250, _SILHOUETTE, 4) + art.palm(150, 274, 150, _SILHOUETTE, 9)
    stilts = "M-30 0v-24M-10 0v-24M10 0v-24M30 0v-24M42 0 30-24"
    house = line(stilts, _SILHOUETTE, 4) + flat("M-35-22v-32h-13l22-36h52l22 36h-13v32z", _SILHOUETTE)
    house += glow(-12, -39, 34, theme.AMBER, 0.5) + flat(slab(-20, -46, 16, 14, 2), theme.GOLD)
    return palms + placed(house, 84, 282, 0.95)


def _stadium(x: float, ground: float) -> str:
    """A lit bowl far off, about a point of the horizon."""
    bowl = "M-190 2-204-62Q0-34 204-62L190 2z"
    arches = "".join(slab(n * 19 - 4, -31 - n * n / 9, 8, 13, 3) for n in range(-9, 10))
    body = glow(0, -52, 270, "#bfe3ff", 0.55, 0.48) + flat("M-204-62Q0-96 204-62 0-20-204-62z", "#6c5ce0")
    for mast, top in ((-176, -142), (-62, -122), (52, -122), (166, -142)):
        inward = 70 if mast < 0 else -70
        beam = polygon([(mast, top), (mast + inward * 1.5, -50), (mast + inward * 0.3, -50)])
        bulbs = "".join(oval(mast - 9 + 9 * (n % 3), top - 4 + 8 * (n // 3), 3.2) for n in range(6))
        body += fading(beam, top, -50, _LAMP + "60", _LAMP + "00") + line(
            f"M{mast} -50V{top}", _SILHOUETTE, 3
        )
        body += flat(slab(mast - 16, top - 10, 32, 20, 4), _SILHOUETTE) + flat(bulbs, _LAMP)
        body += glow(mast, top, 44, _LAMP, 0.6)
    body += (
        flat(bowl, _SILHOUETTE)
        + line("M-204-62Q0-34 204-62", "#9d94ee", 2.5)
        + flat(arches, theme.GOLD, 0.75)
    )
    return placed(body, x, ground)
