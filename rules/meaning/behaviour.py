"""Checks the statements of one card, rule or action: what may stand where, and with which verbs."""

from collections.abc import Sequence

from rules.catalogue import Item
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
from rules.meaning.lexicon import Lexicon
from rules.meaning.resolved import Choose, Do, Get, Ignore, Kept, Known, Local, Member, Needs, Set, Star, walk
from rules.meaning.values import Values
from rules.phrases import say
from rules.syntax import tree
from rules.syntax.tree import Block, Statement
from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Choosing, IdOf, Keeping, Type, Verb, find, names

_Worded = tree.Command | tree.Caption | tree.Drawing | tree.Copy


def _declared_by(node: Statement) -> tree.Name | None:
    if isinstance(node, tree.Command) and node.name.word == "choose" and isinstance(node.argument, tree.Name):
        return node.argument
    return node.name if isinstance(node, tree.Let) else None


class Checker:
    def __init__(self, lexicon: Lexicon, item: Item, report: Report) -> None:
        self._lexicon = lexicon
        self._catalogue = lexicon.catalogue
        self._events = lexicon.vocabulary.events
        self._item = item
        self._kind = item.kind
        self._source = item.behaviour_place.source
        self._report = report
        self._values = Values(lexicon, item.kind.name, self._source, report)
        self._verbs: Sequence[Verb] = item.kind.steps
        self._stepping = bool(item.kind.steps)  # Among steps, and not in their `at` block.
        self._kept = False
        self._stars = 0

    def check(self) -> Block:
        self._values.place = self._kind.name
        if self._kind.stars and not self._item.behaviour:
            message = say("{kind} `{id}` has no `star`", kind=self._kind.name, id=self._item.id)
            self._report.error(self._item.places[0], message, say("add, say, `star won`"))
        return self._block(self._item.behaviour, top=True)

    def _block(self, block: Block, top: bool = False) -> Block:
        checked, hidden = [], {}
        for statement in block:
            if (name := _declared_by(statement)) and name.word not in hidden:
                hidden[name.word] = self._values.scope.get(name.word)
            try:
                if top and not self._kind.steps:
                    checked.append(self._outermost(statement))
                else:
                    checked.append(self._statement(statement, top))
            except Misread as fault:
                self._report.misread(self._source, fault)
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
            return Ignore(node.span, kind.ignores, self._named(node, kind.ignores).id)
        if isinstance(node, tree.Command) and node.name.word == "star" and kind.stars:
            return self._star(node)
        if isinstance(node, tree.Assignment) and find(
            self._source.quote(node.target.span)[1:-1], self._catalogue.vocabulary.settings
        ):
            raise Misread(
                node.span, say("a setting cannot stand inside a block"), say("move it out past the last `}`")
            )
        verbs = [verb.name for event in self._events for verb in event.verbs]
        if isinstance(node, _Worded) and not (kind.reacts and node.name.word in verbs):
            raise self._no_such_property(node)
        span = node.name.span if isinstance(node, _Worded) else node.span
        if not kind.reacts:
            raise Misread(span, f"{a(kind.name)} does nothing by itself", "put this in a `rule`")
        help = f"put it inside `at EVENT {{ … }}`; the events are {listed(names(self._events))}"
        raise Misread(span, f"this {kind.name} does not say when this happens", help)

    def _properties(self) -> list[str]:
        kind = self._kind
        extras = ["picture"] * kind.pictured + ["ignore"] * bool(kind.ignores) + ["star"] * bool(kind.stars)
        return ["name", "text", *names(kind.properties), *extras]

    def _no_such_property(self, node: _Worded) -> Misread:
        word, known = node.name.word, self._properties()
        if find(word, self._events):
            return Misread(node.name.span, f"`{word}` is an event", f"write `at {word} {{ … }}`")
        meant = {"title": "name", "description": "text", "image": "picture"}.get(word, "")
        message, guess = (
            f"{a(self._kind.name)} has no `{word}`",
            meant if meant in known else closest(word, known),
        )
        return misspelt(node.name.span, message, guess, f"it has {listed(known)}")

    def _named(self, node: tree.Command, kind: str) -> Member:
        target = node.argument
        if not isinstance(target, tree.Name) or node.link:
            raise Misread(
                (target or node).span, f"`{node.name.word}` needs the ID of {a(kind)}, with no quotes"
            )
        ids = list(self._catalogue.items[kind])
        if target.word not in ids:
            self._catalogue.report_missing(kind, target.word, Place(self._source, target.span))
        return Member(target.span, kind, target.word, ids.index(target.word) if target.word in ids else 0)

    def _test(self, node: tree.Command) -> tree.Expression:
        if not node.argument or node.link:
            raise Misread(
                (node.link or node).span, say("`{word}` must be followed by a test", word=node.name.word)
            )
        return self._values.expect(node.argument, TRUTH, f"`{node.name.word}`")[0]

    def _star(self, node: tree.Command) -> Statement:
        self._stars += 1
        if self._stars > self._kind.stars:
            raise Misread(
                node.span, say("this is one star too many: there can be {most}", most=self._kind.stars)
            )
        return Star(node.span, self._test(node))

    def _keep(self, node: tree.At, keeping: Keeping, top: bool) -> Statement:
        if not top or self._kept:
            message = say("{kind} can hold only one `at`, at its top level", kind=a(self._kind.name))
            raise Misread(node.span, message, say("put the `if` or `for` inside the one `at` block"))
        values, scope = self._values, self._values.scope
        # The event's own names hide those of the steps.
        own = {name.name for name in values.builtins if keeping.event in name.places} - set(
            self._lexicon.members
        )
        values.scope = {word: local for word, local in scope.items() if word not in own}
        self._kept, self._stepping = True, False
        body = self._at(node).body
        values.scope, values.place, self._verbs, self._stepping = (
            scope,
            self._kind.name,
            self._kind.steps,
            True,
        )
        return Kept(node.span, node.event, body, keeping)

    def _choose(self, node: tree.Command, choosing: Choosing) -> Statement:
        name = _declared_by(node)
        if not (name and node.link and node.link.word == "from" and node.target):
            if name:
                self._values.declare(name, UNKNOWN)
            raise Misread(
                node.span, say("`choose` needs a name and a list"), say("write `choose NAME from LIST`")
            )
        items, type = self._values.expect(node.target, UNKNOWN.list, "`choose`")
        local = self._values.declare(name, type.item)
        if type.item not in (UNKNOWN, *choosing.types):
            message = say("a player cannot choose from {what}", what=self._values.describe(type))
            kinds = listed((each.name for each in choosing.types), "or")
            raise Misread(node.target.span, message, say("each item must be a {kinds}", kinds=kinds))
        return Choose(node.span, local, items, choosing)

    def _set(self, node: tree.Assignment) -> Statement:
        (target, type), quoted = self._values.check(node.target), self._source.quote(node.target.span)
        value, _ = self._values.expect(node.value, type, quoted)
        if type == UNKNOWN and self._report.errors:
            return node
        if isinstance(target, Local):
            help = say("a name from `let`, `for` or `choose` never changes, and hides a counter of that name")
            raise Misread(target.span, say("`set` cannot change {what}", what=quoted), help)
        setter = (
            target.field.setter
            if isinstance(target, Get)
            else target.builtin.setter
            if isinstance(target, Known)
            else None
        )
        if not setter or not isinstance(target, Get | Known):
            help = say("to keep a number of your own, add `counter ID { }` outside this block")
            if isinstance(target, Get) and target.field.name in names(self._verbs):
                help = say("write `{verb} 2` to add to it", verb=target.field.name)
            raise Misread(target.span, say("`set` cannot change {what}", what=quoted), help)
        if self._values.place not in (None, *setter.places):
            message = say("{what} cannot be changed {here}", what=quoted, here=self._here())
            raise Misread(
                target.span, message, say("it can be changed in {places}", places=listed(setter.places))
            )
        if (
            setter.owner
            and isinstance(target, Get)
            and not (isinstance(target.owner, Known) and target.owner.builtin.name == setter.owner)
        ):
            own = f"{setter.owner}.{target.field.name}"
            help = (
                say("no `let` or `for` may hide `{owner}` here", owner=setter.owner)
                if quoted == f"`{own}`"
                else say("write `set {own} = …`", own=own)
            )
            raise Misread(
                target.span,
                say("a player can change only their own `{field}`", field=target.field.name),
                help,
            )
        return Set(node.span, target, value, setter)

    def _here(self) -> str:
        place = self._values.place
        if place == self._kind.name:
            return say("in {kind}", kind=a(place))
        return say("at `{event}`", event=place) if place else say("at this event")

    def _at(self, node: tree.At) -> tree.At:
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
            case tree.Assignment():
                return self._set(node)
            case tree.Command() if node.name.word == "needs" and self._stepping:
                return self._needs(node, top)
            case tree.Command() if node.name.word == "ignore" and top and self._kind.ignores:
                return self._outermost(node)
            case tree.Command() if node.name.word == "choose" and self._stepping and self._kind.choosing:
                return self._choose(node, self._kind.choosing)
            case tree.Command() if find(node.name.word, self._verbs):
                return self._do(node, self._form(node), top)
            case tree.Command() | tree.Caption() | tree.Drawing() | tree.Copy():
                raise self._no_such_verb(node)
            case tree.At() if (
                self._stepping and (keeping := self._kind.keeping) and node.event.word == keeping.event
            ):
                return self._keep(node, keeping, top)
            case tree.At() if self._stepping:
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
        outer = {local.slot for local in self._values.scope.values()}
        test = self._test(node)
        for part in walk(test):
            if isinstance(part, Local) and part.slot in outer:
                help = f"it is tested before any step; write out the value of `{part.word}` here"
                raise (
                    Misread(part.span, "a `needs` cannot use a `let`", help)
                    if part.value
                    else Misread(
                        part.span,
                        say("a `needs` cannot use a `choose`"),
                        say("it is tested before any step; put the test in the list that is chosen from"),
                    )
                )
        return Needs(node.span, test)

    def _not_at_top(self, node: tree.Command) -> Misread:
        message = f"`{node.name.word}` stands only at the top level of {a(self._kind.name)}"
        return Misread(
            node.name.span, message, "it decides whether it is offered, so it cannot be in `if` or `for`"
        )

    def _form(self, node: tree.Command) -> Verb:
        """The form of a verb that fits what follows it."""
        forms, link = (
            [verb for verb in self._verbs if verb.name == node.name.word],
            node.link.word if node.link else "",
        )
        if linked := [verb for verb in forms if verb.link == link]:
            return next((verb for verb in linked if bool(verb.takes) == bool(node.argument)), linked[0])
        help = say("write {forms}", forms=listed(dict.fromkeys(verb.usage for verb in forms), "or"))
        if node.link:
            raise Misread(
                node.link.span,
                say("`{word}` takes no `{link}` {here}", word=node.name.word, link=link, here=self._here()),
                help,
            )
        raise Misread(
            node.span,
            say("`{word}` needs `{link}` {here}", word=node.name.word, link=forms[0].link, here=self._here()),
            help,
        )

    def _do(self, node: tree.Command, verb: Verb, top: bool) -> Statement:
        argument = self._argument(node, verb, top)
        if not (node.target and verb.target):
            return Do(node.span, verb, argument)
        return Do(
            node.span, verb, argument, self._values.expect(node.target, verb.target, f"`{verb.link}`")[0]
        )

    def _argument(self, node: tree.Command, verb: Verb, top: bool) -> tree.Expression | None:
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
            return self._values.expect(argument, takes, f"`{verb.name}`")[0]
        if isinstance(takes, IdOf):
            return self._named(node, takes.kind)
        if takes and not (isinstance(argument, tree.Name) and argument.word == takes):
            raise Misread((argument or node).span, f"only `{takes}` can follow `{verb.name}`")
        if argument and not takes:
            help = "to do it more than once, write it again" * (self._kind.steps == self._verbs)
            if other := next((each for each in self._verbs if each.name == verb.name and each.link), None):
                help = say("write {forms}", forms=listed((verb.usage, other.usage), "or"))
            raise Misread(argument.span, f"nothing follows `{verb.name}`", help)
        return None

    def _no_such_verb(self, node: _Worded) -> Misread:
        word, span, kind, here = node.name.word, node.name.span, self._kind.name, self._here()
        known = list(dict.fromkeys(names(self._verbs)))
        if name := _declared_by(node):
            self._values.declare(name, UNKNOWN)
        help = f"{here} the {'verbs are' if len(known) > 1 else 'verb is'} {listed(known)}"
        if word in self._properties():
            return Misread(
                span, f"`{word}` stands only at the top level of {a(kind)}", "move it out of this block"
            )
        if word in known:
            return Misread(node.span, f"`{word}` cannot take a text")
        homes = [f"at `{event.name}`" for event in self._events if find(word, event.verbs)]
        kinds = self._catalogue.vocabulary.kinds
        homes += [
            f"in {a(k.name)}"
            for k in kinds
            if k.steps and word in ("needs", *["choose"] * bool(k.choosing), *names(k.steps))
        ]
        if homes:
            return Misread(span, f"`{word}` cannot be used {here}", f"it works {', '.join(homes)}; {help}")
        others = ["needs", "choose", *self._properties()] * self._stepping
        meant = closest(word, [*known, *others])
        scoring = next((verb.name for verb in self._verbs if verb.takes == NUMBER and not verb.cost), None)
        if not meant and scoring and isinstance(node, tree.Command) and node.argument:
            help = f"to give points write `{scoring} 2`, and to take them `{scoring} -2`"
        return misspelt(span, f"there is no verb `{word}`", meant, help)
