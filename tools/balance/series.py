"""Plays a series of games. Each depends only on the seed and its number, so any core can play it."""

import multiprocessing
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
from threading import Thread
from typing import NamedTuple

from game import bots, rules_files
from game.deals import SEED_DIGITS, deals_for
from game.errors import GameError, RuleStopped
from game.match import Match
from game.moves import Move
from game.protocols import Rulebook, RulesFile
from game.storage.disk import write_whole
from game.storage.documents import reason
from game.storage.records import record_text
from game.uses import Key, Uses
from tools.balance.dealing import fitted, holding
from tools.balance.uses import uses_in, win_shares

_MOST_WORKERS = 61  # Windows allows no more.
_QUEUED = 16  # Batches for each of them.

_Files = tuple[RulesFile, ...]


class Series(NamedTuple):
    bots: tuple[str, ...]
    games: int
    seed: int
    effort: int = 100
    records: Path | None = None
    hold: str | None = None  # A card that the first of `bots` is always dealt, and keeps.
    rival_effort: int | None = None  # Of all but the first of `bots`, if it differs.

    def effort_of(self, bot: int) -> int:
        return self.rival_effort if bot and self.rival_effort else self.effort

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
    without: "Outcome | None" = None  # Of the same deal, without the mods.


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def play_series(
    rulebook: Rulebook, series: Series, jobs: int, plain: Rulebook | None = None
) -> Iterator[Outcome]:
    """The outcomes in order. Each deal is played under the `plain` rules too, if there are any."""
    jobs = min(jobs, series.games, _MOST_WORKERS)
    if jobs == 1:
        yield from (play_deal(rulebook, series, number, plain) for number in range(series.games))
        return
    # Batches save messages between processes, but a slow one would keep the other cores waiting at the end.
    quick = set(series.bots) <= set(bots.BOTS[:2])
    batch = max(1, min(25, series.games // (jobs * 16))) if quick else 1
    play = partial(_play_batch, rulebook.game, rulebook.files, plain.files if plain else None, series)
    pool = ProcessPoolExecutor(jobs, initializer=_begin_work)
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


def play_deal(rulebook: Rulebook, series: Series, number: int, plain: Rulebook | None = None) -> Outcome:
    seating, seed = series.seating(number), series.seed_of(number)
    seats, holder = [series.bots[bot] for bot in seating], seating.index(0)
    deals, keeping = deals_for(rulebook, seed), None
    if series.hold:
        deals, keeping = holding(rulebook, deals, series.hold, holder)
    outcome = _play(Match(rulebook, seats, deals, seed), series, number, keeping, series.records)
    if plain is None:
        return outcome
    chance, alike = Random(f"fit {seed}"), min(plain.rounds, rulebook.rounds)
    deals = (
        *(fitted(deal, plain.deck, chance) for deal in deals[:alike]),
        *deals_for(plain, seed)[alike:],
    )
    keeping = None
    if series.hold and series.hold in plain.deck:
        deals, keeping = holding(plain, deals, series.hold, holder)
    folder = series.records and series.records / "without"
    return outcome._replace(without=_play(Match(plain, seats, deals, seed), series, number, keeping, folder))


def _play(match: Match, series: Series, number: int, keeping: Move | None, records: Path | None) -> Outcome:
    seating, seed = series.seating(number), series.seed_of(number)
    try:
        while not (state := match.state).over:
            seat = state.to_act[0]
            turn = seed * 1000 + len(match.steps)
            if keeping and keeping.seat == seat:
                move, keeping = keeping, None
            else:
                move = bots.choose(match.seats[seat], state.view(seat), turn, series.effort_of(seating[seat]))
            match.play(move)
    except RuleStopped as error:
        raise GameError(f"game {number + 1}, move {len(match.steps) + 1}: {error}") from error
    finally:
        if records:
            _keep(match, records / f"{match.rulebook.game}-{number + 1:0{len(str(series.games))}}.toml")
    seats, wins = [seating.index(bot) for bot in range(len(seating))], win_shares(match)
    scores = [match.state.scores[seat] for seat in seats]
    return Outcome(len(match.steps), scores, [wins[seat] for seat in seats], uses_in(match))


def _keep(match: Match, path: Path) -> None:
    try:
        write_whole(path, record_text(match.record()))
    except OSError as error:
        raise GameError(f"{path}: cannot write this record: {reason(error)}") from error


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the first process to answer.
    Thread(target=_end_with_parent, daemon=True).start()


def _play_batch(
    game: str, files: _Files, plain: _Files | None, series: Series, numbers: range
) -> list[Outcome]:
    """In another process. A rulebook holds closures, so it is loaded again there, and `load` keeps it."""
    rulebook, without = rules_files.load(game, files), rules_files.load(game, plain) if plain else None
    return [play_deal(rulebook, series, number, without) for number in numbers]


def _end_with_parent() -> None:
    """A process that is killed tells its workers nothing, and they would wait for more games for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
