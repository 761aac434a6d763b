"""Turns "the parser cannot take this token" into what the author probably meant."""

import re
import unicodedata
from dataclasses import dataclass

from rules.faults import Misread, Source, closest, misspelt
from rules.syntax.scanner import DRAWN, RESERVED, Token

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
OPERATORS = (*_COMPARISONS, "+", "-", "*", "/", "%", "and", "or", "not")
_VALUE_STARTS = ("NAME", "NUMBER", "DECIMAL", "STRING", "true", "false")
_VALUE_ENDS = (*_VALUE_STARTS, ")", "]")
_ENDS = ("_NEWLINE", "{", "}")
_CAPTIONS = ("name", "text", "title", "description", "author", "version", "picture")

# Signs and words of other languages, and ours for each.
_SPELLINGS = {
    "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", "=>": ">=", "=<": "<=", "≥": ">=", "≤": "<=",
    "<>": "!=", "≠": "!=", "!==": "!=", "===": "==", "×": "*", "x": "*", "times": "*", "÷": "/", "plus": "+",
    "minus": "-", "is": "==", "equals": "==", "elif": "else if", "elseif": "else if", "elsif": "else if",
    "otherwise": "else", "var": "let", "const": "let", "local": "let", "foreach": "for", "each": "for",
    "on": "at", "when": "at", "delete": "remove", "edit": "change", "modify": "change", "replace": "change",
}  # fmt: skip
_NO_SUCH_SIGN = {
    "**": "there are no powers: write `a * a`",
    "^": "there are no powers: write `a * a`",
    ";": "delete it: a statement ends with its line",
    ":": "delete it: a value follows its word after a space, and a block stands between `{` and `}`",
    "?": "to choose between two values, write `if A then B else C`",
    "\\": "to go on to the next line, put the value in `( )`",
    **dict.fromkeys(
        ("+=", "-=", "*="),
        "to give points, write `score 2`; to change a counter, write `set COUNTER = COUNTER + 1`",
    ),
}
_SHAPES = {
    "game": "game NAME",
    "set": "set NAME = VALUE",
    "define": "define NAME = VALUE` or `define KIND.NAME = VALUE",
    "change": "change KIND ID { … }",
    "remove": "remove KIND ID",
    "at": "at EVENT { … }",
    "let": "let NAME = VALUE",
    "if": "if TEST { … }",
    "else": "if TEST { … } else { … }",
    "for": "for NAME in LIST where TEST { … }",
    "example": 'example "title" { … }',
    "given": "given NAME = VALUE",
    **{word: f"{word} {{ … }}` or `{word} of ID" for word in DRAWN},
}


@dataclass
class _Slip:
    """A statement up to its block, and the token at which it stopped making sense."""

    source: Source
    words: list[Token]
    index: int
    token: Token
    top: bool

    @property
    def first(self) -> Token:
        return self.words[0] if self.words else self.token

    @property
    def before(self) -> Token:
        return self.words[self.index - 1] if self.index else Token("", "", 0, 0)

    @property
    def earlier(self) -> list[str]:
        return [word.kind for word in self.words[: self.index]]

    @property
    def inside_brackets(self) -> bool:
        kinds = self.earlier
        return kinds.count("(") + kinds.count("[") > kinds.count(")") + kinds.count("]")

    def quote(self, token: Token) -> str:
        return self.source.quote(token.span, 30)

    def here(self, message: str, help: str = "", fix: str | None = None) -> Misread:
        return Misread(self.token.span, message, help, fix)


def advise(source: Source, statement: list[Token], index: int, token: Token, top: bool) -> Misread:
    slip = _Slip(source, statement, index, token, top)
    for guess in (_odd_sign, _caption, _wrong_opening, _declaration, _reserved_word, _operators, _brackets):
        if found := guess(slip):
            return found
    return _out_of_shape(slip)


