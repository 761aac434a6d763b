"""Reads what it can of a TOML file that a person has edited wrongly, an entry at a time."""

import re
from collections.abc import Container, Iterator

from game.storage.documents import Document, parse_toml

_KEY = re.compile(r"""\s*([\w-]+(?:\s*\.\s*(?:[\w-]+|"[^"]*"))*)\s*=""")
_TABLE = re.compile(r"\s*\[\s*([\w-]+)\s*\]\s*(?:#.*)?$")
_QUOTED = re.compile(r'"(?:\\.|[^"\\\ufffd])*"(?=\s*(?:[,，\]#]|$))')


def salvage(text: str, top_level: Container[str]) -> tuple[Document, list[int]]:
    """The entries that stand by themselves, and the numbers of the lines that do not.

    Of two entries for one key the later counts. The keys in `top_level` never belong to a table.
    """
    document: Document = {}
    slips: list[int] = []
    table = ""
    for number, lines in _entries(text):
        length = 1
        if header := _TABLE.match(lines[0]):
            table = f"{header[1]}."
        elif key := _KEY.match(lines[0]):
            name = key[1] if key[1].partition(".")[0].strip() in top_level else table + key[1]
            entry, length, whole = _entry(name, [lines[0][key.end() :], *lines[1:]])
            _merge(document, entry)
            slips += [] if whole else [number]
        else:
            length = 0
        slips += [number + row for row in range(length, len(lines)) if lines[row].strip()[:1] not in "#"]
    return document, slips


def _entries(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line that starts an entry or a table, by its number, with the lines up to the next."""
    lines = text.split("\n")
    starts = [row for row, line in enumerate(lines) if not row or _KEY.match(line) or _TABLE.match(line)]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        yield start + 1, lines[start:end]


def _entry(key: str, lines: list[str]) -> tuple[Document, int, bool]:
    """What a value's lines give, how many of them it takes, and whether it had no slip."""
    is_list = lines[0].lstrip().startswith("[")
    ends = (row + 1 for row, line in enumerate(lines) if re.search(r"\]\s*(?:#.*)?$", line))
    length = next(ends, len(lines)) if is_list else 1
    if entry := _parsed(f"{key} =" + "\n".join(lines[:length])):
        return entry, length, True
    # A slip in a list costs only its own item.
    items = [item for line in lines[:length] if line.strip()[:1] != "#" for item in _QUOTED.findall(line)]
    return _parsed(f"{key} = [{', '.join(items)}]") if is_list and items else {}, length, False


def _parsed(text: str) -> Document:
    try:
        entry = parse_toml(text)
    except (ValueError, RecursionError):
        return {}
    return {} if "\ufffd" in repr(entry) else entry  # It stands for bytes that could not be read.


def _merge(document: Document, entry: Document) -> None:
    for key, value in entry.items():
        before = document.get(key)
        document[key] = before | value if isinstance(before, dict) and isinstance(value, dict) else value
