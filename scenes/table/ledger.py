"""Rows that tell where the points came from, for the results."""

from collections.abc import Sequence

from game import tally
from scenes.names import signed
from scenes.table.logbook import Logbook
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rows import Captions, Figures
from sprites.widgets import Widget

_LEAST_LABEL = 120


def rows(canvas: Canvas, logbook: Logbook, ranking: Sequence[int], width: float) -> list[Widget]:
    """Each source is named once: as a row if the seats fit side by side, and else as a column."""
    sums = tally.totals(logbook.points, len(ranking), logbook.source)
    figures = {source: [signed(each) if each else "–" for each in parts] for source, parts in sums.items()}
    widths = (canvas.measure(each, theme.LABEL)[0] + 12 for row in figures.values() for each in row)
    cell = max([40, *widths])
    room = width - _LEAST_LABEL
    if cell * len(ranking) <= room and (len(ranking) == 2 or len(figures) > 2):
        head = Figures(_("Points"), sorted(ranking), cell=cell, heading=True)
        return [head, *(Figures(source, row, cell=cell) for source, row in figures.items())]
    if (cell := min(130, room / max(1, len(figures)))) >= 80:
        seats = (
            Figures(logbook.name(seat), [row[seat] for row in figures.values()], cell=cell, seat=seat)
            for seat in ranking
        )
        return [Captions(_("Points"), list(figures), cell), *seats]
    # Neither way fits, so each source lists the seats that it touched.
    listed: list[Widget] = []
    for source, row in figures.items():
        listed.append(Figures(source, [], heading=True))
        listed += [Figures(logbook.name(s), [row[s]], cell=100, seat=s) for s in ranking if sums[source][s]]
    return listed
