"""A file without its behaviour, which takes a fraction of the time to read."""

import re
from collections.abc import Collection, Iterator

from rules.syntax.scanner import STRING, fold, shadow

# All up to the next brace. The first choice only passes quickly over what can start nothing else.
_BRACE = re.compile(rf"(?:[\0-!$-z]++|\#[^\n]*+|{STRING}|[^{{}}])*+([{{}}]|\Z)", re.VERBOSE)
_PROPERTY = re.compile(
    r"\s*+(\w++)\s*+(?!of\b)[^\s#]", re.IGNORECASE
)  # With a value: no drawing, and no copy.


def outline(text: str, properties: Collection[str]) -> str:
    """The declarations, holding only these properties. The rest is blank, so that places stay true."""
    return "".join(_parts(text, properties))


def _parts(text: str, properties: Collection[str]) -> Iterator[str]:
    def blanked(line: str) -> str:
        word = _PROPERTY.match(line)
        return line if word and fold(word[1]) in properties else " " * len(line)

    depth = 0
    for found in _BRACE.finditer(shadow(text)):
        before, brace = text[found.start() : found.start(1)], found[1]
        if not (depth and brace):
            yield before
        elif depth == 1 and properties:
            yield "\n".join(map(blanked, before.split("\n")))
        else:
            yield "\n".join([" " * len(line) for line in before.split("\n")])
        after = depth + 1 if brace == "{" else max(0, depth - 1)
        yield brace if 0 in (depth, after) else " " * len(brace)
        depth = after
