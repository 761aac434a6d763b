"""A picture for a scoring card that has none of its own: its subjects, in a country that its number picks."""

from collections.abc import Sequence
from random import Random

from sprites import svg
from sprites.pen import fading, flat, inked, line, placed, spot
from sprites.rice import art
from sprites.rice.scenery import DRY, WET, Light, distance
from sprites.theme import Colour, mix

WIDTH, HEIGHT = 180, 120
_DAYS = (
    WET,
    DRY,
    Light("#3fa9f0", "#dff8ff", "#69b0c9", "#2f8a55", "#8ed05f", "#4fa850", "#fff3a8", "#7fd8f5"),
    Light("#241f5c", "#7a68c4", "#453c8c", "#1f2f5c", "#3f7a80", "#27505f", "#fff6df", "#8f9ae8"),
    Light("#9a7ad6", "#ffd0b8", "#a87cb8", "#4f5f7a", "#86b86f", "#4f8a62", "#fff0d0", "#ffc9c9"),
    Light("#f2a93b", "#fff3c4", "#d6a05f", "#5f8a3c", "#b4cf55", "#6fa040", "#ffffff", "#bfeaf0"),
)
_ACCENTS = ("#2f7fa8", "#c9503c", "#2f8a55", "#5a4ab0", "#b0487f", "#b8681c")
_PROPS = ("sheaf", "lotus", "cart", "basket", "haystack")  # For a rule that is about none of the figures.


def accent(number: int) -> Colour:
    """The colour of the card's frame."""
    return _ACCENTS[number % len(_ACCENTS)]


def vignette(number: int, subjects: Sequence[str]) -> str:
    light, chance = _DAYS[number % len(_DAYS)], Random(number)
    body = fading(f"M0 0h{WIDTH}v70H0z", 0, 66, light.sky, light.haze)
    x, y = chance.choice((34, 60, 128, 150)), chance.uniform(24, 36)
    body += spot(x, y, 22, 22, light.sun, 0.25) + spot(x, y, 13, 13, light.sun)
    body += "".join(
        art.cloud(left + chance.uniform(0, 40), chance.uniform(22, 38), 52, light.sun, 0.5)
        for left in (0, 90)
    )
    body += distance(WIDTH, 66, light, chance, 0.55)
    body += flat(f"M0 66h{WIDTH}v54H0z", light.meadow) + flat("M0 71q90-5 180 0v22H0z", light.water)
    body += line("M14 77h18M62 75h10M120 78h22M156 75h9", "#ffffff", 1.4, 0.7)
    stalks = "".join(f"M{x} 87l-3.5-8M{x} 87v-11M{x} 87l3.5-8" for x in range(6, WIDTH, 12))
    dark, bright = chance.choice((("#1f7a48", "#8fdc55"), ("#b8701a", "#ffd84f"), ("#b8701a", "#ffd84f")))
    body += line(stalks, dark, 3) + line(stalks, bright, 1.7)
    body += inked("M-4 92q94-12 188 0v32H-4z", "#cf8a48", 1.6) + line("M8 95q82-9 164 0", "#f2bd77", 2)
    body += inked("M-4 108q94-8 188 0v16H-4z", mix(light.foreground, light.meadow, 0.3), 1.6)
    shown = list(subjects) or [_PROPS[number % len(_PROPS)]]
    size = (70, 62, 54)[len(shown) - 1]
    if len(shown) < 3:
        body += art.palm(chance.choice((18, 162)), 94, 84, mix(light.trees, "#58b856", 0.6), 4, True)
    for place, name in enumerate(shown):
        body += art.standing(name, WIDTH / 2 + (place - (len(shown) - 1) / 2) * size * 0.98, 100, size)
    body += "".join(placed(art.rice(3, left % 7 - 3), left, 124, 0.42) for left in (6, 24, 156, 174))
    return svg.document(WIDTH, HEIGHT, body)
