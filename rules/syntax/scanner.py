"""Text as people save it → tokens.

The patterns run on a shadow of the text, of the same length, in which each character outside ASCII is
replaced by the one it stands for. Strings and names are cut from the real text, so nothing is lost and
every offset is true.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rules import limits
from rules.faults import Misread, PastLimit, Place, Report, Source, Span
from rules.phrases import say
from rules.syntax.tree import Mark

RESERVED = frozenset(
    ["and", "at", "else", "false", "for", "if", "in", "let", "not", "or", "then", "true", "where"]
)
DRAWN = ("face", "flag")

_new = tuple.__new__  # What `Token(...)` does, without a call in Python each time.


class Token(NamedTuple):
    """`kind` is NAME, NUMBER, DECIMAL, STRING, DRAWING, NEWLINE, a reserved word, a sign, or a fault:
    ODD, which the language has no use for, and BAD, which has been reported."""

    kind: str
    value: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


_QUOTES = '"“”„‟＂〝〞″'
_LOOKALIKES = {
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict(zip("、。·【】〔〕", ",..[][]", strict=True)),
    **{kept: kept for kept in _QUOTES + "「」＼"},
}
STRING = rf"""
    "(?:\\.|[^"\\\n])*+"
  | “(?:\\.|“[^“”\n]*+”|[^“”\\\n])*+”
  | 「(?:「[^「」\n]*+」|[^「」\n])*+」
  | [{_QUOTES}](?:\\.|[^{_QUOTES}\\\n])*+[{_QUOTES}]
