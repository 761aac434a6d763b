"""Each of these builds a term that does the same as its parts, in the form that reads best."""

from dataclasses import replace
from typing import TypeVar

from rules.meaning.resolved import (
    Get,
)
from rules.prose.terms import (
    NOWHERE,
    Act,
    Assign,
    Over,
    Repeat,
    Use,
    bounded,
    is_count,
    is_tally,
    logic,
    minus,
    negated,
    within,
)
from rules.prose.wording import Counts
from rules.syntax import tree
from rules.syntax.tree import Block, Expression

_Result = TypeVar("_Result")
_Branches = tuple[tuple[Expression, _Result], ...]


def compared(left: Expression, sign: str, right: Expression) -> Expression:
    for test, other in (left, right), (right, left):
        if isinstance(other, tree.Truth) and sign in ("==", "!="):
            return test if other.value == (sign == "==") else negated(test)
    return tree.Comparison(NOWHERE, left, sign, right)


def used(function: str, arguments: tuple[Expression, ...]) -> Expression:
    items = arguments[-1]
    if function in ("any", "all") and isinstance(items, tree.ListOf) and items.items:
        return logic("or" if function == "any" else "and", items.items)
    if function in ("count", "sum", "any", "all") and isinstance(items, Over):
        first, *others = items.loops
        if others:
            inner = used(function, (replace(items, loops=tuple(others)),))
            return used("sum" if function == "count" else function, (Over(NOWHERE, inner, (first,)),))
        if function == "count":
            return Use(NOWHERE, function, (replace(items, value=first.name),))
    return Use(NOWHERE, function, arguments)


def undecided(branches: _Branches[_Result], otherwise: _Result) -> tuple[_Branches[_Result], _Result]:
    """Without the tests that are plain `true` or `false`."""
    for at, (test, result) in enumerate(branches):
        if test == tree.Truth(NOWHERE, True):
            return undecided(branches[:at], result)
    return tuple(branch for branch in branches if not isinstance(branch[0], tree.Truth)), otherwise


def branching(branches: _Branches[Block], otherwise: Block) -> Block:
    branches, otherwise = undecided(branches, otherwise)
    match branches, otherwise:
        case (), _:
            return otherwise
        case ((test, (tree.If(branches=((inner, body),), otherwise=()),)),), ():
            branches = ((logic("and", (test, inner)), body),)
        case ((test, ()),), (_, *_):
            return branching(((negated(test), otherwise),), ())
        case _, (tree.If() as more,):
            branches, otherwise = branches + more.branches, more.otherwise
    return (tree.If(NOWHERE, branches, otherwise),)


def assigned(target: Expression, value: Expression) -> Block:
    if isinstance(value, tree.Choice):
        branches = tuple((test, assigned(target, each)) for test, each in value.branches)
        return branching(branches, assigned(target, value.otherwise))
    return (Assign(NOWHERE, target, value),)


def awarded(act: Act, points: Expression, factor: int = 1) -> Block:
    def sees(node: Expression) -> bool:
        """Where points count at once, a later part of an award would see what an earlier one gave."""
        reads = within(node, *filter(None, [act.to]))
        return any(isinstance(part, Get) and part.field.name == act.verb.name for part in reads)

    match points:
        case tree.Number():
            return (replace(act, arguments=(tree.Number(NOWHERE, factor * points.value),)),) * bool(
                points.value
            )
        case tree.Unary():
            return awarded(act, points.operand, -factor)
        case tree.Choice():
            branches = tuple((test, awarded(act, value, factor)) for test, value in points.branches)
            return branching(branches, awarded(act, points.otherwise, factor))
        case tree.Arithmetic(operators=("+" | "-", *_)) if sum(
            map(sees, points.operands)
        ) < 2 and not is_tally(points):
            factors = [factor, *(factor if sign == "+" else -factor for sign in points.operators)]
            parts = sorted(zip(points.operands, factors, strict=True), key=lambda term: not sees(term[0]))
            return tuple(new for term in parts for new in awarded(act, *term))
        case tree.Arithmetic(operators=("*",), operands=(tree.Number(value=times), terms)) if _adds_counts(
            terms
        ):
            return awarded(act, terms, factor * times)
        case tree.Arithmetic(operators=("*",)) if inside := _multiplied_inside(*points.operands):
            return awarded(act, inside, factor)
        case Use(function="sum", arguments=(Over(loops=(loop,)) as over,)) if not (
            sees(over) or _is_field(over)
        ):
            return (Repeat(NOWHERE, loop, awarded(act, over.value, factor)),)
    if abs(factor) != 1:
        points = tree.Arithmetic(NOWHERE, (tree.Number(NOWHERE, abs(factor)), points), ("*",))
    return (replace(act, arguments=(minus(points) if factor < 0 else points,)),)


def _multiplied_inside(left: Expression, right: Expression) -> Expression | None:
    """So that the points come next to what is counted: `2 * min(3, n)` is `min(6, 2 * n)`."""

    def times(rate: Expression, count: Expression) -> Expression:
        return tree.Arithmetic(NOWHERE, (rate, count), ("*",))

    for one, other in (left, right), (right, left):
        if isinstance(one, tree.Choice) and is_count(other):
            branches = tuple((test, times(value, other)) for test, value in one.branches)
            return tree.Choice(NOWHERE, branches, times(one.otherwise, other))
        if (
            isinstance(one, tree.Number)
            and one.value > 0
            and (found := bounded(other, "min"))
            and is_count(found[0])
        ):
            both = times(one, found[0]), tree.Number(NOWHERE, one.value * found[1])
            return Use(NOWHERE, "min", (tree.ListOf(NOWHERE, both),))
    return None


def _adds_counts(node: Expression) -> bool:
    return (
        isinstance(node, tree.Arithmetic)
        and node.operators[0] in "+-"
        and not is_tally(node)
        and all(map(is_count, node.operands))
    )


def _is_field(over: Over) -> bool:
    """Whether its sum has a name of its own, such as "the total size"."""
    if not isinstance(value := over.value, Get):
        return over.picks
    placed = isinstance(wording := value.field.wording, Counts) and "{}" in wording.where.en
    return value.owner == over.loops[0].name and not placed
