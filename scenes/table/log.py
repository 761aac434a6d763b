"""The rows of the log: every move and every point, as one viewer saw them."""

from pygame import FRect

from game.events import Scored
from scenes.names import number, signed
from scenes.table.logbook import Logbook
from sprites import portraits, theme
from sprites.canvas import Canvas
from sprites.portraits import Mood
from sprites.rows import Ribbon
from sprites.widgets import Widget

_FACE, _PILL, _TOTAL = 38, 76, 82
_WORKING = theme.SMALL.coloured(theme.SKY)


class _Row(Widget):
    def __init__(
        self,
        logbook: Logbook,
        seat: int | None,
        words: str,
        working: str = "",
        points: int = 0,
        total: int = 0,
    ) -> None:
        super().__init__()
        self.seat, self._character = seat, None if seat is None else logbook.players[seat].character
        self.words, self.working, self.points, self.total = words, working, points, total
        self._heights = 0.0, 0.0

    def _room(self, width: float) -> float:
        return width - _FACE - 8 - (_PILL + _TOTAL + 6) * bool(self.points)

    def height(self, canvas: Canvas, width: float) -> float:
        def tall(words: str, style: theme.Style) -> float:
            # A long game has thousands of rows, and most are surely one line.
            short = len(words.encode()) * canvas.look.size(style.size) * 0.62 < self._room(width)
            return canvas.measure(max(words) if short else words, style, self._room(width))[1] if words else 0

        self._heights = tall(self.words, theme.BODY), tall(self.working, _WORKING)
        return max(29, sum(self._heights) + 8)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, (first, second) = self.rect, self._heights
        face = rect.x + _FACE / 2, rect.centery
        if self.seat is None:
            canvas.icon("diamond", face, 10, theme.EDGE)
        else:
            tint = theme.SEATS[self.seat].colour + ("30" if self.points else "12")
            canvas.box(rect, tint, 9)
            mood = Mood.GLAD if self.points > 0 else Mood.SAD if self.points else Mood.CALM
            portraits.draw(canvas, self.seat, self._character, face, 26 if self._character else 22, mood)
        words = FRect(rect.x + _FACE, rect.centery - (first + second) / 2, self._room(rect.width), first)
        canvas.text(self.words, words, theme.BODY.coloured(theme.MUTED if self.seat is None else theme.CREAM))
        if self.working:
            canvas.text(self.working, FRect(words.bottomleft, (words.width, second)), _WORKING)
        if self.points:
            pill = FRect(rect.right - _TOTAL - _PILL - 6, rect.centery - 12, _PILL, 24)
            canvas.box(pill, theme.INK, 12)
            canvas.box(pill.inflate(-3, -3), theme.LEAF if self.points > 0 else theme.CORAL, 11)
            canvas.text(signed(self.points), pill.inflate(-8, 0), theme.LABEL.coloured(theme.INK), "center")
            total = FRect(pill.right + 2, pill.y, _TOTAL - 4, pill.height)
            canvas.text(f"= {number(self.total)}", total, theme.LABEL.sized(15), "right")


def rows(logbook: Logbook, held: bool = False) -> list[Widget]:
    """If the table is `held` in the last move, as at a summary, a part that it begins is left out."""
    totals, found = [0] * len(logbook.players), list[Widget]()
    steps = logbook.match.steps
    staged = len(logbook.events) - (len(steps[-1].events) if held and steps else 0)
    for count, event in enumerate(logbook.events):
        if heading := logbook.heading(event):
            if count >= staged:
                break
            found.append(Ribbon(heading))
        if isinstance(event, Scored):
            totals[event.seat] += event.points
            words = f"{logbook.name(event.seat)} · {logbook.source(event)}"
            found.append(
                _Row(logbook, event.seat, words, logbook.about(event), event.points, totals[event.seat])
            )
        elif line := logbook.tell(event):
            found.append(_Row(logbook, line.seat, line.words))
    return found
