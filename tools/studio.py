"""The real game with nobody at it, for the demo, the README's pictures and the benchmarks."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from pygame import Surface

from game.match import Match
from game.storage.home import Home
from scenes import destinations as to
from scenes.app import App
from scenes.menus.title import Title
from scenes.table.role import Role
from scenes.window import Window


@contextmanager
def studio(
    size: tuple[int, int] | None, unseen: bool = True, mods: Sequence[str] = (), home: Path | None = None
) -> Iterator[App]:
    """At the title, with a home of its own, so that it neither reads nor changes the player's files."""
    window = Window(size, fullscreen=False, unseen=unseen)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(App(window, Home(home or Path(folder)), mods)) as app,
    ):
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
