"""Tokens → lines whose brackets match.

A missing bracket would make everything after it look wrong. So it is reported here, once, at the place that
the indentation points to, and mended so that the parser can go on to find other faults.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules import limits
from rules.faults import Misread, PastLimit, Place, Report, Source
from rules.phrases import say
from rules.syntax.scanner import Token

Line = list[Token]

_CLOSERS = {"(": ")", "[": "]"}
_BLOCK_WORDS = ("at", "if", "else", "for", "example", "change")


class _Opened(NamedTuple):
    brace: Token
    indent: int
    supplied: bool  # By us, where the author forgot it.


def lay_out(tokens: Iterable[Token], source: Source, report: Report) -> list[Line]:
    """Raises Misread when the file passes a limit."""
    lines = list(_within_limits(_lines(tokens, source, report)))
    kinds = [token.kind for line in lines for token in line]
    blocks = _Blocks(source, report, unclosed=kinds.count("{") > kinds.count("}"))
    return blocks.mend(lines)


def _lines(tokens: Iterable[Token], source: Source, report: Report) -> Iterator[Line]:
    line: Line = []
    opened: list[int] = []  # Where in the line each open `(` or `[` is.
    ended, words = False, 0

    def abandon_brackets() -> None:
        bracket = line[opened[-1]]
        # An odd sign, or a quote left open, is the likelier cause and has its own report.
        if all(token.kind not in ("ODD", "BAD") for token in line[max(0, opened[0] - 20) : opened[-1] + 20]):
            help = say("add `{}` where it should end", _CLOSERS[bracket.kind])
            report.error(Place(source, bracket.span), say("this `{}` is never closed", bracket.kind), help)
            line[opened[0]] = line[opened[0]]._replace(kind="BAD")
        opened.clear()

    for token in tokens:
        kind = token.kind
        if kind == "NEWLINE":
            ended = not opened
            continue
        if line and line[-1].kind == "," and not opened and (ended or kind == "}"):
            line.pop()
        if ended and line and kind not in ("{", "else") and (line[-1].kind, kind) != ("else", "if"):
            yield line
            line, words = [], 0
        ended, words = False, words + 1
        if kind in _CLOSERS:
            opened.append(len(line))
            if len(opened) > limits.NESTING:
                raise PastLimit(
                    token.span, say("brackets nest too deeply here: the limit is {}", limits.NESTING)
                )
        elif kind in (")", "]") and opened:
            opened.pop()
        elif kind in ("{", "}"):
            words = 0
            if opened:
                abandon_brackets()
        if words > limits.STATEMENT_WORDS:
            message = say(
                "this statement is too long: the limit is {:,} words and signs", limits.STATEMENT_WORDS
            )
            raise PastLimit(token.span, message, say("name parts of it with `let`"))
        if len(line) > limits.FILE_WORDS:
            raise _too_many_words(token)
        line.append(token)
    if opened:
        abandon_brackets()
    if line and line[-1].kind == ",":
        line.pop()
    if line:
        yield line


def _too_many_words(token: Token) -> Misread:
    return PastLimit(
        token.span, say("this file is too long: the limit is {:,} words and signs", limits.FILE_WORDS)
    )


def _within_limits(lines: Iterable[Line]) -> Iterator[Line]:
    words = depth = declarations = 0
    for line in lines:
        words += len(line)
        if words > limits.FILE_WORDS:
            raise _too_many_words(line[0])
        for token in line:
            if token.kind == "{":
                declarations += depth == 0
                depth += 1
                if depth > limits.NESTING:
                    raise PastLimit(
                        token.span, say("blocks nest too deeply here: the limit is {}", limits.NESTING)
                    )
                if declarations > limits.DECLARATIONS:
                    message = say(
                        "this file adds or changes too many things: the limit is {:,}", limits.DECLARATIONS
                    )
                    raise PastLimit(line[0].span, message)
            elif token.kind == "}" and depth:
                depth -= 1
        yield line


class _Blocks:
    def __init__(self, source: Source, report: Report, unclosed: bool) -> None:
        self._source = source
        self._report = report
        self._unclosed = unclosed
        self._open: list[_Opened] = []
        self._suspect: Token | None = None  # A `{` whose `}` seems meant for an outer block.
        self._mended: list[Line] = []

    def mend(self, lines: list[Line]) -> list[Line]:
        indents = [self._indent(line[0]) for line in lines]
        for line, indent, following in zip(lines, indents, [*indents[1:], 0], strict=False):
            # A block that we opened ends with its indentation, unless the author closes it.
            while (
                self._open
                and self._open[-1].supplied
                and indent + (line[0].kind == "}") <= self._open[-1].indent
            ):
                self._close()
            if self._unclosed and self._open and indent <= self._open[0].indent and _declares(line):
                self._close_all()
            if following > indent and self._lacks_brace(line):
                self._supply_brace(line, indent)
            else:
                self._follow(line, indent)
        self._close_all()
        return self._mended

    def _indent(self, token: Token) -> int:
        text = self._source.text
        return len(text[text.rfind("\n", 0, token.start) + 1 : token.start].expandtabs(4))

    def _lacks_brace(self, line: Line) -> bool:
        if any(token.kind in ("{", "}", "BAD") for token in line) or line[-1].kind in ("and", "or", "then"):
            return False
        if self._open:
            return line[0].value in _BLOCK_WORDS
        named = [token.kind for token in line if token.value != ":"] == ["NAME", "NAME"]
        return line[0].value == "change" or (
            named and line[0].value not in ("game", "set", "define", "remove")
        )

    def _supply_brace(self, line: Line, indent: int) -> None:
        colon = line[-1].value == ":"
        at = line.pop().start if colon else line[-1].end
        brace = Token("{", "{", at, at + 1)
        message = say("a block starts with `{`, not `:`") if colon else say("this line needs `{` at its end")
        self._report.error(
            Place(self._source, brace.span), message, say("and it ends with `}`") if colon else ""
        )
        self._open.append(_Opened(brace, indent, supplied=True))
        self._mended.append([*line, brace])

    def _follow(self, line: Line, indent: int) -> None:
        kept = []
        for token in line:
            if token.kind == "{":
                self._open.append(_Opened(token, indent, supplied=False))
            elif token.kind == "}":
                if not self._open:
                    help = say("delete it, or look above for a missing `{` or a `}` that comes too soon")
                    self._report.error(Place(self._source, token.span), say("this `}` closes nothing"), help)
                    continue
                opened = self._open.pop()
                if not self._open:
                    self._suspect = None
                elif token is line[0] and indent < opened.indent:
                    self._suspect = self._suspect or opened.brace
            kept.append(token)
        if kept:
            self._mended.append(kept)

    def _close(self) -> None:
        self._open.pop()
        end = self._mended[-1][-1].end
        self._mended.append([Token("}", "}", end, end)])

    def _close_all(self) -> None:
        if written := [opened.brace for opened in self._open if not opened.supplied]:
            place = Place(self._source, (self._suspect or written[-1]).span)
            self._report.error(
                place, say("this `{` is never closed"), say("add `}` where its block should end")
            )
        self._suspect = None
        while self._open:
            self._close()


def _declares(line: Line) -> bool:
    kinds = [token.kind for token in line[:3]]
    return kinds in (["NAME", "NAME", "{"], ["NAME", "NAME", "NAME"], ["NAME", "NAME", "="])
