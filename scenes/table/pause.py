"""The menu over a table."""

from functools import partial
from typing import Protocol

from game.match import Match
from game.protocols import View
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.menus.menu import Menu
from scenes.scene import Cabinet
from scenes.table.role import Role
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import ROW, Button, Column

_GAP = 8


class Paused(Protocol):
    """A table, as its menu sees it."""

    match: Match
    view: View
    role: Role
    my_turn: bool

    def hint(self) -> None: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...


class Pause(Menu):
    overlay = True

    def __init__(self, app: Cabinet, table: Paused) -> None:
        super().__init__(app)
        self._table = table
        self.shortcuts[Intent.MENU] = self.back

    def build(self, canvas: Canvas) -> list[Column]:
        app, table, match = self.app, self._table, self._table.match
        buttons = [
            Button(_("Resume"), self.back, icon="play", colour=theme.GOLD),
            Button(_("Hint"), partial(self.close_and, table.hint), icon="bulb", enabled=table.my_turn),
            Button(_("Undo"), partial(self.close_and, table.undo), icon="undo", enabled=match.can_undo),
            Button(_("Redo"), partial(self.close_and, table.redo), icon="redo", enabled=match.can_redo),
            Button(_("Log and rules"), lambda: app.stack.push(to.Journal(match, table.view)), icon="book"),
            Button(_("Settings"), lambda: app.stack.push(to.Page.SETTINGS), icon="sliders"),
            Button(_("Save and leave") if table.role is Role.PLAY else _("Leave"), self._leave, icon="power"),
        ]
        inside = self.panel(self.page(_("Paused"), 300, len(buttons) * (ROW + _GAP) + 28))
        return [Column(canvas, inside.inflate(-8, -8), buttons, _GAP)]

    def _leave(self) -> None:
        stack = self.app.stack
        stack.restart(*stack.scenes[1:-2])
