"""Plays a series of games. Each depends only on the seed and its number, so any core can play it."""

import os
import signal
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from game import bots, rules_files
from game.deals import SEED_DIGITS
from game.errors import GameError, RuleStopped
from game.games import game_called
from game.match import Match
from game.protocols import Rulebook, RulesFile
from game.storage.records import record_text
from game.uses import Key, Uses
from tools.terminal import write_out

_MOST_WORKERS = 61  # Windows allows no more.
_QUEUED = 16  # Batches for each of them.


class Series(NamedTuple):
    bots: tuple[str, ...]
    games: int
    seed: int
    effort: int = 100
    records: Path | None = None

    def seating(self, number: int) -> list[int]:
        """Which of `bots` sits in each seat. Everyone moves up one seat for each game."""
        return [(seat - number) % len(self.bots) for seat in range(len(self.bots))]

    def seed_of(self, number: int) -> int:
        return int(Random(f"{self.seed} {number}").random() * 10**SEED_DIGITS)


class Outcome(NamedTuple):
    moves: int
    scores: list[int]  # In the order of the series' bots, like `wins`.
    wins: list[float]
    uses: Mapping[Key, Uses]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_series(rulebook: Rulebook, series: Series, jobs: int) -> Iterator[Outcome]:
    """The outcomes in order."""
    jobs = min(jobs, series.games, _MOST_WORKERS)
    if jobs == 1:
        yield from (play_game(rulebook, series, number) for number in range(series.games))
        return
    # Batches save messages between processes, but a slow one would keep the other cores waiting at the end.
    quick = set(series.bots) <= set(bots.BOTS[:2])
    batch = max(1, min(25, series.games // (jobs * 16))) if quick else 1
    play = partial(_play_batch, rulebook.game, rulebook.files, series)
    # Ctrl+C is for the first process to answer.
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    waiting: deque[Future[list[Outcome]]] = deque()
    try:
        # `pool.map` would queue every game at once, which for a million of them takes a gigabyte.
        for first in range(0, series.games, batch):
            waiting.append(pool.submit(play, range(first, min(first + batch, series.games))))
            if len(waiting) > _QUEUED * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenProcessPool as error:
        raise GameError("a process of the simulation was ended from outside; try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def play_game(rulebook: Rulebook, series: Series, number: int) -> Outcome:
    seating, seed = series.seating(number), series.seed_of(number)
    match = Match.new(rulebook, [series.bots[bot] for bot in seating], seed)
    try:
        while not (state := match.state).over:
            seat = state.to_act[0]
            turn = seed * 1000 + len(match.steps)
            match.play(bots.choose(match.seats[seat], state.view(seat), turn, series.effort))
    except RuleStopped as error:
        raise GameError(f"game {number + 1}, move {len(match.steps) + 1}: {error}") from error
    finally:
        if series.records:
            path = series.records / f"{rulebook.game}-{number + 1:0{len(str(series.games))}}.toml"
            write_out(path, record_text(match.record()).encode(errors="replace"), "this record")
    wins = [(seat in state.winners) / len(state.winners) for seat in range(len(seating))]  # Shared if tied.
    events = [*match.opening, *(event for step in match.steps for event in step.events)]
    uses = game_called(rulebook.game).uses(rulebook, events, wins)
    seats = [seating.index(bot) for bot in range(len(seating))]
    scores = [state.scores[seat] for seat in seats]
    return Outcome(len(match.steps), scores, [wins[seat] for seat in seats], uses)


def _play_batch(game: str, files: tuple[RulesFile, ...], series: Series, numbers: range) -> list[Outcome]:
    """In another process. A rulebook holds closures, so it is loaded again there, and `load` keeps it."""
    rulebook = rules_files.load(game, files)
    return [play_game(rulebook, series, number) for number in numbers]
