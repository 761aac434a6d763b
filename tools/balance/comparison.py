"""What the mods change: each figure with them and without, over the same deals."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from game.protocols import Rulebook
from game.uses import Key, Uses
from tools.balance.estimates import Change, Difference
from tools.balance.series import Outcome, Series


class Changes(NamedTuple):
    points: Change | None
    win_rate: Change | None


class Comparison(NamedTuple):
    score: Change | None  # The mean of all players'.
    moves: Change | None
    bots: list[Changes]
    entries: dict[Key, Changes]  # Those that were in play on both sides.
    changed: set[Key]  # The entries that a mod edits.


@dataclass
class _Differences:
    points: Difference = field(default_factory=Difference)
    wins: Difference = field(default_factory=Difference)

    def result(self) -> Changes:
        return Changes(self.points.as_change(), self.wins.as_change())


class Comparing:
    def __init__(self, rulebook: Rulebook, series: Series) -> None:
        self._rulebook = rulebook
        self._score, self._moves = Difference(), Difference()
        self._bots = [_Differences() for _ in series.bots]
        self._entries: dict[Key, _Differences] = defaultdict(_Differences)

    def add(self, modded: Outcome, plain: Outcome) -> None:
        self._score.add_pair(sum(modded.scores), len(modded.scores), sum(plain.scores), len(plain.scores))
        self._moves.add_pair(modded.moves, 1, plain.moves, 1)
        for number, bot in enumerate(self._bots):
            bot.points.add_pair(modded.scores[number], 1, plain.scores[number], 1)
            bot.wins.add_pair(modded.wins[number], 1, plain.wins[number], 1)
        for key in {*modded.uses, *plain.uses}:
            one, other = (outcome.uses.get(key) or Uses() for outcome in (modded, plain))
            self._entries[key].points.add_pair(one.points, one.uses, other.points, other.uses)
            self._entries[key].wins.add_pair(one.wins, one.contests, other.wins, other.contests)

    def result(self) -> Comparison | None:
        if not self._moves.games:
            return None
        entries = {(entry.kind, entry.id): entry for entry in self._rulebook.entries}
        results = {key: self._entries[key].result() for key in entries}
        return Comparison(
            self._score.as_change(),
            self._moves.as_change(),
            [bot.result() for bot in self._bots],
            {key: changes for key, changes in results.items() if any(changes)},
            {key for key, entry in entries.items() if len(entry.files) > 1},
        )
