"""Games on disk: those in progress in `saves/`, and the rest in `replays/`.

Each sitting at a game writes a file that is its alone, such as `000012-rice-9f3a.toml`. So a new game
cannot overwrite an old one, nor one running copy another's. The number orders them, since a handheld's
clock may not.
"""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.bots import BOTS
from game.games import GAMES
from game.match import Match
from game.protocols import HUMAN
from game.storage.disk import Disk, sweep_drafts, unused, write_whole
from game.storage.documents import BadFile, Document, parse_toml, words
from game.storage.records import Record, read_record, record_text
from game.storage.text import decode_anyhow

_LABELS = 2048  # Bytes at the start of a record.


class Staged(NamedTuple):
    """A record of a challenge or of a daily game."""

    path: Path
    stage: str
    over: bool
    retry: bool


@dataclass
class _Sitting:
    name: str = ""  # Of its file, once it has one.
    continues: Record | None = None


class Saves:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._saves = disk.folder / "saves"
        self._replays = disk.folder / "replays"
        self._sittings: WeakKeyDictionary[Match, _Sitting] = WeakKeyDictionary()

    def save(self, match: Match) -> None:
        """Call after each move, undo and redo. A game that is over or resigned goes to the replays."""
        sitting = self._sittings.setdefault(match, _Sitting())
        record, now = match.record(), datetime.now().replace(microsecond=0)
        over = match.state.over or record.resigned is not None
        self._disk.start(lambda: self._write(sitting, replace(record, played=now), over))

    def has_save(self, game: str) -> bool:
        self._disk.wait()
        return bool(self._saves_of(game))

    def load(self, game: str) -> Match | None:
        """The latest game in progress. If its file is bad, it is set aside and there is none."""
        self._disk.wait()
        paths = self._saves_of(game)
        return self.resume(paths[0]) if paths else None

    def replays(self) -> list[Path]:
        """Finished games, and those left for a new one, latest first. This opens none of them."""
        self._disk.wait()
        return _latest_first(self._replays)

    def staged(self, game: str) -> list[Staged]:
        """Latest first, saved or shelved. This reads only their labels."""
        shelved = [path for path in self.replays() if _game_of(path) == game]
        found = ((path, _labels(path)) for path in (*self._saves_of(game), *shelved))
        return [
            Staged(path, str(each["stage"]), "winners" in each, "retry" in (words(each.get("aids")) or ()))
            for path, each in found
            if "stage" in each
        ]

    def has_plain_save(self, game: str) -> bool:
        """Whether a new game would shelve one that only Replays could bring back."""
        return self.has_save(game) and any("stage" not in _labels(path) for path in self._saves_of(game))

    def read(self, path: Path) -> Record | None:
        """A save or a replay, not yet played through. A bad one is set aside."""
        try:
            return read_record(path)
        except BadFile as error:
            if path.exists():  # Or else another copy has just moved it.
                self._disk.set_aside(path, error.cause)
            return None

    def open(self, path: Path) -> Match | None:
        """A save or a replay, played through. A bad one is set aside."""
        record = self.read(path)
        if record is None:
            return None
        try:
            match = Match.from_record(record)
        except BadFile as error:
            self._disk.set_aside(path, error.cause)
            return None
        self._sittings[match] = _Sitting(continues=record)
        return match

    def resume(self, path: Path) -> Match | None:
        """The same, to play on, which needs an opponent that we have in each seat."""
        match = self.open(path)
        for seat in match.seats if match else ():
            if seat not in (HUMAN, *BOTS):
                self._disk.set_aside(path, f"`seats` names `{seat}`, and there is no such opponent")
                return None
        return match

    def _saves_of(self, game: str) -> list[Path]:
        return [path for path in _latest_first(self._saves) if _game_of(path) == game]

    def _write(self, sitting: _Sitting, record: Record, over: bool) -> None:
        with self._disk.locked():
            name = sitting.name or self._next_name(record.game)
            write_whole((self._replays if over else self._saves) / name, record_text(record))
            # Its twin is an earlier moment of this game: the last save, or one that another copy shelved.
            (self._saves if over else self._replays).joinpath(name).unlink(missing_ok=True)
            if not sitting.name:
                sitting.name = name
                self._make_way(sitting, record.game)

    def _next_name(self, game: str) -> str:
        numbers = [_number(path) for folder in (self._saves, self._replays) for path in _latest_first(folder)]
        return f"{max(numbers, default=0) + 1:06}-{game}-{os.urandom(2).hex()}.toml"

    def _make_way(self, sitting: _Sitting, game: str) -> None:
        """Now that this sitting is safe on disk, drop the file that it continues and shelve the others."""
        if sitting.continues:
            earlier = Path(sitting.continues.source)
            with suppress(BadFile):
                if read_record(earlier) == sitting.continues:  # Or else another copy has played on.
                    earlier.unlink()
        for path in self._saves_of(game):
            if path.name != sitting.name and (record := self.read(path)):
                if record.moves or (record.stage and record.aids):
                    self._replays.mkdir(exist_ok=True)
                    path.replace(unused(self._replays / path.name))
                else:
                    path.unlink()
        for folder in (self._saves, self._replays, self._disk.folder):
            sweep_drafts(folder)


def _labels(path: Path) -> Document:
    """Empty unless they have a `stage`."""
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        head = decode_anyhow(file.read(_LABELS)).partition("\nrules = ")[0]
        return parse_toml(head) if "\nstage = " in head else {}
    return {}


def _latest_first(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.name[0] != "."]
    except OSError:
        return []
    return sorted(paths, key=lambda path: (_number(path), path.name), reverse=True)


def _number(path: Path) -> int:
    found = re.match(r"([0-9]{6,9})-", path.name)
    return int(found[1]) if found else 0


def _game_of(path: Path) -> str | None:
    return next((game for game in GAMES if game in path.stem.lower()), None)
