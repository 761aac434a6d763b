"""Warnings: what is legal, but surely not what the author meant."""

from collections.abc import Iterator

from rules.catalogue import Item
from rules.faults import Misread, Source
from rules.meaning.resolved import Defined, Do, Get, Known, Local, Member, Needs, Set, Star, slot_of, walk
from rules.phrases import say
from rules.syntax import tree
from rules.syntax.tree import Block


def slips(item: Item, behaviour: Block) -> Iterator[Misread]:
    source, nodes = item.behaviour_place.source, list(walk(*behaviour))
    if item.kind.reacts and not behaviour:
        yield Misread(
            item.places[0].span,
            say("this {} does nothing", item.kind.name),
            say("give it an `at EVENT { … }`"),
        )
    used = {node.slot for node in nodes if isinstance(node, Local)}
    for node in nodes:
        if isinstance(node, tree.Let) and slot_of(node.name) not in used:
            yield Misread(node.name.span, say("`{}` is never used", node.name.word), _let_help(node, source))
        elif isinstance(node, tree.At):
            yield from _event_slips(node)
        elif found := _statement_slip(node) or _value_slip(node, source):
            yield found


def _let_help(node: tree.Let, source: Source) -> str:
    if any(isinstance(part, Local) and part.word == node.name.word for part in walk(node.value)):
        return say(
            "`let` makes a new name until the end of its block, and never changes the old one; try `sum(…)`"
        )
    return say(
        "a `let` only names a value; to give it as points, write `score {}", source.quote(node.name.span)[1:]
    )


def _event_slips(node: tree.At) -> Iterator[Misread]:
    event = node.event.word
    if not any(isinstance(part, Do | Set) for part in walk(node)):
        yield Misread(node.span, say("nothing is done at `{}`", event), say("this block has no verb"))
    for part in walk(node):
        if isinstance(part, Known) and event in part.builtin.fixed:
            yield Misread(
                part.span,
                say("`{}` is always `{}` at `{}`", part.builtin.name, part.builtin.fixed[event], event),
            )
        elif isinstance(part, Get) and event in part.field.fixed:
            value = part.field.fixed[event]
            yield Misread(part.span, say("`{}` is always `{}` at `{}`", part.field.name, value, event))


def _statement_slip(node: tree.Node) -> Misread | None:
    tests: list[tree.Expression | None] = []
    if isinstance(node, tree.If):
        tests = [test for test, _ in node.branches]
        if not node.otherwise and not any(body for _, body in node.branches):
            return Misread(node.span, say("this `if` has nothing in its block"))
    elif isinstance(node, tree.For):
        tests = [node.where]
        if not node.body:
            return Misread(node.span, say("this `for` has nothing in its block"))
    elif isinstance(node, Needs | Star):
        tests = [node.test]
    for test in tests:
        if test and not any(isinstance(part, Local | Known | Member | Defined) for part in walk(test)):
            return Misread(test.span, say("this test reads nothing of the game, so its answer never changes"))
    return None


def _value_slip(node: tree.Node, source: Source) -> Misread | None:
    if isinstance(node, tree.Comparison) and node.left == node.right:
        return Misread(node.span, say("this compares {} with itself", source.quote(node.left.span)))
    if isinstance(node, tree.Call) and node.function.word == "count":
        items = node.arguments[0]
        if isinstance(items, tree.Each) and isinstance(items.value, tree.Comparison | tree.Logic):
            help = say("to count those that pass, write `count({} for … where TEST)`", items.name.word)
            return Misread(
                items.value.span, say("`count` counts every item, whether or not this test holds"), help
            )
    if isinstance(node, tree.Arithmetic):
        first = node.operands[0]
        for at, (sign, operand) in enumerate(zip(node.operators, node.operands[1:], strict=True)):
            if sign == "/" and isinstance(operand, tree.Number):
                if not operand.value:
                    return Misread(operand.span, say("dividing by 0 always gives 0"))
                if at == 0 and isinstance(first, tree.Number) and 0 < first.value < operand.value:
                    help = say("multiply first, as in `n * {} / {}`", first.value, operand.value)
                    return Misread(
                        (first.span[0], operand.span[1]), say("this is 0, because `/` rounds down"), help
                    )
    return None
