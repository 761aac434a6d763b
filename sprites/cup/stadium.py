"""The ground at night: sky, floodlights, the crowd and the mown pitch."""

import math
import random
from collections import defaultdict

import pygame
from pygame import Surface
from pygame.typing import Point

from sprites import icons, svg
from sprites.canvas import Canvas
from sprites.cup.flags import star
from sprites.cup.footballer import SKINS
from sprites.kept import kept
from sprites.pen import fading, flat, glow, inked, line, oval, picture, placed, polygon, slab
from sprites.theme import INK, WHITE, mix

_STAND = "#1b1747"
_COATS = ("#e8505b", "#ffc83d", "#55b9f3", "#f4f0ff", "#f0932b", "#6fcf5a", "#8f7bff", "#3a56c8")
_STITCH = "#41377f"
_LIGHT = "#fff6cf"
_ROWS_AT_ONCE = 3  # Reading the whole crowd would take 5 MB.
_WAVE_SECONDS = 14


def _flash() -> str:
    return svg.document(
        24, 24, glow(12, 12, 12, "#dff1ff", 0.9) + placed(icons.shape("spark", WHITE), 4, 4, 0.66)
    )


def _crest() -> str:
    """A star in a laurel wreath, about the origin."""
    leaves = "".join(
        placed(flat(oval(-41, -5, 3.4, 7.5) + oval(-32, -4, 3, 6.5), _STITCH), 0, 0, 1, turn)
        for turn in range(-66, 50, 19)
    )
    ball = line(oval(0, 0, 21), _STITCH, 3) + flat(star(0, 0, 14, 6, 5), _STITCH)
    return f'{ball}{leaves}<g transform="scale(-1 1)">{leaves}</g>'


