"""The villagers' portraits, on a grid of 100."""

from typing import NamedTuple

from sprites import svg
from sprites.pen import darker, flat, inked, line, oval, placed, slab, spot
from sprites.portraits import Mood
from sprites.theme import INK, SKY, WHITE, Colour

_DARK, _GREY, _STRAW = "#2b2140", "#e8e6f2", "#fff0bd"
_HEAD = oval(50, 52, 27, 26)
_CROP = "M22 52C16 14 84 14 78 52Q72 44 70 35 50 42 30 35 28 44 22 52z"
_PARTED = "M22 56C12 12 88 12 78 56Q70 42 50 32 30 42 22 56z"
_SCARF = inked("M30 76q20 12 40 0l3 9q-23 13-46 0z", "#ee4b45") + line("M38 83v4M50 85v4M62 83v4", WHITE, 3)
_GLASSES = line(oval(38, 54, 9) + oval(62, 54, 9) + "M47 53h6", "#7a4228", 2.6)


class _Looks(NamedTuple):
    skin: Colour
    shirt: Colour
    before: str
    behind: str = ""
    mouth: bool = True


def _bloom(x: float, y: float, colour: Colour) -> str:
    petals = "".join(placed(inked(oval(0, -6, 4.5, 6), colour, 2), x, y, angle=72 * n) for n in range(5))
    return petals + spot(x, y, 3.4, 3.4, "#ffc83d")


_LOOKS = {
    "Pich": _Looks(
        "#f0b983",
        "#6fcf5a",
        inked("M24 44C24 16 76 16 76 44 62 34 58 42 50 34 42 42 34 36 24 44z", _DARK)
        + line("M42 21h16", "#ee4b45", 5),
        inked(oval(50, 14, 10), _DARK),
    ),
    "Nary": _Looks(
        "#f5c596",
        "#ff7096",
        inked(_PARTED, _DARK) + spot(21, 36, 5, 5, "#ffc83d") + spot(79, 36, 5, 5, "#ffc83d"),
        inked(oval(14, 44, 10, 15) + oval(86, 44, 10, 15), _DARK),
    ),
    "Sok": _Looks(
        "#dc9c64",
        "#fff6df",
        inked("M26 38C26 8 74 8 74 38z", "#e8b94f")
        + inked("M8 40q42-18 84 0-42-2-84 0z", "#f2cf6b", 3.5)
        + line("M57 69l24-8", "#3f9445", 3)
        + inked("M78 62q4-10 14-8-2 10-14 8z", "#8fdc55", 2),
    ),
    "Bopha": _Looks(
        "#e8aa72",
        "#14a08a",
        inked(_PARTED, _DARK) + _bloom(73, 31, WHITE),
        inked(slab(17, 30, 66, 62, 24), _DARK),
    ),
    "Vannak": _Looks(
        "#cf8f55",
        "#3566c9",
        inked(_CROP, _DARK)
        + inked("M22 34q28-12 56 0l1 10q-29-10-58 0zM78 36l14-8-1 12 4 10-16-6z", "#ee4b45")
        + line("M34 33v4M45 31v4M56 31v4M67 33v4", WHITE, 3),
    ),
    "Dara": _Looks(
        "#f0b983",
        "#4a86f5",
        _SCARF
        + inked("M4 41Q32 26 50 4q18 22 46 37-46 6-92 0z", _STRAW)
        + line("M30 26q20 6 40 0", "#c98f3a", 2.5),
        inked(slab(19, 36, 62, 42, 14), _DARK),
    ),
    "Mealea": _Looks(
        "#e0a878",
        "#7a55d6",
        inked(_PARTED, _GREY)
        + _GLASSES
        + line("M34 14l36-6", "#ffc83d", 3.5)
        + line("M35 66l-2 5M65 66l2 5", "#a8693a", 2),
        inked(oval(50, 17, 13, 11), _GREY),
    ),
    "Rith": _Looks(
        "#cf8f55",
        "#b23a3f",
        inked(
            "M40 77q10-3 20 0-2 16-10 21-8-5-10-21zM50 62q12-2 17 9-10 0-17-6-7 6-17 6 5-11 17-9z", WHITE, 2.4
        )
        + line("M40 33h20M43 38h14", "#9c5a32", 2),
        inked(oval(22, 46, 8, 11) + oval(78, 46, 8, 11), WHITE),
    ),
    "Sophal": _Looks(
        "#e8aa72",
        WHITE,
        inked("M22 52C12 10 88 10 78 50 70 40 66 36 62 30 46 40 30 36 22 52z", _DARK)
        + line(slab(28, 47, 19, 14, 4) + slab(53, 47, 19, 14, 4) + "M47 52h6", INK, 2.6)
        + inked("M46 82h8l3 18H43z", "#2f7fd0", 2.4),
    ),
    "Mudge": _Looks(
        "#8d90b2",
        "#686a8c",
        inked(oval(50, 72, 21, 12), "#d9c0c9") + line("M42 70v3M58 70v3", INK, 4),
        inked("M36 38Q2 42 8 14q8 14 32 12zM64 38q34 4 28-24-8 14-32 12z", "#fff0cf")
        + inked(oval(17, 52, 11, 6) + oval(83, 52, 11, 6), "#686a8c"),
        mouth=False,
    ),
    "Puddle": _Looks(
        "#ffe27a",
        "#ffd95a",
        inked("M32 68q18-14 36 0 0 10-18 10T32 68z", "#ff7a3c") + line("M36 69q14 4 28 0", INK, 2),
        inked("M44 28q-6-14 4-16-2 6 3 10 2-10 11-8-6 4-5 14z", "#ffe27a"),
        mouth=False,
    ),
}
_EYES = {
    Mood.CALM: line("M38 52v4M62 52v4", INK, 5.5) + line("M33 45h9M58 45h9", INK, 2.2),
    Mood.THINKING: line("M41 50v3M65 50v3", INK, 5.5) + line("M33 46l9 1M58 43q5-4 10-1", INK, 2.2),
    Mood.GLAD: line("M32 56q6-9 12 0M56 56q6-9 12 0", INK, 3.6),
    Mood.SAD: line("M38 54v3M62 54v3", INK, 5.5) + line("M31 49l11-5M69 49l-11-5", INK, 2.6),
}
_MOUTHS = {
    Mood.CALM: line("M43 67q7 5 14 0", INK, 2.8),
    Mood.THINKING: line("M48 69l9-2", INK, 2.8),
    Mood.GLAD: inked("M39 64h22q-1 11-11 11T39 64z", "#b23a3f", 2.6),
    Mood.SAD: line("M42 72q8-8 16 0", INK, 2.8),
}


def portrait(name: str, mood: Mood) -> str:
    skin, shirt, before, behind, mouth = _LOOKS[name]
    body = behind + inked("M12 108q2-30 38-30t38 30z", shirt) + inked(_HEAD, skin)
    body += spot(32, 63, 5.5, 3.5, "#ff7a6b", 0.5) + spot(68, 63, 5.5, 3.5, "#ff7a6b", 0.5)
    body += flat(oval(50, 60, 2.6, 1.8), darker(skin)) + _EYES[mood] + _MOUTHS[mood] * mouth + before
    if mood is Mood.SAD:
        body += inked("M69 59q7 10 0 13-7-3 0-13z", SKY, 1.8)
    return svg.document(100, 100, body)
