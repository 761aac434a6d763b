"""How a round ended, gathered from its events. All of it is public."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.cup import events
from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.events import Event, Scored


@dataclass
class Fate:
    """What became of one bet."""

    bet: Bet
    choices: list[events.Chosen]  # Those of the action that placed it.
    won: bool | None = None  # None if it was never settled.
    withdrawn: bool = False
    parts: list[Scored] = field(default_factory=list)  # Its owner's points, rule by rule.

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)


@dataclass
class Ending:
    round: int
    ranks: dict[str, int]  # As they stood at the showdown.
    wins: list[events.TeamWins] = field(default_factory=list)  # The last stands.
    shown: Counter[str] = field(default_factory=Counter)
    hands: tuple[tuple[str, ...], ...] = ()
    fates: dict[int, Fate] = field(default_factory=dict)  # By the bet's order.
    other_points: list[Scored] = field(default_factory=list)
    scores: tuple[int, ...] = ()

    @property
    def winner(self) -> str | None:
        return self.wins[-1].team if self.wins else None

    @property
    def decided(self) -> events.TeamWins:
        """The rule that first named the team that stayed the winner."""
        return next((win for win in reversed(self.wins) if win.overrides), self.wins[0])

    def gain(self, seat: int) -> int:
        own = sum(fate.points for fate in self.fates.values() if fate.bet.seat == seat)
        return own + sum(scored.points for scored in self.other_points if scored.seat == seat)


def ending(rulebook: CupRulebook, happened: Iterable[Event], round: int) -> Ending:
    """`happened` runs from the start of the game at least to the end of that round."""
    ranks = {team.id: team.rank for team in rulebook.teams}
    end, choices = Ending(round, ranks), list[events.Chosen]()
    for event in happened:
        match event:
            case events.RoundStarted():
                end = Ending(event.round, ranks)
            case events.TeamChanged(team, "rank", _, value):
                ranks[team] = value
            case events.ActionChosen():
                choices = []
            case events.Chosen():
                choices.append(event)
            case events.CardShown(team=team) | events.CardFlipped(team):
                end.shown[team] += 1
            case events.CardStruck(team):
                end.shown[team] -= 1
            case events.HandsShown(hands):
                end.hands, end.ranks = hands, dict(ranks)
                end.shown.update(team for hand in hands for team in hand)
            case events.TeamWins():
                end.wins.append(event)
            case events.ChipStaked(bet) | events.BetChanged(after=bet):
                end.fates.setdefault(bet.order, Fate(bet, choices)).bet = bet
            case events.BetWithdrawn(bet):
                end.fates[bet.order].withdrawn = True
            case events.ChipSettled(bet, won):
                end.fates[bet.order].won = won
            case events.ChipScored(seat, bet=bet) if seat == bet.seat:
                end.fates[bet.order].parts.append(event)
            case Scored():
                end.other_points.append(event)
            case events.RoundEnded(scores=scores) if event.round == round:
                end.scores = scores
                break
    return end
