"""The map of cup's journey: the team bus's road from a park in the afternoon to the final, at night."""

import math
from collections.abc import Callable, Iterator
from random import Random

from pygame import FRect

from sprites import svg
from sprites.atlas import HIGH, HORIZON, Atlas, Piece, Route, blend
from sprites.canvas import Canvas
from sprites.cup import footballer, props
from sprites.pen import darker, fading, flat, glow, inked, lighter, line, oval, placed, polygon, slab, spot
from sprites.theme import CREAM, GOLD, INK, WHITE, Colour, mix

_SKY = "#4fa5df", "#6f8fd8", "#8a55b0", "#27308a", "#12103a"
_HAZE = "#d9f1ff", "#ffd9a0", "#ff9a7a", "#7a5fd0", "#5a4fc0"
_TOWN = "#7fb0b8", "#8a86b8", "#5a428f", "#2a2468", "#1b1745"
_GRASS = "#5cb85c", "#4aa855", "#2f8a55", "#22684f", "#1d5550"
_PAINTS = "#ff7096", "#ffc83d", "#4cc3ff", "#fff6df", "#5fdc8b"
_LAMP, _CONCRETE = "#fff6cf", "#6e64b8"


def _prop(markup: str, x: float, y: float, scale: float) -> str:
    """One of the table's things, by its top left corner."""
    return placed(markup[markup.index(">") + 1 : markup.rindex("</svg>")], x, y, scale)


def _tree(x: float, y: float, size: float, leaf: Colour) -> str:
    crown = "M-13-14a11 11 0 0 1-3-19 15 15 0 0 1 31-2 11 11 0 0 1-1 21z"
    body = (
        spot(2, 0, 15, 3.5, INK, 0.2) + inked(slab(-3, -18, 6, 18, 1), "#8a6248", 1.8) + inked(crown, leaf, 2)
    )
    return placed(body + line("M-8-35q4-8 13-6", lighter(leaf), 2.5), x, y, size / 48)


