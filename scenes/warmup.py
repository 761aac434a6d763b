"""Loads the screens' code and the shipped rules while the title waits, so that a screen opens sooner.

An import cannot be cut into steps, so this is an errand. It draws nothing, and reads no file of the player's.
"""

from collections.abc import Iterator
from importlib import import_module
from threading import TIMEOUT_MAX

from game.games import GAMES
from game.mods.library import shipped_samples
from game.mods.loading import on_base
from scenes import garbage
from scenes.errand import Errand
from sprites import heap


class WarmUp:
    def __init__(self) -> None:
        self._stopped = False
        self._errand: Errand[None] | None = None

    @property
    def done(self) -> bool:
        return self._errand is not None and self._errand.done()

    def start(self) -> None:
        if not self._errand:
            heap.trim()
            garbage.keep_searches_short()
            # Nobody asks for its result: the screen that needs what failed will fail again, and say why.
            self._errand = Errand(self._run)

    def stop(self) -> None:
        self._stopped = True
        if self._errand:
            self._errand.done(within=TIMEOUT_MAX)

    def _run(self) -> None:
        for _ in _steps():
            if self._stopped:
                break


def _steps() -> Iterator[object]:
    from pkgutil import walk_packages

    from game.summaries import skim_ahead

    yield import_module("concurrent.futures.thread")  # For the first save.
    yield from skim_ahead(file for mod in shipped_samples() for file in mod.read())
    for game in GAMES:
        yield on_base(game, [])
    for package in ("scenes", "game.bots"):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            if not module.name.startswith("scenes.printing.") and not module.name.endswith(".printed"):
                yield import_module(module.name)  # Printing is a process of its own.
