"""What the events of one game say about each card, team, action, rule and twist."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from game.events import Event, Scored, TwistsDrawn
from game.games import game_called
from game.match import Match
from game.protocols import Rulebook
from game.uses import Key, Uses

GENERAL_KINDS = ("rule", "twist")


def win_shares(match: Match) -> list[float]:
    """By seat. Those who share a win split it."""
    winners = match.state.winners
    return [(seat in winners) / len(winners) for seat in range(len(match.seats))]


def uses_in(match: Match) -> Mapping[Key, Uses]:
    events = [*match.opening, *(event for step in match.steps for event in step.events)]
    wins = win_shares(match)
    own = game_called(match.rulebook.game).uses(match.rulebook, events, wins)
    return {**own, **_rules_and_twists(match.rulebook, events, wins)}


def _rules_and_twists(rulebook: Rulebook, events: Sequence[Event], wins: Sequence[float]) -> dict[Key, Uses]:
    """Nobody chooses these. A rule's use is a player that it scored for, and a twist's is a draw."""
    points: dict[Key, Counter[int]] = defaultdict(Counter)
    draws = [event.twists for event in events if isinstance(event, TwistsDrawn)]
    drawn = Counter(twist for twists in draws for twist in twists)
    for event in events:
        if isinstance(event, Scored):
            points[event.kind, event.source][event.seat] += event.points
    found = {}
    for entry in rulebook.entries:
        if entry.kind in GENERAL_KINDS:
            by_seat = points[entry.kind, entry.id]
            chances = (len(wins), len(by_seat)) if entry.kind == "rule" else (len(draws), drawn[entry.id])
            found[entry.kind, entry.id] = uses = Uses(*chances, by_seat.total())
            most = max(by_seat[seat] for seat in range(len(wins)))
            favoured = [win for seat, win in enumerate(wins) if by_seat[seat] == most]
            if len(favoured) < len(wins):
                uses.contests, uses.wins = 1, sum(favoured) / len(favoured)
    return found
