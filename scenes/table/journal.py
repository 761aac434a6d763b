"""What can be looked up at any time: every point so far, the game's own pages, and the rules in force."""

from functools import partial

from pygame import FRect

from game import tally
from game.protocols import View
from scenes.input.intents import Intent
from scenes.menus.menu import Menu, in_row
from scenes.names import mods_in_force
from scenes.scene import Cabinet, Prompt
from scenes.table.logbook import Logbook
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _
from sprites.widgets import Button, Column, Paragraph, Widget

_KINDS = {"rule": N_("Rules"), "action": N_("Actions"), "team": N_("Teams"), "card": N_("Cards")}


class Journal(Menu):
    overlay = True

    def __init__(self, app: Cabinet, logbook: Logbook, view: View) -> None:
        super().__init__(app)
        self._logbook = logbook
        self._pages = [(N_("Points"), self._points), *logbook.pages(view), (N_("Rules"), self._rules)]
        self.showing = 0 if tally.log(logbook.match.steps) else len(self._pages) - 1
        self.shortcuts |= {Intent.PEEK: self._switch_text, Intent.HELP: self.back, Intent.MENU: self.back}
        for back, on in (
            (Intent.LEFT, Intent.RIGHT),
            (Intent.ROTATE_BACK, Intent.ROTATE),
            (Intent.PREVIOUS, Intent.NEXT),
        ):
            self.shortcuts[back] = lambda: self._turn_to(self.showing - 1)
            self.shortcuts[on] = lambda: self._turn_to(self.showing + 1)

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page = self.page("", 720)
        tabs = [
            Button(_(name), partial(self._turn_to, index)) for index, (name, _rows) in enumerate(self._pages)
        ]
        in_row(tabs, FRect(page.x + 4, page.y - 44, page.width - 8, 36))[self.showing].colour = theme.GOLD
        self.focus.index = self.showing
        return [*tabs, Column(canvas, self.panel(page), self._pages[self.showing][1](), 4)]

    def _turn_to(self, index: int) -> None:
        self.showing = index % len(self._pages)
        self.focus.arrange([])
        self.layout()

    def _points(self) -> list[Widget]:
        rows = self._logbook.every_point()
        return [Paragraph(_("Latest first") if rows else _("Nobody has scored yet."), theme.SMALL), *rows]

    def _rules(self) -> list[Widget]:
        rulebook = self._logbook.match.rulebook
        rows: list[Widget] = [Paragraph(mods_in_force(rulebook), theme.SMALL)]
        for kind, heading in _KINDS.items():
            if entries := [self._logbook.entry(entry) for entry in rulebook.entries if entry.kind == kind]:
                rows += [Paragraph(_(heading), theme.HEADING), *entries]
        return rows

    def prompts(self) -> list[Prompt]:
        other = _("Written text") if self._logbook.exact else _("Exact rules")
        return [
            Prompt(Intent.BACK, _("Back"), "left"),
            Prompt(Intent.ROTATE, _("Next page"), "right"),
            *([Prompt(Intent.PEEK, other, "eye")] if self.showing else []),
        ]

    def _switch_text(self) -> None:
        self._logbook.exact = not self._logbook.exact
        self.layout()
