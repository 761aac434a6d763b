"""Where everything stands in the stadium, for any screen and any number of seats, teams and actions."""

import math
from collections.abc import Callable

from pygame import FRect

from sprites.cup.cards import HEIGHT, WIDTH
from sprites.cup.stall import Tile
from sprites.moving import Pose

_NARROWEST_TILE, _NARROWEST_LOW_TILE, _NARROWEST_KEY = 82, 118, 64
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


class Layout:
    def __init__(self, area: FRect, players: int, teams: int, actions: int, large_text: bool) -> None:
        self.area, self.players = area, players
        width, height = area.size
        room = min(1.0, max(0.0, (height - 450) / 120))
        wide = min(1.0, max(0.0, (width - 640) / 400))
        crowded = teams * _NARROWEST_TILE > width - 12
        horizon = 72 + 46 * room + max(0, height - 570) * 0.5 - 8 * (crowded or height < 440)
        self.hoarding = FRect(0, horizon, width, 28 + 6 * room)
        side = 92 + 50 * wide
        self.window = self.hoarding.inflate(-2 * side, -4)
        self.round = FRect(4, horizon + 2, side - 8, self.hoarding.height - 4)
        self.card = 74 + 10 * min(room, wide * 1.3)  # The width of a card in the near hand.
        self.pile = Pose(width - side + 20 + 6 * wide, self.hoarding.centery - 3, 26 + 8 * room, -6)
        self.dock = FRect(0, height - 98 - 16 * room, width, 98 + 16 * room)
        # A table that is only watched may be too low for a caption, and has no need of one.
        tall = (40 + 4 * room + 4 * large_text * room) * (height >= 440)
        self.caption = FRect(0, self.dock.y - tall - 3, min(width - 20, 740), tall)
        self.caption.centerx = width / 2
        top = self.hoarding.bottom + (3 if crowded else 9)
        board = FRect(6, top, width - 12, self.caption.y - top - 2)
        self.teams = Pages(teams, board, _NARROWEST_TILE, _NARROWEST_LOW_TILE, 2 if board.height > 200 else 1)
        inside = FRect(8, self.dock.y + 12, width - 16, self.dock.height - 16)
        self.near = FRect(inside.x, inside.y + 6, 118 + 66 * wide, inside.height - 10)
        keys = min(inside.width * 0.575, max(actions, 3) * 104)
        self.keys = Pages(
            actions,
            FRect(inside.right - keys, inside.y, keys, inside.height),
            _NARROWEST_KEY,
            _NARROWEST_KEY,
            2,
        )
        self.hand = FRect(
            self.near.right + 8, inside.y, inside.right - keys - self.near.right - 14, inside.height
        )
        self.spread = FRect(self.hand.topleft, (inside.right - self.hand.x, inside.height))
        self.banner = FRect(0, 0, min(width - 60, 560), 84 + 16 * room)
        self.banner.center = (
            width / 2,
            self.dock.centery + 7,
        )
        self._far_card = 27 + 9 * (room if players < 5 else min(room, wide))

    def tile(self, team: int, one_line: Callable[[int, float], bool]) -> Tile:
        """`one_line` says whether a team's name goes on one line of a width."""
        cell = self.teams.cell(team, 172)
        if self.teams.rows > 1:
            # Two rows leave no room under the plaque, so the chips stand beside the footballer.
            plaque = cell.inflate(-5, 0)
            ribbon = 18.0 if one_line(team, plaque.width - 8) else 34
            plaque.height = ribbon + 42 + 16 * (cell.height - ribbon > 125)
            plaque.bottom = cell.bottom - 3
            figure = FRect(cell.x + 2, cell.y, cell.width * 0.42, plaque.y - cell.y + 1)
            spot = FRect(figure.right, 0, plaque.right - figure.right, min(46, figure.height - 2))
            spot.bottom = plaque.y - 1
            return Tile(cell, figure, plaque, ribbon, spot)
        room = min(1.0, max(0.0, (cell.height - 200) / 70))
        plaque = cell.inflate(-max(3, (cell.width - 90) * 0.3), 0)
        beside = range(team - team % self.teams.size, self.teams.count)[: self.teams.size]
        ribbon = 20 + 4 * room if all(one_line(each, plaque.width - 8) for each in beside) else 35
        plaque.height = ribbon + 58 + 10 * room
        spot = FRect(plaque.x + 1, 0, plaque.width - 2, min(66, (cell.height - plaque.height) * 0.38))
        tall = min(cell.height - plaque.height - spot.height - 4, cell.width * 0.92)
        top = cell.y + (cell.height - tall - plaque.height - spot.height - 4) / 2
        figure = FRect(cell.x, top, cell.width, tall + 2)
        plaque.y = top + tall
        spot.y = plaque.bottom + 5
        return Tile(cell, figure, plaque, ribbon, spot)

    def key(self, action: int) -> FRect:
        return self.keys.cell(action, 104).inflate(-2, -2)

    def plate(self, place: int) -> FRect:
        """The near seat has place 0, and the others follow it from left to right."""
        if place == 0:
            return self.near
        others, horizon = self.players - 1, self.hoarding.y
        slot = min(290, (self.area.width - (8 if others > 3 else 60)) / others)
        height = min(62, horizon - 16, max(52, horizon * 0.5))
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
        pitch = min(self.card * 0.98, (room.width - self.card + 4) / max(1, count - 1))
        y = self.area.bottom - self.card * HEIGHT / WIDTH / 2 + 1
        x = min(room.centerx, max(self.hand.centerx, room.x + (pitch * (count - 1) + self.card) / 2 + 2))
        tilt = min(7, 16 / max(1, count))
        return [
            Pose(x + pitch * at, y + abs(at * tilt) * 0.2 - 1, self.card, round(at * tilt)) for at in offsets
        ]

    def waiting(self, place: int) -> Pose:
        """A card that has been chosen to hand on."""
        plate = self.plate(place)
        if place == 0:
            return Pose(self.hand.right + self.card * 0.3, self.dock.centery, self.card * 0.7, 12)
        return Pose(plate.right + self._far_card * 0.7, plate.y + 4, self._far_card, 80)
