"""Puts only whole frames on the screen, and a sign of life when the next is overdue."""

import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

import pygame

from scenes.pace import Pace
from scenes.stack import Stack
from scenes.window import Window
from sprites import theme
from sprites.cache import OutOfTime

_MOST_SLICES = 60  # Pictures that oust each other from the cache would never all be ready.
_SLOW = 0.15  # Seconds for which something may be on its way without a sign of it.
_SWEEP = 1.2  # Seconds.


class Display:
    def __init__(self, window: Window, stack: Stack, pace: Pace, draw: Callable[[], object]) -> None:
        self._window, self._stack, self._pace, self._draw = window, stack, pace, draw
        self._drawing, self._slices, self._waiting_since = False, 0, inf
        self.blank = True  # Until the first whole frame.

    @property
    def overdue(self) -> bool:
        return time.perf_counter() - self._waiting_since > _SLOW

    def watch(self, waiting: bool) -> None:
        """Call in each frame, with whether the player is being kept waiting."""
        self._waiting_since = min(self._waiting_since, time.perf_counter()) if waiting else inf

    def paint(self) -> None:
        """A screen that is held back gets one slice, and the frame before it stays in view."""
        if self._stack.held and self._stack.waiting:
            return  # Another is likely to take its place, and is sooner ready without this.
        began, self._drawing = time.perf_counter(), True
        if not self._stack.held or self._slices > _MOST_SLICES:
            self._draw()
            self._pace.frame_took(time.perf_counter() - began)
        elif not self._paint_some():
            self._drawing = False
            return
        self._stack.release()
        self._drawing, self._slices, self.blank = False, 0, False

    def show(self) -> None:
        if self.overdue:
            self.show_progress()
        elif not self._stack.held:
            self._window.flip()

    def show_progress(self) -> bool:
        """Show the last whole frame under a sweeping bar, and leave the screen's surface as it was.

        The vigil calls this too, so it touches no scene, cache or font. Returns whether there was a frame.
        """
        screen = self._window.canvas.surface
        still = self._stack.leaving if self._drawing else screen
        if not still:
            return False
        track = pygame.Rect(0, 0, screen.width, max(6, screen.height // 70))
        hidden, clip = (screen if self._drawing else screen.subsurface(track)).copy(), screen.get_clip()
        screen.set_clip(None)
        if self._drawing:
            screen.blit(still)
        screen.fill(theme.INK, track)
        runner = track.inflate(-track.width * 3 // 4, -track.height // 3)
        runner.right = round((track.width + runner.width) * (time.perf_counter() / _SWEEP % 1))
        screen.fill(theme.GOLD, runner.clip(track))
        self._window.flip()
        screen.blit(hidden)
        screen.set_clip(clip)
        return True

    def _paint_some(self) -> bool:
        """Returns whether the frame is whole."""
        canvas, pace, old = self._window.canvas, self._pace, self._stack.leaving
        # Each try draws the whole screen again, which costs by its area.
        left = pace.left + pace.slice * max(0, canvas.scale**2 - 1)
        assert old
        self._slices += 1
        if left > 0 or self._slices > 2:
            with suppress(OutOfTime), canvas.cache.within(left):
                self._draw()
                return True
            canvas.surface.blit(old)
        return False
