"""The checker counts characters. Editors count lines from 0, and columns in UTF-16."""

from lsprotocol.types import Position, Range

from rules.faults import Place, Source, Unread


def _units(text: str) -> int:
    return len(text) + sum(character > "\uffff" for character in text)


def _position(source: Source, offset: int, marked: bool) -> Position:
    line, column = source.locate(min(offset, len(source.text)))
    if isinstance(source, Unread):
        return Position(max(0, line - 1), max(0, column - 1))
    return Position(line - 1, _units(source.line(line)[: column - 1]) + (marked and line == 1))


def range_of(place: Place, marked: bool = False) -> Range:
    """`marked` says that the editor's text starts with a byte order mark, which a source drops."""
    return Range(*(_position(place.source, offset, marked) for offset in place.span))


def offset_of(source: Source, position: Position, marked: bool = False) -> int:
    """A position past the end of its line, or of the text, is that end."""
    lines = source.text.split("\n")
    if position.line >= len(lines):
        return len(source.text)
    units = max(0, position.character - (marked and position.line == 0))
    before = lines[position.line].encode("utf-16-le", "surrogatepass")[: 2 * units]
    return sum(len(line) + 1 for line in lines[: position.line]) + len(before.decode("utf-16-le", "replace"))
