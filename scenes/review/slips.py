"""A move that cost points, as the review's screens tell of it."""

from typing import NamedTuple

from game.review import GOOD, Verdict
from scenes.names import number
from sprites import theme
from sprites.i18n import N_, _

_GRADES = {
    "blunder": (N_("Blunder"), theme.CORAL),
    "mistake": (N_("Mistake"), theme.AMBER),
    "inaccuracy": (N_("Inaccuracy"), theme.GOLD),
    GOOD: (N_("Close call"), theme.SKY),
}


class Slip(NamedTuple):
    verdict: Verdict
    chapter: str  # The round or season.
    why: str  # The better move was better.

    @property
    def grade(self) -> str:
        return _(_GRADES[self.verdict.grade][0])

    @property
    def colour(self) -> theme.Colour:
        return _GRADES[self.verdict.grade][1]

    @property
    def place(self) -> str:
        move = _("Move {number}").format(number=self.verdict.number)
        return f"{self.chapter} · {move}" if self.chapter else move

    @property
    def cost(self) -> str:
        return _("Cost: about {points}").format(points=roughly(self.verdict.loss))


def roughly(points: float) -> str:
    """Two figures, which is all that an estimate is good for."""
    rounded = float(f"{points:.2g}")
    return number(round(rounded)) if rounded >= 10 else f"{rounded:g}"
