"""A list on the left, and on the right what the chosen row is, with buttons under it."""

from collections.abc import Sequence

from pygame import FRect

from scenes.input.intents import Intent, Press
from scenes.menus.menu import Menu, in_row
from scenes.modding.rows import Choice
from scenes.scene import Cabinet, Prompt
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import ROW, Button, Column, Widget


def turn_page(column: Column, onward: bool = True) -> None:
    """Past the end comes the start, so that one button can read it all."""
    if not column.scroll(column.rect.height * (0.7 if onward else -0.7)) and onward:
        column.scroll(-column.offset)


class Browser(Menu):
    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self.chosen = 0
        self.rows: Sequence[Choice] = ()
        self.details: Column | None = None
        self._list: Column | None = None
        self._buttons: list[Button] = []

    def heading(self) -> str:
        raise NotImplementedError

    def make_rows(self) -> Sequence[Choice]:
        raise NotImplementedError

    def make_footer(self) -> Sequence[Widget]:
        return ()

    def make_details(self) -> Sequence[Widget]:
        raise NotImplementedError

    def make_buttons(self) -> tuple[list[Button], list[Button]]:
        """Those under the list, and those under the details."""
        raise NotImplementedError

    def choose(self, index: int) -> None:
        if index != self.chosen:
            self.chosen = index
            self.rewind()
            self.layout()

    def rewind(self) -> None:
        if self.details:
            self.details.scroll(-self.details.offset)

    def focus_chosen(self) -> None:
        if self.rows:
            self.focus.move_to(self.rows[self.chosen])

    def reveal_chosen(self) -> None:
        if self._list:
            self._list.reveal(self.rows[self.chosen])

    def leave(self) -> None:
        super().leave()
        self.rows, self.details, self._list, self._buttons = (), None, None, []

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page = self.page(self.heading(), 1000, 640)
        share = min(360, page.width * 0.42)
        left = self.panel(FRect(page.x, page.y, share, page.height))
        right = self.panel(FRect(page.x + share + 8, page.y, page.width - share - 8, page.height))
        self.rows = self.make_rows()
        for index, row in enumerate(self.rows):
            row.chosen = index == self.chosen
        below_list, self._buttons = self.make_buttons()
        for inside, buttons in ((left, below_list), (right, self._buttons)):
            if buttons:
                inside.height -= ROW + 12
                in_row(buttons, FRect(inside.x, inside.bottom + 12, inside.width, ROW), 7)
        self.details = Column(canvas, right.inflate(-4, -2), self.make_details(), 6)
        self._list = Column(canvas, left, [*self.rows, *self.make_footer()])
        return [self._list, *below_list, self.details, *self._buttons]

    def prompts(self) -> list[Prompt]:
        more = self.details and self.details.overflow and not self.app.controls.pointing_now
        return super().prompts() + ([Prompt(Intent.ROTATE, _("Read on"))] if more else [])

    def press(self, press: Press) -> None:
        intent, current, details = press.intent, self.focus.current, self.details
        if details and intent in (Intent.ROTATE, Intent.ROTATE_BACK):
            turn_page(details, intent is Intent.ROTATE)
        elif intent is Intent.RIGHT and current in self.rows and self._buttons:
            self.focus.move_to(self._buttons[0])
        elif intent is Intent.LEFT and current in self._buttons[:1] and self.rows:
            self.focus_chosen()
        elif intent is Intent.CONFIRM and current in self.rows and current is not self.rows[self.chosen]:
            self.choose(self.focus.index)  # The pointer had left the focus on another row.
        else:
            super().press(press)
            if self.focus.index < len(self.rows) and intent not in (Intent.CONFIRM, Intent.BACK):
                self.choose(self.focus.index)
