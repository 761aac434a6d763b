"""Checks one line that does something: a verb with what follows it, a `set` or a `choose`."""

from collections.abc import Sequence

from rules.catalogue import Item, takes_no_equals
from rules.faults import Misread, Place, Report, a, closest, misspelt
from rules.meaning.lexicon import Lexicon
from rules.meaning.resolved import Choose, Do, Get, Known, Local, Member, Set
from rules.meaning.values import Values
from rules.phrases import listed, say, series
from rules.syntax import tree
from rules.syntax.tree import Statement
from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Choosing, IdOf, Type, Verb, find, names


def declared_by(node: Statement) -> tree.Name | None:
    if isinstance(node, tree.Command) and node.name.word == "choose" and isinstance(node.argument, tree.Name):
        return node.argument
    return node.name if isinstance(node, tree.Let) else None


class Commands:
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

    def _form(self, node: tree.Command) -> Verb:
        """The form of a verb that fits what follows it."""
        forms, link = (
            [verb for verb in self._verbs if verb.name == node.name.word],
            node.link.word if node.link else "",
        )
        if linked := [verb for verb in forms if verb.link == link]:
            return next((verb for verb in linked if bool(verb.takes) == bool(node.argument)), linked[0])
        help = say("write {}", listed(dict.fromkeys(verb.usage for verb in forms), "or"))
        if node.link:
            raise Misread(
                node.link.span, say("`{}` takes no `{}` {}", node.name.word, link, self._values.here), help
            )
        raise Misread(
            node.span, say("`{}` needs `{}` {}", node.name.word, forms[0].link, self._values.here), help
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
                raise Misread(
                    node.span, say("`{}` needs {} after it", verb.name, self._values.describe(takes))
                )
            if verb.cost and not isinstance(argument, tree.Number):
                raise Misread(
                    argument.span,
                    say("`{}` takes a plain number", verb.name),
                    say("sums and names cannot stand here"),
                )
            return self._values.expect(argument, takes, f"`{verb.name}`")[0]
        if isinstance(takes, IdOf):
            return self._named(node, takes.kind)
        if takes and not (isinstance(argument, tree.Name) and argument.word == takes):
            raise Misread((argument or node).span, say("only `{}` can follow `{}`", takes, verb.name))
        if argument and not takes:
            help = say("to do it more than once, write it again") if self._stepping else ""
            if other := next((each for each in self._verbs if each.name == verb.name and each.link), None):
                help = say("write {}", listed((verb.usage, other.usage), "or"))
            raise Misread(argument.span, say("nothing follows `{}`", verb.name), help)
        return None

    def _named(self, node: tree.Command, kind: str) -> Member:
        target = node.argument
        if not isinstance(target, tree.Name) or node.link:
            raise Misread(
                (target or node).span, say("`{}` needs the ID of {}, with no quotes", node.name.word, a(kind))
            )
        ids = list(self._catalogue.items[kind])
        if target.word not in ids:
            self._catalogue.report_missing(kind, target.word, Place(self._source, target.span))
        return Member(target.span, kind, target.word, ids.index(target.word) if target.word in ids else 0)

    def _test(self, node: tree.Command) -> tree.Expression:
        if not node.argument or node.link:
            raise Misread((node.link or node).span, say("`{}` must be followed by a test", node.name.word))
        return self._values.expect(node.argument, TRUTH, f"`{node.name.word}`")[0]

    def _choose(self, node: tree.Command, choosing: Choosing) -> Statement:
        name = declared_by(node)
        if not (name and node.link and node.link.word == "from" and node.target):
            if name:
                self._values.declare(name, UNKNOWN)
            raise Misread(
                node.span, say("`choose` needs a name and a list"), say("write `choose NAME from LIST`")
            )
        items, type = self._values.expect(node.target, UNKNOWN.list, "`choose`")
        local = self._values.declare(name, type.item)
        if type.item not in (UNKNOWN, *choosing.types):
            message = say("a player cannot choose from {}", self._values.describe(type))
            kinds = listed((each.name for each in choosing.types), "or")
            raise Misread(node.target.span, message, say("each item must be a {}", kinds))
        return Choose(node.span, local, items, choosing)

    def _set(self, node: tree.Assignment) -> Statement:
        errors, before = self._report.errors, len(self._report.errors)
        (target, type), quoted = self._values.check(node.target), self._source.quote(node.target.span)
        if len(errors) > before and errors[-1].place.span[1] == node.target.span[1] and not errors[-1].fix:
            errors[-1] = errors[-1]._replace(help=self._how_to_keep(""))
        value, _ = self._values.expect(node.value, type, quoted)
        if type == UNKNOWN and self._report.errors:
            return node
        if isinstance(target, Local):
            help = say("a name from `let`, `for` or `choose` never changes, and hides a counter of that name")
            raise Misread(target.span, say("`set` cannot change {}", quoted), help)
        setter = (
            target.field.setter
            if isinstance(target, Get)
            else target.builtin.setter
            if isinstance(target, Known)
            else None
        )
        if not setter or not isinstance(target, Get | Known):
            help = self._how_to_keep(target.field.name if isinstance(target, Get) else "")
            raise Misread(target.span, say("`set` cannot change {}", quoted), help)
        if self._values.place not in (None, *setter.places):
            message = say("{} cannot be changed {}", quoted, self._values.here)
            raise Misread(target.span, message, say("it can be changed in {}", listed(setter.places)))
        if (
            setter.owner
            and isinstance(target, Get)
            and not (isinstance(target.owner, Known) and target.owner.builtin.name == setter.owner)
        ):
            own = f"{setter.owner}.{target.field.name}"
            help = (
                say("no `let` or `for` may hide `{}` here", setter.owner)
                if quoted == f"`{own}`"
                else say("write `set {} = …`", own)
            )
            raise Misread(
                target.span, say("a player can change only their own `{}`", target.field.name), help
            )
        return Set(node.span, target, value, setter)

    def _bare(self, node: tree.Equation, runs: bool) -> Misread:
        """`runs` says whether a statement could stand here."""
        target, values = node.target, self._values
        text = self._source.quote(target.span)[1:-1]
        word = target.word if isinstance(target, tree.Name) else ""
        if word in (*self._properties(), *names(self._verbs)):
            return takes_no_equals(node, word, self._source)
        message = say("`=` cannot follow `{}`", text)
        if not runs:
            return Misread(
                target.span,
                message,
                say(
                    "for a number that changes, write `counter {} {{ }}` outside this block",
                    text.split(".")[-1],
                ),
            )
        if path := values.settable(text.lower()):
            return Misread(target.span, message, say("write `set {} = …`", path), f"set {path}")
        if not word:
            return Misread(
                target.span,
                say("a field can be read, but not changed"),
                self._how_to_keep(text.split(".")[-1]),
            )
        values.declare(tree.Name(target.span, word), UNKNOWN)
        help = say(
            "to name a value, write `let {word} = …`;"
            " to keep it for later, add `counter {word} {{ }}` outside this block",
            word=word,
        )
        return Misread(target.span, message, help, f"let {word}")

    def _how_to_keep(self, word: str) -> str:
        if word in names(self._verbs):
            return say("write `{} 2` to add to it", word)
        return say("to keep a number of your own, add `counter ID { }` outside this block")

    def _properties(self) -> list[str]:
        kind = self._kind
        extras = ["picture"] * kind.pictured + ["ignore"] * bool(kind.ignores) + ["star"] * bool(kind.stars)
        return ["name", "text", *names(kind.properties), *extras]

    def _not_at_top(self, node: tree.Command) -> Misread:
        message = say("`{}` stands only at the top level of {}", node.name.word, a(self._kind.name))
        return Misread(
            node.name.span, message, say("it decides whether it is offered, so it cannot be in `if` or `for`")
        )

    def _no_such_verb(self, node: tree.Worded) -> Misread:
        word, span, kind, here = node.name.word, node.name.span, self._kind.name, self._values.here
        known = list(dict.fromkeys(names(self._verbs)))
        if name := declared_by(node):
            self._values.declare(name, UNKNOWN)
        help = (
            say("{} the verbs are {}", here, listed(known))
            if known[1:]
            else say("{} the verb is {}", here, listed(known))
        )
        if word in self._properties():
            return Misread(
                span,
                say("`{}` stands only at the top level of {}", word, a(kind)),
                say("move it out of this block"),
            )
        if word in known:
            return Misread(node.span, say("`{}` cannot take a text", word))
        homes = [say("at `{}`", event.name) for event in self._events if find(word, event.verbs)]
        kinds = self._catalogue.vocabulary.kinds
        homes += [
            say("in {}", a(k.name))
            for k in kinds
            if k.steps and word in ("needs", *["choose"] * bool(k.choosing), *names(k.steps))
        ]
        if homes:
            return Misread(
                span, say("`{}` cannot be used {}", word, here), say("it works {}; {}", series(homes), help)
            )
        others = ["needs", "choose", *self._properties()] * self._stepping
        meant = "needs" if word.startswith("require") and others else closest(word, [*known, *others])
        scoring = next((verb.name for verb in self._verbs if verb.takes == NUMBER and not verb.cost), None)
        if (
            not meant
            and scoring
            and isinstance(node, tree.Command)
            and isinstance(node.argument, tree.Number)
        ):
            help = say("to give points write `{} 2`, and to take them `{} -2`", scoring, scoring)
        return misspelt(span, say("there is no verb `{}`", word), meant, help)
