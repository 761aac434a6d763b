"""Resolves the names in an expression, and proves its type."""

from collections.abc import Sequence
from itertools import count

from rules import limits
from rules.faults import (
    Misread,
    Note,
    PastLimit,
    Place,
    Report,
    Source,
    Span,
    a,
    closest,
    listed,
    misspelt,
    unknown,
)
from rules.meaning.lexicon import Lexicon
from rules.meaning.resolved import (
    Applied,
    Defined,
    Definition,
    Get,
    Joined,
    Known,
    ListComparison,
    Local,
    Member,
)
from rules.phrases import say
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Builtin, Type, find, names

Typed = tuple[Expression, Type]

_OTHER_NAMES = {"len": "count", "length": "count", "size": "count", "total": "sum", "unique": "distinct"}


def suits(given: Type, wanted: Type) -> bool:
    """What is unknown may be a list too, so `[]` suits a list of lists."""
    if given == wanted:
        return True
    return any(
        one.name == UNKNOWN.name and one.many <= other.many
        for one, other in ((given, wanted), (wanted, given))
    )


class Values:
    """The checker of one thing's expressions. `place` is the event, or the kind, whose block it is in."""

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

    def describe(self, type: Type) -> str:
        thing = find(type.name, self._things)
        if type.many > 1:
            return say("a list of lists")
        if type.many:
            plural = thing.noun.many if thing else {"number": "numbers", "truth": "tests"}.get(type.name)
            return f"a list of {plural}" if plural else "a list"
        return a(thing.noun.one) if thing else "a true-or-false test" if type == TRUTH else "a number"

    def declare(self, name: tree.Name, type: Type, value: Expression | None = None) -> Local:
        local = Local(name.span, name.word, next(self._slots), type, value)
        self.scope[name.word] = self._declared[name.word] = local
        return local

    def restore(self, word: str, hidden: Local | None) -> None:
        if hidden:
            self.scope[word] = hidden
        else:
            self.scope.pop(word, None)

    def expect(self, node: Expression, wanted: Type, user: str) -> Typed:
        checked, given = self.check(node)
        return checked, self._require(node, given, wanted, user)

    def _require(self, node: Expression, given: Type, wanted: Type, user: str) -> Type:
        if suits(given, wanted):
            return given
        message = f"{user} needs {self.describe(wanted)}, but {self._quote(node)} is {self.describe(given)}"
        self._error(node.span, message, self._conversion(node, given, wanted))
        return UNKNOWN

    def check(self, node: Expression) -> Typed:
        self._depth += 1
        try:
            self._reach(self._depth, node.span)
            match node:
                case tree.Number():
                    return node, NUMBER
                case tree.Truth():
                    return node, TRUTH
                case tree.Name():
                    return self._name(node)
                case tree.Dot():
                    return self._dot(node)
                case tree.Unary():
                    type = TRUTH if node.operator == "not" else NUMBER
                    operand, _ = self.expect(node.operand, type, f"`{node.operator}`")
                    return tree.Unary(node.span, node.operator, operand), type
                case tree.Arithmetic():
                    return self._arithmetic(node)
                case tree.Logic():
                    tests = [self.expect(test, TRUTH, f"`{node.operator}`")[0] for test in node.operands]
                    return tree.Logic(node.span, node.operator, tuple(tests)), TRUTH
                case tree.Comparison():
                    return self._comparison(node), TRUTH
                case tree.Choice():
                    return self._choice(node)
                case tree.ListOf():
                    items, type = self._alike(node.items, "the items of a list")
                    return tree.ListOf(node.span, items), self._list_of(type, node.span)
                case tree.Each():
                    return self._each(node)
                case tree.Call():
                    return self._call(node)
                case tree.Made():
                    raise Misread(node.fields[0][0].span, "`=` names a value; to compare two, write `==`")
            raise Misread(node.span, "a text cannot be used as a value", "leave out the quotes")
        except Misread as fault:
            self._report.misread(self._source, fault)
            return node, UNKNOWN
        finally:
            self._depth -= 1

    def _reach(self, depth: int, span: Span) -> None:
        if depth > limits.OPERATOR_DEPTH:
            message = say("operators nest too deeply here: the limit is {most}", most=limits.OPERATOR_DEPTH)
            raise PastLimit(span, message, say("name parts of the value with `let`"))
        if depth > self.deepest:
            self.deepest = depth

    def _arithmetic(self, node: tree.Arithmetic) -> Typed:
        checked = [self.check(operand) for operand in node.operands]
        operands = tuple(value for value, _ in checked)
        types = {type for _, type in checked} - {UNKNOWN}
        if types and set(node.operators) == {"+"} and all(type.many for type in types):
            common = self._common(node.operands, checked, say("the lists around `+`"))
            return Joined(node.span, operands), common
        for operand, (_, type), sign in zip(
            node.operands, checked, (node.operators[0], *node.operators), strict=True
        ):
            self._require(operand, type, NUMBER, f"`{sign}`")
        return tree.Arithmetic(node.span, operands, node.operators), NUMBER

    def _defined(self, span: Span, definition: Definition, owner: Expression | None) -> Typed:
        self._reach(self._depth + definition.depth, span)
        return Defined(span, definition, owner), definition.type

    def _gone(self, name: tree.Name, owner: str) -> bool:
        """Whether a word is missing for a reason that has been reported, here or before."""
        if later := self._lexicon.pending.get((owner, name.word)):
            message = say("`{word}` is not defined yet here", word=name.word)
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

    def _available(self, builtin: Builtin) -> bool:
        placed = not builtin.places or self.place is None or self.place in builtin.places
        return placed and (not builtin.kinds or self._kind in builtin.kinds)

    def _out_of_place(self, builtin: Builtin, span: Span) -> Misread:
        if builtin.kinds and self._kind not in builtin.kinds:
            return Misread(
                span,
                f"`{builtin.name}` can be read only in {a(builtin.kinds[0])}",
                f"it is {builtin.words.en}",
            )
        events = names(self._catalogue.vocabulary.events)
        here = f"at `{self.place}`" if self.place in events else f"in {a(self._kind)}"
        homes = [place for place in builtin.places if place in events]
        help = f"it can be read at {listed(homes)}" if homes else f"it can be read in {a(builtin.places[0])}"
        if lists := self._lists_of(builtin.type):
            help += f"; here, go through them all with `for x in {lists[0]}`"
        return Misread(span, f"there is no `{builtin.name}` {here}", help)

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
        message, roots = f"nothing is called `{word}` here", [path for path in paths if "." not in path]
        if word in self._declared:
            line = Place(self._source, self._declared[word].span).line
            return Misread(
                node.span, message, f"the `{word}` of line {line} lasts only to the end of its block"
            )
        if function := self._lexicon.functions.get(word):
            return Misread(node.span, f"`{word}` is a function", f"write `{function.usage}`")
        if find(word, self._catalogue.vocabulary.settings):
            return Misread(
                node.span, f"`{word}` is a setting, and a rule cannot read one", "write its number"
            )
        fields = {path.partition(".")[2] for path in paths}
        near = closest(word, [*roots, "true", "false", *self._members])
        field = word if word in fields else None if near else closest(word, sorted(fields))
        if field:
            meant = [path for path in paths if path.endswith(f".{field}")][:3]
            return Misread(node.span, f"{message}; did you mean {listed(meant, 'or')}?", fix=meant[0])
        if near:
            return misspelt(node.span, message, near)
        return Misread(node.span, message, f"the names here are {listed(roots)}")

    def _dot(self, node: tree.Dot) -> Typed:
        (owner, type), word = self.check(node.owner), node.name.word
        if type == UNKNOWN and self._report.errors:
            return node, UNKNOWN
        if type == UNKNOWN:
            message = f"{self._quote(node.owner)} comes from `[]`, which has no items, so it has no `{word}`"
            raise Misread(node.name.span, message, "put something in the list")
        thing, quoted = find(type.name, self._things), self._quote(node.owner)[1:-1]
        found = find(word, thing.fields) if thing else None
        if found and not type.many:
            return Get(node.span, owner, type.name, found), found.type
        if not type.many and (definition := self._lexicon.definitions.get((type.name, word))):
            return self._defined(node.span, definition, owner)
        if thing and not type.many and self._gone(node.name, type.name):
            return node, UNKNOWN
        known = dict(self._lexicon.fields(type.name))
        if type.many or not thing:
            help = f"write `count({quoted})`"
            if type.many == 1 and word in known:
                each = f"x.{word} for x in {quoted}"
                help = f"write `sum({each})`" if known[word] == NUMBER else f"write `[{each}]`"
            message = f"`{quoted}` is {self.describe(type)}, which has no `{word}`"
            raise Misread(node.name.span, message, help if type.many else "")
        raise unknown(
            node.name.span, f"{a(thing.noun.one)} has no `{word}`", word, known, f"it has {listed(known)}"
        )

    def _comparison(self, node: tree.Comparison) -> Expression:
        sign = f"`{node.operator}`"
        if node.operator in ("==", "!="):
            (left, right), type = self._alike((node.left, node.right), f"the two sides of {sign}")
            if type.many:
                return ListComparison(node.span, left, node.operator, right, type)
        elif node.operator == "in":
            left, item = self.check(node.left)
            right, type = self.expect(node.right, item.list, sign)
            if item.many:
                return ListComparison(node.span, left, node.operator, right, type)
        else:
            left, right = self.expect(node.left, NUMBER, sign)[0], self.expect(node.right, NUMBER, sign)[0]
        return tree.Comparison(node.span, left, node.operator, right)

    def _choice(self, node: tree.Choice) -> Typed:
        tests = [self.expect(test, TRUTH, "`if`")[0] for test, _ in node.branches]
        results = (*(value for _, value in node.branches), node.otherwise)
        values, type = self._alike(results, "the values after `then` and `else`")
        return tree.Choice(node.span, tuple(zip(tests, values, strict=False)), values[-1]), type

    def _alike(self, nodes: Sequence[Expression], what: str) -> tuple[tuple[Expression, ...], Type]:
        checked = [self.check(node) for node in nodes]
        return tuple(value for value, _ in checked), self._common(nodes, checked, what)

    def _common(self, nodes: Sequence[Expression], checked: Sequence[Typed], what: str) -> Type:
        common, model = UNKNOWN, None
        for node, (_, type) in zip(nodes, checked, strict=True):
            if model and not suits(type, common):
                first = f"{self._quote(model)} is {self.describe(common)}"
                message = (
                    f"{what} must be alike, but {first} and {self._quote(node)} is {self.describe(type)}"
                )
                help = self._conversion(model, common, type) or self._conversion(node, type, common)
                self._error(node.span, message, help)
            elif common.name == UNKNOWN.name and type != UNKNOWN and type.many >= common.many:
                common, model = type, node
        return common

    def _list_of(self, item: Type, span: Span) -> Type:
        if item.many >= limits.NESTING:
            raise PastLimit(span, say("lists nest too deeply here: the limit is {most}", most=limits.NESTING))
        return item.list

    def loop(self, node: tree.Each | tree.For) -> tuple[Local, Expression, Expression | None]:
        """The name, the list and the test. The caller restores the name afterwards."""
        items, type = self.expect(node.items, UNKNOWN.list, "`for`")
        local = self.declare(node.name, type.item)
        return local, items, self.expect(node.where, TRUTH, "`where`")[0] if node.where else None

    def _each(self, node: tree.Each) -> Typed:
        hidden = self.scope.get(node.name.word)
        local, items, where = self.loop(node)
        value, type = self.check(node.value)
        self.restore(local.word, hidden)
        if isinstance(node, tree.Flat):
            return tree.Flat(node.span, value, local, items, where), type
        return tree.Each(node.span, value, local, items, where), self._list_of(type, node.value.span)

    def _call(self, node: tree.Call) -> Typed:
        word, arguments = node.function.word, node.arguments
        functions = self._lexicon.functions
        function = functions.get(word)
        if not function:
            message, meant = (
                f"there is no function `{word}`",
                _OTHER_NAMES.get(word) or closest(word, functions),
            )
            raise misspelt(node.function.span, message, meant, f"the functions are {listed(functions)}")
        takes = (NUMBER,) * len(arguments) if function.spread and len(arguments) > 1 else function.takes
        if len(arguments) != len(takes):
            message = f"`{word}` takes {len(takes)} {'value' + 's' * (len(takes) > 1)}, not {len(arguments)}"
            raise Misread(node.span, message, f"write `{function.usage}`; a list stands in `[ ]`")
        checked = [self.expect(*pair, f"`{word}`") for pair in zip(arguments, takes, strict=True)]
        values = tuple(value for value, _ in checked)
        if takes is not function.takes:
            values = (tree.ListOf(node.span, values),)
        last = NUMBER.list if takes is not function.takes else checked[-1][1]
        if (
            function.splits
            and last.name != UNKNOWN.name
            and (last.many > 1 or last.name not in function.splits)
        ):
            message = say("`{word}` cannot split {what}", word=word, what=self.describe(last))
            raise Misread(
                arguments[0].span,
                message,
                say("it takes a list of one of {things}", things=listed(function.splits)),
            )
        gives = last.list if function.splits else function.gives or last
        return Applied(node.span, node.function, values, function, last), gives

    def _conversion(self, node: Expression, given: Type, wanted: Type) -> str:
        """How to get the wanted type from what is there."""
        text, thing = self._quote(node)[1:-1], find(given.name, self._things)
        number = next((f.name for f in thing.fields if f.type == NUMBER), None) if thing else None
        if given.many and wanted == NUMBER:
            return f"for how many there are, write `count({text})`"
        if given.many and wanted == TRUTH:
            return f"write `any({text})`" if given.item == TRUTH else f"write `count({text}) > 0`"
        if (given, wanted) == (NUMBER, TRUTH):
            return "write the comparison in full" if isinstance(node, tree.Number) else f"write `{text} > 0`"
        if wanted == TRUTH:
            return f"compare it with something, as in `… == {text}`"
        if (given, wanted) == (TRUTH, NUMBER):
            return f"write `(if {text} then 1 else 0)`"
        if given == NUMBER and wanted.many:
            return "it is a number already, so use it as it is; or list several in `[ ]`"
        if (given, wanted) == (TRUTH.list, NUMBER.list):
            return "to count those that pass a test, write `count(x for x in LIST where TEST)`"
        if given.many and wanted == TRUTH.list:
            return "write a test for each item: `TEST for x in LIST`"
        if given == NUMBER and (lists := self._lists_of(wanted)):
            return f"find the one that has this number: `for x in {lists[0]} where …`"
        if number and wanted.name == NUMBER.name and given.many == wanted.many:
            sample = f"x.{number} for x in {text}" if given.many else f"{text}.{number}"
            return f"name a field, such as `{sample}`"
        return ""

    def _quote(self, node: tree.Node) -> str:
        return self._source.quote(node.span)

    def _error(self, span: Span, message: str, help: str = "") -> None:
        self._report.error(Place(self._source, span), message, help)
