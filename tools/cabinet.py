"""Opens the cabinet for the commands that draw, and keeps it standing through a crash."""

import argparse
import re
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from game.storage.home import Home

if TYPE_CHECKING:
    from scenes.app import App
    from scenes.scene import Scene

# A second crash this soon means that the title itself is at fault, so there is nowhere to go back to.
_RELAPSE = 1.0


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{3,4})[x×]([0-9]{3,4})", text.strip().lower())
    if not found or not (480 <= int(found[1]) <= 7680 and 320 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(
            f"`{text}` is not a size from 480x320 to 7680x4320, such as 1280x800"
        )
    return int(found[1]), int(found[2])


def run_cabinet(
    first: Callable[["App"], "Scene | None"] = lambda app: None,
    size: tuple[int, int] | None = None,
    windowed: bool = False,
    mods: Sequence[str] = (),
) -> int:
    """Run until the player quits, starting with the scene that `first` gives, over the title."""
    from scenes.app import App
    from scenes.destinations import Page
    from scenes.menus.title import Title
    from scenes.window import Window

    home = Home()
    window = Window(size, home.settings.fullscreen and not (windowed or size))
    with closing(App(window, home, mods)) as app:
        app.pace.real_time = True
        app.stack.push(Title(app))
        if scene := first(app):
            app.stack.push(scene)
        elif home.first_start:
            app.stack.push(Page.LANGUAGE)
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


def _recover(app: "App", crash: Exception, ran_for: float) -> bool:
    from scenes.menus.message import Message
    from sprites.i18n import _

    log = app.home.log_crash(crash)
    words = _("Your game is saved, and the title offers to continue it.")
    words += "\n\n" + (_("The details are in {path}").format(path=log) if log else repr(crash))
    print(f"twofields: error: something went wrong. {' '.join(words.split())}", file=sys.stderr)
    if not app.running or (ran_for < _RELAPSE and type(app.stack.top) is Message):
        return False
    app.stack.restart(Message(app, _("Something went wrong"), words))
    return True
