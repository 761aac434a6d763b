"""Keeps the window and the music alive inside a frame that runs long, whatever holds it up.

A timer's signal breaks into the work, between two lines of Python. So what runs then must touch nothing
that the work may have half changed: no scene, cache or font.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pygame

_PATIENCE, _BEAT = 0.1, 0.04  # Seconds of processor, so that no sleep or write is interrupted.


@contextmanager
def vigil(tend: Callable[[], object]) -> Iterator[None]:
    """Call `tend` at every beat, once the block has outlasted a player's patience."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def beat(*_: object) -> None:
        if watching:
            with suppress(RecursionError, pygame.error):  # Neither is a fault of the work that it broke into.
                tend()
            signal.setitimer(signal.ITIMER_VIRTUAL, _BEAT)

    watching = True
    signal.signal(signal.SIGVTALRM, beat)
    signal.setitimer(signal.ITIMER_VIRTUAL, _PATIENCE)
    try:
        yield
    finally:
        watching = False
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
