"""The main loop, and the services that every scene shares."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import pygame

from game.storage.home import Home
from game.storage.notices import Trouble
from scenes import garbage
from scenes.bar import Bar
from scenes.display import Display
from scenes.games import players_of
from scenes.input.controls import Controls, Input
from scenes.input.intents import Device, Gesture, Intent, Pointer, Press, Typed
from scenes.memory import do_without_openssl, make_room
from scenes.pace import Pace
from scenes.routes import scene_at, set_aside
from scenes.skips import Skips
from scenes.stack import Stack
from scenes.toasts import Toasts
from scenes.vigil import vigil
from scenes.warmup import WarmUp
from scenes.window import Window
from sprites import i18n, panels
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect
from sprites.sound.speaker import Speaker
from sprites.theme import Look

_NEEDS_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)


class App:
    players = staticmethod(players_of)

    def __init__(self, window: Window, home: Home, extra_mods: Sequence[str] = ()) -> None:
        do_without_openssl()
        self.window = window
        self.home = home
        home.disk.holds = True  # Or a frame would take turns at the interpreter with the save of its move.
        self.settings = home.settings
        self.extra_mods = extra_mods  # From the command line, for this run only.
        self.seed: int | None = None  # From the command line, for the first game.
        self.pace = Pace()
        self.stack = Stack(window, self.pace, partial(scene_at, self))
        self.controls = Controls(self.settings)
        self.bar = Bar(self.controls)
        self.toasts = Toasts()
        self.speaker = Speaker(home.folder / "cache")
        # Told the name of each high point of a game, just before the frame that shows it.
        self.on_moment: Callable[[str], object] = lambda name: None
        self.on_life: Callable[[], object] = lambda: None  # Told when a long frame tends the window.
        self.warm_up = WarmUp()
        self._display = Display(window, self.stack, self.pace, self.draw)
        self._early: deque[Press] = deque()  # For the screen that is on its way.
        self._skips = Skips()
        self._dirty, self._overdue, self._crowded = True, False, False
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

    def make_room(self) -> None:
        """For a large screen that is about to open. While a person watches, that takes a frame of its own."""
        self._crowded = self.pace.real_time
        if not self._crowded:
            make_room(self.canvas.cache)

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
        self.pace.real_time = True
        dt = 0.0
        while self.running and not until():
            with self.watched():
                drew = self.frame(dt)
            self.between_frames()
            if self.pace.resting and not drew:
                garbage.search_everything()
            hurried = self.stack.is_ready(within=self.pace.spare) if self.stack.waiting else self.stack.held
            dt = self.pace.wait(drew or self.speaker.busy, hurried)

    def watched(self) -> AbstractContextManager[None]:
        """If the block runs long, the window shows progress and keeps each press, and the music goes on."""
        self.pace.begin_frame()
        return vigil(self._tend)

    def between_frames(self) -> None:
        if not self._display.blank:  # Opening the sound device would keep the title waiting.
            self.speaker.update(briefly=self.pace.left < 0)
        if not self.stack.held:
            self.pace.work_ahead(self.pace.spare)
        if self.speaker.started:
            self.warm_up.start()

    def _tend(self) -> None:
        pygame.event.pump()
        self.speaker.keep_playing()
        self._dirty |= self._display.show_progress()
        self.on_life()

    def frame(self, dt: float, draw: bool = True) -> bool:
        """Take input, advance by `dt` seconds, and draw if anything changed. Returns whether it drew."""
        drew = self._frame(dt, draw)
        if self.home.busy:
            self.home.disk.release()
            self.pace.ahead["saving"] = self.home.disk.give_way()
        return drew

    def _frame(self, dt: float, draw: bool) -> bool:
        stack, display, events = self.stack, self._display, pygame.event.get()
        self._refit()
        if self._crowded:
            self._crowded = False
            make_room(self.canvas.cache)
        stack.go_on()
        while self._early and not stack.waiting:
            self._deliver(self._early.popleft())
        for event in events:
            if self.running:
                self._handle(event)
        for press in self.controls.repeat(dt) if not stack.waiting else ():
            self._deliver(press)
        if not draw:
            stack.release()
        lively = self.running and (stack.held or (not stack.waiting and self._update(dt)))
        if not (self.running and draw) or (self._crowded and stack.held):
            return False
        # A sign that comes or goes needs a frame.
        was_overdue = self._overdue
        display.watch(stack.held or stack.waiting or stack.top.waiting)
        self._overdue = display.overdue
        if painted := lively or self._dirty or self._overdue != was_overdue:
            display.paint()
        if painted or self._overdue:
            display.show()
        return painted or self._overdue

    def draw(self) -> None:
        canvas = self.canvas
        if canvas.proof:
            canvas.proof.on(canvas.surface).clear()
        self.stack.draw(canvas)
        self.bar.draw(canvas, self.stack.top)
        self.toasts.draw(canvas, self.settings.reduced_motion)
        self.stack.draw_transition(canvas)
        if self.stack.waiting and self._overdue:
            panels.bubble(canvas, _("Loading…"), canvas.rect.move(0, 12))
        self._dirty = False

    def close(self) -> None:
        self.pace.ahead.clear()
        self.warm_up.stop()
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
        self._skips.update(dt)
        scene.update(dt)
        if self.pace.real_time and self.running and self.stack.top is not scene:
            self._skips.beware()  # It came up unasked, perhaps under a press that was meant as a skip.
        if scene.tune:
            self.speaker.tune(scene.tune)
        self.speaker.rest(not pace.focused)
        return self.toasts.update(dt) or lively or scene.busy or self.stack.busy

    def _refit(self, afresh: bool = False) -> None:
        look = Look(self.settings.high_contrast, self.settings.large_text)
        if self.window.refit(look, afresh) and self.running:
            self.stack.layout()
            self._dirty = True
        self.canvas.cache.folder = self.home.folder / "cache" if self.pace.real_time else None
        self.controls.pointing.screen.update(self.canvas.rect.size)
        self.controls.pointing.window.update(self.window.size)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stack.clear()
        elif event.type == pygame.KEYDOWN and _toggles_fullscreen(event):
            self.set_fullscreen(not self.window.fullscreen)
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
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
        if self.stack.waiting:
            if isinstance(given, Press) and given.intent is Intent.BACK and self.stack.give_up():
                self._early.clear()
                self.sound(Effect.BACK)
            elif isinstance(given, Press):
                self._early.append(given)
            return
        scene = self.stack.top
        if isinstance(given, Typed):
            self.stack.skip()
            scene.typed(given.character)
            return
        if isinstance(given, Pointer) and (intent := self.bar.point(given, self.canvas, scene)):
            if given.gesture is not Gesture.CLICK:
                return
            given = Press(intent)
        if isinstance(given, Press) or given.gesture is Gesture.CLICK:
            if self.pace.real_time and (self.stack.doors_opening or self.stack.is_new):
                self._skips.beware()
            self.stack.skip()
        if self._skips.takes(given, scene):
            return
        if isinstance(given, Press):
            scene.press(given)
        else:
            scene.point(given)

    def _drop(self, path: Path) -> None:
        self._dirty = True
        if not self.stack.top.dropped(path):
            from scenes.modding.drop import receive

            receive(self, path)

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
