"""What speaks for a move, as facts. Each comes from running the rules on what the seat can see."""

from collections import Counter
from collections.abc import Generator, Iterable
from dataclasses import replace

from game.moves import Move
from game.rice.pieces import LaidCard, Paddy
from game.rice.previews import Preview, preview
from game.rice.things import ThingKind, count
from game.rice.view import RiceView
from game.turns import replaced

Source = tuple[str, str]  # The kind and ID of a rule, twist or card.

_MOST_CARDS = 30  # To try after a move.


def after(view: RiceView, move: Move, seen: Preview) -> RiceView:
    """The table with only this move made."""
    seat, counters, cards = move.seat, view.counters, view.scoring_cards
    for change in seen.counters:
        owner, place = int(change.owner or 0), view.rulebook.counters.index(change.counter)
        counters = replaced(counters, owner, replaced(counters[owner], place, change.value))
    gains = replaced((seen.rival, seen.rival), seat, seen.total)
    return replace(
        view,
        landscapes=replaced(view.landscapes, seat, seen.landscape),
        scores=tuple(score + gain for score, gain in zip(view.scores, gains, strict=True)),
        scoring_cards=replaced(cards, seat, (*cards[seat], move.subject)) if move.verb == "adopt" else cards,
        counters=counters,
        row=tuple(card for card in view.row if card != move.subject),
        picks=replaced(view.picks, seat, view.next_pick(seat)),
    )


def at_the_end(view: RiceView, seat: int) -> Counter[Source]:
    points = Counter[Source]()
    for each in view.end_points(seat):
        points[each.kind, each.source] += each.points
    return points


def made_safe(view: RiceView, then: RiceView, seen: Preview) -> tuple[ThingKind, int] | None:
    """Things that it closes in, for which the end would have taken points, and now takes fewer."""
    before, now = at_the_end(view, seen.seat), at_the_end(then, seen.seat)
    for source in (source for source, points in before.items() if points < 0 and points < now[source]):
        mentions = {*view.rulebook.entry(*source).mentions}
        for letter, kind in view.rulebook.things.items():
            held = sum(each.paddy.holds(letter) for each in seen.closings)
            if held and {"open", kind.id} <= mentions:
                return kind, held
    return None


def wanted_by(view: RiceView, seat: int, card: str) -> tuple[ThingKind, int, str] | None:
    """A thing on a card, how many it has, and a scoring card of the seat's that counts it."""
    for held in view.scoring_cards[seat]:
        for letter, kind in view.rulebook.things.items():
            shown = count(view.rulebook.faces[card].tally, letter)
            if shown and kind.id in view.rulebook.entry("card", held).mentions:
                return kind, shown, held
    return None


def most_with(view: RiceView, seat: int, card: str) -> Generator[None, None, int]:
    """What a card could score at once in a seat's fields as they stand, or 0."""
    most = 0
    for position in view.positions(seat, card):
        most = max(most, preview(view, seat, card, position).total)
        yield
    return most


def set_up(view: RiceView, then: RiceView, move: Move) -> Generator[None, None, Paddy | None]:
    """The best paddy that the move's card has a part in, and that a card still to be had could close."""
    seat, laid = move.seat, then.landscapes[move.seat].cards[-1]
    squares = {square for diagonal in laid.face.diagonals for square in diagonal.sides}
    most, best = 0, None
    for card in list(_to_be_had(view, move))[:_MOST_CARDS]:
        for position in then.positions(seat, card):
            # A mod's rules may be slow, so they run only where such a paddy closes.
            _, closed = then.landscapes[seat].lay(LaidCard(card, position, view.rulebook.faces[card]))
            if wanted := [paddy for paddy in closed if squares.intersection(paddy.squares)]:
                for paddy, points in preview(then, seat, card, position).closings:
                    worth = sum(each.points for each in points)
                    if worth > most and paddy in wanted:
                        most, best = worth, paddy
            yield
    return best


def _to_be_had(view: RiceView, move: Move) -> Iterable[str]:
    if view.phase == "dry":
        cards = view.row if len(view.row) > 2 else ()
    else:
        # A last card in a hand is laid, and goes no further.
        cards = (
            (*view.row, *view.available, *(view.passed or view.unseen)) if view.available[1:] else view.row
        )
    return (card for card in cards if card != move.subject)
