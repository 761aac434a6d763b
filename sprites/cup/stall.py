"""One team's place on the betting board: its footballer and flag, its figures, and the chips on it."""

import math
from collections.abc import Iterator
from copy import copy
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from sprites import svg
from sprites.canvas import Canvas
from sprites.cup import cards, counters, flags, footballer, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import condensed, fits, line_height, short
from sprites.cup.plaque import MARGIN, Count, Gauge, Plaque, Terms
from sprites.motion import hump
from sprites.pen import flat, line, oval, picture
from sprites.portraits import Mood
from sprites.still import Still
from sprites.theme import CORAL, GOLD, INK, WHITE, Colour, Style

_NUMBER = Style(13, display=True, outline=INK, wrap=False)
MOST_LAYERS = 5  # A taller stack would hide the figures above it.
_MOST_FANNED = 6
_SHORTEST = 64  # With less room than this, a footballer stands behind the plaque and shows from the chest up.


class Tile(NamedTuple):
    whole: FRect
    figure: FRect
    plaque: FRect
    ribbon: float  # The height of the name on the plaque.
    spot: FRect

    @property
    def cramped(self) -> bool:
        """Whether the chips stand beside the footballer, with no room for a tag."""
        return self.spot.y < self.plaque.y


class Chip(NamedTuple):
    seat: int
    amount: int
    layers: int  # A larger stake is a thicker chip.
    order: int = 0  # Which bet of the round it is.
    special: bool = False  # It has terms of its own, so it may not want the team to win.


class Gate(Enum):
    """What a rule has said of backing a team in this turn."""

    FORBIDDEN = auto()
    ALLOWED = auto()  # Although the cone stands there.


class Tag(NamedTuple):
    """What the bet in hand would bring if this team won."""

    words: str
    colour: Colour
    against: bool = False  # Or if it lost.


GAINING, EVEN, LOSING = "#c9f7a8", "#d6d2e8", CORAL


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


def stack_picture(canvas: Canvas, seat: int, layers: int, width: float) -> Surface:
    layers = min(layers, MOST_LAYERS)
    height = (props.STACK_TOP + props.LAYER * layers) * width / props.STACK_WIDTH
    return picture(canvas, (width, height), props.stack, seat, layers)


