"""A scene made of widgets."""

from collections.abc import Callable, Sequence

from pygame import FRect

from scenes.bar import above_bar
from scenes.focus import Focus
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.scene import Cabinet, Prompt, Scene
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect
from sprites.widgets import Button, Column, Widget

HEADER = 50


def in_shares(rect: FRect, shares: Sequence[int], gap: float) -> list[FRect]:
    """Side by side, with widths in proportion."""
    unit = (rect.width - gap * (len(shares) - 1)) / sum(shares)
    lefts = (rect.x + unit * sum(shares[:place]) + gap * place for place in range(len(shares)))
    return [FRect(x, rect.y, unit * share, rect.height) for x, share in zip(lefts, shares, strict=True)]


def side_by_side(rect: FRect, count: int, gap: float = 10) -> list[FRect]:
    return in_shares(rect, [1] * count, gap)


def in_row(buttons: list[Button], row: FRect, gap: float = 10) -> list[Button]:
    for button, place in zip(buttons, side_by_side(row, len(buttons), gap), strict=True):
        button.rect = place
    return buttons


class Menu(Scene):
    """A subclass builds its widgets in `build`, and calls `layout` whenever they should change."""

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self.focus = Focus(app)
        self.shortcuts: dict[Intent, Callable[[], object]] = {Intent.BACK: self.back}
        self.title = ""
        self.panels: list[FRect] = []
        self.title_rect = FRect()

    def build(self, canvas: Canvas) -> Sequence[Widget | Column]:
        raise NotImplementedError

    def page(self, title: str, width: float = 1100, height: float = 700) -> FRect:
        """Centre a title with an area under it, as large as fits up to this size, and return the area."""
        room = above_bar(self.app.canvas).inflate(-24, -16)
        whole = FRect(0, 0, min(width, room.width), min(height + HEADER, room.height))
        whole.center = room.centerx, room.centery - 3
        self.title, self.title_rect = title, FRect(room.x, whole.y, room.width, HEADER - 4)
        return FRect(whole.x, whole.y + HEADER, whole.width, whole.height - HEADER)

    def panel(self, rect: FRect) -> FRect:
        """Put a panel behind the widgets, and return its inside."""
        self.panels.append(rect)
        return rect.inflate(-28, -26)

    def back(self) -> None:
        self.app.sound(Effect.BACK)
        self.app.stack.pop()

    def close_and(self, action: Callable[[], object]) -> None:
        self.app.stack.pop()
        action()

    @property
    def busy(self) -> bool:
        return self.focus.busy

    def leave(self) -> None:
        self.focus, self.shortcuts = Focus(self.app), {}

    def layout(self) -> None:
        if self.app.stack.scenes[-1:] == [self]:
            self.app.stack.hold()
        self.panels = []
        self.focus.arrange(self.build(self.app.canvas))

    def prompts(self) -> list[Prompt]:
        pointing = self.app.controls.pointing_now
        select = [Prompt(Intent.CONFIRM, _("Choose"))] if self.focus.current and not pointing else []
        return [*select, Prompt(Intent.BACK, _("Back"), "left")]

    def press(self, press: Press) -> None:
        if press.intent in self.shortcuts:
            self.shortcuts[press.intent]()
        else:
            self.focus.press(press.intent)

    def point(self, pointer: Pointer) -> None:
        if not self.focus.point(pointer) and pointer.gesture is Gesture.SECONDARY:
            self.back()

    def update(self, dt: float) -> None:
        self.focus.update(dt)

    def draw(self, canvas: Canvas) -> None:
        if not self.overlay:
            self.draw_backdrop(canvas)
        canvas.text(self.title, self.title_rect, theme.TITLE, "center")
        for rect in self.panels:
            panels.panel(canvas, rect)
        self.draw_content(canvas)
        self.focus.draw(canvas)

    def draw_backdrop(self, canvas: Canvas) -> None:
        from sprites import dusk  # Late, since the title has a picture of its own.

        dusk.draw(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """Paint what is not a widget."""
