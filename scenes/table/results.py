"""The end of a game: who won, where the points came from, and the high scores."""

import string
from collections.abc import Callable

from pygame import FRect

from game import tally
from game.deals import fresh_seed
from game.match import Match
from game.protocols import HUMAN
from game.storage.scores import HighScore
from scenes.app import App
from scenes.games import table_for
from scenes.menus.keypad import Keypad
from scenes.menus.menu import Menu, side_by_side
from scenes.menus.scores import score_rows
from scenes.names import number, seat_name
from scenes.table import ledger
from scenes.table.role import Role
from sprites import chart, panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.motion import ease_out
from sprites.particles import Particles
from sprites.rows import Figures
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune
from sprites.widgets import Button, Column, Widget

_COUNT_UP = 1.1
_INITIALS = string.ascii_uppercase + string.digits + "-.!?"


class Results(Menu):
    tune = Tune.TITLE

    def __init__(self, app: App, match: Match, role: Role) -> None:
        super().__init__(app)
        self.match, self.role = match, role
        self._history = tally.history(match.steps, len(match.seats))
        people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN and role is Role.PLAY]
        self._unsigned = sorted(people, key=lambda seat: -match.state.scores[seat])
        self._signed: list[HighScore] = []
        self._confetti = Particles()
        self._age = _COUNT_UP if app.settings.reduced_motion else 0.0
        self._podium = self._chart = FRect()
        app.sound(Effect.FANFARE)

    @property
    def busy(self) -> bool:
        return super().busy or self._age < _COUNT_UP or self._confetti.busy

    def _headline(self) -> str:
        winners, seats = self.match.state.winners, self.match.seats
        if len(winners) > 1:
            return _("A shared win!")
        if seats[winners[0]] == HUMAN and seats.count(HUMAN) == 1:
            return _("You win!")
        return _("{name} wins!").format(name=seat_name(seats, winners[0]))

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        scores, rulebook = self.app.home.scores, self.match.rulebook
        final = self.match.state.scores
        self._unsigned = [seat for seat in self._unsigned if scores.place(rulebook, final[seat]) is not None]
        page = self.page(self._headline(), 980, 500)
        self._podium = FRect(page.topleft, (page.width, 76 if canvas.height > 540 else 68))
        middle = FRect(page.x, self._podium.bottom + 10, page.width, page.height - self._podium.height - 64)
        share = 0.5 if canvas.wide else 0.55
        left = FRect(middle.topleft, (middle.width * share, middle.height))
        self._chart = self.panel(
            FRect(left.right + 10, middle.y, middle.width - left.width - 10, middle.height)
        )
        inside = self.panel(left)
        rows = ledger.by_source(self.match, [seat for seat, _card in self._cards()]) + ledger.best_bet(
            self.match
        )
        if self.role is Role.PLAY:
            rows += [
                Figures(_("High scores"), [], heading=True),
                *score_rows(scores.table(rulebook), 3, self._signed),
            ]
        return [
            *self._buttons(FRect(page.x + 3, page.bottom - 44, page.width - 6, 42)),
            Column(canvas, inside, rows, 3),
        ]

    def _buttons(self, row: FRect) -> list[Button]:
        entries: list[tuple[str, str, Callable[[], object]]] = [
            (_("Rematch"), "redo", lambda: self._again(fresh_seed())),
            (_("Same deal"), "turn", lambda: self._again(None)),
            (_("Leave"), "power", self.back),
        ]
        if self._unsigned:
            entries.insert(0, (_("High score!"), "trophy", self._sign))
        buttons = [
            Button(label, action, place, icon=icon)
            for (label, icon, action), place in zip(entries, side_by_side(row, len(entries)), strict=True)
        ]
        buttons[0].colour = theme.GOLD
        return buttons

    def _again(self, seed: int | None) -> None:
        old = self.match
        match = (
            Match(old.rulebook, old.seats, old.deals, old.seed)
            if seed is None
            else Match.new(old.rulebook, old.seats, seed)
        )
        self.app.stack.replace(table_for(self.app, match, self.role))

    def _sign(self) -> None:
        def take(initials: str) -> None:
            self.app.settings.initials = initials
            self.app.home.save_settings()
            self._enter_score(initials)

        seats = self.match.seats
        title = _("Your initials") if seats.count(HUMAN) == 1 else seat_name(seats, self._unsigned[0])
        self.app.stack.push(Keypad(self.app, title, _INITIALS, 3, self.app.settings.initials, take))

    def _enter_score(self, initials: str) -> None:
        self._signed.append(self.app.home.scores.add(self.match, self._unsigned.pop(0), initials or "???"))

    def leave(self) -> None:
        """A high score counts even if nobody signs it."""
        while self._unsigned:
            self._enter_score(self.app.settings.initials if self.match.seats.count(HUMAN) == 1 else "")

    def update(self, dt: float) -> None:
        super().update(dt)
        self._confetti.density = self.app.detail
        self._confetti.update(dt)
        before, self._age = self._age, self._age + dt * self.app.settings.speed
        if before < _COUNT_UP <= self._age:
            self.app.sound(Effect.CHEER)
            for seat, card in self._cards():
                if seat in self.match.state.winners:
                    colours = (theme.SEATS[seat].colour, theme.CREAM, theme.GOLD)
                    self._confetti.burst(card.center, 70, colours, shape="star", size=15, speed=420, life=1.9)

    def _cards(self) -> list[tuple[int, FRect]]:
        state = self.match.state
        order = sorted(
            range(len(state.scores)), key=lambda seat: (seat not in state.winners, -state.scores[seat])
        )
        return list(zip(order, side_by_side(self._podium, len(order), 8), strict=True))

    def draw_content(self, canvas: Canvas) -> None:
        share = ease_out(min(1, self._age / _COUNT_UP))
        for seat, card in self._cards():
            self._draw_card(canvas, seat, card, share)
        head = FRect(self._chart.topleft, (self._chart.width, 26))
        canvas.text(_("Scores over the game"), head, theme.HEADING)
        plot = FRect(head.x, head.bottom, head.width, self._chart.height - 48)
        chart.draw(canvas, plot, self._history, number, share)
        if self.match.seed is not None:
            seed = _("Seed {seed}").format(seed=self.match.seed)
            canvas.text(seed, FRect(plot.bottomleft, (plot.width, 22)), theme.SMALL, "right")

    def _draw_card(self, canvas: Canvas, seat: int, card: FRect, share: float) -> None:
        won = seat in self.match.state.winners
        panels.panel(canvas, card, theme.RAISED if won else theme.PANEL, theme.GOLD if won else theme.EDGE)
        score, name = number(round(self.match.state.scores[seat] * share)), seat_name(self.match.seats, seat)
        style = theme.TITLE.coloured(theme.GOLD if won else theme.CREAM)
        if card.width > 260:
            panels.seat_badge(canvas, seat, (card.x + 38, card.centery), 44)
            canvas.text(
                name, FRect(card.x + 68, card.y, card.width * 0.55 - 68, card.height), theme.LABEL.sized(24)
            )
            canvas.text(
                score,
                FRect(card.right - 20 - card.width * 0.36, card.y, card.width * 0.36, card.height),
                style.sized(44),
                "right",
            )
        else:
            panels.seat_badge(canvas, seat, (card.x + 17, card.y + 19), 20)
            canvas.text(name, FRect(card.x + 30, card.y + 6, card.width - 36, 26), theme.LABEL)
            canvas.text(
                score, FRect(card.x + 8, card.y + 29, card.width - 16, card.height - 34), style, "center"
            )
        if won:
            canvas.icon("crown", (card.right - 16, card.y), 36, theme.INK)
            canvas.icon("crown", (card.right - 16, card.y), 28, theme.GOLD)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)
