"""One team's place on the betting board: its footballer and flag, its figures, and the chips on it."""

import math
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.cup import cards, flags, footballer, props
from sprites.cup.footballer import Mood
from sprites.cup.ink import darker, flat, is_pale, lighter, line, oval, picture, slab
from sprites.cup.kit import Kit
from sprites.cup.lettering import change, fits, short
from sprites.i18n import _
from sprites.motion import hump
from sprites.theme import CREAM, GOLD, INK, WHITE, Colour, Style

NAME = Style(16, display=True)
_NUMBER = Style(13, display=True, outline=INK, wrap=False)
_SMALL = Style(12, theme.MUTED, wrap=False)
_MOST_PIPS, _MOST_LAYERS, _MOST_FANNED = 10, 7, 6


class Tile(NamedTuple):
    whole: FRect
    figure: FRect
    plaque: FRect
    ribbon: float  # The height of the name on the plaque.
    spot: FRect


class Terms(NamedTuple):
    """What the rules say of a team."""

    cards: int
    rank: int
    pays: int  # For each 100 staked.
    special: bool  # A rule names it.

    @property
    def odds(self) -> str:
        return f"×{self.pays / 100:g}" if abs(self.pays) < 100_000 else f"×{short(self.pays // 100, 1000)}"


class Chip(NamedTuple):
    seat: int
    amount: int
    layers: int  # A larger stake is a thicker chip.


def _spot(width: float, height: float, lit: bool) -> str:
    ring = oval(width / 2, height / 2, width / 2 - 3, height / 2 - 3)
    inner = oval(width / 2, height / 2, width / 2 - 8, height / 2 - 7)
    if lit:
        return svg.document(
            width, height, flat(ring, "#ffe98a", 0.5) + line(ring, INK, 6) + line(ring, GOLD, 3.5)
        )
    chalk = line(ring, "#f2ffe9", 2, 0.75) + line(inner, "#f2ffe9", 1, 0.25)
    return svg.document(width, height, flat(ring, "#06301f", 0.38) + chalk)


def _shadow() -> str:
    return svg.document(40, 12, flat(oval(20, 6, 20, 6), "#06202a", 0.38))


def _pips(width: float, height: float, counts: tuple[int, int, int], own: Colour) -> str:
    """One small card for each of the team's: shown, held or unseen. Too many for that share out a bar."""
    looks = ((CREAM, INK), (own, INK), ("#241e52", "#7a70c9"))
    total = max(1, sum(counts))
    pitch = min(height * 0.86, width / total) if total <= _MOST_PIPS else width / total
    x, body = (width - pitch * total) / 2, ""
    for kind, (count, (fill, edge)) in enumerate(zip(counts, looks, strict=True)):
        for run in [1] * count if total <= _MOST_PIPS else [count] * bool(count):
            wide, middle = max(2, pitch * run - 2), x + pitch * run / 2
            card = slab(x + 1, 1, wide, height - 2, min(2, wide / 2))
            body += flat(card, fill) + line(card, edge, 1)
            mark = min(wide, height) * 0.36
            if kind == 0:
                body += footballer.ball(middle, height / 2, mark)
            elif kind == 1:
                arm = mark * 0.8
                body += line(f"M{middle - arm} {height / 2}h{2 * arm}m{-arm} {-arm}v{2 * arm}", INK, 1.5)
            x += pitch * run
    return svg.document(width, height, body)


def stack_picture(canvas: Canvas, seat: int, layers: int, width: float) -> Surface:
    layers = min(layers, _MOST_LAYERS)
    height = (props.STACK_TOP + props.LAYER * layers) * width / props.STACK_WIDTH
    return picture(canvas, (width, height), props.stack, seat, layers)


