"""What a move of cup causes, in the order that a screen should show it. None stands for a hidden card.

deal      RoundStarted; game.events.TwistsDrawn, if any are; HandOnChosen for each seat; then HandedOn
a turn    TurnSkipped; or TurnStarted, ActionChosen and its steps
showdown  BettingClosed, HandsShown, a TeamWins for each rule that names a winner, or else RoundVoid
settling  for each bet on the board in the order placed, ChipSettled and its ChipScored; then RoundEnded
then      the next RoundStarted, or game.outcome.GameOver

The other events here, and game.events.Scored and CounterSet, come from verbs: in an action's steps, or
wherever a rule runs. A verb that does nothing has no event.
"""

from dataclasses import dataclass

from game.cup.pieces import Bet, Source
from game.events import REFEREE, Cards, Event, Revealing, Scored, hide_others


@dataclass(slots=True)
class RoundStarted(Revealing):
    """Chips are back, the table is clear, and hands are dealt from the starter on."""

    round: int  # From 1.
    starter: int
    hands: tuple[Cards, ...]
    pile: int

    def seen_by(self, viewer: int) -> "RoundStarted":
        return RoundStarted(self.round, self.starter, hide_others(self.hands, viewer), self.pile)


@dataclass(slots=True)
class HandOnChosen(Event):
    """A card leaves a hand, and waits face down until all have chosen."""

    seat: int
    team: str | None

    def seen_by(self, viewer: int) -> "HandOnChosen":
        return self if viewer in (self.seat, REFEREE) else HandOnChosen(self.seat, None)


@dataclass(slots=True)
class HandedOn(Revealing):
    cards: Cards  # By giver. Each joins the end of the next seat's hand.

    def seen_by(self, viewer: int) -> "HandedOn":
        seats = len(self.cards)
        known = (viewer in (giver, (giver + 1) % seats, REFEREE) for giver in range(seats))
        return HandedOn(tuple(card if seen else None for card, seen in zip(self.cards, known, strict=True)))


@dataclass(slots=True)
class TurnStarted(Event):
    seat: int


@dataclass(slots=True)
class TurnSkipped(Event):
    """The seat is offered no action. One move can cause up to 200 of these."""

    seat: int
    by: Source | None = None  # Who said `skip`.


@dataclass(slots=True)
class ActionChosen(Event):
    seat: int
    action: str


@dataclass(slots=True)
class ActionCutShort(Event):
    seat: int
    reason: str  # `nothing_to_choose` or `no_open_team`.


@dataclass(slots=True)
class Chosen(Event):
    seat: int
    name: str
    kind: str  # `team`, `player`, `bet` or `number`.
    subject: str  # As in the move: a team's ID, a seat from 1, a bet's order, or the number.


@dataclass(slots=True)
class ChipStaked(Event):
    """A stake or a wager."""

    bet: Bet


@dataclass(slots=True)
class BetChanged(Event):
    """A bet on the board has moved to another team, or has another amount."""

    before: Bet
    after: Bet
    by: Source


@dataclass(slots=True)
class BetWithdrawn(Event):
    bet: Bet
    by: Source


@dataclass(slots=True)
class TeamChanged(Event):
    team: str
    field: str  # `pays` or `rank`.
    before: int
    value: int
    by: Source


@dataclass(slots=True)
class MarkerMoved(Event):
    team: str


@dataclass(slots=True)
class MarkerLifted(Event):
    pass


@dataclass(slots=True)
class CardShown(Revealing):
    """From a hand."""

    seat: int
    team: str


@dataclass(slots=True)
class CardFlipped(Revealing):
    """From the pile."""

    team: str


@dataclass(slots=True)
class CardDrawn(Revealing):
    seat: int
    team: str | None

    def seen_by(self, viewer: int) -> "CardDrawn":
        return self if viewer in (self.seat, REFEREE) else CardDrawn(self.seat, None)


@dataclass(slots=True)
class Peeked(Revealing):
    seat: int
    team: str | None

    def seen_by(self, viewer: int) -> "Peeked":
        return self if viewer in (self.seat, REFEREE) else Peeked(self.seat, None)


@dataclass(slots=True)
class CardDiscarded(Event):
    seat: int
    team: str | None

    def seen_by(self, viewer: int) -> "CardDiscarded":
        return self if viewer in (self.seat, REFEREE) else CardDiscarded(self.seat, None)


@dataclass(slots=True)
class CardStruck(Event):
    """The team's latest shown card leaves the round."""

    team: str
    by: Source


@dataclass(slots=True)
class BettingClosed(Event):
    rule: str | None  # None when the limit on turns closed it.
    kind: str = "rule"


@dataclass(slots=True)
class HandsShown(Revealing):
    hands: tuple[tuple[str, ...], ...]


@dataclass(slots=True)
class TeamWins(Event):
    """One rule's last `win`. The last of these stands."""

    team: str
    rule: str
    overrides: str | None  # The other team that an earlier rule had named: an upset.
    kind: str = "rule"
    tied: tuple[str, ...] = ()  # The others with as many cards, when none has more.


@dataclass(slots=True)
class RoundVoid(Event):
    """No rule named a winner, so the chips go back unsettled."""


@dataclass(slots=True)
class ChipSettled(Event):
    bet: Bet
    won: bool
    points: int  # The sum of the ChipScored that follow for the bet's own player.


@dataclass(slots=True)
class ChipScored(Scored):
    """What one rule gives for one bet: to its player, or with `score N to` to anyone."""

    bet: Bet


@dataclass(slots=True)
class RoundEnded(Event):
    round: int
    winner: str | None
    scores: tuple[int, ...]
