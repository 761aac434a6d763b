"""The country around the fields, in each season, and its weather."""

import math
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from sprites import svg
from sprites.canvas import Canvas
from sprites.kept import kept
from sprites.pen import flat, line, placed, spot
from sprites.rice import art
from sprites.theme import INK, Colour, mix


class Light(NamedTuple):
    """The colours of one kind of day."""

    sky: Colour
    haze: Colour
    hills: Colour
    trees: Colour
    meadow: Colour
    foreground: Colour
    sun: Colour
    water: Colour


WET = Light("#4f86b8", "#d3efe6", "#5c93ad", "#2b7562", "#4fa06a", "#1f6253", "#f4fbf0", "#a9e0e6")
DRY = Light("#e9705c", "#ffe29a", "#c8707a", "#6f6a3a", "#d9b458", "#8c6a2e", "#fff8d6", "#f7d36b")

_STARK = Light("#000000", "#1c2230", "#161b26", "#0c1512", "#0d1a14", "#050a08", "#39404f", "#1c2a30")


def distance(width: float, horizon: float, light: Light, chance: Random, size: float = 1) -> str:
    """Hills, a temple, trees and palms along a horizon."""
    far, near = mix(light.hills, light.haze, 0.5), light.hills
    body = flat(art.ridge(width, horizon, 62 * size, 120 * size, chance), far)
    temple = art.drawing("temple").replace("currentColor", mix(near, light.trees, 0.35))
    body += flat(art.ridge(width, horizon, 34 * size, 95 * size, chance), mix(far, near, 0.65))
    body += placed(temple, width * chance.uniform(0.3, 0.36) - 64 * size, horizon - 60 * size, 0.8 * size)
    misty = mix(light.trees, near, 0.45)
    for colour, step, tall in ((misty, 64, 34), (light.trees, 105, 48)):
        x = chance.uniform(0, step) * size
        while x < width:
            body += art.palm(
                x, horizon, tall * size * chance.uniform(0.7, 1.15), colour, chance.uniform(-7, 7)
            )
            x += step * size * chance.choice((0.16, 0.7, 1.5))
        bushes, x = f"M-9 {horizon + 2}v-4", -9
        while x < width:
            run = chance.uniform(9, 24) * size
            bushes += f"a{run / 2:.1f} {run * chance.uniform(0.2, 0.5) * 48 / tall:.1f} 0 0 1 {run:.1f} 0"
            x += run
        body += flat(f"{bushes}v4z", colour)
    return body


def shade(sheet: Canvas, top: float, bottom: float, first: Colour, last: Colour) -> None:
    """A gradient across the sheet, painted row by row so that it needs no second picture of that size."""
    rows, start = range(sheet.px(top), sheet.px(bottom)), pygame.Color(first)
    for y in rows:
        sheet.surface.fill(start.lerp(last, (y - rows.start) / len(rows)), (0, y, sheet.surface.width, 1))


def fallow(sheet: Canvas, horizon: float, light: Light) -> None:
    """A patchwork of fields, which shine with water far off and fade into the meadow as they come nearer."""
    chance, middle, span = Random(3), sheet.width / 2, sheet.height - horizon
    top, depth = 1.0, 5.0

    def corner(across: float, down: float) -> tuple[int, int]:
        return sheet.pixels((middle + across * (1 + down / 75), horizon + down))

    while top < span:
        ground = mix(light.meadow, light.foreground, (top + depth / 2) / span)
        strength, bank = 0.9 / (1 + top / 14) + 0.025, 1 + top / 60
        left = -middle - chance.uniform(0, 80)
        while left < middle:
            right = left + chance.uniform(45, 95)
            tint = chance.choice((light.water, "#e6f58a", light.water, light.trees))
            ends = (
                (left, top),
                (right - 1.6, top),
                (right - 1.6, top + depth - bank),
                (left, top + depth - bank),
            )
            outline = [corner(*end) for end in ends]
            colour = mix(ground, tint, strength * chance.uniform(0.6, 1))
            pygame.draw.polygon(sheet.surface, colour, outline)
            pygame.draw.aalines(sheet.surface, colour, True, outline)
            left = right
        top, depth = top + depth, depth * 1.42


