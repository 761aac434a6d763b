"""A move that cost points, as the review's screens tell of it."""

from typing import NamedTuple

from pygame import FRect

from game.review import GOOD, Verdict
from scenes.names import number
from sprites import leads, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _

_LINE = 21
_NOTE = theme.SMALL._replace(wrap=False)
_GRADES = {
    "blunder": (N_("Blunder"), theme.CORAL),
    "mistake": (N_("Mistake"), theme.AMBER),
    "inaccuracy": (N_("Inaccuracy"), theme.GOLD),
    GOOD: (N_("Close call"), theme.SKY),
}


class Slip(NamedTuple):
    verdict: Verdict
    chapter: str  # The round or season.
    why: str  # What speaks for the better move.

    @property
    def colour(self) -> theme.Colour:
        return _GRADES[self.verdict.grade][1]

    def draw(self, canvas: Canvas, room: FRect, rank: int, large: bool) -> None:
        """Its pin, its grade, place and cost in a line, and under them the sentence."""
        leads.pin(canvas, (room.x + 14, room.centery), rank, self.colour, 28)
        words, width = _("Better: {why}").format(why=self.why), room.width - 38
        styles = [theme.BODY] * large + [theme.SMALL.coloured(theme.CREAM)]
        fitting = (
            each for each in styles if canvas.measure(words, each, width)[1] <= room.height - _LINE + 3
        )
        if (style := next(fitting, None)) is None:
            style = styles[-1]
            words = canvas.shortened(words, style, width)
        tall = canvas.measure(words, style, width)[1]
        line = FRect(room.x + 38, room.centery - (_LINE + tall) / 2 - 1, width, _LINE + 1)
        canvas.text(words, FRect(line.x, line.y + _LINE, width, tall + 1), style, "left", "top")
        grade = canvas.text(_(_GRADES[self.verdict.grade][0]), line, theme.LABEL.coloured(self.colour))
        cost = _("Cost: about {points}").format(points=roughly(self.verdict.loss))
        right = canvas.text(cost, line, theme.LABEL.sized(15), "right").left
        between = FRect(grade.right + 10, line.y + 1, right - grade.right - 20, line.height)
        place = self.chapter or _("Move {number}").format(number=self.verdict.number)
        canvas.text(canvas.shortened(place, _NOTE, between.width), between, _NOTE)


def roughly(points: float) -> str:
    """Two figures, which is all that an estimate is good for."""
    rounded = float(f"{points:.2g}")
    return number(round(rounded)) if rounded >= 10 else f"{rounded:g}"
