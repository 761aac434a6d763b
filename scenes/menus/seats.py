"""The set-up screen's own widgets."""

from collections.abc import Callable, Sequence

from pygame import FRect

from scenes.names import Player
from sprites import portraits, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import Chooser, Widget, row_ground


class Seat(Chooser):
    """Shows who will sit there."""

    def __init__(
        self, seat: int, player: Player, kinds: Sequence[str], index: int, choose: Callable[[int], object]
    ) -> None:
        super().__init__(_("Seat {number}").format(number=seat + 1), kinds, index, choose)
        self._seat, self._player = seat, player

    def draw_label(self, canvas: Canvas, room: FRect) -> None:
        character = self._player.character
        portraits.draw(canvas, self._seat, character, (room.x + 10, room.centery), 34 if character else 26)
        name = FRect(room.x + 34, room.y, room.width - 34, room.height)
        canvas.text(canvas.shortened(self._player.name, theme.BODY, name.width), name, theme.BODY)


class Variant(Widget):
    """A box to tick. It leaves left and right free, to reach the list beside it."""

    def __init__(self, label: str, description: str, on: bool, toggle: Callable[[], object]) -> None:
        super().__init__()
        self.label, self.description, self.on, self._toggle = label, description, on, toggle

    def activate(self) -> None:
        self._toggle()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        row_ground(canvas, rect, focused)
        box = FRect(rect.x + 7, rect.centery - 10, 20, 20)
        canvas.box(box, theme.INK, 6)
        if self.on:
            canvas.box(box.inflate(-3, -3), theme.GOLD if self.enabled else theme.DIMMED, 5)
            canvas.icon("check", box.center, 14, theme.INK)
        else:
            canvas.ring(box, theme.EDGE, 6, 1.5)
        room = FRect(box.right + 8, rect.y, rect.right - box.right - 12, rect.height)
        style = theme.LABEL.sized(16).coloured(theme.GOLD if self.on else theme.CREAM)
        canvas.text(canvas.shortened(self.label, style, room.width), room, style)
