"""The regulars of the stands, who play as the opponents. Each is drawn about a head at (50, 37)."""

from typing import NamedTuple

from sprites import svg
from sprites.cup.footballer import HAIR, SKINS, face, head
from sprites.pen import darker, flat, inked, lighter, limb, line, oval, placed, slab
from sprites.portraits import Mood
from sprites.theme import CORAL, CREAM, GOLD, INK, WHITE, Colour

_BLACK, _BROWN, _FAIR, _GINGER, _GREY = "#2a2440", "#6e4022", "#e9b648", "#c4572a", "#dfe2f2"


class Looks(NamedTuple):
    skin: Colour
    coat: Colour
    behind: str = ""  # Markup that goes behind the head,
    front: str = ""  # and over it.
    eared: bool = True  # An animal brings its own ears.


def _hair(style: int, colour: Colour) -> str:
    return inked(HAIR[style], colour) + line("M36 18Q42 14.5 49 15", lighter(colour, 0.35), 2.4)


def _long_hair(colour: Colour, down: int) -> str:
    return inked(f"M22 36C20 4 80 4 78 36L81 {down}Q50 {down + 6} 19 {down}z", colour)


def _glasses(rim: Colour, lens: float = 0.25) -> str:
    lenses = oval(39.5, 39.5, 8.5, 7.5) + oval(60.5, 39.5, 8.5, 7.5)
    glass = flat(lenses, INK if lens > 0.5 else WHITE, lens)
    return glass + line(lenses + "M48 38.5h4M31 38L25 36M69 38L75 36", rim, 2.2)


def _cap(colour: Colour) -> str:
    peak = inked("M24 26Q52 17 88 27Q86 32 76 30Q50 24 24 30z", darker(colour, 0.2), 2.6)
    return inked("M25 27C23 2 77 2 75 27z", colour) + flat(oval(50, 15, 4.5), CREAM) + peak


def _hat(colour: Colour, band: Colour) -> str:
    crown = inked("M29 23L32 4Q50 9 68 4L71 23z", colour) + flat("M30.6 16H69.4L70.2 22H29.8z", band)
    return crown + inked("M13 24Q50 16 87 24Q84 30 74 28Q50 25 26 28Q16 30 13 24z", darker(colour, 0.15), 2.6)


def _moustache(colour: Colour) -> str:
    return inked("M50 45Q42 41 36 49Q44 51 50 47Q56 51 64 49Q58 41 50 45z", colour, 1.6)


def _paint(colour: Colour) -> str:
    return line("M29 44h8M63 44h8", colour, 2.6) + line("M29.5 47h7.5M63 47h7.5", WHITE, 2.6)


def _pair(path: str) -> str:
    return f'{path}<g transform="translate(100 0) scale(-1 1)">{path}</g>'


_JESTER = (
    inked("M26 27Q24 10 11 12Q24 -2 42 14L50 24z", CORAL, 2.6)
    + inked("M74 27Q76 10 89 12Q76 -2 58 14L50 24z", "#55b9f3", 2.6)
    + inked("M35 25Q40 4 50 1Q60 4 65 25z", GOLD, 2.6)
    + inked(oval(11, 14, 3.6) + oval(89, 14, 3.6), GOLD, 2)
    + inked("M24 23Q50 16 76 23V30Q50 23 24 30z", CREAM, 2.6)
)
_HEADSET = (
    limb("M24 36C20 2 80 2 76 36", "#8d86b8", 2)
    + inked(slab(18, 32, 9, 17, 4) + slab(73, 32, 9, 17, 4), CORAL, 2.4)
    + line("M24 48Q26 58 38 57", INK, 2.4)
    + flat(oval(39, 57, 3.6, 2.8), INK)
)
_BAND = inked("M25.5 24Q50 17 74.5 24L75 30Q50 23 25 30z", WHITE, 2.2) + line("M27 27Q50 20 73 27", CORAL, 2)
_VISOR = inked("M23 25Q50 17 77 25L83 33Q50 22 17 33z", "#39c27a", 2.4)
_BEARD = inked("M26 44Q30 66 50 67T74 44Q66 58 50 58T26 44z", _GREY, 2.2)
_WHISKERS = line("M31 45L17 42M31 49L18 51M69 45L83 42M69 49L82 51", INK, 1.6) + flat(
    oval(50, 44, 2.8, 2), CORAL
)
_ARMS = _pair(limb("M34 54Q24 72 13 62M44 58Q42 80 28 78", "#c77dff", 7))
_PATCHES = flat(oval(38.5, 39.5, 7, 8.5) + oval(61.5, 39.5, 7, 8.5), INK, 0.38) + flat(
    oval(50, 44.5, 3.4, 2.4), INK
)
_LAMPS = _pair(inked(oval(35, 16, 9), "#6fcf5a") + flat(oval(35, 14, 3.4), "#b6ff8a"))

