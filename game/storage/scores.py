"""High scores: one table for each set of rules."""

import re
from datetime import datetime
from typing import NamedTuple

from game.match import Match
from game.protocols import Rulebook
from game.storage.disk import Disk, write_whole
from game.storage.documents import BadFile, listing, read_document, reason, whole, words

PLACES = 10


class HighScore(NamedTuple):
    initials: str
    score: int
    played: datetime
    seed: int | None = None
    seats: tuple[str, ...] = ()  # Who played. The first release did not say.
    aids: tuple[str, ...] = ()


def _rank(score: int, aided: bool) -> tuple[bool, int]:
    """Lowest first. A score with a hint, an undo or a retry comes after all without."""
    return aided, -score


_Tables = dict[str, list[HighScore]]


# Stored scores depend on these, so they stand apart from the parser, which may change.
_WORDING = re.compile(r'"(?:\\.|[^"\\\n])*"|#.*')
_DRESSING = re.compile(
    r"\b(?:example|flag)\s*\{[^{}]*\}"
    r"|^[ \t]*(?:name|text|title|description|author|picture|colours)\b[^{}\n]*",
    re.MULTILINE,
)


def rules_key(rulebook: Rulebook) -> str:
    """Names a set of rules by how they play: wording, art, examples, comments and layout do not count."""
    import hashlib  # Late, since the title needs none.

    texts = (_WORDING.sub("", file.text).casefold() for file in rulebook.files)
    plain = "\0".join("".join(_DRESSING.sub("", text).split()) for text in texts)
    return f"{rulebook.game}-{hashlib.sha256(plain.encode()).hexdigest()[:16]}"


class Scores:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "scores.toml"
        self._added: _Tables = {}  # Since the start, so that they show even if they cannot be saved.

    def table(self, rulebook: Rulebook) -> list[HighScore]:
        """The best scores under these rules, best first. This reads the file: keep the result."""
        self._disk.wait()
        return self._with_added(self._read() or {}).get(rules_key(rulebook), [])

    def place(self, rulebook: Rulebook, score: int, aided: bool = False) -> int | None:
        """The place, from 0, that a score would take, or None if it is too low. A loss is never high."""
        ahead = sum(_rank(e.score, bool(e.aids)) <= _rank(score, aided) for e in self.table(rulebook))
        return ahead if ahead < PLACES and score >= 0 else None

    def add(self, match: Match, seat: int, initials: str) -> HighScore:
        self._disk.wait()
        score, aids = match.state.scores[seat], tuple(sorted(match.aids))
        entry = HighScore(initials, score, datetime.now(), match.seed, match.seats, aids)
        self._added.setdefault(rules_key(match.rulebook), []).append(entry)
        self._disk.start(self._write)
        return entry

    def _with_added(self, tables: _Tables) -> _Tables:
        for key, added in self._added.items():
            entries = dict.fromkeys([*tables.get(key, ()), *added])
            tables[key] = list(entries)
        return {
            key: sorted(table, key=lambda entry: _rank(entry.score, bool(entry.aids)))[:PLACES]
            for key, table in tables.items()
        }

    def _write(self) -> None:
        with self._disk.locked():
            tables = self._read()
            if tables is None:
                raise OSError(f"{self._path.name} cannot be moved aside")
            rows = (_row(key, entry) for key, table in self._with_added(tables).items() for entry in table)
            write_whole(self._path, listing("scores", rows))

    def _read(self) -> _Tables | None:
        """The tables on disk, or None if a bad file is in the way."""
        try:
            return self._tables(read_document(self._path).get("scores"))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            cause = reason(error)
        except BadFile as error:
            cause = error.cause
        return {} if self._disk.set_aside(self._path, cause) else None

    def _tables(self, rows: object) -> _Tables:
        if not isinstance(rows, list):
            raise BadFile(str(self._path), "the list `scores` is missing: the file may be cut short")
        tables: _Tables = {}
        for number, row in enumerate(rows, 1):
            match row:
                case [str(key), str(initials), int(score), datetime() as played, *rest]:
                    seed = whole(rest[0]) if rest else None
                    more = rest[-1] if rest and isinstance(rest[-1], dict) else {}
                    seats, aids = (tuple(words(more.get(label)) or ()) for label in ("seats", "aids"))
                    tables.setdefault(key, []).append(HighScore(initials, score, played, seed, seats, aids))
                case _:
                    cause = f"score {number} must be [rules, initials, score, date and time, seed]"
                    raise BadFile(str(self._path), cause)
        return tables


def _row(key: str, entry: HighScore) -> list[object]:
    """The first release reads past the table at the end."""
    more = {label: value for label, value in (("seats", entry.seats), ("aids", entry.aids)) if value}
    seed = [] if entry.seed is None else [entry.seed]
    return [key, entry.initials, entry.score, entry.played, *seed, *([more] if more else [])]
