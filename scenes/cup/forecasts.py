"""What a move would bring, in words and as a tag. Every figure comes from running the real rules."""

from collections.abc import Sequence

from game.cup import events
from game.cup.pieces import Step
from game.cup.view import CupView, Forecast, Offer
from game.events import CounterSet, Scored
from game.outcome import Points, total
from scenes.cup.previews import Span, widest
from scenes.cup.words import Wording, sentences, worded
from scenes.names import number, signed
from sprites.cup.lettering import change
from sprites.cup.plaque import Gauge
from sprites.cup.signs import Caption
from sprites.cup.stall import EVEN, GAINING, LOSING, Tag
from sprites.i18n import _, language

_BRIEF = 90  # Bytes, which weigh English and Chinese about alike.
_STEP_OF = {"on": "stake", "show": "reveal", "rival": "reveal"}
_COSTLY = {"stake", "wager", "withdraw", "score", "set", "if", "for"}
_TOLD = (events.BetWithdrawn, events.BetChanged, events.CardStruck, events.TeamChanged, CounterSet, Scored)


def _span(forecast: Forecast, winner: str | None) -> Span:
    """The move's whole worth if that team wins, or under None if no team that it backs does."""
    spans = [each.won_range if each.bet.team == winner else each.lost_range for each in forecast.bets]
    now = total(forecast.now)
    return now + sum(low for low, _high in spans), now + sum(high for _low, high in spans)


def _backed(forecast: Forecast) -> list[str]:
    return list(dict.fromkeys(each.bet.team for each in forecast.bets))


def is_sure(forecast: Forecast) -> bool:
    """If not, its bet's terms hang on a later choice, and its figures mean nothing yet."""
    return all(each.sure for each in forecast.bets)


def _goes_on(view: CupView, forecast: Forecast) -> bool:
    """Whether steps that lie past the end of the preview could change its figures."""
    chosen = (event.action for event in forecast.events if isinstance(event, events.ActionChosen))
    kinds = [step.kind for step in view.rulebook.steps(next(chosen, str(view.action)))]
    if forecast.stops_at is None:
        return False
    stop = _STEP_OF.get(forecast.stops_at, forecast.stops_at)
    return stop not in kinds or not _COSTLY.isdisjoint(kinds[kinds.index(stop) + 1 :])


def _is_against(forecast: Forecast, team: str) -> bool:
    return _span(forecast, team)[1] < _span(forecast, None)[0]


def tag(view: CupView, forecast: Forecast, team: str, gauge: Gauge | None) -> Tag | None:
    """What a bet brings if it comes off. Green only for a gain, and with the chances on, only for an edge."""
    if team not in _backed(forecast):
        return None
    if not is_sure(forecast):
        return Tag("?", EVEN)
    against = _is_against(forecast, team)
    low, high = _span(forecast, None if against else team)
    words = change(low, 100_000) if low == high else f"{change(low, 1000)}~{change(high, 1000)}"
    if _goes_on(view, forecast):
        return Tag(f"{words}?", EVEN, against)
    good = low > 0 and (gauge is None or gauge.edge)
    return Tag(words, GAINING if good else LOSING if low < 0 >= high else EVEN, against)


def terms(wording: Wording, view: CupView, forecast: Forecast | None, later: Sequence[Forecast] = ()) -> str:
    """`later` has what follows from each answer to the choice that its terms hang on."""
    if not forecast:
        return ""
    cases = [forecast] if is_sure(forecast) else later
    if not (cases and all(map(is_sure, cases))):
        return _("What it brings depends on your next choice.")
    said = [_if_won(wording, cases, team) for team in _backed(forecast)]
    if said:
        said.append(_("If not: {loss}.").format(loss=worded(widest(_span(case, None) for case in cases))))
    elif now := total(forecast.now):
        said.append(_("{points} at once.").format(points=signed(now)))
    for event in forecast.events:
        own = isinstance(event, Scored) and event.seat == view.seat
        if isinstance(event, _TOLD) and not own and (words := wording.news(event)):
            said.append(_("{words}.").format(words=words))
    if said and _goes_on(view, forecast):
        said.append(_("Later steps may change this."))
    return sentences(*said)


