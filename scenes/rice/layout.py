"""Where everything goes: a column for each player, the fields between them, and the hand below."""

import math

from pygame import FRect

from sprites.moving import Pose
from sprites.rice.cards import ASPECT

_MARGIN = 6
_PLATE = 68
_TAG = 38
_PEEKING = 24  # How much of the hand shows while it is tucked away.


class Layout:
    def __init__(self, area: FRect, wide: bool, near: int, kept: int, coached: bool = False) -> None:
        """`kept` is the most scoring cards that a seat has. A coach needs more room than a headline."""
        self.area, self.wide, self.near = area, wide, near
        self._opening, self._coached = kept == 0, coached
        tall = area.height >= 530
        self.column = column = 200 if wide else 146
        self.horizon = 126 if tall else 104
        self.ground = FRect(0, self.horizon, area.width, area.bottom - self.horizon)
        self.plates = [FRect(x, _MARGIN, column, _PLATE) for x in (_MARGIN, area.right - _MARGIN - column)]
        inset = self.inset = column + 2 * _MARGIN
        self.headline = FRect(inset, _MARGIN, area.width - 2 * inset, 94 if coached else 74)
        if coached and wide:
            self.headline = self.headline.inflate(min(0, 520 - self.headline.width), -14).move(0, -7)
        self._kept_top = _PLATE + 2 * _MARGIN
        self._kept_room = (128 if tall else 108) if wide else (_TAG + 4) * min(2, max(1, kept)) - 4
        top = self._kept_top + self._kept_room + _MARGIN
        height = (152 if tall else 104) if wide else 122
        self.tray = FRect(self.plates[near].x, top, column, height)
        self.window = FRect(self.plates[1 - near].x, top, column, height)
        self.hand_width = 88 if tall else 72
        self._hand_top = area.bottom - self.hand_width * ASPECT - 10
        self.large_width = min(210, int((self._hand_top - 96) / ASPECT), (area.width - 2 * inset) // 2 + 4)
        self.close_cell = 44 if tall else 33  # How large cells stay while the camera follows a card.
        self._top = self.headline.bottom + (4 if coached else -12)

    def keeping(self, kept: int) -> "Layout":
        return Layout(self.area, self.wide, self.near, kept, self._coached)

    def rooms(self, tucked: bool, cleared: bool = False) -> list[FRect]:
        """Where the main landscape may go: between the columns, or below them if that suits its shape."""
        area = self.area
        bottom = area.bottom - _PEEKING - 4 if tucked else self._hand_top
        top = self._top if tucked else max(self._top, self.horizon - 18)
        below = self.tray.top if cleared else self.window.bottom + 50
        between = FRect(self.inset, top, area.width - 2 * self.inset, bottom - top)
        return [between, FRect(10, below, area.width - 20, max(1, bottom - below))]

    def offstage(self, x: float) -> float:
        """How far something in a column slides when a narrow screen is cleared for laying a card."""
        return math.copysign(self.inset + 4, x - self.area.centerx)

    def receipt(self, card_x: float) -> FRect:
        """Under the tray. With no column to spare, in the corner away from the card."""
        bottom = self.area.bottom - 8
        if self.wide:
            top = self.tray.bottom + 8
            return FRect(self.tray.x, top, self.column, bottom - top)
        return FRect(_MARGIN if card_x > self.area.centerx else self.area.right - 176, bottom, 170, 0)

    @property
    def small_room(self) -> FRect:
        return FRect(self.window.x + 8, self.window.y + 27, self.window.width - 16, self.window.height - 35)

    def kept(self, seat: int, count: int) -> list[FRect]:
        """The places of a seat's scoring cards. Those that do not fit are in the log."""
        shown = max(1, min(count, int((self._kept_room + 4) // (_TAG + 4))))
        step = (self._kept_room + 4) / shown
        height = step - 4 if self.column > 150 else _TAG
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
        y = (self._kept_top if self._opening else self.window.bottom + 7) + width * ASPECT / 2
        offsets = [number - (count - 1) / 2 for number in range(count)]
        return [Pose(self.window.centerx + n * step, y, width) for n in offsets]

    def aside(self, seat: int, number: int) -> Pose:
        """Where a card waits, unseen, to be laid."""
        if seat == self.near:
            room = self.rooms(False)[0]
            return Pose(room.right - 34, room.bottom - 60, 56, 8)
        edge = self.window.left + 26 + 14 * number if seat == 0 else self.window.right - 26 - 14 * number
        return Pose(edge, self._kept_top + 96 if self._opening else self.window.bottom - 32, 32, 8)

    def tray_wells(self, hand_size: int) -> list[FRect]:
        """The slots, measured from the tray's corner."""
        return [slot.rect(ASPECT).move(-self.tray.x, -self.tray.y) for slot in self.tray_slots(hand_size)]

    def tray_slots(self, hand_size: int) -> list[Pose]:
        count = hand_size // 2 * 2
        room = FRect(self.tray.x + 8, self.tray.y + 26, self.tray.width - 16, self.tray.height - 33)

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

    def large(self, offset: float = 0) -> Pose:
        """A card held up to be read. The two set-up cards are at -1 and 1."""
        width = self.large_width
        top = self.headline.bottom + (18 if self._coached else 8)
        y = max(top + width * ASPECT / 2, (top + self._hand_top) / 2)
        spread = min(width / 2 + 66, self.area.width / 2 - width / 2 - 8)
        return Pose(self.area.centerx + offset * spread, y, width)

    @property
    def under_large(self) -> float:
        """How far the hand is lowered to clear a card that is held up."""
        return max(0, self.large().rect(ASPECT).bottom + 2 - self._hand_top) / (self.hand_width * ASPECT - 16)
