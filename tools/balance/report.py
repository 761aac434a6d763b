"""The findings of a series as text and as JSON."""

from collections.abc import Callable

from tools.balance.estimates import Estimate
from tools.balance.findings import Findings
from tools.terminal import columns

# What the three figures mean for each kind: its use, its points and its win rate.
HEADINGS = {
    "card": ("Kept when offered", "Points when held", "Holder wins"),
    "team": ("Share of chips", "Points a chip", "Rounds won"),
    "action": ("Share of turns", "Points a use", "User wins"),
}


def percent(share: float) -> str:
    return f"{share:.0%}"


def points(value: float) -> str:
    return f"{value:z.1f}" if abs(value) < 100 else f"{value:.0f}"


def title(findings: Findings) -> str:
    series = findings.series
    games = "1 game" if series.games == 1 else f"{series.games} games"
    return f"{games} of {findings.game}, seed {series.seed}"


def as_text(findings: Findings) -> str:
    bots = [
        (bot.name, f"{round(bot.wins, 1):g}", _span(bot.win_rate, percent), _span(bot.score, points))
        for bot in findings.bots
    ]
    parts = [
        f"{title(findings)}: {findings.moves} moves in {findings.seconds:.1f} s",
        columns([("Opponent", "Wins", "Win rate", "Mean score"), *bots]),
    ]
    for kind, found in findings.kinds.items():
        rows = [
            (
                each.id,
                str(each.uses),
                _span(each.used, percent),
                _span(each.points, points),
                _span(each.win_rate, percent),
                each.outlier or "",
            )
            for each in found
        ]
        parts.append(columns([(kind.title(), "Uses", *HEADINGS[kind], "Outlier"), *rows]))
    return "\n\n".join([*parts, "Brackets hold 95% intervals."])


def as_json(findings: Findings) -> dict[str, object]:
    return {
        "game": findings.game,
        "seed": findings.series.seed,
        "games": findings.series.games,
        "moves": findings.moves,
        "seconds": round(findings.seconds, 4),
        "bots": [
            {
                "name": bot.name,
                "wins": int(bot.wins) if float(bot.wins).is_integer() else round(bot.wins, 6),
                "mean_score": round(bot.score.mean, 6),
                "win_rate": _interval(bot.win_rate),
            }
            for bot in findings.bots
        ],
        **{
            f"{kind}s": [
                {
                    "id": each.id,
                    "uses": each.uses,
                    "used": _interval(each.used),
                    "points": _interval(each.points),
                    "win_rate": _interval(each.win_rate),
                    "outlier": each.outlier,
                }
                for each in found
            ]
            for kind, found in findings.kinds.items()
        },
    }


def _span(estimate: Estimate | None, show: Callable[[float], str]) -> str:
    if estimate is None:
        return "-"
    if estimate.low is None or estimate.high is None:
        return show(estimate.mean)
    return f"{show(estimate.mean):>5} ({show(estimate.low)} to {show(estimate.high)})"


def _interval(estimate: Estimate | None) -> dict[str, float | None] | None:
    if estimate is None:
        return None
    return {name: value and round(value, 6) for name, value in estimate._asdict().items()}
