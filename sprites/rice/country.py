"""The map of rice's journey: from a hamlet in the rains, over a river, to a temple at harvest."""

import math
from collections.abc import Iterator
from random import Random

from pygame import FRect

from sprites.atlas import HIGH, HORIZON, Atlas, Piece, Route, blend
from sprites.canvas import Canvas
from sprites.pen import fading, flat, glow, inked, line, placed, polygon, slab, spot
from sprites.rice import art, scenery
from sprites.theme import CREAM, INK, mix

_SKY = "#4f86b8", "#4fa5cf", "#6fb9c9", "#e9705c"
_HILLS = "#7fb0c2", "#7fb7b8", "#b09a9a", "#c8707a"
_TREES = "#2b7562", "#2f7d55", "#4f7440", "#6f6a3a"
_MEADOW = "#4fa06a", "#62b25e", "#a3bb55", "#d9b458"
_LEAF = "#3f9c55", "#3f9c55", "#7f9a3c"
_CROPS = "#8fd8d4", "#86d07e", "#c2d456", "#f5c542"
_EARTH, _WATER, _STONE = "#a8693a", "#3a9fd0", "#b98d78"

# What stands in each bend: a drawing, how far it is from the middle and from the ground, and its size.
_SIGHTS = (
    (("palm", -44, -8, 84), ("house", 0, 0, 76), ("farmer", 44, 4, 36), ("duck", -36, 6, 22)),
    (("paddy", 0, 0, 0), ("buffalo", -14, -14, 48), ("farmer", 28, -12, 38)),
    (("pond", 0, 0, 0), ("lotus", -26, -12, 28), ("egret", 24, -12, 42), ("frog", 0, -2, 20)),
    (("house", -26, -10, 56), ("house", 24, 0, 64), ("well", -36, 6, 32)),
    (("palm", 34, -14, 88), ("palm", 50, -6, 64), ("cart", -18, 0, 56), ("basket", 22, 4, 26)),
    (("pond", 0, 0, 0), ("duck", -24, -14, 28), ("duck", -2, -6, 20), ("fish", 28, -12, 26)),
    (("paddy", 0, 0, 0), ("egret", -26, -16, 38), ("egret", 4, -8, 30), ("farmer", 32, -16, 36)),
    (("haystack", -26, -8, 54), ("haystack", 12, -12, 40), ("buffalo", 26, 6, 48), ("sheaf", -46, 6, 26)),
)


def _paddy(share: float) -> str:
    bed = polygon([(0, -50), (60, -22), (0, 6), (-60, -22)])
    body = line(bed, INK, 9) + flat(bed, blend(_CROPS, share)) + line(bed, _EARTH, 5.5)
    rows = ((a, b) for a in range(-2, 3) for b in range(-2, 3) if (a + b) % 2 == 0)
    clump = art.rice(min(3, int(share * 4)))
    return body + "".join(
        placed(clump, (a - b) * 11, -20 + (a + b) * 5, 0.26) for a, b in sorted(rows, key=sum)
    )


def _pond() -> str:
    shore = "M-56-18q0-24 34-24 18-8 44-2 36 2 34 26 0 22-40 22-20 6-42 0-30-2-30-22z"
    ripples = line("M-34-30h14M8-34h18M-8-8h14M34-14h10", "#c9f1ff", 2, 0.7)
    return inked(shore, _EARTH, 2) + placed(flat(shore, _WATER), 0, -1.5, 0.88) + ripples


def _sight(number: int, share: float) -> Iterator[str]:
    for name, x, y, size in _SIGHTS[number % len(_SIGHTS)]:
        if name == "palm":
            yield art.palm(x, y, size, blend(_LEAF, share), x / 9, near=True)
        elif size:
            yield spot(x, y, size * 0.42, size * 0.09, INK, 0.18) + art.standing(name, x, y, size)
        else:
            yield _paddy(share) if name == "paddy" else _pond()


def _tower(x: float, ground: float, height: float) -> str:
    """A lotus bud in tiers, over a doorway."""
    body = inked(slab(-17, -34, 34, 34), _STONE, 2) + flat(slab(7, -33, 9, 32), INK, 0.16)
    for wide, top in ((40, -42), (35, -55), (30, -67), (23, -78), (15, -88)):
        body += inked(slab(-wide / 2, top, wide, 13, 4), mix(_STONE, "#ffe29a", -top / 190), 1.8)
    body += inked("M-5-88q0-9 5-15 5 6 5 15z", "#ffc83d", 1.8) + inked(
        "M-6 0v-16q6-11 12 0V0z", "#4a2c33", 1.6
    )
    return placed(body, x, ground, height / 100)


