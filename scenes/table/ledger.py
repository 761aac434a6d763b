"""Rows that tell where points came from, for the log and the results."""

from collections.abc import Sequence

from game import tally
from game.cup.events import ChipScored, ChipSettled, RoundEnded
from game.cup.pieces import Bet
from game.events import Scored
from game.match import Match, Step
from scenes.names import number, seat_name, signed
from sprites import theme
from sprites.i18n import _, language
from sprites.rows import Figures
from sprites.widgets import Widget


def every_point(match: Match, steps: Sequence[Step]) -> list[Widget]:
    """The latest first, and in cup under the round that they belong to."""
    totals, rows = [0] * len(match.seats), list[Widget]()
    for event in (event for step in steps for event in step.events):
        if isinstance(event, Scored):
            totals[event.seat] += event.points
            about = [seat_name(match.seats, event.seat), _named(match, event.kind, event.source)]
            if isinstance(event, ChipScored):
                about.append(_wager(match, event.bet))
            figures = signed(event.points), f"= {number(totals[event.seat])}"
            rows.append(Figures(" · ".join(about), figures, cell=90, seat=event.seat))
        elif isinstance(event, RoundEnded):
            words = _("Round {number}: {team} won") if event.winner else _("Round {number}: no winner")
            team = event.winner and _named(match, "team", event.winner)
            rows.append(Figures(words.format(number=event.round, team=team), [], heading=True))
    return rows[::-1]


def by_source(match: Match, order: Sequence[int], roomy: bool) -> list[Widget]:
    """`order` has the seats from first place to last. Unless it is `roomy`, a badge alone names a seat."""
    sums = tally.by_source(match.steps, len(order))
    sources = [(_named(match, *source), parts) for source, parts in sums.items()]
    if len(order) == 2 and all(abs(sum(part)) < 1000 for parts in sums.values() for part in parts):
        rows = [Figures(name, [_figure(sum(part)) for part in parts], cell=46) for name, parts in sources]
        return [Figures(_("Points"), sorted(order), cell=46, heading=True), *rows]
    # More seats or larger figures do not fit side by side, so each seat has rows of its own.
    owners = [f"{seat_name(match.seats, seat)} · " * roomy for seat in range(len(order))]
    rows = [
        Figures(owners[seat] + name, [*map(_figure, parts[seat])], cell=82, seat=seat)
        for seat in order
        for name, parts in sources
        if any(parts[seat])
    ]
    return [Figures(_("Points"), [_("Gained"), _("Lost")], cell=82, heading=True), *rows]


def best_bet(match: Match) -> list[Widget]:
    """No row unless a chip gained something."""
    settled = (event for step in match.steps for event in step.events if isinstance(event, ChipSettled))
    best = max(settled, key=lambda chip: chip.points, default=None)
    if best is None or best.points <= 0:
        return []
    words = _("Best bet: {bet}").format(bet=_wager(match, best.bet))
    return [Figures(words, [signed(best.points)], cell=70, seat=best.bet.seat, colour=theme.GOLD)]


def _named(match: Match, kind: str, id: str) -> str:
    return match.rulebook.entry(kind, id).name(language())


def _wager(match: Match, bet: Bet) -> str:
    return _("{amount} on {team}").format(amount=number(bet.amount), team=_named(match, "team", bet.team))


def _figure(points: int) -> str:
    return signed(points) if points else "–"
