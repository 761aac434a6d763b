"""Chips, the marker, the trophy and the other things that change hands."""

import math

from sprites import icons, svg, theme
from sprites.cup import footballer
from sprites.pen import darker, fading, flat, glow, inked, lighter, line, oval, placed, polygon, slab
from sprites.theme import CORAL, CREAM, GOLD, INK, WHITE, Colour

# A stack is drawn on a grid of this width, and each layer adds to the height of its top face.
STACK_WIDTH, STACK_TOP, LAYER = 48, 28, 6.5
_CONE = "#ff7a2f"


def _marks(colour: Colour) -> Colour:
    """The colour of the marks on a chip's rim."""
    return darker(colour, 0.55) if colour == theme.SEATS[-1].colour else WHITE


def _chip_face(seat: int) -> str:
    """Seen from above, about the origin, with a radius of 22."""
    colour = theme.SEATS[seat].colour
    marks = "".join(
        placed(flat("M-4.2-21.5h8.4l-1 6h-6.4z", _marks(colour)), 0, 0, 1, 60 * n) for n in range(6)
    )
    middle = flat(oval(0, 0, 14.5), darker(colour, 0.3)) + flat(oval(0, 0.6, 13.2), lighter(colour, 0.42))
    return flat(oval(0, 0, 22), colour) + marks + middle


def _symbol(seat: int, size: float) -> str:
    return placed(icons.shape(theme.SEATS[seat].symbol, INK), -size / 2, -size / 2, size / 24)


def chip(seat: int, plain: bool = False) -> str:
    """Face on. A plain one leaves its middle free for a number."""
    edge = inked(oval(0, 2.6, 22), darker(theme.SEATS[seat].colour, 0.45), 2.6)
    top = _chip_face(seat) + line(oval(0, 0, 22), INK, 2.2) + ("" if plain else _symbol(seat, 19))
    return svg.document(50, 50, placed(edge + top, 25, 23.7))


def stack(seat: int, layers: int) -> str:
    colour, body = theme.SEATS[seat].colour, ""
    for layer in range(layers):
        y, x = STACK_TOP / 2 + LAYER * (layers - 1 - layer), 24 + (0, 0.7, -0.5)[layer % 3]
        side = f"M{x - 22} {y}v{LAYER}a22 12.5 0 0 0 44 0v{-LAYER}z"
        body += flat(side, darker(colour, 0.22))
        for mark in range(3):
            turn = 0.3 + mark * 1.05 + layer % 2 * 0.3
            ends = [(x + 22 * math.cos(t), y + 12.5 * math.sin(t)) for t in (turn, turn + 0.4)]
            body += flat(
                polygon([*ends, *((a, b + LAYER) for a, b in reversed(ends))]), darker(_marks(colour), 0.1)
            )
        body += line(side, INK, 2) + inked(oval(x, y, 22, 12.5), colour, 1.4)
    top = placed(_chip_face(seat) + _symbol(seat, 22), x, y, squash=12.5 / 22) + line(
        oval(x, y, 22, 12.5), INK, 2
    )
    return svg.document(STACK_WIDTH, STACK_TOP + LAYER * layers, body + top)


def _cone() -> str:
    body = "M18 5Q22 1.5 26 5L36 42Q22 49 8 42z"
    return (
        inked("M2 43L13 36H31L42 43V46L30 53H14L2 46z", darker(_CONE, 0.25), 2.6)
        + flat(body, _CONE)
        + flat("M15.8 13Q22 16 28.2 13L30 20Q22 23.5 14 20z", WHITE)
        + flat("M24 4L26 5L36 42L29 45z", INK, 0.16)
        + line(body, width=2.6)
        + inked(oval(22, 34, 10), "#e5283c", 2.2)
        + flat(slab(15.5, 31.8, 13, 4.4, 1), WHITE)
    )


def marker() -> str:
    """A training cone with a no-entry sign."""
    return svg.document(44, 56, _cone())


def barrier() -> str:
    """Stands where a rule forbids a stake."""
    legs = inked(slab(8, 12, 6, 21, 1.5) + slab(50, 12, 6, 21, 1.5), "#cfd3ea", 2.2)
    stripes = "".join(polygon([(x, 20), (x + 7, 4), (x + 14, 4), (x + 7, 20)]) for x in (4, 18, 32, 46))
    board = slab(2, 4, 60, 16, 3)
    return svg.document(64, 35, legs + flat(board, WHITE) + flat(stripes, "#e5283c") + line(board, width=2.4))


def badge(icon: str, colour: Colour) -> str:
    return svg.document(24, 24, _disc(icon, colour))


def red_card() -> str:
    return svg.document(30, 38, placed(inked(slab(-10, -14, 20, 28, 3), "#e5283c", 2.4), 15, 19, 1, 12))


def trophy() -> str:
    bowl = "M16 6H48C48 26 43 36 32 38C21 36 16 26 16 6z"
    handles = "M17 12H7C7 24 12 28 21 29M47 12H57C57 24 52 28 43 29"
    body = line(handles, INK, 8) + line(handles, theme.AMBER, 3.2)
    body += inked("M28 36H36L35 45L42 51H22L29 45z", theme.AMBER) + inked(
        slab(17, 50, 30, 11, 2.5), "#5b3a2a"
    )
    body += flat(bowl, GOLD) + flat("M41 6H48C48 26 43 36 32 38C39 30 41 20 41 6z", theme.AMBER) + line(bowl)
    body += line("M22 12Q22 22 25 27", WHITE, 2.6, 0.85) + inked(slab(13, 3, 38, 6, 3), lighter(GOLD), 2.6)
    body += flat(slab(25, 53.5, 14, 4, 1), GOLD) + placed(icons.shape("star", "#b8651b"), 26, 14, 0.52)
    return svg.document(64, 64, body)