class Stadium:
    """`horizon` is where the stands end, `touchline` where the grass begins, and `rail` where it ends.

    `crest` is how far across the desk its crest is stitched, under the near hand.
    """

    def __init__(self, size: Point, horizon: float, touchline: float, rail: float, crest: float) -> None:
        self._shape = size[0], size[1], horizon, touchline, rail, crest
        self.width, self.height, self.horizon, self.touchline, self.rail, self.crest = self._shape
        self.roar = 0.0  # Seconds for which the crowd stays on its feet.
        self._ovation: Surface | None = None  # Held, since it is too slow to paint for the cache to lose.

    def _seated(self, canvas: Canvas) -> Surface:
        return kept(canvas, ("stadium", self._shape), (self.width, self.height + 1), self._paint)

    def standing(self, canvas: Canvas) -> Surface:
        size = self.width, self.horizon
        self._ovation = kept(canvas, ("ovation", self._shape), size, lambda s: self._paint_stands(s, True))
        return self._ovation

    def draw(self, canvas: Canvas, clock: float, detail: float) -> None:
        canvas.paste(self._seated(canvas))
        if detail <= 0 or canvas.look.high_contrast:
            return
        standing = self.standing(canvas)
        block = standing.width // 16 + 1
        if self.roar > 0:
            parts = [(n * block, block) for n in range(16) if (self.roar * 5 + n * 0.37) % 1 < 0.6]
        else:
            parts = [(round((clock % _WAVE_SECONDS / 5 - 0.15) * standing.width), 2 * block)]
        for left, wide in parts:
            part = pygame.Rect(left, 0, wide, standing.height).clip(standing.get_rect())
            if part:
                canvas.paste(standing.subsurface(part), (part.x / canvas.scale, 0))
        for camera in range(round(detail * (12 if self.roar > 0 else 3))):
            shot, age = divmod(clock * 2.3 + camera * 0.41, 1)
            if age < 0.3:
                x = (shot * 0.618 + camera * 0.29) * 7.3 % 1 * self.width
                y = self._rim(x) + (self.horizon - self._rim(x)) * (0.2 + (shot * 0.77 + camera * 0.53) % 0.8)
                size = 22 if age < 0.15 else 12
                canvas.blit(picture(canvas, (size, size), _flash), (x, y))

    def _rim(self, x: float) -> float:
        """The height of the roof, which dips in the middle as the far side of a bowl does."""
        return self.horizon * (0.4 - 0.2 * (2 * x / self.width - 1) ** 2)

    def _contour(self, depth: float) -> list[tuple[float, float]]:
        """A line along the stands, from 0 at the roof to 1 at the pitch."""
        across = (self.width * n / 24 for n in range(-1, 26))
        return [(x, self._rim(x) + (self.horizon - self._rim(x)) * depth) for x in across]

    def _band(self, top: float, bottom: float) -> str:
        return polygon(self._contour(top) + self._contour(bottom)[::-1])

    def _paint(self, sheet: Canvas) -> None:
        self._paint_stands(sheet, False)
        top, bottom = self.horizon, self.rail + 6
        self._paint_layer(sheet, top, bottom, self._pitch())
        # Light has no edges, so it is drawn small and stretched.
        light = svg.document(self.width, bottom - top, placed(self._lighting(), 0, -top))
        small = svg.render(light, (240, round(240 * (bottom - top) / self.width)))
        sheet.paste(
            pygame.transform.smoothscale(small, (sheet.surface.width, sheet.px(bottom - top))), (0, top)
        )
        if sheet.look.high_contrast:
            sheet.surface.fill((70, 70, 70), special_flags=pygame.BLEND_RGB_MULT)
        self._paint_layer(sheet, self.rail - 14, self.height + 1, self._dugout(sheet.look.high_contrast))

    def _paint_layer(self, sheet: Canvas, top: float, bottom: float, body: str) -> None:
        markup = svg.document(self.width, bottom - top, placed(body, 0, -top))
        svg.paint(sheet.surface, markup, (sheet.surface.width, sheet.px(bottom - top)), sheet.px(top))

    def _paint_stands(self, sheet: Canvas, standing: bool) -> None:
        rows = self._crowd(standing)
        body = self._sky() + flat(self._band(0, 1.1), _STAND)
        while len(rows) > _ROWS_AT_ONCE:
            self._paint_layer(sheet, 0, self.horizon + 1, body + "".join(rows[:_ROWS_AT_ONCE]))
            body, rows = "", rows[_ROWS_AT_ONCE:]
        body += "".join(rows) + self._bunting() + self._roof()
        towers = (0.045, 0.3, 0.7, 0.955) if self.width >= 800 else (0.05, 0.95)
        self._paint_layer(sheet, 0, self.horizon + 1, body + "".join(self._floodlight(x) for x in towers))

    def _sky(self) -> str:
        chance, top = random.Random(3), self.horizon * 0.45
        stars = "".join(
            oval(chance.uniform(0, self.width), chance.uniform(0, top), chance.uniform(0.4, 1.1))
            for _ in range(70)
        )
        sky = fading(slab(0, 0, self.width, top + 2), 0, top, "#0d0b2e", "#4a3796")
        return sky + flat(stars, WHITE, 0.75)

    def _crowd(self, standing: bool) -> list[str]:
        """Row by row, from the back."""
        chance, rows, seated = random.Random(5), max(5, round(self.horizon / 15)), []
        for row in range(rows):
            depth = (row + 1.25) / (rows + 0.5)
            size, gloom = 2.4 + 1.9 * depth, 0.8 - 0.5 * depth
            coats: dict[str, str] = defaultdict(str)
            heads: dict[str, str] = defaultdict(str)
            x, hair = chance.uniform(0, 6), ""
            while x < self.width + 4:
                y = self._rim(x) + (self.horizon - self._rim(x)) * depth + chance.uniform(-1, 1)
                # Supporters of one side sit together.
                coat = _COATS[
                    int(x / 70 + row // 3 * 3) % 8 if chance.random() < 0.55 else chance.randrange(8)
                ]
                skin, waves = chance.choice(SKINS), chance.random() < (0.85 if standing else 0.07)
                y -= size * standing
                if x % (self.width / 7) > 7:
                    coats[coat] += slab(x - size * 1.2, y, size * 2.4, size * 4, size)
                    hair += oval(x, y - size * 0.85, size * 1.1)
                    heads[skin] += oval(x, y - size * 0.55, size * 0.86, size * 0.76)
                    for side in (-1.5, 1) if waves else ():
                        coats[coat] += slab(x + side * size, y - size * 2, size * 0.55, size * 3)
                        heads[skin] += oval(x + (side + 0.27) * size, y - size * 2.1, size * 0.42)
                x += size * chance.uniform(2.6, 3.1)
            body = "".join(
                flat(path, mix(colour, _STAND, gloom))
                for colour, path in (*coats.items(), (INK, hair), *heads.items())
            )
            if row == rows // 2 - 1:
                body += flat(self._band(depth + 0.03, depth + 0.2), _STAND)
                body += flat(self._band(depth + 0.02, depth + 0.065), "#6c5ce0")
            seated.append(body)
        return seated

    def _bunting(self) -> str:
        """Pennants strung in swags from the roof."""
        pennants, points = [""] * len(_COATS), []
        for count, x in enumerate(range(0, round(self.width) + 9, 9)):
            y = self._rim(x) + self.horizon * (0.07 + 0.09 * math.sin(count % 12 / 12 * math.pi))
            points.append(f"{x} {y:.1f}")
            pennants[count % 4] += polygon([(x - 3.2, y), (x + 3.2, y), (x, y + 7)])
        cloths = "".join(
            inked(path, colour, 0.7) for path, colour in zip(pennants, _COATS, strict=True) if path
        )
        return line("M" + "L".join(points), "#cfc8ff", 0.7) + cloths

    def _roof(self) -> str:
        edge = self._contour(0)
        trusses = "M" + "L".join(f"{x} {y - (7 if n % 2 else 1)}" for n, (x, y) in enumerate(edge))
        lamps = "".join(oval(x, self._rim(x) + 1.5, 1.3) for x in range(6, round(self.width), 16))
        roof = (
            line(trusses, "#8f86dd", 1.2)
            + flat(self._band(-0.04, 0.07), INK)
            + flat(self._band(-0.05, -0.02), "#9d94ee")
        )
        return roof + flat(lamps, _LIGHT)

    def _floodlight(self, share: float) -> str:
        x, size = share * self.width, min(1.15, self.horizon / 105) * (1 if abs(share - 0.5) > 0.3 else 0.72)
        y = 17 * size
        mast = line(f"M{x - 2} {y}L{x - 5} {self._rim(x)}M{x + 2} {y}L{x + 5} {self._rim(x)}", "#7c74c4", 1.6)
        bulbs = "".join(oval(-16.5 + 11 * (n % 4), -5.5 + 11 * (n // 4), 4.3) for n in range(8))
        lamp = inked(slab(-24, -13, 48, 26, 5), "#5a52a3", 2) + flat(bulbs, WHITE)
        lamp += glow(0, 0, 78, _LIGHT, 0.7) + glow(0, 0, 120, WHITE, 0.8, 0.04)
        return mast + placed(lamp, x, y, size, (0.5 - share) * 22)

    def _ground(self, across: float, down: float) -> tuple[float, float]:
        """The pitch in perspective: `across` runs from -1 to 1, and `down` from 0 to 1, the near side."""
        y = self.touchline + (self.rail - self.touchline) * down
        return self.width / 2 * (1 + across * (0.9 + 0.32 * down)), y

    def _pitch(self) -> str:
        at = self._ground
        grass = flat(slab(0, self.horizon, self.width, self.height), "#2f9a4e")
        mown = "".join(
            polygon([at(n / 8, -0.2), at((n + 1) / 8, -0.2), at((n + 1) / 8, 1.1), at(n / 8, 1.1)])
            for n in range(-10, 10, 2)
        )
        crossed = "".join(slab(0, at(0, (n / 7) ** 1.3)[1], self.width, 14 + 3 * n) for n in range(0, 7, 2))
        chance = random.Random(8)
        tufts = "".join(
            "M{:.0f} {:.0f}l-1.5-3m3.5 3l1-3.5".format(*at(chance.uniform(-1.1, 1.1), chance.random()))
            for _ in range(170)
        )
        chalk = polygon([at(-1, 0.05), at(1, 0.05), at(1, 1.2), at(-1, 1.2)]) + polygon(
            [at(0, 0.05), at(0, 1.2)]
        )
        chalk += polygon(
            [
                at(0.23 * math.cos(n * math.pi / 24), 0.55 + 0.2 * math.sin(n * math.pi / 24))
                for n in range(48)
            ]
        )
        for end in (-1, 1):
            for reach, half in ((0.7, 0.3), (0.88, 0.14)):
                corners = ((1, 0.55 - half), (reach, 0.55 - half), (reach, 0.55 + half), (1, 0.55 + half))
                chalk += polygon([at(end * across, down) for across, down in corners])
        marks = flat(mown, "#7fe06a", 0.2) + flat(crossed, "#0c4a35", 0.08) + line(tufts, "#a5f08a", 1, 0.3)
        return grass + marks + line(chalk, "#f2ffe9", 2, 0.42)

    def _lighting(self) -> str:
        width, top, bottom = self.width, self.touchline, self.rail
        body = glow(
            width / 2, top + (bottom - top) * 0.35, width * 0.62, "#f4ffb0", 0.3, (bottom - top) / width
        )
        for x in (0, width):
            body += glow(x, bottom, width * 0.42, "#0a1440", 0.62, (bottom - top) / width * 2.2)
        body += fading(slab(0, top, width, 26), top, top + 26, "#06122e90", "#06122e00")
        return body + fading(slab(0, bottom - 90, width, 200), bottom - 90, bottom, "#0a144000", "#0a144080")

    def _dugout(self, plain: bool) -> str:
        """The padded rail that the near player leans on."""
        width, top = self.width, self.rail

        def edge(drop: float) -> str:
            return f"M-4 {top - 9 + drop}Q{width / 2} {top + 9 + drop} {width + 4} {top - 9 + drop}"

        desk = f"{edge(0)}V{self.height + 4}H-4z"
        if plain:
            return flat(desk, "#000000") + line(edge(0), WHITE, 2)
        quilt = "".join(
            f"M{x} {top + 8}l130 130M{x + 130} {top + 8}l-130 130" for x in range(-130, round(width), 26)
        )
        body = fading(desk, top, self.height, "#352c6e", "#1a1640") + line(quilt, INK, 1, 0.22)
        body += placed(_crest(), self.crest, top + 52, 0.95)
        body += line(edge(5), INK, 8, 0.35) + line(edge(0), INK, 10) + line(edge(0), "#b9772f", 6)
        return body + line(edge(-1.3), "#ffd877", 2.2)
