"""The forms that prose puts in place of some of the checked tree's, and ways to go through any of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, TypeVar

from rules.functions import FUNCTIONS
from rules.meaning.resolved import Get, Known, Local, Member
from rules.prose.wording import Counts, Label
from rules.syntax import tree
from rules.syntax.tree import Block, Expression, Node, Statement
from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Type, Verb

NOWHERE = 0, 0

_OPPOSITE = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "and": "or", "any": "all"}
_OPPOSITE |= {other: sign for sign, other in _OPPOSITE.items()}


@dataclass(slots=True)
class Loop(Node):
    name: Local
    items: Expression
    tests: tuple[Expression, ...]  # All must hold.


@dataclass(slots=True)
class Over(Expression):
    """A list made by one `for` or more."""

    value: Expression
    loops: tuple[Loop, ...]

    @property
    def picks(self) -> bool:
        """Whether it is only some of another list's items."""
        return len(self.loops) == 1 and self.value == self.loops[0].name


@dataclass(slots=True)
class Use(Expression):
    """A function, or `join` for lists one after another."""

    function: str
    arguments: tuple[Expression, ...]


@dataclass(slots=True)
class Act(Statement):
    verb: Verb
    arguments: tuple[Expression, ...]
    to: Expression | None = None  # Who gets its points.


@dataclass(slots=True)
class Assign(Statement):
    target: Expression
    value: Expression


@dataclass(slots=True)
class Pick(Statement):
    loop: Loop


@dataclass(slots=True)
class Repeat(Statement):
    loop: Loop
    body: Block


_Node = TypeVar("_Node", bound=Node)


def _inside(node: Node) -> dict[str, Any]:
    return {field.name: getattr(node, field.name) for field in fields(node) if field.compare}


def _nodes(held: Any) -> Iterator[Node]:
    if isinstance(held, Node):
        yield held
    elif type(held) is tuple:
        for each in held:
            yield from _nodes(each)


def parts(node: Node) -> Iterator[Node]:
    return _nodes(tuple(_inside(node).values()))


def within(*roots: Node) -> Iterator[Node]:
    waiting = list(roots)
    while waiting:
        yield (node := waiting.pop())
        waiting += parts(node)


def mapped(node: _Node, change: Callable[[Any], Node]) -> _Node:
    """A copy, with each of its own parts changed."""

    def changed(held: Any) -> Any:
        if isinstance(held, Node):
            return change(held)
        return tuple(map(changed, held)) if type(held) is tuple else held

    return replace(node, **{name: changed(held) for name, held in _inside(node).items()})


def substituted(node: Any, name: Local, value: Expression) -> Any:
    return value if node == name else mapped(node, lambda part: substituted(part, name, value))


def logic(joint: str, tests: tuple[Expression, ...]) -> Expression:
    decisive = tree.Truth(NOWHERE, joint == "or")
    flat = tuple(part for test in tests for part in operands(test, joint))
    if decisive in flat or not flat:
        return decisive if flat else negated(decisive)
    return flat[0] if len(flat) == 1 else tree.Logic(NOWHERE, joint, flat)


def operands(test: Expression, joint: str) -> tuple[Expression, ...]:
    if joint and test == tree.Truth(NOWHERE, joint == "and"):
        return ()
    return test.operands if isinstance(test, tree.Logic) and test.operator == joint else (test,)


def negated(test: Expression) -> Expression:
    """`not` is left only in front of what has no opposite of its own."""
    match test:
        case tree.Unary():
            return test.operand
        case tree.Truth():
            return replace(test, value=not test.value)
        case tree.Logic():
            return logic(_OPPOSITE[test.operator], tuple(map(negated, test.operands)))
        case tree.Comparison():
            return replace(test, operator=_OPPOSITE[test.operator])
        case Use(arguments=(Over() as over,)):
            return Use(NOWHERE, _OPPOSITE[test.function], (replace(over, value=negated(over.value)),))
    return tree.Unary(NOWHERE, "not", test)


def minus(value: Expression) -> Expression:
    if isinstance(value, tree.Number):
        return replace(value, value=-value.value)
    return value.operand if isinstance(value, tree.Unary) else tree.Unary(NOWHERE, "-", value)


def is_count(node: Expression) -> bool:
    match node:
        case Get():
            return isinstance(node.field.wording, Counts) and node.field.type == NUMBER
        case Known():
            return bool(node.builtin.counts) and node.builtin.type == NUMBER
    return isinstance(node, Use) and (node.function == "count" or bool(groups_measured(node)))


def is_tally(node: Expression) -> bool:
    """Whether it adds up different things in one place, as `paddy.houses + paddy.farmers` does."""
    if not isinstance(node, tree.Arithmetic) or set(node.operators) != {"+"}:
        return False
    counts = [term for term in node.operands if isinstance(term, Get) and is_count(term)]
    nouns = {term.field.wording[0] for term in counts}
    places = [(term.owner, term.field.wording[1:]) for term in counts]
    return len(nouns) == len(node.operands) and all(place == places[0] for place in places)


def bounded(node: Expression, function: str) -> tuple[Expression, int] | None:
    """For `min` or `max` of a value and a plain number: those two."""
    match node:
        case Use(arguments=(tree.ListOf(items=(left, right)),)) if node.function == function:
            for value, bound in (left, right), (right, left):
                if isinstance(bound, tree.Number):
                    return value, bound.value
    return None


def groups_measured(node: Expression) -> Expression | None:
    """For the size of the largest or smallest of a list's groups: that list."""
    match node:
        case Use(
            function="min" | "max",
            arguments=(Over(value=Use(function="count") as size, loops=(Loop(tests=()) as loop,)),),
        ) if (
            size.arguments == (loop.name,) and isinstance(loop.items, Use) and loop.items.function == "groups"
        ):
            return loop.items.arguments[0]
    return None


def can_be_negative(node: Expression) -> bool:
    match node:
        case tree.Number():
            return node.value < 0
        case Get(field=field):
            return isinstance(field.wording, Label) and field.wording.signed
        case Known():
            return not (node.builtin.ordinal or node.builtin.counts)
        case tree.Arithmetic():
            return "-" in node.operators or any(map(can_be_negative, node.operands))
        case tree.ListOf():
            return any(map(can_be_negative, node.items))
        case Over():
            return can_be_negative(node.value)
        case Use():
            return node.function not in ("count", "abs") and can_be_negative(node.arguments[-1])
    return True


def type_of(node: Expression) -> Type:
    match node:
        case Local():
            return node.type
        case Known():
            return node.builtin.type
        case Get():
            return node.field.type
        case Member():
            return Type(node.kind)
        case tree.Number() | tree.Arithmetic() | tree.Unary(operator="-"):
            return NUMBER
        case tree.Choice():
            return _best(node.otherwise, *(value for _, value in node.branches))
        case tree.ListOf():
            return _best(*node.items).list
        case Over():
            return type_of(node.value).list
        case Use(function="join"):
            return _best(*node.arguments)
        case Use(function="groups"):
            return type_of(node.arguments[0]).list
        case Use():
            return FUNCTIONS[node.function].gives or type_of(node.arguments[-1])
    return TRUTH


def _best(*alike: Expression) -> Type:
    """`[]` does not say what it is a list of."""
    return max(map(type_of, alike), key=lambda type: (type.name != UNKNOWN.name, type.many), default=UNKNOWN)
