"""What can be looked up at any time: every point so far, the scoring cards, and the rules in force."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import protocols, tally
from game.match import Match
from game.protocols import View
from game.rice.view import RiceView
from scenes.input.intents import Intent, Press
from scenes.menus.menu import Menu, side_by_side
from scenes.names import file_name, mods_in_force, seat_name
from scenes.scene import Cabinet, Prompt
from scenes.table import ledger
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _, language
from sprites.rows import Entry, Figures
from sprites.widgets import Button, Column, Paragraph, Widget

_KINDS = {"rule": N_("Rules"), "action": N_("Actions"), "team": N_("Teams"), "card": N_("Cards")}
_TURNS = {
    Intent.LEFT: -1,
    Intent.RIGHT: 1,
    Intent.ROTATE_BACK: -1,
    Intent.ROTATE: 1,
    Intent.NEXT: 1,
    Intent.PREVIOUS: -1,
}


class Journal(Menu):
    overlay = True

    def __init__(self, app: Cabinet, match: Match, view: View, moves: int | None = None) -> None:
        """A replay passes how many `moves` it has shown."""
        super().__init__(app)
        self._match, self._view, self._steps = match, view, match.steps[:moves]
        self._pages: list[tuple[str, Callable[[], list[Widget]]]] = [(N_("Points"), self._points)]
        if isinstance(view, RiceView):
            self._pages.append((N_("Scoring cards"), partial(self._scoring_cards, view)))
        self._pages.append((N_("Rules"), self._rules))
        self.showing = 0 if tally.log(self._steps) else len(self._pages) - 1
        self._generated = False

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page = self.page("", 720)
        places = side_by_side(FRect(page.x + 4, page.y - 44, page.width - 8, 36), len(self._pages))
        tabs = [
            Button(
                _(name),
                partial(self._turn_to, index),
                place,
                colour=theme.GOLD if index == self.showing else theme.RAISED,
            )
            for index, ((name, _rows), place) in enumerate(zip(self._pages, places, strict=True))
        ]
        self.focus.index = self.showing
        return [*tabs, Column(canvas, self.panel(page), self._pages[self.showing][1](), 4)]

    def _turn_to(self, index: int) -> None:
        self.showing = index % len(self._pages)
        self.focus.arrange([])
        self.layout()

    def _points(self) -> list[Widget]:
        rows = ledger.every_point(self._match, self._steps)
        return [Paragraph(_("Latest first") if rows else _("Nobody has scored yet."), theme.SMALL), *rows]

    def _scoring_cards(self, view: RiceView) -> list[Widget]:
        rows: list[Widget] = []
        for seat, cards in enumerate(view.scoring_cards):
            rows.append(Figures(seat_name(self._match.seats, seat), [seat], heading=True))
            rows += [self._entry(self._match.rulebook.entry("card", card)) for card in cards]
            if not cards:
                rows.append(Paragraph(_("Not shown yet."), theme.SMALL))
        return rows

    def _rules(self) -> list[Widget]:
        rulebook = self._match.rulebook
        rows: list[Widget] = [Paragraph(mods_in_force(rulebook), theme.SMALL)]
        for kind, heading in _KINDS.items():
            if entries := [self._entry(entry) for entry in rulebook.entries if entry.kind == kind]:
                rows += [Paragraph(_(heading), theme.HEADING), *entries]
        return rows

    def _entry(self, entry: protocols.Entry) -> Entry:
        base, tongue = self._match.rulebook.files[0].name, language()
        mods = ", ".join(file_name(file) for file in entry.files if file != base)
        return Entry(
            entry.name(tongue), mods, entry.generated_text(tongue) if self._generated else entry.text(tongue)
        )

    def prompts(self) -> list[Prompt]:
        other = _("Written text") if self._generated else _("Exact rules")
        return [
            Prompt(Intent.BACK, _("Back"), "left"),
            Prompt(Intent.ROTATE, _("Next page"), "right"),
            *([Prompt(Intent.PEEK, other, "eye")] if self.showing else []),
        ]

    def press(self, press: Press) -> None:
        if press.intent in _TURNS:
            self._turn_to(self.showing + _TURNS[press.intent])
        elif press.intent is Intent.PEEK:
            self._generated = not self._generated
            self.layout()
        elif press.intent in (Intent.HELP, Intent.MENU):
            self.back()
        else:
            super().press(press)
