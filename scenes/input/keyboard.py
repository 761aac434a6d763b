"""Keys, by their position on the keyboard.

Positions work under any layout or input method. The letters that prompts show by default are in the
same place on QWERTY, QWERTZ and AZERTY. A binding is the US name of a position, then `=` and the
legend if the player's own keyboard prints something else there.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from string import ascii_uppercase, digits

import pygame

from scenes.input.intents import Intent
from sprites.prompts import Glyph

_DEFAULTS = {
    Intent.UP: ("UP", "W"),
    Intent.DOWN: ("DOWN", "S"),
    Intent.LEFT: ("LEFT", "A"),
    Intent.RIGHT: ("RIGHT", "D"),
    Intent.CONFIRM: ("RETURN", "SPACE", "KP_ENTER"),
    Intent.BACK: ("ESCAPE", "BACKSPACE"),
    Intent.ROTATE: ("R",),
    Intent.ROTATE_BACK: ("E",),
    Intent.NEXT: ("TAB", "N"),
    Intent.PREVIOUS: ("B",),
    Intent.PEEK: ("V",),
    Intent.ZOOM_IN: ("PAGEUP", "EQUALS", "KP_PLUS"),
    Intent.ZOOM_OUT: ("PAGEDOWN", "MINUS", "KP_MINUS"),
    Intent.HINT: ("H",),
    Intent.UNDO: ("U",),
    Intent.REDO: ("I",),
    Intent.HELP: ("L", "F1"),
    Intent.MENU: ("P",),
}
_POSITIONS = {
    code: name.removeprefix("KSCAN_") for name, code in vars(pygame.constants).items() if "KSCAN_" in name
}
_LEGENDS = {"RETURN": "Enter", "ESCAPE": "Esc", "PAGEUP": "PgUp", "PAGEDOWN": "PgDn"}
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
# What every laptop has. Many lack a keypad and Page Up, and hide the F keys.
_ON_EVERY_KEYBOARD = (
    *ascii_uppercase,
    *digits,
    *_ARROWS,
    *("RETURN", "SPACE", "ESCAPE", "BACKSPACE", "TAB", "MINUS", "EQUALS", "LEFTBRACKET", "RIGHTBRACKET"),
    *("SEMICOLON", "APOSTROPHE", "COMMA", "PERIOD", "SLASH"),
)
_FULL_SCREEN = "F11"
# With one of these down, a key is the system's: Cmd+H hides the window, and Alt+Tab leaves it.
_SHORTCUT_KEYS = {
    name: getattr(pygame, f"KMOD_{name}") for name in ("LCTRL", "RCTRL", "LALT", "RALT", "LGUI", "RGUI")
}


def _legend(event: pygame.Event) -> str:
    return pygame.key.name(event.key).upper()


def position(event: pygame.Event) -> str:
    # Some remote desktops and on-screen keyboards send a key with no position.
    code = event.dict.get("scancode", 0)
    return _POSITIONS.get(code, str(code)) if code else _legend(event)


def binding(event: pygame.Event) -> str:
    name, legend = position(event), _legend(event)
    return f"{name}={legend}" if len(legend) == 1 and legend != name else name


def character(event: pygame.Event) -> str | None:
    """The letter or digit on a key. Digits go by position, since AZERTY needs Shift for them."""
    place, legend = position(event), _legend(event)
    if place == "BACKSPACE":
        return "\b"
    if (digit := place.removeprefix("KP").lstrip("_")).isdigit() and len(digit) == 1:
        return digit
    return next((each for each in (legend, place) if len(each) == 1 and "A" <= each <= "Z"), None)


def _place(binding: str) -> str:
    return binding.partition("=")[0]


@cache
def _glyph(key: str) -> Glyph:
    name, _, legend = key.partition("=")
    if name in _ARROWS:
        return Glyph(name.lower())
    return Glyph(legend or _LEGENDS.get(name, name.replace("_", " ").title()))


class Keyboard:
    def __init__(self, overrides: Mapping[str, Sequence[str]]) -> None:
        self._bindings: dict[Intent, list[str]] = {}
        for intent in Intent:
            keys = (
                key.upper() if key.isascii() else key
                for key in overrides.get(intent.value) or _DEFAULTS[intent]
            )
            self._bindings[intent] = [
                key for key in keys if _place(key) != _FULL_SCREEN and self._is_free(key)
            ]
        self._keep_all_in_reach()

    def is_shortcut(self, event: pygame.Event) -> bool:
        """A modifier that the player has bound, or is pressing now, is a key like any other."""
        held = (name for name, bit in _SHORTCUT_KEYS.items() if event.dict.get("mod", 0) & bit)
        return any(name != position(event) and self._is_free(name) for name in held)

    def intent(self, event: pygame.Event) -> Intent | None:
        intent = self._owner(position(event))
        shifted = event.dict.get("mod", 0) & pygame.KMOD_SHIFT
        return Intent.PREVIOUS if shifted and intent is Intent.NEXT else intent

    def _owner(self, place: str) -> Intent | None:
        return next((intent for intent, keys in self._bindings.items() if place in map(_place, keys)), None)

    def _is_free(self, key: str) -> bool:
        return self._owner(_place(key)) is None

    def _keep_all_in_reach(self, freed: Sequence[str] = ()) -> None:
        """Leave each intent a key that every keyboard has, so that no binding locks a player out."""
        stranded = [
            intent
            for intent, keys in self._bindings.items()
            if not any(_place(key) in _ON_EVERY_KEYBOARD for key in keys)
        ]
        usual = [key for keys in _DEFAULTS.values() for key in keys]
        # All get their own usual keys back before any is given another's.
        for intent in sorted(stranded, key=lambda each: not any(map(self._is_spare, _DEFAULTS[each]))):
            keys = self._bindings[intent]
            spare = next(
                filter(self._is_spare, (*_DEFAULTS[intent], *freed, *usual, *_ON_EVERY_KEYBOARD)), None
            )
            if spare is None:  # A file has bound the whole keyboard.
                self._bindings = {each: list(keys) for each, keys in _DEFAULTS.items()}
                return
            # Prompts show the first key, which stays first only if the player chose it.
            keys.insert(0 if set(keys) <= set(_DEFAULTS[intent]) else 1, spare)

    def _is_spare(self, key: str) -> bool:
        return _place(key) in _ON_EVERY_KEYBOARD and self._is_free(key)

    def glyph(self, intent: Intent) -> Glyph:
        return _glyph(self._bindings[intent][0])

    def rebind(self, intent: Intent, key: str) -> dict[str, list[str]]:
        """Make a key the intent's first, and return the overrides to store."""
        old, rival = self._bindings[intent], self._owner(_place(key))
        if rival:
            self._bindings[rival] = [each for each in self._bindings[rival] if _place(each) != _place(key)]
        if rival is intent:
            self._bindings[intent].insert(0, key)
        else:
            self._bindings[intent] = [key, *old[1:]]
        self._keep_all_in_reach(freed=old[:1])
        return {each.value: keys for each, keys in self._bindings.items() if tuple(keys) != _DEFAULTS[each]}
