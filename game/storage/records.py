"""The one format of saves, replays and prepared deals."""

import unicodedata
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from pathlib import Path

import tomli_w

from game.deals import Deals
from game.errors import UnreadableMove
from game.games import GAMES
from game.moves import Move, parse_move
from game.protocols import RulesFile
from game.storage.documents import FORMAT, BadFile, Document, read_document, reason, whole, words
from game.storage.text import MEGABYTE

LARGEST_RULES_FILE = MEGABYTE
LARGEST_RULES = 4 * MEGABYTE  # All files in force together, so that a record can always hold them.
_NAME_LETTERS = 20


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    deals: Deals
    moves: tuple[Move, ...] = ()
    rules: tuple[RulesFile, ...] = ()  # With none, the built-in ones apply.
    seats: tuple[str, ...] = ()
    seed: int | None = None
    # These only label a record. Play never reads them.
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    played: datetime | None = None
    names: tuple[str, ...] = ()  # People's, by seat. An empty one is not given.
    aids: tuple[str, ...] = ()  # The kinds of help that were used, such as `hint`.
    resigned: int | None = None  # The seat that gave up.
    stage: str = ""  # Its place on the map, or its day as the daily game.
    source: str = field(default="record", compare=False)  # What errors call it.


def read_record(path: Path) -> Record:
    """Raises BadFile."""
    try:
        return record_from(read_document(path), str(path))
    except OSError as error:
        raise BadFile(str(path), f"cannot open this record: {reason(error)}") from error


def record_from(document: Document, source: str) -> Record:
    for key in ("game", "deals", "moves"):
        if key not in document:
            raise BadFile(source, f"`{key}` is missing: the file is cut short, or is not a record")
    played, resigned = document.get("played"), whole(document.get("resigned")) or 0
    try:
        return Record(
            game=_game(document["game"]),
            deals=_deals(document["deals"]),
            moves=_moves(document["moves"]),
            rules=_rules(document["rules"]) if "rules" in document else (),
            seats=_seats(document.get("seats", [])),
            seed=_seed(document.get("seed")),
            scores=_numbers(document.get("scores")),
            winners=tuple(seat - 1 for seat in _numbers(document.get("winners"))),
            played=played if isinstance(played, datetime) else None,
            names=tuple(name[:_NAME_LETTERS] for name in words(document.get("names")) or ()),
            aids=tuple(words(document.get("aids")) or ()),
            resigned=resigned - 1 if resigned > 0 else None,
            stage=stage if isinstance(stage := document.get("stage"), str) else "",
            source=source,
        )
    except ValueError as error:
        raise BadFile(source, str(error)) from error


def record_text(record: Record) -> str:
    """`moves` comes last and there are no tables, so no part of the text reads as a whole record."""
    labels = {
        "format": FORMAT,
        "game": record.game,
        "stage": record.stage or None,
        "seats": record.seats or None,
        "seed": record.seed,
        "played": record.played,
        "scores": record.scores or None,
        "winners": [seat + 1 for seat in record.winners] or None,
        "names": record.names if any(record.names) else None,
        "aids": record.aids or None,
        "resigned": None if record.resigned is None else record.resigned + 1,
    }
    return (
        tomli_w.dumps({key: value for key, value in labels.items() if value is not None})
        + _unchanging_text(record.rules, record.deals)
        + _moves_text(record.moves)
    )


def _moves_text(moves: tuple[Move, ...]) -> str:
    return "moves = [\n" + "".join(map(_move_line, moves)) + "]\n" if moves else "moves = []\n"


@lru_cache(maxsize=1024)
def _move_line(move: Move) -> str:
    """Kept, so that a save does not quote every earlier move again."""
    return tomli_w.dumps({"moves": [str(move)]}).split("\n")[1] + "\n"


@lru_cache(maxsize=2)
def _unchanging_text(rules: tuple[RulesFile, ...], deals: Deals) -> str:
    """Most of a save, made once for a game and not after each move."""
    document = {"rules": rules, "deals": deals} if rules else {"deals": deals}
    return tomli_w.dumps(document, multiline_strings=True)


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold().strip()


def _game(value: object) -> str:
    if not isinstance(value, str) or _plain(value) not in GAMES:
        raise ValueError(f"`game` must be {' or '.join(f'`{game}`' for game in GAMES)}, not `{value}`")
    return _plain(value)


def _deals(value: object) -> Deals:
    if not isinstance(value, list) or any(words(deal) is None for deal in value):
        raise ValueError('`deals` must be a list of shuffles, each a list of IDs: [["a", "b"]]')
    return tuple(tuple(map(_plain, deal)) for deal in value)


def _moves(value: object) -> tuple[Move, ...]:
    if not isinstance(value, list):
        raise ValueError("`moves` must be a list of moves, each in quotes")
    moves = []
    for number, text in enumerate(value, 1):
        try:
            moves.append(parse_move(str(text)))
        except UnreadableMove as error:
            raise ValueError(f"move {number}: {error}") from error
    return tuple(moves)


def _rules(value: object) -> tuple[RulesFile, ...]:
    if not isinstance(value, list) or not value or any(len(words(pair) or ()) != 2 for pair in value):
        raise ValueError("`rules` must be a list of [name, text] pairs, the base file first")
    files = tuple(RulesFile(name, text) for name, text in value)
    sizes = [len(file.text.encode()) for file in files]
    for file, size in zip(files, sizes, strict=True):
        if size > LARGEST_RULES_FILE:
            limit = LARGEST_RULES_FILE // MEGABYTE
            raise ValueError(f"its rules file `{file.name}` is larger than the limit of {limit} MB")
    if sum(sizes) > LARGEST_RULES:
        raise ValueError(f"its rules are larger than the limit of {LARGEST_RULES // MEGABYTE} MB in all")
    return files


def _seats(value: object) -> tuple[str, ...]:
    seats = words(value)
    if seats is None:
        raise ValueError('`seats` must be a list of names, such as ["human", "easy"]')
    return tuple(map(_plain, seats))


def _seed(value: object) -> int | None:
    if value is not None and whole(value) is None:
        raise ValueError("`seed` must be a whole number")
    return whole(value)


def _numbers(value: object) -> tuple[int, ...]:
    return tuple(value) if isinstance(value, list) and all(whole(n) is not None for n in value) else ()
