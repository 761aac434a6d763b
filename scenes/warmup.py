"""Loads the screens' code and the shipped rules while the title waits, so that a screen opens sooner.

An import cannot be cut into steps, so this is a thread. It draws nothing, and reads no file of the player's.
"""

import gc
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module

from game.games import GAMES
from game.mods.library import shipped_samples
from game.mods.loading import on_base
from scenes.memory import do_without_openssl
from sprites import heap

_HANDOVER = 0.0005  # Seconds that the main loop may have to wait for its turn.


class WarmUp:
    def __init__(self, undisturbed: Callable[[], bool]) -> None:
        """`undisturbed` says that nothing large has been made yet which will later be garbage."""
        self._undisturbed, self._stopped = undisturbed, False
        self._thread = threading.Thread(target=self._run, name="warm-up", daemon=True)

    @property
    def done(self) -> bool:
        return bool(self._thread.ident) and not self._thread.is_alive()

    def start(self) -> None:
        if not self._thread.ident:
            heap.trim()
            self._thread.start()

    def stop(self) -> None:
        self._stopped = True
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_HANDOVER)
        with suppress(Exception):  # The screen that needs what failed will fail again, and say why.
            for _ in _steps():
                if self._stopped:
                    break
                if self._undisturbed():
                    gc.freeze()  # Code lives for ever, and would be most of each search for garbage.
        sys.setswitchinterval(usual)


def _steps() -> Iterator[object]:
    do_without_openssl()
    from pkgutil import walk_packages

    from game.summaries import skim

    yield None
    for game in GAMES:
        yield on_base(game, [])
    for package in ("scenes", "game.bots"):
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            yield import_module(module.name)
    for mod in shipped_samples():
        for file in mod.read():
            yield skim(file)
