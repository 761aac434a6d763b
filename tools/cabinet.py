"""Opens the cabinet for the commands that draw: for a player, or as a studio with nobody at it."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from pygame import Surface

from game.match import Match
from game.storage.home import Home
from scenes import destinations as to
from scenes.app import App
from scenes.menus.message import Message
from scenes.menus.title import Title
from scenes.scene import Scene
from scenes.table.role import Role
from scenes.window import Window
from sprites.i18n import _

# A second crash this soon means that the title itself is at fault, so there is nowhere to go back to.
_RELAPSE = 1.0


def run_cabinet(
    first: Callable[[App], Scene | None] = lambda app: None,
    size: tuple[int, int] | None = None,
    windowed: bool = False,
    mods: Sequence[str] = (),
) -> int:
    """Run until the player quits, starting with the scene that `first` gives, over the title."""
    home = Home()
    window = Window(size, home.settings.fullscreen and not (windowed or size))
    with closing(App(window, home, mods)) as app:
        app.real_time = True
        app.stack.push(Title(app))
        if scene := first(app):
            app.stack.push(scene)
            app.stack.skip()
        while True:
            began = time.monotonic()
            try:
                app.run()
            except Exception as crash:
                if not _recover(app, crash, time.monotonic() - began):
                    return 1
            else:
                return 0


def _recover(app: App, crash: Exception, ran_for: float) -> bool:
    log = app.home.log_crash(crash)
    words = _("Your game is saved, and the title offers to continue it.")
    words += "\n\n" + (_("The details are in {path}").format(path=log) if log else repr(crash))
    print(f"twofields: error: something went wrong. {' '.join(words.split())}", file=sys.stderr)
    if not app.running or (ran_for < _RELAPSE and type(app.stack.top) is Message):
        return False
    app.stack.restart(Message(app, _("Something went wrong"), words))
    return True


@contextmanager
def studio(size: tuple[int, int] | None, unseen: bool = True, mods: Sequence[str] = ()) -> Iterator[App]:
    """At the title, with a home of its own, so that it neither reads nor changes the player's files."""
    window = Window(size, fullscreen=False, unseen=unseen)
    with tempfile.TemporaryDirectory() as folder, closing(App(window, Home(Path(folder)), mods)) as app:
        app.stack.push(Title(app))
        yield app


def play_unseen(app: App, match: Match, dt: float) -> Iterator[list[str]]:
    """Let opponents play until the screen after the table is still. Gives the high points of each frame."""
    app.stack.restart(to.Table(match, Role.PRACTICE))
    table = app.stack.top
    while app.stack.top is table or app.stack.top.busy:
        app.pace.idle, app.on_moment = 0, (moments := list[str]()).append
        app.frame(dt, draw=False)
        yield moments


def photograph(app: App) -> Surface:
    app.stack.skip()
    app.draw()
    return app.canvas.surface