def _sky(width: float, horizon: float, light: Light, sunny: bool) -> str:
    chance = Random(4)
    x, y = width * 0.63, horizon - 44
    body = ""
    if sunny:
        for ray in range(9):
            ends = (math.pi + ray * 0.36 + spread for spread in (0, 0.15))
            corners = " ".join(f"{x + 900 * math.cos(a):.0f} {y + 900 * math.sin(a):.0f}" for a in ends)
            body += flat(f"M{x} {y} {corners}z", light.sun, 0.09)
        body += "".join(spot(x, y, r, r, light.sun, share) for r, share in ((62, 0.16), (43, 0.25), (28, 1)))
    for number in range(round(width / (190 if sunny else 90))):
        left = number * (190 if sunny else 90) + chance.uniform(-70, 10)
        height, size = chance.uniform(0.35, 0.7) * horizon, chance.uniform(70, 150)
        body += art.cloud(left, height, size, light.sun, 0.25 if sunny else chance.uniform(0.15, 0.35))
    return body


def _meadow(sheet: Canvas, horizon: float, light: Light) -> None:
    chance = Random(7)
    shade(sheet, horizon, sheet.height, light.meadow, light.foreground)
    if sheet.look.high_contrast:
        return
    fallow(sheet, horizon, light)
    blades = "M4 15Q4 9 1 6M9 15Q9 7 7 1M13 15q0-6 4-10"
    flower = "".join(
        spot(9 + 3 * math.cos(n * 1.257), 8 + 3 * math.sin(n * 1.257), 2, 2, "#fff6df") for n in range(5)
    )
    bush = "M3 22a8 8 0 0 1 6-12 11 11 0 0 1 20-2 8 8 0 0 1 8 14z"
    shrub = spot(21, 22, 20, 3.5, INK, 0.14) + flat(bush, light.trees, 0.5)
    shrub += line("M13 9q3-5 9-4M28 13q3-1 5 1", "#e6f58a", 1.8, 0.25)
    kinds = (
        (svg.document(42, 26, shrub), 36, 22.3, 34_000),
        (svg.document(18, 16, line(blades, INK, 2, 0.16)), 14, 12.5, 3_000),
        (svg.document(18, 16, line(blades, "#e6f58a", 2, 0.24)), 12, 10.5, 6_000),
        (
            svg.document(18, 16, f'<g opacity=".5">{flower}{spot(9, 8, 1.7, 1.7, "#ffc83d")}</g>'),
            11,
            10,
            26_000,
        ),
    )
    for markup, wide, high, room in kinds:
        pictures = [
            svg.render(markup, sheet.pixels((wide * size, high * size))) for size in (0.65, 0.95, 1.3)
        ]
        for _ in range(round(sheet.width * (sheet.height - horizon) / room)):
            depth = chance.random()
            at = chance.uniform(0, sheet.width), horizon + 44 + depth * (sheet.height - horizon - 44)
            sheet.blit(pictures[int(depth * 3)], at)


def _outskirts(sheet: Canvas, horizon: float, floor: float, inset: float, season: str) -> None:
    """What stands around the fields, nearer and so larger than the horizon."""
    width, wet = sheet.width, season == "wet"
    size = 1 if sheet.wide and floor > 500 else 0.68
    leaf = "#3f9c55" if wet else "#7f9a3c"

    def stand(body: str, x: float, ground: float, reach: float) -> None:
        markup = svg.document(2 * reach, 2 * reach + 8, placed(body, reach, 2 * reach))
        sheet.blit(
            sheet.svg(markup, (2 * reach * size, (2 * reach + 8) * size)), (x, ground - (reach - 4) * size)
        )

    stand(
        art.palm(14, -8, 74, leaf, 9, True) + art.palm(-10, 0, 112, leaf, -3, True),
        inset + 38 * size,
        horizon + 40,
        62,
    )
    hamlet = art.palm(-24, -10, 72, leaf, -6, True) + art.palm(10, -4, 118, leaf, 4, True)
    stand(hamlet + art.standing("haystack", -12, 3, 30), width - inset - 44 * size, horizon + 42, 62)
    for name, (wide, high), side in (("pond", (220, 130), 0), ("banana", (170, 160), 1)):
        picture = sheet.svg(svg.asset(f"rice/{name}"), (wide * size, high * size))
        if not wet:
            picture.fill((255, 226, 180, 255), special_flags=pygame.BLEND_RGBA_MULT)
        sheet.paste(picture, (side * (width - wide * size + 1), floor - high * size + 1))


