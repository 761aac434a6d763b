"""Where everything goes: a column for each player, the fields between them, and the hand below."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from sprites.moving import Pose
from sprites.rice import hud
from sprites.rice.cards import ASPECT

_MARGIN = 6
_TAG = 38
_PEEKING = 22  # How much of the hand shows while it is tucked away.


class Needs(NamedTuple):
    """What there must be room for."""

    kept: int = 0  # The most scoring cards that a seat has.
    plate: float = hud.PLATE
    coach: bool = False  # Advice, in place of the headline.


@lru_cache(maxsize=4)
def _slots(place: tuple[float, float, float, float], count: int) -> Sequence[Pose]:
    """Rows of cards, as large as will fit. Each frame of a sliding tray asks again."""
    room = FRect(place)

    def width_with(rows: int) -> float:
        return min(room.width / math.ceil(max(1, count) / rows), room.height / rows / ASPECT)

    rows = max(range(1, 9), key=width_with)
    across, width = math.ceil(max(1, count) / rows), max(6, math.floor(width_with(rows)))
    step = min(width + 8, room.width / across)
    return [
        Pose(
            room.centerx + (number % across - (across - 1) / 2) * step,
            room.centery + (number // across - (rows - 1) / 2) * width * ASPECT,
            width,
        )
        for number in range(count)
    ]


class Layout:
    def __init__(self, area: FRect, wide: bool, near: int, needs: Needs) -> None:
        self.area, self.wide, self.near, self.needs = area, wide, near, needs
        tall = area.height - needs.plate >= 440
        self.column = column = 200 if wide else min(166, 146 + int(area.width - 640) // 4)
        self.horizon = 92 if wide and area.width > 900 else 78
        self.plates = [
            FRect(x, _MARGIN, column, needs.plate) for x in (_MARGIN, area.right - _MARGIN - column)
        ]
        inset = self.inset = column + 2 * _MARGIN
        self.headline = FRect(inset, _MARGIN, area.width - 2 * inset, 54)
        self.coach = FRect(inset, _MARGIN, self.headline.width, 76 if self.headline.width > 500 else 94)
        self.coach.inflate_ip(min(0, 600 - self.coach.width), 0)
        self.hand_width = 88 if tall else 72
        self._hand_top = area.bottom - self.hand_width * ASPECT - 10
        self._kept_top = needs.plate + 2 * _MARGIN
        # The boards at the sides give way where the screen is short.
        spare = (area.bottom - 40 if wide else self._hand_top) - self._kept_top - 58
        tags = (_TAG + 4) * min(2, max(1, needs.kept)) - 4
        self._kept_room = max(tags, min(128 if tall else 108, spare - 104)) if wide else tags
        top = self._kept_top + self._kept_room + _MARGIN
        height = max(84, min((152 if tall else 104) if wide else 122, spare - self._kept_room))
        self.tray = FRect(self.plates[near].x, top, column, height)
        self.window = FRect(self.plates[1 - near].x, top, column, height)
        self._top = (self.coach.bottom + 6) if needs.coach else self.headline.bottom + 2
        self.large_width = min(
            210 if needs.kept else 240,
            int((area.bottom - self._top - 96) / ASPECT),
            self.headline.width // 2 + 20,
        )

    def needing(self, needs: Needs) -> "Layout":
        return Layout(self.area, self.wide, self.near, needs)

    def room(self, tucked: bool) -> FRect:
        """Where the main landscape goes, between the columns."""
        bottom = self.area.bottom - _PEEKING - 4 if tucked else self._hand_top - 8
        return FRect(self.inset, self._top, self.headline.width, bottom - self._top)

    def laying_rooms(self) -> list[FRect]:
        """For a held card: between the columns or, since a narrow screen is cleared, below the plates."""
        top, bottom = self._top if self.needs.coach else 36, self.area.bottom - 4
        rooms = [FRect(self.inset, top, self.headline.width, bottom - top)]
        top = max(top, self._kept_top)
        return (
            rooms if self.wide else [*rooms, FRect(_MARGIN, top, self.area.width - 2 * _MARGIN, bottom - top)]
        )

    def offstage(self, x: float) -> float:
        """How far something in a column slides when a narrow screen is cleared for laying a card."""
        return math.copysign(self.inset + 4, x - self.area.centerx)

    def harvest(self, seat: int) -> FRect:
        """Room for what a seat would get if the game ended now."""
        floor = self.area.bottom - _MARGIN if self.wide else self._hand_top + 4
        x, y = self.tray.topleft if seat == self.near else self.window.move(0, 7).bottomleft
        return FRect(x, y, self.column, min(self.tray.height if self.wide else 150, floor - y))

    def receipt_room(self, held: bool) -> tuple[float, float]:
        """The width of a move's receipt, and the most that it may be high."""
        if self.wide:
            return self.column, self.area.bottom - self._kept_top - self._kept_room - 14
        return (200, 200) if held else (self.column, self._hand_top - self._kept_top)

    def receipt(self, size: tuple[float, float], avoid: Sequence[FRect]) -> FRect:
        """Under the tray. With no column to spare, in the corner that hides least. `avoid[0]` counts most."""
        place = FRect((self.tray.x, self.tray.bottom + 8), size)
        if self.wide or not avoid:
            return place.move_to(
                y=min(place.y, (self.area.bottom if self.wide else self._hand_top) - size[1] - 4)
            )
        top = max(self._kept_top, self._top if self.needs.coach else 0)
        room = FRect(_MARGIN, top, self.area.width - 2 * _MARGIN, self.area.bottom - top - 4)
        corners = (room.bottomleft, room.bottomright, room.topleft, room.topright)

        def hidden(rect: FRect) -> float:
            return sum(math.prod(rect.clip(each).size) for each in (*avoid, *[avoid[0]] * 9))

        return min((place.move_to(center=corner).clamp(room) for corner in corners), key=hidden)

    @property
    def small_room(self) -> FRect:
        return FRect(self.window.x + 8, self.window.y + 28, self.window.width - 16, self.window.height - 36)

    def kept(self, seat: int, count: int) -> list[FRect]:
        """The places of a seat's scoring cards. Those that do not fit are in the log."""
        shown = max(1, min(count, int((self._kept_room + 4) // (_TAG + 4))))
        step = (self._kept_room + 4) / shown
        height = step - 4 if self.wide else _TAG
        return [
            FRect(self.plates[seat].x, self._kept_top + n * step, self.column, height) for n in range(shown)
        ]

    def fan(self, count: int, lowered: float = 0) -> list[Pose]:
        """The hand. With `lowered` at 1 it is tucked away."""
        width, area = self.hand_width, self.area
        span = area.width - (250 if area.width > 800 else 30) - width
        step = min(width - 2, span / max(1, count - 1))
        rest = area.bottom - width * ASPECT / 2 - 8
        y = rest + lowered * (width * ASPECT + 8 - _PEEKING)
        reach = max(3, (count - 1) / 2)
        offsets = [number - (count - 1) / 2 for number in range(count)]
        return [
            Pose(area.centerx + n * step, y + 10 * (n / reach) ** 2, width, round(6 * n / reach))
            for n in offsets
        ]

    def far_fan(self, count: int, open_handed: bool) -> list[Pose]:
        width = 44 if open_handed else 32
        step = min(width * 0.9 if open_handed else 15, (self.column - width - 4) / max(1, count - 1))
        y = (self.window.bottom + 7 if self.needs.kept else self._kept_top) + width * ASPECT / 2
        offsets = [number - (count - 1) / 2 for number in range(count)]
        return [Pose(self.window.centerx + n * step, y, width) for n in offsets]

    def aside(self, seat: int, number: int) -> Pose:
        """Where a card waits, unseen, to be laid."""
        if seat == self.near:
            room = self.room(False)
            return Pose(room.right - 34, room.bottom - 60, 56, 8)
        edge = self.window.left + 26 + 14 * number if seat == 0 else self.window.right - 26 - 14 * number
        return Pose(edge, self.window.bottom - 32 if self.needs.kept else self._kept_top + 30, 32, 8)

    def tray_wells(self, hand_size: int) -> list[FRect]:
        """The slots, measured from the tray's corner."""
        return [slot.rect(ASPECT).move(-self.tray.x, -self.tray.y) for slot in self.tray_slots(hand_size)]

    def tray_slots(self, hand_size: int) -> Sequence[Pose]:
        room = self.tray.x + 8, self.tray.y + 26, self.tray.width - 16, self.tray.height - 33
        return _slots(room, hand_size // 2 * 2)

    def large(self, offset: float = 0) -> Pose:
        """A card held up to be read. The two set-up cards are at -1 and 1."""
        width = self.large_width
        floor = self._hand_top if self.needs.kept else self.area.bottom
        y = max(self._top + 12 + width * ASPECT / 2, (self._top + floor) / 2)
        spread = min(width / 2 + 66, self.area.width / 2 - width / 2 - 8)
        return Pose(self.area.centerx + offset * spread, y, width)

    @property
    def stock(self) -> Pose:
        """Where the hands wait, face down, until both have kept a card."""
        return Pose(self.area.centerx, self.area.bottom + self.hand_width, self.hand_width)

    @property
    def under_large(self) -> float:
        """How far the hand is lowered to clear a card that is held up."""
        return max(0, self.large().rect(ASPECT).bottom + 2 - self._hand_top) / (self.hand_width * ASPECT - 16)