def _if_won(wording: Wording, cases: Sequence[Forecast], team: str) -> str:
    gain = worded(widest(_span(case, team) for case in cases))
    parts = [
        part for each in cases[0].bets for part in (each.if_won if each.bet.team == team else each.if_lost)
    ]
    parts += cases[0].now
    if len(parts) > 1 and gain == signed(total(parts)):
        gain += f" ({_listed(wording, parts)})"
    return _("If {team} wins: {gain}.").format(team=wording.named("team", team), gain=gain)


def _listed(wording: Wording, parts: Sequence[Points]) -> str:
    return ", ".join(
        f"{wording.label(part.kind, part.source, part.points)} {signed(part.points)}" for part in parts
    )


def action(
    wording: Wording, view: CupView, offer: Offer, first: Forecast | None, by_team: dict[str, Forecast]
) -> Caption:
    """`by_team` has what would follow from each team that the action would ask for."""
    if offer.refusal:
        return Caption(_why_not(wording, offer), refusal=True)
    words = terms(wording, view, first)
    bets = {team: forecast for team, forecast in by_team.items() if team in _backed(forecast)}
    if not all(map(is_sure, bets.values())):
        words = _("What it brings depends on your next choice.")
    elif bets and all(_is_against(forecast, team) for team, forecast in bets.items()):
        words = _("If that team loses, you get what its tag says. If it wins: {loss}.")
        words = words.format(loss=worded(widest(_span(forecast, team) for team, forecast in bets.items())))
    elif bets:
        words = _("If your team wins, you get what its tag says. If not: {loss}.")
        words = words.format(loss=worded(widest(_span(forecast, None) for forecast in bets.values())))
    elif _only_shows(offer.steps) and not (offer.steps and view.hand):
        return Caption(_("Nothing is staked, and you have no card to show."))
    elif _only_shows(offer.steps) and not words:
        words = _("Nothing is staked, so nothing can be lost.")
    if wording.is_special(offer.action) and (written := wording.written(offer.action)):
        # Its steps would not explain it. The figures follow if there is room.
        return Caption(sentences(written, words) if len(written.encode()) < _BRIEF else written)
    return wording.steps(offer.action, view.seat, words)


def _only_shows(steps: Sequence[Step]) -> bool:
    return all(step.kind == "reveal" for step in steps)


def _why_not(wording: Wording, offer: Offer) -> str:
    if offer.refusal == "withheld" and offer.by:
        return _("{rule} rules this out for this turn.").format(rule=wording.named(*offer.by))
    if offer.refusal == "no_open_team":
        return _("No team is open to a stake in this turn.")
    if offer.unmet and offer.unmet.kind == "stake":
        words = _("You are short of a {amount} chip. Chips come back after the round.")
        return words.format(amount=number(offer.unmet.amount or 0))
    return _("Not now. {why}").format(why=offer.unmet.words[language()] if offer.unmet else "")


def closed_team(wording: Wording, view: CupView, team: str) -> Caption:
    """Why it cannot be chosen."""
    name, bar = wording.named("team", team), view.barred(team) if view.due == "on" else None
    if bar is None:
        words = _("{team} is not among the choices for this action.").format(team=name)
    elif bar.by:
        words = _("{rule} forbids backing {team} in this turn.").format(
            rule=wording.named(*bar.by), team=name
        )
    else:
        words = _("{team} is blocked. Nobody may back it until the cone moves.").format(team=name)
    return Caption(words, refusal=True)


def chance(gauge: Gauge | None) -> str:
    if gauge is None:
        return ""
    if gauge.needs is None:
        return _("Its chance is {wins}%.").format(wins=gauge.wins)
    if gauge.against:
        words = _("Its chance is {wins}%, and the odds need it below {needs}%: {verdict}.")
    else:
        words = _("Its chance is {wins}%, and the odds need {needs}%: {verdict}.")
    return words.format(
        wins=gauge.wins, needs=gauge.needs, verdict=_("an edge") if gauge.edge else _("no edge")
    )
