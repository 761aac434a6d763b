"""Which widget a press or a click goes to."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.scene import Cabinet
from sprites.canvas import Canvas
from sprites.sound.effects import Effect
from sprites.widgets import ROW, Column, Widget


def distance(start: FRect, end: FRect, heading: Point) -> float | None:
    """How far a box lies in a direction, with a penalty for lying to the side. None if it does not."""
    if heading[0]:
        ahead = end.left - start.right if heading[0] > 0 else start.left - end.right
        aside = max(0, end.top - start.bottom + 4, start.top - end.bottom + 4)
        off_centre = abs(end.centery - start.centery)
    else:
        ahead = end.top - start.bottom if heading[1] > 0 else start.top - end.bottom
        aside = max(0, end.left - start.right + 4, start.left - end.right + 4)
        off_centre = abs(end.centerx - start.centerx)
    return None if ahead < -2 else ahead + aside * (8 if heading[0] else 0.3) + off_centre * 0.02


class Focus:
    def __init__(self, app: Cabinet) -> None:
        self._app = app
        self.widgets: list[Widget] = []
        self.index = 0
        self._parts: Sequence[Widget | Column] = ()
        self.columns: list[Column] = []

    @property
    def current(self) -> Widget | None:
        return self.widgets[self.index] if self.widgets else None

    @property
    def busy(self) -> bool:
        return bool(self.current and self.current.sunk)

    def arrange(self, parts: Sequence[Widget | Column]) -> None:
        """Take new widgets, keeping the place in the order and how far each column had scrolled."""
        columns = [part for part in parts if isinstance(part, Column)]
        for old, new in zip(self.columns, columns, strict=False):
            new.scroll(old.offset)
        self._parts, self.columns = parts, columns
        rows = (part.rows if isinstance(part, Column) else [part] for part in parts)
        self.widgets = [widget for each in rows for widget in each if widget.focusable]
        self.index = max(0, min(self.index, len(self.widgets) - 1))

    def move_to(self, widget: Widget, reveal: bool = True) -> None:
        if widget is not self.current:
            if self.current:
                self.current.sunk = 0
            self.index = self.widgets.index(widget)
            self._app.sound(Effect.MOVE)
        if reveal and (column := self._column_of(widget)):
            column.reveal(widget)

    def press(self, intent: Intent) -> bool:
        """Returns whether the press was one for the widgets."""
        current = self.current
        if intent in DIRECTIONS:
            self._steer(DIRECTIONS[intent])
        elif current and intent in (Intent.NEXT, Intent.PREVIOUS):
            self.move_to(
                self.widgets[(self.index + (1 if intent is Intent.NEXT else -1)) % len(self.widgets)]
            )
        elif current and intent is Intent.CONFIRM:
            if self._push(current):
                current.activate()
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> bool:
        """Returns whether the pointer was on a widget."""
        if pointer.gesture in (Gesture.WHEEL, Gesture.DRAG):
            step = pointer.delta.y * (ROW if pointer.gesture is Gesture.WHEEL else 1)
            return any(c.scroll(-step) for c in self.columns if c.rect.collidepoint(pointer.start))
        widget = self._under(pointer.at)
        if widget is None or pointer.gesture is Gesture.SECONDARY:
            return False
        # A hand that slips a little while it clicks still means the click.
        slipped = (
            pointer.gesture is Gesture.DROP and not pointer.touch and widget is self._under(pointer.start)
        )
        self.move_to(widget, reveal=False)
        if (pointer.gesture is Gesture.CLICK or slipped) and self._push(widget):
            widget.click(pointer.at)
        return True

    def update(self, dt: float) -> None:
        if self.current:
            self.current.sunk = max(0.0, self.current.sunk - 6 * dt)

    def draw(self, canvas: Canvas) -> None:
        for part in self._parts:
            if isinstance(part, Column):
                part.draw(canvas, self.current)
            else:
                part.draw(canvas, part is self.current)

    def _push(self, widget: Widget) -> bool:
        widget.sunk = 1
        self._app.sound(Effect.CONFIRM if widget.enabled else Effect.REFUSE)
        if widget.excuse:
            self._app.toasts.tell(widget.excuse)
        return widget.enabled

    def _column_of(self, widget: Widget) -> Column | None:
        return next((column for column in self.columns if widget in column.rows), None)

    def _seen(self, widget: Widget) -> FRect:
        column = self._column_of(widget)
        return widget.rect.clip(column.rect) if column else widget.rect

    def _under(self, at: Point) -> Widget | None:
        return next((widget for widget in self.widgets if self._seen(widget).collidepoint(at)), None)

    def _steer(self, heading: tuple[int, int]) -> None:
        current = self.current
        if current and heading[0] and current.nudge(heading[0]):
            self._app.sound(Effect.TURN)
        elif current and heading[1] and (row := self._next_row(current, heading[1])):
            self.move_to(row)
        elif heading[1] and any(column.scroll(heading[1] * 2 * ROW) for column in self._prose(current)):
            self._app.sound(Effect.MOVE)
        elif current and (target := self._nearest(current, heading)):
            self.move_to(target)

    def _next_row(self, current: Widget, step: int) -> Widget | None:
        column = self._column_of(current)
        rows = [row for row in column.rows if row.focusable] if column else [current]
        index = rows.index(current) + step
        return rows[index] if 0 <= index < len(rows) else None

    def _prose(self, current: Widget | None) -> list[Column]:
        """Columns with nothing to focus, which up and down scroll from outside any list."""
        if current and (own := self._column_of(current)):
            return [own]
        return [column for column in self.columns if not any(row.focusable for row in column.rows)]

    def _nearest(self, current: Widget, heading: tuple[int, int]) -> Widget | None:
        start, canvas = self._seen(current), self._app.canvas
        others = {
            widget: box for widget in self.widgets if widget is not current and (box := self._seen(widget))
        }
        # With nothing that way, come round from the other side.
        for origin in (start, start.move(-heading[0] * canvas.width, -heading[1] * canvas.height)):
            gaps = {
                w: gap for w, box in others.items() if (gap := distance(origin, box, heading)) is not None
            }
            if gaps:
                return min(gaps, key=gaps.__getitem__)
        return None
