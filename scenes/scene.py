"""One screen of the game."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from scenes.input.intents import Intent, Pointer, Press
from sprites.canvas import Canvas
from sprites.sound.tunes import Tune

if TYPE_CHECKING:
    from scenes.app import App


class Prompt(NamedTuple):
    """Something that a press would do now. The bar shows it, and a click on it makes that press."""

    intent: Intent
    label: str
    icon: str = ""
    able: bool = True  # If not, it is dimmed.


class Scene:
    overlay = False  # Shown over a dimmed still of the scene beneath.
    see_through = False  # An overlay that leaves that still sharp enough to read.
    ambient = False  # Has idle motion, which stops when the game rests.
    typing = False  # Wants letters and digits in place of the intents on those keys.
    tune: Tune | None = None  # None leaves the music as it is.

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def busy(self) -> bool:
        """Whether it must be redrawn even though nobody is pressing anything."""
        return False

    def enter(self) -> None:
        """It has come to the top of the stack, new or uncovered. `layout` follows."""

    def leave(self) -> None:
        """It is off the stack for good."""

    def layout(self) -> None:
        """Place everything for `app.canvas`. Called again when the size, language or look changes."""

    def prompts(self) -> list[Prompt]:
        """For the bar at the bottom, the most needed first."""
        return []

    def tools(self) -> list[Prompt]:
        """Icon buttons at the right of the bar."""
        return []

    def press(self, press: Press) -> None:
        pass

    def point(self, pointer: Pointer) -> None:
        pass

    def typed(self, character: str) -> None:
        pass

    def dropped(self, path: Path) -> bool:
        """A file was dropped on the window. Returns whether this scene dealt with it."""
        return False

    def update(self, dt: float) -> None:
        """Called for the top scene on every frame, also while the game rests."""

    def draw(self, canvas: Canvas) -> None:
        """Paint the whole frame. This changes nothing."""
        raise NotImplementedError
