"""A costly move on its real table, as its player saw it, beside the move that was better."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.bots import BOTS
from game.match import Match
from game.protocols import HUMAN
from scenes.bar import above_bar
from scenes.games import USUAL_OPPONENT
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.review.slips import Slip
from scenes.scene import Cabinet, Prompt, Scene
from scenes.seating import sit_down
from scenes.table.hint import Mark
from scenes.table.table import Table
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect
from sprites.widgets import Button

_STRIP, _BUTTON = 70, 190
_STEPS = {Intent.RIGHT: 1, Intent.NEXT: 1, Intent.LEFT: -1, Intent.PREVIOUS: -1}
_SHOWN = ((0, 1), (1,), (0,))  # Of the move made and the better one.


def retry(match: Match, number: int) -> Match:
    """The game as it stood before that move, with a person to make it."""
    seat, record = match.steps[number - 1].move.seat, match.record()
    kinds = [kind if kind in (HUMAN, *BOTS) else USUAL_OPPONENT for kind in match.seats]
    kinds[seat] = HUMAN
    cut = replace(record, moves=record.moves[: number - 1], seats=tuple(kinds), resigned=None)
    again = Match.from_record(cut, match.rulebook)
    again.aids.add("retry")
    return again


class Position(Scene):
    ambient = True

    def __init__(self, app: Cabinet, table: Table, slips: Sequence[Slip], place: int) -> None:
        super().__init__(app)
        self.table, self.slips, self.place = table, slips, place
        table.reserved, table.notices.challenge, table.paints_ahead = _STRIP, None, False
        self._shown = 0
        self._strip = FRect()
        self._button = Button("", self.try_again, colour=theme.GOLD)
        self._hovered = False

    @property
    def slip(self) -> Slip:
        return self.slips[self.place]

    @property
    def busy(self) -> bool:
        return self.table.busy

    def layout(self) -> None:
        self.table.near = self.slip.verdict.move.seat
        self.table.layout()
        room = above_bar(self.app.canvas)
        strip = self._strip = FRect(0, room.bottom - _STRIP, room.width, _STRIP + 1)
        self._button.label = _("Try again from here")
        self._button.rect = FRect(self._content.right - _BUTTON, strip.centery - 18, _BUTTON, 36)
        self._show()

    @property
    def _content(self) -> FRect:
        return self._strip.inflate(min(-20, 900 - self._strip.width), -6)

    def try_again(self) -> None:
        self.app.sound(Effect.CONFIRM)
        sit_down(self.app, partial(retry, self.table.match, self.slip.verdict.number), self.app.stack.restart)

    def prompts(self) -> list[Prompt]:
        prompts = [Prompt(Intent.BACK, _("Back"), "left")]
        if not self.app.controls.pointing_now:
            prompts.append(Prompt(Intent.CONFIRM, _("Try again")))
        if self.slips[1:]:
            prompts.append(Prompt(Intent.RIGHT, _("Next slip"), "right"))
        following = (_("Better move only"), _("Move played only"), _("Both moves"))[self._shown]
        return [*prompts, Prompt(Intent.ROTATE, following, "eye")]

    def press(self, press: Press) -> None:
        intent = press.intent
        if intent is Intent.CONFIRM:
            self.try_again()
        elif intent in (Intent.BACK, Intent.MENU):
            self.app.sound(Effect.BACK)
            self.app.stack.pop()
        elif intent in _STEPS and self.slips[1:]:
            self.place, self._shown = (self.place + _STEPS[intent]) % len(self.slips), 0
            self.app.sound(Effect.SLIDE)
            self._show()
        elif intent is Intent.ROTATE:
            self._shown = (self._shown + 1) % len(_SHOWN)
            self.app.sound(Effect.FLIP)
            self._mark()
        elif intent in (Intent.PEEK, Intent.ZOOM_IN, Intent.ZOOM_OUT, Intent.UP):
            self.table.steer(intent)

    def point(self, pointer: Pointer) -> None:
        self._hovered = self._button.rect.collidepoint(pointer.at)
        if self._hovered and pointer.gesture is Gesture.CLICK:
            self.try_again()
        elif not self._strip.collidepoint(pointer.at):
            self.table.aim(pointer)

    def update(self, dt: float) -> None:
        self.table.update(dt)

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.draw_over(canvas)
        canvas.layer()
        strip, slip, room = self._strip, self.slip, self._content
        canvas.fill(theme.PANEL, strip)
        canvas.fill(theme.EDGE, FRect(0, strip.y, strip.width, 1.5))
        pointing = self.app.controls.pointing_now
        if pointing or canvas.wide:
            self._button.draw(canvas, self._hovered or not pointing)
            room.width -= _BUTTON + 18
        slip.draw(canvas, room, self.place + 1, True)

    def _show(self) -> None:
        verdict = self.slip.verdict
        self.table.jump(self.table.match.state_at(verdict.number - 1), verdict.move.seat)
        self._mark()

    def _mark(self) -> None:
        verdict = self.slip.verdict
        marks = Mark(verdict.move, _("Played"), theme.CORAL), Mark(verdict.best, _("Better"), theme.LEAF)
        self.table.point_out([marks[each] for each in _SHOWN[self._shown]])
