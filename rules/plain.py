"""Readers of plain values, for a vocabulary's settings and properties."""

from collections.abc import Callable

from rules import limits
from rules.faults import Misread
from rules.syntax import tree


def whole(what: str, least: int = -limits.NUMBER, most: int = limits.NUMBER) -> Callable[[tree.Node], int]:
    def read(node: tree.Node) -> int:
        if not isinstance(node, tree.Number):
            quoted = isinstance(node, tree.Text)
            help = "leave out the quotes" if quoted else "sums and names cannot stand here"
            raise Misread(node.span, f"{what} must be a plain number", help)
        if node.value < least:
            raise Misread(node.span, f"{what} must be at least {least:,}")
        if node.value > most:
            raise Misread(node.span, f"{what} is too large: the limit is {most:,}")
        return node.value

    return read


def truth(what: str) -> Callable[[tree.Node], bool]:
    def read(node: tree.Node) -> bool:
        if not isinstance(node, tree.Truth):
            raise Misread(node.span, f"{what} must be `true` or `false`")
        return node.value

    return read


def several(what: str, item: Callable[[tree.Node], int], most: int) -> Callable[[tree.Node], tuple[int, ...]]:
    def read(node: tree.Node) -> tuple[int, ...]:
        if not isinstance(node, tree.ListOf):
            raise Misread(node.span, f"{what} must be a list of plain numbers", "write them as `[1, 2, 3]`")
        if len(node.items) > most:
            raise Misread(node.items[most].span, f"{what} is too long: the limit is {most:,} numbers")
        return tuple(map(item, node.items))

    return read
