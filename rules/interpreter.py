"""Turns a checked tree into closures, once, so that running a rule never looks at the tree."""

import operator
from collections.abc import Callable, Sequence
from itertools import chain
from typing import cast

from rules import limits
from rules.faults import Fault, Place, Source
from rules.meaning.resolved import (
    Applied,
    Defined,
    Definition,
    Do,
    Get,
    Joined,
    Known,
    ListComparison,
    Local,
    Member,
    Set,
    slot_of,
)
from rules.phrases import say
from rules.syntax import tree
from rules.vocabulary import Value
from rules.work import Frame as Frame
from rules.work import OutOfWork, paid_deeply, poured, weight

Closure = Callable[[Frame], Value]

_MOST = limits.NUMBER
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left // right if right else 0,
    "%": lambda left, right: left % right if right else 0,
}
COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def _constant(node: tree.Expression) -> Value:
    """Its value if it is written out in full, and otherwise None."""
    if isinstance(node, tree.Number | tree.Truth):
        return node.value
    if isinstance(node, Member):
        return node.index
    if isinstance(node, tree.ListOf):
        items = [_constant(item) for item in node.items]
        return None if None in items else items
    return None


class Compiler:
    def __init__(self, owner: str, source: Source, stopped: Callable[[Fault], Exception]) -> None:
        self._owner = owner
        self._source = source
        self._stopped = stopped

    def too_large(self, node: tree.Node) -> Exception:
        return self._stop(node, say("{} made a number too large: the limit is ±{:,}", self._owner, _MOST))

    def too_long(self, node: tree.Node) -> Exception:
        return self._stop(
            node, say("{} took too much work: the limit is {:,} steps", self._owner, limits.WORK)
        )

    def _stop(self, node: tree.Node, message: str) -> Exception:
        return self._stopped(Fault(Place(self._source, node.span), message, kind="limit"))

    def handler(self, blocks: Sequence[tree.At]) -> Callable[[Frame], int]:
        """Runs the `at` blocks of one event, and gives their points."""
        statements = [statement for block in blocks for statement in block.body]
        body, steps = self._block(statements), 1 + weight(*statements)

        def run(frame: Frame) -> int:
            frame.work -= steps
            if frame.work < 0:
                raise self.too_long(blocks[0])
            frame.points = 0
            try:
                body(frame)
            except OutOfWork:
                raise self.too_long(blocks[0]) from None
            if -_MOST <= frame.points <= _MOST:
                return frame.points
            raise self.too_large(blocks[0])

        return run

    def paid(self, node: tree.Expression) -> Closure:
        """An expression that no block pays for."""
        value, steps = self.value(node), weight(node)

        def run(frame: Frame) -> Value:
            frame.work -= steps
            if frame.work < 0:
                raise self.too_long(node)
            try:
                return value(frame)
            except OutOfWork:
                raise self.too_long(node) from None

        return run

    def _block(self, block: Sequence[tree.Statement]) -> Closure:
        statements = [self.statement(node) for node in block]
        if len(statements) == 1:
            return statements[0]

        def run(frame: Frame) -> None:
            for statement in statements:
                statement(frame)

        return run

    def statement(self, node: tree.Statement) -> Closure:
        if isinstance(node, Do):
            verb = node.verb.run
            if node.target and node.argument:
                first, second = self.value(node.argument), self.value(node.target)
                return lambda frame: verb(frame, (first(frame), second(frame)))
            if not (given := node.argument or node.target):
                return lambda frame: verb(frame, None)
            if (fixed := _constant(given)) is not None:
                return lambda frame: verb(frame, fixed)
            argument = self.value(given)
            return lambda frame: verb(frame, argument(frame))
        if isinstance(node, Set):
            return self._set(node)
        if isinstance(node, tree.Let):
            slot, value = slot_of(node.name), self.value(node.value)

            def let(frame: Frame) -> None:
                frame.locals[slot] = value(frame)

            return let
        if isinstance(node, tree.If):
            branches = [(self.value(test), self._block(body)) for test, body in node.branches]
            return _first_of(branches, self._block(node.otherwise) if node.otherwise else None)
        assert isinstance(node, tree.For)
        slot, chosen, body = slot_of(node.name), self.chosen(node), self._block(node.body)

        def loop(frame: Frame) -> None:
            names = frame.locals
            for names[slot] in chosen(frame):
                body(frame)

        return loop

    def _set(self, node: Set) -> Closure:
        write, value = node.setter.run, self.value(node.value)
        owner = self.value(node.target.owner) if isinstance(node.target, Get) else None

        def run(frame: Frame) -> None:
            write(frame, owner(frame) if owner else None, value(frame))

        return run

    def chosen(self, node: tree.For) -> Closure:
        """The items of a `for`, which pay for its body."""
        return self._each(
            tree.Each(node.span, node.name, node.name, node.items, node.where), weight(*node.body)
        )

    def value(self, node: tree.Expression) -> Closure:
        if (fixed := _constant(node)) is not None:
            return lambda frame: fixed
        match node:
            case Local(slot=slot):
                return lambda frame: frame.locals[slot]
            case Known():
                return node.builtin.read
            case Get():
                return self._get(node)
            case Defined():
                return self._defined(node)
            case Joined():
                lists = [self.scanned(part) for part in node.lists]
                return lambda frame: list(chain.from_iterable([part(frame) for part in lists]))
            case tree.Flat():
                groups = self._each(node)
                return lambda frame: poured(frame, groups(frame))
            case tree.Unary():
                operand = self.value(node.operand)
                return (
                    (lambda frame: -operand(frame))
                    if node.operator == "-"
                    else lambda frame: not operand(frame)
                )
            case tree.Arithmetic():
                return self._arithmetic(node)
            case tree.Logic():
                return self._logic(node)
            case tree.Comparison():
                return self._comparison(node)
            case tree.Choice():
                branches = [(self.value(test), self.value(value)) for test, value in node.branches]
                return _first_of(branches, self.value(node.otherwise))
            case tree.ListOf():
                items = [self.value(item) for item in node.items]
                return lambda frame: [item(frame) for item in items]
            case tree.Each():
                return self._each(node)
        assert isinstance(node, Applied)
        return self._call(node)

    def _get(self, node: Get) -> Closure:
        read = node.field.read
        if isinstance(node.owner, Local):
            slot = node.owner.slot
            return lambda frame: read(frame, frame.locals[slot])
        owner = self.value(node.owner)
        return lambda frame: read(frame, owner(frame))

    def _defined(self, node: Defined) -> Closure:
        value, owner = self._definition(node.definition), self.value(node.owner) if node.owner else None
        slot, steps = (
            node.definition.owner.slot if node.definition.owner else 0,
            2 + weight(node.definition.value),
        )

        def run(frame: Frame) -> Value:
            frame.pay(steps)
            own = {slot: owner(frame)} if owner else {}
            readers, frame.locals = frame.locals, own
            try:
                return value(frame)
            finally:
                frame.locals = readers

        return run

    def _definition(self, definition: Definition) -> Closure:
        # Once for all readers. Each of a chain may read the last twice, which would double the work.
        if definition.compiled is None:
            definition.compiled = _Definer(definition, self._stopped).value(definition.value)
        return cast(Closure, definition.compiled)

    def _arithmetic(self, node: tree.Arithmetic) -> Closure:
        first, *others = [self.value(operand) for operand in node.operands]
        rest = [(_ARITHMETIC[sign], other) for sign, other in zip(node.operators, others, strict=True)]

        def run(frame: Frame) -> int:
            result: int = first(frame)
            for apply, operand in rest:
                result = apply(result, operand(frame))
                if not -_MOST <= result <= _MOST:
                    raise self.too_large(node)
            return result

        return run

    def _logic(self, node: tree.Logic) -> Closure:
        tests, decisive = [self.value(test) for test in node.operands], node.operator == "or"

        def run(frame: Frame) -> bool:
            for test in tests:
                if test(frame) == decisive:
                    return decisive
            return not decisive

        return run

    def _comparison(self, node: tree.Comparison) -> Closure:
        left = self.value(node.left)
        depth = node.type.many if isinstance(node, ListComparison) else 0
        if node.operator == "in":
            items = self.scanned(node.right, depth)
            return lambda frame: left(frame) in items(frame)
        compare = COMPARISONS[node.operator]
        if (fixed := _constant(node.right)) is not None:
            return lambda frame: compare(left(frame), fixed)
        right = self.scanned(node.right, depth) if depth else self.value(node.right)
        return lambda frame: compare(left(frame), right(frame))

    def _each(self, node: tree.Each, more: int = 0) -> Closure:
        slot, items, value = slot_of(node.name), self.value(node.items), self.value(node.value)
        where, steps = self.value(node.where) if node.where else None, weight(node.value, node.where) + more

        def run(frame: Frame) -> list[Value]:
            source, names, found = items(frame), frame.locals, []
            frame.work -= steps * len(source)
            if frame.work < 0:
                raise self.too_long(node)
            for names[slot] in source:
                if where is None or where(frame):
                    found.append(value(frame))
            return found

        return run

    def scanned(self, node: tree.Expression, depth: int = 1) -> Closure:
        """A list that will be read from end to end. One that is built here has been paid for."""
        items = self.value(node)
        if depth > 1:
            return lambda frame: paid_deeply(frame, items(frame), depth)
        if isinstance(node, tree.Each | tree.ListOf):
            return items

        def run(frame: Frame) -> Value:
            found = items(frame)
            frame.work -= len(found)
            if frame.work < 0:
                raise self.too_long(node)
            return found

        return run

    def _call(self, node: Applied) -> Closure:
        word, function, last = node.function.word, node.row.run, node.arguments[-1]
        glances = word in ("count", "tier") or not node.type.many  # Their work does not grow with a list.
        items = (
            self.value(last) if glances else self.scanned(last, node.type.many if word == "distinct" else 1)
        )
        if len(node.arguments) == 2:
            first = self.value(node.arguments[0])
            return lambda frame: function(first(frame), items(frame))
        if node.row.splits:
            thing = node.type.name
            return lambda frame: function(frame, thing, found) if (found := items(frame)) else []
        if word != "sum":
            return lambda frame: function(items(frame))

        def add(frame: Frame) -> int:
            result: int = function(items(frame))
            if -_MOST <= result <= _MOST:
                return result
            raise self.too_large(node)

        return add


class _Definer(Compiler):
    """Work that runs out in a definition is blamed on the rule that reads it."""

    def __init__(self, definition: Definition, stopped: Callable[[Fault], Exception]) -> None:
        super().__init__(say("define `{}`", definition.name), definition.source, stopped)

    def too_long(self, node: tree.Node) -> Exception:
        return OutOfWork()


def _first_of(branches: Sequence[tuple[Closure, Closure]], otherwise: Closure | None) -> Closure:
    def run(frame: Frame) -> Value:
        for test, then in branches:
            if test(frame):
                return then(frame)
        return otherwise(frame) if otherwise else None

    return run
