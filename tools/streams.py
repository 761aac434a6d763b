"""Standard output and error, made safe for text from other people's files and for a full disk."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

# What a terminal would obey: control characters but for tab and newline, and those that reorder a line.
_OBEYED = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class OutputFailed(Exception):
    """Standard output takes no more. It is no OSError, which a command might take for a file's."""


class _Guarded:
    def __init__(self, stream: TextIO | None, vital: bool) -> None:
        self.stream = stream
        self._vital = vital
        # A Chinese name must not end a command on a console that cannot show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)

    def isatty(self) -> bool:
        return self.stream is not None and self.stream.isatty()

    def write(self, text: str) -> int:
        # This way of writing a character holds inside JSON too.
        shown = _OBEYED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
        self._try(lambda stream: stream.write(shown))
        return len(text)

    def flush(self) -> None:
        if self.stream:
            self._try(lambda stream: stream.flush())

    def _try(self, use: Callable[[TextIO], object]) -> None:
        try:
            if self.stream is None:
                raise OSError("it is closed")
            use(self.stream)
        except OSError as error:
            self._abandon()
            if self._vital:
                raise OutputFailed(error.strerror or str(error)) from error

    def _abandon(self) -> None:
        """Python flushes again at exit, and would complain of what is left."""
        with suppress(OSError, ValueError):
            if self.stream:
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within this, a failure of standard output raises OutputFailed. One of standard error is passed over."""
    os.environ["PYTHON_COLORS"] = (
        "0"  # Newer Pythons colour their help, with characters that we would spell out.
    )
    output, error = _Guarded(sys.stdout, vital=True), _Guarded(sys.stderr, vital=False)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, error)):
        yield


def redraw_line(line: str) -> None:
    """Write over the last line of standard error, which only our own progress bar may do."""
    stream = getattr(sys.stderr, "stream", sys.stderr)
    with suppress(OSError):
        print(f"\r{line}", end="", file=stream, flush=True)
