"""The window, and the canvas that fits it."""

import os

import pygame

from game.errors import GameError
from sprites import svg
from sprites.canvas import Canvas
from sprites.hush import hushed
from sprites.proof import Proof
from sprites.theme import Look

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_PANEL_DRIVERS = ("kmsdrm", "mali")
_SMALLEST = (480, 320)
_NO_DISPLAY = (
    "twofields: error: there is no display to open a window on.\n"
    "To see the game without one, run: twofields demo --shots pictures"
)


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool, unseen: bool = False) -> None:
        """With `unseen`, frames are drawn in memory only."""
        # Without this, Windows stretches a blurred picture at 150% scaling.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # This matches the desktop entry, on Wayland too. Importing pygame has set it to the script's name.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "twofields"
        # SDL would keep a laptop awake for as long as the game is open.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        if unseen:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        asked = os.environ.get("SDL_VIDEODRIVER")
        try:
            with hushed():
                pygame.display.init()
        except pygame.error as error:
            raise GameError(_NO_DISPLAY) from error
        # With no display SDL quietly draws to nowhere, and the game would seem to hang.
        if (driver := pygame.display.get_driver()) in _UNSEEN_DRIVERS and driver != asked:
            raise GameError(_NO_DISPLAY)
        if driver == "x11":
            # X takes finished frames as they are. Going through OpenGL costs a driver's memory and start-up.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        desktop = pygame.display.get_desktop_sizes()[0]
        self._size = size or (min(1280, desktop[0] * 9 // 10), min(800, desktop[1] * 9 // 10))
        self._place: tuple[int, int] | None = None
        # A handheld with no desktop has only its one panel.
        self.can_float = driver.lower() not in _PANEL_DRIVERS
        self.fullscreen = fullscreen or not self.can_float
        self._window = pygame.Window(
            "Two Fields",
            desktop if self.fullscreen else self._size,
            fullscreen_desktop=self.fullscreen,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = _SMALLEST
        self.proof: Proof | None = None
        self.canvas = Canvas.of_screen(self._window.get_surface(), Look())
        self._pixels = self.canvas.surface.get_size()
        self._window.set_icon(svg.render(svg.asset("icon"), (64, 64)))
        # An input method would swallow keys, and no scene needs one.
        pygame.key.stop_text_input()

    @property
    def size(self) -> tuple[int, int]:
        """In the units of mouse events."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen or not self.can_float:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._size, self._place = self._window.size, self._window.position
            self._window.set_fullscreen(desktop=True)
            return
        # SDL's own centring means the first display, which may not be the one that the window fills.
        display = pygame.Rect(self._window.position, self._window.size)
        floating = pygame.Rect(self._place or (0, 0), self._size)
        if self._place is None or not display.collidepoint(floating.center):
            floating.center = display.center
        self._window.set_windowed()
        self._window.size, self._window.position = floating.size, floating.topleft

    def refit(self, look: Look, afresh: bool = False) -> bool:
        """Make a new canvas if the size or the look has changed. Returns whether it did."""
        surface = self._window.get_surface()
        surface.set_clip(None)  # A long frame takes in events, so it may have put back another size's clip.
        if not afresh and (surface.get_size(), look) == (self._pixels, self.canvas.look):
            self.canvas.surface = surface
            return False
        self._pixels = surface.get_size()
        self.canvas = Canvas.of_screen(surface, look, self.proof)
        return True

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()
