"""What one viewer knows of a game of cup. Tuples are by seat, and None stands for a hidden card."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.cup import outlook
from game.cup.dealer import Progress
from game.cup.outlook import Offer
from game.cup.pieces import Bet, Colour, Flag
from game.errors import IllegalMove
from game.events import Cards
from game.moves import Move
from game.outcome import Points, total

if TYPE_CHECKING:
    from game.cup.rulebook import CupRulebook
    from game.cup.state import CupState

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
    staked: int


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


@dataclass
class CupView:
    rulebook: "CupRulebook" = field(compare=False, repr=False)  # Has `rounds`, `players`, `chips`, `teams`.
    seat: int
    round: int  # From 1.
    starter: int
    due: str | None  # The verb that the seats to act owe: `hand_on`, `do`, `on`, `show`; None when over.
    scores: tuple[int, ...]
    to_act: tuple[int, ...]
    winners: tuple[int, ...]
    hands: tuple[Cards, ...]
    handing: tuple[Cards, ...]  # While `hand_on` is due: the card that each has chosen, or ().
    passed: str | None  # The card that the viewer handed on, while the next seat must still hold it.
    chips: tuple[tuple[int, ...], ...]  # Unused.
    bets: tuple[Bet, ...]
    shown: tuple[int, ...]  # By team.
    marker: str | None
    pile: int
    turns: int  # Finished in this round.
    action: str | None  # The one under way, while `on` or `show` is due.
    stake: int | None  # The chip to place, while `on` is due.
    progress: Progress | None = field(repr=False)  # How far that action has run.
    legal: tuple[Move, ...]

    @property
    def over(self) -> bool:
        return self.due is None

    @property
    def hand(self) -> tuple[str, ...]:
        return tuple(card for card in self.hands[self.seat] if card) if self.seat >= 0 else ()

    @cached_property
    def teams(self) -> tuple[TeamView, ...]:
        views = []
        for team, shown in zip(self.rulebook.teams, self.shown, strict=True):
            held = self.hand.count(team.id)
            staked = sum(bet.amount for bet in self.bets if bet.team == team.id)
            views.append(TeamView(*team, shown, held, team.cards - shown - held, staked))
        return tuple(views)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """Every action in order, as it stands for the viewer, or else for the seat to act."""
        return tuple(
            outlook.offer(self._stand_in, self._actor, action) for action in self.rulebook.actions.values()
        )

    @cached_property
    def leader(self) -> str | None:
        """The team that the rules would name if only the shown cards and the viewer's own counted."""
        return outlook.winner_with(self._stand_in, [team.shown + team.held for team in self.teams])

    def refusal(self, move: Move) -> str | None:
        """Why the viewer's move would be refused, or None.

        One of `game_over`, `out_of_turn`, `wrong_verb`, `unknown_team`, `unknown_action`, `card_not_in_hand`,
        `chip_is_used`, `needs_not_met`, `team_has_marker` and `takes_no_position`.
        """
        try:
            self._stand_in.check(move)
        except IllegalMove as error:
            return error.reason
        return None

    def preview(self, team: str, amount: int) -> Preview:
        """What the viewer's next chip would gain or lose on a team. A loss is to the best of the others."""
        others = (other for other in self.teams if other.id != team)
        rival = max(others, key=lambda other: (other.id == self.leader, other.shown + other.held))
        bet, shown = Bet(self._actor, team, amount), [other.shown + other.held for other in self.teams]
        return Preview(*(outlook.payout(self._stand_in, bet, winner, shown) for winner in (team, rival.id)))

    def settled(self, winner: str) -> int:
        """What the viewer's staked chips would come to if a team won, and the table stayed as it is."""
        dealer = outlook.at_showdown(self._stand_in, [team.shown + team.held for team in self.teams])
        return sum(total(dealer.payout(bet, winner)) for bet in self.bets if bet.seat == self.seat)

    def sample(self, chance: Random) -> "CupState":
        from game.cup.sampling import sample  # It needs the state, which needs this module.

        return sample(self, chance)

    @property
    def _actor(self) -> int:
        return self.seat if self.seat >= 0 else next(iter(self.to_act), 0)

    @cached_property
    def _stand_in(self) -> "CupState":
        return self.sample(Random(0))
