"""What the measures of the screen share: a clock, a stand-in for the person, and the baseline."""

import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time, thread_time

import pygame

from game import bots
from game.match import Match
from game.mods.loading import for_play
from game.moves import Move
from game.protocols import HUMAN
from scenes.app import App
from scenes.games import table_for
from scenes.input.intents import Intent, Press
from scenes.table.role import Role
from scenes.table.table import Table

SPRITES = 60
ROUNDS = {"cup": 2}
_BASELINE_EVERY = 25  # Frames.
_CHOOSING = 0.4  # Seconds that the person's choice stays selected before it is made.

# Processor time leaves out other programs, but Windows counts it in steps longer than a frame.
clock = perf_counter if sys.platform == "win32" else process_time
# Linux counts a whole process in such steps too, while the vigil's timer is set.
main_clock = perf_counter if sys.platform == "win32" else thread_time


def every_thread() -> float:
    """Seconds of processor, with that of the errands which a frame has had to wait for."""
    if sys.platform == "win32":
        return perf_counter()
    import resource

    used = resource.getrusage(resource.RUSAGE_SELF)
    return used.ru_utime + used.ru_stime


def new_match(app: App, game: str, rival: str, seed: int, rounds: int | None = None) -> Match:
    rulebook = for_play(app.home, game, app.extra_mods, rounds=rounds)
    return Match.new(rulebook, [HUMAN, *[rival] * (rulebook.players - 1)], seed)


def deal(
    app: App, game: str, rival: str, seed: int, rounds: int | None = None, role: Role = Role.PLAY
) -> Table:
    table = table_for(app, new_match(app, game, rival, seed, rounds), role)
    app.stack.restart(table)
    return table


class Person:
    """Plays as `normal` would."""

    def __init__(self, table: Table) -> None:
        self._table, self._waited, self._frames = table, 0.0, 0
        self._move: Move | None = None

    def deed(self, dt: float) -> Callable[[], object]:
        """What to do in the next frame. The deciding is done here, so that it is not timed."""
        table, move = self._table, self._move
        self._waited, self._frames = self._waited + dt, self._frames + 1
        if table.my_turn and not move:
            self._move, self._waited = bots.choose("normal", table.view, self._frames - 1), dt
            return partial(table.suggest, self._move)
        if move and self._waited > _CHOOSING:
            self._move = None
            return partial(table.play, move)
        reading = table.animator.held and not table.busy
        return partial(table.press, Press(Intent.CONFIRM)) if reading else lambda: None


class Baseline:
    """Fills the screen, and blits sprites with alpha that are a quarter of its height."""

    def __init__(self, app: App) -> None:
        self._app, self._seconds, self._frames = app, list[float](), 0
        width, height = app.canvas.surface.get_size()
        side, chance = height // 4, Random(0)
        self._sprite = pygame.Surface((side, side), pygame.SRCALPHA)
        self._sprite.fill((240, 180, 60, 160))
        self._places = [
            (chance.randrange(width - side), chance.randrange(height - side)) for _ in range(SPRITES)
        ]

    @property
    def ms(self) -> float:
        return 1000 * median(self._seconds)

    def tick(self) -> None:
        """Call after each frame."""
        self._frames += 1
        if self._frames % _BASELINE_EVERY != 1:
            return
        began, surface = main_clock(), self._app.canvas.surface
        surface.fill((20, 60, 40))
        for place in self._places:
            surface.blit(self._sprite, place)
        self._app.window.flip()
        self._seconds.append(main_clock() - began)
