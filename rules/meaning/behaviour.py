"""Checks the statements of one card, rule or action: what may stand where, and with which verbs."""

from collections.abc import Sequence

from rules.catalogue import Catalogue, Item
from rules.faults import (
    Misread,
    Place,
    Report,
    a,
    closest,
    listed,
    misspelt,
    unknown,
)
from rules.meaning.resolved import Do, Ignore, Local, Member, Needs, walk
from rules.meaning.values import Values
from rules.syntax import tree
from rules.syntax.tree import Block, Statement
from rules.vocabulary import NUMBER, TRUTH, Type, Verb, find, names


def members(catalogue: Catalogue) -> dict[str, Member]:
    """The IDs that are values."""
    return {
        id: Member((0, 0), kind, id, index)
        for kind, items in catalogue.items.items()
        if find(kind, catalogue.vocabulary.things)
        for index, id in enumerate(items)
    }


class Checker:
    def __init__(self, catalogue: Catalogue, members: dict[str, Member], item: Item, report: Report) -> None:
        self._catalogue = catalogue
        self._events = catalogue.vocabulary.events
        self._item = item
        self._kind = item.kind
        self._source = item.behaviour_place.source
        self._report = report
        self._values = Values(catalogue, members, item.kind, self._source, report)
        self._verbs: Sequence[Verb] = item.kind.steps

    def check(self) -> Block:
        self._values.place = self._kind.name
        return self._block(self._item.behaviour, top=True)

    def _block(self, block: Block, top: bool = False) -> Block:
        checked, hidden = [], {}
        for statement in block:
            if isinstance(statement, tree.Let) and statement.name.word not in hidden:
                hidden[statement.name.word] = self._values.scope.get(statement.name.word)
            with self._report.catching(self._source):
                if top and not self._kind.steps:
                    checked.append(self._outermost(statement))
                else:
                    checked.append(self._statement(statement, top))
        for word, local in hidden.items():
            self._values.restore(word, local)
        return tuple(checked)

    def _outermost(self, node: Statement) -> Statement:
        kind = self._kind
        if isinstance(node, tree.Broken):
            return node
        if isinstance(node, tree.At) and kind.reacts:
            return self._at(node)
        if isinstance(node, tree.Command) and node.name.word == "ignore" and kind.ignores:
            return self._ignore(node, kind.ignores)
        verbs = [verb.name for event in self._events for verb in event.verbs]
        if isinstance(node, tree.Worded) and not (kind.reacts and node.name.word in verbs):
            raise self._no_such_property(node)
        span = node.name.span if isinstance(node, tree.Worded) else node.span
        if not kind.reacts:
            raise Misread(span, f"{a(kind.name)} does nothing by itself", "put this in a `rule`")
        help = f"put it inside `at EVENT {{ … }}`; the events are {listed(names(self._events))}"
        raise Misread(span, f"this {kind.name} does not say when this happens", help)

    def _properties(self) -> list[str]:
        kind = self._kind
        extras = ["picture"] * kind.pictured + ["ignore"] * bool(kind.ignores)
        return ["name", "text", *names(kind.properties), *extras]

    def _no_such_property(self, node: tree.Worded) -> Misread:
        word, known = node.name.word, self._properties()
        if find(word, self._events):
            return Misread(node.name.span, f"`{word}` is an event", f"write `at {word} {{ … }}`")
        meant = {"title": "name", "description": "text", "image": "picture"}.get(word, "")
        message, guess = (
            f"{a(self._kind.name)} has no `{word}`",
            meant if meant in known else closest(word, known),
        )
        return misspelt(node.name.span, message, guess, f"it has {listed(known)}")

    def _ignore(self, node: tree.Command, kind: str) -> Statement:
        target = node.argument
        if not isinstance(target, tree.Name):
            raise Misread((target or node).span, f"`ignore` needs the ID of {a(kind)}, with no quotes")
        if target.word not in self._catalogue.items[kind]:
            self._catalogue.report_missing(kind, target.word, Place(self._source, target.span))
        return Ignore(node.span, kind, target.word)

    def _at(self, node: tree.At) -> Statement:
        word, known = node.event.word, names(self._events)
        event = find(word, self._events)
        if not event:
            message = f"{self._catalogue.vocabulary.game} has no event `{word}`"
            help = f"its events are {listed(known)}"
            self._report.misread(self._source, unknown(node.event.span, message, word, known, help))
        self._values.place = event.name if event else None
        self._verbs = event.verbs if event else [verb for other in self._events for verb in other.verbs]
        return tree.At(node.span, node.event, self._block(node.body))

    def _statement(self, node: Statement, top: bool) -> Statement:
        values = self._values
        match node:
            case tree.Let():
                value, type = values.check(node.value)
                return tree.Let(node.span, values.declare(node.name, type, value), value)
            case tree.If():
                branches = []
                for test, body in node.branches:
                    branches.append((values.expect(test, TRUTH, "`if`")[0], self._block(body)))
                return tree.If(node.span, tuple(branches), self._block(node.otherwise))
            case tree.For():
                hidden = values.scope.get(node.name.word)
                local, items, where = values.loop(node)
                body = self._block(node.body)
                values.restore(local.word, hidden)
                return tree.For(node.span, local, items, where, body)
            case tree.Command() if node.name.word == "needs" and self._kind.steps:
                return self._needs(node, top)
            case tree.Command() if verb := find(node.name.word, self._verbs):
                return self._do(node, verb, top)
            case tree.Worded():
                raise self._no_such_verb(node)
            case tree.At() if self._kind.steps:
                help = "write its steps with no `at`, or put this in a `rule`"
                raise Misread(node.span, f"{a(self._kind.name)} has steps, not events", help)
            case tree.At():
                help = "close the first with `}` before this one starts"
                raise Misread(node.span, "an `at` cannot stand inside another", help)
            case tree.Broken():
                for block in node.blocks:
                    self._block(block)
            case tree.Example():
                raise Misread(node.span, f"an example stands only at the top level of {a(self._kind.name)}")
            case tree.Given():
                raise Misread(node.span, "`given` stands only in an example", "to name a value, write `let`")
        return node

    def _needs(self, node: tree.Command, top: bool) -> Statement:
        if not top:
            raise self._not_at_top(node)
        if not node.argument:
            raise Misread(node.span, "`needs` must be followed by a test")
        outer = {local.slot for local in self._values.scope.values()}
        test, _ = self._values.expect(node.argument, TRUTH, "`needs`")
        for part in walk(test):
            if isinstance(part, Local) and part.slot in outer:
                help = f"it is tested before any step; write out the value of `{part.word}` here"
                raise Misread(part.span, "a `needs` cannot use a `let`", help)
        return Needs(node.span, test)

    def _not_at_top(self, node: tree.Command) -> Misread:
        message = f"`{node.name.word}` stands only at the top level of {a(self._kind.name)}"
        return Misread(
            node.name.span, message, "it decides whether it is offered, so it cannot be in `if` or `for`"
        )

    def _do(self, node: tree.Command, verb: Verb, top: bool) -> Statement:
        argument, takes = node.argument, verb.takes
        if verb.cost and not top:
            raise self._not_at_top(node)
        if isinstance(takes, Type):
            if not argument:
                raise Misread(node.span, f"`{verb.name}` needs {self._values.describe(takes)} after it")
            if verb.cost and not isinstance(argument, tree.Number):
                raise Misread(
                    argument.span, f"`{verb.name}` takes a plain number", "sums and names cannot stand here"
                )
            return Do(node.span, verb, self._values.expect(argument, takes, f"`{verb.name}`")[0])
        if takes and not (isinstance(argument, tree.Name) and argument.word == takes):
            raise Misread((argument or node).span, f"only `{takes}` can follow `{verb.name}`")
        if argument and not takes:
            help = "to do it more than once, write it again" * (self._kind.steps == self._verbs)
            raise Misread(argument.span, f"nothing follows `{verb.name}`", help)
        return Do(node.span, verb, None)

    def _no_such_verb(self, node: tree.Worded) -> Misread:
        word, span, kind, place = node.name.word, node.name.span, self._kind.name, self._values.place
        here, known = (
            f"in {a(kind)}" if place == kind else f"at `{place or 'this event'}`",
            names(self._verbs),
        )
        help = f"{here} the {'verbs are' if len(known) > 1 else 'verb is'} {listed(dict.fromkeys(known))}"
        if word in self._properties():
            return Misread(
                span, f"`{word}` stands only at the top level of {a(kind)}", "move it out of this block"
            )
        if word in known:
            return Misread(node.span, f"`{word}` cannot take a text")
        homes = [f"at `{event.name}`" for event in self._events if find(word, event.verbs)]
        kinds = self._catalogue.vocabulary.kinds
        homes += [f"in {a(k.name)}" for k in kinds if k.steps and word in ("needs", *names(k.steps))]
        if homes:
            return Misread(span, f"`{word}` cannot be used {here}", f"it works {', '.join(homes)}; {help}")
        others = ["needs", *self._properties()] * bool(self._kind.steps)
        meant = closest(word, [*known, *others])
        scoring = next((verb.name for verb in self._verbs if verb.takes == NUMBER and not verb.cost), None)
        if not meant and scoring and isinstance(node, tree.Command) and node.argument:
            help = f"to give points write `{scoring} 2`, and to take them `{scoring} -2`"
        return misspelt(span, f"there is no verb `{word}`", meant, help)
