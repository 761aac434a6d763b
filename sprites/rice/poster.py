"""The poster of rice: a paddy at sunrise."""

import functools
import math
import random

from pygame import FRect

from sprites import svg
from sprites.canvas import Canvas
from sprites.pen import OUTLINED, fading, line, placed
from sprites.posters import Poster

_WING_BEATS = tuple(
    svg.document(30, 20, line(f"M2 {tip}Q9 4 15 11Q21 4 28 {tip}", "#fff", 2.6))
    for tip in (3, 7, 12, 16, 12, 7)
)


def _palm(colour: str) -> str:
    fan = f'<path d="M0 0l-7-17 3-9 2 4 2-9 2 9 2-4 3 9z" fill="{colour}"/>'
    crown = "".join(placed(fan, 3, -100, 1, angle) for angle in range(-150, 151, 30))
    return f'<path d="M-3 0Q3-50 1-100h4Q8-50 4 0z" fill="{colour}"/>{crown}'


def _paddies() -> str:
    def post(u: float, v: float) -> tuple[float, float]:
        depth = 1 / (1 - 0.083 * (u + v))
        return 300 + (u - v) * 52 * depth, 300 + (u + v) * 10.5 * depth

    chance, fields, paths = random.Random(7), [], []
    for u, v in ((u, v) for u in range(-4, 9) for v in range(-4, 9) if -1 <= u + v <= 8):
        corners = [post(u + du, v + dv) for du, dv in ((0, 0), (1, 0), (1, 1), (0, 1))]
        if max(x for x, _ in corners) < 0 or min(x for x, _ in corners) > 600:
            continue
        outline = "M" + "L".join(f"{x:.0f} {max(300, y):.0f}" for x, y in corners) + "z"
        ground, crop = chance.choice(
            (("#9fe0dc", "#4aa855"), ("#ffe2a8", "#5cb85c"), ("#f5c542", "#d4902a"), ("#7ccb5a", "#3f9a48"))
        )
        near = 1 / (1 - 0.083 * (u + v + 1))
        spots = [post(u + a / 4, v + b / 4) for a in (1, 2, 3) for b in (1, 2, 3)] if u + v > 0 else []
        s = 2.6 * near
        tufts = "".join(
            f"M{x:.1f} {y:.1f}l{lean * s:.1f} {(abs(lean) * 0.6 - 2) * s:.1f}"
            for x, y in spots
            for lean in (-1, 0, 1)
        )
        fields.append(f'<path d="{outline}" fill="{ground}"/>')
        paths.append(f'<path d="{outline}" fill="none" stroke="#a86a3c" stroke-width="{2.4 * near:.1f}"/>')
        paths.append(f'<path d="{tufts}" fill="none" stroke="{crop}" stroke-width="{1.1 * near:.1f}"/>')
    return f'<g stroke-linejoin="round" stroke-linecap="round">{"".join(fields + paths)}</g>'


_HOUSE = f"""<g {OUTLINED}>
<path d="M-34 0v-30M-11 0v-30M12 0v-30M34 0v-30M44 2 26-28M53 2 35-28M38-8h9M32-18h9" fill="none"/>
<path d="M-40-28h80v-38h-80z" fill="#c9834a"/><path d="M12-28v-28h16v28zM-27-55h18v14h-18z" fill="#5b3427"/>
<path d="M-54-62-26-104h52L54-62z" fill="#e0563f"/><path d="M-26-104l-7-10M26-104l7-10" fill="none"/></g>
<path d="M-42-72h84M-35-83h70M-29-94h58" stroke="#a93a33" stroke-width="2"/>"""

_BUFFALO = f"""<ellipse cy="2" rx="78" ry="9" fill="#15122b" opacity=".22"/><g {OUTLINED}>
<path d="M-30-30v30h14l2-30M36-30l1 30h13l2-32" fill="#443f63"/><path d="M-58-66q-16 10-11 36" fill="none"/>
<path d="M-60-52c-2-26 20-30 44-27 20-9 52-8 60 14 3 14-3 28-10 35L32 2H18l-3-25c-16 5-32 4-45 0L-36 2h-15z"
 fill="#625d87"/>
<path d="M46-78C22-74 10-88 22-110c-1 14 8 19 26 19h20c18 0 27-5 26-19 12 22 0 36-24 32z" fill="#fff1cf"/>
<path d="M40-72q-16-4-20 5 9 8 21 3M76-72q16-4 20 5-9 8-21 3" fill="#625d87"/>
<path d="M39-76c4-14 34-14 38 0l-4 32H43z" fill="#726d99"/>
<rect x="41" y="-53" width="34" height="21" rx="10" fill="#c9a9b4"/>
<path d="M52-44v2M64-44v2M49-67v3M67-67v3" fill="none" stroke-width="4"/>
<path d="M-22-79v-16M-15-79v-16" fill="none" stroke-width="2.4"/>
<path d="M-42-98c8-14 20-16 29-14-7-14-3-27 7-26 5 1 6 5 5 8-9 0 1 10 0 20-2 17-24 19-41 12z" fill="#fff"/>
<path d="M0-136l15 5-16 1z" fill="#ffc83d" stroke-width="2"/></g>"""


@functools.cache
def _sunrise() -> str:
    cloud = '<path d="M-60 0q4-16 24-14 8-20 32-14 16-10 30 6 26-4 34 22z" fill="#fff6df" opacity=".55"/>'
    far = ((60, 0.5), (92, 0.38), (250, 0.3), (392, 0.42), (418, 0.56), (560, 0.5), (585, 0.35))
    near = ((118, 336, 1.25), (84, 342, 1.6), (508, 330, 1.3), (545, 338, 1.0))
    glow = "".join(f'<circle cx="310" cy="268" r="{r}" fill="#fff6df" opacity=".16"/>' for r in (132, 98))
    return svg.document(
        600,
        640,
        fading("M0 0h600v302H0z", 0, 300, "#3f9fc4", "#8fd0cf", "#ffdd9a", "#ffa866")
        + glow
        + '<circle cx="310" cy="268" r="68" fill="#fff3c4"/>'
        + placed(cloud, 110, 96, 1.2)
        + placed(cloud, 470, 196, 0.9)
        + placed(cloud, 190, 204, 0.6)
        + '<path d="M0 250q50-34 110-8t120 34 150-8 110-40 110 14v60H0z" fill="#c98a86"/>'
        + '<path d="M0 284q70-20 150-2t170 8 150-14 130 4v24H0z" fill="#5f9670"/>'
        + "".join(placed(_palm("#4d8668"), x, 298, scale) for x, scale in far)
        + '<rect y="300" width="600" height="340" fill="#7ccb5a"/>'
        + _paddies()
        + "".join(placed(_palm("#1f4f48"), x, y, scale) for x, y, scale in near)
        + placed(_HOUSE, 176, 338, 0.82)
        + placed(_BUFFALO, 330, 372, 1.02),
    )


def _egrets(canvas: Canvas, area: FRect, clock: float, life: float) -> None:
    for bird in range(round(4 * life)):
        across = (clock * 0.022 + 0.2 + bird * 0.045) % 1
        y = area.height * (0.26 - across * 0.12 + bird % 2 * 0.03) + 3 * math.sin(clock + bird)
        wings = _WING_BEATS[int(clock * 7 + bird * 2) % len(_WING_BEATS)]
        canvas.blit(canvas.svg(wings, (24, 16)), (area.x + across * (area.width + 4) - 20, y))


POSTER = Poster(_sunrise, _egrets)
