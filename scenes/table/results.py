"""The end of a game: who won, where the points came from, and the high scores."""

import string

from pygame import FRect

from game import tally
from game.deals import fresh_seed
from game.match import Match
from game.protocols import HUMAN
from game.storage.scores import HighScore
from scenes import destinations as to
from scenes.games import FRONTS, logbook_for
from scenes.menus.keypad import Keypad
from scenes.menus.menu import Menu, in_row, in_shares
from scenes.menus.scores import score_rows
from scenes.names import number
from scenes.scene import Cabinet
from scenes.table import ledger
from scenes.table.role import Role
from sprites import chart, theme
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
    ambient = True
    tune = Tune.TITLE

    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        super().__init__(app)
        self.match, self.role = match, role
        self._history = tally.history(match.steps, len(match.seats))
        people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN and role is Role.PLAY]
        self._unsigned = sorted(people, key=lambda seat: -match.state.scores[seat])
        self._signed: list[HighScore] = []
        self._confetti = Particles()
        self._age = _COUNT_UP if app.settings.reduced_motion else 0.0
        front = FRONTS[match.rulebook.game]
        self._ceremony, self._logbook = front.ceremony(app, match), logbook_for(match)
        self._chart = FRect()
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
        return _("{name} wins!").format(name=self._logbook.name(winners[0]))

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        scores, rulebook = self.app.home.scores, self.match.rulebook
        final = self.match.state.scores
        self._unsigned = [seat for seat in self._unsigned if scores.place(rulebook, final[seat]) is not None]
        page = self.page(self._headline(), 1100, 700)
        tall = (page.height - 54) * (0.47 if page.height > 450 else 0.42)
        self._ceremony.arrange(FRect(page.x, page.y - 6, page.width, tall))
        sheets = FRect(page.x, page.y + tall, page.width, page.height - tall - 52)
        apart = self.role is Role.PLAY and page.width > 900
        best = self._high_scores(6 if apart else 3)
        panels = [self.panel(rect) for rect in in_shares(sheets, (42, 33, 25) if apart else (57, 43), 8)]
        self._chart = panels[1]
        points = ledger.rows(canvas, self._logbook, self._ceremony.ranking, panels[0].width - 20)
        points += self._logbook.highlights()
        if apart:
            columns = [Column(canvas, panels[0], points, 2), Column(canvas, panels[2], best, 2)]
        else:
            # In a shared panel, a score that has just been signed must not lie out of sight.
            columns = [Column(canvas, panels[0], best + points if self._signed else points + best, 2)]
        return [*self._buttons(FRect(page.x + 3, page.bottom - 42, page.width - 6, 42)), *columns]

    def _high_scores(self, places: int) -> list[Widget]:
        if self.role is not Role.PLAY:
            return []
        table = self.app.home.scores.table(self.match.rulebook)
        return [
            Figures(_("High scores"), [], heading=True),
            *score_rows(table, places, self._signed, dated=False),
        ]

    def _buttons(self, row: FRect) -> list[Button]:
        old, table = self.match, (self.match.rulebook, self.match.seats)
        buttons = [Button(_("High score!"), self._sign, icon="trophy")] if self._unsigned else []
        buttons += [
            Button(_("Rematch"), lambda: self._again(Match.new(*table, fresh_seed())), icon="redo"),
            Button(_("Same deal"), lambda: self._again(Match(*table, old.deals, old.seed)), icon="turn"),
            Button(_("Leave"), self.back, icon="power"),
        ]
        buttons[0].colour = theme.GOLD
        return in_row(buttons, row)

    def _again(self, match: Match) -> None:
        self.app.stack.replace(to.Table(match, self.role))

    def _sign(self) -> None:
        def take(initials: str) -> None:
            self.app.settings.initials = initials
            self.app.home.save_settings()
            self._enter_score(initials)

        seats = self.match.seats
        title = _("Your initials") if seats.count(HUMAN) == 1 else self._logbook.name(self._unsigned[0])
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
            for seat in self.match.state.winners:
                colours = (theme.SEATS[seat].colour, theme.CREAM, theme.GOLD)
                at = self._ceremony.place_of(seat)
                self._confetti.burst(at, 70, colours, shape="star", size=15, speed=420, life=1.9)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._ceremony.draw(canvas, self._share)

    @property
    def _share(self) -> float:
        """How far the scores have been counted up."""
        return ease_out(min(1, self._age / _COUNT_UP))

    def draw_content(self, canvas: Canvas) -> None:
        head = FRect(self._chart.topleft, (self._chart.width, 26))
        canvas.text(_("Scores over the game"), head, theme.HEADING)
        plot = FRect(head.x, head.bottom - 4, head.width, self._chart.height - 36)
        chart.draw(canvas, plot, self._history, number, self._share)
        if self.match.seed is not None:
            seed = _("Seed {seed}").format(seed=self.match.seed)
            canvas.text(seed, FRect(plot.bottomleft, (plot.width, 20)), theme.SMALL, "right")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)
