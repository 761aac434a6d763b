"""The track under a replay: the scores over the whole game, its chapters, and the place now shown."""

from pygame import FRect

from game.events import Event
from game.match import Match
from sprites import pen, svg, theme
from sprites.canvas import Canvas

_MOST_POINTS = 300  # More than a track has room to show.
_INSET = 9


class Timeline:
    def __init__(self, match: Match, chapters: tuple[type[Event], ...]) -> None:
        self.rect = FRect()
        self.length = len(match.steps)
        starts = (
            made
            for made, step in enumerate(match.steps, 1)
            if any(isinstance(event, chapters) for event in step.events)
        )
        self.chapters = sorted({0, *starts, self.length})
        stride = self.length // _MOST_POINTS + 1
        moments = [*range(0, self.length, stride), self.length]
        self._scores = tuple((made, tuple(match.state_at(made).scores)) for made in moments)

    def chapter_from(self, made: int, step: int) -> int:
        """The start of the next chapter in a direction."""
        if step > 0:
            return next((start for start in self.chapters if start > made), self.length)
        return next((start for start in reversed(self.chapters) if start < made), 0)

    def made_at(self, x: float) -> int:
        share = (x - self.rect.left - _INSET) / (self.rect.width - 2 * _INSET)
        return round(self.length * min(1, max(0, share)))

    def draw(self, canvas: Canvas, made: int) -> None:
        rect = self.rect
        canvas.paste(canvas.baked(("timeline", self._scores), rect.size, self._paint), rect.topleft)
        x = rect.left + self._x(made)
        with canvas.clipped(FRect(x, rect.top, rect.right - x + 1, rect.height + 1)):
            canvas.box(rect, "#15122b99", 8)
        canvas.box(FRect(x - 4, rect.top - 3, 8, rect.height + 6), theme.INK, 4)
        canvas.box(FRect(x - 2.5, rect.top - 1.5, 5, rect.height + 3), theme.CREAM, 3)

    def _x(self, made: int) -> float:
        return _INSET + (self.rect.width - 2 * _INSET) * made / max(1, self.length)

    def _paint(self, sheet: Canvas) -> None:
        sheet.box(sheet.rect, theme.INK, 8)
        for start in self.chapters[1:-1][:: len(self.chapters) // 40 + 1]:
            sheet.fill(theme.RAISED, FRect(self._x(start), 0, 1.5, sheet.height))
        low = min(min(scores) for _made, scores in self._scores)
        rise = (sheet.height - 10) / max(1, max(max(scores) for _made, scores in self._scores) - low)
        lines = []
        for seat in range(len(self._scores[0][1])):
            points = " ".join(
                f"{self._x(made):.1f},{sheet.height - 5 - rise * (scores[seat] - low):.1f}"
                for made, scores in self._scores
            )
            lines.append(pen.line(f"M{points}", theme.SEATS[seat].colour, 2))
        sheet.paste(sheet.svg(svg.document(sheet.width, sheet.height, "".join(lines)), sheet.rect.size))