def _odd_sign(slip: _Slip) -> Misread | None:
    sign = slip.token.value
    if slip.token.kind != "ODD":
        return None
    if sign in _SPELLINGS:
        return slip.here(f"`{sign}` is written `{_SPELLINGS[sign]}` here", fix=_SPELLINGS[sign])
    if sign.startswith(("//", "/*")):
        return slip.here(f"a comment starts with `#`, not `{sign[:2]}`", "to divide, write one `/`")
    if sign.startswith("'") and len(sign) > 1:
        return slip.here("text stands between double quotes", "write `\"` in place of each `'`")
    if re.fullmatch(r"\d+(_\d+)+", sign):
        return slip.here("a number is written with digits alone", f"write `{sign[:30].replace('_', '')}`")
    if sign[0].isdigit():
        help = "a name starts with a letter; to multiply, write `*` between the two"
        return slip.here(f"{slip.quote(slip.token)} is neither a number nor a name", help)
    if not sign.isprintable() or sign == "\ufffd":
        help = "delete it, or save the file again as UTF-8 plain text"
        return slip.here(f"there is an unreadable character here, U+{ord(sign[0]):04X}", help)
    named = "" if sign.isascii() else f" ({unicodedata.name(sign[0], 'a symbol').lower()})"
    help = _NO_SUCH_SIGN.get(sign, "delete it, or put it inside a text or after `#`")
    return slip.here(f"`{sign}`{named} has no meaning here", help)


def _caption(slip: _Slip) -> Misread | None:
    word = slip.first.value
    if slip.first.kind != "NAME" or not (word in _CAPTIONS or (slip.top and word == "requires")):
        return None
    if slip.token.kind == "=" or slip.earlier[1:2] == ["="]:
        return Misread(slip.words[1].span, f"`{word}` takes no `=`", f'write `{word} "…"`')
    if slip.before.kind == "STRING":
        if slip.token.start == slip.before.end and slip.token.kind not in _ENDS:
            return slip.here("the text has ended before this", 'for a quote inside a text, write `\\"`')
        if slip.token.kind == "NAME":
            help = "move it inside the quotes, after a `#`, or to a line of its own"
            return slip.here(f"{slip.quote(slip.token)} stands after the end of the {word}", help)
        return None
    if any(token.kind == "STRING" for token in slip.words):
        return slip.here("a language is one word", f'write `{word} "…"` or `{word} zh "…"`')
    rest = [token for token in slip.words[1:] if token.kind not in _ENDS] or [slip.token]
    span, what = (rest[0].start, rest[-1].end), "name" if word == "requires" else word
    return Misread(span, f"the {what} must stand in quotes", f'write `{word} "…"`')


def _wrong_opening(slip: _Slip) -> Misread | None:
    first, word = slip.first, slip.first.value
    opens_block = bool(slip.words) and slip.words[-1].kind == "{"
    if first.kind == "else" and slip.index == 0:
        return slip.here("this `else` follows no `if`", "it goes straight after the `}` of an `if`")
    if first.kind in ("then", *OPERATORS) and slip.index == 0:
        return slip.here(f"a line cannot start with `{word}`", "to go on from the line above, use `( )`")
    if slip.top and (first.kind in RESERVED or word in (*DRAWN, "example")):
        help = "move it between the `{` and `}` of what it belongs to; a `}` above may come too soon"
        return Misread(first.span, f"`{word}` cannot stand outside a block", help)
    if first.kind != "NAME":
        return None
    if word in ("while", "repeat", "loop", "def", "function", "import"):
        return Misread(first.span, f"the language has no `{word}`", f"to repeat, write `{_SHAPES['for']}`")
    if not slip.top and word in ("define", "change", "remove", "game"):
        help = "move it out past the last `}`" + "; to name a value, write `let`" * (word == "define")
        return Misread(first.span, f"`{word}` cannot stand inside a block", help)
    if word in _SHAPES:
        return None
    keywords = (
        ("game", "set", "define", "change", "remove")
        if slip.top
        else ("at", "let", "if", "else", "for", *DRAWN)
    )
    meant = _SPELLINGS.get(word) or closest(word, keywords) or {"fi": "if", "ta": "at"}.get(word)
    if meant and meant.split()[0] in keywords:
        return misspelt(first.span, f"no statement starts with `{word}`", meant)
    if not slip.top and opens_block and slip.index == 1:
        return Misread(
            first.span, f"`{word}` cannot start a block", f"for an event, write `at {word} {{ … }}`"
        )
    if not slip.top and slip.earlier == ["NAME", "NAME"] and slip.token.kind == "{":
        help = "a block here starts with `at`, `if` or `for`; before a new thing, end the last with `}`"
        return Misread(first.span, f"`{word}` cannot start a block inside another", help)
    return None


