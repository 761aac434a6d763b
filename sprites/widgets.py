"""Buttons, choosers and paragraphs. They draw and report; scenes.focus decides which one is pressed."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect
from pygame.typing import Point

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.text import Align
from sprites.theme import Colour, Style, mix

ROW = 36
SCROLL_BAR = 12  # The width that one takes from a Column.


class Widget:
    def __init__(self, rect: FRect | None = None) -> None:
        self.rect = rect or FRect()
        self.enabled = True
        self.excuse = ""  # Why it is not enabled, told when it is pressed.
        # How far down it is pressed, from 0 to 1.
        self.sunk = 0.0

    @property
    def focusable(self) -> bool:
        """A widget that does nothing when it is activated is only there to be read."""
        return type(self).activate is not Widget.activate

    def height(self, canvas: Canvas, width: float) -> float:
        """How tall it is as a row of a column."""
        return ROW

    def refuse(self, excuse: str) -> None:
        self.enabled, self.excuse = False, excuse

    def activate(self) -> None:
        """Confirm was pressed on it."""

    def click(self, at: Point) -> None:
        self.activate()

    def nudge(self, step: int) -> bool:
        """Left (-1) or right (1) was pressed on it. Returns whether it used the press."""
        return False

    def draw(self, canvas: Canvas, focused: bool) -> None:
        raise NotImplementedError


def plate(canvas: Canvas, rect: FRect, colour: Colour, focused: bool, sunk: float = 0) -> FRect:
    """A raised key, with a bright ring when focused. Returns its face."""
    colour = canvas.look.colour(colour)
    lip = 1 if sunk > 0.4 else 4

    def paint(sheet: Canvas) -> None:
        sheet = sheet.unshared()
        body = sheet.rect.inflate(-6, -6)
        lit = mix(colour, theme.WHITE, 0.14) if focused else colour
        if focused:
            sheet.box(sheet.rect, theme.WHITE, 13)
        elif sheet.look.high_contrast:
            sheet.box(body.inflate(2, 2), "#9a9aa8", 11)
        sheet.box(body, theme.INK, 10)
        key = FRect(body.x + 1.5, body.y + 5.5 - lip, body.width - 3, body.height - 7 + lip)
        sheet.box(key, mix(lit, theme.INK, 0.45), 8.5)
        sheet.box(FRect(key.topleft, (key.width, key.height - lip)), mix(lit, theme.WHITE, 0.16), 8.5, lit)

    outer = rect.inflate(6, 6)
    canvas.paste(canvas.baked(("plate", colour, focused, lip), outer.size, paint), outer.topleft)
    return FRect(rect.x + 2, rect.y + 5.5 - lip, rect.width - 4, rect.height - 7)


def row_ground(canvas: Canvas, rect: FRect, focused: bool) -> None:
    canvas.box(rect, theme.RAISED if focused else "#ffffff10", 10)
    if focused:
        canvas.ring(rect.inflate(2, 2), theme.WHITE, 11, 2.5)


class Button(Widget):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        rect: FRect | None = None,
        *,
        icon: str = "",
        colour: Colour = theme.RAISED,
        enabled: bool = True,
    ) -> None:
        super().__init__(rect)
        self.label, self.action, self.icon, self.colour = label, action, icon, colour
        self.enabled = enabled

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        colour = self.colour if self.enabled else theme.NIGHT
        face = plate(canvas, self.rect, colour, focused, self.sunk if self.enabled else 1)
        ink = theme.DIMMED if not self.enabled else theme.CREAM if colour == theme.RAISED else theme.INK
        if not self.label:
            canvas.icon(self.icon, face.center, min(20, face.height - 4), ink)
            return
        style = theme.LABEL._replace(colour=ink, size=22 if face.height > 34 else 17)
        room = face.inflate(-10, 0)
        if self.icon:
            room = FRect(room.x + 22, room.y, room.width - 22, room.height)
        words = canvas.text(self.label, room, style, "center")
        if self.icon:
            canvas.icon(self.icon, (words.left - 13, face.centery), 17, ink)


class Field(Widget):
    """A row with a label on the left and its value on the right."""

    widen = 0.0  # More room for a long value.

    def __init__(self, label: str, value: str, action: Callable[[], object], icon: str = "") -> None:
        super().__init__()
        self.label, self.value, self.action, self.icon = label, value, action, icon

    @property
    def slot(self) -> FRect:
        width = min(190, self.rect.width * 0.5) + self.widen
        return FRect(self.rect.right - width - 5, self.rect.y + 5, width, self.rect.height - 10)

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        row_ground(canvas, rect, focused)
        self.draw_label(canvas, FRect(rect.x + 12, rect.y + 1, self.slot.x - rect.x - 16, rect.height - 2))
        panels.well(canvas, self.slot)
        self.draw_value(canvas, theme.MUTED if not self.enabled else theme.GOLD if focused else theme.CREAM)

    def draw_label(self, canvas: Canvas, room: FRect) -> None:
        if self.icon:
            canvas.icon(self.icon, (room.x + 10, room.centery), 16, theme.MUTED)
            room = FRect(room.x + 34, room.y, room.width - 34, room.height)
        canvas.text(self.label, room, theme.BODY)

    def draw_value(self, canvas: Canvas, colour: Colour) -> None:
        room, style = self.slot.inflate(-10, 0), theme.LABEL.sized(16).coloured(colour)
        canvas.text(canvas.shortened(self.value, style, room.width), room, style, "center")


class Chooser(Field):
    """A row whose value is one of a few, stepped through with left and right."""

    def __init__(
        self,
        label: str,
        options: Sequence[str],
        index: int,
        choose: Callable[[int], object],
    ) -> None:
        super().__init__(label, options[index], lambda: self.nudge(1))
        self.options, self.index, self.choose = options, index, choose

    def nudge(self, step: int) -> bool:
        if self.enabled:
            self.choose((self.index + step) % len(self.options))
        return self.enabled

    def click(self, at: Point) -> None:
        self.nudge(-1 if self.slot.left - 10 < at[0] < self.slot.left + self.slot.width / 3 else 1)

    def draw_value(self, canvas: Canvas, colour: Colour) -> None:
        slot = self.slot
        if self.enabled:
            canvas.icon("left", (slot.left + 12, slot.centery), 14, colour)
        canvas.icon("right" if self.enabled else "lock", (slot.right - 12, slot.centery), 14, colour)
        canvas.text(self.value, slot.inflate(-42, 0), theme.LABEL.sized(16).coloured(colour), "center")


class Slider(Field):
    """A row whose value is a level from 0 to 1, in tenths."""

    def __init__(self, label: str, level: float, choose: Callable[[float], object]) -> None:
        super().__init__(label, "", lambda: choose((self.tenths + 1) % 11 / 10))
        self.tenths, self.choose = round(level * 10), choose

    def nudge(self, step: int) -> bool:
        self.choose(min(10, max(0, self.tenths + step)) / 10)
        return True

    def click(self, at: Point) -> None:
        bars = self.slot.inflate(-24, 0)
        if at[0] > self.slot.left - 10:
            self.choose(min(10, max(0, round((at[0] - bars.left) / bars.width * 10 + 0.5))) / 10)

    def draw_value(self, canvas: Canvas, colour: Colour) -> None:
        bars = self.slot.inflate(-24, -8)
        for tenth in range(10):
            lit = tenth < self.tenths
            tall = 7 + (bars.height - 7) * tenth / 9 if lit else 3
            bar = FRect(bars.x + bars.width * tenth / 10 + 1, bars.bottom - tall, bars.width / 10 - 3, tall)
            canvas.box(bar, colour if lit else theme.EDGE, 2)


class Paragraph(Widget):
    def __init__(self, words: str, style: Style = theme.BODY, align: Align = "left") -> None:
        super().__init__()
        self.words, self.style, self.align = words, style._replace(wrap=True), align

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure(self.words, self.style, width)[1]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.text(self.words, self.rect, self.style, self.align, "top")


class Column:
    """Widgets stacked in a window that scrolls when they do not fit."""

    def __init__(self, canvas: Canvas, rect: FRect, rows: Sequence[Widget], gap: float = 5) -> None:
        self.rect, self.rows = rect, rows
        self.offset = 0.0
        self.overflow = 0.0
        # Measuring is the cost, so the first try ends at the first row that shows the need for a scroll bar.
        if any(self._stack(canvas, rect.width, gap)):
            *_, self.overflow = self._stack(canvas, rect.width - SCROLL_BAR, gap)

    def _stack(self, canvas: Canvas, width: float, gap: float) -> Iterator[float]:
        """Place each row, and give how far it hangs out."""
        y = self.rect.top
        for row in self.rows:
            row.rect = FRect(self.rect.left, y, width, row.height(canvas, width))
            y, overflow = row.rect.bottom + gap, row.rect.bottom - self.rect.bottom
            yield overflow if overflow > 0.5 else 0

    def scroll(self, distance: float) -> bool:
        """Returns whether there was anywhere to go."""
        moved = min(self.overflow, max(0, self.offset + distance)) - self.offset
        self.offset += moved
        for row in self.rows:
            row.rect.y -= moved
        return abs(moved) > 0.01

    def reveal(self, row: Widget) -> None:
        """Scroll until a row shows, with a glimpse of its neighbour."""
        margin = min(ROW, max(0, (self.rect.height - row.rect.height) / 2))
        self.scroll(max(0, row.rect.bottom + margin - self.rect.bottom))
        self.scroll(min(0, row.rect.top - margin - self.rect.top))

    def draw(self, canvas: Canvas, focused: Widget | None) -> None:
        with canvas.clipped(self.rect.inflate(8, 8)):
            for row in self.rows:
                if row.rect.colliderect(self.rect):
                    row.draw(canvas, row is focused)
        if self.overflow:
            track = FRect(self.rect.right - 5, self.rect.top, 5, self.rect.height)
            length = max(20, track.height**2 / (track.height + self.overflow))
            top = track.top + (track.height - length) * self.offset / self.overflow
            panels.well(canvas, track)
            canvas.box(FRect(track.x, top, 5, length), theme.MUTED, 3)
