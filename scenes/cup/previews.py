"""What the rules in force say would happen. A rule that passes a limit here only costs its preview."""

from collections.abc import Callable
from typing import TypeVar

from game.cup.view import CupView, Offer, Preview
from game.errors import RuleStopped

Answer = TypeVar("Answer")


def _ask(question: Callable[[], Answer]) -> Answer | None:
    try:
        return question()
    except RuleStopped:
        return None


def preview(view: CupView, team: str, amount: int) -> Preview | None:
    """None on a team that is blocked."""
    return _ask(lambda: view.preview(team, amount)) if team != view.marker else None


def leader(view: CupView) -> str | None:
    return _ask(lambda: view.leader)


def offers(view: CupView) -> tuple[Offer, ...]:
    actions = view.rulebook.actions.values()
    return _ask(lambda: view.offers) or tuple(Offer(each.id, each.steps, None, None) for each in actions)


def outcomes(view: CupView) -> dict[str | None, int]:
    """What the viewer's chips come to if each backed team wins, and under None if the best other does."""
    winners: dict[str | None, str] = {bet.team: bet.team for bet in view.bets if bet.seat == view.seat}
    if winners and (others := [team for team in view.teams if team.id not in winners]):
        winners[None] = max(others, key=lambda team: team.shown + team.held).id
    return _ask(lambda: {key: view.settled(winner) for key, winner in winners.items()}) or {}