def _declaration(slip: _Slip) -> Misread | None:
    word, token = slip.first.value, slip.token
    if not slip.top or slip.first.kind != "NAME" or word in ("set", "define", "game"):
        return None
    if word in ("change", "remove") and slip.index == 2 and token.kind in _ENDS:
        message = f"`{word}` needs a kind and an ID"
        return Misread(slip.before.span, message, f"write `{_SHAPES[word]}`, such as `{word} rule ID`")
    if word == "remove" and token.kind == "{":
        return slip.here("`remove` takes no block", f"write `{_SHAPES[word]}`")
    if slip.words[-1].kind != "{":
        if word in _SHAPES or token.kind in RESERVED:
            return None
        if slip.earlier == ["NAME", "NAME"] and token.kind == "_NEWLINE":
            return slip.here("this line needs a block", f"write `{word} {slip.before.value} {{ … }}`")
        help = "outside a block, a line adds something, or starts with `set`, `change`, `remove` or `#`"
        return Misread(slip.first.span, f"{slip.quote(slip.first)} cannot stand outside a block", help)
    if token.kind in RESERVED and slip.words[slip.index + 1].kind == "{" and slip.index < 3:
        return slip.here(f"`{token.value}` is a reserved word, so it cannot be an ID", "choose another")
    parts = slip.words[2 if word == "change" else 1 : -1]
    if not parts:
        return slip.here(f"this {word} needs an ID", f"write `{word} my_{word} {{`")
    joined = "_".join(re.findall(r"[^\W\d]\w*", " ".join(part.value.lower() for part in parts[:6])))
    help = f'write `{joined[:60] or "my_" + word}`; what players read goes inside, as `name "…"`'
    return Misread((parts[0].start, parts[-1].end), "an ID is one word of letters, digits and `_`", help)


def _reserved_word(slip: _Slip) -> Misread | None:
    token = slip.token
    if token.kind in RESERVED and slip.before.kind in ("let", "for", "."):
        return slip.here(f"`{token.value}` is a reserved word, so it cannot be a name", "choose another")
    if token.kind == "if" and slip.before.kind in OPERATORS:
        return slip.here("an `if` inside a sum or a test needs parentheses", "write `(if A then B else C)`")
    if token.kind == "if" and slip.before.kind in _VALUE_ENDS:
        if "for" in slip.earlier:
            return slip.here("items are chosen with `where`, not `if`", "write `for NAME in LIST where TEST`")
        return slip.here("an `if` comes before what it decides", f"write `{_SHAPES['if']}`")
    if token.kind == "then" and slip.first.kind in ("if", "else"):
        return slip.here(
            "an `if` that starts a statement takes a block, not `then`", f"write `{_SHAPES['if']}`"
        )
    if token.kind == "where" and slip.first.value == "choose":
        return slip.here("`choose` takes no `where`", "write `choose x from [x for x in LIST where TEST]`")
    if token.kind == "where" and "for" not in slip.earlier:
        return slip.here("`where` needs a `for` before it", "write `x for x in LIST where TEST`")
    if token.kind == "for" and slip.before.kind in _VALUE_ENDS:
        help = "write `[x for x in LIST]`; for points for each item, `score 2 * count(LIST)`"
        return slip.here("this `for` needs `[ ]` around its list", help)
    if token.kind in (*_ENDS, ")", "]") and slip.before.kind in _VALUE_ENDS:
        tests = slip.earlier[1:].count("if") - (slip.earlier[:2] == ["else", "if"])
        if slip.earlier.count("then") > slip.earlier[1:].count("else"):
            return slip.here("this `if … then` needs an `else`", "add `else 0` for no points")
        if tests > slip.earlier.count("then"):
            return slip.here("an `if` inside a value needs `then` and `else`", "write `if A then B else C`")
    return None


