"""Plays a series of games. Each depends only on the seed and its number, so any core can play it."""

import os
import signal
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from random import Random
from typing import NamedTuple

from game import bots, rules_files
from game.deals import SEED_DIGITS
from game.errors import GameError, RuleStopped
from game.match import Match
from game.protocols import Rulebook, RulesFile
from game.storage.documents import reason
from game.storage.records import record_text
from game.uses import Key, Uses
from tools.balance.uses import uses_in, win_shares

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
    rules = (rulebook.game, tuple(rulebook.files))
    pool = ProcessPoolExecutor(jobs, initializer=_Worker.begin, initargs=(*rules, series))
    waiting: deque[Future[list[Outcome]]] = deque()
    try:
        # `pool.map` would queue every game at once, which for a million of them takes a gigabyte.
        for first in range(0, series.games, batch):
            waiting.append(pool.submit(_Worker.play, range(first, min(first + batch, series.games))))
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
            _keep(match, series.records / f"{rulebook.game}-{number + 1:0{len(str(series.games))}}.toml")
    seats, wins = [seating.index(bot) for bot in range(len(seating))], win_shares(match)
    scores = [match.state.scores[seat] for seat in seats]
    return Outcome(len(match.steps), scores, [wins[seat] for seat in seats], uses_in(match))


def _keep(match: Match, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(record_text(match.record()).encode(errors="replace"))
    except OSError as error:
        raise GameError(f"{path}: cannot write this record: {reason(error)}") from error


class _Worker:
    """What another process keeps between games. A rulebook holds closures, so it is loaded again there."""

    rulebook: Rulebook
    series: Series

    @classmethod
    def begin(cls, game: str, files: tuple[RulesFile, ...], series: Series) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to answer.
        cls.rulebook, cls.series = rules_files.load(game, files), series

    @classmethod
    def play(cls, numbers: range) -> list[Outcome]:
        return [play_game(cls.rulebook, cls.series, number) for number in numbers]
