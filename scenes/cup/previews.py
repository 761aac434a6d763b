"""What the rules in force say would happen. A rule that is slow or stops only costs its preview."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter

from game.bots.cup.chances import chances
from game.cup.view import CupView, Forecast, Offer
from game.moves import Move
from scenes.table.answers import Answer, NoAnswer, answers
from sprites.cup.plaque import Gauge

Span = tuple[int, int]  # The least and the most.
_MOST_OTHERS = 8  # Teams that are tried as the winner, besides the backed ones.
_LEADER, _OFFERS = attrgetter("leader"), attrgetter("offers")


def _ask(question: Callable[..., Answer], view: CupView, *more: Hashable) -> Answer | None:
    answer = answers.ask(question, view, *more)
    return None if isinstance(answer, NoAnswer) else answer


def foresee(view: CupView, *moves: Move) -> Forecast | None:
    return _ask(CupView.foresee, view, *moves)


def leader(view: CupView) -> str | None:
    return _ask(_LEADER, view)


def offers(view: CupView) -> tuple[Offer, ...]:
    actions = view.rulebook.actions.values()
    return _ask(_OFFERS, view) or tuple(Offer(each.id, each.steps, None, None) for each in actions)


def outcomes(view: CupView) -> dict[str | None, Span]:
    """What the round may bring the viewer if each backed team wins, and under None if another does."""
    return _ask(_outcomes, view) or {}


def _outcomes(view: CupView) -> dict[str | None, Span]:
    winners: dict[str | None, list[str]] = {
        bet.team: [bet.team] for bet in view.bets if bet.seat == view.seat
    }
    likely = sorted(view.teams, key=lambda team: -team.shown - team.held)
    if winners and (others := [team.id for team in likely if team.id not in winners]):
        winners[None] = others[:_MOST_OTHERS]
    return {key: widest(map(view.settled, teams)) for key, teams in winners.items()}


def widest(spans: Iterable[Span]) -> Span:
    lows, highs = zip(*spans, strict=True)
    return min(lows), max(highs)


def gauges(view: CupView, moves: Sequence[Move] = ()) -> dict[int, Gauge]:
    """By each team's place. `moves` lead up to the bet in hand."""
    found = {} if view.over else _ask(chances, view, tuple(moves)) or {}
    return {
        view.rulebook.order[team]: Gauge(
            round(100 * wins), None if needs is None else round(100 * needs), against
        )
        for team, (wins, needs, against) in found.items()
    }
