"""What the rules in force say would happen. A rule that passes a limit here only costs its preview."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.bots.cup.chances import chances
from game.cup.view import CupView, Forecast, Offer
from game.errors import RuleStopped
from game.moves import Move
from sprites.cup.plaque import Gauge

Answer = TypeVar("Answer")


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


def outcomes(view: CupView) -> dict[str | None, int]:
    """What the round brings the viewer if each backed team wins, and under None if the best other does."""
    winners: dict[str | None, str] = {bet.team: bet.team for bet in view.bets if bet.seat == view.seat}
    if winners and (others := [team for team in view.teams if team.id not in winners]):
        winners[None] = max(others, key=lambda team: team.shown + team.held).id
    return _ask(lambda: {key: view.settled(winner) for key, winner in winners.items()}) or {}


def gauges(view: CupView, moves: Sequence[Move] = ()) -> dict[int, Gauge]:
    """By each team's place. `moves` lead up to the bet in hand."""
    found = {} if view.over else _ask(lambda: chances(view, moves)) or {}
    return {
        view.rulebook.order[team]: Gauge(
            round(100 * wins), None if needs is None else round(100 * needs), against
        )
        for team, (wins, needs, against) in found.items()
    }