def _lamp(x: float, y: float, tall: float, lit: bool) -> str:
    bulbs = "".join(oval(x - 5 + 5 * (n % 3), y - tall - 2 + 5 * (n // 3), 1.8) for n in range(6))
    body = line(f"M{x} {y}v{-tall}", INK, 4) + line(f"M{x} {y}v{-tall}", "#cfd3ea", 1.5)
    body += inked(slab(x - 9, y - tall - 6, 18, 13, 3), _CONCRETE, 1.6) + flat(bulbs, WHITE)
    return body + (glow(x, y - tall, 30, _LAMP, 0.6) if lit else "")


def _pitch() -> str:
    turf = polygon([(-44, -34), (44, -34), (58, 4), (-58, 4)])
    stripes = "".join(
        polygon([(n * 11, -34), (n * 11 + 11, -34), (n * 14.5 + 14.5, 4), (n * 14.5, 4)])
        for n in (-4, -2, 0, 2)
    )
    marks = "M-40-30h80l12 30h-104zM0-30V0M-43-23h12l-3 15h-15M43-23H31l3 15h15" + oval(0, -15, 11, 6)
    goals = "M-44-21v-11l-4 11v11M44-21v-11l4 11v11"
    body = (
        flat(turf, "#2f9e55") + flat(stripes, "#45b868") + line(marks, WHITE, 1.3, 0.9) + line(turf, INK, 2)
    )
    return body + line(goals, WHITE, 2)


def _park(chance: Random, night: bool) -> str:
    trees = _tree(-40, -30, 44, "#3f9c55") + _tree(-12, -34, 34, "#6fcf5a") + _tree(42, -32, 40, "#3f9c55")
    return trees + _pitch() + footballer.ball(12, -14, 7) + _prop(props.marker(), -30, -26, 0.36)


def _bus(chance: Random, night: bool) -> str:
    windows = "".join(slab(-42 + 17 * n, -38, 13, 13, 2.5) for n in range(4)) + slab(28, -38, 16, 17, 3)
    body = spot(0, 0, 56, 6, INK, 0.22) + inked(slab(-49, -45, 98, 39, 8), "#e5483c", 2.4)
    body += flat(slab(-48, -20, 96, 5), CREAM) + inked(windows, "#bfe9ff", 1.5)
    body += "".join(spot(-35.5 + 17 * n, -29.5, 4, 4, footballer.SKINS[n % 3]) for n in range(4))
    body += "".join(inked(oval(x, -6, 8), "#332c55", 2) + spot(x, -6, 3, 3, "#cfd3ea") for x in (-28, 26))
    flag = line("M-40-45v-20", INK, 2) + inked("M-40-65l20 6-20 6z", GOLD, 1.6)
    return body + inked(slab(-22, -53, 40, 8, 3), "#4cc3ff", 1.8) + spot(46, -12, 2.5, 2.5, GOLD) + flag


def _street(chance: Random, night: bool) -> str:
    body = spot(0, 0, 60, 6, INK, 0.22)
    for x, tall, wall in ((-52, 40, "#ffb27a"), (-18, 52, "#8fd0e8"), (16, 44, "#ff9db5")):
        panes = "".join(slab(x + 6 + 14 * (n % 2), 7 - tall + 14 * (n // 2), 8, 9, 1.5) for n in range(3))
        body += inked(slab(x, -tall, 34, tall), wall, 2) + inked(panes, GOLD if night else CREAM, 1.2)
        body += inked(slab(x + 19, -15, 10, 15, 1.5), "#5b3a2a", 1.4)
        body += inked(f"M{x - 2} {-tall}l19-17 19 17z", darker(wall, 0.45), 2)
    return body


def _stall(chance: Random, night: bool) -> str:
    """The bookmaker's."""
    body = spot(0, 0, 58, 6, INK, 0.22) + inked(slab(-34, -44, 62, 44), "#4a4188", 2)
    body += flat(slab(-28, -38, 50, 20, 2), INK) + line("M-23-32h16m6 0h5M-23-25h12m10 0h5", GOLD, 2.2)
    body += inked(slab(-38, -18, 70, 18, 2), "#c9834a", 2)
    for n in range(6):
        body += inked(
            f"M{-33 + n * 10} -60h10l{n * 2 - 4} 14a6 6 0 0 1-12 0z", (_PAINTS[0], WHITE)[n % 2], 1.6
        )
    return body + _prop(props.stack(1, 4), 30, -26, 0.55) + _prop(props.stack(0, 2), -56, -17, 0.55)


def _crowd(chance: Random, spots: list[tuple[float, float]], size: float) -> str:
    heads = dict.fromkeys(_PAINTS, "")
    for x, y in spots:
        heads[chance.choice(_PAINTS)] += oval(x, y + chance.uniform(-0.6, 0.6), size)
    return "".join(flat(path, colour) for colour, path in heads.items() if path)


def _ground(chance: Random, night: bool) -> str:
    """A club's, with one stand."""
    seats = [(x + row % 2 * 3.0, -51.0 + row * 6) for row in range(3) for x in range(-34, 33, 6)]
    stand = inked(slab(-40, -57, 80, 24), "#302a5e", 2) + _crowd(chance, seats, 2.1)
    stand += inked("M-46-56l6-10h80l6 10z", chance.choice(_PAINTS[:3]), 2)
    return stand + _pitch() + _lamp(-52, -16, 46, night) + _lamp(52, -16, 46, night)


def _towers(chance: Random, night: bool) -> str:
    body = spot(0, 0, 58, 6, INK, 0.22)
    for x, wide, tall, wall in ((-50, 32, 54, "#5a6fd0"), (14, 36, 62, "#8a55b0"), (-22, 40, 72, "#4a4188")):
        panes = ((x + 5 + 9 * a, 6 - tall + 10 * b) for a in range(wide // 10) for b in range(tall // 11))
        lit = "".join(slab(*pane, 5.5, 6) for pane in panes if chance.random() < 0.7)
        body += inked(slab(x, -tall, wide, tall, 2), wall, 2) + flat(lit, GOLD if night else "#bfe9ff")
    return body + inked(slab(-20, -46, 36, 24, 3), "#2f9e55", 2.4) + footballer.ball(-2, -34, 8)


_SIGHTS: tuple[Callable[[Random, bool], str], ...] = (
    _park,
    _bus,
    _street,
    _stall,
    _ground,
    _street,
    _towers,
    _ground,
)


def _stadium(chance: Random) -> str:
    rings = ((wide, n * math.tau / wide * 1.1) for wide in (70, 80, 90) for n in range(wide))
    seats = [(wide * math.cos(turn), -58 + wide * 0.33 * math.sin(turn)) for wide, turn in rings]
    body = glow(0, -60, 150, "#bfe3ff", 0.5, 0.8) + _lamp(-62, -70, 62, True) + _lamp(62, -70, 62, True)
    body += inked("M-100-58l10 42a90 20 0 0 0 180 0l10-42z", "#4a4188", 2.6)
    gates = ((n * 15.5, -19 + 18 * math.sqrt(1 - (n / 6) ** 2)) for n in range(-5, 6))
    body += inked("".join(f"M{x - 4.5} {y + 2:.1f}v-11a4.5 4.5 0 0 1 9 0v11z" for x, y in gates), GOLD, 1.3)
    body += inked(oval(0, -58, 100, 35), "#cfd3ea", 2.6) + flat(oval(0, -58, 95, 31.5), "#221d45")
    body += _crowd(chance, seats, 1.9) + inked(oval(0, -56, 60, 18), "#2f9e55", 1.6)
    body += line("M0-73v34" + oval(0, -56, 20, 7), WHITE, 1.3, 0.8) + glow(0, -96, 62, GOLD, 0.6)
    return (
        body + _prop(props.trophy(), -37, -126, 1.15) + _lamp(-104, -14, 84, True) + _lamp(104, -14, 84, True)
    )


def _distance(route: Route, chance: Random) -> Iterator[Piece]:
    yield route.band(0, HORIZON, *_SKY)
    for top in range(20, HORIZON, 4):
        yield route.band(top, HORIZON, *(colour + "1a" for colour in _HAZE))
    sun, moon = route.width * 0.4, route.goal.x - 130
    yield Piece(sun, 90, glow(sun, 70, 90, "#fff3c4", 0.8) + spot(sun, 70, 19, 19, "#fff3c4"))
    crescent = glow(0, 0, 40, _LAMP, 0.4) + flat("M4-13a14 14 0 1 0 9 20A11 11 0 0 1 4-13z", _LAMP)
    yield Piece(moon, 40, placed(crescent, moon, 52))
    for x in range(int(route.width * 0.55), int(route.width), 9):
        yield Piece(x, 3, spot(x, chance.uniform(2, 66), 0.9, 0.9, WHITE, chance.choice((0.4, 0.9))))
    for x in range(40, int(route.width * 0.45), 150):
        puffs = "M-36 0a9 9 0 0 1 8-14 15 15 0 0 1 27-6 12 12 0 0 1 21 7 7 7 0 0 1 10 13z"
        yield Piece(
            x, 60, placed(flat(puffs, WHITE, 0.6), x, chance.uniform(46, 68), chance.uniform(0.8, 1.2))
        )
    for x in range(0, int(route.width), 19):
        share = x / route.width
        colour, tall = (
            mix(blend(_TOWN, share), INK, chance.uniform(0, 0.15)),
            chance.uniform(10, 18 + 44 * share),
        )
        if share + chance.uniform(-0.06, 0.06) < 0.24:
            yield Piece(x, 50, spot(x, HORIZON, 46, tall, mix(colour, _GRASS[0], 0.3)))
            continue
        panes = ((x + 3 + 6 * a, HORIZON - tall + 4 + 7 * b) for a in range(3) for b in range(int(tall / 8)))
        lit = "".join(f"M{a} {b:.0f}h2.5v3h-2.5z" for a, b in panes if chance.random() < share - 0.3)
        yield Piece(x, 24, flat(slab(x, HORIZON - tall, 21, tall), colour) + flat(lit, GOLD, 0.85))
    yield route.band(HORIZON, HIGH + 1, *_GRASS)
    for x in range(-200, int(route.width), 96):
        yield Piece(x + 70, 80, flat(f"M{x + 90} {HORIZON}h48L{x + 48} {HIGH}h-48z", WHITE, 0.055))
    yield route.everywhere(
        fading(slab(0, HORIZON, route.width + 9, 40), HORIZON, 136, INK + "50", INK + "00")
    )
    for number, x in enumerate(range(0, int(route.width), 34)):
        yield Piece(x, 36, inked(slab(x, HORIZON - 3, 34, 7), _PAINTS[number % 4], 1))


def _country(route: Route) -> list[Piece]:
    chance = Random(8)
    road = line(route.road, INK, 25) + line(route.road, "#cfd3ea", 21) + line(route.road, "#4b4770", 16)
    pieces = [*_distance(route, chance), route.everywhere(road + line(route.road, GOLD, 1.8, 1, "8 9"))]
    for x, y in route.verges():
        share, far = x / route.width, y < HIGH / 2
        leaf = lighter(blend(_GRASS, share), 0.12)
        lamp = far and share > 0.45
        pieces.append(Piece(x, 32, _lamp(x, y + 4, 34, True) if lamp else _tree(x, y + 4 * far, 32, leaf)))
    for number, (x, y) in enumerate(route.sites()):
        night = x / route.width > 0.45
        pool = glow(0, -20, 84, _LAMP, 0.3, 0.55) if night else ""
        pieces.append(Piece(x, 90, placed(pool + _SIGHTS[number % len(_SIGHTS)](chance, night), x, y)))
    x, y = route.goal
    bus = placed(_bus(chance, True), 62, 66, 0.72)
    return [*pieces, Piece(x, 160, placed(_stadium(chance) + bus, x, y))]


_BLIMP = svg.document(
    64,
    32,
    inked("M12 14 2 5v18z", _PAINTS[0], 1.6)
    + inked(slab(28, 22, 14, 7, 2), _CONCRETE, 1.6)
    + inked(oval(35, 14, 27, 11), CREAM, 1.8)
    + footballer.ball(36, 14, 7),
)


def _blimp(canvas: Canvas, area: FRect, clock: float, detail: float) -> None:
    if detail:
        x = (clock * 9 + area.width * 0.62) % (area.width + 80) - 40
        canvas.blit(
            canvas.svg(_BLIMP, (52, 26)), (area.x + x, area.y + area.height * 0.19 + 2 * math.sin(clock))
        )


ATLAS = Atlas(_country, _blimp)
