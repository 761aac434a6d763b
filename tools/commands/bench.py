"""`twofields bench`: measures speed and memory, each figure beside its baseline."""

import argparse
import json
import platform
import sys
from collections.abc import Callable, Iterable

from tools.balance.series import cores
from tools.bench import effort, endgame, engines, ismcts, loading, processes, scoring
from tools.bench.measure import Row, Unavailable
from tools.terminal import columns, with_progress

_USUAL: dict[str, Callable[[], Iterable[Row]]] = {
    "frames": processes.frames,
    "stalls": processes.stalls,
    "start": processes.start,
    "scoring": scoring.scoring,
    "moves": engines.moves,
    "cores": processes.two_cores,
    "memory": processes.memory,
    "paused": processes.paused,
    "growth": engines.growth,
    "loading": loading.loading,
}
_SLOW = {"ismcts": ismcts.ismcts, "endgame": endgame.endgame, "effort": effort.effort}
_MEASURES = _USUAL | _SLOW


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "measures",
        metavar="MEASURE",
        nargs="*",
        help=f"any of {', '.join(_USUAL)} (default: all these); or {', '.join(_SLOW)}, which take minutes",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    names = list(dict.fromkeys(args.measures or _USUAL))
    for name in names:
        if name not in _MEASURES:
            args.usage_error(f"there is no measure `{name}`; choose from {', '.join(_MEASURES)}")
    rows: list[tuple[str, Row]] = []
    skipped = {}
    for name in with_progress(names, len(names)):
        try:
            rows += [(name, row) for row in _MEASURES[name]()]
        except Unavailable as lack:
            skipped[name] = str(lack)
    machine = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {cores()} cores"
    if args.json:
        figures = [
            {"measure": name, **row._asdict(), "ratio": row.ratio, "met": row.met} for name, row in rows
        ]
        print(json.dumps({"machine": machine, "figures": figures, "skipped": skipped}))
    elif rows:
        headings = ("Measure", "Figure", "Baseline", "Ratio", "Target", "")
        print(f"{machine}\n\n{columns([headings, *(_cells(row) for _, row in rows)])}")
    for name, reason in skipped.items():
        print(f"twofields bench: `{name}` was not measured: {reason}", file=sys.stderr)
    return 0 if rows else 1


def _cells(row: Row) -> tuple[str, ...]:
    times = "" if row.ratio is None else "×"
    limits = (("at most", row.at_most), ("at least", row.at_least))
    target = ", ".join(f"{words} {limit:g}{times}" for words, limit in limits if limit is not None)
    return (
        row.name,
        f"{_rounded(row.value)} {row.unit}",
        "" if row.baseline is None else f"{_rounded(row.baseline)} ({row.baseline_name})",
        "" if row.ratio is None else f"{row.ratio:.2f}×",
        target,
        target and ("met" if row.met else "MISSED"),
    )


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
