"""The cup's table as it is shown: its board, the staging of events, and the summary of each round."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.bots import BOTS
from game.cup import events as cup_events
from game.cup.view import CupView
from game.events import Event
from game.match import Match
from game.moves import Move
from game.protocols import HUMAN, State, View
from scenes.cup import prepainting
from scenes.cup.betting import Betting
from scenes.cup.board import Board, Focus
from scenes.cup.choosing import place_of
from scenes.cup.kits import kit_of
from scenes.cup.layout import Layout, Wants
from scenes.cup.painter import Painter
from scenes.cup.showdown import Showdown
from scenes.cup.summary import Summary
from scenes.cup.words import Wording
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer, Press
from scenes.scene import Cabinet, Prompt
from scenes.table.role import Role
from scenes.table.table import Table
from sprites.canvas import Canvas
from sprites.cup import counters
from sprites.cup.lettering import line_height
from sprites.cup.seat import Seat
from sprites.cup.signs import Headline
from sprites.i18n import _
from sprites.motion import HOLD, Script
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune

_FRAME = 0.02  # Seconds.
_OPENING = 0.3  # Seconds to paint the kick-off ahead, while the doors open.
_DEAF, _GLANCE = 0.4, 3.0  # Seconds: before a summary takes a press, and for which a watcher sees it.
_SCROLL = 60
_CHOICES = cup_events.ActionChosen, cup_events.Chosen
_ROUTINE = cup_events.ChipSettled, cup_events.ChipScored, cup_events.TurnSkipped


def of_cup(view: View) -> CupView:
    assert isinstance(view, CupView)
    return view


class Staging(Table):
    tune = Tune.ANTHEM
    coached = False  # Whether to keep room for a coach.
    board: Board

    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        super().__init__(app, match, role)
        self.wording = Wording(match, self.players, app.extra_mods)
        self.summary: Summary | None = None
        self._deaf = 0.0  # Seconds for which a summary takes no press: it may have been meant as a skip.

    @property
    def busy(self) -> bool:
        return self.board.busy or (
            self.particles.busy or self._deaf > 0 if self.animator.held else super().busy
        )

    def arrange(self) -> None:
        self._set_board()
        self.hint_area.top = 6  # In the stands, clear of everything that can be chosen.

    def _set_board(self) -> None:
        self.app.pace.ahead.clear()  # It is for the old board, and would keep that alive.
        view, canvas, rulebook = of_cup(self.view), self.app.canvas, self.wording.rulebook
        self._kits = {team.id: kit_of(rulebook, team, self.app.extra_mods) for team in rulebook.teams}
        layout = Layout(canvas.rect.size, self.area, self._wants(canvas))
        seats = []
        for seat, player in enumerate(self.players):
            name, kind, character = player.name, player.kind, player.character
            place, level = (seat - self.near) % rulebook.players, BOTS.index(kind) if kind in BOTS else 0
            portrait = character and character.portrait
            seats.append(
                Seat(seat, name, portrait, level, layout.plate(place), layout.counters(place), rulebook.chips)
            )
        self.board = Board(
            layout,
            self.wording,
            self._kits,
            seats,
            self.near,
            self.app.settings.reduced_motion,
        )
        self.board.show(view)
        self.board.land_marker()
        self._painter = Painter(self.board, canvas, self.paints_ahead)

    def _wants(self, canvas: Canvas) -> Wants:
        rulebook = self.wording.rulebook
        named = [counter for counter in rulebook.counters.values() if counter.id in self.wording.counters]
        tables = [(self.named("counter", each.id), 99_999) for each in named if each.of == "table"]
        return Wants(
            rulebook.players,
            len(rulebook.teams),
            len(rulebook.actions),
            line_height(canvas),
            canvas.look.large_text,
            counters=counters.width(canvas, tables),
            gauges=self.app.settings.chances and not self.coached,
            seat_counters=any(each.of == "player" for each in named),
            coach=self.coached,
            played=self._played,
        )

    @property
    def _played(self) -> bool:
        return self.role is not Role.WATCH and HUMAN in self.match.seats

    def show(self, view: View) -> None:
        if self.board.near != self.near:
            self._set_board()  # The art is the same, and painting ahead would hold up each change of seat.
        self.board.show(of_cup(view))
        if self.summary:  # It has outlasted a change of size or language.
            self._lay_out(self.summary)

    def jump(self, state: State, viewer: int) -> None:
        self.skip()
        while self.animator.held:
            self.animator.release()
            self.skip()
        super().jump(state, viewer)
        self.board.land_marker()  # A cover would freeze it in mid-air.

    def place_of(self, move: Move) -> FRect | None:
        return place_of(self.board, of_cup(self.view), move)

    def animate(self, events: Sequence[Event], after: View) -> Script:
        self.board.light(Focus())
        if after.to_act == (after.seat,) and len(events) == 1 and isinstance(events[0], _CHOICES):
            yield from self._staged(events, after)  # The player's next choice follows at once.
            return
        # Making the move, staging it and showing the next view each take most of a frame's time.
        yield _FRAME if self.match.steps else _OPENING
        yield from self._staged(events, after)
        yield 0

    def foresee(self, events: Sequence[Event], after: View) -> Iterator[object]:
        canvas = self.app.canvas
        yield from prepainting.for_events(self.board, canvas, events)
        if not any(isinstance(event, cup_events.RoundEnded) for event in events):
            yield from prepainting.for_view(self.board, canvas, of_cup(after))

    def _foresee_payout(self, events: Sequence[Event], round: int) -> Iterator[object]:
        canvas = self.app.canvas
        yield from prepainting.for_payout(self.board, canvas, events)
        summary = self._summary_of(round)
        summary.arrange(canvas, self.board.layout)
        yield None
        yield from summary.prepare(canvas)

    def _staged(self, events: Sequence[Event], after: View) -> Script:
        showdown = list[Event]()
        together = sum(not isinstance(event, _ROUTINE) for event in events)
        for count, event in enumerate(events):
            if isinstance(event, cup_events.RoundStarted):
                self.view = after  # Or the strip would still name the last round's twist.
            if showdown or isinstance(event, cup_events.BettingClosed):
                showdown.append(event)
            else:
                yield from Betting(self, self.board)(event, events[:count], together)
            if isinstance(event, cup_events.RoundEnded):
                yield from Showdown(self, self.board)(showdown, self._foresee_payout(showdown, event.round))
                yield from self._sum_up(event.round, events[count + 1 :])
                showdown = []
        yield from Betting(self, self.board).landed()

    def _sum_up(self, round: int, then: Sequence[Event]) -> Script:
        if self.animator.skipping and not self._played:
            return
        summary = self.summary = self._summary_of(round)
        self._lay_out(summary)
        self.look_ahead(prepainting.for_events(self.board, self.app.canvas, then))
        yield 0.1  # For the scores to stop rolling.
        self.sound(Effect.SLIDE)
        yield self.animator.tween(summary, 0 if self.board.calm else 0.25, risen=1)
        self.moment("summary")
        self._deaf = _DEAF * self.app.pace.real_time
        yield HOLD if self._played else _GLANCE
        self.summary, self.board.effects.gloom = None, 0

    def _summary_of(self, round: int) -> Summary:
        last = _("OK") if self.coached else _("Results")
        next = last if round == self.wording.rulebook.rounds else _("Next round")
        return Summary(self.wording.ending(round), self.wording, self._kits, self.near, next * self._played)

    def _lay_out(self, summary: Summary) -> None:
        end = summary.end
        self.board.end_round(end.shown, end.scores, Headline())
        summary.arrange(self.app.canvas, self.board.layout)

    def _go_on(self) -> None:
        """Presses that follow each other closely are still those of the skip that led here."""
        if self._deaf > 0:
            self._deaf = _DEAF
            return
        self.sound(Effect.CONFIRM)
        self.animator.release()
        self.animator.update(0)

    def press(self, press: Press) -> None:
        if not (self.summary and self.animator.held) or press.intent in (Intent.MENU, Intent.HELP):
            super().press(press)
        elif press.intent in (Intent.UP, Intent.DOWN):
            self.summary.scroll(_SCROLL * DIRECTIONS[press.intent][1])
        elif press.intent in (Intent.CONFIRM, Intent.BACK):
            self._go_on()

    def point(self, pointer: Pointer) -> None:
        if not (self.summary and self.animator.held):
            super().point(pointer)
        elif pointer.gesture in (Gesture.WHEEL, Gesture.DRAG):
            self.summary.scroll(-pointer.delta.y * (_SCROLL if pointer.gesture is Gesture.WHEEL else 1))
        elif pointer.gesture is Gesture.CLICK:
            self._go_on()

    def prompts(self) -> list[Prompt]:
        if self.summary and self.animator.held:
            more = [Prompt(Intent.DOWN, _("More"), "down")] * bool(self.summary.column.overflow)
            return [Prompt(Intent.CONFIRM, self.summary.next, "right"), *more]
        return [Prompt(Intent.CONFIRM, _("Skip ahead"))]

    def update(self, dt: float) -> None:
        self.board.update(dt * self.app.settings.speed)
        self._deaf -= dt
        super().update(dt)
        self.app.pace.ahead["painting"] = self._painter.ahead

    def draw(self, canvas: Canvas) -> None:
        self._painter.draw(canvas, 0 if self.board.calm else self.app.pace.clock, self.app.detail, self.mood)
        self.particles.draw(canvas)
        self.board.effects.draw(canvas)
        if self.summary:
            canvas.layer()
            with canvas.clipped(self.area):
                self.summary.draw(canvas)
