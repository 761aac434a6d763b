"""The main loop, and the services that every scene shares."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.storage.home import Home
from game.storage.notices import Trouble
from scenes.bar import Bar
from scenes.input.controls import Controls, Input
from scenes.input.intents import Device, Gesture, Pointer, Press
from scenes.pace import Pace
from scenes.routes import scene_at, set_aside
from scenes.stack import Stack
from scenes.toasts import Toasts
from scenes.window import Window
from sprites import i18n, panels
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect
from sprites.sound.speaker import Speaker
from sprites.theme import Look

_NEEDS_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)


class App:
    def __init__(self, window: Window, home: Home, extra_mods: Sequence[str] = ()) -> None:
        self.window = window
        self.home = home
        self.settings = home.settings
        self.extra_mods = extra_mods  # From the command line, for this run only.
        self.seed: int | None = None  # From the command line, for the first game.
        self.stack = Stack(window, partial(scene_at, self))
        self.controls = Controls(self.settings)
        self.bar = Bar(self.controls)
        self.toasts = Toasts()
        self.pace = Pace()
        self.speaker = Speaker(home.folder / "cache")
        # Whether a person is watching. If not, the clock plays no part, so a seed gives the same frames.
        self.real_time = False
        # Told the name of each high point of a game, just before the frame that shows it.
        self.on_moment: Callable[[str], object] = lambda name: None
        self._dirty = True
        pygame.mouse.set_visible(self.controls.device is not Device.PAD)
        self._obey_settings()

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    @property
    def detail(self) -> float:
        """The share of particles and ambient life to draw."""
        return 0.0 if self.settings.reduced_motion else self.pace.detail

    def sound(self, effect: Effect, pitch: int = 0) -> None:
        self.speaker.play(effect, pitch)

    def redraw(self) -> None:
        """Ask for a frame after a change that no input caused."""
        self._dirty = True

    def loading(self) -> None:
        """Show at once that a press was taken, before work that holds up a slow chip for seconds."""
        if self.real_time:
            panels.bubble(self.canvas, _("Loading…"), self.canvas.rect.move(0, 12))
            self.window.flip()
            self._dirty = True

    def apply_settings(self) -> None:
        self._obey_settings()
        self.home.save_settings()

    def _obey_settings(self) -> None:
        language = i18n.language()
        i18n.set_language(self.settings.language)
        self.speaker.set_volumes(self.settings.music, self.settings.effects)
        self.pace.fps = self.settings.fps
        self.stack.calm = self.settings.reduced_motion
        self._refit(afresh=language != i18n.language())

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.settings.fullscreen = fullscreen
        self.window.set_fullscreen(fullscreen)
        self.apply_settings()

    def run(self, until: Callable[[], bool] = lambda: False) -> None:
        self.real_time = True
        dt = 0.0
        while self.running and not until():
            drew = self.frame(dt)
            self.speaker.update()
            dt = self.pace.wait(lively=drew or self.speaker.busy)

    def frame(self, dt: float, draw: bool = True) -> bool:
        """Take input, advance by `dt` seconds, and draw if anything changed. Returns whether it drew."""
        events = pygame.event.get()
        self._refit()
        for event in events:
            if self.running:
                self._handle(event)
        for press in self.controls.repeat(dt):
            self._deliver(press)
        if not self.running:
            return False
        lively = self._update(dt)
        if not (self.running and draw and (lively or self._dirty)):
            return False
        began = time.perf_counter()
        self.draw()
        self.window.flip()
        if self.real_time:
            self.pace.frame_took(time.perf_counter() - began)
        return True

    def draw(self) -> None:
        canvas = self.canvas
        if canvas.proof:
            canvas.proof.on(canvas.surface).clear()
        self.stack.draw(canvas)
        self.bar.draw(canvas, self.stack.top)
        self.toasts.draw(canvas, self.settings.reduced_motion)
        self.stack.draw_transition(canvas)
        self._dirty = False

    def close(self) -> None:
        self.home.close()
        self.speaker.close()
        self.window.close()

    def _update(self, dt: float) -> bool:
        """Returns whether anything moves."""
        self._show_notices()
        scene, pace = self.stack.top, self.pace
        ambient = scene.ambient and not pace.resting and not self.settings.reduced_motion
        # What was moving until now needs one more frame, to be drawn where it came to rest.
        lively = ambient or scene.busy or self.stack.busy
        pace.idle += dt
        pace.clock += dt if ambient else 0
        self.stack.update(dt)
        scene.update(dt)
        if scene.tune:
            self.speaker.tune(scene.tune)
        self.speaker.rest(not pace.focused)
        return self.toasts.update(dt) or lively or scene.busy or self.stack.busy

    def _refit(self, afresh: bool = False) -> None:
        look = Look(self.settings.high_contrast, self.settings.large_text)
        if self.window.refit(look, afresh) and self.running:
            self.stack.layout()
            self._dirty = True
        self.controls.pointing.screen.update(self.canvas.rect.size)
        self.controls.pointing.window.update(self.window.size)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.clear()
        elif event.type == pygame.KEYDOWN and _toggles_fullscreen(event):
            self.set_fullscreen(not self.window.fullscreen)
        elif event.type == pygame.DROPFILE:
            from scenes.modding.drop import receive

            self._dirty = True
            receive(self, Path(event.file))
        else:
            if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
                self.pace.focused = event.type == pygame.WINDOWFOCUSGAINED
            self._dirty |= event.type in _NEEDS_REDRAW
            for each in self.controls.read(event, self.stack.top.typing):
                self._deliver(each)

    def _deliver(self, given: Input) -> None:
        if not self.running:
            return
        self._dirty, self.pace.idle, self.pace.focused = True, 0, True
        pygame.mouse.set_visible(self.controls.device is Device.MOUSE)
        scene = self.stack.top
        if not isinstance(given, Pointer) or given.gesture is Gesture.CLICK:
            self.stack.skip()
        if isinstance(given, Press):
            scene.press(given)
        elif not isinstance(given, Pointer):
            scene.typed(given.character)
        elif (intent := self.bar.point(given, self.canvas, scene)) is None:
            scene.point(given)
        elif given.gesture is Gesture.CLICK:
            scene.press(Press(intent))

    def _show_notices(self) -> None:
        while self.home.notices:
            notice = self.home.notices.popleft()
            if notice.kind is Trouble.CANNOT_SAVE:
                words = _("Cannot save in {path}: {cause}. You can play on.")
                self.toasts.tell(words.format(path=notice.path, cause=notice.cause), warning=True)
            else:
                self.stack.push(set_aside(self, notice))


def _toggles_fullscreen(event: pygame.Event) -> bool:
    alt = event.dict.get("mod", 0) & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or (alt and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)))
