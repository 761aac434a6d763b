"""Readers of plain values, for a vocabulary's settings and properties."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from rules import limits
from rules.faults import Misread, PastLimit, unknown
from rules.phrases import listed, say
from rules.syntax import tree
from rules.vocabulary import Value

_T = TypeVar("_T")


def not_whole(node: tree.Decimal, per: int = 1) -> Misread:
    fix = str(round(node.value * per))
    help = say("this counts for each {}, so write `{}`", per, fix) if per > 1 else say("write `{}`", fix)
    return Misread(node.span, say("numbers are whole here"), help, fix)


def whole(
    what: str, least: int = -limits.NUMBER, most: int = limits.NUMBER, per: int = 1
) -> Callable[[tree.Node], int]:
    """`per` is 100 for a number of hundredths."""

    def read(node: tree.Node) -> int:
        if isinstance(node, tree.Decimal):
            raise not_whole(node, per)
        if not isinstance(node, tree.Number):
            quoted = isinstance(node, tree.Text)
            help = say("leave out the quotes") if quoted else say("sums and names cannot stand here")
            raise Misread(node.span, say("{} must be a plain number", what), help)
        if node.value < least:
            raise Misread(node.span, say("{} must be at least {:,}", what, least))
        if node.value > most:
            raise PastLimit(node.span, say("{} is too large: the limit is {:,}", what, most))
        return node.value

    return read


def truth(what: str) -> Callable[[tree.Node], bool]:
    def read(node: tree.Node) -> bool:
        if not isinstance(node, tree.Truth):
            raise Misread(node.span, say("{} must be `true` or `false`", what))
        return node.value

    return read


def several(what: str, item: Callable[[tree.Node], _T], most: int) -> Callable[[tree.Node], tuple[_T, ...]]:
    def read(node: tree.Node) -> tuple[_T, ...]:
        if not isinstance(node, tree.ListOf):
            raise Misread(
                node.span, say("{} must be a list", what), say("put its items in `[ ]`, with commas between")
            )
        if len(node.items) > most:
            raise PastLimit(node.items[most].span, say("{} is too long: the limit is {:,} items", what, most))
        return tuple(map(item, node.items))

    return read


def one_of(what: str, words: Collection[str]) -> Callable[[tree.Node], str]:
    def read(node: tree.Node) -> str:
        word = node.word if isinstance(node, tree.Name) else ""
        if word not in words:
            help = say("write {}", listed(words, "or")) if words else ""
            raise unknown(node.span, say("this is not {}", what), word, words, help)
        return word

    return read


def made(
    thing: str, fields: Mapping[str, Callable[[tree.Node], Value]]
) -> Callable[[tree.Node], dict[str, Value]]:
    """Reads `thing(field = value, …)`."""

    def read(node: tree.Node) -> dict[str, Value]:
        if isinstance(node, tree.Call) and node.function.word == thing and not node.arguments:
            return {}
        if not isinstance(node, tree.Made) or node.thing.word != thing:
            raise Misread(
                node.span,
                say("this is not a {}", thing),
                say("write `{}({} = …)`", thing, next(iter(fields))),
            )
        for name, _ in node.fields:
            if name.word not in fields:
                message = say("a {} cannot be given `{}`", thing, name.word)
                raise unknown(name.span, message, name.word, fields, say("it takes {}", listed(fields)))
        return {name.word: fields[name.word](value) for name, value in node.fields}

    return read
