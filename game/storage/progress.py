"""Every game that the player has finished. Stars, streaks and the record of play are all read from these."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple, TypeVar, cast

from game.protocols import HUMAN
from game.storage.disk import Disk, write_whole
from game.storage.documents import (
    LARGEST,
    BadFile,
    Document,
    TooNew,
    listing,
    parse_toml,
    read_document,
    reason,
    whole,
)
from game.storage.text import decode_anyhow, read_up_to

_T = TypeVar("_T")


class Held(NamedTuple):
    """A scoring card, with its names, since its mod may be gone when they are shown."""

    id: str
    points: int
    en: str
    zh: str


class Played(NamedTuple):
    """One person's game against opponents. With no `winners`, it is a try that has only begun."""

    game: str
    played: datetime
    rules: str  # As in the high scores.
    seats: tuple[str, ...]
    scores: tuple[int, ...]
    seed: int | None = None
    winners: tuple[int, ...] = ()
    resigned: bool = False
    aids: tuple[str, ...] = ()
    stage: str = ""
    stars: tuple[bool, ...] = ()
    target: int | None = None  # A daily game's score to beat.
    cards: tuple[Held, ...] = ()

    @property
    def seat(self) -> int:
        return self.seats.index(HUMAN)

    @property
    def score(self) -> int:
        return self.scores[self.seat]

    @property
    def won(self) -> bool:
        return self.seat in self.winners


_Rows = dict[Played, Document]  # Each as it was read too, so that a later release's keys are not lost.


class Progress:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "progress.toml"
        self._added: _Rows = {}  # Since the start, so that they count even if they cannot be saved.
        self._known: tuple[object, _Rows] = None, {}

    def games(self, game: str) -> list[Played]:
        """In the order that they were written, which a wrong clock cannot change."""
        self._disk.wait()
        rows, cause = self._read()
        if cause:
            self._added = rows | self._added
            if self._disk.set_aside(self._path, cause) and rows:
                self._disk.start(self._write)
        return [row for row in rows | self._added if row.game == game]

    def add(self, played: Played) -> None:
        self._disk.wait()
        self._added[played] = _document(played)
        self._disk.start(self._write)

    def _write(self) -> None:
        with self._disk.locked():
            rows, cause = self._read()
            if cause and not self._disk.set_aside(self._path, cause):
                raise OSError(f"{self._path.name} cannot be moved aside")
            rows = rows | self._added
            write_whole(self._path, listing("games", rows.values()))
            self._known = self._stamp(), rows

    def _stamp(self) -> object:
        stat = self._path.stat()
        return stat.st_ino, stat.st_mtime_ns, stat.st_size

    def _read(self) -> tuple[_Rows, str]:
        """What is usable in the file, and what is wrong with the rest."""
        try:
            if (stamp := self._stamp()) == self._known[0]:
                return self._known[1], ""
            entries, cause = self._entries()
        except (FileNotFoundError, NotADirectoryError):
            return {}, ""
        except OSError as error:
            return {}, reason(error)
        rows: _Rows = {}
        for number, entry in enumerate(entries, 1):
            try:
                rows[_played(entry)] = cast(Document, entry)
            except ValueError as error:
                cause = cause or f"game {number}: {error}"
        if not cause:
            self._known = stamp, rows
        return rows, f"{cause}; the games that can be read are kept" if cause and rows else cause

    def _entries(self) -> tuple[list[object], str]:
        try:
            if isinstance(entries := read_document(self._path).get("games"), list):
                return entries, ""
            cause = "the list `games` is missing: the file may be cut short"
        except TooNew as error:
            return [], error.cause
        except BadFile as error:
            cause = error.cause
        # Each game has a line of its own, so a slip costs only that one.
        lines: list[object] = []
        for line in decode_anyhow(read_up_to(self._path, LARGEST)).split("\n"):
            with suppress(ValueError, RecursionError):
                lines.append(parse_toml(f"game = {line.strip().removesuffix(',')}")["game"])
        return lines, cause


def _document(played: Played) -> Document:
    usual = Played._field_defaults
    row = played._replace(winners=tuple(seat + 1 for seat in played.winners))._asdict()
    return {key: value for key, value in row.items() if key not in usual or value != usual[key]}


def _played(entry: object) -> Played:
    """Raises ValueError."""
    if not isinstance(entry, dict):
        raise ValueError("it must be a table in braces")

    def one(key: str, kind: type[_T]) -> _T:
        value = entry.get(key, Played._field_defaults.get(key))
        if type(value) is not kind:
            raise ValueError(f"`{key}` is missing, or is the wrong kind of value")
        return value

    def several(key: str, holds: Callable[[object], bool]) -> list[_T]:
        if not isinstance(values := entry.get(key, []), list) or not all(map(holds, values)):
            raise ValueError(f"`{key}` is not a list of the right kind of value")
        return values

    seats: list[str] = several("seats", lambda seat: type(seat) is str)
    scores: list[int] = several("scores", lambda score: type(score) is int)
    if seats.count(HUMAN) != 1 or len(scores) != len(seats):
        raise ValueError("`seats` must have one `human`, and `scores` a number for each seat")
    winners: list[int] = several("winners", lambda seat: whole(seat) in range(1, len(seats) + 1))
    cards: list[tuple[str, int, str, str]] = several(
        "cards", lambda card: isinstance(card, list) and [*map(type, card[:4])] == [str, int, str, str]
    )
    return Played(
        game=one("game", str),
        played=one("played", datetime),
        rules=one("rules", str),
        seats=tuple(seats),
        scores=tuple(scores),
        seed=whole(entry.get("seed")),
        winners=tuple(seat - 1 for seat in winners),
        resigned=one("resigned", bool),
        aids=tuple(several("aids", lambda aid: type(aid) is str)),
        stage=one("stage", str),
        stars=tuple(several("stars", lambda star: type(star) is bool)),
        target=whole(entry.get("target")),
        cards=tuple(Held(*card[:4]) for card in cards),
    )
