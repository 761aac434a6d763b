"""The cards that are not yet shown, as the viewer sees them: in hands, on their way, and on the pile."""

from collections.abc import Mapping
from typing import NamedTuple

from game.cup.view import CupView
from scenes.cup.layout import Layout
from sprites.cup.cards import Card
from sprites.cup.kit import Kit

MOST_LOOSE = 2  # In a larger hand, the cards of one team make one pile.


class Known(NamedTuple):
    team: str
    holder: int | None  # None for the pile.
    sure: bool = True  # If not, its holder may have discarded it.


class Hands:
    def __init__(self, layout: Layout, kits: Mapping[str, Kit], near: int) -> None:
        self._layout, self._kits, self._near = layout, kits, near
        self.held: list[list[Card]] = [[] for _ in range(layout.players)]
        self.waiting: dict[int, Card] = {}  # Chosen to hand on.
        self.loose: list[Card] = []  # On their way somewhere.
        self.known: dict[Card, Known] = {}  # Those that lie face up.
        self.pile = 0
        self.top: Card | None = None  # The pile's top card, once somebody has peeked at it.
        self.peekers: tuple[int, ...] = ()
        self._choosing, self._lit = False, -1

    @property
    def cards(self) -> list[Card]:
        top = [self.top] if self.top else []
        return [card for cards in (*self.held, self.waiting.values(), top, self.loose) for card in cards]

    @property
    def spread(self) -> bool:
        """Whether the near hand is laid out over the keys, to choose from."""
        return self._choosing and not self._layout.fits(len(self.piles(self._near)))

    def place(self, seat: int) -> int:
        return (seat - self._near) % self._layout.players

    def piles(self, seat: int) -> list[list[Card]]:
        hand = self.held[seat]
        if seat != self._near or len(hand) <= MOST_LOOSE:
            return [[card] for card in hand]
        teams: dict[object, list[Card]] = {}
        for card in hand:
            teams.setdefault(self.known[card].team if card in self.known else card, []).append(card)
        return list(teams.values())

    def light(self, choosing: bool, pile: int | None) -> None:
        self._choosing, self._lit = choosing, -1 if pile is None else pile
        self._fan(self._near)

    def _fan(self, seat: int) -> None:
        """Send a hand's cards to their places."""
        piles, near, layout = self.piles(seat), seat == self._near, self._layout
        poses, folded = layout.fan(self.place(seat), len(piles), self.spread), None
        if near and not self._choosing and not layout.fits(len(piles)) and piles[0][0].side:
            poses, folded = layout.tabs(len(piles))
        for index, (pile, pose) in enumerate(zip(piles, poses, strict=True)):
            lit = near and index == self._lit
            for card in pile:
                card.glowing, card.folded = lit and card is pile[-1], folded
                card.count = len(pile) if card is pile[-1] else 1
                card.go(pose._replace(y=pose.y - 8, angle=0) if lit else pose)

    def turn(self, card: Card, known: Known | None) -> None:
        self.known.pop(card, None)
        if known:
            self.known[card] = known
        card.flip(known and self._kits[known.team])

    def top_card(self) -> Card:
        card, self.top, self.peekers = self.top, None, ()
        self.pile -= 1
        return card or Card(None, self._layout.pile, self._layout.card)

    def peek(self, seat: int) -> Card:
        self.top = self.top or Card(None, self._layout.pile, self._layout.card)
        self.peekers = tuple(dict.fromkeys((*self.peekers, seat)))
        return self.top

    def give(self, seat: int, card: Card, team: str | None) -> None:
        """A card that the viewer knows stays face up, whoever gets it."""
        team = team or (self.known[card].team if card in self.known else None)
        self.turn(card, Known(team, seat) if team else None)
        self.held[seat].append(card)
        self._fan(seat)

    def take(self, seat: int, team: str | None) -> Card:
        """Take a card from a hand: that team's if its face is known, or else one that is face down."""
        hand, kit = self.held[seat], team and self._kits[team]
        card = max(reversed(hand), key=lambda card: (card.side == kit, card.side is None, card.glowing))
        hand.remove(card)
        card.glowing, card.count, card.folded = False, 1, None
        self._fan(seat)
        return card

    def hand_on(self, seat: int, team: str | None) -> None:
        card = self.waiting[seat] = self.take(seat, team)
        card.go(self._layout.waiting(self.place(seat)))

    def drop(self, card: Card) -> None:
        """It has been shown or discarded. The table may have been cleared while it was on its way."""
        self.known.pop(card, None)
        self.loose = [other for other in self.loose if other is not card]

    def clear(self, pile: int) -> None:
        self.held, self.waiting, self.loose, self.known = [[] for _ in self.held], {}, [], {}
        self.pile, self.top, self.peekers = pile, None, ()

    def show(self, view: CupView) -> None:
        before, layout = self.held, self._layout
        self.clear(view.pile)
        for seat, hand in enumerate(view.hands):
            faces = [Known(team, seat) if team else None for team in hand]
            recalled = [each for each in view.remembered if each.holder == seat and each.where != "out"]
            recalled.sort(key=lambda memory: memory.where != "held")
            hidden = [place for place, team in enumerate(hand) if not team]
            for place, memory in zip(reversed(hidden), recalled, strict=False):
                faces[place] = Known(memory.team, seat, memory.where == "held")
            self._show_hand(seat, faces, before[seat])
        for seat, chosen in enumerate(view.handing):
            for team in chosen:
                self.waiting[seat] = Card(None, layout.waiting(self.place(seat)), layout.card)
                self._lay_down(self.waiting[seat], Known(team, seat) if team else None)
        for seat in view.peeked:
            on_top = (Known(each.team, None) for each in view.remembered if each.holder is None)
            self._lay_down(self.peek(seat), next(on_top, None))

    def _lay_down(self, card: Card, known: Known | None) -> None:
        self.turn(card, known)
        card.update(1)

    def _show_hand(self, seat: int, faces: list[Known | None], before: list[Card]) -> None:
        """Cards that are already right are left to finish their glide."""
        fresh = []
        for known in faces:
            card = next((each for each in before if each.side == (known and self._kits[known.team])), None)
            if card:
                before.remove(card)
            else:
                fresh.append(card := Card(None, self._layout.pile, self._layout.card))
            self.turn(card, known)
            self.held[seat].append(card)
        self._fan(seat)
        for card in fresh:
            card.update(1)
