"""The strip under a table that keeps the twists in force and a challenge's goals in view."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.errors import RuleStopped
from game.protocols import Rulebook, View
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _, language

_ROW, _GAP, _ICON = 26, 4, 25
_MOST_TWISTS = 4
_STYLE = theme.Style(13, wrap=False)


class _Chip(NamedTuple):
    icon: str
    colour: theme.Colour
    words: str
    more: str = ""  # Added where there is room.


class Notices:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self.rect = FRect()
        self._view: View | None = None
        self._rows: tuple[tuple[_Chip, ...], ...] = ()

    def take_from(self, area: FRect) -> None:
        """Make `area` shorter by what the strip needs, which is the same for the whole game."""
        rows = bool(self._rulebook.twists) + bool(self._rulebook.challenge)
        height = _ROW * (min(rows, 1) if area.width > 1000 else rows)
        area.height -= height
        self.rect, self._view = FRect(area.x, area.bottom, area.width, height), None

    def draw(self, canvas: Canvas, view: View) -> None:
        if not self.rect:
            return
        if view is not self._view:
            self._view, rows = view, (self._goals(view), self._twists(view))
            self._rows = rows if self.rect.height > _ROW else (rows[0] + rows[1],)
        size = self.rect.width, self.rect.height + 1
        canvas.layer()
        canvas.paste(canvas.baked(("notices", self._rows), size, self._paint, opaque=True), self.rect.topleft)

    def _goals(self, view: View) -> tuple[_Chip, ...]:
        """A star is lit if the game would earn it by ending now."""
        if not (challenge := self._rulebook.challenge):
            return ()
        goals = challenge.goals(language())
        try:
            met: Sequence[bool] = view.stars_now()
        except RuleStopped:
            met = [False] * len(goals)
        return tuple(
            _Chip("star" if lit else "hollow_star", theme.GOLD if lit else theme.MUTED, goal)
            for goal, lit in zip(goals, met, strict=True)
        )

    def _twists(self, view: View) -> tuple[_Chip, ...]:
        twists, tongue = [self._rulebook.entry("twist", id) for id in view.twists], language()
        chips = tuple(_Chip("spark", theme.SKY, twist.name(tongue), twist.text(tongue)) for twist in twists)
        if len(chips) <= _MOST_TWISTS:
            return chips
        others = _("{number} more").format(number=len(chips) - _MOST_TWISTS + 1)
        return (*chips[: _MOST_TWISTS - 1], _Chip("plus", theme.SKY, others))

    def _paint(self, sheet: Canvas) -> None:
        sheet.fill(theme.NIGHT)
        sheet.fill(theme.EDGE, FRect(0, 0, sheet.width, 1))
        for row, chips in enumerate(self._rows):
            wanted = [
                sheet.measure(f"{chip.words}  {chip.more}"[:200], _STYLE)[0] + _ICON + 8 for chip in chips
            ]
            widths = _shared_out(wanted, sheet.width - _GAP * (len(chips) + 1))
            x = (sheet.width - sum(widths) - _GAP * (len(chips) - 1)) / 2
            for chip, width in zip(chips, widths, strict=True):
                _paint_chip(sheet, chip, FRect(x, row * _ROW + 2.5, width, _ROW - 3))
                x += width + _GAP


def _shared_out(wanted: Sequence[float], room: float) -> list[float]:
    """Each gets what it wants, or else an equal share of what the modest ones leave."""
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room / (len(wanted) - done))
        room -= widths[index]
    return widths


def _paint_chip(sheet: Canvas, chip: _Chip, rect: FRect) -> None:
    sheet.box(rect, theme.RAISED if chip.icon == "star" else theme.PANEL, 11)
    sheet.icon(chip.icon, (rect.x + 13, rect.centery), 16, chip.colour)
    room = FRect(rect.x + _ICON, rect.y, rect.width - _ICON - 5, rect.height)
    style = _STYLE.coloured(chip.colour if chip.more else theme.CREAM)
    used = sheet.text(sheet.shortened(chip.words, style, room.width), room, style).width + 6
    if chip.more and room.width - used > 50:
        rest = FRect(room.x + used, room.y, room.width - used, room.height)
        sheet.text(sheet.shortened(chip.more, _STYLE, rest.width), rest, _STYLE)
