"""Plays the real scenes in a window that nobody sees, and prints a row of JSON for each figure.

It runs as a process of its own, so that its memory and its caches are those of a game that has just started.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import pygame

from game import bots
from game.games import GAMES
from game.match import Match
from game.mods.loading import for_play
from game.protocols import HUMAN
from scenes.app import App
from scenes.games import table_for
from scenes.input.intents import Intent, Press
from scenes.table.role import Role
from scenes.table.table import Table
from tools.bench.measure import Row
from tools.cabinet import studio
from tools.terminal import window_size

_SPRITES = 60
_BASELINE_EVERY = 25  # Frames.
_CHOOSING = 0.4  # Seconds that the person's choice stays selected before it is made.
_GAMES, _WARM_GAMES, _FLAT = 50, 10, 1.05
_PAUSE = 4.0

# Processor time leaves out other programs, but Windows counts it in steps longer than a frame.
_clock = perf_counter if sys.platform == "win32" else process_time


def _open(
    app: App, game: str, rival: str, seed: int, rounds: int | None = None, role: Role = Role.PLAY
) -> Table:
    rulebook = for_play(app.home, game, rounds=rounds)
    table = table_for(app, Match.new(rulebook, [HUMAN, *[rival] * (rulebook.players - 1)], seed), role)
    app.stack.restart(table)
    return table


def _play(app: App, table: Table, dt: float, draw_every: int = 1) -> Iterator[float]:
    """Play the person's seat as `normal` would, to the end. Gives the seconds that each frame took."""
    move, waited, count = None, 0.0, 0
    while app.stack.top is table:
        choosing = table.my_turn and move is None
        if choosing:
            move, waited = bots.choose("normal", table.view, count), 0
        app.pace.idle, waited, count = 0, waited + dt, count + 1
        began = _clock()
        if move and choosing:
            table.suggest(move)
        elif move and waited > _CHOOSING:
            table.play(move)
            move = None
        app.frame(dt, draw=count % draw_every == 0)
        yield _clock() - began


class _Baseline:
    """Fills the screen, and blits sprites with alpha that are a quarter of its height."""

    def __init__(self, app: App) -> None:
        self._app, self.seconds = app, list[float]()
        width, height = app.canvas.surface.get_size()
        side, chance = height // 4, Random(0)
        self._sprite = pygame.Surface((side, side), pygame.SRCALPHA)
        self._sprite.fill((240, 180, 60, 160))
        self._places = [
            (chance.randrange(width - side), chance.randrange(height - side)) for _ in range(_SPRITES)
        ]

    def draw(self) -> None:
        began, surface = _clock(), self._app.canvas.surface
        surface.fill((20, 60, 40))
        for place in self._places:
            surface.blit(self._sprite, place)
        self._app.window.flip()
        self.seconds.append(_clock() - began)


def frames(app: App) -> Iterator[Row]:
    width, height = app.canvas.surface.get_size()
    moments: list[str] = []
    app.on_moment = moments.append
    for game, usual, rounds in (("rice", "drafting", None), ("cup", "betting", 2)):
        table, baseline, taken = _open(app, game, "random", 1, rounds), _Baseline(app), defaultdict(list)
        for count, seconds in enumerate(_play(app, table, 1 / 60)):
            taken["field closing" if "flood" in moments else usual].append(seconds)
            if not table.animator.busy or "swap" in moments:
                moments.clear()
            if count % _BASELINE_EVERY == 0:
                baseline.draw()
        for name, times in taken.items():
            slow, plain = 1000 * quantiles(times, n=100)[-1], 1000 * median(baseline.seconds)
            yield Row(f"{name}, {width}×{height}", "ms at the 99th percentile", slow, plain, "60 sprites", 3)


def memory(app: App) -> Iterator[Row]:
    peaks = []
    for number in range(_GAMES):
        game = list(GAMES)[number % len(GAMES)]
        # Only the first game of each is saved and thought hard about, or the run would mostly be waiting.
        rival, role = ("hard", Role.PLAY) if number < len(GAMES) else ("easy", Role.PRACTICE)
        table = _open(app, game, rival, number, role=role)
        for _ in _play(app, table, dt=1, draw_every=7 if game == "rice" else 31):
            app.speaker.update()
        for _ in range(4):
            app.frame(0.5)
        peaks.append(_peak_megabytes())
    yield Row(f"memory over {_GAMES} games", "MB", peaks[-1], at_most=100)
    yield Row("its growth", "MB", peaks[-1], peaks[_WARM_GAMES - 1], f"after {_WARM_GAMES} games", _FLAT)


def _peak_megabytes() -> float:
    if sys.platform == "linux":
        # `getrusage` would count the memory of the process that started this one.
        return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6
    if sys.platform == "win32":
        sys.exit("Python cannot read a process's memory on Windows")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def paused(app: App) -> Iterator[Row]:
    _open(app, "rice", "hard", 1).press(Press(Intent.MENU))
    # Sounds are made in the first seconds of a first run, and a pause is not at rest until they are.
    app.run(until=lambda: app.pace.idle > 1 and not app.speaker.busy)
    began, used = perf_counter(), process_time()
    app.run(until=lambda: perf_counter() - began > _PAUSE)
    yield Row(
        "a paused game", "% of a core", 100 * (process_time() - used) / (perf_counter() - began), at_most=2
    )


def main(measure: str, size: str) -> None:
    with studio(window_size(size)) as app:
        app.frame(0)
        for row in {"frames": frames, "memory": memory, "paused": paused}[measure](app):
            print(json.dumps(row))


if __name__ == "__main__":
    main(*sys.argv[1:])
