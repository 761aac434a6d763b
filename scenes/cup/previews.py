"""What the rules in force say would happen. A rule that passes a limit here only costs its preview."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.bots.cup.chances import chances
from game.cup.view import CupView, Forecast, Offer
from game.errors import RuleStopped
from game.moves import Move
from sprites.cup.plaque import Gauge

Answer = TypeVar("Answer")
Span = tuple[int, int]  # The least and the most.
_MOST_OTHERS = 8  # Teams that are tried as the winner, besides the backed ones.


def _ask(question: Callable[[], Answer]) -> Answer | None:
    try:
        return question()
    except RuleStopped:
        return None


def foresee(view: CupView, *moves: Move) -> Forecast | None:
    return _ask(lambda: view.foresee(*moves))


def leader(view: CupView) -> str | None:
    return _ask(lambda: view.leader)


def offers(view: CupView) -> tuple[Offer, ...]:
    actions = view.rulebook.actions.values()
    return _ask(lambda: view.offers) or tuple(Offer(each.id, each.steps, None, None) for each in actions)


def outcomes(view: CupView) -> dict[str | None, Span]:
    """What the round may bring the viewer if each backed team wins, and under None if another does."""
    winners: dict[str | None, list[str]] = {
        bet.team: [bet.team] for bet in view.bets if bet.seat == view.seat
    }
    likely = sorted(view.teams, key=lambda team: -team.shown - team.held)
    if winners and (others := [team.id for team in likely if team.id not in winners]):
        winners[None] = others[:_MOST_OTHERS]
    return _ask(lambda: {key: widest(map(view.settled, teams)) for key, teams in winners.items()}) or {}


def widest(spans: Iterable[Span]) -> Span:
    lows, highs = zip(*spans, strict=True)
    return min(lows), max(highs)


def gauges(view: CupView, moves: Sequence[Move] = ()) -> dict[int, Gauge]:
    """By each team's place. `moves` lead up to the bet in hand."""
    found = {} if view.over else _ask(lambda: chances(view, moves)) or {}
    return {
        view.rulebook.order[team]: Gauge(
            round(100 * wins), None if needs is None else round(100 * needs), against
        )
        for team, (wins, needs, against) in found.items()
    }
