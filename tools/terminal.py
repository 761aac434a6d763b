"""What commands share: the flag for mods, tables and progress bars."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import TypeVar

from rules.faults import width
from tools.streams import redraw_line

T = TypeVar("T")

_BAR = 30
_REDRAW_AFTER = 0.1


def add_mod_flag(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument(
        "--mod", metavar="PATH", action="append", default=[], help=f"{help} (may be repeated)"
    )


def ending_in(*endings: str) -> Callable[[str], Path]:
    """The type of an argument that names a file to write."""

    def path(text: str) -> Path:
        if Path(text).suffix.lower() not in endings:
            raise argparse.ArgumentTypeError(f"`{text}` must end in {' or '.join(endings)}")
        return Path(text)

    return path


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    padded = (
        (cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)) for row in rows
    )
    return "\n".join("   ".join(cells).rstrip() for cells in padded)


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """Pass the items on, with a bar on standard error if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    began = drawn = monotonic()
    line = _draw(0, total, "", 0)
    try:
        for done, item in enumerate(items, 1):
            if (now := monotonic()) - drawn >= _REDRAW_AFTER:
                minutes, seconds = divmod(round((now - began) / done * (total - done)), 60)
                line, drawn = _draw(done, total, f", {minutes}:{seconds:02} left", line), now
            yield item
    finally:
        redraw_line(f"{' ' * line}\r")


def _draw(done: int, total: int, wait: str, last_length: int) -> int:
    line = f"[{'#' * (_BAR * done // total):.<{_BAR}}] {done}/{total}{wait}".ljust(last_length)
    redraw_line(line)
    return len(line)
