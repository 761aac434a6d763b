"""The mouse and fingers, as one pointer."""

import math

import pygame
from pygame import Vector2

from scenes.input.intents import Gesture, Pointer

_DRAG_AFTER = 8
_PINCH_PER_NOTCH = 1.15


class Pointing:
    def __init__(self) -> None:
        # The screen in points, and the window in the units of mouse events, which differ on HiDPI.
        self.screen = Vector2(1, 1)
        self.window = Vector2(1, 1)
        self._at = Vector2()
        self._start: Vector2 | None = None
        self._dragging = False
        self._fingers: dict[int, Vector2] = {}

    def read(self, event: pygame.Event) -> Pointer | None:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return self._finger(event)
        if event.dict.get("touch"):
            return None  # SDL's imitation of a mouse, for a finger that is handled above.
        if event.type == pygame.MOUSEWHEEL:
            # A trackpad's fractions arrive as 0, until SDL has added them up to a whole notch.
            return self._pointer(Gesture.WHEEL, Vector2(event.x, event.y)) if event.y else None
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return None
        at = Vector2(event.pos).elementwise() * self.screen.elementwise() / self.window.elementwise()
        if event.type == pygame.MOUSEMOTION:
            return self._move(at, False)
        self._at = at
        if event.button == pygame.BUTTON_LEFT:
            return self._down(False) if event.type == pygame.MOUSEBUTTONDOWN else self._up(False)
        if event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            return self._pointer(Gesture.SECONDARY)
        return None

    def _finger(self, event: pygame.Event) -> Pointer | None:
        at = Vector2(event.x * self.screen.x, event.y * self.screen.y)
        before = self._fingers.pop(event.finger_id, None)
        others = list(self._fingers.values())
        if event.type != pygame.FINGERUP:
            self._fingers[event.finger_id] = at
        if others:
            self._start = None
            if before is None or event.type != pygame.FINGERMOTION:
                return None
            spread = (at.distance_to(others[0]) + 1) / (before.distance_to(others[0]) + 1)
            self._at = (at + others[0]) / 2
            notches = math.log(spread, _PINCH_PER_NOTCH)
            return self._pointer(Gesture.WHEEL, Vector2(0, notches), True) if notches else None
        if event.type == pygame.FINGERMOTION:
            return self._move(at, True)
        self._at = at
        return self._down(True) if event.type == pygame.FINGERDOWN else self._up(True)

    def _down(self, touch: bool) -> Pointer | None:
        self._start, self._dragging = self._at, False
        return None if touch else self._pointer(Gesture.HOVER)

    def _move(self, at: Vector2, touch: bool) -> Pointer | None:
        delta, self._at = at - self._at, at
        if self._start is not None and at.distance_to(self._start) > _DRAG_AFTER:
            self._dragging = True
        if self._start is not None and self._dragging:
            return self._pointer(Gesture.DRAG, delta, touch)
        return None if touch else self._pointer(Gesture.HOVER, delta)

    def _up(self, touch: bool) -> Pointer | None:
        if self._start is None:
            return None
        pointer = self._pointer(Gesture.DROP if self._dragging else Gesture.CLICK, touch=touch)
        self._start = None
        return pointer

    def _pointer(self, gesture: Gesture, delta: Vector2 | None = None, touch: bool = False) -> Pointer:
        start = self._at if self._start is None else self._start
        return Pointer(gesture, self._at, delta or Vector2(), start, touch)
