"""A person at the table, as a fan in their seat's colours."""

from sprites import icons, svg, theme
from sprites.cup.footballer import SKINS, head
from sprites.pen import darker, inked, lighter, line, oval, placed
from sprites.portraits import Mood
from sprites.theme import CREAM, INK, WHITE


def markup(seat: int, mood: Mood) -> str:
    colour, symbol = theme.SEATS[seat]
    coat = inked("M22 78Q22 57 50 57T78 78z", darker(colour, 0.5))
    face = head(SKINS[seat % len(SKINS)], mood)
    scarf = inked("M58 63L69 62L72 78H60z", colour, 2.6) + line("M61 72H69.5", WHITE, 2.6)
    scarf += inked("M28 55Q50 64 72 55L73 63Q50 73 27 63z", colour, 2.6)
    scarf += line("M37 60.5v4M50 62v4M63 60.5v4", WHITE, 3.4)
    hat = inked(oval(50, 1, 6), CREAM, 2.6) + inked("M25 24C25 -3 75 -3 75 24z", colour)
    hat += inked("M23 20Q50 14 77 20V28Q50 22 23 28z", lighter(colour, 0.35), 2.6)
    badge = inked(oval(50, 15, 10.5), CREAM, 2.4) + placed(icons.shape(symbol, INK), 42.2, 7, 0.65)
    return svg.document(72, 88, placed(coat + face + scarf + hat + badge, -14, 8))