class Stall:
    def __init__(self, kit: Kit, terms: Terms, tile: Tile) -> None:
        self.kit, self.terms, self.tile = kit, terms, tile
        self.shown = self.held = 0
        self.holder = 0  # The seat whose cards `held` counts.
        self.chips: list[Chip] = []
        self.leads = self.champion = self.barred = False
        self.mood = Mood.READY
        self.gain: int | None = None  # What the chip in hand would win here.
        # Each is set to 1, and runs down by itself.
        self.hop = self.thump = 0.0
        room = tile.figure
        self._tall = tall = min(room.height, room.width * 0.92) if room.width > 60 else room.height * 0.68
        if room.width > 60:
            self._flag = min(tall * 0.62, room.width - tall * 0.56 - 2)
            left = room.centerx - (tall * 0.6 + self._flag) / 2
            self.feet = Vector2(left + tall * 0.29, room.bottom)
            self._pole = FRect(left + tall * 0.6 - 3, room.bottom - tall - 1, 6, tall)
        else:
            self._flag, self.feet = room.width - 4, Vector2(room.centerx + 2, room.bottom)
            self._pole = FRect(room.x, room.y, 6, room.height)

    @property
    def busy(self) -> bool:
        return self.hop > 0 or self.thump > 0

    @property
    def head(self) -> Vector2:
        return self.feet - (0, self._tall * 0.9)

    @property
    def rack(self) -> FRect:
        """Where shown cards are kept."""
        pole, room = self._pole, self.tile.figure
        return FRect(
            pole.centerx,
            room.bottom - self._tall * 0.5,
            min(self._flag * 1.15, room.right - pole.centerx),
            self._tall * 0.5,
        )

    @property
    def pips(self) -> FRect:
        plaque = self.tile.plaque
        height = 12 + max(0, plaque.height - self.tile.ribbon - 56) * 0.45
        return FRect(plaque.x + 5, plaque.bottom - 19 - height, plaque.width - 10, height)

    @property
    def chip_width(self) -> float:
        return round(min(44, self.tile.spot.height * 0.66, self.tile.spot.width * 0.36))

    @property
    def marker_foot(self) -> Vector2:
        spot = self.tile.spot
        return Vector2(spot.right - self.chip_width * 0.42, spot.centery + spot.height * 0.16)

    def foot_of(self, seat: int) -> Vector2:
        """Where a seat's stack stands, or would."""
        seats = list(dict.fromkeys([*(chip.seat for chip in self.chips), seat]))
        spot, wide = self.tile.spot, self.chip_width
        pitch = min(wide * 0.96, (spot.width - wide * 1.7) / max(1, len(seats) - 1))
        place = seats.index(seat)
        x = spot.centerx - wide * 0.3 * (len(seats) > 1) + pitch * (place - (len(seats) - 1) / 2)
        stagger = (place % 2 - 0.5) * wide * 0.26 * (pitch < wide * 0.9)
        return Vector2(x, spot.centery + spot.height * 0.2 + stagger)

    def update(self, dt: float) -> None:
        self.hop, self.thump = max(0, self.hop - 2.4 * dt), max(0, self.thump - 4.5 * dt)

    def prepare(self, canvas: Canvas) -> None:
        """Paint ahead what an animation would otherwise wait for."""
        for mood in Mood:
            self._footballer(canvas, mood)
        for frame in range(flags.FRAMES):
            flags.flying(canvas, self.kit, self._flag, frame)
        for edge in (theme.EDGE, GOLD, WHITE):
            self._plaque(canvas, edge)

    def draw(self, canvas: Canvas, clock: float, focused: bool, lively: bool) -> None:
        tile = self.tile
        canvas.paste(picture(canvas, tile.spot.size, _spot, *tile.spot.size, focused), tile.spot.topleft)
        self._draw_figure(canvas, clock + self.kit.genes % 97 / 13, lively)
        edge = WHITE if focused else GOLD if self.leads or self.champion else theme.EDGE
        canvas.paste(self._plaque(canvas, edge), (tile.plaque.x - 2, tile.plaque.y - 2))
        self._draw_counts(canvas)
        self._draw_chips(canvas, lively)

    def draw_gain(self, canvas: Canvas, focused: bool) -> None:
        if self.gain is None:
            return
        words, spot = change(self.gain), self.tile.spot

        def paint(sheet: Canvas) -> None:
            sheet.box(sheet.rect, INK, 10)
            sheet.box(sheet.rect.inflate(-3, -3), GOLD if focused else "#c9f7a8", 9)
            sheet.text(words, sheet.rect.inflate(-8, 0), Style(15, INK, display=True, wrap=False), "center")

        canvas.layer()
        at = spot.centerx, spot.bottom - 8 if self.chips else spot.centery
        canvas.blit(canvas.baked(("gain", words, focused), (min(72, spot.width - 8), 20), paint), at)

    def _footballer(self, canvas: Canvas, mood: Mood) -> Surface:
        return picture(canvas, (self._tall / 1.2, self._tall), footballer.markup, self.kit, mood)

    def _draw_figure(self, canvas: Canvas, clock: float, lively: bool) -> None:
        tall, pole = self._tall, self._pole
        canvas.blit(picture(canvas, (tall * 0.6, tall * 0.18), _shadow), self.feet - (0, tall * 0.04))
        flag = flags.flying(canvas, self.kit, self._flag, int(clock * 7) % flags.FRAMES)
        canvas.paste(flag, (pole.centerx, pole.y + 5 - self._flag * 0.07))
        canvas.paste(picture(canvas, pole.size, props.pole, pole.height), pole.topleft)
        if self.shown and self.tile.figure.width > 60:
            canvas.paste(self._fan(canvas), self.rack.topleft)
        jump = hump(clock * 2.2 % 1) * 0.7 if self.champion else hump(self.hop)
        rise = (jump * tall * 0.2 + math.sin(clock * 3) * 0.7) * lively
        squash = math.sin(self.hop * 2 * math.pi) * 0.1 * lively
        body = self._footballer(canvas, Mood.GLAD if self.hop > 0 or self.champion else self.mood)
        canvas.blit(body, self.feet - (0, tall / 2 + rise), stretch=(1 - squash, 1 + squash))
        if self.champion:
            cup = picture(canvas, (tall * 0.5, tall * 0.5), props.trophy)
            canvas.blit(cup, self.feet - (tall * 0.32, tall * 0.86 + rise))
        elif self.leads:
            canvas.blit(
                picture(canvas, (tall * 0.35, tall * 0.28), props.crown), self.feet - (0, tall * 0.98 + rise)
            )

    def _fan(self, canvas: Canvas) -> Surface:
        """The shown cards, leaning under the flag."""
        count, size = min(self.shown, _MOST_FANNED), self.rack.size

        def paint(sheet: Canvas) -> None:
            wide = round(sheet.height * 0.62)
            pitch = min(wide * 0.42, (sheet.width - wide * 1.3) / max(1, count - 1))
            for card in range(count):
                at = card - (count - 1) / 2
                image = cards.miniature(sheet, self.kit, wide)
                x, y = sheet.width / 2 + pitch * at, sheet.height * 0.56 + abs(at) * 0.8
                sheet.blit(image, (x, y), angle=at * min(10, 30 / count) + 3)

        return canvas.baked(("fan", self.kit, count), size, paint)

    def _plaque(self, canvas: Canvas, edge: Colour) -> Surface:
        def paint(sheet: Canvas) -> None:
            body, shirt = FRect((2, 2), self.tile.plaque.size), self.kit.shirt
            sheet.box(body.move(0, 5), "#06202a70", 10)
            sheet.box(body.inflate(4, 4) if edge != theme.EDGE else body, INK, 11)
            sheet.box(body.inflate(-3, -3), theme.PANEL, 8, theme.NIGHT)
            sheet.ring(
                body.inflate(-3, -3) if edge == theme.EDGE else body,
                edge,
                9,
                1.2 if edge == theme.EDGE else 3,
            )
            ribbon = FRect(body.x + 3, body.y + 3, body.width - 6, self.tile.ribbon)
            pale = is_pale(shirt)
            sheet.box(ribbon, lighter(shirt, 0.1) if pale else shirt, 6, darker(shirt, 0.12 if pale else 0.3))
            name = NAME._replace(colour=INK) if pale else NAME._replace(outline=INK, colour=WHITE)
            sheet.text(self.kit.name, ribbon.inflate(-2, 0), name, "center")
            row = self._row.move(2 - self.tile.plaque.x, 2 - self.tile.plaque.y)
            odds = FRect(row.centerx - 3, row.y, row.width / 2 + 3, row.height)
            sheet.text(
                self.terms.odds,
                odds,
                Style(min(22, row.width / 4.6), GOLD, display=True, wrap=False),
                "right",
            )

        size = self.tile.plaque.width + 4, self.tile.plaque.height + 8
        return canvas.baked(("plaque", self.kit, self.terms, self.tile.ribbon, edge), size, paint)

    @property
    def _row(self) -> FRect:
        top = self.tile.plaque.y + self.tile.ribbon + 3
        return FRect(self.tile.plaque.x + 7, top, self.tile.plaque.width - 14, self.pips.top - top)

    def _draw_counts(self, canvas: Canvas) -> None:
        row, pips, plaque = self._row, self.pips, self.tile.plaque
        unseen, own = self.terms.cards - self.shown - self.held, theme.SEATS[self.holder].colour
        left = row.x
        if row.width > 76:
            canvas.blit(picture(canvas, (16, 16), props.ball), (left + 8, row.centery))
            left += 19
        style = Style(row.height * 0.98, GOLD if self.hop > 0 else CREAM, display=True, wrap=False)
        count = canvas.text(str(self.shown), FRect(left, row.y, row.centerx - left, row.height), style)
        box = FRect(count.right + 1, row.y, row.centerx + 6 - count.right, row.height)
        if self.held and fits(canvas, f"+{self.held}", _NUMBER, box.size):
            canvas.text(f"+{self.held}", box, Style(14, own, display=True, wrap=False))
        counts = self.shown, self.held, unseen
        canvas.paste(picture(canvas, pips.size, _pips, *pips.size, counts, own), pips.topleft)
        foot = FRect(plaque.x + 6, pips.bottom, plaque.width - 12, 16)
        words, rank = _("{count} unseen").format(count=unseen), short(self.terms.rank, 1000)
        foot.width = canvas.text(words, foot, _SMALL, "right").left - foot.x - 2
        for words in (_("Rank {rank}").format(rank=rank), f"#{rank}", rank):
            if fits(canvas, words, _SMALL, foot.size):
                canvas.text(words, foot, _SMALL.coloured(CREAM))
                break
        if self.terms.special:
            canvas.blit(picture(canvas, (16, 21), props.bolt), (plaque.right - 5, plaque.y - 4))

    def _draw_chips(self, canvas: Canvas, lively: bool) -> None:
        wide = self.chip_width
        seats = list(dict.fromkeys(chip.seat for chip in self.chips))
        feet = {seat: self.foot_of(seat) for seat in seats}
        for seat in sorted(seats, key=lambda seat: feet[seat].y):
            own = [chip for chip in self.chips if chip.seat == seat]
            image = stack_picture(canvas, seat, sum(chip.layers for chip in own), wide)
            squash = (
                math.sin(self.thump * 2 * math.pi)
                * self.thump
                * 0.3
                * (lively and seat == self.chips[-1].seat)
            )
            tall = image.height / canvas.scale * (1 - squash)
            canvas.blit(picture(canvas, (wide * 1.2, wide * 0.5), _shadow), feet[seat] - (0, wide * 0.12))
            canvas.blit(image, feet[seat] - (0, tall / 2), stretch=(1 + squash, 1 - squash))
        words = {seat: short(sum(c.amount for c in self.chips if c.seat == seat), 1000) for seat in seats}
        apart = abs(feet[seats[0]].x - feet[seats[1]].x) if len(seats) > 1 else wide * 2
        if self.gain is None and all(fits(canvas, each, _NUMBER, (apart - 3, 16)) for each in words.values()):
            for seat in seats:
                canvas.blit(canvas.lettering(words[seat], _NUMBER, (apart - 3, 16)), feet[seat] + (0, 1))
