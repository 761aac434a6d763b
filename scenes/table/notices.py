"""The strip under a table that keeps the twists in force and a challenge's goals in view."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.protocols import Rulebook, View
from scenes.table.answers import NoAnswer, answers
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _, language

_ROW, _GAP, _ICON = 26, 4, 25
_MOST_TWISTS = 4
_LEAST_MORE = 130  # With less room, a twist has only its name.
_STYLE = theme.Style(13, wrap=False)


class _Chip(NamedTuple):
    icon: str
    colour: theme.Colour
    words: str
    more: str = ""  # Added where there is room.


class Notices:
    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self.challenge = rulebook.challenge  # An owner that is short of room may clear it.
        self.rect = FRect()
        self._view: View | None = None
        self._chips: tuple[_Chip, ...] = ()

    def take_from(self, canvas: Canvas, area: FRect) -> None:
        """Make `area` shorter by one row or two, which must do for the whole game."""
        rulebook, tongue = self._rulebook, language()
        longest = sorted((rulebook.entry("twist", id).name(tongue) for id in rulebook.twists), key=len)[::-1]
        words = [*longest[: min(rulebook.twists_drawn, _MOST_TWISTS)]]
        words += [_("Goals"), *self.challenge.goals(tongue)] if self.challenge else []
        needed = sum(_width(canvas, _Chip("star", "", each)) + _GAP for each in words)
        height = _ROW * (bool(words) + (needed > area.width))
        area.height -= height
        self.rect, self._view = FRect(area.x, area.bottom, area.width, height), None

    def draw(self, canvas: Canvas, view: View) -> None:
        if not self.rect:
            return
        if view is not self._view:
            self._view = view
            self._chips = self._goals(view) + self._twists(view)
        size = self.rect.width, self.rect.height + 1
        canvas.layer()
        canvas.paste(
            canvas.baked(("notices", self._chips), size, self._paint, opaque=True), self.rect.topleft
        )

    def _goals(self, view: View) -> tuple[_Chip, ...]:
        """A goal is ticked if the game would meet it by ending now. Only the results give a star."""
        if not (challenge := self.challenge):
            return ()
        goals = challenge.goals(language())
        # Before the first point everyone is level, and a tick at "You win" would mean nothing.
        found = answers.ask(type(view).stars_now, view) if view.over or any(view.scores) else NoAnswer.STOPPED
        self._view = None if found is NoAnswer.LATE else view
        met = [False] * len(goals) if isinstance(found, NoAnswer) else found
        signs = (("check", theme.LEAF) if each else ("hollow_star", theme.GOLD) for each in met)
        chips = (_Chip(*sign, goal) for sign, goal in zip(signs, goals, strict=True))
        return (_Chip("", theme.GOLD, _("Goals")), *chips)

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
        every, least = self._chips, [_width(sheet, chip) for chip in self._chips]
        rows = [every]
        if self.rect.height > _ROW:
            cut = min(range(len(every) + 1), key=lambda at: max(sum(least[:at]), sum(least[at:])))
            rows = [every[:cut], every[cut:]]
        for row, chips in enumerate(rows):
            room = sheet.width - _GAP * (len(chips) + 1)
            widths = _shared_out([_width(sheet, chip) for chip in chips], room)
            extra = _shared_out(
                [sheet.measure(c.more[:200], _STYLE)[0] + 8 * bool(c.more) for c in chips], room - sum(widths)
            )
            widths = [width + more * (more > _LEAST_MORE) for width, more in zip(widths, extra, strict=True)]
            x = (sheet.width - sum(widths) - _GAP * (len(chips) - 1)) / 2
            for chip, width in zip(chips, widths, strict=True):
                _paint_chip(sheet, chip, FRect(x, row * _ROW + 2.5, width, _ROW - 3))
                x += width + _GAP


def _width(canvas: Canvas, chip: _Chip) -> float:
    return canvas.measure(" ".join(chip.words[:200].split()), _STYLE)[0] + _ICON * bool(chip.icon) + 7


def _shared_out(wanted: Sequence[float], room: float) -> list[float]:
    """Each gets what it wants, or else an equal share of what the modest ones leave."""
    widths = list(wanted)
    for done, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[index] = min(wanted[index], room / (len(wanted) - done))
        room -= widths[index]
    return widths


def _paint_chip(sheet: Canvas, chip: _Chip, rect: FRect) -> None:
    if not chip.icon:
        sheet.text(chip.words, rect, _STYLE._replace(colour=chip.colour, display=True), "center")
        return
    sheet.box(rect, theme.PANEL, 11)
    sheet.icon(chip.icon, (rect.x + 13, rect.centery), 16, chip.colour)
    room = FRect(rect.x + _ICON, rect.y, rect.width - _ICON - 5, rect.height)
    style = _STYLE.coloured(chip.colour if chip.more else theme.CREAM)
    used = sheet.text(sheet.shortened(chip.words, style, room.width), room, style).width + 6
    if chip.more and room.width - used > _LEAST_MORE - 10:
        rest = FRect(room.x + used, room.y, room.width - used, room.height)
        sheet.text(sheet.shortened(chip.more, _STYLE, rest.width), rest, _STYLE)
