"""The high scores of each game, under the mods that are turned on."""

from collections.abc import Sequence

from game.mods.variants import as_set_up
from game.storage.scores import PLACES, HighScore
from scenes.games import FRONTS, game_name
from scenes.menus.menu import Menu, side_by_side
from scenes.names import mods_in_force, number
from scenes.scene import Cabinet
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rows import Figures
from sprites.widgets import Column, Paragraph, Widget


def score_rows(
    table: Sequence[HighScore], places: int = 0, new: Sequence[HighScore] = (), dated: bool = True
) -> list[Widget]:
    """A row for each score, then empty rows up to `places`."""
    rows: list[Widget] = [
        Figures(
            f"{place}.  {entry.initials}" + f"    {entry.played:%Y-%m-%d}" * dated,
            [number(entry.score)],
            colour=theme.GOLD if entry in new else theme.CREAM,
        )
        for place, entry in enumerate(table, 1)
    ]
    return rows + [
        Figures(f"{place}.", ["–"], colour=theme.MUTED) for place in range(len(table) + 1, places + 1)
    ]


class ScoresMenu(Menu):
    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        rulebooks = [as_set_up(app.home, game, app.extra_mods) for game in FRONTS]
        self._tables = [(rulebook, app.home.scores.table(rulebook)) for rulebook in rulebooks]

    def build(self, canvas: Canvas) -> list[Column]:
        columns = []
        parts = side_by_side(self.page(_("High scores"), 800, 380), len(FRONTS))
        for part, (rulebook, table) in zip(parts, self._tables, strict=True):
            head = [
                Paragraph(game_name(rulebook.game), theme.HEADING),
                Paragraph(mods_in_force(rulebook), theme.SMALL),
            ]
            columns.append(Column(canvas, self.panel(part), [*head, *score_rows(table, PLACES)], 4))
        return columns
