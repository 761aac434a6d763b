"""What can be looked up at any time: the log, the game's own pages, and the rules in force."""

from functools import partial

from pygame import FRect

from game import tally
from game.protocols import View
from scenes.input.intents import Intent
from scenes.menus.menu import Menu, in_row
from scenes.names import number
from scenes.scene import Cabinet, Prompt
from scenes.table import log, rules_page
from scenes.table.logbook import Logbook, Page
from scenes.table.standings import draw_standings
from sprites import chart, posters, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _
from sprites.sound.effects import Effect
from sprites.widgets import Button, Column, Paragraph, Widget

_SIDE, _POSTER = 224, 136
_TURNS = (Intent.LEFT, Intent.RIGHT), (Intent.ROTATE_BACK, Intent.ROTATE), (Intent.PREVIOUS, Intent.NEXT)


class Journal(Menu):
    overlay = True
    column: Column

    def __init__(
        self, app: Cabinet, logbook: Logbook, view: View, poster: posters.Poster, rules: bool
    ) -> None:
        """It opens at the `rules`, or else at the end of the log once there is a move in it."""
        super().__init__(app)
        self._logbook, self._view, self._poster = logbook, view, poster
        self._pages: list[Page] = [
            (N_("Log"), self._log),
            *logbook.pages(view),
            (N_("Rules"), partial(rules_page.rows, logbook, view)),
        ]
        self.showing = 0 if logbook.match.steps and not rules else len(self._pages) - 1
        self._side = FRect()
        self._history = tally.history(logbook.match.steps, len(logbook.players))
        self._turned = True
        self.shortcuts |= {
            Intent.PEEK: self._switch_text,
            Intent.HELP: self.back,
            Intent.MENU: self.back,
            Intent.ZOOM_IN: partial(self._jump, -1),
            Intent.ZOOM_OUT: partial(self._jump, 1),
        }
        for back, on in _TURNS:
            self.shortcuts[back] = lambda: self._turn_to(self.showing - 1)
            self.shortcuts[on] = lambda: self._turn_to(self.showing + 1)

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page = self.page("", 960 if canvas.width > 900 else 720)
        tabs = [
            Button(_(name), partial(self._turn_to, index)) for index, (name, _rows) in enumerate(self._pages)
        ]
        self._side = FRect()
        if canvas.width > 900:
            self._side = self.panel(FRect(page.x, page.y - 46, _SIDE, page.height + 46))
            page = FRect(page.x + _SIDE + 10, page.y, page.width - _SIDE - 10, page.height)
        in_row(tabs, FRect(page.x + 4, page.y - 44, page.width - 8, 36))[self.showing].colour = theme.GOLD
        self.focus.index = self.showing
        self.column = Column(
            canvas, self.panel(page), self._pages[self.showing][1](), 4 if self.showing else 3
        )
        if self._turned and not self.showing:
            self.column.scroll(self.column.overflow)
        self._turned = False
        return [*tabs, self.column]

    def _log(self) -> list[Widget]:
        held = self._view != self._logbook.match.state.view(self._view.seat)
        return log.rows(self._logbook, held) or [Paragraph(_("Nothing has happened yet."), theme.SMALL)]

    def _turn_to(self, index: int) -> None:
        self.showing, self._turned = index % len(self._pages), True
        self.app.sound(Effect.FLIP)
        self.focus.arrange([])
        self.layout()

    def _jump(self, step: int) -> None:
        if self.column.scroll(step * self.column.rect.height * 0.85):
            self.app.sound(Effect.SLIDE)

    def _switch_text(self) -> None:
        self._logbook.exact = not self._logbook.exact
        self.layout()

    def prompts(self) -> list[Prompt]:
        other = _("Written text") if self._logbook.exact else _("Exact rules")
        return [
            Prompt(Intent.BACK, _("Back"), "left"),
            Prompt(Intent.ROTATE, _("Next page"), "right"),
            *([Prompt(Intent.PEEK, other, "eye")] if self.showing else []),
            *([Prompt(Intent.ZOOM_IN, _("Page up"), "up")] if self.column.overflow else []),
            *([Prompt(Intent.ZOOM_OUT, _("Page down"), "down")] if self.column.overflow else []),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        if not (side := self._side):
            return
        match = self._logbook.match
        seats = FRect(side.topleft, (side.width, min(56 * len(match.seats), side.height - 110)))
        rest = side.height - seats.height - 6
        charted = rest > 2 * _POSTER
        picture = FRect(side.topleft, (side.width, _POSTER if charted else rest))
        seats.top = picture.bottom + 6
        posters.poster(canvas, self._poster, picture)
        draw_standings(canvas, seats, self._logbook.players, match.state.scores, columns=1)
        if charted:
            plot = FRect(side.x, seats.bottom + 8, side.width, side.bottom - seats.bottom - 8)
            chart.draw(canvas, plot, self._history, number, 1)
