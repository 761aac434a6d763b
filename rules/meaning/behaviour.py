"""Checks the statements of one card, rule or action: what may stand where."""

from rules.faults import Misread, a, closest, misspelt, unknown
from rules.meaning.commands import Commands, declared_by
from rules.meaning.resolved import Ignore, Kept, Local, Needs, Star, walk
from rules.phrases import listed, say
from rules.syntax import tree
from rules.syntax.tree import Block, Statement
from rules.vocabulary import TRUTH, Keeping, find, names


class Checker(Commands):
    _kept = False
    _stars = 0

    def check(self) -> Block:
        self._values.place = self._kind.name
        if self._kind.stars and not self._item.behaviour:
            message = say("{} `{}` has no `star`", self._kind.name, self._item.id)
            self._report.error(self._item.places[0], message, say("add, say, `star won`"))
        return self._block(self._item.behaviour, top=True)

    def _block(self, block: Block, top: bool = False) -> Block:
        checked, hidden = [], {}
        for statement in block:
            if (name := declared_by(statement)) and name.word not in hidden:
                hidden[name.word] = self._values.scope.get(name.word)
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
            return Ignore(node.span, kind.ignores, self._named(node, kind.ignores).id)
        if isinstance(node, tree.Command) and node.name.word == "star" and kind.stars:
            return self._star(node)
        if isinstance(node, tree.Assignment) and find(
            self._source.quote(node.target.span)[1:-1], self._catalogue.vocabulary.settings
        ):
            raise Misread(
                node.span, say("a setting cannot stand inside a block"), say("move it out past the last `}`")
            )
        if isinstance(node, tree.Equation):
            raise self._bare(node, runs=False)
        verbs = [verb.name for event in self._events for verb in event.verbs]
        if isinstance(node, tree.Worded) and not (kind.reacts and node.name.word in verbs):
            raise self._no_such_property(node)
        span = node.name.span if isinstance(node, tree.Worded) else node.span
        if not kind.reacts:
            raise Misread(span, say("{} does nothing by itself", a(kind.name)), say("put this in a `rule`"))
        help = say("put it inside `at EVENT {{ … }}`; the events are {}", listed(names(self._events)))
        raise Misread(span, say("this {} does not say when this happens", kind.name), help)

    def _no_such_property(self, node: tree.Worded) -> Misread:
        word, known = node.name.word, self._properties()
        if find(word, self._events):
            return Misread(node.name.span, say("`{}` is an event", word), say("write `at {} {{ … }}`", word))
        meant = {"title": "name", "description": "text", "image": "picture"}.get(word, "")
        message, guess = (
            say("{} has no `{}`", a(self._kind.name), word),
            meant if meant in known else closest(word, known),
        )
        return misspelt(node.name.span, message, guess, say("it has {}", listed(known)))

    def _star(self, node: tree.Command) -> Statement:
        self._stars += 1
        if self._stars > self._kind.stars:
            raise Misread(node.span, say("this is one star too many: there can be {}", self._kind.stars))
        return Star(node.span, self._test(node))

    def _keep(self, node: tree.At, keeping: Keeping, top: bool) -> Statement:
        if not top or self._kept:
            message = say("{} can hold only one `at`, at its top level", a(self._kind.name))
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

    def _at(self, node: tree.At) -> tree.At:
        word, known = node.event.word, names(self._events)
        event = find(word, self._events)
        if not event:
            message = say("{} has no event `{}`", self._catalogue.vocabulary.game, word)
            help = say("its events are {}", listed(known))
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
            case tree.Equation():
                raise self._bare(node, runs=True)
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
            case tree.Worded():
                raise self._no_such_verb(node)
            case tree.At() if (
                self._stepping and (keeping := self._kind.keeping) and node.event.word == keeping.event
            ):
                return self._keep(node, keeping, top)
            case tree.At() if self._stepping:
                help = say("write its steps with no `at`, or put this in a `rule`")
                raise Misread(node.span, say("{} has steps, not events", a(self._kind.name)), help)
            case tree.At():
                help = say("close the first with `}` before this one starts")
                raise Misread(node.span, say("an `at` cannot stand inside another"), help)
            case tree.Broken():
                for block in node.blocks:
                    self._block(block)
            case tree.Example():
                raise Misread(
                    node.span, say("an example stands only at the top level of {}", a(self._kind.name))
                )
            case tree.Given():
                raise Misread(
                    node.span, say("`given` stands only in an example"), say("to name a value, write `let`")
                )
        return node

    def _needs(self, node: tree.Command, top: bool) -> Statement:
        if not top:
            raise self._not_at_top(node)
        outer = {local.slot for local in self._values.scope.values()}
        test = self._test(node)
        for part in walk(test):
            if isinstance(part, Local) and part.slot in outer:
                help = say("it is tested before any step; write out the value of `{}` here", part.word)
                raise (
                    Misread(part.span, say("a `needs` cannot use a `let`"), help)
                    if part.value
                    else Misread(
                        part.span,
                        say("a `needs` cannot use a `choose`"),
                        say("it is tested before any step; put the test in the list that is chosen from"),
                    )
                )
        return Needs(node.span, test)
