"""Lines of tokens → a tree, by Lark's LALR parser. It reads on after a fault, to report them all."""

from collections.abc import Callable, Container
from functools import cache, lru_cache
from importlib import resources

import lark

from rules import limits
from rules.faults import Misread, Place, Refused, Report, Source
from rules.syntax.advice import advise
from rules.syntax.builder import Builder
from rules.syntax.layout import Line, lay_out
from rules.syntax.scanner import Scanner, Token
from rules.syntax.tree import File, Node


@cache
def _grammar() -> tuple[lark.Lark, dict[str, str]]:
    """The parser, and its name for each keyword and sign."""
    text = resources.files("rules.syntax").joinpath("grammar.lark").read_text(encoding="utf-8")
    parser = lark.Lark(text, parser="lalr", lexer="basic", start="file", transformer=Builder())
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


@lru_cache(maxsize=16)
def parse(name: str, text: str) -> File:
    """Never raises: the faults are in the result."""
    source, report = Source(name, text), Report()
    declarations: tuple[Node, ...] = ()
    unread: set[str] = set()
    try:
        if len(text) > limits.FILE_BYTES or len(text.encode(errors="replace")) > limits.FILE_BYTES:
            source = Source(name, text[:200])
            raise Misread((0, 0), "this file is too large: the limit is 1 MB", "split it into several mods")
        scanner = Scanner(source, report)
        lines = lay_out(scanner.tokens(), source, report)
        declarations = _Parser(source, scanner, report, unread).read(lines)
    except Misread as fault:
        report = Report(report.errors[: limits.FAULTS_SHOWN - 2])
        report.misread(source, fault)
    except Refused:
        pass
    return File(source, declarations, tuple(report.errors), tuple(report.warnings), frozenset(unread))


class _Parser:
    def __init__(self, source: Source, scanner: Scanner, report: Report, unread: set[str]) -> None:
        grammar, self._terminals = _grammar()
        self._lalr = grammar.parse_interactive("")
        self._choices: Callable[[], Container[str]] = self._lalr.choices
        self._source = source
        self._scanner = scanner
        self._report = report
        self._unread = unread

    def read(self, lines: list[Line]) -> tuple[Node, ...]:
        depth = 0
        for line in lines:
            start, skipping = 0, False
            for index, token in enumerate([*line, Token("_NEWLINE", "", line[-1].end, line[-1].end)]):
                boundary = token.kind in ("{", "}", "_NEWLINE")
                if skipping and not boundary:
                    self._unread.add(token.value)
                    continue
                skipping = False
                if not self._feed(token):
                    self._recover(line[start:], index - start, token, depth)
                    skipping = not (boundary and self._feed(token))
                if boundary:
                    start = index + 1
                    depth += (token.kind == "{") - (token.kind == "}")
        declarations: tuple[Node, ...] = self._lalr.feed_token(lark.Token("$END", ""))
        return declarations

    def _feed(self, token: Token) -> bool:
        kind, value, start, end = token
        terminal = self._terminals.get(value if kind == "NAME" else kind, kind)
        if kind == "NAME" and terminal != kind and terminal not in self._choices():
            terminal = kind
        content = self._scanner.rows(token.span) if kind == "DRAWING" else value
        try:
            self._lalr.feed_token(lark.Token(terminal, content, start, end_pos=end))
        except lark.UnexpectedToken:
            return False
        return True

    def _recover(self, statement: Line, index: int, token: Token, depth: int) -> None:
        """Report the fault, and unwind to the start of its statement, as yacc does."""
        self._unread.update(word.value for word in statement[: index + 1])
        ends = (at for at in range(index, len(statement)) if statement[at].kind in ("{", "}"))
        statement = statement[: next(ends, len(statement)) + 1]
        if all(word.kind != "BAD" for word in statement):
            fault = advise(self._source, statement, index, token, top=depth == 0)
            self._report.error(Place(self._source, fault.span), fault.message, fault.help)
        state = self._lalr.parser_state
        while "BROKEN" not in self._choices():
            state.state_stack.pop()
            state.value_stack.pop()
        self._feed(token._replace(kind="BROKEN"))
