"""What one viewer knows of a game of cup. None stands for a hidden card."""

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.cup import showdown, what_if
from game.cup.dealer import Dealer
from game.cup.pieces import Bet, Colour, Flag
from game.cup.secrets import imagine
from game.cup.table import Table
from game.cup.what_if import Offer
from game.events import REFEREE, Cards
from game.outcome import Points, total
from game.protocols import State

__all__ = ["CupView", "Offer", "Preview", "TeamView"]


class TeamView(NamedTuple):
    id: str
    cards: int
    rank: int
    pays: int
    colours: tuple[Colour, ...]
    flag: Flag | None
    shown: int
    held: int  # In the viewer's own hand.
    unseen: int  # Neither shown nor held.


class Preview(NamedTuple):
    """What one chip would bring, rule by rule, if the table stayed as it is."""

    if_won: tuple[Points, ...]
    if_lost: tuple[Points, ...]

    @property
    def gain(self) -> int:
        return total(self.if_won)

    @property
    def loss(self) -> int:
        """The change of score when another team wins, so usually below 0."""
        return total(self.if_lost)


class CupView(Table):
    def __init__(self, seen: Table, seat: int, playable: Callable[[Table], State]) -> None:
        vars(self).update(vars(seen))
        self.seen, self.seat, self._playable = seen, seat, playable
        actors = self.to_act if seat == REFEREE else (seat,)
        self.legal = tuple(move for actor in actors for move in self.legal_moves(actor))
        self.action = self.progress.action if self.progress else None  # The one under way.
        self.stake = self.progress.stake if self.progress else None  # The chip to place, while `on` is due.
        # The card that the viewer handed on, while the next seat must still hold it.
        self.passed = self.handed[seat] if seat >= 0 and self.due != "hand_on" else None

    @property
    def handing(self) -> tuple[Cards, ...]:
        """While `hand_on` is due: the card that each has chosen, or ()."""
        waiting = self.to_act if self.due == "hand_on" else self.rulebook.seats
        return tuple(() if seat in waiting else (card,) for seat, card in enumerate(self.handed))

    @property
    def hand(self) -> tuple[str, ...]:
        return tuple(card for card in self.hands[self.seat] if card) if self.seat >= 0 else ()

    @cached_property
    def teams(self) -> tuple[TeamView, ...]:
        views = []
        for team, shown in zip(self.rulebook.teams, self.shown, strict=True):
            held = self.hand.count(team.id)
            views.append(TeamView(*team, shown, held, team.cards - shown - held))
        return tuple(views)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """Every action in order, as it stands for the viewer, or else for the seat to act."""
        return tuple(
            what_if.offer(self.seen, self._actor, action) for action in self.rulebook.actions.values()
        )

    @cached_property
    def leader(self) -> str | None:
        """The team that the rules would name if only the shown cards and the viewer's own counted."""
        return showdown.name_winner(self._at_showdown())

    def preview(self, team: str, amount: int) -> Preview:
        """What the viewer's next chip would gain or lose on a team. A loss is to the best of the others."""
        others = (other for other in self.teams if other.id != team)
        rival = max(others, key=lambda other: (other.id == self.leader, other.shown + other.held))
        bet = Bet(self._actor, team, amount)
        return Preview(*(showdown.payout(self._at_showdown(bet), bet, winner) for winner in (team, rival.id)))

    def settled(self, winner: str) -> int:
        """What the viewer's staked chips would come to if a team won, and the table stayed as it is."""
        dealer = self._at_showdown()
        return sum(total(showdown.payout(dealer, bet, winner)) for bet in self.bets if bet.seat == self.seat)

    def imagine(self, chance: Random) -> Table:
        return imagine(self.seen, self.seat, chance)

    def sample(self, chance: Random) -> State:
        return self._playable(self.imagine(chance))

    def _at_showdown(self, bet: Bet | None = None) -> Dealer:
        return what_if.at_showdown(self.seen, [team.shown + team.held for team in self.teams], bet)

    @property
    def _actor(self) -> int:
        return self.seat if self.seat >= 0 else next(iter(self.to_act), 0)
