"""The end of a game: who won, where the points came from, and the high scores."""

import string
from functools import partial

from pygame import FRect

from game import tally
from game.match import Match, has_fixed_deal
from game.progress import daily
from game.progress.journey import Journey, is_on_map
from game.protocols import HUMAN
from game.storage.scores import HighScore
from scenes import destinations as to
from scenes.games import FRONTS, logbook_for
from scenes.input.intents import Gesture, Intent, Pointer
from scenes.menus.keypad import Keypad
from scenes.menus.menu import Menu, in_shares
from scenes.menus.scores import score_rows
from scenes.names import aids_used, number
from scenes.progress.stops import lock_of
from scenes.scene import Cabinet
from scenes.seating import sit_down
from scenes.table import ledger
from scenes.table.role import Role
from sprites import chart, icons, theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.motion import back, ease_out
from sprites.particles import Particles
from sprites.rows import Figures, Goal
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune
from sprites.widgets import Button, Column, Widget

_COUNT_UP = 1.1
_INITIALS = string.ascii_uppercase + string.digits + "-.!?"


def _star_time(place: int) -> float:
    return 0.3 + 0.25 * place


class Results(Menu):
    ambient = True
    tune = Tune.TITLE

    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        super().__init__(app)
        self.match, self.role = match, role
        self._history = tally.history(match.steps, len(match.seats))
        self._ranked = role is Role.PLAY and not match.rulebook.challenge  # A challenge has stars instead.
        counts = self._ranked and match.resigned is None
        people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN and counts]
        self._unsigned = sorted(people, key=lambda seat: -match.state.scores[seat])
        self._signed: list[HighScore] = []
        self._confetti = Particles()
        self._age = _COUNT_UP if app.settings.reduced_motion else 0.0
        front = FRONTS[match.rulebook.game]
        self._ceremony, self._logbook = front.ceremony(app, match), logbook_for(match)
        self._chart = FRect()
        self._stars = match.stars
        self._journey = Journey(app.home, match.rulebook.game) if is_on_map(match.stage) else None
        self._hailed = False

    def enter(self) -> None:
        if not self._hailed:
            self._hailed = True
            self.app.make_room()
            self.app.sound(Effect.FANFARE)

    @property
    def busy(self) -> bool:
        return super().busy or self._age < _COUNT_UP or self._confetti.busy

    def _headline(self) -> str:
        winners, seats, resigned = self.match.winners, self.match.seats, self.match.resigned
        if resigned is not None:
            lone = seats.count(HUMAN) == 1
            return (
                _("You resigned") if lone else _("{name} resigned").format(name=self._logbook.name(resigned))
            )
        if len(winners) > 1:
            return _("A shared win!")
        if seats[winners[0]] == HUMAN and seats.count(HUMAN) == 1:
            return _("You win!")
        return _("{name} wins!").format(name=self._logbook.name(winners[0]))

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        scores, rulebook = self.app.home.scores, self.match.rulebook
        final, aided = self.match.state.scores, bool(self.match.aids)
        self._unsigned = [
            seat for seat in self._unsigned if scores.place(rulebook, final[seat], aided) is not None
        ]
        page = self.page(self._headline(), 1100, 700)
        tall = (page.height - 54) * (0.47 if page.height > 450 else 0.42)
        self._ceremony.arrange(FRect(page.x, page.y - 6, page.width, tall))
        sheets = FRect(page.x, page.y + tall, page.width, page.height - tall - 52)
        apart = self._ranked and page.width > 900
        best = self._high_scores(6 if apart else 3)
        panels = [self.panel(rect) for rect in in_shares(sheets, (42, 33, 25) if apart else (57, 43), 8)]
        self._chart = panels[1]
        points = self._goals() + ledger.rows(
            canvas, self._logbook, self._ceremony.ranking, panels[0].width - 20
        )
        points += self._logbook.highlights()
        if apart:
            columns = [Column(canvas, panels[0], points, 2), Column(canvas, panels[2], best, 2)]
        else:
            # In a shared panel, a score that has just been signed must not lie out of sight.
            columns = [Column(canvas, panels[0], best + points if self._signed else points + best, 2)]
        return [*self._buttons(FRect(page.x + 3, page.bottom - 42, page.width - 6, 42)), *columns]

    def _goals(self) -> list[Widget]:
        if not (challenge := self.match.rulebook.challenge):
            return []
        name = self.app.canvas.shortened(challenge.name(language()), theme.HEADING, 260)
        return [Figures(name, [], heading=True), *map(Goal, challenge.goals(language()), self._stars)]

    def _high_scores(self, places: int) -> list[Widget]:
        if not self._ranked:
            return []
        table = self.app.home.scores.table(self.match.rulebook)
        return [
            Figures(_("High scores"), [], heading=True),
            *score_rows(self.match.rulebook.game, table, places, self._signed),
        ]

    def _buttons(self, row: FRect) -> list[Button]:
        match, restart = self.match, self.app.stack.restart
        game, anew = match.rulebook.game, partial(self._again, same_deal=False)
        leave = Button(_("Leave"), self.back, icon="power")
        if daily.day_of(match.stage):
            share = Button(_("Daily game"), partial(restart, to.Daily(game)), icon="calendar")
            buttons = [share, Button(_("Practise"), anew, icon="redo")]
        elif self._journey:
            buttons = self._onward(self._journey, Button(_("Retry"), anew, icon="redo"))
            leave = Button(_("Map"), partial(restart, to.Map(game, match.stage)), icon="map")
        else:
            buttons = [Button(_("High score!"), self._sign, icon="trophy")] if self._unsigned else []
            buttons.append(
                Button(_("Retry") if match.rulebook.challenge else _("Rematch"), anew, icon="redo")
            )
            if not has_fixed_deal(match.rulebook):
                buttons.append(Button(_("Same deal"), partial(self._again, same_deal=True), icon="turn"))
        buttons[0].colour = theme.GOLD
        if HUMAN in match.seats and match.steps:
            buttons.append(Button(_("Review"), partial(self.app.stack.push, to.Review(match)), icon="eye"))
        buttons.append(leave)
        # Five fit a small screen only if the longer labels get more of it.
        needs = [round(self.app.canvas.measure(button.label, theme.LABEL)[0]) + 40 for button in buttons]
        for button, place in zip(buttons, in_shares(row, needs, 8), strict=True):
            button.rect = place
        return buttons

    def _onward(self, journey: Journey, retry: Button) -> list[Button]:
        """Next comes first once it has been earned."""
        stage = journey.called(self.match.stage)
        if not (following := stage and journey.after(stage)):
            return [retry]
        place = to.Map(journey.game, self.match.stage, onward=True)
        onward = Button(_("Next"), partial(self.app.stack.restart, place), icon="right")
        if lock := lock_of(journey, following):
            onward.refuse(lock)
        return [onward, retry] if any(self._stars) and not lock else [retry, onward]

    def _again(self, same_deal: bool) -> None:
        sit_down(self.app, partial(self.match.again, same_deal), self.app.stack.replace, self.role)

    def _initials(self, seat: int) -> str:
        """From the person's name, or else as last signed if nobody else could have signed."""
        lone = self.match.seats.count(HUMAN) == 1
        name = self._logbook.players[seat].given or "".join(self.app.settings.names[:lone]).strip()
        return name[:3].upper() or self.app.settings.initials * lone

    def _sign(self) -> None:
        def take(initials: str) -> None:
            self.app.settings.initials = initials
            self.app.home.save_settings()
            self._enter_score(initials)

        seats = self.match.seats
        title = _("Your initials") if seats.count(HUMAN) == 1 else self._logbook.name(self._unsigned[0])
        self.app.stack.push(Keypad(self.app, title, _INITIALS, 3, self._initials(self._unsigned[0]), take))

    def _enter_score(self, initials: str) -> None:
        seat = self._unsigned.pop(0)
        self._signed.append(
            self.app.home.scores.add(self.match, seat, initials or self._initials(seat) or "???")
        )

    def leave(self) -> None:
        """A high score counts even if nobody signs it."""
        super().leave()
        while self._unsigned:
            self._enter_score("")

    def hurry(self, intent: Intent) -> bool:
        counting = self._age < _COUNT_UP
        if counting:
            self._age_to(_COUNT_UP)
        return counting

    def point(self, pointer: Pointer) -> None:
        # A click that slips arrives as a drop.
        if pointer.gesture is not Gesture.DROP or not self.hurry(Intent.CONFIRM):
            super().point(pointer)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._confetti.density = self.app.detail
        self._confetti.update(dt)
        self._age_to(self._age + dt * self.app.settings.speed)

    def _age_to(self, age: float) -> None:
        before, self._age = self._age, age
        for place, earned in enumerate(self._stars):
            if earned and before < _star_time(place) <= age:
                self.app.sound(Effect.CONFIRM, 4 * place)
                self._confetti.burst(
                    self._star_place(place), 14, (theme.GOLD, theme.CREAM), shape="star", size=9
                )
        if before < _COUNT_UP <= self._age:
            self.app.sound(Effect.CHEER)
            for seat in self.match.winners:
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
        plot = FRect(head.x, head.bottom - 4, head.width, self._chart.height - 38)
        chart.draw(canvas, plot, self._history, number, self._share)
        notes = [aids_used(self.match.aids)] * bool(self.match.aids)
        notes += [] if self.match.seed is None else [_("Seed {seed}").format(seed=self.match.seed)]
        note = canvas.shortened(" · ".join(notes), theme.SMALL, plot.width)
        canvas.text(note, FRect(plot.bottomleft, (plot.width, 22)), theme.SMALL._replace(wrap=False), "right")
        for place, earned in enumerate(self._stars):
            at = self._star_place(place)
            canvas.icon("star", at, 44, theme.INK)
            canvas.icon("star", at, 34, theme.RAISED)
            if earned and (grown := min(1, (self._age - _star_time(place)) / 0.25)) > 0:
                canvas.blit(canvas.svg(icons.markup("star", theme.GOLD), (36, 36)), at, zoom=back(grown))

    def _star_place(self, place: int) -> tuple[float, float]:
        title = self.title_rect
        edge = min(title.right - 24, title.centerx + 290)
        return edge - 42 * (len(self._stars) - 1 - place), title.centery

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)
