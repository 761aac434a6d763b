"""Takes from a table what a viewer cannot know, and makes that part up again from what is left."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from random import Random

from game.chance import any_of, shuffled
from game.cup.rulebook import CupRulebook
from game.cup.table import Table
from game.events import REFEREE, Cards, hide_others


def hide(whole: Table, viewer: int) -> Table:
    """None stands for a hidden card. The rules cannot read one, so they run as well on this table."""
    table, referee = whole.copy_as(Table), viewer == REFEREE
    known = whole.stock[whole.taken :][:1] if viewer in whole.peeked or (referee and whole.peeked) else ()
    table.deal, table.stock, table.taken = _not_dealt, known + (None,) * (whole.pile - len(known)), 0
    table.hands, table.discards = hide_others(whole.hands, viewer), hide_others(whole.discards, viewer)
    table.handed = tuple([card if referee or by == viewer else None for by, card in enumerate(whole.handed)])
    table.traces = tuple([trace for trace in whole.traces if referee or trace.seat == viewer])
    return table


def recall(seen: Table, chance: Random) -> Table:
    """With each remembered card in a place where it could be."""
    table = seen.copy()
    hands, discards = [list(hand) for hand in seen.hands], [list(out) for out in seen.discards]
    # The latest have the fewest places, so they choose first.
    for _, team, holder, _, since, until in reversed(seen.traces):
        hand, out = hands[holder], discards[holder]
        places = [(out, at) for at in range(since, len(out) if until is None else until) if not out[at]]
        places += [(hand, at) for at, card in enumerate(hand) if not card and until is None]
        if places:  # The referee has none, and sees the cards themselves.
            cards, at = any_of(places, chance)
            cards[at] = team
    table.hands, table.discards = tuple(map(tuple, hands)), tuple(map(tuple, discards))
    return table


def unseen_cards(table: Table) -> list[str]:
    """Those that the table has a None for."""
    rulebook = table.rulebook
    left = [team.cards - shown for team, shown in zip(rulebook.teams, table.shown, strict=True)]
    for card in chain(*table.hands, *table.discards, table.handed, table.stock[table.taken :], table.struck):
        if card:
            left[rulebook.order[card]] -= 1
    return [team.id for team, count in zip(rulebook.teams, left, strict=True) for _ in range(count)]


def imagine(seen: Table, chance: Random) -> Table:
    """A whole table that `hide` would turn into this one."""
    table = recall(seen, chance)
    unseen = iter(shuffled(unseen_cards(table), chance))

    def filled(cards: Iterable[str | None]) -> Cards:
        return tuple([card or next(unseen) for card in cards])

    table.hands, table.discards = tuple(map(filled, table.hands)), tuple(map(filled, table.discards))
    waiting = table.to_act
    table.handed = tuple(
        None if by in waiting else card or next(unseen) for by, card in enumerate(seen.handed)
    )
    table.stock = filled(table.stock)
    table.deal = partial(_later_deal, table.rulebook, int(chance.random() * 2**52))
    return table


def _not_dealt(_: int) -> Sequence[str]:
    raise LookupError("a view does not know the later deals")


def _later_deal(rulebook: CupRulebook, seed: int, number: int) -> list[str]:
    """Shuffled only when reached, so that a sample costs the same however many rounds are left."""
    return shuffled(rulebook.deck if number < rulebook.rounds else rulebook.twists, Random(seed + number))
