"""What a player means, whatever they hold."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2


class Intent(Enum):
    """The value is the name in the settings file."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"
    ROTATE = "rotate"
    ROTATE_BACK = "rotate_back"
    NEXT = "next"
    PREVIOUS = "previous"
    PEEK = "peek"  # The other side of things: the rival's landscape, or a card's generated text.
    ZOOM_IN = "zoom_in"
    ZOOM_OUT = "zoom_out"
    HINT = "hint"
    UNDO = "undo"
    REDO = "redo"
    HELP = "help"
    MENU = "menu"


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    TOUCH = auto()
    PAD = auto()


class Press(NamedTuple):
    intent: Intent
    pad: int | None = None  # The instance ID of the pad that it came from.


class Gesture(Enum):
    HOVER = auto()
    CLICK = auto()  # The button or finger came up without dragging.
    SECONDARY = auto()  # The right button.
    DRAG = auto()  # `delta` is the movement.
    DROP = auto()  # The end of a drag.
    WHEEL = auto()  # `delta.y` is in notches, positive away from the player. A pinch counts too.


class Pointer(NamedTuple):
    """A mouse or a finger, in points."""

    gesture: Gesture
    at: Vector2
    delta: Vector2
    start: Vector2  # Where the button or finger went down.
    touch: bool = False  # A finger cannot hover, so its first tap on a thing should only preview.


class Typed(NamedTuple):
    """A letter or digit, or `\\b` to rub one out. Sent only to a scene that is `typing`."""

    character: str
