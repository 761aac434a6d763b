"""Places in a file, and the reports that point at them."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from rules import limits
from rules.phrases import say, translated

Span = tuple[int, int]  # Offsets into Source.text: the first character, and one past the last.

_SHOWN_BEFORE, _SHOWN_AFTER = 100, 60


class Source:
    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]

    def locate(self, offset: int) -> tuple[int, int]:
        """The line and the column, each from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line(self, number: int) -> str:
        return self.text[self._line_starts[number - 1] : self._line_starts[number] - 1]

    def quote(self, span: Span, most: int = 60) -> str:
        """The text of a span on one line, in backquotes."""
        text = _visible(" ".join(self.text[span[0] : min(span[1], span[0] + 4 * most)].split()))
        return f"`{text}`" if len(text) <= most else f"`{text[: most - 1]}…`"


class Unread(Source):
    """A file whose text cannot be had. Line 0 stands for the file as a whole."""

    def __init__(self, name: str, line: int = 0, column: int = 0) -> None:
        super().__init__(name, "")
        self._at = line, column

    def locate(self, offset: int) -> tuple[int, int]:
        return self._at


class Place(NamedTuple):
    source: Source
    span: Span

    @property
    def line(self) -> int:
        return self.source.locate(self.span[0])[0]

    def __str__(self) -> str:
        line, column = self.source.locate(self.span[0])
        return f"{self.source.name}:{line}:{column}" if line else self.source.name

    def parts(self) -> tuple[str, str, str]:
        """Its line as it is shown: before the span, in it, and after it."""
        number, column = self.source.locate(self.span[0])
        line, start = self.source.line(number), column - 1
        end = start + min(self.span[1] - self.span[0], _SHOWN_AFTER)
        before = _visible(
            line[:start] if start <= _SHOWN_BEFORE else "…" + line[start - _SHOWN_AFTER : start]
        )
        marked = _visible(line[start:end])
        after = _visible(line[end : end + _SHOWN_AFTER]) + "…" * (len(line) > end + _SHOWN_AFTER)
        return before, marked, after

    def excerpt(self) -> list[str]:
        """The line, and carets under the span."""
        if isinstance(self.source, Unread):
            return []
        (before, marked, after), number = self.parts(), f"{self.line:>5}"
        carets = " " * width(before) + "^" * max(1, width(marked))
        return [f"{number} | {before}{marked}{after}".rstrip(), f"{' ' * len(number)} | {carets}"]


def _visible(text: str) -> str:
    """Tabs as spaces, and nothing that a terminal would obey or could not print."""
    text = text.replace("\t", "    ")
    return "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") else c for c in text)


def width(text: str) -> int:
    """In the columns of a terminal, where a Chinese character takes two."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


class Note(NamedTuple):
    place: Place
    message: str


class Fault(NamedTuple):
    place: Place
    message: str
    help: str = ""
    note: Note | None = None
    severity: str = "error"
    kind: str = "meaning"  # Or `file`, `syntax`, `limit`, `example`, `slip` or `clash`.
    fix: str | None = None  # What to write in place of the span.

    def __str__(self) -> str:
        return self.shown("en")

    def shown(self, language: str) -> str:
        """For a terminal. Editors look for the severity after the place, so that stays in English."""
        message, help = translated(self.message, language), translated(self.help, language)
        lines = [f"{self.place}: {self.severity}: {message}", *self.place.excerpt()]
        if self.note:
            lines += [
                f"{self.note.place}: note: {translated(self.note.message, language)}",
                *self.note.place.excerpt(),
            ]
        if help:
            lines.append(f"      = {translated(say('help'), language)}: {help}")
        return "\n".join(lines)


class Misread(Exception):
    """A fault in the file being read. Whoever catches it knows which file that is."""

    kind = ""  # If empty, that of the stage which finds it.

    def __init__(self, span: Span, message: str, help: str = "", fix: str | None = None) -> None:
        super().__init__(message)
        self.span = span
        self.message = message
        self.help = help
        self.fix = fix

    def fault(self, source: Source, kind: str, severity: str = "error") -> Fault:
        place = Place(source, self.span)
        return Fault(place, self.message, self.help, None, severity, self.kind or kind, self.fix)


class PastLimit(Misread):
    kind = "limit"


class Refused(Exception):
    """Files that do not load."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults[0].message)
        self.faults = faults


@dataclass
class Report:
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    kind: str = "meaning"  # Of the errors that name none.

    def add(self, fault: Fault) -> None:
        """Raises Refused once there are too many errors to be worth reading."""
        if fault.severity == "error":
            self.errors.append(fault)
            if len(self.errors) >= limits.FAULTS_SHOWN:
                raise Refused(self.errors)
        elif len(self.warnings) < limits.FAULTS_SHOWN:
            self.warnings.append(fault)

    def error(
        self, place: Place, message: str, help: str = "", note: Note | None = None, kind: str = ""
    ) -> None:
        self.add(Fault(place, message, help, note, "error", kind or self.kind))

    def misread(self, source: Source, fault: Misread) -> None:
        self.add(fault.fault(source, self.kind))

    def catching(self, source: Source) -> "_Catching":
        """Report a Misread, and go on after the block."""
        return _Catching(self, source)

    def warn(self, place: Place, message: str, help: str = "", note: Note | None = None) -> None:
        self.add(Fault(place, message, help, note, "warning", "slip"))


@dataclass(slots=True)
class _Catching:
    """One is made for each line that is checked, and a generator would take three times as long."""

    report: Report
    source: Source

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, Misread):
            self.report.misread(self.source, error)
        return isinstance(error, Misread)


def closest(word: str, known: Iterable[str]) -> str | None:
    # Bounded, so that a hundred slips among thousands of long names are still reported at once.
    candidates = [other for other in islice(known, 300) if len(other) <= 40 and other != word]
    close = get_close_matches(word[:40], candidates, n=1, cutoff=0.7)
    parts = set(word.split("_"))
    reordered = (other for other in candidates if len(word) > 2 and parts <= set(other.split("_")))
    return close[0] if close else next(reordered, None)


def unknown(span: Span, message: str, word: str, known: Iterable[str], help: str = "") -> Misread:
    """A word that is none of those known. The closest one, if any is close, is its fix."""
    return misspelt(span, message, closest(word, known), help)


def misspelt(span: Span, message: str, meant: str | None, help: str = "") -> Misread:
    if meant:
        message = say("{}; did you mean `{}`?", message, meant)
    return Misread(span, message, help, meant)


def a(noun: str) -> str:
    return say("an {}", noun) if noun[0] in "aeiou" else say("a {}", noun)
