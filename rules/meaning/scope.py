"""The names that can be read at one place in a rule, and what to tell of one that cannot."""

from collections.abc import Sequence
from itertools import count

from rules import limits
from rules.faults import Misread, Note, PastLimit, Place, Report, Source, Span, a, closest, misspelt
from rules.meaning.lexicon import Lexicon
from rules.meaning.resolved import Defined, Definition, Known, Local, Member
from rules.phrases import both, listed, say
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Builtin, Type, find, names

Typed = tuple[Expression, Type]


class Scope:
    """`place` is the event, or the kind, whose block is being checked."""

    def __init__(self, lexicon: Lexicon, kind: str, source: Source, report: Report) -> None:
        self.place: str | None = None
        self.scope: dict[str, Local] = {}
        self.builtins: Sequence[Builtin] = lexicon.vocabulary.names
        self.deepest = 0  # How deeply its operators have nested.
        self._lexicon = lexicon
        self._catalogue = lexicon.catalogue
        self._things = lexicon.vocabulary.things
        self._members = lexicon.members
        self._kind = kind
        self._source = source
        self._report = report
        self._slots = count()
        self._declared: dict[str, Local] = {}
        self._depth = 0

    @property
    def here(self) -> str:
        """The place, as a message says it."""
        if self.place == self._kind:
            return say("in {}", a(self._kind))
        return say("at `{}`", self.place) if self.place else say("at this event")

    def describe(self, type: Type) -> str:
        thing = find(type.name, self._things)
        if type.many > 1:
            return say("a list of lists")
        if thing:
            noun = thing.noun
            return say("a list of {}", both(noun.many, noun.zh)) if type.many else a(both(noun.one, noun.zh))
        if type.many:
            return {NUMBER: say("a list of numbers"), TRUTH: say("a list of tests")}.get(
                type.item, say("a list")
            )
        return say("a true-or-false test") if type == TRUTH else say("a number")

    def declare(self, name: tree.Name, type: Type, value: Expression | None = None) -> Local:
        local = Local(name.span, name.word, next(self._slots), type, value)
        self.scope[name.word] = self._declared[name.word] = local
        return local

    def restore(self, word: str, hidden: Local | None) -> None:
        if hidden:
            self.scope[word] = hidden
        else:
            self.scope.pop(word, None)

    def settable(self, text: str) -> str | None:
        """What `set` can change here that is called so, or is a field of that name."""
        for name in filter(self._available, self.builtins):
            thing = None if name.type.many else find(name.type.name, self._things)
            rows = [
                (name.name, name.setter),
                *((f"{name.name}.{field.name}", field.setter) for field in (thing.fields if thing else ())),
            ]
            for path, setter in rows:
                if (
                    setter
                    and self.place in setter.places
                    and text in (path, path.partition(".")[2])
                    and setter.owner in ("", name.name)
                ):
                    return path
        return None

    def _reach(self, depth: int, span: Span) -> None:
        if depth > limits.OPERATOR_DEPTH:
            message = say("operators nest too deeply here: the limit is {}", limits.OPERATOR_DEPTH)
            raise PastLimit(span, message, say("name parts of the value with `let`"))
        if depth > self.deepest:
            self.deepest = depth

    def _name(self, node: tree.Name) -> Typed:
        word = node.word
        if local := self.scope.get(word):
            return Local(node.span, word, local.slot, local.type, local.value), local.type
        if member := self._members.get(word):
            return Member(node.span, member.kind, word, member.index), Type(member.kind)
        if builtin := find(word, self.builtins):
            if not self._available(builtin):
                raise self._out_of_place(builtin, node.span)
            return Known(node.span, builtin), builtin.type
        if definition := self._lexicon.definitions.get(("", word)):
            return self._defined(node.span, definition, None)
        if self._gone(node, ""):
            return node, UNKNOWN
        raise self._unknown(node)

    def _defined(self, span: Span, definition: Definition, owner: Expression | None) -> Typed:
        self._reach(self._depth + definition.depth, span)
        return Defined(span, definition, owner), definition.type

    def _gone(self, name: tree.Name, owner: str) -> bool:
        """Whether a word is missing for a reason that has been reported, here or before."""
        if later := self._lexicon.pending.get((owner, name.word)):
            message = say("`{}` is not defined yet here", name.word)
            help = say("a `define` can use only those before it, and never itself")
            self._report.error(
                Place(self._source, name.span), message, help, Note(later, say("it is defined here"))
            )
            return True
        for kind in self._catalogue.vocabulary.kinds:
            if (kind.name, name.word) in self._catalogue.removed and (
                kind.adds or (kind.values and not owner)
            ):
                self._catalogue.report_missing(kind.name, name.word, Place(self._source, name.span))
                return True
        return name.word in self._catalogue.unread

    def _available(self, builtin: Builtin) -> bool:
        return not builtin.places or self.place is None or self.place in builtin.places

    def _out_of_place(self, builtin: Builtin, span: Span) -> Misread:
        events = names(self._catalogue.vocabulary.events)
        homes = [place for place in builtin.places if place in events]
        help = (
            say("it can be read at {}", listed(homes))
            if homes
            else say("it can be read in {}", a(builtin.places[0]))
        )
        if lists := self._lists_of(builtin.type):
            help += say("; here, go through them all with `for x in {}`", lists[0])
        return Misread(span, say("there is no `{}` {}", builtin.name, self.here), help)

    def _lists_of(self, type: Type) -> list[str]:
        return [path for path, found in self._paths() if found == type.list]

    def _paths(self) -> list[tuple[str, Type]]:
        """Every name that can be read here, then every field of one."""
        roots = [(word, local.type) for word, local in list(self.scope.items())[-20:]]
        roots += [(builtin.name, builtin.type) for builtin in self.builtins if self._available(builtin)]
        roots += self._lexicon.defined("")
        fields = [
            (f"{word}.{name}", of)
            for word, type in roots
            if not type.many
            for name, of in self._lexicon.fields(type.name)
        ]
        return roots + fields

    def _unknown(self, node: tree.Name) -> Misread:
        word, paths = node.word, [path for path, _ in self._paths()]
        message, roots = say("nothing is called `{}` here", word), [path for path in paths if "." not in path]
        if word in self._declared:
            line = Place(self._source, self._declared[word].span).line
            return Misread(
                node.span, message, say("the `{}` of line {} lasts only to the end of its block", word, line)
            )
        if function := self._lexicon.functions.get(word):
            return Misread(node.span, say("`{}` is a function", word), say("write `{}`", function.usage))
        if find(word, self._catalogue.vocabulary.settings):
            return Misread(
                node.span, say("`{}` is a setting, and a rule cannot read one", word), say("write its number")
            )
        fields = {path.partition(".")[2] for path in paths}
        near = closest(word, [*roots, "true", "false", *self._members])
        field = word if word in fields else None if near else closest(word, sorted(fields))
        if field:
            meant = [path for path in paths if path.endswith(f".{field}")][:3]
            return Misread(node.span, say("{}; did you mean {}?", message, listed(meant, "or")), fix=meant[0])
        if near:
            return misspelt(node.span, message, near)
        return Misread(node.span, message, say("the names here are {}", listed(roots)))

    def _conversion(self, node: Expression, given: Type, wanted: Type) -> str:
        """How to get the wanted type from what is there."""
        text, thing = self._quote(node)[1:-1], find(given.name, self._things)
        number = next((f.name for f in thing.fields if f.type == NUMBER), None) if thing else None
        if given.many and wanted == NUMBER:
            return say("for how many there are, write `count({})`", text)
        if given.many and wanted == TRUTH:
            return say("write `any({})`", text) if given.item == TRUTH else say("write `count({}) > 0`", text)
        if (given, wanted) == (NUMBER, TRUTH):
            return (
                say("write the comparison in full")
                if isinstance(node, tree.Number)
                else say("write `{} > 0`", text)
            )
        if wanted == TRUTH:
            return say("compare it with something, as in `… == {}`", text)
        if (given, wanted) == (TRUTH, NUMBER):
            return say("write `(if {} then 1 else 0)`", text)
        if given == NUMBER and wanted.many:
            return say("it is a number already, so use it as it is; or list several in `[ ]`")
        if (given, wanted) == (TRUTH.list, NUMBER.list):
            return say("to count those that pass a test, write `count(x for x in LIST where TEST)`")
        if given.many and wanted == TRUTH.list:
            return say("write a test for each item: `TEST for x in LIST`")
        if given == NUMBER and (lists := self._lists_of(wanted)):
            return say("find the one that has this number: `for x in {} where …`", lists[0])
        if number and wanted.name == NUMBER.name and given.many == wanted.many:
            sample = f"x.{number} for x in {text}" if given.many else f"{text}.{number}"
            return say("name a field, such as `{}`", sample)
        return ""

    def _quote(self, node: tree.Node) -> str:
        return self._source.quote(node.span)

    def _error(self, span: Span, message: str, help: str = "") -> None:
        self._report.error(Place(self._source, span), message, help)
