"""The rows of a round's summary."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.cup import cards, flags, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import abridged, condensed, line_height, narrowest
from sprites.pen import picture
from sprites.theme import Colour, Style
from sprites.widgets import Widget

NARROWEST_TEAM, NARROWEST_ACCOUNT = 74, 290
_NAME = Style(14, display=True, wrap=False)
_WORDS = Style(14, wrap=False)
_FIGURE = Style(16, display=True, wrap=False)
_GAP = 6


class Standing(NamedTuple):
    kit: Kit
    cards: int
    won: bool


class Standings(Widget):
    """The cards that each team ended with."""

    def __init__(self, teams: Sequence[Standing]) -> None:
        super().__init__()
        self._teams = teams

    def height(self, canvas: Canvas, width: float) -> float:
        return 44 + line_height(canvas)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        wide = min(150, (self.rect.width + 3) / len(self._teams))
        left = self.rect.centerx - wide * len(self._teams) / 2 + 1.5
        for place, (kit, count, won) in enumerate(self._teams):
            cell = FRect(left + wide * place, self.rect.y, wide - 3, self.rect.height)
            canvas.box(cell, "#ffc83d38" if won else "#0b091959", 8)
            if won:
                canvas.ring(cell, theme.GOLD, 8, 2)
            colour = theme.GOLD if won else theme.CREAM if count else theme.DIMMED
            figure = FRect(cell.right - 29, cell.y + 5, 26, 34)
            canvas.text(str(count), figure, _FIGURE.sized(26).coloured(colour), "center")
            fanned, room = min(count, 6), figure.left - cell.x - 30
            pitch = min(13, room / max(1, fanned - 1))
            x = cell.x + 17 + (room - pitch * max(0, fanned - 1)) / 2
            if not count:
                canvas.blit(flags.lying(canvas, kit, 24), (x, figure.centery), alpha=0.55)
            for card in range(fanned):
                canvas.blit(
                    cards.miniature(canvas, kit, 22, flagged=True), (x + pitch * card, figure.centery)
                )
            name = FRect(cell.x + 3, cell.y + 40, cell.width - 6, cell.height - 42)
            condensed(canvas, abridged(canvas, kit.name, _NAME, name.width), name, _NAME.coloured(colour))


class Line(NamedTuple):
    words: str
    verdict: str = ""
    points: str = ""
    kit: Kit | None = None
    minor: bool = False  # A part of the line above.


class Account(NamedTuple):
    """One player's round."""

    seat: int
    name: str
    hand: tuple[Kit, ...]  # What they held at the showdown.
    gain: str
    score: str
    lines: tuple[Line, ...]


def _tone(points: str, otherwise: Colour = theme.MUTED) -> Colour:
    return {"+": theme.LEAF, "−": theme.CORAL}.get(points[:1], otherwise)


def _from_right(canvas: Canvas, row: FRect, words: str, style: Style, least: float = 0) -> None:
    """Takes its room from the row."""
    taken = canvas.text(words, FRect(row.centerx - 30, row.y, row.width / 2 + 30, row.height), style, "right")
    row.width -= max(least, taken.width) + 7


def _from_left(canvas: Canvas, row: FRect, words: str, style: Style) -> float:
    """Returns where it ends."""
    if narrowest(canvas, words, style) <= row.width:
        return canvas.text(words, row, style).right
    condensed(canvas, abridged(canvas, words, style, row.width, by_word=False), row, style)
    return row.right


class Accounts(Widget):
    """Side by side."""

    def __init__(self, accounts: Sequence[Account], columns: int) -> None:
        super().__init__()
        self._accounts, self._columns = accounts, columns

    def height(self, canvas: Canvas, width: float) -> float:
        return 33 + (line_height(canvas) + 3) * max(len(account.lines) for account in self._accounts)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        wide, high = (self.rect.width + _GAP) / self._columns, line_height(canvas) + 3
        window = canvas.surface.get_clip()
        for place, account in enumerate(self._accounts):
            box = FRect(self.rect.x + wide * place, self.rect.y, wide - _GAP, self.rect.height)
            for top in range(0, round(box.height), 400):  # A mod can make it far taller than the screen.
                canvas.box(FRect(box.x, box.y + top, box.width, min(400, box.height - top)), "#ffffff12", 8)
            self._draw_head(canvas, FRect(box.x + 5, box.y + 2, box.width - 12, 26), account)
            for number, line in enumerate(account.lines):
                row = FRect(box.x + 8, box.y + 30 + high * number, box.width - 15, high)
                if window.top < canvas.px(row.bottom) and canvas.px(row.top) < window.bottom:
                    self._draw_line(canvas, row, line)

    def _draw_head(self, canvas: Canvas, row: FRect, account: Account) -> None:
        panels.seat_badge(canvas, account.seat, (row.x + 11, row.centery), 21)
        _from_right(canvas, row, account.gain, _FIGURE.sized(20).coloured(_tone(account.gain)), 58)
        _from_right(canvas, row, account.score, Style(12, theme.MUTED, wrap=False))
        row = FRect(row.x + 26, row.y, row.width - 26, row.height)
        x = _from_left(canvas, row, account.name, _FIGURE.coloured(theme.SEATS[account.seat].colour)) + 14
        pitch = min(19, (row.right - 8 - x) / max(1, len(account.hand) - 1))
        for place, kit in enumerate(account.hand if pitch >= 3 and x < row.right - 8 else ()):
            canvas.blit(cards.miniature(canvas, kit, 17, flagged=True), (x + pitch * place, row.centery))

    def _draw_line(self, canvas: Canvas, row: FRect, line: Line) -> None:
        style = Style(12, theme.MUTED, wrap=False) if line.minor else _WORDS
        _from_right(
            canvas, row, line.points, (style if line.minor else _FIGURE).coloured(_tone(line.points)), 58
        )
        if line.verdict:
            _from_right(canvas, row, line.verdict, Style(12, _tone(line.points), wrap=False))
        if line.kit:
            canvas.blit(flags.lying(canvas, line.kit, 18), (row.x + 9, row.centery))
        elif line.points and not line.minor:
            canvas.blit(picture(canvas, (15, 15), props.badge, "star", theme.GOLD), (row.x + 9, row.centery))
        indent = 32 if line.minor else 23
        colour = style.colour if line.points or line.kit or line.minor else theme.DIMMED
        _from_left(
            canvas,
            FRect(row.x + indent, row.y, row.width - indent, row.height),
            line.words,
            style.coloured(colour),
        )
