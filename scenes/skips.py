"""Telling a press that means "get on with it" from one that means to act. No press does both."""

from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.scene import Scene

# Someone who taps to hurry a table along goes on tapping for a moment after it is their turn.
_LULL = 0.35
_CLICKS = {Gesture.CLICK: Intent.CONFIRM, Gesture.SECONDARY: Intent.BACK}


class Skips:
    def __init__(self) -> None:
        self._wary = 0.0  # Seconds until a press is trusted again.

    def update(self, dt: float) -> None:
        self._wary -= dt

    def beware(self) -> None:
        self._wary = _LULL

    def takes(self, given: Press | Pointer, scene: Scene) -> bool:
        intent = given.intent if isinstance(given, Press) else _CLICKS.get(given.gesture)
        if intent not in (Intent.CONFIRM, Intent.BACK):
            if intent:
                self._wary = 0  # Whoever steers is looking at the screen.
            return False
        if scene.hurry(intent) or self._wary > 0:
            self.beware()
        return self._wary > 0
