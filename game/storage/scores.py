"""High scores: one table for each set of rules."""

import hashlib
import re
from datetime import datetime
from typing import NamedTuple

import tomli_w

from game.match import Match
from game.protocols import Rulebook
from game.storage.disk import Disk, write_whole
from game.storage.documents import FORMAT, BadFile, read_document, reason, whole

PLACES = 10


class HighScore(NamedTuple):
    initials: str
    score: int
    played: datetime
    seed: int | None = None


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

    def place(self, rulebook: Rulebook, score: int) -> int | None:
        """The place, from 0, that a score would take, or None if it is too low. A loss is never high."""
        ahead = sum(entry.score >= score for entry in self.table(rulebook))
        return ahead if ahead < PLACES and score >= 0 else None

    def add(self, match: Match, seat: int, initials: str) -> HighScore:
        self._disk.wait()
        entry = HighScore(initials, match.state.scores[seat], datetime.now(), match.seed)
        self._added.setdefault(rules_key(match.rulebook), []).append(entry)
        self._disk.start(self._write)
        return entry

    def _with_added(self, tables: _Tables) -> _Tables:
        for key, added in self._added.items():
            entries = dict.fromkeys([*tables.get(key, ()), *added])
            tables[key] = list(entries)
        return {key: sorted(table, key=lambda entry: -entry.score)[:PLACES] for key, table in tables.items()}

    def _write(self) -> None:
        with self._disk.locked():
            tables = self._read()
            if tables is None:
                raise OSError(f"{self._path.name} cannot be moved aside")
            rows = [
                [
                    key,
                    entry.initials,
                    entry.score,
                    entry.played,
                    *([] if entry.seed is None else [entry.seed]),
                ]
                for key, table in self._with_added(tables).items()
                for entry in table
            ]
            # As in a record, the one list comes last, so that a file cut short never reads as whole.
            write_whole(self._path, tomli_w.dumps({"format": FORMAT, "scores": rows}))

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
                    tables.setdefault(key, []).append(HighScore(initials, score, played, seed))
                case _:
                    cause = f"score {number} must be [rules, initials, score, date and time, seed]"
                    raise BadFile(str(self._path), cause)
        return tables
