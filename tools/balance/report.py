"""The findings of a series as text and as JSON."""

from collections.abc import Callable, Sequence

from tools.balance.comparison import Comparison
from tools.balance.estimates import Change, Estimate
from tools.balance.findings import Findings
from tools.balance.uses import GENERAL_KINDS
from tools.terminal import columns

# What the three figures mean for each kind: its use, its points and its win rate.
HEADINGS = {
    "card": ("Kept when offered", "Points when held", "Holder wins"),
    "team": ("Share of chips", "Points a chip", "Rounds won"),
    "action": ("Share of turns", "Points a use", "User wins"),
    "rule": ("Players it scores for", "Points a player", "Most favoured wins"),
    "twist": ("Share of draws", "Points a draw", "Most favoured wins"),
}


def percent(share: float) -> str:
    return f"{share:z.0%}"


def points(value: float) -> str:
    return f"{value:z.1f}" if abs(value) < 100 else f"{value:.0f}"


def title(findings: Findings) -> str:
    series = findings.series
    games = "1 game" if series.games == 1 else f"{series.games} games"
    held = f", the first opponent holding {series.hold}" if series.hold else ""
    return f"{games} of {findings.game}, seed {series.seed}{held}"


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
        parts.append(
            columns(
                [(kind.title(), "Uses", *HEADINGS[kind], "" if kind in GENERAL_KINDS else "Outlier"), *rows]
            )
        )
    if findings.comparison:
        parts.append(_comparison_text(findings.comparison, findings.series.bots))
    return "\n\n".join([*parts, "Brackets hold 95% intervals."])


def as_json(findings: Findings) -> dict[str, object]:
    kinds = findings.kinds | {kind: findings.kinds.get(kind, []) for kind in GENERAL_KINDS}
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
            for kind, found in kinds.items()
        },
        **({"hold": findings.series.hold} if findings.series.hold else {}),
        **(
            {"compare": _comparison_json(findings.comparison, findings.series.bots)}
            if findings.comparison
            else {}
        ),
    }


def _comparison_text(comparison: Comparison, bots: Sequence[str]) -> str:
    figures: list[tuple[str, Change | None, Callable[[float], str]]]
    figures = [("Score of a player", comparison.score, points), ("Moves a game", comparison.moves, points)]
    for number, (name, bot) in enumerate(zip(bots, comparison.bots, strict=True), 1):
        figures.append((f"Opponent {number} ({name}): score", bot.points, points))
        figures.append((f"Opponent {number} ({name}): win rate", bot.win_rate, percent))
    for (kind, id), entry in comparison.entries.items():
        if (kind, id) in comparison.changed:
            figures.append((f"{id}: {HEADINGS[kind][1].lower()}", entry.points, points))
            figures.append((f"{id}: {HEADINGS[kind][2].lower()}", entry.win_rate, percent))
    rows = [
        (label, show(change.with_mods), show(change.without), _span(change.difference, _signed(show)))
        for label, change, show in figures
        if change
    ]
    return columns([("On the same deals", "With mods", "Without", "Difference"), *rows])


def _comparison_json(comparison: Comparison, bots: Sequence[str]) -> dict[str, object]:
    kinds: dict[str, list[object]] = {}
    for (kind, id), entry in comparison.entries.items():
        row = {"id": id, "points": _change(entry.points), "win_rate": _change(entry.win_rate)}
        kinds.setdefault(f"{kind}s", []).append(row)
    return {
        "score": _change(comparison.score),
        "moves": _change(comparison.moves),
        "bots": [
            {"name": name, "score": _change(bot.points), "win_rate": _change(bot.win_rate)}
            for name, bot in zip(bots, comparison.bots, strict=True)
        ],
        **kinds,
    }


def _signed(show: Callable[[float], str]) -> Callable[[float], str]:
    return lambda value: "+" * (value > 0 and show(value) != show(0)) + show(value)


def _change(change: Change | None) -> dict[str, object] | None:
    if change is None:
        return None
    means = {"with": round(change.with_mods, 6), "without": round(change.without, 6)}
    return {**means, "difference": _interval(change.difference)}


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
