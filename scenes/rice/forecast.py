"""Points that are still to come: from paddies about to close, and at the harvest."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.errors import RuleStopped
from game.moves import Move
from game.outcome import Points, total
from game.rice.view import Closing, RiceView
from scenes.names import signed
from scenes.rice import words
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rice import signs
from sprites.rice.camera import Camera
from sprites.rice.plot import Spot

_CLOSING_LINES = 7


def _receipt(view: RiceView, title: str, points: Sequence[Points], most: int) -> signs.Receipt:
    by_rule: Counter[str] = Counter()
    for part in points:
        by_rule[view.rulebook.entry(part.kind, part.source).name(language())] += part.points
    lines = list(by_rule.items())
    if len(lines) > most:
        lines[most - 1 :] = [(_("Other rules"), sum(amount for _rule, amount in lines[most - 1 :]))]
    return signs.Receipt(title, signed(total(points)), tuple((rule, signed(n)) for rule, n in lines))


def harvest(view: RiceView, seat: int, most_lines: int) -> signs.Receipt | None:
    """What a seat would get if the game ended now."""
    try:
        return _receipt(view, _("If it ended now"), view.end_points(seat), most_lines)
    except RuleStopped:
        return None  # The harvest itself says which rule stopped.


class Forecast:
    """The paddies that a legal move would close."""

    def __init__(self, view: RiceView, move: Move) -> None:
        self._view = view
        self._closings: Sequence[Closing]
        try:
            self._closings = view.preview(move).closings
        except RuleStopped:
            self._closings = ()  # Making the move says which rule stopped.
        self._points = [part for closing in self._closings for part in closing.points]
        self.total = total(self._points)
        self.squares: list[Spot] = [square for each in self._closings for square in each.paddy.squares]

    def draw_points(self, canvas: Canvas, camera: Camera) -> None:
        """At the top of each paddy, clear of whoever stands in it."""
        for paddy, points in self._closings:
            canvas.layer()
            x, y = paddy.squares[0]
            canvas.blit(signs.chip(canvas, signed(total(points))), camera.to_screen((x, y - 1)))

    def draw_receipt(self, canvas: Canvas, room: FRect) -> None:
        if self._closings:
            title = words.closes(len(self._closings))
            signs.receipt(canvas, room, _receipt(self._view, title, self._points, _CLOSING_LINES))
