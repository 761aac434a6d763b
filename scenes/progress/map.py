"""The journey's map."""

from functools import partial

from pygame import FRect

from game.progress.journey import Journey, Stage
from scenes.bar import above_bar
from scenes.games import FRONTS, game_name
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.menus.menu import Menu
from scenes.menus.teaching import offer_tutorial
from scenes.progress.briefing import Briefing
from scenes.progress.stops import Stop, paint_card
from scenes.scene import Cabinet
from sprites import atlas, panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.motion import approach
from sprites.sound.tunes import Tune
from sprites.widgets import Button, Widget

_CARD = 150
_FACE = 58  # In the country's units.
_STEPS = {
    **dict.fromkeys((Intent.LEFT, Intent.UP, Intent.PREVIOUS), -1),
    **dict.fromkeys((Intent.RIGHT, Intent.DOWN, Intent.NEXT), 1),
    Intent.ROTATE_BACK: -4,
    Intent.ROTATE: 4,
}


class JourneyMap(Menu):
    ambient = True
    tune = Tune.TITLE

    def __init__(self, app: Cabinet, game: str, at: str = "", onward: bool = False) -> None:
        """It opens at a stage, or `onward` at the briefing of the one after."""
        super().__init__(app)
        self.game, self._atlas = game, FRONTS[game].atlas()
        self.journey = journey = Journey(app.home, game)
        start = journey.called(at) or journey.reached()
        self._due = journey.after(start) if start and onward else None
        start = self._due or start
        self.focus.index = journey.stages.index(start) if start else 0
        self.stops: list[Stop] = []
        self._arrows: list[Button] = []
        self._area, self._route = FRect(), atlas.Route(0, ())
        self._scroll = self._bound_for = 0.0  # In points.

    def enter(self) -> None:
        self.journey.refresh()
        offer_tutorial(self.app, self.game)

    def leave(self) -> None:
        super().leave()
        self.stops, self._arrows = [], []

    def build(self, canvas: Canvas) -> list[Widget]:
        area, journey = above_bar(canvas), self.journey
        area.height -= _CARD + 14 * canvas.wide
        is_new, self._area = area != self._area, area
        self._route = atlas.Route.through(len(journey.stages), area.width / self._zoom)
        self.stops = [Stop(journey, stage, partial(self._brief, stage)) for stage in journey.stages]
        self._arrows = [
            Button(
                "", partial(self._pan, way * area.width * 0.7), FRect(x, area.centery - 4, 34, 56), icon=icon
            )
            for way, x, icon in ((-1, 6, "left"), (1, area.right - 40, "right"))
        ]
        if is_new:
            self._follow()
            self._scroll = self._bound_for
        self._place()
        return [*self.stops]

    @property
    def _zoom(self) -> float:
        return self._area.height / atlas.HIGH

    @property
    def _end(self) -> float:
        return max(0, self._route.width * self._zoom - self._area.width)

    @property
    def busy(self) -> bool:
        return super().busy or self._scroll != self._bound_for

    def _pan(self, points: float) -> None:
        self._bound_for = min(self._end, max(0, self._bound_for + points))

    def _follow(self) -> None:
        if self.stops:
            middle = self._route.stops[self.focus.index].x * self._zoom - self._area.width / 2
            self._pan(middle - self._bound_for)

    def _place(self) -> None:
        zoom = self._zoom
        for stop, spot in zip(self.stops, self._route.stops, strict=True):
            stop.rect, stop.clock = FRect(0, 0, _FACE * zoom, _FACE * zoom), self.app.pace.clock
            stop.rect.center = spot.x * zoom - self._scroll, spot.y * zoom

    def _brief(self, stage: Stage) -> None:
        self.app.stack.push(Briefing(self.app, self.journey, stage))

    def _ways(self) -> list[Button]:
        """The arrows that have somewhere to go, for a mouse or a finger."""
        able = self._bound_for > 0, self._bound_for < self._end
        pointing = self.app.controls.pointing_now
        return [arrow for arrow, can in zip(self._arrows, able, strict=True) if can and pointing]

    def press(self, press: Press) -> None:
        if press.intent in _STEPS and self.stops:
            index = min(len(self.stops) - 1, max(0, self.focus.index + _STEPS[press.intent]))
            self.focus.move_to(self.stops[index])
            self.app.stack.hold()  # Its card takes a while to paint.
            self._follow()
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        arrow = next((arrow for arrow in self._ways() if arrow.rect.collidepoint(pointer.at)), None)
        if pointer.gesture is Gesture.WHEEL:
            self._pan(-90 * pointer.delta.y)
        elif pointer.gesture is Gesture.DRAG:
            self._pan(-pointer.delta.x)
            self._scroll = self._bound_for
        elif pointer.gesture is Gesture.CLICK and arrow:
            arrow.activate()
        elif pointer.gesture is Gesture.CLICK and pointer.at.y > self._area.bottom:
            self.focus.press(Intent.CONFIRM)
        elif not arrow:
            super().point(pointer)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._scroll = approach(self._scroll, self._bound_for, dt, 10)
        if self.app.settings.reduced_motion or abs(self._scroll - self._bound_for) < 0.5:
            self._scroll = self._bound_for
        self._place()
        due, self._due = self._due, None
        if due and self.journey.is_open(due):
            self._brief(due)

    def draw(self, canvas: Canvas) -> None:
        area = self._area
        atlas.draw(canvas, area, self._atlas, self._route, self._scroll)
        self._atlas.life(canvas, area, self.app.pace.clock, self.app.detail)
        self.focus.draw(canvas)
        for arrow in self._ways():
            arrow.draw(canvas, False)
        tally = FRect(area.right - 128, 8, 118, 36)
        canvas.text(game_name(self.game), FRect(14, 6, tally.x - 24, 42), theme.TITLE.sized(28))
        panels.panel(canvas, tally)
        canvas.icon("star", (tally.x + 21, tally.centery), 22, theme.GOLD)
        count = f"{self.journey.earned} / {self.journey.possible}"
        canvas.text(count, FRect(tally.x + 34, tally.y, 76, 36), theme.LABEL.sized(20), "center")
        size = area.width, above_bar(canvas).height - area.height + 1
        if isinstance(stop := self.focus.current, Stop):
            key = "challenge", stop.stage.rulebook.files, *stop.stars, stop.excuse
            canvas.paste(canvas.baked(key, size, partial(paint_card, stop), opaque=True), area.bottomleft)
        else:
            canvas.fill(theme.NIGHT, FRect(area.bottomleft, size))
            canvas.text(
                _("This game has no challenges yet."), FRect(area.bottomleft, size), theme.BODY, "center"
            )
