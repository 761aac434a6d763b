"""Turns "the parser cannot take this token" into what the author probably meant."""

import re
import unicodedata
from dataclasses import dataclass

from rules.faults import Misread, Source, closest, misspelt
from rules.phrases import say
from rules.syntax.scanner import DRAWN, RESERVED, Token

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
OPERATORS = (*_COMPARISONS, "+", "-", "*", "/", "%", "and", "or", "not")
_VALUE_STARTS = ("NAME", "NUMBER", "DECIMAL", "STRING", "true", "false")
_VALUE_ENDS = (*_VALUE_STARTS, ")", "]")
_LINKS = ("to", "on", "from", "by")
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
    "**": say("there are no powers: write `a * a`"),
    "^": say("there are no powers: write `a * a`"),
    ";": say("delete it: a statement ends with its line"),
    ":": say("delete it: a value follows its word after a space, and a block stands between `{` and `}`"),
    "?": say("to choose between two values, write `if A then B else C`"),
    "\\": say("to go on to the next line, put the value in `( )`"),
    **dict.fromkeys(
        ("+=", "-=", "*="),
        say("to give points, write `score 2`; to change a counter, write `set COUNTER = COUNTER + 1`"),
    ),
}
_SHAPES = {
    "game": "game NAME",
    "set": "set NAME = VALUE",
    "define": "define NAME = VALUE",
    "change": "change KIND ID { … }",
    "remove": "remove KIND ID",
    "at": "at EVENT { … }",
    "let": "let NAME = VALUE",
    "if": "if TEST { … }",
    "else": "if TEST { … } else { … }",
    "for": "for NAME in LIST where TEST { … }",
    "example": 'example "title" { … }',
    "given": "given NAME = VALUE",
    **{word: f"{word} {{ … }}" for word in DRAWN},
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
        return slip.here(say("`{}` is written `{}` here", sign, _SPELLINGS[sign]), fix=_SPELLINGS[sign])
    if sign.startswith(("//", "/*")):
        return slip.here(
            say("a comment starts with `#`, not `{}`", sign[:2]), say("to divide, write one `/`")
        )
    if sign.startswith("'") and len(sign) > 1:
        return slip.here(say("text stands between double quotes"), say("write `\"` in place of each `'`"))
    if re.fullmatch(r"\d+(_\d+)+", sign):
        return slip.here(
            say("a number is written with digits alone"), say("write `{}`", sign[:30].replace("_", ""))
        )
    if sign[0].isdigit():
        help = say("a name starts with a letter; to multiply, write `*` between the two")
        return slip.here(say("{} is neither a number nor a name", slip.quote(slip.token)), help)
    if not sign.isprintable() or sign == "\ufffd":
        help = say("delete it, or save the file again as UTF-8 plain text")
        return slip.here(say("there is an unreadable character here, U+{:04X}", ord(sign[0])), help)
    named = "" if sign.isascii() else f" ({unicodedata.name(sign[0], 'a symbol').lower()})"
    help = _NO_SUCH_SIGN.get(sign, say("delete it, or put it inside a text or after `#`"))
    return slip.here(say("`{}`{} has no meaning here", sign, named), help)


def _caption(slip: _Slip) -> Misread | None:
    word = slip.first.value
    if slip.first.kind != "NAME" or not (word in _CAPTIONS or (slip.top and word == "requires")):
        return None
    if slip.token.kind == "=" or slip.earlier[1:2] == ["="]:
        return Misread(slip.words[1].span, say("`{}` takes no `=`", word), say('write `{} "…"`', word))
    if slip.before.kind == "STRING":
        if slip.token.start == slip.before.end and slip.token.kind not in _ENDS:
            return slip.here(
                say("the text has ended before this"), say('for a quote inside a text, write `\\"`')
            )
        if slip.token.kind == "NAME":
            help = say("move it inside the quotes, after a `#`, or to a line of its own")
            return slip.here(say("{} stands after the end of the {}", slip.quote(slip.token), word), help)
        return None
    if any(token.kind == "STRING" for token in slip.words):
        return slip.here(say("a language is one word"), say('write `{} "…"` or `{} zh "…"`', word, word))
    rest = [token for token in slip.words[1:] if token.kind not in _ENDS] or [slip.token]
    span, what = (rest[0].start, rest[-1].end), "name" if word == "requires" else word
    return Misread(span, say("the {} must stand in quotes", what), say('write `{} "…"`', word))


def _wrong_opening(slip: _Slip) -> Misread | None:
    first, word = slip.first, slip.first.value
    opens_block = bool(slip.words) and slip.words[-1].kind == "{"
    if first.kind == "else" and slip.index == 0:
        return slip.here(say("this `else` follows no `if`"), say("it goes straight after the `}` of an `if`"))
    if first.kind in ("then", *OPERATORS) and slip.index == 0:
        return slip.here(
            say("a line cannot start with `{}`", word), say("to go on from the line above, use `( )`")
        )
    if slip.top and (first.kind in RESERVED or word in (*DRAWN, "example")):
        help = say("move it between the `{` and `}` of what it belongs to; a `}` above may come too soon")
        return Misread(first.span, say("`{}` cannot stand outside a block", word), help)
    if first.kind != "NAME":
        return None
    if word in ("while", "repeat", "loop", "def", "function", "import"):
        return Misread(
            first.span, say("the language has no `{}`", word), say("to repeat, write `{}`", _SHAPES["for"])
        )
    if not slip.top and word in ("define", "change", "remove", "game"):
        help = say("move it out past the last `}`") + (
            say("; to name a value, write `let`") if word == "define" else ""
        )
        return Misread(first.span, say("`{}` cannot stand inside a block", word), help)
    if word in _SHAPES:
        return None
    keywords = (
        ("game", "set", "define", "change", "remove")
        if slip.top
        else ("at", "let", "if", "else", "for", *DRAWN)
    )
    meant = _SPELLINGS.get(word) or closest(word, keywords) or {"fi": "if", "ta": "at"}.get(word)
    if meant and meant.split()[0] in keywords:
        return misspelt(first.span, say("no statement starts with `{}`", word), meant)
    if not slip.top and opens_block and slip.index == 1:
        return Misread(
            first.span,
            say("`{}` cannot start a block", word),
            say("for an event, write `at {} {{ … }}`", word),
        )
    if not slip.top and slip.earlier == ["NAME", "NAME"] and slip.token.kind == "{":
        help = say("a block here starts with `at`, `if` or `for`; before a new thing, end the last with `}`")
        return Misread(first.span, say("`{}` cannot start a block inside another", word), help)
    return None


def _declaration(slip: _Slip) -> Misread | None:
    word, token = slip.first.value, slip.token
    if not slip.top or slip.first.kind != "NAME" or word in ("set", "define", "game"):
        return None
    if word in ("change", "remove") and slip.index == 2 and token.kind in _ENDS:
        message = say("`{}` needs a kind and an ID", word)
        return Misread(
            slip.before.span, message, say("write `{}`, such as `{} rule ID`", _SHAPES[word], word)
        )
    if word == "remove" and token.kind == "{":
        return slip.here(say("`remove` takes no block"), say("write `{}`", _SHAPES[word]))
    if slip.words[-1].kind != "{":
        if word in _SHAPES or token.kind in RESERVED:
            return None
        if slip.earlier == ["NAME", "NAME"] and token.kind == "_NEWLINE":
            return slip.here(
                say("this line needs a block"), say("write `{} {} {{ … }}`", word, slip.before.value)
            )
        help = say("outside a block, a line adds something, or starts with `set`, `change`, `remove` or `#`")
        return Misread(slip.first.span, say("{} cannot stand outside a block", slip.quote(slip.first)), help)
    if token.kind in RESERVED and slip.words[slip.index + 1].kind == "{" and slip.index < 3:
        return slip.here(
            say("`{}` is a reserved word, so it cannot be an ID", token.value), say("choose another")
        )
    parts = slip.words[2 if word == "change" else 1 : -1]
    if not parts:
        return slip.here(say("this {} needs an ID", word), say("write `{} my_{} {{`", word, word))
    joined = "_".join(re.findall(r"[^\W\d]\w*", " ".join(part.value.lower() for part in parts[:6])))
    help = say('write `{}`; what players read goes inside, as `name "…"`', joined[:60] or "my_" + word)
    return Misread((parts[0].start, parts[-1].end), say("an ID is one word of letters, digits and `_`"), help)


def _reserved_word(slip: _Slip) -> Misread | None:
    token = slip.token
    if token.kind in RESERVED and slip.before.kind in ("let", "for", "."):
        return slip.here(
            say("`{}` is a reserved word, so it cannot be a name", token.value), say("choose another")
        )
    if token.kind == "if" and slip.before.kind in OPERATORS:
        return slip.here(
            say("an `if` inside a sum or a test needs parentheses"), say("write `(if A then B else C)`")
        )
    if token.kind == "if" and slip.before.kind in _VALUE_ENDS:
        if "for" in slip.earlier:
            return slip.here(
                say("items are chosen with `where`, not `if`"), say("write `for NAME in LIST where TEST`")
            )
        return slip.here(say("an `if` comes before what it decides"), say("write `{}`", _SHAPES["if"]))
    if token.kind == "then" and slip.first.kind in ("if", "else"):
        return slip.here(
            say("an `if` that starts a statement takes a block, not `then`"), say("write `{}`", _SHAPES["if"])
        )
    if token.kind == "where" and slip.first.value == "choose":
        return slip.here(
            say("`choose` takes no `where`"), say("write `choose x from [x for x in LIST where TEST]`")
        )
    if token.kind == "where" and "for" not in slip.earlier:
        return slip.here(say("`where` needs a `for` before it"), say("write `x for x in LIST where TEST`"))
    if token.kind == "for" and slip.before.kind in _VALUE_ENDS:
        help = say("write `[x for x in LIST]`; for points for each item, `score 2 * count(LIST)`")
        return slip.here(say("this `for` needs `[ ]` around its list"), help)
    if token.kind in (*_ENDS, ")", "]") and slip.before.kind in _VALUE_ENDS:
        tests = slip.earlier[1:].count("if") - (slip.earlier[:2] == ["else", "if"])
        if slip.earlier.count("then") > slip.earlier[1:].count("else"):
            return slip.here(say("this `if … then` needs an `else`"), say("add `else 0` for no points"))
        if tests > slip.earlier.count("then"):
            return slip.here(
                say("an `if` inside a value needs `then` and `else`"), say("write `if A then B else C`")
            )
    return None


def _operators(slip: _Slip) -> Misread | None:
    token, before = slip.token, slip.before
    if token.kind == "=" and before.kind in _VALUE_ENDS:
        if slip.first.value == "define":
            return None
        return slip.here(say("`=` names a value; to compare two, write `==`"), fix="==")
    if token.kind == "=" and before.kind in _COMPARISONS:
        return Misread((before.start, token.end), say("`{}=` is written with no space", before.value))
    if token.kind in _COMPARISONS and before.kind in _VALUE_ENDS and set(slip.earlier) & set(_COMPARISONS):
        return slip.here(say("comparisons do not chain"), say("join two with `and`, as in `1 < n and n < 5`"))
    if token.kind == "not" and before.kind in _VALUE_ENDS:
        return slip.here(say("`not` goes before the whole test"), say("write `not x in LIST`, or `a != b`"))
    if slip.earlier[1:2] == ["."] and before.kind == "NAME":
        help = say("to give points, write `score 2`; to change a counter, start the line with `set`")
        return Misread(slip.first.span, say("a statement cannot start with a field"), help)
    if before.kind == ".":
        return slip.here(
            say("a field's name must follow the `.`"), say("delete the `.` if it was meant as a full stop")
        )
    if before.kind in (*OPERATORS, "=", "then", "where") or (before.kind == "else" and slip.index > 1):
        help = (
            say("to go on to the next line, put the whole value in `( )`") if token.kind == "_NEWLINE" else ""
        )
        if token.kind == "+":
            help = say("delete the `+`")
        if token.kind in _COMPARISONS:
            help = say("each side of `and` or `or` is a whole test, as in `n > 1 and n < 5`")
        return slip.here(say("a value is missing after `{}`", before.value), help)
    if token.kind == "+" and slip.index == 1:
        return slip.here(say("a number needs no `+` before it"), say("delete the `+`"))
    if token.kind == "NAME" and before.kind in _VALUE_ENDS and _SPELLINGS.get(token.value) in OPERATORS:
        return slip.here(say("`{}` is written `{}` here", token.value, _SPELLINGS[token.value]))
    return None


def _brackets(slip: _Slip) -> Misread | None:
    token, before = slip.token, slip.before
    if token.kind in (")", "]"):
        if not slip.inside_brackets:
            return slip.here(
                say("this `{}` closes nothing", token.kind), say("delete it, or add its opening bracket")
            )
        if before.kind == "(":
            return slip.here(
                say("there is nothing between these brackets"), say("delete them, or put a value inside")
            )
        if "for" in slip.earlier[-2:]:
            return slip.here(say("this `for` needs a name and a list"), say("write `VALUE for NAME in LIST`"))
        other = ")" if token.kind == "]" else "]"
        return slip.here(
            say("this `{}` does not match its opening bracket", token.kind), say("write `{}`", other)
        )
    if token.kind == "(" and slip.first.value == "define" and "=" not in slip.earlier:
        return slip.here(
            say("a `define` takes no arguments"),
            say("for a field of a thing, write `define KIND.NAME = VALUE`"),
        )
    if token.kind == "(" and before.kind in _VALUE_ENDS:
        return slip.here(
            say("this `(` follows a value"), say("to multiply, write `*` before it; a field takes no `( )`")
        )
    if token.kind == ",":
        after = slip.words[slip.index + 1 : slip.index + 2]
        if before.kind == "NUMBER" and after and after[0].kind == "NUMBER" and after[0].end - token.end == 3:
            return slip.here(say("a number is written with no commas"), say("write a thousand as `1000`"))
        if before.kind in _VALUE_ENDS:
            help = say("put several values in `[ ]`, and each statement on a line of its own")
            return slip.here(say("a comma belongs in a list"), help)
    if token.kind in _VALUE_STARTS and before.kind in _VALUE_ENDS and slip.inside_brackets:
        if "for" in slip.earlier[-3:]:
            return slip.here(say("`in` must follow the name after `for`"), say("write `for NAME in LIST`"))
        return slip.here(say("a comma or an operator is missing before {}", slip.quote(token)))
    return None


def _out_of_shape(slip: _Slip) -> Misread:
    token, word = slip.token, slip.first.value
    shape = say("write `{}`", _SHAPES[word]) if word in _SHAPES and slip.first.kind != "STRING" else ""
    if slip.index == 0:
        if token.kind == "{":
            return slip.here(
                say("this `{` belongs to nothing"), say("a block follows a line such as `at EVENT`")
            )
        if token.kind in ("NAME", *RESERVED):
            meant = closest(word, ["else"])
            help = (
                say("did you mean `{}`?", meant) if meant else say("put each statement on a line of its own")
            )
            return slip.here(say("{} cannot start a statement here", slip.quote(token)), help)
        return slip.here(
            say("a statement cannot start with {}", slip.quote(token)),
            say("start it with a word, or with `#`"),
        )
    if slip.before.value in _LINKS and slip.index > 1 and not shape:
        if token.kind in _ENDS:
            return slip.here(say("a value is missing after `{}`", slip.before.value))
        if slip.index == 2:
            return Misread(slip.before.span, say("a value is missing before `{}`", slip.before.value))
    if token.kind in _ENDS:
        if not shape:
            return slip.here(
                say("`{}` takes no block", word)
                if token.kind == "{"
                else say("this statement is not finished")
            )
        return slip.here(say("this `{}` is not finished", word), shape)
    if token.value in ("point", "points", "pts") and slip.before.kind in _VALUE_ENDS:
        return slip.here(
            say("`{}` is not needed", token.value), say("the number alone is enough, as in `score 2`")
        )
    help = shape or say(
        "put each statement on a line of its own; or an operator, such as `+`, may be missing"
    )
    return slip.here(say("{} cannot follow {}", slip.quote(token), slip.quote(slip.before)), help)
