"""`hard` against the limit: the share of rice that it wins against itself at ten times the effort."""

from collections.abc import Iterator
from statistics import fmean

from tools.balance.series import Series, cores, play_series
from tools.bench.engines import rules
from tools.bench.measure import Row
from tools.terminal import with_progress

GAMES = 200


def effort(games: int = GAMES) -> Iterator[Row]:
    series = Series(("hard", "hard"), games, seed=0, effort=100, rival_effort=1000)
    outcomes = list(with_progress(play_series(rules("rice"), series, cores()), games))
    won = 100 * fmean(outcome.wins[0] for outcome in outcomes)
    yield Row(f"hard against ten times its effort, {games} games", "% won", won, at_least=45)
    yield Row("its lead", "points a game", fmean(each.scores[0] - each.scores[1] for each in outcomes))
