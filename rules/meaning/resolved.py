"""The nodes that the checker puts in place of bare words, and a walk over any tree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rules.faults import Source
from rules.syntax import tree
from rules.vocabulary import Builtin, Choosing, Field, Function, Keeping, Setter, Type, Verb


@dataclass(slots=True)
class Local(tree.Name):
    """A name from `let`, `for` or `choose`. Each has its own slot."""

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


@dataclass(slots=True, eq=False)
class Definition:
    """A `define`. Its slots are its own, apart from those of whatever reads it."""

    name: str
    owner: Local | None  # For a field: the name of its thing.
    value: tree.Expression = field(repr=False)
    type: Type
    source: Source
    span: tuple[int, int]
    depth: int  # Of its operators, with those of the definitions that it reads.
    compiled: object = None


@dataclass(slots=True)
class Defined(tree.Expression):
    definition: Definition
    owner: tree.Expression | None


@dataclass(slots=True)
class Joined(tree.Expression):
    """Lists, one after the other."""

    lists: tuple[tree.Expression, ...]


@dataclass(slots=True)
class Applied(tree.Call):
    row: Function = field(repr=False)
    type: Type  # Of its last argument.


@dataclass(slots=True)
class ListComparison(tree.Comparison):
    """Of lists, by `==`, `!=` or `in`. Its work grows with them."""

    type: Type  # Of the right side.


@dataclass(slots=True)
class Do(tree.Statement):
    verb: Verb
    argument: tree.Expression | None
    target: tree.Expression | None = None


@dataclass(slots=True)
class Set(tree.Statement):
    target: Known | Get
    value: tree.Expression
    setter: Setter


@dataclass(slots=True)
class Choose(tree.Statement):
    name: Local
    items: tree.Expression
    choosing: Choosing


@dataclass(slots=True)
class Kept(tree.At):
    """The `at` block among an action's steps."""

    keeping: Keeping


@dataclass(slots=True)
class Star(tree.Statement):
    test: tree.Expression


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
        case Get() | Defined():
            return (node.owner,)
        case Joined():
            return node.lists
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
            return node.argument, node.target
        case Set():
            return node.target, node.value
        case Choose():
            return (node.items,)
        case Needs() | Star():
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


def walk_all(*roots: tree.Node | None) -> Iterator[tree.Node]:
    """The same, and then the nodes of each definition that they read, once."""
    waiting, seen = list(roots), set[Definition]()
    for root in waiting:
        for node in walk(root):
            yield node
            if isinstance(node, Defined) and node.definition not in seen:
                seen.add(node.definition)
                waiting.append(node.definition.value)
