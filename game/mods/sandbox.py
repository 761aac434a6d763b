"""Prepared games in which a modder meets one thing at once, among the cards and twists that they choose."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from game import bots
from game.deals import deals_for
from game.errors import GameError
from game.games import Slot, game_called
from game.match import Match
from game.protocols import HUMAN, Entry, Rulebook
from game.storage.records import Record

Wishes = Mapping[Slot, str]  # The ID that each should hold. The rest are left to the shuffle.

_OPPONENT = "easy"


def slots_of(rulebook: Rulebook) -> list[Slot]:
    twists = [Slot("twist", 0, index) for index in range(rulebook.twists_drawn)]
    return [*twists, *game_called(rulebook.game).slots(rulebook)]


def choices_for(rulebook: Rulebook, slot: Slot, wishes: Wishes) -> list[str]:
    """The IDs of which a copy is left once the other wishes are met."""
    twist = slot.what == "twist"
    taken = Counter(id for other, id in wishes.items() if other != slot and (other.what == "twist") == twist)
    return list(Counter(rulebook.twists if twist else rulebook.deck) - taken)


def wishes_to_try(rulebook: Rulebook, entry: Entry, what: str = "") -> Wishes:
    """Put an entry before seat 1: in a slot of that kind, or else in the first that takes it."""
    deck_kind, id = game_called(rulebook.game).deck_kind, entry.id
    if entry.kind in ("counter", "thing"):
        # A counter or a thing shows best with a card or a twist that uses it.
        users = (
            each for each in rulebook.entries if each.kind in (deck_kind, "twist") and id in each.mentions
        )
        user = next(users, None)
        return wishes_to_try(rulebook, user) if user else {}
    if entry.kind not in (deck_kind, "twist"):
        return {}
    fitting = (slot for slot in slots_of(rulebook) if (slot.what == "twist") == (entry.kind == "twist"))
    slot = next((slot for slot in fitting if what in ("", slot.what)), None)
    return {slot: id} if slot else {}


def prepared(rulebook: Rulebook, wishes: Wishes, seed: int, earlier: Match | None = None) -> Match:
    """A game whose opening choices are made.

    The moves of an `earlier` sandbox are made again, as far as these rules allow, so that an edit
    shows in the game that is already on the table.
    """
    deals, slots = list(deals_for(rulebook, seed)), slots_of(rulebook)
    for number, twists in ((0, False), (rulebook.rounds, True))[: 1 + bool(rulebook.twists)]:
        wanted = {
            slot.place: wishes[slot] for slot in slots if slot in wishes and (slot.what == "twist") == twists
        }
        deals[number] = arranged(deals[number], wanted)
    seats = [HUMAN] + [_OPPONENT] * (rulebook.players - 1)
    match = Match(
        rulebook, rulebook.challenge.properties["seats"] if rulebook.challenge else seats, tuple(deals), seed
    )
    with suppress(GameError):
        for step in earlier.steps if earlier and earlier.deals == match.deals else ():
            match.play(step.move)
    chosen = {slot.chosen_by: deals[0][slot.place] for slot in slots if slot.chosen_by is not None}
    with suppress(GameError):
        for seat in match.state.to_act if len(match.steps) < rulebook.players else ():
            for move in match.state.legal_moves(seat):
                if move.subject == chosen.get(seat):
                    match.play(move)
                    break
    return match


def played_out(record: Record, rulebook: Rulebook) -> Match:
    """With an opponent in every seat from there on. Raises RuleStopped."""
    match = Match.from_record(record, rulebook)
    while not (state := match.state).over:
        match.play(bots.choose(_OPPONENT, state.view(state.to_act[0]), (match.seed or 0) + len(match.steps)))
    return match


def arranged(shuffle: Sequence[str], wanted: Mapping[int, str]) -> tuple[str, ...]:
    """By swaps, so that one more wish leaves the rest of the deal as it was."""
    cards, settled = list(shuffle), set()
    for place, id in wanted.items():
        sources = (
            at for at in (place, *range(len(cards) - 1, -1, -1)) if cards[at] == id and at not in settled
        )
        if (source := next(sources, None)) is not None:
            cards[place], cards[source] = id, cards[place]
            settled.add(place)
    return tuple(cards)
