"""A recorded game on its real table, with controls to move through it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.events import REFEREE
from game.match import Match
from game.protocols import HUMAN
from scenes import destinations as to
from scenes.bar import above_bar
from scenes.games import FRONTS, table_for
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.replays.timeline import Timeline
from scenes.review.screen import open_review
from scenes.scene import Cabinet, Prompt, Scene
from scenes.table.role import Role
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect
from sprites.widgets import Button

_STRIP = 44
_PAUSE = 0.45  # Seconds between moves.
_COUNTER = theme.Style(14, theme.MUTED, display=True, wrap=False)


class Viewer(Scene):
    ambient = True

    def __init__(self, app: Cabinet, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.made = 0  # How many moves the table shows.
        self.playing = bool(match.steps)
        self.viewer = match.seats.index(HUMAN) if match.seats.count(HUMAN) == 1 else REFEREE
        self.table = table_for(app, match, Role.WATCH)
        self.table.reserved, self.table.notices.challenge = _STRIP, None
        self.tune = self.table.tune
        self.timeline = Timeline(match, FRONTS[match.rulebook.game].logbook(match).chapters)
        self.buttons: list[Button] = []
        self._hovered: Button | None = None
        self._strip = self._counter = FRect()
        self._waited = 0.0

    @property
    def busy(self) -> bool:
        return self.playing or self.table.busy

    def leave(self) -> None:
        self.table.leave()
        self.buttons = []

    def layout(self) -> None:
        self.table.layout()
        self.table.jump(self.match.state_at(self.made), self.viewer)
        self._place_controls()

    def _place_controls(self) -> None:
        room = above_bar(self.app.canvas)
        strip = self._strip = FRect(0, room.bottom - _STRIP, room.width, _STRIP + 1)
        actions = (
            ("first", lambda: self.jump(self.timeline.chapter_from(self.made, -1))),
            ("left", lambda: self.step(-1)),
            ("pause" if self.playing else "play", self.toggle),
            ("right", lambda: self.step(1)),
            ("last", lambda: self.jump(self.timeline.chapter_from(self.made, 1))),
        )
        self.buttons = [
            Button("", action, FRect(8 + 39 * place, strip.y + 6, 36, 34), icon=icon)
            for place, (icon, action) in enumerate(actions)
        ]
        self.buttons[2].colour = theme.GOLD
        whose = _("All hands") if self.viewer == REFEREE else self.table.name(self.viewer)
        whose = self.app.canvas.shortened(whose, theme.LABEL, 90)
        eye = Button(whose, self.next_viewer, FRect(strip.right - 136, strip.y + 6, 128, 34), icon="eye")
        self._counter = FRect(eye.rect.left - 80, strip.y + 8, 76, 30)
        left = self.buttons[-1].rect.right + 10
        self.timeline.rect = FRect(left, strip.y + 8, self._counter.left - 4 - left, 30)
        self.buttons.append(eye)

    def toggle(self) -> None:
        if self.made == len(self.match.steps):
            self.jump(0)
        self._set_playing(not self.playing and bool(self.match.steps))

    def step(self, step: int) -> None:
        self._set_playing(False)
        if step < 0:
            self.jump(max(0, self.made - 1))
        elif self.made < len(self.match.steps):
            self._show_next()

    def jump(self, made: int) -> None:
        if made != self.made:
            self.made, self._waited = made, -_PAUSE
            self.app.sound(Effect.SLIDE)
            self.table.jump(self.match.state_at(made), self.viewer)

    def next_viewer(self) -> None:
        """All hands, then each seat's own view."""
        viewers = [REFEREE, *range(len(self.match.seats))]
        self.viewer = viewers[(viewers.index(self.viewer) + 1) % len(viewers)]
        self.table.near = max(0, self.viewer)
        self.app.sound(Effect.FLIP)
        self.layout()

    def prompts(self) -> list[Prompt]:
        back = Prompt(Intent.BACK, _("Back"), "left")
        if self.app.controls.pointing_now:
            return [back]
        return [
            back,
            Prompt(Intent.CONFIRM, _("Pause") if self.playing else _("Watch")),
            Prompt(Intent.RIGHT, _("Step")),
            Prompt(Intent.DOWN, _("Jump")),
            Prompt(Intent.NEXT, _("Whose hand")),
        ]

    def tools(self) -> list[Prompt]:
        return [Prompt(Intent.HINT, _("Review"), "bulb"), Prompt(Intent.HELP, _("Log"), "book")]

    def press(self, press: Press) -> None:
        self._hovered = None
        match press.intent:
            case Intent.CONFIRM:
                self.toggle()
            case Intent.LEFT | Intent.UNDO:
                self.step(-1)
            case Intent.RIGHT | Intent.REDO:
                self.step(1)
            case Intent.UP | Intent.ROTATE_BACK:
                self.jump(self.timeline.chapter_from(self.made, -1))
            case Intent.DOWN | Intent.ROTATE:
                self.jump(self.timeline.chapter_from(self.made, 1))
            case Intent.NEXT:
                self.next_viewer()
            case Intent.HELP:
                self._open_log()
            case Intent.HINT:
                self._set_playing(False)
                self.table.skip()
                open_review(self.app, self.match, self.viewer if self.viewer >= 0 else None)
            case Intent.BACK | Intent.MENU:
                self.app.sound(Effect.BACK)
                self.app.stack.pop()
            case Intent.PEEK | Intent.ZOOM_IN | Intent.ZOOM_OUT:
                self.table.steer(press.intent)

    def point(self, pointer: Pointer) -> None:
        under = next((button for button in self.buttons if button.rect.collidepoint(pointer.at)), None)
        self._hovered = None if pointer.touch else under
        origin = pointer.at if pointer.gesture in (Gesture.HOVER, Gesture.WHEEL) else pointer.start
        if pointer.gesture is Gesture.CLICK and self.table.notices.rect.collidepoint(origin):
            self._open_log(rules=True)
        elif not self._strip.collidepoint(origin):
            self.table.point(pointer)
        elif pointer.gesture is Gesture.WHEEL:
            self.step(1 if pointer.delta.y < 0 else -1)
        elif pointer.gesture in (Gesture.CLICK, Gesture.DRAG, Gesture.DROP):
            if self.timeline.rect.inflate(8, 14).collidepoint(origin):
                self.jump(self.timeline.made_at(pointer.at.x))
            elif under and pointer.gesture is not Gesture.DRAG:
                under.activate()

    def update(self, dt: float) -> None:
        self.table.update(dt)
        if self.playing and not self.table.animator.busy:
            self._waited += dt * self.app.settings.speed
            if self.made == len(self.match.steps):
                self._set_playing(False)
            elif self._waited >= _PAUSE:
                self._show_next()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.draw_over(canvas)
        canvas.layer()
        canvas.fill(theme.PANEL, self._strip)
        canvas.fill(theme.EDGE, FRect(0, self._strip.y, self._strip.width, 1.5))
        self.timeline.draw(canvas, self.made)
        canvas.text(f"{self.made} / {len(self.match.steps)}", self._counter, _COUNTER, "center")
        for button in self.buttons:
            button.draw(canvas, self._hovered is not None and button.rect == self._hovered.rect)

    def _show_next(self) -> None:
        step = self.match.steps[self.made]
        self.made, self._waited = self.made + 1, 0
        self.table.present(step.events, step.state)

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._place_controls()

    def _open_log(self, rules: bool = False) -> None:
        """The log of the game so far, which does not give away its end."""
        self.table.skip()
        record = self.match.record()
        stack, cut = self.app.stack, replace(record, moves=record.moves[: self.made])
        stack.after(
            partial(Match.from_record, cut, self.match.rulebook),
            lambda so_far: stack.push(to.Journal(so_far, self.table.view, rules)),
        )
