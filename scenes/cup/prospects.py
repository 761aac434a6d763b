"""What the chips that a player has staked would come to, worked out by the rules in force."""

from game.cup.view import CupView
from game.errors import RuleStopped


def prospects(view: CupView) -> dict[str | None, int]:
    """The net points if each backed team wins, and under None if the best of the others does."""
    own = [bet for bet in view.bets if bet.seat == view.seat]
    if not own:
        return {}
    winners: dict[str | None, str] = {bet.team: bet.team for bet in own}
    if others := [team for team in view.teams if team.id not in winners]:
        winners[None] = max(others, key=lambda team: team.shown + team.held).id
    try:
        return {key: view.settled(winner) for key, winner in winners.items()}
    except RuleStopped:
        return {}
