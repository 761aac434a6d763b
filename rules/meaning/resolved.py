"""The nodes that the checker puts in place of bare words, and a walk over any tree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rules.syntax import tree
from rules.vocabulary import Builtin, Field, Type, Verb


@dataclass(slots=True)
class Local(tree.Name):
    """A name from `let` or `for`. Each has its own slot."""

    slot: int
    type: Type
    value: tree.Expression | None = field(compare=False, repr=False)  # What a `let` gave it.


@dataclass(slots=True)
class Known(tree.Expression):
    builtin: Builtin


@dataclass(slots=True)
class Member(tree.Expression):
    """The ID of a thing that a file added. Its value is its place among its kind."""

    kind: str
    id: str
    index: int


@dataclass(slots=True)
class Get(tree.Expression):
    owner: tree.Expression
    thing: str
    field: Field


class ListComparison(tree.Comparison):
    """Its work grows with its lists."""

    __slots__ = ()


@dataclass(slots=True)
class Do(tree.Statement):
    verb: Verb
    argument: tree.Expression | None


@dataclass(slots=True)
class Needs(tree.Statement):
    test: tree.Expression


@dataclass(slots=True)
class Ignore(tree.Statement):
    kind: str
    id: str


def slot_of(name: tree.Name) -> int:
    assert isinstance(name, Local), "only a checked tree has slots"
    return name.slot


def children(node: tree.Node) -> Iterable[tree.Node | None]:
    match node:
        case Get():
            return (node.owner,)
        case tree.Unary():
            return (node.operand,)
        case tree.Arithmetic() | tree.Logic():
            return node.operands
        case tree.Comparison():
            return node.left, node.right
        case tree.Choice():
            return (*(part for branch in node.branches for part in branch), node.otherwise)
        case tree.ListOf():
            return node.items
        case tree.Each():
            return node.items, node.where, node.value
        case tree.Call():
            return node.arguments
        case Do():
            return (node.argument,)
        case Needs():
            return (node.test,)
        case tree.At():
            return node.body
        case tree.Let():
            return (node.value,)
        case tree.If():
            return (*(part for test, body in node.branches for part in (test, *body)), *node.otherwise)
        case tree.For():
            return node.items, node.where, *node.body
    return ()


def walk(*roots: tree.Node | None) -> Iterator[tree.Node]:
    """Every node of a checked tree, parents first."""
    waiting = list(reversed(roots))
    while waiting:
        if node := waiting.pop():
            yield node
            waiting += reversed(tuple(children(node)))
