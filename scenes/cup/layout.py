"""Where everything stands in the stadium, for any screen and any number of seats, teams and actions."""

import math
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from sprites.cup.cards import HEIGHT, WIDTH
from sprites.cup.plaque import GAUGE
from sprites.cup.stall import Tile
from sprites.moving import Pose

_NARROWEST_TILE, _NARROWEST_LOW_TILE, _NARROWEST_KEY = 82, 118, 64
_NARROWEST_CARD, _WIDEST_KEY = 58, 104
_TURNER = 22  # The width of an arrow that turns a page.


class Pages:
    """Places for a row of things. When there are more things than places, they take turns."""

    def __init__(self, count: int, rect: FRect, narrowest: float, narrowest_in_two: float, rows: int) -> None:
        self.count, self.page = count, 0
        self.rows = 1 if count * narrowest <= rect.width else rows
        least = narrowest if self.rows == 1 else narrowest_in_two
        self.turners: tuple[FRect, ...] = ()
        if math.ceil(count / self.rows) * least > rect.width:
            self.turners = tuple(
                FRect(x, rect.centery - 26, _TURNER, 52) for x in (rect.x, rect.right - _TURNER)
            )
            rect = rect.inflate(-2 * _TURNER - 4, 0)
        self.rect = rect
        self.columns = max(1, min(math.ceil(count / self.rows), int(rect.width // least)))
        self.size = self.columns * self.rows

    @property
    def showing(self) -> range:
        return range(self.page * self.size, min(self.count, (self.page + 1) * self.size))

    def bring(self, index: int) -> None:
        self.page = index // self.size

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % math.ceil(max(1, self.count) / self.size)

    def cell(self, index: int, widest: float) -> FRect:
        row, column = divmod(index % self.size, self.columns)
        in_row = self.columns if self.turners else min(self.columns, self.count - row * self.columns)
        width, height = min(widest, self.rect.width / self.columns), self.rect.height / self.rows
        return FRect(
            self.rect.centerx + width * (column - in_row / 2), self.rect.y + height * row, width, height
        )


class Wants(NamedTuple):
    """What has to fit."""

    players: int
    teams: int
    actions: int
    line: float  # The least height of a line of text.
    large_text: bool
    counters: float  # The width of the table's own.
    gauges: bool  # Each team's chance.
    seat_counters: bool  # They stand over the players' plates.
    coach: bool
    played: bool  # Somebody makes choices at it, and needs the caption.


class Layout:
    def __init__(self, screen: Point, area: FRect, wants: Wants) -> None:
        self.screen, self.area, self.wants, self.players = screen, area, wants, wants.players
        teams, actions, line = wants.teams, wants.actions, wants.line
        width, height = area.size
        room = min(1.0, max(0.0, (height - 450) / 120))
        wide = min(1.0, max(0.0, (width - 640) / 400))
        crowded = teams * _NARROWEST_TILE > width - 12
        horizon = (
            72
            + 46 * room
            + max(0, height - 570) * 0.5
            - 8 * (crowded or height < 440) * (not wants.seat_counters)
        )
        self.hoarding = FRect(0, horizon, width, 28 + 6 * room)
        side = 92 + 50 * wide
        self.window = self.hoarding.inflate(-2 * side, -4)
        self.table_counters = FRect(
            side, self.hoarding.centery - line / 2 - 3, min(wants.counters, width * 0.2), line + 6
        )
        self.window.update(
            self.table_counters.right,
            self.window.y,
            self.window.width - self.table_counters.width,
            self.window.height,
        )
        self.round = FRect(4, horizon + 2, side - 8, self.hoarding.height - 4)
        self.pile = Pose(width - side + 20 + 6 * wide, self.hoarding.centery - 3, 26 + 8 * room, -6)
        dock = 98 + 16 * room - 6 * (height < 420)
        self.dock = FRect(0, height - dock, width, dock)
        self.coach = FRect(0, 0, min(width - 12, 820), (line * 3.66 + 11) * wants.coach)
        self.coach.midbottom = width / 2, self.dock.y - 3
        # A watched table may be too low for a caption. On a low one, a coach speaks in its place.
        tall = max(40 + 4 * room + 4 * wants.large_text * room, 2 * line + 8) * (
            wants.played or height >= 440
        )
        self.caption = FRect(0, 0, min(width - 20, 740), tall)
        self.caption.midbottom = (
            width / 2,
            self.coach.y - 2 if wants.coach and height >= 540 else self.coach.bottom,
        )
        top = self.hoarding.bottom + (3 if crowded or height < 440 else 7)
        board = FRect(6, top, width - 12, min(self.caption.y, self.coach.y) - top - 2)
        self.teams = Pages(
            teams, board, _NARROWEST_TILE, _NARROWEST_LOW_TILE, 2 if board.height > 4 * line + 124 else 1
        )
        inside = FRect(8, self.dock.y + 12, width - 16, self.dock.height - 16)
        self.near = FRect(inside.x, inside.y + 6, 118 + 66 * wide, inside.height - 10)
        keys = min(
            max(inside.width * 0.575, inside.width - self.near.width - 190), max(actions, 3) * _WIDEST_KEY
        )
        self._keys = FRect(inside.right - keys, inside.y, keys, inside.height)
        self.keys = self._key_pages(actions)
        self.hand = FRect(self.near.right + 6, inside.y, self._keys.x - self.near.right - 8, inside.height)
        # The width of a card in the near hand, where two must lie side by side.
        self.card = round(min(74 + 10 * min(room, wide * 1.3), self.hand.width / 2 + 1))
        self.spread = FRect(self.hand.topleft, (inside.right - self.hand.x, inside.height))
        self.banner = FRect(0, 0, min(width - 60, 560), 84 + 16 * room)
        self.banner.center = width / 2, self.dock.centery + 7
        self._far_card = 27 + 9 * (room if wants.players < 5 else min(room, wide))

    def offer(self, keys: int) -> None:
        """The keys show a choice's options in place of the actions, or the actions again."""
        if keys != self.keys.count:
            self.keys = self._key_pages(keys)

    def _key_pages(self, keys: int) -> Pages:
        narrowest = max(_NARROWEST_KEY, 4.3 * self.wants.line)
        return Pages(keys, self._keys, narrowest, narrowest, 2)

    def tile(self, team: int) -> Tile:
        cell, line = self.teams.cell(team, 172), self.wants.line
        if self.teams.rows > 1:
            # Two rows leave no room under the plaque, so the chips stand beside the footballer.
            plaque, ribbon = cell.inflate(-5, 0), line + 3
            plaque.height = ribbon + 28 + line + 16 * (cell.height > 140)
            plaque.bottom = cell.bottom - 2
            figure = FRect(cell.x + 2, cell.y, cell.width * 0.5, plaque.y - cell.y + 1)
            spot = FRect(figure.right - 4, 0, plaque.right - figure.right + 4, min(46, figure.height - 2))
            spot.bottom = plaque.y - 1
            return Tile(cell, figure, plaque, ribbon, spot)
        room = min(1.0, max(0.0, (cell.height - 200) / 70))
        plaque, ribbon = cell.inflate(-max(3, (cell.width - 90) * 0.3), 0), 20 + 4 * room
        plaque.height = (
            ribbon + 43 + line + 10 * room + self.wants.gauges * (GAUGE if cell.height > 195 else 2)
        )
        spot = FRect(
            plaque.x + 1, 0, plaque.width - 2, min(66, max(38, (cell.height - plaque.height) * 0.38))
        )
        tall = min(cell.height - plaque.height - spot.height - 4, cell.width * 0.92)
        top = cell.y + (cell.height - tall - plaque.height - spot.height - 4) / 2
        figure = FRect(cell.x, top, cell.width, tall + 2)
        plaque.y = top + tall
        spot.y = plaque.bottom + 5
        return Tile(cell, figure, plaque, ribbon, spot)

    def key(self, place: int) -> FRect:
        return self.keys.cell(place, _WIDEST_KEY).inflate(-2, -2)

    def counters(self, place: int) -> FRect:
        """Over a seat's plate, clear of its portrait."""
        plate, high = self.plate(place), self.wants.line
        if place == 0:
            return FRect(plate.x + 2, plate.y - high + 1, plate.width, high)
        beside = self._far_card * (1 if self.players > 4 else 1.5)
        return FRect(
            plate.x + plate.width * 0.3, max(2, plate.y - high + 1), plate.width * 0.7 + beside, high
        )

    def plate(self, place: int) -> FRect:
        """The near seat has place 0, and the others follow it from left to right."""
        if place == 0:
            return self.near
        others, horizon = self.players - 1, self.hoarding.y
        slot = min(290, (self.area.width - (8 if others > 3 else 60)) / others)
        height = min(62, horizon - 14, max(52, horizon * 0.5))
        cards = self._far_card * (1.1 if others > 3 else 1.5)
        width = min(height * 2.5, slot - cards - 5)
        left = self.area.centerx + slot * (place - 1 - others / 2) + (slot - width - cards) / 2
        return FRect(left, horizon - height - 5, width, height)

    def fan(self, place: int, count: int, spread: bool = False) -> list[Pose]:
        """The cards of a hand. A far one is a small fan beside its plate."""
        offsets = [index - (count - 1) / 2 for index in range(count)]
        if place:
            plate, wide = self.plate(place), self._far_card
            pitch = min(wide * 0.62, wide * (0.2 if self.players > 4 else 0.7) / max(1, count - 1))
            x, y = plate.right + wide * (0.55 if self.players > 4 else 0.8), plate.bottom - wide * 0.78
            return [Pose(x + pitch * at, y, wide, round(at * min(14, 30 / count))) for at in offsets]
        room = self.spread if spread else self.hand
        wide = round(max(_NARROWEST_CARD, min(self.card, room.width / max(1, count) + 1)))
        pitch = min(wide * 0.98, (room.width - wide + 4) / max(1, count - 1))
        y = min(self.area.bottom - wide * HEIGHT / WIDTH / 2, room.centery + 4)
        x = min(room.centerx, max(self.hand.centerx, room.x + (pitch * (count - 1) + wide) / 2))
        tilt = min(4, 10 / max(1, count))
        return [Pose(x + pitch * at, y + abs(at * tilt) * 0.2 - 1, wide, round(at * tilt)) for at in offsets]

    def fits(self, piles: int) -> bool:
        """Whether the near hand can be fanned out with every name in sight."""
        return piles * _NARROWEST_CARD <= self.hand.width + 4

    def tabs(self, count: int) -> tuple[list[Pose], float]:
        """The near hand as a grid of small tabs, and their height."""
        room = self.hand
        rows = min(int(room.height // (self.wants.line + 2)), math.ceil(count / max(2, room.width // 64)))
        columns = math.ceil(count / rows)
        wide, high = room.width / columns, room.height / rows
        cells = (divmod(place, columns) for place in range(count))
        return [
            Pose(room.x + wide * (x + 0.5), room.y + high * (y + 0.5), wide - 2) for y, x in cells
        ], high - 1

    def waiting(self, place: int) -> Pose:
        """A card that has been chosen to hand on."""
        plate = self.plate(place)
        if place == 0:
            return Pose(self.hand.right + self.card * 0.3, self.dock.centery, self.card * 0.7, 12)
        return Pose(plate.right + self._far_card * 0.7, plate.y + 4, self._far_card, 80)
