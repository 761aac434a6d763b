"""One screen of the game, and what it may ask of the cabinet that it stands in."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from game.match import Match
from game.storage.home import Home
from game.storage.settings import Settings
from scenes.destinations import Destination
from scenes.errand import T
from scenes.input.controls import Controls
from scenes.input.intents import Intent, Pointer, Press
from scenes.names import Player
from scenes.pace import Pace
from scenes.toasts import Toasts
from scenes.window import Window
from sprites.canvas import Canvas
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune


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

    def __init__(self, app: "Cabinet") -> None:
        self.app = app

    @property
    def busy(self) -> bool:
        """Whether it must be redrawn even though nobody is pressing anything."""
        return False

    @property
    def waiting(self) -> bool:
        """Whether something that it should show is still being worked out."""
        return False

    def enter(self) -> None:
        """It has come to the top of the stack, new or uncovered. `layout` follows."""

    def leave(self) -> None:
        """It is off the stack for good. Let go of whatever refers back to it, so that it is freed at once."""

    def layout(self) -> None:
        """Place everything for `app.canvas`. Called again when the size, language or look changes."""

    def prompts(self) -> list[Prompt]:
        """For the bar at the bottom, the most needed first."""
        return []

    def tools(self) -> list[Prompt]:
        """Icon buttons at the right of the bar."""
        return []

    def hurry(self, intent: Intent) -> bool:
        """Asked before Confirm, Back or a click. Returns whether the press was used up as a skip."""
        return False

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

    def draw_over(self, canvas: Canvas) -> None:
        """Paint what a base class adds to the frame of any subclass."""


class Navigator(Protocol):
    """The stack of scenes, as a scene may use it."""

    scenes: list[Scene]

    @property
    def top(self) -> Scene: ...
    def push(self, scene: Scene | Destination) -> None: ...
    def pop(self) -> None: ...
    def replace(self, scene: Scene | Destination) -> None: ...
    def restart(self, *scenes: Scene | Destination) -> None: ...
    def clear(self) -> None: ...
    def after(self, work: Callable[[], T], then: Callable[[T], object], optional: bool = True) -> None: ...
    def hold(self) -> None: ...


class Cabinet(Protocol):
    """What any scene may use."""

    home: Home
    settings: Settings
    extra_mods: Sequence[str]
    controls: Controls
    toasts: Toasts
    pace: Pace
    on_moment: Callable[[str], object]

    @property
    def stack(self) -> Navigator: ...
    @property
    def canvas(self) -> Canvas: ...
    @property
    def detail(self) -> float: ...
    def players(self, match: Match) -> Sequence[Player]: ...
    def sound(self, effect: Effect, pitch: int = 0) -> None: ...
    def redraw(self) -> None: ...
    def make_room(self) -> None: ...


class Machine(Cabinet, Protocol):
    """The cabinet with its back open, for the routes and the settings screen."""

    window: Window
    seed: int | None

    def apply_settings(self) -> None: ...
    def set_fullscreen(self, fullscreen: bool) -> None: ...
