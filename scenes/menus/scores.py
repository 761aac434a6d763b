"""High scores, as short rows beside other things."""

from collections.abc import Sequence

from pygame import FRect

from game.storage.scores import HighScore
from scenes.games import FRONTS
from scenes.names import against, number, seated
from sprites import theme
from sprites.canvas import Canvas
from sprites.rows import Figures
from sprites.widgets import Widget


class _Score(Figures):
    """With its opponents, and a bulb if it had a hint, an undo or a retry."""

    def __init__(self, game: str, place: int, entry: HighScore, new: bool) -> None:
        colour = theme.GOLD if new else theme.CREAM
        super().__init__(f"{place}.  {entry.initials}", [number(entry.score)], colour=colour)
        self._aided = bool(entry.aids)
        self._against = against(seated(FRONTS[game].cast, entry.seats[: len(theme.SEATS)], entry.seed, ()))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        rect, style = self.rect, theme.SMALL._replace(wrap=False)
        left = rect.x + 14 + canvas.measure(self.label, theme.BODY)[0]
        right = rect.right - 12 - min(self.cell, canvas.measure(str(self.figures[0]), theme.LABEL)[0])
        if self._aided:
            canvas.icon("bulb", (right - 7, rect.centery), 15, theme.SKY)
        room = FRect(left, rect.y, right - left - 16 * self._aided, rect.height)
        if room.width > 30:
            canvas.text(canvas.shortened(self._against, style, room.width), room, style)


def score_rows(
    game: str, table: Sequence[HighScore], places: int = 0, new: Sequence[HighScore] = ()
) -> list[Widget]:
    """A row for each score, then empty rows up to `places`."""
    rows: list[Widget] = [_Score(game, place, entry, entry in new) for place, entry in enumerate(table, 1)]
    return rows + [
        Figures(f"{place}.", ["–"], colour=theme.MUTED) for place in range(len(table) + 1, places + 1)
    ]