def crown() -> str:
    shape = "M6 27L3 9L13 16L20 4L27 16L37 9L34 27Q20 30 6 27z"
    body = (
        flat(shape, GOLD)
        + flat("M5.3 22Q20 25 34.7 22L34 27Q20 30 6 27z", theme.AMBER)
        + line(shape, width=2.6)
    )
    return svg.document(40, 32, body + inked(oval(20, 19, 2.6), CORAL, 1.3))


def bolt() -> str:
    return svg.document(24, 32, inked("M11 2H20L15 12H22L7 30L10 17H3z", GOLD, 2.4))


def ball() -> str:
    return svg.document(24, 24, footballer.ball(12, 12, 10.5))


def pointer() -> str:
    """Hangs over the thing to press."""
    return svg.document(28, 28, inked("M9 2H19V12H26L14 26L2 12H9z", GOLD, 2.6))


def pole(height: float) -> str:
    """Six wide."""
    shaft = inked(slab(1.6, 4, 2.8, height - 5, 1), CREAM, 1.3)
    return svg.document(6, height, shaft + inked(oval(3, 3, 2.3), GOLD, 1.2))


def beam(width: float, height: float, pool: float) -> str:
    """A spotlight from above, and the pool of light where it lands, which is `pool` deep."""
    foot, half = height - pool / 2, width / 2 - 1
    cone = f"M{width * 0.42} 0H{width * 0.58}L{width - 1} {foot}A{half} {pool / 2} 0 0 1 1 {foot}z"
    light = fading(cone, 0, foot, "#fff3b880", "#fff3b822") + flat(
        oval(width / 2, foot, half, pool / 2), "#e8ff9a", 0.3
    )
    return svg.document(width, height, light)


def sunburst() -> str:
    rays = "".join(placed(flat("M0 0L-7-50H7z", "url(#rays)"), 0, 0, 1, 30 * n) for n in range(12))
    stops = f'<stop offset="0.3" stop-color="{GOLD}"/><stop offset="1" stop-color="{GOLD}" stop-opacity="0"/>'
    place = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50"'
    fade = f'<radialGradient id="rays" {place}>{stops}</radialGradient>'
    return svg.document(100, 100, placed(fade + rays + glow(0, 0, 42, "#fff6cf", 0.9), 50, 50))


def lightning() -> str:
    path = "M34 0L20 44L38 52L16 104L36 110L28 160M38 52L52 78M16 104L5 124"
    return svg.document(60, 164, line(path, "#b9a6ff", 11, 0.4) + line(path, GOLD, 6) + line(path, WHITE, 3))


def _small_card(colour: Colour, x: float, y: float, angle: float = 0) -> str:
    mark = footballer.ball(0, 0, 3.9) if colour == CREAM else line("M0-4L3 0L0 4L-3 0z", GOLD, 1.3)
    return placed(inked(slab(-6.5, -9, 13, 18, 2.2), colour, 1.8) + mark, x, y, 1, angle)


def _disc(icon: str, colour: Colour, x: float = 12, radius: float = 10) -> str:
    sign = placed(icons.shape(icon, INK), x - radius * 0.72, x - radius * 0.72, radius * 0.06)
    return inked(oval(x, x, radius), colour, 1.6) + sign


def step_sign(kind: str, seat: int) -> str:
    """The picture of one step of an action."""
    if kind == "stake":
        return chip(seat)
    back = "#5546b8"
    cone = placed(_cone(), 2.6, 0, 0.43)
    token = placed(_chip_face(seat) + line(oval(0, 0, 22), INK, 3.6), 10.5, 10.5, 0.42)
    body = {
        "ban": cone,
        "unban": cone + _disc("up", theme.LEAF, 17, 6),
        "reveal": _small_card(CREAM, 10, 11, -10) + _disc("eye", theme.SKY, 17, 6),
        "flip": _small_card(back, 8.5, 13, -12) + _small_card(CREAM, 15.5, 11, 14),
        "draw": _small_card(back, 10, 11, -10) + _disc("plus", theme.LEAF, 17, 6),
        "peek": _small_card(back, 10, 11, -10) + _disc("eye", GOLD, 17, 6),
        "discard": _small_card(back, 10, 11, -10) + _disc("cross", CORAL, 17, 6),
        "strike": placed(inked(slab(-6.5, -9, 13, 18, 2.2), "#e5283c", 1.8), 12, 12, 1, 12),
        "wager": token + _disc("plus", GOLD, 17, 6),
        "withdraw": token + _disc("undo", CORAL, 17, 6),
        "choose": inked(oval(12, 12, 10), CREAM, 1.6)
        + line("M8.5 9.5C8.5 5 15.5 5 15.5 9.3C15.5 12 12 11.6 12 14M12 17.7v.1", INK, 2.2),
        "set": _disc("sliders", theme.AMBER),
        "at": _disc("crown", GOLD),
        "player": _disc(theme.SEATS[seat].symbol, theme.SEATS[seat].colour),
        "score": _disc("star", GOLD),
    }.get(kind, _disc("puzzle", theme.SKY))
    return svg.document(24, 24, body)
