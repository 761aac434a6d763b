"""Judges one seat's moves in a match, each by nothing but the view that the seat had of it."""

from collections.abc import Iterator, Sequence
from math import isfinite
from random import Random
from typing import NamedTuple

from game.bots.playouts import BY_PLAYOUTS
from game.bots.thinking import Thought
from game.errors import RuleStopped
from game.games import game_called
from game.match import Match
from game.moves import Move

FORCED, BEST, GOOD = "forced", "best", "good"
# The least loss of each, as a share of what a usual move is worth under the rules in force.
FAULTS = {"blunder": 2, "mistake": 1, "inaccuracy": 0.5}
_NOTABLE = 0.25  # A smaller loss is not worth showing.


class Verdict(NamedTuple):
    number: int  # In the record, from 1.
    move: Move
    best: Move
    loss: float  # The expected points given away.
    grade: str


class Review:
    """`verdicts` fills as `work` is stepped. The work is a count, so a seed repeats on any machine."""

    def __init__(self, match: Match, seat: int, seed: int = 0) -> None:
        self.match, self.seat, self._seed = match, seat, seed
        self._judge = game_called(match.rulebook.game).judge or BY_PLAYOUTS
        self.numbers = [number for number, step in enumerate(match.steps, 1) if step.move.seat == seat]
        self.verdicts: list[Verdict] = []
        self._yardstick = 1.0
        self.work: Iterator[None] = self._work()

    def judged(self) -> Iterator[Verdict]:
        """Each as soon as it is reached."""
        for count in range(len(self.numbers)):
            while len(self.verdicts) <= count:
                next(self.work, None)
            yield self.verdicts[count]

    def costliest(self, most: int = 3) -> list[Verdict]:
        """The worst first."""
        notable = (each for each in self.verdicts if each.loss >= _NOTABLE * self._yardstick)
        return sorted(notable, key=lambda each: -each.loss)[:most]

    def _work(self) -> Iterator[None]:
        self._yardstick = yield from self._judge.yardstick(self.match.rulebook)
        for count, number in enumerate(self.numbers):
            # By the seat's own count, since it does not see in what order the others choose in secret.
            self.verdicts.append((yield from self._verdict(number, Random(f"{self._seed} {count}"))))
            yield

    def _verdict(self, number: int, chance: Random) -> Thought[Verdict]:
        move, view = self.match.steps[number - 1].move, self.match.state_at(number - 1).view(self.seat)
        if len(view.legal) == 1:
            return Verdict(number, move, move, 0.0, FORCED)
        try:
            best, loss = yield from self._judge.weigh(view, move, chance)
        except RuleStopped:
            best, loss = move, 0
        loss = round(float(loss), 2) if isfinite(loss) else 0
        if loss <= 0:
            return Verdict(number, move, move, 0.0, BEST)
        grade = next((grade for grade, least in FAULTS.items() if loss >= least * self._yardstick), GOOD)
        return Verdict(number, move, best, loss, grade)


def leads(match: Match, seat: int) -> Sequence[int]:
    """The seat's score less the best of the others': at the start, and after each move."""
    scores = (match.state_at(made).scores for made in range(len(match.steps) + 1))
    return [now[seat] - max([*now[:seat], *now[seat + 1 :]], default=0) for now in scores]
