"""Tells a press from its echo.

Steam Input can show one pad as two, and some handhelds send a key with each button. Nothing in an event says
so. What gives it away is a second device that goes down in the same instant as the first.
"""

from collections.abc import Hashable
from dataclasses import dataclass

KEYBOARD = "keyboard"  # A source. Each pad is one too, by its instance ID.
_INSTANT = 0.12  # Seconds. Longer than a slow frame, which can come between the two.


@dataclass
class _Down:
    source: Hashable
    button: str
    age: float = 0
    held: bool = True


class Echoes:
    def __init__(self) -> None:
        self._downs: list[_Down] = []
        self._echoing: set[Hashable] = set()

    def suspect(self, source: Hashable) -> None:
        """Say that a source is known to repeat another."""
        self._echoing.add(source)

    def suspects(self, source: Hashable) -> bool:
        return source in self._echoing

    def is_echo(self, source: Hashable, button: str) -> bool:
        """Call once as each button goes down."""
        for first in self._downs:
            if first.source != source and self._repeats(first, source, button):
                self._echoing |= {first.source, source}
                return True
        self._downs.append(_Down(source, button))
        return False

    def release(self, source: Hashable, button: str) -> None:
        for down in self._downs:
            down.held &= (down.source, down.button) != (source, button)

    def update(self, dt: float) -> None:
        for down in self._downs:
            down.age += dt
        self._downs = [down for down in self._downs if down.held or down.age < _INSTANT]

    def _repeats(self, first: _Down, source: Hashable, button: str) -> bool:
        at_once, alike = first.age < _INSTANT, first.button == button
        if KEYBOARD in (source, first.source):
            return at_once and (first.held or self.suspects(KEYBOARD))
        # Two copies may differ in their layout, and in how far a stick must lean.
        if self.suspects(source) and self.suspects(first.source):
            return at_once or (alike and first.held)
        return at_once and first.held and (alike or self.suspects(source) or self.suspects(first.source))