class Stall:
    def __init__(self, kit: Kit, terms: Terms, tile: Tile, holder: int) -> None:
        """`holder` is the seat whose cards `held` counts."""
        self.kit, self.tile = kit, tile
        self._plaque = Plaque(kit, *tile.plaque.size, tile.ribbon, holder)
        self.terms = terms
        self.counters: tuple[counters.Reading, ...] = ()
        self.count = Count(0, 0, terms.cards)
        self.reset()
        # Each is set to 1, and runs down by itself.
        self.hop = self.thump = 0.0
        room = tile.figure
        self._tall = tall = max(min(room.height, room.width * 0.92), min(_SHORTEST, room.height * 1.75))
        self._flag = min(tall * 0.62, room.width - tall * 0.58 - 2, room.height * 0.8)
        left, top = room.centerx - (tall * 0.6 + self._flag) / 2, max(room.y, room.bottom - tall)
        self.feet = Vector2(left + tall * 0.29, top + tall)
        self._pole = FRect(left + tall * 0.6 - 3, top - 1, 6, room.bottom - top)
        x, high = self._pole.centerx, self._pole.height / 2
        # Where shown cards are kept.
        self.rack = FRect(x, room.bottom - high, min(self._flag * 1.15, room.right - x), high)
        self.chip_width = round(min(44, tile.spot.height * 0.66, tile.spot.width * 0.36))
        self._ground, self._board = Still(), Still()
        self._wind, self._man = Still(), Still()
        self._stacks, self._counters = Still(), Still()

    def reset(self) -> None:
        self.gate: Gate | None = None
        self.chips: list[Chip] = []
        self.leads = self.champion = False
        self.mood = Mood.CALM

    @property
    def busy(self) -> bool:
        return self.hop > 0 or self.thump > 0

    @property
    def head(self) -> Vector2:
        return self.feet - (0, self._tall * 0.9)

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

    def prepare(self, canvas: Canvas) -> Iterator[object]:
        """Paint ahead what an animation would otherwise wait for, a picture at a time."""
        picture(canvas, self.tile.spot.size, _spot, *self.tile.spot.size, True)
        canvas.lettering(short(1_234_567), _NUMBER)
        for mood in (Mood.CALM, Mood.GLAD):
            yield self._footballer(canvas, mood)
        for frame in range(flags.FRAMES):
            yield flags.flying(canvas, self.kit, self._flag, frame)
        for edge in (None, GOLD, WHITE):
            yield self._plaque.board(canvas, edge)

    def prepare_ending(self, canvas: Canvas, wins: bool) -> Iterator[object]:
        yield self._footballer(canvas, Mood.GLAD if wins else Mood.SAD)
        if wins:
            yield self._glory(canvas)
            yield self._trophy(canvas)

    def foresee(self, unseen: Canvas, terms: Terms, count: Count, chips: list[Chip]) -> None:
        """Paint ahead how it will look."""
        later = copy(self)
        later.chips = chips
        self._plaque.writing(unseen, terms, count, None)
        if count.shown != self.count.shown:
            self._footballer(unseen, Mood.GLAD)
            self._paint_ground(unseen, False, count.shown)
        if chips and chips != self.chips:
            later._paint_chips(unseen, tuple(chips), 0, True)

    def draw(
        self, canvas: Canvas, clock: float, lively: bool, focused: bool, tagged: bool, gauge: Gauge | None
    ) -> None:
        clock += self.kit.genes % 97 / 13  # So that the teams do not move in step.
        self._wind.draw(canvas, self._paint_flag, int(clock * 7) % flags.FRAMES)
        self._ground.draw(canvas, self._paint_ground, focused, self.count.shown)
        jump = hump(clock * 2.2 % 1) * 0.45 if self.champion else hump(self.hop)
        rise = canvas.px(jump * self._tall * 0.2 + math.sin(clock * 3) * 0.7) / canvas.scale * lively
        squash = math.sin(self.hop * 2 * math.pi) * 0.1 * lively
        mood = Mood.GLAD if self.hop > 0 or self.champion else self.mood
        self._man.draw(canvas, self._paint_footballer, mood, rise, squash, self.champion, self.leads)
        edge = WHITE if focused else GOLD if self.leads or self.champion else None
        self._board.draw(canvas, self._paint_board, edge, self.terms, self.count, gauge)
        self._counters.draw(canvas, self._paint_counters, self.counters)
        if self.gate is Gate.FORBIDDEN:
            spot = self.tile.spot
            wide = (
                min(spot.width * 0.9, spot.height * 1.9)
                if self.chips
                else min(spot.width * 0.62, spot.height * 1.5)
            )
            at = spot.centerx, spot.centery - spot.height * 0.1 * bool(self.chips)
            canvas.blit(picture(canvas, (wide, wide * 0.55), props.barrier), at)
        if self.chips:
            priced = not tagged or self.tile.cramped
            self._stacks.draw(canvas, self._paint_chips, tuple(self.chips), self.thump, priced)

    def draw_glory(self, canvas: Canvas) -> None:
        canvas.blit(self._glory(canvas), self.feet - (0, self._tall * 0.55))

    def _paint_flag(self, canvas: Canvas, frame: int) -> None:
        flag = flags.flying(canvas, self.kit, self._flag, frame)
        canvas.paste(flag, (self._pole.centerx, self._pole.y + 5 - self._flag * 0.07))

    def _paint_ground(self, canvas: Canvas, focused: bool, shown: int) -> None:
        spot, tall, pole = self.tile.spot, self._tall, self._pole
        canvas.paste(picture(canvas, spot.size, _spot, *spot.size, focused), spot.topleft)
        canvas.blit(picture(canvas, (tall * 0.6, tall * 0.18), _shadow), self.feet - (0, tall * 0.04))
        canvas.paste(picture(canvas, pole.size, props.pole, pole.height), pole.topleft)
        if shown and self.rack.height > 20:
            canvas.paste(self._fan(canvas, min(shown, _MOST_FANNED)), self.rack.topleft)

    def _paint_board(
        self, canvas: Canvas, edge: Colour | None, terms: Terms, count: Count, gauge: Gauge | None
    ) -> None:
        place = self.tile.plaque
        for layer in self._plaque.board(canvas, edge), self._plaque.writing(canvas, terms, count, gauge):
            canvas.paste(layer, (place.x - MARGIN, place.y - MARGIN))
        if terms.special:
            canvas.blit(picture(canvas, (16, 21), props.bolt), (place.right - 4, place.y - 2))

    def _paint_counters(self, canvas: Canvas, readings: tuple[counters.Reading, ...]) -> None:
        """Along the top of the plaque, unless the chips stand there."""
        plaque, high = self.tile.plaque, line_height(canvas)
        room = self.tile.figure if self.tile.cramped else plaque
        counters.draw(canvas, FRect(plaque.x, plaque.y - high + 2, room.width - 8, high), readings)

    def draw_offer(
        self, canvas: Canvas, clock: float, chip: Chip | None, tag: Tag | None, focused: bool
    ) -> None:
        """The chip in hand over the place where it would land, and what it would win."""
        if chip:
            image = stack_picture(canvas, chip.seat, chip.layers, self.chip_width)
            rise = image.height / canvas.scale / 2 + 3 + 2.5 * math.sin(clock * 6)
            canvas.blit(image, self.foot_of(chip.seat) - (0, rise))
        if tag is None:
            return
        spot, style = self.tile.spot, Style(15, INK, display=True, wrap=False)
        size = min(72 if len(tag.words) < 9 else 96, spot.width - 6), 20
        at = spot.centerx, spot.bottom - 8 if self.chips or focused else spot.centery
        if self.tile.cramped:  # It covers the odds, which it works out anyway.
            plaque = self.tile.plaque
            size = plaque.width * 0.55, 20
            at = plaque.right - 3 - size[0] / 2, plaque.y + self.tile.ribbon + 14

        def paint(sheet: Canvas) -> None:
            sheet.box(sheet.rect, WHITE if focused else INK, 10)
            sheet.box(sheet.rect.inflate(-3, -3), tag.colour, 9)
            room = sheet.rect.inflate(-8 - 11 * tag.against, 0).move(5.5 * tag.against, 0)
            if tag.against:
                sheet.icon("down", (11, room.centery), 12, INK)
            condensed(sheet, tag.words, room, style)

        canvas.layer()
        canvas.blit(canvas.baked((tag, focused), size, paint), at)

    def _footballer(self, canvas: Canvas, mood: Mood) -> Surface:
        return picture(canvas, (self._tall / 1.2, self._tall), footballer.markup, self.kit, mood)

    def _glory(self, canvas: Canvas) -> Surface:
        return picture(canvas, (self._tall * 1.9, self._tall * 1.9), props.sunburst)

    def _trophy(self, canvas: Canvas) -> Surface:
        return picture(canvas, (self._tall * 0.55, self._tall * 0.55), props.trophy)

    def _paint_footballer(
        self, canvas: Canvas, mood: Mood, rise: float, squash: float, champion: bool, leads: bool
    ) -> None:
        tall, feet = self._tall, self.feet - (0, rise)
        canvas.blit(self._footballer(canvas, mood), feet - (0, tall / 2), stretch=(1 - squash, 1 + squash))
        if champion:
            canvas.blit(self._trophy(canvas), feet - (tall * 0.32, tall * 0.86))
        elif leads:
            canvas.blit(picture(canvas, (tall * 0.35, tall * 0.28), props.crown), feet - (0, tall * 0.98))

    def _fan(self, canvas: Canvas, count: int) -> Surface:
        """The shown cards, leaning under the flag."""

        def paint(sheet: Canvas) -> None:
            wide = round(sheet.height * 0.62)
            pitch = min(wide * 0.42, (sheet.width - wide * 1.3) / max(1, count - 1))
            for card in range(count):
                at = card - (count - 1) / 2
                image = cards.miniature(sheet, self.kit, wide)
                x, y = sheet.width / 2 + pitch * at, sheet.height * 0.56 + abs(at) * 0.8
                sheet.blit(image, (x, y), angle=at * min(10, 30 / count) + 3)

        return canvas.baked(("fan", self.kit, count), self.rack.size, paint)

    def _paint_chips(self, canvas: Canvas, chips: tuple[Chip, ...], thump: float, priced: bool) -> None:
        wide = self.chip_width
        seats = list(dict.fromkeys(chip.seat for chip in chips))
        feet = {seat: self.foot_of(seat) for seat in seats}
        canvas.layer()
        for seat in sorted(seats, key=lambda seat: feet[seat].y):
            own = [chip for chip in chips if chip.seat == seat]
            image = stack_picture(canvas, seat, sum(chip.layers for chip in own), wide)
            squash = math.sin(thump * 2 * math.pi) * thump * 0.3 * (seat == chips[-1].seat)
            tall = image.height / canvas.scale * (1 - squash)
            canvas.blit(picture(canvas, (wide * 1.2, wide * 0.5), _shadow), feet[seat] - (0, wide * 0.12))
            canvas.blit(image, feet[seat] - (0, tall / 2), stretch=(1 + squash, 1 - squash))
            if any(chip.special for chip in own):
                canvas.blit(picture(canvas, (14, 18), props.bolt), feet[seat] + (wide * 0.4, 5 - tall))
        words = {seat: short(sum(c.amount for c in chips if c.seat == seat), 1000) for seat in seats}
        apart = abs(feet[seats[0]].x - feet[seats[1]].x) if len(seats) > 1 else wide * 2
        if priced and all(fits(canvas, each, _NUMBER, (apart - 3, 16)) for each in words.values()):
            for seat in seats:
                canvas.blit(canvas.lettering(words[seat], _NUMBER, (apart - 3, 16)), feet[seat] + (0, 1))
