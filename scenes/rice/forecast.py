"""Points that are still to come: from a move, and at the harvest."""

from collections.abc import Sequence
from functools import cached_property

from game.moves import Move
from game.rice.events import Lit, RuleScored
from game.rice.previews import Preview
from game.rice.view import RiceView
from scenes.names import number, signed
from scenes.rice import words
from scenes.table.answers import NoAnswer, answers
from sprites.i18n import _, language
from sprites.rice.plot import Spot
from sprites.rice.receipts import Item, Receipt

_MOST_LIT = 14


def _items(view: RiceView, seat: int, points: Sequence[RuleScored]) -> tuple[Item, ...]:
    """One for each rule, unless its points have different workings."""
    sums: dict[tuple[str, str, bool], int] = {}
    for part in points:
        name, own = view.rulebook.entry(part.kind, part.source).name(language()), part.seat == seat
        if not own:
            name = _("{rule}, for your rival").format(rule=name)
        working = words.working(view.rulebook, part)
        if (name, working, own) in sums and working:
            name += " "  # Two paddies that are alike each have their line.
        sums[name, working, own] = sums.get((name, working, own), 0) + part.points
    return tuple(
        Item(name.rstrip(), working, signed(points) if own else f"({signed(points)})", points * own)
        for (name, working, own), points in sums.items()
    )


def harvest(view: RiceView, seat: int) -> Receipt | None:
    """What a seat would get if the game ended now."""
    points = answers.ask(RiceView.end_points, view, seat)
    if isinstance(points, NoAnswer):
        return None
    return Receipt(_("If it ended now"), sum(part.points for part in points), _items(view, seat, points))


class Forecast:
    """What a legal move would do."""

    def __init__(self, view: RiceView, move: Move) -> None:
        self._view, self._move = view, move
        found = answers.ask(RiceView.preview, view, move)
        self.late = found is NoAnswer.LATE  # Then it shows nothing.
        self._preview = (
            Preview(move.seat, view.landscapes[move.seat]) if isinstance(found, NoAnswer) else found
        )
        self.total = self._preview.total

    @cached_property
    def squares(self) -> list[Spot]:
        """Of the paddies that it closes."""
        return [square for each in self._preview.closings for square in each.paddy.squares]

    @cached_property
    def labels(self) -> list[tuple[Spot, str]]:
        """Each paddy's points, and its top corner, which is clear of whoever stands in it."""
        return [
            ((paddy.squares[0][0], paddy.squares[0][1] - 1), signed(sum(part.points for part in points)))
            for paddy, points in self._preview.closings
        ]

    @cached_property
    def lit(self) -> list[Lit]:
        """What else it scores for. A rule that reads most of the landscape would only bury the card."""
        found = (part.lit for part in self._preview.points if not part.paddy)
        return [lit for lit in found if sum(map(len, lit)) <= _MOST_LIT]

    @cached_property
    def receipt(self) -> Receipt | None:
        view, preview = self._view, self._preview
        if not preview.events:
            return None
        items = _items(view, preview.seat, preview.points)
        for counter, name in words.counters(view.rulebook).items():
            if changes := [each for each in preview.counters if each.counter == counter]:
                items += (Item(name, "", f"{number(changes[0].before)} → {number(changes[-1].value)}"),)
        closed = len(preview.closings)
        title = (
            words.closes(closed) if closed else _("If laid here") if self._move.position else _("If given")
        )
        return Receipt(title, self.total, items) if closed or items else None
