"""The poster of cup: a stadium at night."""

import functools
import random

from pygame import FRect

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.pen import OUTLINED, fading, placed
from sprites.posters import Poster

_TROPHY = f"""<ellipse cy="2" rx="62" ry="9" fill="#15122b" opacity=".3"/><g {OUTLINED}>
<path d="M-38-140h-26c-2 34 14 48 38 52l-2-12c-16-4-22-12-23-28h14zM38-140h26c2 34-14 48-38 52l2-12
c16-4 22-12 23-28H37z" fill="#f0932b"/>
<path d="M-44-152h88c0 48-10 72-34 82 0 18 4 26 16 32h-52c12-6 16-14 16-32-24-10-34-34-34-82z"
fill="#ffc83d"/>
<rect x="-49" y="-160" width="98" height="12" rx="5" fill="#ffe38a"/>
<path d="M-33-38h66l6 38h-78z" fill="#4a4188"/>
<rect x="-18" y="-27" width="36" height="15" rx="3" fill="#ffe38a"/></g>
<path d="M-33-140c0 26 4 44 16 56-5-18-6-36-5-56z" fill="#fff6df"/>
<path d="M28-146h14c-1 42-10 64-32 73 13-18 18-42 18-73z" fill="#f0932b" opacity=".7"/>
<path d="M0-133l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z" fill="#f0932b"/>"""

_BALL = f"""<ellipse cy="30" rx="32" ry="6" fill="#15122b" opacity=".3"/>
<g {OUTLINED}><circle r="30" fill="#fff"/>
<path d="M0-12 11-4 7 10H-7L-11-4zM-9-28 0-23l9-5
M29-1l-7-6 2-10M-29-1l7-6-2-10M10 28l3-9 11-1M-10 28l-3-9-11-1"
 fill="#15122b"/><path d="M0-12v-11M11-4l11-3M-11-4l-11-3M7 10l6 9M-7 10l-6 9" fill="none"/></g>"""


def _chips(colour: str, count: int) -> str:
    chip = (
        f'<path d="M-26-9v9a26 9 0 0 0 52 0v-9z" fill="{colour}" {OUTLINED}/>'
        '<path d="M-16 0v5M0 2v5M16 0v5" stroke="#fff" stroke-width="6"/>'
        f'<ellipse cy="-9" rx="26" ry="9" fill="{colour}" {OUTLINED}/>'
        '<ellipse cy="-9" rx="15" ry="4.5" fill="#fff" opacity=".6"/>'
    )
    return "".join(placed(chip, level % 3 * 1.5, -9 * level, 1) for level in range(count))


def _crowd() -> str:
    chance = random.Random(3)
    heads: dict[str, str] = dict.fromkeys(("#ff7096", "#4cc3ff", "#ffc83d", "#c9c2f2", "#7d74c9"), "")
    for row in (0, 1, 2, 3, 5, 6, 7, 8):
        for x in range(row % 2 * 5, 600, 10):
            y = 226 + row * 8 - (x - 300) ** 2 / 1700 * (1 - row / 13) + chance.uniform(-1, 1)
            heads[chance.choice(list(heads))] += f"M{x} {y:.1f}l2.4-2.6 2.4 2.6v3h-4.8z"
    return "".join(f'<path d="{d}" fill="{colour}" opacity=".8"/>' for colour, d in heads.items())


@functools.cache
def _stadium() -> str:
    chance = random.Random(5)
    stars = "".join(f"M{chance.randrange(600)} {chance.randrange(190)}h2v2h-2z" for _ in range(60))
    lamps = "".join(
        f'<circle cx="{x}" cy="{y}" r="5.5" fill="#fff"/>' for x in (-20, -7, 7, 20) for y in (-7, 7)
    )
    halo = "".join(f'<circle r="{r}" fill="#bfe3ff" opacity=".09"/>' for r in (78, 56, 40))
    light = f'{halo}<rect x="-30" y="-17" width="60" height="34" rx="5" fill="#6e64b8" {OUTLINED}/>{lamps}'
    stripes = "".join(f"M{300 + n * 44} 310h44L{300 + (n + 1) * 150} 640h-150z" for n in range(-8, 8, 2))
    colours = ("#ff7096", "#ffc83d", "#4cc3ff", "#fff6df")
    boards = "".join(f'<path d="M{n * 50 + 1} 299h48v10h-48z" fill="{colours[n % 4]}"/>' for n in range(12))
    return svg.document(
        600,
        640,
        fading("M0 0h600v312H0z", 0, 240, "#12103a", "#27308a", "#5a4fc0")
        + f'<path d="{stars}" fill="#fff" opacity=".7"/>'
        + '<path d="M0 154q300 110 600 0v158H0z" fill="#1b1745"/>'
        + '<path d="M0 154q300 110 600 0M0 222q300 74 600 0" fill="none" stroke="#8f86dd" stroke-width="4"/>'
        + _crowd()
        + boards
        + f'<rect y="310" width="600" height="330" fill="#23884c"/><path d="{stripes}" fill="#2f9e55"/>'
        + '<g fill="none" stroke="#fff" stroke-width="3" opacity=".55">'
        + '<path d="M0 318h600M300 318v322"/><ellipse cx="300" cy="378" rx="176" ry="34"/></g>'
        + '<g fill="#dff1ff" opacity=".11"><path d="M142 186l48-16 252 210q-120 50-250 6z"/>'
        + '<path d="M458 186l-48-16-252 210q120 50 250 6z"/></g>'
        + '<path d="M166 186v24M434 186v24" stroke="#15122b" stroke-width="7"/>'
        + placed(light, 166, 176, 0.9, -10)
        + placed(light, 434, 176, 0.9, 10)
        + placed(_TROPHY, 300, 368, 1.04)
        + placed(_chips("#4cc3ff", 6), 172, 358, 0.9)
        + placed(_chips("#ff7096", 3), 212, 372, 0.9)
        + placed(_BALL, 398, 346, 0.95),
    )


def _flashes(canvas: Canvas, area: FRect, clock: float, life: float) -> None:
    for camera in range(round(7 * life)):
        shot, phase = divmod(clock * 0.9 + camera * 0.37, 1)
        if phase < 0.25:
            x = area.x + area.width * (0.06 + (shot * 0.618 + camera * 0.31) % 1 * 0.9)
            y = area.height * (0.37 + (shot * 0.41 + camera * 0.23) % 1 * 0.08)
            canvas.icon("spark", (x, y), 18 - 4 * int(phase * 12), theme.WHITE)


POSTER = Poster(_stadium, _flashes)