LOOKS = {
    "benny": Looks(SKINS[0], "#e8505b", front=_JESTER + _paint(CORAL)),
    "lulu": Looks(SKINS[2], "#ff9ec4", _pair(inked(oval(19, 20, 10), _GINGER)), _hair(3, _GINGER)),
    "otto": Looks(SKINS[0], "#8a6a45", front=_hair(4, _GREY) + _cap("#7d8a5c") + _moustache(_GREY)),
    "pia": Looks(
        SKINS[3], "#ffc83d", inked(oval(50, 28, 33, 27), _BLACK), _hair(2, _BLACK) + _paint("#39c27a")
    ),
    "gus": Looks(SKINS[1], "#55b9f3", front=_hair(1, _FAIR) + _paint("#2568dd")),
    "marta": Looks(SKINS[1], "#2568dd", _long_hair(_BROWN, 58), _hair(3, _BROWN) + _HEADSET),
    "kofi": Looks(SKINS[4], "#39c27a", front=_hair(4, _BLACK) + _cap("#f0932b")),
    "ines": Looks(SKINS[2], "#8f7bff", _long_hair(_FAIR, 68), _hair(3, _FAIR) + _glasses("#c22f7d")),
    "ravi": Looks(SKINS[3], "#e8505b", front=_hair(0, _BLACK) + _BAND),
    "yuki": Looks(
        SKINS[0],
        "#0f8f9e",
        inked(oval(50, 7, 11, 9), _BLACK) + line("M33 9L67 0", CORAL, 2.6),
        _hair(3, _BLACK),
    ),
    "doc": Looks(SKINS[2], "#f4f0ff", front=_hair(1, _GREY) + _BEARD + _glasses(INK)),
    "vera": Looks(SKINS[0], "#b0203c", _long_hair(_BLACK, 56), _hair(0, _BLACK) + _glasses(GOLD, 0.6)),
    "silas": Looks(SKINS[1], "#4a4188", front=_hair(4, _BROWN) + _VISOR + _moustache(_BROWN)),
    "opal": Looks(
        SKINS[4], "#7a3fc0", _pair(line(oval(23, 51, 4.5), GOLD, 2.2)), _hair(2, _GREY) + _glasses(GOLD)
    ),
    "duke": Looks(SKINS[3], "#39405e", front=_hat("#f1e6c8", "#b0203c") + _moustache(_BLACK)),
    "inky": Looks(
        "#c77dff", "", _ARMS, flat(oval(38, 22, 4) + oval(58, 20, 2.6) + oval(66, 26, 2), WHITE, 0.4), False
    ),
    "mittens": Looks("#f5a94e", "#3a56c8", _pair(inked("M26 30L24 6L44 16z", "#f5a94e")), _WHISKERS, False),
    "quack": Looks(
        "#ffe066",
        "#55b9f3",
        limb("M50 15Q46 6 52 4M53 15Q56 8 61 9", "#ffe066", 2),
        inked(oval(50, 48, 12, 4.5), "#ff8a2f", 2.2),
        False,
    ),
    "bao": Looks(WHITE, "#e8505b", _pair(inked(oval(29, 18, 9), _BLACK)), _PATCHES, False),
    "hopper": Looks("#6fcf5a", "#f0932b", _LAMPS, eared=False),
}


def markup(name: str, mood: Mood) -> str:
    skin, coat, behind, front, eared = LOOKS[name]
    body = behind
    if coat:
        body += inked("M21 82Q21 57 50 57T79 82z", coat) + inked("M38 59L50 72L62 59z", CREAM, 2.2)
    round_head = inked(oval(50, 37, 26, 23), skin) + face(mood)
    body += (head(skin, mood) if eared else round_head) + front
    return svg.document(100, 100, placed(body, -9, 5, 1.18))
