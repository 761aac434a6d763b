"""The two posters of the title: a paddy at sunrise, and a stadium at night. Each is 600×640."""

import functools
import random

from sprites import svg

_LINE = 'stroke="#15122b" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"'


def _wash(name: str, top: float, bottom: float, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    ends = f'x1="0" y1="{top}" x2="0" y2="{bottom}"'
    return f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>{stops}</linearGradient>'


def _at(x: float, y: float, scale: float, body: str, angle: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) rotate({angle:.1f}) scale({scale:.3f})">{body}</g>'


def _palm(colour: str) -> str:
    fan = f'<path d="M0 0l-7-17 3-9 2 4 2-9 2 9 2-4 3 9z" fill="{colour}"/>'
    crown = "".join(_at(3, -100, 1, fan, angle) for angle in range(-150, 151, 30))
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


_HOUSE = f"""<g {_LINE}>
<path d="M-34 0v-30M-11 0v-30M12 0v-30M34 0v-30M44 2 26-28M53 2 35-28M38-8h9M32-18h9" fill="none"/>
<path d="M-40-28h80v-38h-80z" fill="#c9834a"/><path d="M12-28v-28h16v28zM-27-55h18v14h-18z" fill="#5b3427"/>
<path d="M-54-62-26-104h52L54-62z" fill="#e0563f"/><path d="M-26-104l-7-10M26-104l7-10" fill="none"/></g>
<path d="M-42-72h84M-35-83h70M-29-94h58" stroke="#a93a33" stroke-width="2"/>"""

_BUFFALO = f"""<ellipse cy="2" rx="78" ry="9" fill="#15122b" opacity=".22"/><g {_LINE}>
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
def rice() -> str:
    cloud = '<path d="M-60 0q4-16 24-14 8-20 32-14 16-10 30 6 26-4 34 22z" fill="#fff6df" opacity=".55"/>'
    far = ((60, 0.5), (92, 0.38), (250, 0.3), (392, 0.42), (418, 0.56), (560, 0.5), (585, 0.35))
    near = ((118, 336, 1.25), (84, 342, 1.6), (508, 330, 1.3), (545, 338, 1.0))
    glow = "".join(f'<circle cx="310" cy="268" r="{r}" fill="#fff6df" opacity=".16"/>' for r in (132, 98))
    return svg.document(
        600,
        640,
        _wash("sky", 0, 300, "#3f9fc4", "#8fd0cf", "#ffdd9a", "#ffa866")
        + f'<rect width="600" height="302" fill="url(#sky)"/>{glow}'
        + '<circle cx="310" cy="268" r="68" fill="#fff3c4"/>'
        + _at(110, 96, 1.2, cloud)
        + _at(470, 196, 0.9, cloud)
        + _at(190, 204, 0.6, cloud)
        + '<path d="M0 250q50-34 110-8t120 34 150-8 110-40 110 14v60H0z" fill="#c98a86"/>'
        + '<path d="M0 284q70-20 150-2t170 8 150-14 130 4v24H0z" fill="#5f9670"/>'
        + "".join(_at(x, 298, scale, _palm("#4d8668")) for x, scale in far)
        + '<rect y="300" width="600" height="340" fill="#7ccb5a"/>'
        + _paddies()
        + "".join(_at(x, y, scale, _palm("#1f4f48")) for x, y, scale in near)
        + _at(176, 338, 0.82, _HOUSE)
        + _at(330, 372, 1.02, _BUFFALO),
    )


_TROPHY = f"""<ellipse cy="2" rx="62" ry="9" fill="#15122b" opacity=".3"/><g {_LINE}>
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
<g {_LINE}><circle r="30" fill="#fff"/>
<path d="M0-12 11-4 7 10H-7L-11-4zM-9-28 0-23l9-5
M29-1l-7-6 2-10M-29-1l7-6-2-10M10 28l3-9 11-1M-10 28l-3-9-11-1"
 fill="#15122b"/><path d="M0-12v-11M11-4l11-3M-11-4l-11-3M7 10l6 9M-7 10l-6 9" fill="none"/></g>"""


def _chips(colour: str, count: int) -> str:
    chip = (
        f'<path d="M-26-9v9a26 9 0 0 0 52 0v-9z" fill="{colour}" {_LINE}/>'
        '<path d="M-16 0v5M0 2v5M16 0v5" stroke="#fff" stroke-width="6"/>'
        f'<ellipse cy="-9" rx="26" ry="9" fill="{colour}" {_LINE}/>'
        '<ellipse cy="-9" rx="15" ry="4.5" fill="#fff" opacity=".6"/>'
    )
    return "".join(_at(level % 3 * 1.5, -9 * level, 1, chip) for level in range(count))


def _crowd() -> str:
    chance = random.Random(3)
    heads: dict[str, str] = dict.fromkeys(("#ff7096", "#4cc3ff", "#ffc83d", "#c9c2f2", "#7d74c9"), "")
    for row in (0, 1, 2, 3, 5, 6, 7, 8):
        for x in range(row % 2 * 5, 600, 10):
            y = 226 + row * 8 - (x - 300) ** 2 / 1700 * (1 - row / 13) + chance.uniform(-1, 1)
            heads[chance.choice(list(heads))] += f"M{x} {y:.1f}l2.4-2.6 2.4 2.6v3h-4.8z"
    return "".join(f'<path d="{d}" fill="{colour}" opacity=".8"/>' for colour, d in heads.items())


@functools.cache
def cup() -> str:
    chance = random.Random(5)
    stars = "".join(f"M{chance.randrange(600)} {chance.randrange(190)}h2v2h-2z" for _ in range(60))
    lamps = "".join(
        f'<circle cx="{x}" cy="{y}" r="5.5" fill="#fff"/>' for x in (-20, -7, 7, 20) for y in (-7, 7)
    )
    halo = "".join(f'<circle r="{r}" fill="#bfe3ff" opacity=".09"/>' for r in (78, 56, 40))
    light = f'{halo}<rect x="-30" y="-17" width="60" height="34" rx="5" fill="#6e64b8" {_LINE}/>{lamps}'
    stripes = "".join(f"M{300 + n * 44} 310h44L{300 + (n + 1) * 150} 640h-150z" for n in range(-8, 8, 2))
    colours = ("#ff7096", "#ffc83d", "#4cc3ff", "#fff6df")
    boards = "".join(f'<path d="M{n * 50 + 1} 299h48v10h-48z" fill="{colours[n % 4]}"/>' for n in range(12))
    return svg.document(
        600,
        640,
        _wash("night", 0, 240, "#12103a", "#27308a", "#5a4fc0")
        + '<rect width="600" height="312" fill="url(#night)"/>'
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
        + _at(166, 176, 0.9, light, -10)
        + _at(434, 176, 0.9, light, 10)
        + _at(300, 368, 1.04, _TROPHY)
        + _at(172, 358, 0.9, _chips("#4cc3ff", 6))
        + _at(212, 372, 0.9, _chips("#ff7096", 3))
        + _at(398, 346, 0.95, _BALL),
    )


def poster(game: str) -> str:
    return rice() if game == "rice" else cup()
