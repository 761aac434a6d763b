"""Which of the game's things a rule scored for, so that a table can light them up.

The rule is walked again, with the interpreter giving each value. A thing is evidence when it is counted, adds
to a sum, wins a `max` or `min`, passes a test on the way to a `score`, or is the item of a `for` around one.
"""

from collections.abc import Iterable, Sequence

from rules import limits
from rules.interpreter import Closure
from rules.meaning.resolved import Applied, Defined, Do, Get, Joined, Known, Local, children, slot_of
from rules.program import Entry
from rules.syntax import tree
from rules.vocabulary import NUMBER, TRUTH, Type, Value
from rules.work import Frame, OutOfWork

Evidence = frozenset[tuple[str, Value]]  # Each thing with the name of its type.
_NONE: Evidence = frozenset()


def blocks_at(entry: Entry, event: str) -> list[tree.At]:
    return [line for line in entry.behaviour if isinstance(line, tree.At) and line.event.word == event]


def evidence(entry: Entry, event: str, frame: Frame) -> Evidence:
    """`frame` is a spare copy, as it was before the rule ran. A rule too heavy to follow has none."""
    frame.work, frame.locals = limits.WORK // 4, {}
    follower = _Follower(entry, frame)
    try:
        for block in blocks_at(entry, event):
            follower.block(block.body, _NONE)
    except (OutOfWork, type(entry.overflow())):
        return _NONE
    frame.work = limits.WORK
    return frozenset(follower.found)


def _all(parts: Iterable[Evidence]) -> Evidence:
    return _NONE.union(*parts)


def _itself(value: Value, type: Type) -> Evidence:
    if type.many:
        return _all(_itself(item, type.item) for item in value)
    return _NONE if type in (NUMBER, TRUTH) else frozenset([(type.name, value)])


class _Follower:
    def __init__(self, entry: Entry, frame: Frame) -> None:
        self.found: set[tuple[str, Value]] = set()
        self._compiler, self._frame = entry.compiler, frame
        self._closures: dict[int, Closure] = {}
        self._behind: dict[int, Evidence] = {}  # By slot.

    def block(self, block: tree.Block, around: Evidence) -> None:
        for line in block:
            if isinstance(line, Do):
                if line.verb.loses and line.argument and self._value(line.argument):
                    self.found |= around | self._why(line.argument)
            elif isinstance(line, tree.If):
                test, body = next((b for b in line.branches if self._value(b[0])), (None, line.otherwise))
                self.block(body, around | self._why(test))
            elif isinstance(line, tree.For):
                for item, behind in self._chosen(line):
                    self._bind(line.name, item, behind)
                    self.block(line.body, around | behind)
            elif isinstance(line, tree.Let):
                self._bind(line.name, self._value(line.value), self._why(line.value))
            else:
                self._compiler.statement(line)(self._frame)

    def _bind(self, name: tree.Name, value: Value, behind: Evidence) -> None:
        self._frame.locals[slot_of(name)], self._behind[slot_of(name)] = value, behind

    def _value(self, node: tree.Expression) -> Value:
        if id(node) not in self._closures:
            self._closures[id(node)] = self._compiler.paid(node)
        return self._closures[id(node)](self._frame)

    def _chosen(self, node: tree.For | tree.Each) -> list[tuple[Value, Evidence]]:
        chosen = []
        for item, behind in zip(self._value(node.items), self._items(node.items), strict=True):
            self._bind(node.name, item, behind)
            if not node.where or self._value(node.where):
                # A number, such as a row's, stands for what its test found.
                found = self._why(node.where) if isinstance(item, int) else _NONE
                chosen.append((item, found or behind))
        return chosen

    def _why(self, node: tree.Node | None) -> Evidence:
        self._frame.pay(5)
        match node:
            case Local(slot=slot):
                return self._behind[slot]
            case Known(builtin=row) | Get(field=row) if row.type not in (NUMBER, TRUTH):
                return _itself(self._value(node), row.type)
            case Defined():
                return _all(self._within(node))
            case tree.Each():
                return _all(self._items(node))
            case tree.Choice():
                test, value = next((b for b in node.branches if self._value(b[0])), (None, node.otherwise))
                return self._why(test) | self._why(value)
            case tree.Arithmetic() | tree.Logic():
                return _all(self._why(operand) for operand in node.operands if self._value(operand))
            case Applied(function=tree.Name(word="sum" | "any" | "min" | "max" as word), arguments=[numbers]):
                pairs = zip(self._value(numbers), self._items(numbers), strict=True)
                if word in ("sum", "any"):
                    return _all(behind for number, behind in pairs if number)
                winner = self._value(node)
                return next((behind for number, behind in pairs if number == winner), _NONE)
            case Applied(function=tree.Name(word="first" | "last")):
                return _all(self._items(node))
        return _all(map(self._why, children(node))) if node else _NONE

    def _items(self, node: tree.Expression) -> Sequence[Evidence]:
        """For each item of a list."""
        match node:
            case Known(builtin=row) | Get(field=row):
                return [_itself(item, row.type.item) for item in self._value(node)]
            case Local(type=type) if type.name not in (NUMBER.name, TRUTH.name):
                return [_itself(item, type.item) for item in self._value(node)]
            case Local(value=tree.Expression() as given) if self._value(given) == self._value(node):
                return self._items(given)
            case Defined():
                return self._within(node)
            case Joined():
                return [behind for part in node.lists for behind in self._items(part)]
            case tree.ListOf():
                return [self._why(item) for item in node.items]
            case tree.Each():
                found: list[Evidence] = []
                for item, behind in self._chosen(node):
                    self._bind(node.name, item, behind)
                    poured = isinstance(node, tree.Flat)
                    found += self._items(node.value) if poured else [self._why(node.value) or behind]
                return found
            case Applied(function=tree.Name(word=word), arguments=[*_, items]):
                pairs = list(zip(self._value(items), self._items(items), strict=True))
                if word in ("first", "last"):
                    return [behind for _, behind in node.row.run(self._value(node.arguments[0]), pairs)]
                if word == "sorted":
                    return [behind for _, behind in sorted(pairs, key=lambda pair: pair[0])]
                if word == "distinct":
                    self._frame.pay(len(pairs) ** 2 // 8)
                    return [_all(b for item, b in pairs if item == kept) for kept in self._value(node)]
                return [_itself(group, node.type) for group in self._value(node)]
        return [self._why(node)] * len(self._value(node))

    def _within(self, node: Defined) -> Sequence[Evidence]:
        """Of the items of a definition, or of its one value."""
        definition, frame = node.definition, self._frame
        owner = (self._value(node.owner), self._why(node.owner)) if node.owner else None
        outside, frame.locals, self._behind = (frame.locals, self._behind), {}, {}
        if owner and definition.owner:
            self._bind(definition.owner, *owner)
        found = self._items(definition.value) if definition.type.many else [self._why(definition.value)]
        frame.locals, self._behind = outside
        return found
