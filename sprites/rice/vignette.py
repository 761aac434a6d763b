"""The picture of a scoring card: a scene of its own, or else the things that its rule counts."""

import functools
import re
import tomllib
from collections.abc import Sequence
from random import Random

from sprites import svg
from sprites.pen import OUTLINED, fading, inked, line, placed, spot
from sprites.rice import art
from sprites.rice.scenery import DRY, WET, Light, distance
from sprites.theme import ASSETS, Colour, mix

WIDTH, HEIGHT = 180, 120
_DAYS = {
    "wet": WET,
    "dry": DRY,
    "noon": Light("#3fa9f0", "#dff8ff", "#69b0c9", "#2f8a55", "#8ed05f", "#4fa850", "#fff3a8", "#7fd8f5"),
    "night": Light("#241f5c", "#7a68c4", "#453c8c", "#1f2f5c", "#3f7a80", "#27505f", "#fff6df", "#8f9ae8"),
    "dusk": Light("#9a7ad6", "#ffd0b8", "#a87cb8", "#4f5f7a", "#86b86f", "#4f8a62", "#fff0d0", "#ffc9c9"),
    "gold": Light("#f2a93b", "#fff3c4", "#d6a05f", "#5f8a3c", "#b4cf55", "#6fa040", "#ffffff", "#bfeaf0"),
}
_ACCENTS = dict(zip(_DAYS, ("#2f7fa8", "#c9503c", "#2f8a55", "#5a4ab0", "#b0487f", "#b8681c"), strict=True))
_PROPS = ("sheaf", "lotus", "cart", "basket", "haystack", "well", "duck")
_PUT = re.compile(r"<put (\w+) (\d+) (\d+) (-?\d+)/>")


@functools.cache
def _scenes() -> dict[str, dict[str, str]]:
    return tomllib.loads((ASSETS / "rice/pictures.toml").read_text(encoding="utf-8"))


def _day(card: str) -> str:
    return _scenes()[card]["light"] if card in _scenes() else Random(card).choice(list(_DAYS))


def accent(card: str) -> Colour:
    """The colour of the card's frame."""
    return _ACCENTS[_day(card)]


def vignette(card: str, subjects: Sequence[str]) -> str:
    light, chance, scene = _DAYS[_day(card)], Random(card), _scenes().get(card, {})
    body = fading(f"M0 0h{WIDTH}v70H0z", 0, 66, light.sky, light.haze) + scene.get("sky", _sun(light, chance))
    body += distance(WIDTH, 66, light, chance, 0.55) + _ground(scene.get("ground", "path"), light)
    if scene:
        # The drawings bring their own outlines, so each run of shapes between them is inked by itself.
        pen = f"<g {OUTLINED}><g stroke-width='2'>"
        body += pen + _PUT.sub(lambda put: f"</g></g>{_put(*put.groups())}{pen}", scene["scene"]) + "</g></g>"
    else:
        body += _gathering(subjects, light, chance)
    return svg.document(WIDTH, HEIGHT, body)


def _put(name: str, *numbers: str) -> str:
    x, ground, size = map(int, numbers)
    if name == "seedling":
        return placed(art.rice(1), x, ground, size / 60)
    figure = art.standing(name, 0, ground, abs(size))
    return placed(figure, x, 0, -1, squash=-1) if size < 0 else placed(figure, x, 0)


def _sun(light: Light, chance: Random) -> str:
    x, y = chance.choice((26, 150)), chance.uniform(20, 30)
    clouds = (
        art.cloud(x + chance.uniform(0, 40), chance.uniform(22, 38), 52, light.sun, 0.5) for x in (0, 90)
    )
    return spot(x, y, 22, 22, light.sun, 0.25) + spot(x, y, 13, 13, light.sun) + "".join(clouds)


def _ground(kind: str, light: Light) -> str:
    whole = f"M0 66h{WIDTH}v54H0z"
    if kind == "meadow":
        return fading(whole, 66, HEIGHT, light.meadow, light.foreground)
    body = fading(whole, 66, HEIGHT, light.water, mix(light.water, "#1f6fb0", 0.6))
    body += line("M14 77h18M62 73h10M120 76h22M156 95h12M10 102h14", "#ffffff", 1.4, 0.6)
    if kind == "water":
        return body
    stalks = "".join(f"M{x} 87l-3.5-8M{x} 87v-11M{x} 87l3.5-8" for x in range(6, WIDTH, 12))
    body += line(stalks, "#1f7a48", 3) + line(stalks, "#8fdc55", 1.7)
    body += inked("M-4 92q94-12 188 0v32H-4z", "#cf8a48", 1.6) + line("M8 95q82-9 164 0", "#f2bd77", 2)
    return body + inked("M-4 114q94-8 188 0v16H-4z", mix(light.foreground, light.meadow, 0.3), 1.6)


def _gathering(subjects: Sequence[str], light: Light, chance: Random) -> str:
    """A prop or two go with the subjects, so that two cards about the same thing still differ."""
    shown = [*subjects, *chance.sample(_PROPS, 2)][: max(2, min(3, len(subjects) + 1))]
    chance.shuffle(shown)
    size = 66 if len(shown) == 2 else 54
    body = art.palm(chance.choice((14, 166)), 94, 84, mix(light.trees, "#58b856", 0.6), 4, True)
    for place, name in enumerate(shown):
        body += art.standing(name, WIDTH / 2 + (place - (len(shown) - 1) / 2) * size * 0.98, 104, size)
    return body
