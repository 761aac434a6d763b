"""Lines of tokens → a tree, by Lark's LALR parser. It reads on after a fault, to report them all."""

import gc
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import lark

from rules import limits
from rules.faults import Misread, PastLimit, Refused, Report, Source
from rules.phrases import say
from rules.syntax import builder
from rules.syntax.advice import OPERATORS, advise
from rules.syntax.layout import Line, lay_out
from rules.syntax.scanner import Scanner, Token
from rules.syntax.tree import File, Node

_MANY_OBJECTS = 50_000


@cache
def _grammar() -> tuple[lark.Lark, dict[str, str]]:
    """The parser, and its name for each keyword and sign."""
    grammar = Path(__file__).with_name("grammar.lark")
    # The tables are a pickle, so they lie where Python's own bytecode does, and never in a shared folder.
    # Lark builds them again when they are stale, damaged or cannot be written.
    tables = grammar.parent / "__pycache__" / "grammar.tables"
    text = grammar.read_text(encoding="utf-8")
    parser = lark.Lark(
        text, parser="lalr", lexer="basic", start="file", transformer=builder.Builder(), cache=str(tables)
    )
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


@contextmanager
def no_collections() -> Iterator[None]:
    """A large file makes a million objects and no garbage, so looking for some only takes time."""
    if enabled := gc.isenabled():  # If not, another thread's parse may be just about to turn it on again.
        gc.disable()
    try:
        yield
    finally:
        if enabled:
            if gc.get_count()[0] > _MANY_OBJECTS:
                gc.collect(1)  # Straight to the oldest generation, in one search and not two.
            gc.enable()


def parse(name: str, text: str) -> File:
    """Never raises: the faults are in the result."""
    return (_parse_short if len(text) < _SHORT else _parse_long)(name, text)


def _parse(name: str, text: str) -> File:
    source, report = Source(name, text), Report(kind="syntax")
    declarations: tuple[Node, ...] = ()
    unread: set[str] = set()
    try:
        if len(text) > limits.FILE_BYTES or len(text.encode(errors="replace")) > limits.FILE_BYTES:
            source = Source(name, text[:200])
            raise PastLimit(
                (0, 0), say("this file is too large: the limit is 1 MB"), say("split it into several mods")
            )
        with no_collections():
            scanner = Scanner(source, report)
            lines = lay_out(scanner.tokens(), source, report)
            declarations = _Parser(source, scanner, report, unread).read(lines)
    except Misread as fault:
        report = Report(report.errors[: limits.FAULTS_SHOWN - 2], kind="syntax")
        report.misread(source, fault)
    except Refused:
        pass
    return File(source, declarations, tuple(report.errors), tuple(report.warnings), frozenset(unread))


# A player may have hundreds of mods on, but a long file's tree takes many megabytes.
_SHORT = 20_000
_parse_short, _parse_long = lru_cache(maxsize=256)(_parse), lru_cache(maxsize=12)(_parse)


def forget_trees() -> None:
    _parse_short.cache_clear()
    _parse_long.cache_clear()


def _starts_value(following: Line) -> bool:
    """Tells the keyword of `reveal by me` from the name in `score by - 1`."""
    return any(token.kind in ("NAME", "NUMBER", "(", "[", "if") for token in following)


class _Parser:
    def __init__(self, source: Source, scanner: Scanner, report: Report, unread: set[str]) -> None:
        grammar, self._terminals = _grammar()
        self._lalr = grammar.parse_interactive("")
        self._choices: Callable[[], Container[str]] = self._lalr.choices
        self._state = self._lalr.parser_state
        self._take: Callable[..., object] = self._state.feed_token
        self._source = source
        self._scanner = scanner
        self._report = report
        self._unread = unread
        self._starts = [0]  # For the file and each open block: the parser's depth where its statement began.
        self._dangling = False

    def read(self, lines: list[Line]) -> tuple[Node, ...]:
        for line in lines:
            start, skipping = 0, False
            for index, token in enumerate([*line, Token("_NEWLINE", "", line[-1].end, line[-1].end)]):
                if token.kind in ("{", "}", "_NEWLINE"):
                    if not self._feed(token):
                        self._recover(line[start : index + 1], index - start, token)
                        self._feed(token)
                    self._pass(token.kind)
                    start, skipping = index + 1, False
                elif skipping:
                    self._unread.add(token.value)
                elif not self._feed(
                    token, token.value == "by" and not _starts_value(line[index + 1 : index + 2])
                ):
                    end = next(
                        (at for at in range(index, len(line)) if line[at].kind in ("{", "}")), len(line)
                    )
                    self._recover(line[start : end + 1], index - start, token)
                    skipping = True
            self._dangling = line[-1].kind in OPERATORS
        declarations: tuple[Node, ...] = self._lalr.feed_token(lark.Token("$END", ""))
        return declarations

    def _feed(self, token: Token, as_name: bool = False) -> bool:
        kind, value, start, end = token
        terminal = self._terminals.get(value if kind == "NAME" else kind, kind)
        if kind == "NAME" and terminal != kind and (as_name or terminal not in self._choices()):
            terminal = kind
        content = self._scanner.rows(token.span) if kind == "DRAWING" else value
        try:
            self._take(builder.Token(terminal, content, (start, end)))
        except lark.UnexpectedToken:
            return False
        return True

    def _pass(self, boundary: str) -> None:
        if boundary != "{":
            self._starts.pop()
        if boundary != "}":
            self._starts.append(len(self._state.value_stack))

    def _recover(self, statement: Line, index: int, token: Token) -> None:
        """Report the fault, and put BROKEN in place of its statement, much as yacc does."""
        self._unread.update(word.value for word in statement[: index + 1])
        # What follows a line that ends in an operator is the rest of the same fault.
        if not self._dangling and all(word.kind != "BAD" for word in statement):
            self._report.misread(
                self._source, advise(self._source, statement, index, token, len(self._starts) == 1)
            )
        del self._state.value_stack[self._starts[-1] :]
        del self._state.state_stack[self._starts[-1] + 1 :]
        self._feed(Token("BROKEN", statement[0].kind if statement else "", *token.span))
