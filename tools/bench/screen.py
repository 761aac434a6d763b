"""Plays the real scenes in a window that nobody sees, and prints a row of JSON for each figure.

It runs as a process of its own, so that its memory and its caches are those of a game that has just started.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles
from time import perf_counter, process_time, sleep

from game.games import GAMES
from scenes.app import App
from scenes.input.intents import Intent, Press
from scenes.table.role import Role
from scenes.table.table import Table
from tools.bench.measure import Row
from tools.bench.playing import ROUNDS, SPRITES, Baseline, Person, clock, deal
from tools.bench.tour import Tour
from tools.cabinet import window_size
from tools.studio import studio

_GAMES, _WARM_GAMES, _FLAT = 50, 10, 1.05
_PAUSE = 4.0
_BASELINE = f"{SPRITES} sprites"


def _play(app: App, table: Table, dt: float, draw_every: int = 1) -> Iterator[float]:
    """Play the person's seat to the end. Gives the seconds that each frame took."""
    person, count = Person(table), 0
    while app.stack.top is table:
        deed, app.pace.idle, count = person.deed(dt), 0, count + 1
        began = clock()
        deed()
        app.frame(dt, draw=count % draw_every == 0)
        taken = clock() - began
        app.pace.work_ahead(dt - taken)
        # Work in the spare time costs nothing, unless it makes the next frame late.
        yield taken if clock() - began <= dt else clock() - began


def frames(app: App) -> Iterator[Row]:
    width, height = app.canvas.surface.get_size()
    moments: list[str] = []
    app.on_moment = moments.append
    for game, usual in (("rice", "drafting"), ("cup", "betting")):
        table = deal(app, game, "random", 1, ROUNDS.get(game))
        baseline, taken = Baseline(app), defaultdict(list)
        for seconds in _play(app, table, 1 / 60):
            taken["field closing" if "flood" in moments else usual].append(seconds)
            if not table.animator.busy or "swap" in moments:
                moments.clear()
            baseline.tick()
        for name, times in taken.items():
            slow, unit = 1000 * quantiles(times, n=100)[-1], "ms at the 99th percentile"
            yield Row(f"{name}, {width}×{height}", unit, slow, baseline.ms, _BASELINE, 2.5)


def first_run(app: App) -> Iterator[Row]:
    (tour := Tour(app)).walk()
    yield Row("longest silence on a first run", "ms", 1000 * tour.silence, tour.baseline.ms, _BASELINE)


def stalls(app: App) -> Iterator[Row]:
    (tour := Tour(app)).walk()
    worst = sorted(tour.longest.items(), key=lambda each: -each[1])
    yield Row("longest frame of the tour", "ms", 1000 * worst[0][1], tour.baseline.ms, _BASELINE, 25)
    for name, seconds in worst:
        yield Row(f"  {name}", "ms", 1000 * seconds, tour.baseline.ms, _BASELINE)
    yield Row("longest wait for a screen", "ms", 1000 * tour.wait, tour.baseline.ms, _BASELINE)


def heavy_mod(app: App) -> Iterator[Row]:
    (tour := Tour(app)).walk_heavy()
    for game in GAMES:
        seconds = tour.longest[game]
        yield Row(
            f"longest frame of {game} under a heavy mod", "ms", 1000 * seconds, tour.baseline.ms, _BASELINE
        )


def memory(app: App) -> Iterator[Row]:
    peaks = []
    app.warm_up.start()
    while not app.warm_up.done:
        sleep(0.01)
    for number in range(_GAMES):
        game = list(GAMES)[number % len(GAMES)]
        # Only the first game of each is saved and thought hard about, or the run would mostly be waiting.
        rival, role = ("hard", Role.PLAY) if number < len(GAMES) else ("easy", Role.PRACTICE)
        table = deal(app, game, rival, number, role=role)
        for _ in _play(app, table, dt=1, draw_every=7 if game == "rice" else 31):
            app.speaker.update()
        for _ in range(4):
            app.frame(0.5)
        peaks.append(_peak_megabytes())
    yield Row(f"memory over {_GAMES} games", "MB", peaks[-1], at_most=85)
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
    deal(app, "rice", "hard", 1).press(Press(Intent.MENU))
    # Sounds are made in the first seconds of a first run, and a pause is not at rest until they are.
    app.run(until=lambda: app.pace.idle > 1 and app.warm_up.done and not app.speaker.busy)
    began, used = perf_counter(), process_time()
    app.run(until=lambda: perf_counter() - began > _PAUSE)
    yield Row(
        "a paused game", "% of a core", 100 * (process_time() - used) / (perf_counter() - began), at_most=2
    )


def main(measure: str, size: str, home: str = "") -> None:
    measures = {each.__name__: each for each in (frames, first_run, stalls, heavy_mod, memory, paused)}
    with studio(window_size(size), home=Path(home) if home else None) as app:
        app.frame(0)
        for row in measures[measure](app):
            print(json.dumps(row))


if __name__ == "__main__":
    main(*sys.argv[1:])
