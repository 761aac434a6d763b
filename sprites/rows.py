"""Rows that are only read: figures in columns, and an entry with its text."""

from collections.abc import Sequence

from pygame import FRect

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.theme import Colour
from sprites.widgets import Widget


class Figures(Widget):
    """A label, then figures that line up on the right. A figure that is a seat's number shows its badge."""

    def __init__(
        self,
        label: str,
        figures: Sequence[str | int],
        *,
        cell: float = 78,
        seat: int | None = None,
        colour: Colour = theme.CREAM,
        heading: bool = False,
    ) -> None:
        super().__init__()
        self.label, self.figures, self.cell = label, figures, cell
        self.seat, self.colour, self.heading = seat, colour, heading

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.look.size(26)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        if not self.heading:
            canvas.box(rect, "#ffffff10", 7)
        left = rect.x + (0 if self.heading else 8 if self.seat is None else 30)
        if self.seat is not None:
            panels.seat_badge(canvas, self.seat, (rect.x + 15, rect.centery), 20)
        first = rect.right - 8 - self.cell * len(self.figures)
        style = theme.HEADING if self.heading else theme.BODY._replace(colour=self.colour, wrap=False)
        canvas.text(self.label, FRect(left, rect.y, first - left, rect.height), style)
        for place, figure in enumerate(self.figures):
            cell = FRect(first + place * self.cell + 3, rect.y, self.cell - 3, rect.height)
            if isinstance(figure, int):
                panels.seat_badge(canvas, figure, (cell.right - 9, cell.centery), 22)
            else:
                colour = theme.CORAL if figure.startswith("−") else self.colour
                canvas.text(figure, cell, theme.LABEL.coloured(colour), "right")


class Captions(Widget):
    """The head of rows of `Figures` whose columns have names."""

    def __init__(self, label: str, names: Sequence[str], cell: float) -> None:
        super().__init__()
        self.label, self.names, self.cell = label, names, cell

    def height(self, canvas: Canvas, width: float) -> float:
        return max([26, *(canvas.measure(name, theme.SMALL, self.cell - 3)[1] for name in self.names)])

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        first = rect.right - 8 - self.cell * len(self.names)
        canvas.text(self.label, FRect(rect.topleft, (first - rect.x, rect.height)), theme.HEADING)
        for place, name in enumerate(self.names):
            cell = FRect(first + place * self.cell + 3, rect.y, self.cell - 3, rect.height)
            canvas.text(name, cell, theme.SMALL, "right")


class Ribbon(Widget):
    """A heading between two lines."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, style = self.rect, theme.HEADING._replace(outline=theme.INK)
        words = canvas.text(
            canvas.shortened(self.label, style, rect.width - 90), rect.inflate(-90, 0), style, "center"
        )
        for edge, end in ((words.left - 16, rect.left), (words.right + 16, rect.right)):
            canvas.fill(theme.EDGE, FRect(min(edge, end), rect.centery, abs(edge - end), 1.5))
            canvas.icon("diamond", (edge, rect.centery + 0.5), 12, theme.GOLD)


class Goal(Widget):
    """One star of a challenge, and what earns it."""

    def __init__(self, words: str, earned: bool = False) -> None:
        super().__init__()
        self.words, self.earned = words, earned

    def height(self, canvas: Canvas, width: float) -> float:
        return max(26, canvas.measure(self.words, theme.BODY, width - 38)[1] + 6)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.GOLD + "28" if self.earned else "#ffffff10", 7)
        sign = ("star", theme.GOLD) if self.earned else ("hollow_star", theme.MUTED)
        canvas.icon(sign[0], (rect.x + 16, rect.centery), 18, sign[1])
        canvas.text(self.words, FRect(rect.x + 32, rect.y, rect.width - 37, rect.height), theme.BODY)


class Entry(Widget):
    """A name with a note beside it, over a paragraph."""

    _HEAD = 26

    def __init__(self, name: str, note: str, words: str) -> None:
        super().__init__()
        self.name, self.note, self.words = name, note, words

    def height(self, canvas: Canvas, width: float) -> float:
        return self._HEAD + canvas.measure(self.words, theme.BODY, width - 20)[1] + 10

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, "#ffffff10", 9)
        inside = self.rect.inflate(-20, -6)
        head = FRect(inside.topleft, (inside.width * (0.6 if self.note else 1), self._HEAD))
        canvas.text(self.name, head, theme.LABEL)
        note = FRect(head.topright, (inside.width - head.width, self._HEAD))
        if self.note:
            canvas.text(self.note, note, theme.SMALL._replace(colour=theme.SKY, wrap=False), "right")
        body = FRect(inside.x, head.bottom, inside.width, inside.height - self._HEAD)
        canvas.text(self.words, body, theme.BODY.coloured(theme.MUTED), valign="top")