def _paint(sheet: Canvas, horizon: float, floor: float, inset: float, season: str) -> None:
    sheet, width = sheet.unshared(), sheet.width
    light = _STARK if sheet.look.high_contrast else WET if season == "wet" else DRY
    shade(sheet, 0, horizon, light.sky, light.haze)
    _meadow(sheet, horizon, light)
    body = _sky(width, horizon, light, season == "dry") + distance(width, horizon, light, Random(12))
    svg.paint(sheet.surface, svg.document(width, horizon + 18, body), sheet.pixels((width, horizon + 18)))
    if not sheet.look.high_contrast:
        _outskirts(sheet, horizon, floor, inset, season)


def backdrop(canvas: Canvas, season: str, horizon: float, floor: float, inset: float) -> Surface:
    """The whole screen. Palms stand `inset` from its sides, and the foreground rests on `floor`."""
    details = horizon, floor, inset, season
    return kept(canvas, ("rice country", details), canvas.rect.size, lambda sheet: _paint(sheet, *details))


def turn_dry(canvas: Canvas, wet: Surface, dry: Surface, share: float) -> None:
    """The dry country spreads down from the sky, in slats, which is much cheaper than a fade."""
    slat = canvas.px(20)
    for top in range(0, wet.height, slat):
        opened = round(slat * min(1, max(0, share * 3 - 2 * top / wet.height)))
        canvas.surface.blit(dry, (0, top), (0, top, wet.width, opened))
        canvas.surface.blit(wet, (0, top + opened), (0, top + opened, wet.width, slat - opened))


_CHANCE = Random(2)
_SPECKS = [(_CHANCE.random(), _CHANCE.random(), _CHANCE.uniform(0.7, 1.3)) for _ in range(80)]
_DROP = svg.document(8, 26, line("M7 1 1 25", "#e4fbff", 1.3, 0.42))
_MOTE = svg.document(10, 10, spot(5, 5, 5, 5, "#ffe9a0", 0.25) + spot(5, 5, 2, 2, "#fff8d6", 0.85))
_EGRETS = [
    svg.document(16, 12, line(f"M1 {tip}Q5 3 8 7q3-4 7 {tip - 7}", "#ffffff", 1.7)) for tip in (2, 5, 8, 5)
]


def birds(canvas: Canvas, horizon: float, clock: float) -> None:
    """Egrets that cross the sky."""
    flock = []
    for number, (behind, below) in enumerate(((0, 0), (17, 7), (24, -6), (42, 11))):
        x = (clock * 16 + canvas.width * 0.56 - behind) % (canvas.width + 80) - 46
        markup = _EGRETS[int(clock * 6 + number) % len(_EGRETS)]
        flock.append(
            (canvas.svg(markup, (13, 10)), (x * canvas.scale, (horizon - 57 + below) * canvas.scale))
        )
    canvas.surface.fblits(flock)


def weather(canvas: Canvas, area: FRect, season: str, clock: float, detail: float) -> None:
    """Rain, or chaff adrift in the warm air."""
    wet = season == "wet"
    picture = canvas.svg(_DROP, (8, 26)) if wet else canvas.svg(_MOTE, (9, 9))
    across, down = (-95, 400) if wet else (14, -7)
    count = round(min(len(_SPECKS), area.width * area.height / (7_000 if wet else 20_000)) * detail)
    room, pace = pygame.Rect((0, 0), canvas.pixels(area.size)), clock * canvas.scale
    canvas.surface.fblits(
        [
            (
                picture,
                ((x * room.w + across * speed * pace) % room.w, (y * room.h + down * speed * pace) % room.h),
            )
            for x, y, speed in _SPECKS[:count]
        ]
    )
