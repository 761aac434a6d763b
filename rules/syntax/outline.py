"""A file without its behaviour, which takes a fraction of the time to read."""

import re
from collections.abc import Container, Iterator

from rules.syntax.scanner import STRING, fold, shadow

_BRACE = re.compile(rf"\#[^\n]*+|{STRING}|([{{}}])", re.VERBOSE)
_PROPERTY = re.compile(
    r"\s*+(\w++)\s*+(?!of\b)[^\s#]", re.IGNORECASE
)  # With a value: no drawing, and no copy.


def outline(text: str, properties: Container[str]) -> str:
    """The declarations, holding only these properties. The rest is blank, so that places stay true."""
    return "".join(_parts(text, properties))


def _parts(text: str, properties: Container[str]) -> Iterator[str]:
    def blanked(line: str) -> str:
        word = depth == 1 and _PROPERTY.match(line)
        return line if word and fold(word[1]) in properties else " " * len(line)

    depth = start = 0
    for found in _BRACE.finditer(shadow(text)):
        if brace := found[1]:
            before, start = text[start : found.start()], found.end()
            yield "\n".join(map(blanked, before.split("\n"))) if depth else before
            after = depth + 1 if brace == "{" else max(0, depth - 1)
            yield brace if 0 in (depth, after) else " "
            depth = after
    yield text[start:]
