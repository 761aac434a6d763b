"""The stack of scenes, and the transitions between them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pygame

from scenes.destinations import Destination, has_much_to_read
from scenes.errand import Errand, T
from scenes.pace import Pace
from scenes.scene import Scene
from scenes.window import Window
from sprites import theme
from sprites.canvas import Canvas
from sprites.motion import smooth

_DOORS, _FADE = 0.38, 0.13


def _veiled(canvas: Canvas, see_through: bool) -> pygame.Surface:
    """The frame dimmed and, so that its words do not mix with an overlay's, blurred."""
    if see_through:
        still = canvas.surface.copy()
    else:
        small = pygame.transform.smoothscale_by(canvas.surface, 0.25 / canvas.scale)
        still = pygame.transform.box_blur(small, 2)
    still.fill((120, 116, 150), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(still, canvas.surface.get_size())


class _Awaited(NamedTuple):
    errand: Errand[Any]
    then: Callable[[Any], object]
    optional: bool  # Whether the top scene could go on without it.


class Stack:
    def __init__(self, window: Window, pace: Pace, scene_at: Callable[[Destination], Scene]) -> None:
        self._window, self._pace, self._scene_at = window, pace, scene_at
        self._awaited: _Awaited | None = None
        self.scenes: list[Scene] = []
        self.calm = False  # Reduced motion: every transition is a short fade.
        self._beneath: pygame.Surface | None = None
        self._leaving: pygame.Surface | None = None
        self._seconds = 0.0
        self._unseen = self._new = False
        self.age = 0.0  # Seconds since the top scene changed.

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def busy(self) -> bool:
        return self._leaving is not None

    def push(self, scene: Scene | Destination) -> None:
        self._become([*self.scenes, scene])

    def pop(self) -> None:
        self._become([*self.scenes[:-1]])

    def replace(self, scene: Scene | Destination) -> None:
        self._become([*self.scenes[:-1], scene])

    def restart(self, *scenes: Scene | Destination) -> None:
        """Drop everything above the bottom scene, and put these there."""
        self._become([*self.scenes[:1], *scenes])

    def clear(self) -> None:
        self._become([])

    def after(self, work: Callable[[], T], then: Callable[[T], object], optional: bool = True) -> None:
        """Do an errand while the top scene stands still. Back gives up one that is optional."""
        if self._pace.real_time:
            self._awaited = _Awaited(Errand(work), then, optional)
        else:
            then(work())

    @property
    def waiting(self) -> bool:
        return self._awaited is not None

    def is_ready(self, within: float = 0) -> bool:
        return self._awaited is not None and self._awaited.errand.done(within)

    def go_on(self) -> None:
        if self._awaited and self.is_ready():
            (errand, then, _), self._awaited = self._awaited, None
            then(errand.result())

    def give_up(self) -> bool:
        if given_up := bool(self._awaited and self._awaited.optional):
            self._awaited = None
        return given_up

    def _become(self, places: list[Scene | Destination]) -> None:
        if places and not isinstance(last := places[-1], Scene) and has_much_to_read(last):
            optional = places[:-1] == self.scenes
            self.after(partial(self._scene_at, last), lambda top: self._become([*places[:-1], top]), optional)
            return
        scenes = [place if isinstance(place, Scene) else self._scene_at(place) for place in places]
        before, self.scenes, self._awaited = self.scenes, scenes, None
        for scene in before:
            if scene not in scenes:
                scene.leave()
        if not scenes:
            return
        if before:
            gentle = self.calm or scenes[-1].overlay or (before[-1].overlay and scenes[-1] in before)
            self._beneath = self._leaving = None  # Screen-sized, so free them before making another.
            self._leave(_FADE if gentle else _DOORS)
            self._new = True
        scenes[-1].enter()
        if self.scenes is scenes:
            self.top.layout()

    def hold(self) -> None:
        """The top scene has changed much. Keep this frame in view until the next has been painted."""
        if self._pace.real_time and not self.busy:
            self._leave(0)
        self._unseen = self._pace.real_time

    def _leave(self, seconds: float) -> None:
        canvas = self._window.canvas
        if seconds == _DOORS:  # The copy takes the place of some of that screen's pictures.
            canvas.cache.make_room(canvas.surface.width * canvas.surface.height)
        self._leaving = canvas.surface.copy()
        self._seconds, self.age, self._unseen = seconds, 0, self._pace.real_time

    def layout(self) -> None:
        self._beneath = self._leaving = None
        for scene in dict.fromkeys((self._stage, self.top)):
            scene.layout()
        self._leaving = None  # After a change of size, there is no frame to keep.

    @property
    def _stage(self) -> Scene:
        """The highest scene that fills the screen."""
        return next((scene for scene in reversed(self.scenes) if not scene.overlay), self.top)

    @property
    def held(self) -> bool:
        """Whether the screen before still hides a new one, which has not been shown yet."""
        return self._unseen and self.busy

    @property
    def is_new(self) -> bool:
        """Whether nobody can have seen the top scene yet."""
        return self.held and self._new

    def release(self) -> None:
        self._unseen = self._new = False
        self.update(0)

    @property
    def leaving(self) -> pygame.Surface | None:
        """The last frame of the screen before, while it is giving way."""
        return self._leaving

    @property
    def doors_opening(self) -> bool:
        return self.busy and self._seconds == _DOORS

    def skip(self) -> None:
        self._seconds = 0
        self.update(0)

    def update(self, dt: float) -> None:
        self.age += dt
        if self.age >= self._seconds and not self._unseen:
            self._leaving = None

    def draw(self, canvas: Canvas) -> None:
        if self.top.overlay:
            if self._beneath is None:
                self._stage.draw(canvas)
                self._stage.draw_over(canvas)
                self._beneath = _veiled(canvas, self.top.see_through)
                if canvas.proof:
                    canvas.proof.on(canvas.surface).clear()
            canvas.paste(self._beneath)
        self.top.draw(canvas)
        self.top.draw_over(canvas)

    def draw_transition(self, canvas: Canvas) -> None:
        if self._leaving is None or not self._seconds:
            return
        share = smooth(self.age / self._seconds)
        if self._seconds == _FADE:
            canvas.blit(self._leaving, canvas.rect.center, alpha=1 - share)
            return
        # The old screen parts down the middle, like the doors of a cabinet.
        width, height = self._leaving.get_size()
        half, trim = width // 2, canvas.px(4)
        gap = round((half + 2 * trim) * share)
        canvas.surface.blit(self._leaving, (-gap, 0), (0, 0, half, height))
        canvas.surface.blit(self._leaving, (half + gap, 0), (half, 0, width - half, height))
        for colour, thick in ((theme.INK, 2 * trim), (theme.GOLD, trim)):
            for x in (half - gap, half + gap - thick):
                pygame.draw.rect(canvas.surface, colour, (x, 0, thick, height))
