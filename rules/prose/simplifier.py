"""Rewrites a checked tree as one that does the same, in the fewer forms that have words.

Each `define` is spelt out, and each `let` that nothing can outdate. `not` moves inwards, a list picked from
a picked list becomes one, and an award made of parts becomes one award for each.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from rules.meaning.resolved import (
    Choose,
    Defined,
    Do,
    Get,
    Joined,
    Kept,
    Known,
    Local,
    Set,
    children,
    slot_of,
    walk,
)
from rules.prose.rewrites import assigned, awarded, branching, compared, undecided, used
from rules.prose.terms import (
    NOWHERE,
    Act,
    Loop,
    Over,
    Pick,
    Repeat,
    Use,
    logic,
    mapped,
    minus,
    negated,
    operands,
    substituted,
    type_of,
    within,
)
from rules.prose.wording import Tally
from rules.syntax import tree
from rules.syntax.tree import Block, Expression, Statement
from rules.vocabulary import NUMBER

# Past these, sentences would be harder to read than the rules themselves.
_MOST_NODES, _MOST_DEPTH = 1_000, 20
_MOST_SPELT_OUT, _MOST_REPEATED = 40, 8


class TooLong(Exception):
    pass


class Simplifier:
    def __init__(self) -> None:
        self._meant: dict[int, Expression] = {}  # What stands for each slot of the checked tree.
        self._slots = count()
        self._nodes = self._depth = 0

    def lines(self, block: Block) -> list[tuple[Statement, Block]]:
        """Each statement, and what it becomes. Raises TooLong."""
        level: list[tree.Node] = list(block)
        for depth in count():
            self._spend(len(level), depth)
            if not (level := [child for node in level for child in children(node) if child]):
                break
        self._nodes = 0
        return [(node, tuple(self._statement(node, block[at + 1 :]))) for at, node in enumerate(block)]

    def _spend(self, nodes: int, depth: int) -> None:
        self._nodes += nodes
        if self._nodes > _MOST_NODES or depth >= _MOST_DEPTH:
            raise TooLong

    def _block(self, block: Block) -> Block:
        return tuple(new for at, node in enumerate(block) for new in self._statement(node, block[at + 1 :]))

    def _statement(self, node: Statement, later: Block) -> Iterator[Statement]:
        match node:
            case tree.Let():
                yield from self._let(node, later)
            case tree.At():
                yield replace(node, body=self._block(node.body))
            case tree.If():
                branches = tuple((self._value(test), self._block(body)) for test, body in node.branches)
                yield from branching(branches, self._block(node.otherwise))
            case tree.For():
                yield Repeat(NOWHERE, self._loop(node.name, node.items, node.where), self._block(node.body))
            case Choose():
                yield Pick(NOWHERE, self._loop(node.name, node.items, None))
            case Set():
                yield from assigned(self._value(node.target), self._value(node.value))
            case Do():
                values = tuple(self._value(part) for part in (node.argument, node.target) if part)
                if node.verb.loses:
                    yield from awarded(Act(NOWHERE, node.verb, (), *values[1:]), values[0])
                else:
                    yield Act(NOWHERE, node.verb, values)
            case _:
                yield mapped(node, self._value)

    def _let(self, node: tree.Let, later: Block) -> Iterator[Statement]:
        value, slot = self._value(node.value), slot_of(node.name)
        uses = Counter(part.slot for part in walk(*later) if isinstance(part, Local))[slot]
        most = _MOST_REPEATED if uses > 1 and type_of(value) == NUMBER else _MOST_SPELT_OUT
        reads = {_row(part) for part in within(value) if isinstance(part, Get | Known)}
        if uses and (_size(value) > most or (reads and _Watch(slot, reads).is_outdated(later))):
            yield tree.Let(NOWHERE, self._declare(node.name), value)
        else:
            self._meant[slot] = value

    def _declare(self, name: tree.Name) -> Local:
        assert isinstance(name, Local)
        self._meant[name.slot] = new = Local(NOWHERE, "", next(self._slots), name.type, None)
        return new

    def _loop(self, name: tree.Name, source: Expression, where: Expression | None) -> Loop:
        items, item = self._value(source), self._declare(name)
        tests = operands(self._value(where), "and") if where else ()
        if isinstance(items, Over) and items.picks:
            (inner,) = items.loops
            items, tests = (
                inner.items,
                (*(substituted(test, inner.name, item) for test in inner.tests), *tests),
            )
        if tree.Truth(NOWHERE, False) in tests:
            items, tests = tree.ListOf(NOWHERE, ()), ()
        return Loop(NOWHERE, item, items, tests)

    def _value(self, node: Expression) -> Expression:
        self._depth += 1
        self._spend(_size(self._meant[node.slot]) if isinstance(node, Local) else 1, self._depth // 2)
        value = self._rewritten(node)
        self._depth -= 1
        return value

    def _rewritten(self, node: Expression) -> Expression:
        match node:
            case Local():
                return self._meant[node.slot]
            case Defined(definition=definition):
                own = (
                    {definition.owner.slot: self._value(node.owner)}
                    if definition.owner and node.owner
                    else {}
                )
                outer, self._meant = self._meant, own
                value, self._meant = self._value(definition.value), outer
                return value
            case tree.Unary():
                return (negated if node.operator == "not" else minus)(self._value(node.operand))
            case tree.Logic():
                return logic(node.operator, tuple(map(self._value, node.operands)))
            case tree.Comparison():
                return compared(self._value(node.left), node.operator, self._value(node.right))
            case tree.Each():
                loop, value = self._loop(node.name, node.items, node.where), self._value(node.value)
                if isinstance(node, tree.Flat):
                    assert isinstance(value, Over)
                    return Over(NOWHERE, value.value, (loop, *value.loops))
                return Over(NOWHERE, value, (loop,))
            case tree.Choice():
                choice = mapped(node, self._value)
                branches, otherwise = undecided(choice.branches, choice.otherwise)
                return tree.Choice(NOWHERE, branches, otherwise) if branches else otherwise
            case Joined():
                return Use(NOWHERE, "join", tuple(map(self._value, node.lists)))
            case tree.Call():
                return used(node.function.word, tuple(map(self._value, node.arguments)))
        return mapped(node, self._value)


def _size(value: Expression) -> int:
    return sum(1 for _ in within(value))


def _row(node: Get | Known) -> str:
    return node.field.name if isinstance(node, Get) else node.builtin.name


class _Watch:
    """Follows statements in the order that they run, for a use of a `let` after what it read has changed."""

    def __init__(self, slot: int, reads: set[str]) -> None:
        self._slot, self._reads, self._changed = slot, reads, False

    def is_outdated(self, nodes: Sequence[tree.Node | None]) -> bool:
        return any(self._stale(node) for node in nodes if node)

    def _stale(self, node: tree.Node) -> bool:
        if isinstance(node, Local):
            return self._changed and node.slot == self._slot
        self._changed |= isinstance(node, Kept)
        stale = self.is_outdated(list(children(node)))
        if isinstance(node, tree.For) and self._changed:
            stale |= any(isinstance(part, Local) and part.slot == self._slot for part in walk(*node.body))
        elif isinstance(node, Do):
            # Points change only the field that is named after their verb.
            self._changed |= not node.verb.loses or node.verb.name in self._reads
        elif isinstance(node, Set):
            # A game may work one field out from another, but not from a counter.
            counter = isinstance(node.target, Known) or isinstance(node.target.field.wording, Tally)
            self._changed |= not counter or _row(node.target) in self._reads
        return stale
