"""What commands share: flags, files that they write, tables and progress bars."""

import argparse
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from time import monotonic
from typing import TypeVar

from game.errors import GameError
from game.storage.documents import reason
from rules.faults import width

T = TypeVar("T")

_BAR = 30
_REDRAW_AFTER = 0.1


def add_mod_flag(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument(
        "--mod", metavar="PATH", action="append", default=[], help=f"{help} (may be repeated)"
    )


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{3,4})[x×]([0-9]{3,4})", text.strip().lower())
    if not found or not (480 <= int(found[1]) <= 7680 and 320 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(
            f"`{text}` is not a size from 480x320 to 7680x4320, such as 1280x800"
        )
    return int(found[1]), int(found[2])


def write_out(path: Path, data: bytes, what: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise GameError(f"{path}: cannot write {what}: {reason(error)}") from error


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
        print(f"\r{' ' * line}\r", end="", file=sys.stderr, flush=True)


def _draw(done: int, total: int, wait: str, last_length: int) -> int:
    line = f"[{'#' * (_BAR * done // total):.<{_BAR}}] {done}/{total}{wait}".ljust(last_length)
    print(f"\r{line}", end="", file=sys.stderr, flush=True)
    return len(line)