def _temple() -> str:
    body = spot(0, 2, 112, 11, INK, 0.2) + _tower(-36, -52, 74) + _tower(36, -52, 74) + _tower(0, -54, 104)
    for wide, top, tall in ((124, -56, 20), (196, -38, 38)):
        doors = "".join(
            slab(x - 2.5, top + 9, 5, tall * 0.38, 2) for x in range(12 - wide // 2, wide // 2, 12)
        )
        body += inked(slab(-wide / 2, top, wide, tall), _STONE, 2) + flat(doors, "#4a2c33")
        body += inked(slab(-wide / 2 - 4, top - 3, wide + 8, 8, 3), "#d9a982", 1.8)
    body += _tower(-80, -2, 80) + _tower(80, -2, 80) + inked("M-14-22h28l8 24h-44z", "#e6c49a", 2)
    return body + line("M-16-16h32M-18-10h36M-20-4h40", "#8a6248", 1.4)


def _distance(route: Route, chance: Random) -> Iterator[Piece]:
    yield route.band(0, HORIZON, *_SKY)
    yield route.everywhere(
        fading(slab(0, 0, route.width + 9, HORIZON), 10, HORIZON, "#fff0c000", "#fff0c0e0")
    )
    sun = route.goal.x - 96
    yield Piece(sun, 130, glow(sun, 62, 130, "#fff8d6", 0.8) + spot(sun, 62, 22, 22, "#fff8d6"))
    for x in range(-30, int(route.width), 120):
        size, height = chance.uniform(60, 115), chance.uniform(28, 62)
        yield Piece(
            x, 160, art.cloud(x + chance.uniform(0, 40), height, size, CREAM, 0.55 - x / route.width / 3)
        )
    for tall, step, tint in ((58, 150, 0.0), (30, 105, 0.35)):
        for x in range(-40, int(route.width) + step, step):
            wide, top = step * chance.uniform(0.9, 1.3), tall * chance.uniform(0.9, 2)
            colour = mix(blend(_HILLS, x / route.width), blend(_TREES, x / route.width), tint)
            hill = f"M-100 0q50 {-top / 10:.0f} 80 {-top * 0.4:.0f}t50 0T120 0z"
            yield Piece(x, wide * 1.3, placed(flat(hill, colour), x, HORIZON, wide / 100, squash=100 / wide))
    yield route.band(HORIZON, HIGH + 1, *_MEADOW)
    for x in range(0, int(route.width), 22):
        colour = blend(_TREES, x / route.width)
        palm = art.palm(x, HORIZON, chance.uniform(22, 40), colour, 4) if chance.random() < 0.3 else ""
        yield Piece(x, 30, spot(x, HORIZON - 1, 17, chance.uniform(3, 7), colour) + palm)


def _fields(route: Route, chance: Random) -> Iterator[Piece]:
    """The lattice of paddies that the whole country is."""
    top, wide, deep = HORIZON + 5.0, 34, 6.0
    for row in range(15):
        for x in range(row % 2 * wide, int(route.width) + 2 * wide, 2 * wide):
            share = x / route.width + chance.uniform(-0.2, 0.2)
            outline = polygon(
                [(x, top), (x + wide, top + deep), (x, top + deep * 2.11), (x - wide, top + deep)]
            )
            bed = flat(outline, blend(_CROPS, share), round(chance.uniform(0.05, 0.5), 2))
            tufts = "".join(f"M{x + at - 2} {top + deep:.0f}l2 4 2-4m-2 4v-5" for at in (-12, 0, 12))
            bed += line(tufts, "#1f7a48", 1, 0.35) if row > 4 and chance.random() < 0.5 else ""
            yield Piece(x, wide + 2, bed + line(outline, "#7a5a30", 1.2, 0.22))
        top, deep = top + deep, deep * 1.11


def _river(x: float) -> str:
    course = f"M{x + 16} {HORIZON + 4}q-26 10-8 30t-8 58 4 {HIGH - HORIZON - 80}"
    banks = line(course, _EARTH, 27) + line(course, _WATER, 21) + line(course, "#c9f1ff", 2, 0.7, "9 22")
    return banks + spot(x + 16, HORIZON, 34, 10, _TREES[1]) + spot(x - 8, HORIZON + 2, 20, 7, _TREES[1])


def _bridge() -> str:
    planks = "".join(f"M{x} -12v24" for x in range(-21, 22, 7))
    deck = inked(slab(-28, -12, 56, 24, 2), "#c9834a", 2) + line(planks, "#7a4a2c", 1.3)
    return deck + inked(slab(-31, -16, 62, 5, 2) + slab(-31, 11, 62, 5, 2), "#e0563f", 1.8)


def _country(route: Route) -> list[Piece]:
    chance = Random(5)
    pieces = [*_distance(route, chance), *_fields(route, chance)]
    crossings = list(zip(route.stops[3::5], route.stops[4::5], strict=False))
    rivers = [(a.x + b.x) / 2 for a, b in crossings]
    pieces += [Piece(x, 60, _river(x)) for x in rivers]
    road = line(route.road, INK, 21, 0.75) + line(route.road, _EARTH, 17) + line(route.road, "#e8bf80", 12)
    pieces.append(route.everywhere(road + line(route.road, "#fff6df", 2.4, 0.8, "1 10")))
    for x, (a, b) in zip(rivers, crossings, strict=True):
        slope = math.degrees(math.atan2(b.y - a.y, (b.x - a.x) * 0.62))
        pieces.append(Piece(x, 40, placed(_bridge(), x, (a.y + b.y) / 2, angle=slope)))
    for x, y in (verge for verge in route.verges() if verge.x not in rivers):
        leaf, tall = blend(_LEAF, x / route.width), chance.uniform(46, 60)
        clumps = "".join(
            placed(art.rice(int(x / route.width * 4)), x + at, y + at % 3, 0.4) for at in (-7, 7)
        )
        pieces.append(Piece(x, 30, art.palm(x, y, tall, leaf, 5, near=True) if y < HIGH / 2 else clumps))
    for number, (x, y) in enumerate(route.sites()):
        pieces.append(Piece(x, 90, placed("".join(_sight(number, x / route.width)), x, y)))
    x, y = route.goal
    harvest = art.standing("sheaf", 50, 62, 34) + art.standing("cart", 84, 74, 52)
    return [*pieces, Piece(x, 130, placed(_temple() + harvest, x, y))]


def _egrets(canvas: Canvas, area: FRect, clock: float, detail: float) -> None:
    if detail:
        scenery.birds(canvas, area.y + area.height * 0.15 + 52, clock)


ATLAS = Atlas(_country, _egrets)
