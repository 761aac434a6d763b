"""Adds up a series of games, and flags what stands out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import median
from time import perf_counter
from typing import NamedTuple

from game.protocols import Entry, Rulebook
from game.uses import Key
from tools.balance.comparison import Comparing, Comparison
from tools.balance.estimates import Estimate, Ratio, Z
from tools.balance.series import Outcome, Series
from tools.balance.uses import GENERAL_KINDS

# An outlier lies this many standard errors from the median of its kind, which chance rarely explains,
_ERRORS = 3
# and this many times as far from it as the typical one does, so that a long run does not flag everything.
_DEVIATIONS = 2.5
_KINDS = ("card", "team", "action", *GENERAL_KINDS)


class BotResult(NamedTuple):
    name: str
    wins: float
    win_rate: Estimate
    score: Estimate


class Finding(NamedTuple):
    kind: str
    id: str
    name: str
    uses: int
    used: Estimate | None
    points: Estimate | None
    win_rate: Estimate | None
    outlier: str | None = None  # `strong`, `weak` or `unused`.


class Findings(NamedTuple):
    game: str
    series: Series
    moves: int
    seconds: float
    bots: list[BotResult]
    kinds: dict[str, list[Finding]]
    comparison: Comparison | None


@dataclass
class _Sums:
    used: Ratio = field(default_factory=Ratio)
    points: Ratio = field(default_factory=Ratio)
    wins: Ratio = field(default_factory=Ratio)


def add_up(rulebook: Rulebook, series: Series, outcomes: Iterable[Outcome]) -> Findings:
    began, moves = perf_counter(), 0
    bots = [_Sums() for _ in series.bots]
    entries: dict[Key, _Sums] = defaultdict(_Sums)
    comparing = Comparing(rulebook, series)
    for outcome in outcomes:
        moves += outcome.moves
        if outcome.without:
            comparing.add(outcome, outcome.without)
        for sums, score, win in zip(bots, outcome.scores, outcome.wins, strict=True):
            sums.points.add_game(score, 1)
            sums.wins.add_game(win, 1)
        for key, uses in outcome.uses.items():
            sums = entries[key]
            if uses.chances:
                sums.used.add_game(uses.uses, uses.chances)
            if uses.uses:
                sums.points.add_game(uses.points, uses.uses)
            if uses.contests:
                sums.wins.add_game(uses.wins, uses.contests)
    kinds = {}
    for kind in _KINDS:
        if peers := [
            _finding(entry, entries[kind, entry.id]) for entry in rulebook.entries if entry.kind == kind
        ]:
            # Rules and twists are not rivals for a player's choice, and many are not there to score.
            kinds[kind] = peers if kind in GENERAL_KINDS else _flagged(peers, series.hold is None)
    results = [_result(name, sums) for name, sums in zip(series.bots, bots, strict=True)]
    return Findings(rulebook.game, series, moves, perf_counter() - began, results, kinds, comparing.result())


def _result(name: str, sums: _Sums) -> BotResult:
    win_rate, score = sums.wins.as_share(), sums.points.as_mean()
    assert win_rate and score  # A series has at least one game.
    return BotResult(name, sums.wins.total, win_rate, score)


def _finding(entry: Entry, sums: _Sums) -> Finding:
    used = sums.used.as_share()
    # Only what was passed over often enough counts as unused.
    unused = used is not None and used.mean == 0 and used.high is not None and used.high < 0.2
    unused &= entry.kind not in GENERAL_KINDS
    estimates = (used, sums.points.as_mean(), sums.wins.as_share())
    return Finding(
        entry.kind, entry.id, entry.name("en"), sums.points.count, *estimates, "unused" if unused else None
    )


def _flagged(peers: Sequence[Finding], evenly_matched: bool) -> list[Finding]:
    by_points = _sides([peer.points for peer in peers])
    # Teams are meant to win at different rates. Their odds should make up for it, which their points show.
    # When one card is always held, the others' wins are all against it, and make no standard to judge it by.
    by_wins = _sides([peer.win_rate if evenly_matched and peer.kind != "team" else None for peer in peers])
    return [
        peer._replace(outlier=peer.outlier or wins or points)
        for peer, wins, points in zip(peers, by_wins, by_points, strict=True)
    ]


def _sides(estimates: Sequence[Estimate | None]) -> list[str | None]:
    means = [estimate.mean for estimate in estimates if estimate] or [0]
    middle = median(means)
    usual = median(abs(mean - middle) for mean in means)

    def side(estimate: Estimate | None) -> str | None:
        if estimate is None or estimate.low is None or estimate.high is None:
            return None
        above = estimate.mean > middle
        error = abs(estimate.mean - (estimate.low if above else estimate.high)) / Z
        if abs(estimate.mean - middle) <= max(_ERRORS * error, _DEVIATIONS * usual):
            return None
        return "strong" if above else "weak"

    return [side(estimate) for estimate in estimates]