def _operators(slip: _Slip) -> Misread | None:
    token, before = slip.token, slip.before
    if token.kind == "=" and before.kind in _VALUE_ENDS:
        if slip.first.value == "define":
            return None
        return slip.here("`=` names a value; to compare two, write `==`", fix="==")
    if token.kind == "=" and before.kind in _COMPARISONS:
        return Misread((before.start, token.end), f"`{before.value}=` is written with no space")
    if token.kind in _COMPARISONS and before.kind in _VALUE_ENDS and set(slip.earlier) & set(_COMPARISONS):
        return slip.here("comparisons do not chain", "join two with `and`, as in `1 < n and n < 5`")
    if token.kind == "not" and before.kind in _VALUE_ENDS:
        return slip.here("`not` goes before the whole test", "write `not x in LIST`, or `a != b`")
    if slip.earlier[1:2] == ["."] and before.kind == "NAME":
        help = "to give points, write `score 2`; to change a counter, start the line with `set`"
        return Misread(slip.first.span, "a statement cannot start with a field", help)
    if before.kind == ".":
        return slip.here(
            "a field's name must follow the `.`", "delete the `.` if it was meant as a full stop"
        )
    if before.kind in (*OPERATORS, "=", "then", "where") or (before.kind == "else" and slip.index > 1):
        help = "to go on to the next line, put the whole value in `( )`" * (token.kind == "_NEWLINE")
        if token.kind == "+":
            help = "delete the `+`"
        if token.kind in _COMPARISONS:
            help = "each side of `and` or `or` is a whole test, as in `n > 1 and n < 5`"
        return slip.here(f"a value is missing after `{before.value}`", help)
    if token.kind == "+" and slip.index == 1:
        return slip.here("a number needs no `+` before it", "delete the `+`")
    if token.kind == "NAME" and before.kind in _VALUE_ENDS and _SPELLINGS.get(token.value) in OPERATORS:
        return slip.here(f"`{token.value}` is written `{_SPELLINGS[token.value]}` here")
    return None


def _brackets(slip: _Slip) -> Misread | None:
    token, before = slip.token, slip.before
    if token.kind in (")", "]"):
        if not slip.inside_brackets:
            return slip.here(f"this `{token.kind}` closes nothing", "delete it, or add its opening bracket")
        if before.kind == "(":
            return slip.here("there is nothing between these brackets", "delete them, or put a value inside")
        if "for" in slip.earlier[-2:]:
            return slip.here("this `for` needs a name and a list", "write `VALUE for NAME in LIST`")
        other = ")" if token.kind == "]" else "]"
        return slip.here(f"this `{token.kind}` does not match its opening bracket", f"write `{other}`")
    if token.kind == "(" and before.kind in _VALUE_ENDS:
        return slip.here(
            "this `(` follows a value", "to multiply, write `*` before it; a field takes no `( )`"
        )
    if token.kind == ",":
        after = slip.words[slip.index + 1 : slip.index + 2]
        if before.kind == "NUMBER" and after and after[0].kind == "NUMBER" and after[0].end - token.end == 3:
            return slip.here("a number is written with no commas", "write a thousand as `1000`")
        if before.kind in _VALUE_ENDS:
            help = "put several values in `[ ]`, and each statement on a line of its own"
            return slip.here("a comma belongs in a list", help)
    if token.kind in _VALUE_STARTS and before.kind in _VALUE_ENDS and slip.inside_brackets:
        if "for" in slip.earlier[-3:]:
            return slip.here("`in` must follow the name after `for`", "write `for NAME in LIST`")
        return slip.here(f"a comma or an operator is missing before {slip.quote(token)}")
    return None


def _out_of_shape(slip: _Slip) -> Misread:
    token, word = slip.token, slip.first.value
    shape = f"write `{_SHAPES[word]}`" if word in _SHAPES and slip.first.kind != "STRING" else ""
    if slip.index == 0:
        if token.kind == "{":
            return slip.here("this `{` belongs to nothing", "a block follows a line such as `at EVENT`")
        if token.kind in ("NAME", *RESERVED):
            meant = closest(word, ["else"])
            help = f"did you mean `{meant}`?" if meant else "put each statement on a line of its own"
            return slip.here(f"{slip.quote(token)} cannot start a statement here", help)
        return slip.here(
            f"a statement cannot start with {slip.quote(token)}", "start it with a word, or with `#`"
        )
    if token.kind in _ENDS:
        if not shape:
            return slip.here(
                f"`{word}` takes no block" if token.kind == "{" else "this statement is not finished"
            )
        return slip.here(f"this `{word}` is not finished", shape)
    if token.value in ("point", "points", "pts") and slip.before.kind in _VALUE_ENDS:
        return slip.here(f"`{token.value}` is not needed", "the number alone is enough, as in `score 2`")
    help = shape or "put each statement on a line of its own; or an operator, such as `+`, may be missing"
    return slip.here(f"{slip.quote(token)} cannot follow {slip.quote(slip.before)}", help)
