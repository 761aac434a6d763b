"""Takes from a table what a viewer cannot know, and makes that part up again from what is left."""

from collections import Counter
from functools import partial
from random import Random

from game.chance import shuffled
from game.cup.table import Table
from game.events import REFEREE, hide_others
from game.turns import replaced


def hide(whole: Table, viewer: int) -> Table:
    """None stands for a hidden card. The rules cannot read one, so they run as well on this table."""
    table = whole.copy_as(Table)
    table.deal, table.stock, table.taken = lambda _: (), (None,) * whole.pile, 0
    table.hands = hide_others(whole.hands, viewer)
    table.handed = tuple(card if viewer in (by, REFEREE) else None for by, card in enumerate(whole.handed))
    return table


def imagine(seen: Table, viewer: int, chance: Random) -> Table:
    """A whole table that `hide` would turn into this one."""
    table, rulebook, hands = seen.copy(), seen.rulebook, seen.hands
    handing = [seat for seat in rulebook.seats if seen.due == "hand_on" and seat not in seen.to_act]
    if seen.due != "hand_on" and viewer >= 0 and (passed := seen.handed[viewer]):
        holder = (viewer + 1) % rulebook.players
        hands = replaced(hands, holder, (*hands[holder][1:], passed))
    left = Counter({team.id: team.cards - seen.shown[index] for index, team in enumerate(rulebook.teams)})
    left.subtract(card for cards in (*hands, [seen.handed[by] for by in handing]) for card in cards if card)
    unseen = iter(shuffled(list(left.elements()), chance))
    table.hands = tuple(tuple(card or next(unseen) for card in hand) for hand in hands)
    table.handed = tuple(
        card or (next(unseen) if by in handing else None) for by, card in enumerate(seen.handed)
    )
    table.stock = tuple(unseen)
    table.deal = partial(_later_deal, rulebook.deck, int(chance.random() * 2**52))
    return table


def _later_deal(deck: tuple[str, ...], seed: int, round: int) -> list[str]:
    """Shuffled only when reached, so that a sample costs the same however many rounds are left."""
    return shuffled(deck, Random(seed + round))
