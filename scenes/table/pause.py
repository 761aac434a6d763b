"""The menu over a table."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.match import Match, has_fixed_deal
from game.progress import daily
from game.protocols import View
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.menus.menu import Menu, in_row
from scenes.menus.message import Message
from scenes.names import Player
from scenes.scene import Cabinet
from scenes.seating import sit_down
from scenes.table.role import Role
from scenes.table.standings import draw_standings
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import Button

_ROW, _GAP, _SEAT = 38, 9, 54


class Paused(Protocol):
    """A table, as its menu sees it."""

    match: Match
    view: View
    role: Role
    players: Sequence[Player]

    def why_not(self, tool: Intent) -> str: ...
    def use(self, tool: Intent) -> None: ...
    def offer_to_resign(self) -> None: ...


class Pause(Menu):
    overlay = True

    def __init__(self, app: Cabinet, table: Paused) -> None:
        super().__init__(app)
        self._table = table
        self.shortcuts[Intent.MENU] = self.back
        self._seats, self._columns = FRect(), 2 if len(table.players) in (2, 4) else 3

    def build(self, canvas: Canvas) -> list[Button]:
        rows = self._rows()
        seats = _SEAT * math.ceil(len(self._table.players) / self._columns)
        inside = self.panel(self.page(_("Paused"), 500, seats + len(rows) * (_ROW + _GAP) + 32))
        self._seats = FRect(inside.topleft, (inside.width, seats - 4))
        step = (inside.bottom - self._seats.bottom - 6) / len(rows)
        first = FRect(inside.x + 3, self._seats.bottom + 4 + _GAP, inside.width - 6, step - _GAP)
        return [button for at, row in enumerate(rows) for button in in_row(row, first.move(0, at * step))]

    def _rows(self) -> list[list[Button]]:
        push, table = self.app.stack.push, self._table
        kept = table.role is Role.PLAY
        tools = (
            (_("Hint"), "bulb", Intent.HINT),
            (_("Undo"), "undo", Intent.UNDO),
            (_("Redo"), "redo", Intent.REDO),
        )
        ends = [Button(_("Restart"), self._offer_restart, icon="turn")]
        if daily.day_of(table.match.stage) and "retry" not in table.match.aids:
            ends[0].refuse(_("The daily game has one try. You can practise once it is over."))
        if any(player.is_person for player in table.players):
            ends.append(Button(_("Resign"), partial(self.close_and, table.offer_to_resign), icon="flag"))
        return [
            [Button(_("Resume"), self.back, icon="play", colour=theme.GOLD)],
            [self._tool(*tool) for tool in tools],
            [
                Button(_("Log and rules"), lambda: push(to.Journal(table.match, table.view)), icon="book"),
                Button(_("Settings"), partial(push, to.Page.SETTINGS), icon="sliders"),
            ],
            *([ends] if kept else []),
            [Button(_("Save and leave") if kept else _("Leave"), self._leave, icon="power")],
        ]

    def _tool(self, label: str, icon: str, tool: Intent) -> Button:
        why = self._table.why_not(tool)
        button = Button(label, partial(self.close_and, partial(self._table.use, tool)), icon=icon)
        if why:
            button.refuse(why)
        return button

    def _offer_restart(self) -> None:
        match = self._table.match

        def restart(same_deal: bool) -> None:
            sit_down(self.app, partial(match.again, same_deal), self._leave)

        ways = [(_("New deal"), partial(restart, False)), (_("Same deal"), partial(restart, True))]
        if has_fixed_deal(match.rulebook):
            ways = [(_("Restart"), partial(restart, True))]
        words = (
            _("This game will move to Replays, unfinished.")
            if match.steps
            else _("No move has been made yet.")
        )
        self.app.stack.push(Message(self.app, _("Start again?"), words, [(_("No"), lambda: None), *ways]))

    def _leave(self, *instead: to.Destination) -> None:
        stack = self.app.stack
        stack.restart(*stack.scenes[1:-2], *instead)

    def draw_content(self, canvas: Canvas) -> None:
        draw_standings(
            canvas, self._seats, self._table.players, self._table.match.state.scores, self._columns
        )
