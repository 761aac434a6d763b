"""The players, as fans in their seat's colours. An opponent is a robot in a scarf."""

from sprites import icons, svg, theme
from sprites.cup.footballer import SKINS, Mood, head
from sprites.pen import darker, flat, inked, lighter, line, oval, placed, slab
from sprites.theme import CREAM, INK, WHITE, Colour

_STEEL = "#c9d2ee"
_ROBOT_FACES = {
    Mood.READY: "M40 35v6M60 35v6M46 47q4 2.5 8 0",
    Mood.GLAD: "M35 39q5-8 10 0M55 39q5-8 10 0M43 44q7 8 14 0z",
    Mood.SAD: "M36 39l8-3M64 39l-8-3M45 48q5-4 10 0",
}


def _robot(colour: Colour, mood: Mood) -> str:
    ears = inked(slab(18, 31, 9, 16, 3) + slab(73, 31, 9, 16, 3), darker(colour, 0.15), 2.6)
    skull = slab(24, 16, 52, 43, 14)
    shell = flat(skull, darker(_STEEL, 0.18)) + flat(slab(24, 16, 49, 39, 14), _STEEL) + line(skull)
    return ears + shell + flat(slab(30, 29, 40, 24, 9), INK) + line(_ROBOT_FACES[mood], "#8ff5ff", 3.6)


def markup(seat: int, person: bool, mood: Mood) -> str:
    colour, symbol = theme.SEATS[seat]
    coat = inked("M22 78Q22 57 50 57T78 78z", darker(colour, 0.5))
    face = head(SKINS[seat % len(SKINS)], mood) if person else _robot(colour, mood)
    scarf = inked("M58 63L69 62L72 78H60z", colour, 2.6) + line("M61 72H69.5", WHITE, 2.6)
    scarf += inked("M28 55Q50 64 72 55L73 63Q50 73 27 63z", colour, 2.6)
    scarf += line("M37 60.5v4M50 62v4M63 60.5v4", WHITE, 3.4)
    hat = inked(oval(50, 1, 6), CREAM, 2.6) + inked("M25 24C25 -3 75 -3 75 24z", colour)
    hat += inked("M23 20Q50 14 77 20V28Q50 22 23 28z", lighter(colour, 0.35), 2.6)
    badge = inked(oval(50, 15, 10.5), CREAM, 2.4) + placed(icons.shape(symbol, INK), 42.2, 7, 0.65)
    return svg.document(72, 88, placed(coat + face + scarf + hat + badge, -14, 8))
