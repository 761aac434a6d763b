"""What the events of one game say about each team and action."""

from collections import Counter, deque
from collections.abc import Sequence

from game.cup.events import ActionChosen, ChipSettled, ChipStaked, RoundEnded
from game.events import Event, Scored
from game.protocols import Rulebook
from game.uses import Key, Uses


def uses(rulebook: Rulebook, events: Sequence[Event], wins: Sequence[float]) -> dict[Key, Uses]:
    found = {(entry.kind, entry.id): Uses() for entry in rulebook.entries if entry.kind != "rule"}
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
