"""Why a move is good, in a sentence. What is only the coach's judgement "looks" so.

The chances are those that the aid shows: by the cards that the seat knows, and nothing else.
"""

from collections.abc import Generator, Mapping, Sequence

from game.bots.cup.chances import Chance, weigh
from game.cup.view import CupView, Forecast
from game.moves import Move
from scenes.cup import forecasts
from scenes.cup.words import Wording
from sprites.i18n import _, language

Reason = Generator[None, None, str]

_LONGEST = 150  # Bytes of a preview that still fit after the first words.


def reason(wording: Wording, view: CupView, move: Move) -> Reason:
    """Raises RuleStopped."""
    if move.verb in ("hand_on", "show", "discard"):
        return (yield from _card(wording, view, move))
    forecast = view.foresee(move)
    if move.verb == "do":
        name = wording.named("action", move.subject)
    else:
        name = wording.chosen(view.choice.kind if view.choice else "team", move.subject)
    if _backs(view, forecast, move.subject) and move.verb != "do" and forecasts.is_sure(forecast):
        chance = (yield from weigh(view)).get(move.subject)
        if chance and chance.needs is not None:
            return _priced(name, chance)
    elif teams := (yield from _teams_to_back(view, move, forecast)):
        return _betting(wording, name, (yield from weigh(view, (move,))), teams)
    # Its own figures, as the table's caption gives them.
    terms = forecasts.terms(wording, view, forecast) if forecasts.is_sure(forecast) else ""
    facts = [terms]
    if move.verb == "do":
        action = view.rulebook.actions[move.subject]
        if not (terms or action.bets) and all(step.kind == "reveal" for step in action.steps):
            return (yield from _holding_back(wording, view, name))
        facts = [action.entry.generated_text(language()), wording.written(move.subject), terms]
    elif (chance := (yield from weigh(view)).get(move.subject)) and not (
        view.choice and view.choice.kind != "team"
    ):
        facts.append(_("Its chance is about {wins}%.").format(**_figures(chance)))
    elif view.action:
        facts.append(wording.written(view.action))
    fact = next((" ".join(each.split()) for each in facts if 0 < len(each.encode()) <= _LONGEST), "")
    return (" " * (language() == "en")).join([_("{name} looks best.").format(name=name), fact]).strip()


def _backs(view: CupView, forecast: Forecast, team: str) -> bool:
    """Whether it places one new bet, on that team."""
    return [bet.team for bet in forecast.after.placed[len(view.placed) :]] == [team]


def _teams_to_back(view: CupView, move: Move, forecast: Forecast) -> Generator[None, None, list[str]]:
    """Those that the next move could put a bet on, on terms that are then known."""
    teams = []
    for following in forecast.next[:24] if forecast.stops_at in ("on", "choose") else ():
        then = view.foresee(move, following)
        if _backs(view, then, following.subject) and forecasts.is_sure(then):
            teams.append(following.subject)
        yield
    return teams


def _edge(chance: Chance | None) -> float:
    """What it is expected to gain, as a share of what it risks."""
    if chance is None or not chance.needs or chance.needs >= 1:
        return -1
    return (1 - chance.wins) / (1 - chance.needs) - 1 if chance.against else chance.wins / chance.needs - 1


def _figures(chance: Chance) -> dict[str, int]:
    return {"wins": round(100 * chance.wins), "needs": round(100 * (chance.needs or 0))}


def _has_edge(chance: Chance | None) -> bool:
    """One that shows in whole percentages."""
    return chance is not None and _edge(chance) > 0 and len({*_figures(chance).values()}) > 1


def _priced(team: str, chance: Chance) -> str:
    if chance.against:
        words = _("{team} wins about {wins}% of the time, and this bet needs it below {needs}%.")
    else:
        words = _("{team} wins about {wins}% of the time, and this bet needs {needs}%.")
    if not _has_edge(chance):
        words = _("{team} looks best here, at about {wins}%, though the cards alone show no edge.")
    return words.format(team=team, **_figures(chance))


def _betting(wording: Wording, name: str, chances: Mapping[str, Chance], teams: Sequence[str]) -> str:
    team = max(teams, key=lambda team: (_has_edge(chances.get(team)), _edge(chances.get(team))))
    if not (count := sum(_has_edge(chances.get(each)) for each in teams)):
        return _("{name} looks best on balance, though the cards alone show no edge.").format(name=name)
    if chances[team].against:
        words = _("{name} has an edge: {team} wins about {wins}% of the time, and below {needs}% pays.")
    elif count > 1:
        words = _(
            "{name} has an edge on {count} teams. {team} wins about {wins}% of the time, and needs {needs}%."
        )
    else:
        words = _("{name} has an edge: {team} wins about {wins}% of the time, and the odds need {needs}%.")
    return words.format(name=name, count=count, team=wording.named("team", team), **_figures(chances[team]))


def _holding_back(wording: Wording, view: CupView, name: str) -> Reason:
    chances = yield from weigh(view)
    edges = [team for team, chance in chances.items() if _has_edge(chance)]
    team = max(edges, key=lambda team: _edge(chances[team]), default="")
    if team and view.barred(team):
        words = _("{name} stakes nothing: {team} has the best edge, but is blocked.")
    elif team or len(chances) < len(view.teams):
        words = _("{name} stakes nothing, which looks better than any bet on offer.")
    else:
        words = _("{name} stakes nothing: by the cards that you know, no team's chance beats its odds.")
    return words.format(name=name, team=team and wording.named("team", team))


def _card(wording: Wording, view: CupView, move: Move) -> Reason:
    team, chances = move.subject, (yield from weigh(view))
    other = max({*view.hand} - {team}, key=lambda card: (_edge(chances.get(card)), card), default=team)
    poorer = team in chances and _edge(chances.get(other)) > _edge(chances[team])
    backed = any(bet.seat == view.seat and bet.team == team for bet in view.bets)
    if move.verb == "discard" and not backed:
        words = _("Takes a card out of the round from {team}, which you have not backed.")
    elif move.verb == "discard":
        words = _("{team} looks the best card to take out of the round.")
    elif move.verb == "show" and poorer:
        words = _("Shows {team}, and not {other}, which is the better bet.")
    elif move.verb == "show":
        words = _("{team} looks the best card to let the others see.")
    elif poorer:
        words = _("Hands on {team}, and keeps {other}, the better bet, to yourself.")
    else:
        words = _("{team} looks the best card to let the next player see.")
    return words.format(team=wording.named("team", team), other=wording.named("team", other))
