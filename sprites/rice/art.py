"""Fragments of SVG that tiles, cards and scenery are put together from."""

import functools
import math
from random import Random

from sprites import svg
from sprites.pen import flat, inked, line, placed, spot
from sprites.theme import INK, Colour, mix

# How the part of a drawing marked `moving` shifts for its second frame.
AT_WORK = {
    "farmer": "translate(0 4) rotate(14 50 76)",
    "buffalo": "translate(0 6) rotate(-7 40 60)",
    "egret": "translate(7 0) rotate(-14 56 68)",
    "duck": "rotate(-9 52 80)",
}


def drawing(name: str, working: bool = False) -> str:
    """The elements of one of the game's SVG files."""
    markup = svg.asset(f"rice/{name}")
    body = markup[markup.index(">") + 1 : markup.rindex("</svg>")]
    return body.replace('id="moving"', f'transform="{AT_WORK[name]}"') if working else body


def standing(name: str, x: float, ground: float, size: float) -> str:
    """A figure with its feet at a point."""
    return placed(drawing(name), x - size / 2, ground - size * 0.92, size / 100)


def ridge(width: float, ground: float, height: float, step: float, chance: Random) -> str:
    """The outline of a range of hills."""
    x = -step * chance.uniform(0.5, 1)
    y = ground - height * chance.random()
    path, high = f"M{x:.1f} {ground + 2}V{y:.1f}", chance.random() < 0.5
    while x < width:
        run, high = step * chance.uniform(0.7, 1.3), not high
        level = ground - height * (chance.uniform(0.65, 1) if high else chance.uniform(0.1, 0.45))
        path += f"C{x + run * 0.45:.1f} {y:.1f} {x + run * 0.6:.1f} {level:.1f} {x + run:.1f} {level:.1f}"
        x, y = x + run, level
    return f"{path}V{ground + 2}z"


def cloud(x: float, y: float, size: float, colour: Colour, opacity: float = 1) -> str:
    """A cloud `size` wide, whose flat underside starts at a point."""
    puffs = "M8 0a8 8 0 0 1 3-16 14 14 0 0 1 20-8 19 19 0 0 1 36 1 12 12 0 0 1 19 8 7.5 7.5 0 0 1 6 15z"
    return placed(flat(puffs, colour, opacity), x, y, size / 100)


@functools.cache
def _fan(angle: float, reach: float, radius: float, pleat: float = 0.2) -> str:
    """One pleated leaf of a sugar palm."""
    x, y = reach * math.cos(angle), reach * math.sin(angle)
    tips = ((angle + (n - 5) * pleat, radius * (0.62 if n % 2 else 1)) for n in range(11))
    points = " ".join(f"{x + r * math.cos(a):.1f} {y + r * math.sin(a):.1f}" for a, r in tips)
    return f"M{x:.1f} {y:.1f}L{points}z"


def palm(x: float, ground: float, height: float, leaf: Colour, lean: float = 0, near: bool = False) -> str:
    """A sugar palm. A far one is a silhouette, and a near one has light, shade and an outline."""
    trunk = f"M-3.2 0Q-1 -40 {lean - 1.8} -78h3.600Q3 -40 3.2 0z"
    outer = [_fan(n * math.tau / 8 + 0.39, 9, 15) for n in range(8)]
    if not near:
        crown = "".join(flat(fan, leaf) for fan in outer) + spot(0, 0, 11, 11, leaf)
        return placed(flat(trunk, leaf) + placed(crown, lean, -78), x, ground, height / 100)
    dark, light = mix(leaf, INK, 0.35), mix(leaf, "#f4ffa0", 0.35)
    crown = spot(0, 0, 14, 14, dark) + "".join(inked(outer[n], "#b08a48", 1.1) for n in (1, 2))
    crown += "".join(inked(outer[n], leaf if n > 3 else dark, 1.1) for n in (0, 3, 4, 7, 5, 6))
    inner = (0.7, leaf), (2.4, leaf), (-0.7, light), (-2.3, light)
    crown += "".join(inked(_fan(angle, 1, 14, 0.25), tone, 0.6) for angle, tone in inner)
    rings = "".join(f"M{lean * (y / 78) ** 2 - 1:.1f} {-y}h2.4" for y in range(8, 56, 7))
    body = spot(4, 0, 13, 3, INK, 0.2) + inked(trunk, "#8a6248", 1.5) + line(rings, "#573a35", 1)
    return placed(body + placed(crown, lean, -78), x, ground, height / 100)


_CROP = (("#1f7a48", "#9bea62"), ("#1f7a48", "#7fdc55"), ("#5f7a24", "#cfe04e"), ("#b8701a", "#ffc83d"))


def rice(growth: int, sway: float = 0) -> str:
    """A clump of rice that stands at (0, 0) and is up to 60 high: a seedling, green, turning, or ripe."""
    height, (dark, light) = (26, 40, 50, 50)[growth], _CROP[growth]
    spreads = (-0.42, 0.42, 0) if growth == 0 else (-0.44, 0.44, -0.22, 0.22, 0)
    tips = [(height * spread + sway, -height * (1 - abs(spread) * 0.8)) for spread in spreads]
    body = ""
    for x, y in tips:
        blade = f"M{x * 0.2 - 3:.1f} 0Q{x * 0.3 - 4:.1f} {y * 0.7:.1f} {x:.1f} {y:.1f}"
        blade += f"Q{x * 0.3 + 4:.1f} {y * 0.6:.1f} {x * 0.2 + 3:.1f} 0z"
        body += line(blade, dark, 2.2) + flat(blade, light)
    for x, y in tips[2:] if growth == 3 else ():
        # Ripe ears hang under their own weight.
        way = -1 if x < sway else 1
        for across, down, tilt in ((-3, 8, 10), (-1, -1, 25), (6, -5, 75), (13, -1, 135))[
            : 3 if x == sway else 4
        ]:
            lean = way * (0.4 if x == sway else 1)
            grain = f'<path d="M0 -8Q9 0 0 8-9 0 0-8z" fill="#ffe566" stroke="{dark}" stroke-width="1.3"/>'
            body += placed(grain, x + across * lean, y + down * 1.1, angle=tilt * lean)
    return body
