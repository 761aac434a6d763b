"""What the events of one game say about each team and action."""

from collections import Counter
from collections.abc import Sequence

from game.cup.events import ActionChosen, ChipSettled, ChipStaked, RoundEnded
from game.events import Event, Scored
from game.protocols import Rulebook
from game.uses import Key, Uses


def uses(rulebook: Rulebook, events: Sequence[Event], wins: Sequence[float]) -> dict[Key, Uses]:
    found = {(entry.kind, entry.id): Uses() for entry in rulebook.entries if entry.kind in ("team", "action")}
    totals: Counter[str] = Counter()
    action, seat = Uses(), 0
    for event in events:
        if isinstance(event, ActionChosen):
            action, seat = found["action", event.action], event.seat
            action.uses += 1
            action.contests += 1
            action.wins += wins[event.seat]
            totals["action"] += 1
        elif isinstance(event, ChipStaked):
            found["team", event.bet.team].uses += 1
            totals["team"] += 1
        elif isinstance(event, ChipSettled):
            found["action", event.bet.action].points += event.points
            found["team", event.bet.team].points += event.points
        elif type(event) is Scored and event.kind == "action" and event.seat == seat:
            action.points += event.points
        elif isinstance(event, RoundEnded):
            totals["round"] += 1
            if event.winner:
                found["team", event.winner].wins += 1
    for (kind, _), uses in found.items():
        uses.chances = totals[kind]
        if kind == "team":
            uses.contests = totals["round"]
    return found
