"""Finds the name at a place in a file. A half-typed line is finished in memory until the parser takes it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from rules.faults import Misread, Refused, Report, Source, Span
from rules.prose.terms import parts
from rules.syntax import tree
from rules.syntax.parser import parse
from rules.syntax.scanner import Scanner, Token, shadow

_BLANK = "blank__"
_NEAR = 1_000  # Characters after a line, among which its brackets may close.
_CLOSERS = {"(": ")", "[": "]"}
# What a value may still lack inside its brackets, and what a statement may lack after them.
_VALUE_ENDINGS = "", " else 0", " then 0 else 0"
_ENDINGS = "", " {}", " = 0", " x {}", " x", " in [] {}"


class Spot(NamedTuple):
    file: tree.File  # As finished.
    path: tuple[tree.Node, ...]  # From a declaration down to the name.

    @property
    def name(self) -> tree.Node:
        return self.path[-1]

    @property
    def parent(self) -> tree.Node:
        return self.path[-2]


def word_at(source: Source, offset: int) -> Span:
    """The word that touches this place. It is empty where none does."""
    start = source.text.rfind("\n", 0, offset) + 1
    for found in re.finditer(r"\w+", shadow(source.line(source.locate(offset)[0]))):
        if found.start() <= offset - start <= found.end():
            return start + found.start(), start + found.end()
    return offset, offset


def is_code(source: Source, word: Span) -> bool:
    return any(token.span == word for token in tokens_of(source.text[: word[1]])[-1:])


def written_spot(source: Source, word: Span) -> Spot | None:
    """For a word as it stands."""
    return _find(parse(source.name, source.text), word[0]) or blank_spot(source, word)


def blank_spot(source: Source, word: Span) -> Spot | None:
    """For whatever may take the place of a word. None in a comment, a text or a drawing."""
    if source.text[word[0] : word[1]][:1].isdigit():
        return None
    before = source.text[: word[0]] + _BLANK
    line, newline, later = source.text[word[1] :].partition("\n")
    tokens = tokens_of(before + line)
    if not any(token.span == (word[0], len(before)) for token in tokens):
        return None
    start = _declaration_start(tokens, word[0])
    for rest in _finished(line, tokens, len(before)):
        # Each try reads only this declaration, so that a long file is parsed once.
        near = before[start:] + rest + newline + later[:_NEAR]
        if _find(parse("", near), word[0] - start):
            return _find(parse(source.name, before + rest + newline + later), word[0])
    return None


def _declaration_start(tokens: list[Token], offset: int) -> int:
    """The start of the last line before this place that is in no block and no bracket."""
    start = depth = 0
    for token, following in pairwise(token for token in tokens if token.start <= offset):
        depth = max(0, depth + (token.kind in ("{", *_CLOSERS)) - (token.kind in ("}", *_CLOSERS.values())))
        if token.kind == "NEWLINE" and not depth and following.kind != "{":
            start = following.start
    return start


def _finished(line: str, tokens: list[Token], start: int) -> Iterator[str]:
    """The rest of a line as it is, and then with more and more of it made up."""
    yield line
    later = [token for token in tokens if token.start >= start]
    brace = next((token.start for token in later if token.kind in ("{", "}")), None)
    braces = line[brace - start :] if brace else ""
    for end in dict.fromkeys([brace or max([start, *(token.end for token in later)]), start]):
        closers = _closers([token for token in tokens if token.start < end])
        for ending in _ENDINGS:
            for value in _VALUE_ENDINGS:
                yield f"{line[: end - start]}{value}{closers}{ending} {braces}"


def _closers(tokens: list[Token]) -> str:
    opened: list[str] = []
    for token in tokens:
        if token.kind in _CLOSERS:
            opened.append(_CLOSERS[token.kind])
        elif token.kind in ("{", "}"):
            opened.clear()
        elif token.kind in _CLOSERS.values() and opened:
            opened.pop()
    return "".join(reversed(opened))


def tokens_of(text: str) -> list[Token]:
    try:
        return list(Scanner(Source("", text), Report()).tokens())
    except (Misread, Refused):
        return []


def _find(file: tree.File, offset: int) -> Spot | None:
    before = [node for node in file.declarations if node.span[0] <= offset]
    waiting: list[tuple[tree.Node, ...]] = [(node,) for node in before[-1:]]
    while waiting:
        path = waiting.pop()
        node = path[-1]
        if isinstance(node, tree.Name) and node.span[0] == offset:
            return Spot(file, path)
        waiting += [(*path, part) for part in parts(node)]
    return None
