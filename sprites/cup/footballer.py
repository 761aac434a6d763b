"""Each team's footballer, drawn on a grid of 100 by 120."""

from sprites import svg
from sprites.cup.kit import Kit
from sprites.pen import darker, flat, inked, lighter, limb, line, oval, placed, polygon
from sprites.portraits import Mood
from sprites.theme import INK, WHITE

SKINS = ("#ffd2a8", "#e9ae7c", "#f7c295", "#b9784a", "#8d5634")
_HAIR_COLOURS = ("#3a2620", "#e9b648", "#6e4022", "#2a2440", "#c4572a")
HAIR = (
    "M25 38C19 14 36 8 48 10C58 2 72 8 70 15C79 19 78 30 75 38"
    "C73 31 70 27 67 24C56 29 42 28 33 24C29 28 27 32 25 38z",
    "M25 37L21 22L28 21L28 11L37 14L42 5L50 11L59 5L63 14L72 11L72 21L79 22L75 37L69 25Q50 30 31 25z",
    "M25 39A8 8 0 0 1 21 25A9 9 0 0 1 31 12A10 10 0 0 1 46 8A10 10 0 0 1 62 9"
    "A9 9 0 0 1 75 19A9 9 0 0 1 77 36L75 39Q74 29 68 26Q63 29 57 25Q51 29 45 25Q38 29 32 26Q27 30 25 39z",
    "M24 42C17 16 36 9 51 9C68 9 83 18 76 42C73 35 71 29 64 22C56 30 42 32 30 30C27 34 26 38 24 42z",
    "M26 35C24 17 37 12 50 12C63 12 76 17 74 35L69 25Q50 20 31 25z",
)
_TORSO = "M37 58Q50 54 63 58Q68 72 67 89H33Q32 72 37 58z"
_PATTERNS = (
    "M34 68H66L67 76H33z",
    "M39 58L44 57V89H38zM56 57L61 58L62 89H56z",
    "M57 57L63 58L65 65L42 89H33V83z",
    "M35 63L50 72L65 63L66 70L50 79L34 70z",
)


# The left arm from shoulder to elbow to hand. The right one mirrors it.
_ARMS = {
    Mood.CALM: ((37, 63), (24, 73), (33, 83)),
    Mood.GLAD: ((37, 63), (21, 57), (14, 40)),
    Mood.SAD: ((37, 64), (30, 76), (29, 89)),
}


def ball(x: float, y: float, radius: float) -> str:
    patches = polygon([(0, -4.6), (4.4, -1.4), (2.7, 3.7), (-2.7, 3.7), (-4.4, -1.4)]) + "".join(
        (
            "M-3-9.6L0-7.6L3-9.6z",
            "M8.2-5.8L7.2-2.3L10 0z",
            "M8 6L4.5 6.2L3.2 9.5z",
            "M-8 6L-4.5 6.2L-3.2 9.5z",
        )
    )
    seams = "M0-4V-8M4-1.3L7.5-2.4M2.5 3.4L4.6 6.4M-2.5 3.4L-4.6 6.4M-4-1.3L-7.5-2.4"
    body = flat(oval(0, 0, 10), "#cfd3ea") + flat(oval(-1, -1.3, 8.4), WHITE) + line(seams, INK, 0.9)
    body += flat(patches + "M-8.2-5.8L-7.2-2.3L-10 0z", INK) + line(oval(0, 0, 10), INK, 2.2)
    return placed(body, x, y, radius / 10)


def face(mood: Mood) -> str:
    """Eyes, cheeks and mouth, for a head centred on (50, 37)."""
    cheeks = flat(oval(33.5, 46, 4.4, 2.8) + oval(66.5, 46, 4.4, 2.8), "#ff6f6f", 0.4)
    if mood is Mood.GLAD:
        mouth = inked("M42 45H58Q57 55 50 55T42 45z", "#8c2340", 2) + flat(oval(50, 52, 4, 2.2), "#ff8a8a")
        return cheeks + line("M36 40Q40 33.5 44 40M56 40Q60 33.5 64 40", width=2.8) + mouth
    eyes = flat(oval(40, 39.5, 3.2, 4.2) + oval(60, 39.5, 3.2, 4.2), INK)
    eyes += flat(oval(41, 37.8, 1.2) + oval(61, 37.8, 1.2), WHITE)
    if mood is Mood.THINKING:
        return placed(eyes, 2, -1.5) + line("M36 32.5h8M56 31Q60 27.5 65 30M46 51L55 49", width=2.3)
    if mood is Mood.SAD:
        tear = flat("M64 44q5 7 0 8q-5-1 0-8z", "#7fd4ff")
        return eyes + tear + line("M35 34L43 31M65 34L57 31M44 52Q50 46 56 52", width=2.3)
    return cheeks + eyes + line("M35.5 31.5L44 33.5M64.5 31.5L56 33.5M44 48Q50 53.5 57 47.5", width=2.3)


def head(skin: str, mood: Mood) -> str:
    ears = inked(oval(25, 41, 4.5) + oval(75, 41, 4.5), darker(skin, 0.08), 2.6)
    outline = oval(50, 37, 25, 23)
    lit = flat(outline, darker(skin, 0.12)) + flat(oval(48.5, 35, 23, 21), skin)
    return ears + lit + line(outline) + face(mood)


def _arms(kit: Kit, skin: str, mood: Mood) -> str:
    (x, y), (elbow_x, elbow_y), (hand_x, hand_y) = _ARMS.get(mood, _ARMS[Mood.CALM])
    arm = limb(f"M{x} {y}L{elbow_x} {elbow_y}L{hand_x} {hand_y}", skin, 6) + inked(
        oval(hand_x, hand_y, 5), skin, 2.6
    )
    arm += limb(f"M{x} {y}L{(x + elbow_x) / 2} {(y + elbow_y) / 2}", kit.shirt, 9)
    return f'{arm}<g transform="translate(100 0) scale(-1 1)">{arm}</g>'


def figure(kit: Kit, mood: Mood) -> str:
    skin = SKINS[kit.genes // 7 % len(SKINS)]
    hair = _HAIR_COLOURS[kit.genes // 41 % len(_HAIR_COLOURS)]
    legs = limb("M42 96L41 108M58 96L59 108", skin, 7) + line(
        "M41.4 105L41 109M58.6 105L59 109", kit.shirt, 7
    )
    boots = inked("M46 110V116H31Q30 110 37 109zM54 110V116H69Q70 110 63 109z", "#332c55", 2.6)
    shorts = inked("M33 87H67L69 99H53L50 95L47 99H31z", kit.trim)
    shirt = flat(_TORSO, kit.shirt) + flat(_PATTERNS[kit.genes // 3 % len(_PATTERNS)], kit.trim)
    shirt += flat("M60 58H63Q68 72 67 89H33V85H58Q63 74 60 58z", INK, 0.16) + line(_TORSO)
    top = head(skin, mood) + inked(HAIR[kit.genes // 11 % len(HAIR)], hair)
    top += line("M36 18Q42 14.5 49 15", lighter(hair, 0.35), 2.4)
    top = placed(top, 0, 4 if mood is Mood.SAD else 0)
    return legs + boots + shorts + _arms(kit, skin, mood) + shirt + top


def markup(kit: Kit, mood: Mood) -> str:
    return svg.document(100, 120, figure(kit, mood))
