"""What the events of one game say about each card, team and action."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from game.cup.events import ActionChosen, ChipSettled, ChipStaked, RoundEnded
from game.events import Event, Scored
from game.match import Match
from game.rice.events import Adopted, Dealt, Kept

Key = tuple[str, str]  # A kind and an ID.


@dataclass(slots=True)
class Uses:
    """Of one card, team or action in one game."""

    chances: int = 0  # To use it: offers of a card, all chips for a team, all turns for an action.
    uses: int = 0
    points: int = 0
    contests: int = 0  # Its uses, or for a team the rounds.
    wins: float = 0


def win_shares(match: Match) -> list[float]:
    """By seat. Those who share a win split it."""
    winners = match.state.winners
    return [(seat in winners) / len(winners) for seat in range(len(match.seats))]


def uses_in(match: Match) -> dict[Key, Uses]:
    events = [*match.opening, *(event for step in match.steps for event in step.events)]
    if match.rulebook.game == "rice":
        return _cards(events, win_shares(match))
    keys = [(entry.kind, entry.id) for entry in match.rulebook.entries if entry.kind != "rule"]
    return _teams_and_actions(events, win_shares(match), keys)


def _cards(events: Sequence[Event], wins: Sequence[float]) -> dict[Key, Uses]:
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


def _teams_and_actions(
    events: Sequence[Event], wins: Sequence[float], keys: Sequence[Key]
) -> dict[Key, Uses]:
    found = {key: Uses() for key in keys}
    totals: Counter[str] = Counter()
    action = Uses()
    staked_by: deque[Uses] = deque()  # Chips are settled in the order staked.
    for event in events:
        if isinstance(event, ActionChosen):
            action = found["action", event.action]
            action.uses += 1
            action.contests += 1
            action.wins += wins[event.seat]
            totals["action"] += 1
        elif isinstance(event, ChipStaked):
            staked_by.append(action)
            found["team", event.bet.team].uses += 1
            totals["team"] += 1
        elif isinstance(event, ChipSettled):
            staked_by.popleft().points += event.points
            found["team", event.bet.team].points += event.points
        elif isinstance(event, Scored) and event.kind == "action":
            action.points += event.points
        elif isinstance(event, RoundEnded):
            staked_by.clear()
            totals["round"] += 1
            if event.winner:
                found["team", event.winner].wins += 1
    for (kind, _), uses in found.items():
        uses.chances = totals[kind]
        if kind == "team":
            uses.contests = totals["round"]
    return found
