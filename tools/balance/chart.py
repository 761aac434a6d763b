"""The findings as a chart: a row for each card, team or the like, and a dot and a bar for each figure."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor, log10
from pathlib import Path
from statistics import median

from rules.faults import width
from sprites import theme
from tools.balance.drawing import Box, Label, Mark, save
from tools.balance.estimates import Estimate
from tools.balance.findings import Finding, Findings
from tools.balance.report import HEADINGS, percent, points, title

_WIDTH, _MARGIN, _ROW = 1120, 28, 26
_NAMES, _COLUMN, _PLOT = 244, 272, 186  # Widths. A column holds a figure and then its plot.
_HEAD, _FOOT = 46, 36
_LONGEST_NAME = 19
_MOST_ROWS = 120  # Of a larger deck, the chart shows both ends.
_COLOURS = {None: theme.SKY, "strong": theme.GOLD, "weak": theme.CORAL, "unused": theme.MUTED}


def draw_chart(findings: Findings, path: Path) -> None:
    results = "  ·  ".join(f"{bot.name} wins {percent(bot.win_rate.mean)}" for bot in findings.bots)
    marks: list[Mark] = [
        Label(_MARGIN, 42, title(findings), 30, theme.CREAM, display=True),
        Label(_MARGIN, 76, results, 15, theme.MUTED),
    ]
    top = 102.0
    for kind, found in findings.kinds.items():
        rows = sorted(found, key=lambda each: -each.points.mean if each.points else float("inf"))
        if len(rows) > _MOST_ROWS:
            known = [row for row in rows if row.points]
            rows = known[: _MOST_ROWS // 2] + known[_MOST_ROWS // 2 :][-_MOST_ROWS // 2 :]
        heading = f"{kind.title()}s" + (f" ({len(rows)} of {len(found)})" if len(rows) < len(found) else "")
        marks += _panel(heading, HEADINGS[kind], rows, top)
        top += _HEAD + len(rows) * _ROW + _FOOT + 16
    key = "A dot is the mean, a bar its 95% interval, and the bright line the median of the column."
    marks.append(Label(_MARGIN, top + 6, key, 13, theme.MUTED))
    height = round(top + 32)
    save([Box(0, 0, _WIDTH, height, theme.INK), *marks], (_WIDTH, height), path)


def _panel(heading: str, headings: Sequence[str], rows: Sequence[Finding], top: float) -> Iterator[Mark]:
    wide, left = _WIDTH - 2 * _MARGIN, _MARGIN + 16
    yield Box(_MARGIN, top, wide, _HEAD + len(rows) * _ROW + _FOOT, theme.NIGHT, 14)
    yield Label(left, top + 25, heading, 19, theme.GOLD, display=True)
    for index, row in enumerate(rows):
        y = top + _HEAD + index * _ROW
        if index % 2 == 0:
            yield Box(_MARGIN + 8, y, wide - 16, _ROW, theme.PANEL, 6)
        yield Label(left, y + _ROW / 2, _shortened(row.name), 14, theme.CREAM)
        if row.outlier:
            yield Box(_MARGIN + _NAMES - 66, y + 4, 58, _ROW - 8, _COLOURS[row.outlier], 9)
            yield Label(_MARGIN + _NAMES - 37, y + _ROW / 2, row.outlier, 12, theme.INK, anchor=0.5)
    figures = (
        ([row.used for row in rows], percent),
        ([row.points for row in rows], points),
        ([row.win_rate for row in rows], percent),
    )
    colours = [_COLOURS[row.outlier] for row in rows]
    for index, (words, (estimates, show)) in enumerate(zip(headings, figures, strict=True)):
        x = _MARGIN + _NAMES + index * _COLUMN + 64
        yield Label(x + _PLOT / 2, top + 26, words, 15, theme.CREAM, anchor=0.5, display=True)
        yield from _plot(estimates, colours, show, x, top + _HEAD)


def _plot(
    estimates: Sequence[Estimate | None],
    colours: Sequence[str],
    show: Callable[[float], str],
    left: float,
    top: float,
) -> Iterator[Mark]:
    known = [estimate for estimate in estimates if estimate]
    if not known:
        return
    ticks = _ticks([value for estimate in known for value in estimate if value is not None])
    height = len(estimates) * _ROW

    def x(value: float) -> float:
        return left + (value - ticks[0]) / (ticks[-1] - ticks[0]) * _PLOT

    for tick in ticks:
        yield Box(x(tick) - 0.5, top, 1, height + 4, theme.RAISED)
        yield Label(x(tick), top + height + 16, show(tick).removesuffix(".0"), 11, theme.MUTED, anchor=0.5)
    yield Box(x(median(estimate.mean for estimate in known)) - 0.5, top, 1, height, theme.MUTED)
    for index, (estimate, colour) in enumerate(zip(estimates, colours, strict=True)):
        y = top + (index + 0.5) * _ROW
        yield Label(left - 12, y, show(estimate.mean) if estimate else "-", 13, theme.CREAM, anchor=1)
        if estimate:
            if estimate.low is not None and estimate.high is not None:
                bar = theme.mix(colour, theme.NIGHT, 0.4)
                yield Box(x(estimate.low), y - 3, x(estimate.high) - x(estimate.low), 6, bar, 3)
            yield Box(x(estimate.mean) - 5.5, y - 5.5, 11, 11, colour, 5.5)


def _ticks(values: Sequence[float]) -> list[float]:
    """A few round numbers that span the values and 0."""
    low, high = min(0, *values), max(0, *values)
    rough = (high - low or 1) / 4
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 2.5, 5, 10) if power * factor >= rough)
    first = floor(low / step)
    return [count * step for count in range(first, max(first + 1, ceil(high / step)) + 1)]


def _shortened(name: str) -> str:
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
    if width(name) <= _LONGEST_NAME:
        return name
    return next(name[:end] for end in range(_LONGEST_NAME, 0, -1) if width(name[:end]) < _LONGEST_NAME) + "…"