"""
_TOKEN = re.compile(
    rf"""[ \t\f\v\x1a]*+(?:\#[^\n]*+)?+(?:
        (?P<NAME>[A-Za-z_][A-Za-z0-9_]*+)
      | (?P<NEWLINE>\n(?:[ \t]*+(?:\#[^\n]*+)?+\n)*+)
      | (?P<NUMBER>[0-9]++(?![A-Za-z_]|\.[0-9]))
      | (?P<DECIMAL>[0-9]{{1,13}}+\.[0-9]{{1,6}}+(?![A-Za-z0-9_.]))
      | (?P<ODD>[0-9][A-Za-z0-9_.]*+|(?://|/\*)[^\n]*+|'[^'\n]*+'|&&|\|\||=[<>]|<>|[-+*]=|===|!==|\*\*)
      | (?P<sign>[=!<>]=|[-+*/%<>=.,(){{}}\[\]])
      | (?P<STRING>{STRING})
      | (?P<unclosed>[{_QUOTES}「][^\n]*+)
      | (?P<stray>.)
      | \Z
    )""",
    re.VERBOSE,
)
_DRAWING = re.compile(r'(?:\s|#[^\n]*+)*+(\{)(?:[^{}#"“”]++|["“”][^"“”\n]*+["“”]?|#[^\n]*+)*+(\})?')
_MARK = re.compile(rf"(\n)|\#[^\n]*+|({STRING}|[^\s,\#{{}}]++)", re.VERBOSE)
_NUMBERS = re.compile(r"[0-9]++(?:,\s*+[0-9]++)++")
_THOUSANDS = re.compile(r"\b[1-9][0-9]{0,2}(?:,[0-9]{3})++(?![0-9])")
_FROM_FOREIGN = re.compile(r"[^\x00-\x7f].*")  # To the end of the line.
_ESCAPE = re.compile(r"\\(.)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def fold(word: str) -> str:
    """The one spelling of a name, whatever its letter case and width."""
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", word).casefold()).casefold()


def _stand_in(character: str) -> str:
    plain = unicodedata.normalize("NFKC", character)
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isspace() or unicodedata.category(character) == "Cf":
        return " "
    if len(plain) == 1 and plain.isascii():
        return plain
    if character.isdecimal():
        return str(int(character))
    return "x" if all(unicodedata.category(part)[0] in "LM" for part in plain) else "?"


class _StandIns(dict[int, str]):
    def __missing__(self, code: int) -> str:
        return self.setdefault(code, chr(code) if code < 128 else _stand_in(chr(code)))


def shadow(text: str) -> str:
    if text.isascii():
        return text
    stand_ins = _StandIns()
    return _FROM_FOREIGN.sub(lambda rest: rest[0].translate(stand_ins), text)


class Scanner:
    def __init__(self, source: Source, report: Report) -> None:
        self._source = source
        self._report = report
        self._shadow = shadow(source.text)
        self._numbers_end = 0  # Of the last row of numbers that was searched for thousands.

    def tokens(self) -> Iterator[Token]:
        text, plain, at, previous = self._source.text, self._shadow, 0, "NEWLINE"
        giving = False  # In a `given`, whose value may be a drawing.
        while (found := _TOKEN.match(plain, at)) and (kind := found.lastgroup):
            start, at = found.span(kind)
            value = plain[start:at]
            if kind == "sign":
                kind = value
                if kind == "{" and previous == "=" and giving and (drawing := self._drawing(start)):
                    kind, value, start, at = drawing
            elif kind == "NAME":
                if at - start > limits.NAME_LETTERS:
                    raise PastLimit(
                        (start, at),
                        say("this name is too long: the limit is {} letters", limits.NAME_LETTERS),
                    )
                value = fold(text[start:at])
                giving = value == "given" if previous in ("NEWLINE", "{") else giving
                if value in RESERVED:
                    kind = value
                elif value in DRAWN and previous in ("NEWLINE", "{") and (drawing := self._drawing(at)):
                    yield Token(kind, value, start, at)
                    kind, value, start, at = drawing
            elif kind == "NUMBER":
                value = self._number(value, (start, at))
            elif kind == "STRING":
                value = self._string((start, at))
            elif kind == "unclosed":
                kind, at = "BAD", start + len(value.rstrip("} \t"))
                self._error(
                    (start, at),
                    say("this text has no closing quote"),
                    say('end it with `"` on the same line'),
                )
            elif kind not in ("NEWLINE", "DECIMAL"):
                kind, value = "ODD", text[start] if value == "?" else value
            previous = kind
            yield _new(Token, (kind, value, start, at))

    def rows(self, span: Span) -> tuple[tuple[Mark, ...], ...]:
        """The words of a drawing, line by line."""
        rows: list[list[Mark]] = [[]]
        for found in _MARK.finditer(self._shadow, *span):
            if found[1]:
                rows.append([])
            elif found[2]:
                rows[-1].append(_new(Mark, (found[2], found.span())))
        return tuple(tuple(row) for row in rows if row)

    def _drawing(self, at: int) -> Token | None:
        found = _DRAWING.match(self._shadow, at)
        if not found:
            return None
        start, end = found.start(1), found.end()
        if end - start > limits.STATEMENT_WORDS:
            raise PastLimit(
                (start, start + 1), say("this drawing has over {:,} characters", limits.STATEMENT_WORDS)
            )
        if found[2]:
            return Token("DRAWING", "", start, end)
        self._error(
            (start, start + 1), say("this `{` is never closed"), say("put `}` on a line after its last row")
        )
        return Token("BAD", "", start, max(start + 1, self._shadow.rfind("\n", start, end)))

    def _number(self, digits: str, span: Span) -> str:
        if span[0] >= self._numbers_end and (row := _NUMBERS.match(self._shadow, span[0])):
            self._numbers_end = row.end()
            self._warn_of_thousands(row)
        digits = digits.lstrip("0") or "0"
        if len(digits) > len(str(limits.NUMBER)) or int(digits) > limits.NUMBER:
            raise PastLimit(span, say("this number is too large: the limit is {:,}", limits.NUMBER))
        return digits

    def _warn_of_thousands(self, row: re.Match[str]) -> None:
        """`[1,500, 2,500]` is four numbers. `[100,200,300]` is surely meant as three."""
        spaced = len(row[0].split()) > 1
        paired = re.fullmatch(r"[0-9],[0-9]{3}|([0-9]{1,2},[0-9]{3},)+[0-9]{1,2},[0-9]{3}", row[0])
        for found in _THOUSANDS.finditer(self._shadow, *row.span()):
            if spaced or paired or ",0" in found[0]:
                message = say(
                    "`{}` is read as several numbers, since a comma parts values and not thousands",
                    found[0][:30],
                )
                fix = found[0].replace(",", "")
                help = say("write `{}`; or, for several, put a space after each comma", fix[:30])
                self._report.add(
                    Misread(found.span(), message, help, fix).fault(self._source, "slip", "warning")
                )
                return

    def _string(self, span: Span) -> str:
        start = span[0] + 1
        typed = self._source.text[start : span[1] - 1]
        if odd := _UNPRINTABLE.search(typed):
            message = say("this text holds a control character, U+{:04X}, which cannot be shown", ord(odd[0]))
            self._error((start + odd.start(), start + odd.end()), message, say("delete it"))
        if "\\" not in typed:
            return typed
        return _ESCAPE.sub(lambda escape: escape[1] if escape[1] in _QUOTES + "\\" else escape[0], typed)

    def _error(self, span: Span, message: str, help: str) -> None:
        self._report.error(Place(self._source, span), message, help)
