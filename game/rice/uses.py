"""What the events of one game say about each card."""

from collections import defaultdict
from collections.abc import Sequence

from game.events import Event, Scored
from game.protocols import Rulebook
from game.rice.events import Adopted, Dealt, Kept
from game.uses import Key, Uses


def uses(rulebook: Rulebook, events: Sequence[Event], wins: Sequence[float]) -> dict[Key, Uses]:
    found: dict[Key, Uses] = defaultdict(Uses)
    for event in events:
        if isinstance(event, Dealt):
            for card in (card for offer in event.offers for card in offer if card):
                found["card", card].chances += 1
        elif isinstance(event, Kept | Adopted):
            held = found["card", event.card]
            held.chances += isinstance(event, Adopted)
            held.uses += 1
            held.contests += 1
            held.wins += wins[event.seat]
        elif isinstance(event, Scored) and event.kind == "card":
            found["card", event.source].points += event.points
    return dict(found)
