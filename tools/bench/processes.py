"""Measures that need processes of their own: start-up, the screen, and the use of two cores."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.balance.series import cores
from tools.bench.measure import Row, Unavailable

_SIZES = ("640x480", "1280x800", "1920x1080")
_STARTS = 9
_GAMES = "60"

_COMMAND = "import sys; from tools.cli import main; sys.exit(main(sys.argv[1:]))"
_BARE_WINDOW = """
import os, pygame
pygame.display.init()
pygame.display.set_mode((1280, 800)).fill("black")
pygame.display.flip()
os._exit(0)
"""
# With a language stored, a start does not ask for one.
_SETTINGS = "from game.storage.home import Home; h = Home(); h.settings.language = 'en'; h.close()"
# The real command. A first run goes on for some frames and quits properly. A later one ends at its first.
# A bar of progress is not the title.
_TITLE = """
import os, sys, pygame
from scenes.display import Display
from scenes.window import Window
from tools.cli import main
flip, frames = Window.flip, iter(range(int(sys.argv[1])))
def shown(window):
    flip(window)
    if next(frames, None) is None:
        os._exit(0) if sys.argv[1] == "0" else pygame.event.post(pygame.Event(pygame.QUIT))
Window.flip, Display.show_progress = shown, lambda display: False
sys.exit(main(["--size", "1280x800"]))
"""
_PLAIN_LOOP = "for _ in range(12): sum(n * n for n in range(1_000_000))"


class _Python:
    """Starts Python with no screen, no sound, and a home of its own."""

    def __init__(self, folder: Path) -> None:
        self.environment = os.environ | {
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "TWOFIELDS_HOME": str(folder / "home"),
            "PYTHONPATH": os.pathsep.join(
                filter(None, [str(Path(__file__).parents[2]), os.getenv("PYTHONPATH")])
            ),
        }
        self.folder = folder

    def keep_bytecode(self) -> None:
        """As any second run has, even where this one was told to write none."""
        if self.environment.pop("PYTHONDONTWRITEBYTECODE", None):
            self.environment["PYTHONPYCACHEPREFIX"] = str(self.folder / "bytecode")

    def run(self, *words: str) -> str:
        done = subprocess.run([sys.executable, *words], env=self.environment, capture_output=True, text=True)
        if done.returncode:
            raise Unavailable(done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}")
        return done.stdout

    def rows(self, *words: str) -> list[Row]:
        return [Row(*json.loads(line)) for line in self.run("-m", "tools.bench.screen", *words).splitlines()]

    def seconds(self, *words: str, copies: int = 1) -> float:
        began = perf_counter()
        others = [subprocess.Popen([sys.executable, *words], env=self.environment) for _ in range(copies - 1)]
        self.run(*words)
        for other in others:
            other.wait()
        return perf_counter() - began


@contextmanager
def _python() -> Iterator[_Python]:
    with TemporaryDirectory() as folder:
        yield _Python(Path(folder))


def _on_screen(*words: str) -> Iterator[Row]:
    with _python() as python:
        yield from python.rows(*words)


def frames() -> Iterator[Row]:
    for size in _SIZES:
        yield from _on_screen("frames", size)


def stalls() -> Iterator[Row]:
    with _python() as python:
        python.keep_bytecode()
        for measure in ("first_run", "stalls", "heavy_mod"):
            yield from python.rows(measure, _SIZES[0], str(python.folder / "home"))


def memory() -> Iterator[Row]:
    return _on_screen("memory", "1280x800")


def paused() -> Iterator[Row]:
    return _on_screen("paused", "1280x800")


def start() -> Iterator[Row]:
    with _python() as python:
        python.keep_bytecode()
        python.run("-c", _SETTINGS)
        python.run("-c", _TITLE, "30")
        times = [
            (python.seconds("-c", _TITLE, "0"), python.seconds("-c", _BARE_WINDOW)) for _ in range(_STARTS)
        ]
    title, bare = (1000 * min(each) for each in zip(*times, strict=True))
    yield Row("start to the title", "ms", title, bare, "a bare window", at_most=3)


def two_cores() -> Iterator[Row]:
    if cores() < 2:
        raise Unavailable("this machine has one core")
    with _python() as python:

        def games_a_second(jobs: int) -> float:
            words = ["simulate", "rice", "--bots", "normal", "--games", _GAMES, "--jobs", str(jobs), "--json"]
            report = json.loads(python.run("-c", _COMMAND, *words))
            return float(report["games"] / report["seconds"])

        def loops_a_second(jobs: int) -> float:
            return jobs / python.seconds("-c", _PLAIN_LOOP, copies=jobs)

        tries = [
            [speed(jobs) for speed in (games_a_second, loops_a_second) for jobs in (2, 1)] for _ in range(2)
        ]
    two, one, plain_two, plain_one = map(max, zip(*tries, strict=True))
    yield Row("simulate on two cores", "games a second", two, one, "one core", at_least=1.8)
    # Two threads of one core, or a busy machine, cannot give twice the work. This shows what they give.
    yield Row("a plain loop on two cores", "a second", plain_two, plain_one, "one core")
