"""What the events of one game say about each card, team and action."""

from collections.abc import Mapping

from game.games import game_called
from game.match import Match
from game.uses import Key, Uses


def win_shares(match: Match) -> list[float]:
    """By seat. Those who share a win split it."""
    winners = match.state.winners
    return [(seat in winners) / len(winners) for seat in range(len(match.seats))]


def uses_in(match: Match) -> Mapping[Key, Uses]:
    events = [*match.opening, *(event for step in match.steps for event in step.events)]
    return game_called(match.rulebook.game).uses(match.rulebook, events, win_shares(match))
