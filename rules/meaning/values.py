"""Proves the type of an expression."""

from collections.abc import Sequence

from rules import limits
from rules.faults import Misread, PastLimit, Span, closest, misspelt, unknown
from rules.meaning.resolved import Applied, Get, Joined, ListComparison, Local
from rules.meaning.scope import Scope, Typed
from rules.phrases import listed, say
from rules.plain import not_whole
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Type, find

_OTHER_NAMES = {"len": "count", "length": "count", "size": "count", "total": "sum", "unique": "distinct"}


def suits(given: Type, wanted: Type) -> bool:
    """What is unknown may be a list too, so `[]` suits a list of lists."""
    if given == wanted:
        return True
    return any(
        one.name == UNKNOWN.name and one.many <= other.many
        for one, other in ((given, wanted), (wanted, given))
    )


class Values(Scope):
    """The checker of one thing's expressions."""

    def expect(self, node: Expression, wanted: Type, user: str) -> Typed:
        checked, given = self.check(node)
        return checked, self._require(node, given, wanted, user)

    def _require(self, node: Expression, given: Type, wanted: Type, user: str) -> Type:
        if suits(given, wanted):
            return given
        message = say(
            "{} needs {}, but {} is {}", user, self.describe(wanted), self._quote(node), self.describe(given)
        )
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
                    items, type = self._alike(node.items, say("the items of a list"))
                    return tree.ListOf(node.span, items), self._list_of(type, node.span)
                case tree.Each():
                    return self._each(node)
                case tree.Call():
                    return self._call(node)
                case tree.Decimal():
                    raise not_whole(node)
                case tree.Index():
                    raise self._no_index(node)
                case tree.Made():
                    raise Misread(
                        node.fields[0][0].span, say("`=` names a value; to compare two, write `==`")
                    )
            raise Misread(node.span, say("a text cannot be used as a value"), say("leave out the quotes"))
        except Misread as fault:
            self._report.misread(self._source, fault)
            return node, UNKNOWN
        finally:
            self._depth -= 1

    def _arithmetic(self, node: tree.Arithmetic) -> Typed:
        first, second = node.operands[:2]
        decimal, other = (first, second) if isinstance(first, tree.Decimal) else (second, first)
        if (
            isinstance(decimal, tree.Decimal)
            and node.operators[0] == "*"
            and not isinstance(other, tree.Decimal)
        ):
            times, over = decimal.value.as_integer_ratio()
            fix = f"{self._source.text[slice(*other.span)]} * {times} / {over}"
            raise Misread(
                (first.span[0], second.span[1]),
                say("numbers are whole here"),
                say("write `{}`", fix[:100]),
                fix,
            )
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

    def _dot(self, node: tree.Dot) -> Typed:
        (owner, type), word = self.check(node.owner), node.name.word
        if type == UNKNOWN and self._report.errors:
            return node, UNKNOWN
        if type == UNKNOWN:
            message = say(
                "{} comes from `[]`, which has no items, so it has no `{}`", self._quote(node.owner), word
            )
            raise Misread(node.name.span, message, say("put something in the list"))
        thing = find(type.name, self._things)
        found = find(word, thing.fields) if thing else None
        if found and not type.many:
            return Get(node.span, owner, type.name, found), found.type
        if not type.many and (definition := self._lexicon.definitions.get((type.name, word))):
            return self._defined(node.span, definition, owner)
        if thing and not type.many and self._gone(node.name, type.name):
            return node, UNKNOWN
        known, quoted = dict(self._lexicon.fields(type.name)), self._quote(node.owner)[1:-1]
        if type.many or not thing:
            help = say("write `count({})`", quoted)
            if type.many == 1 and word in known:
                each = f"x.{word} for x in {quoted}"
                help = say("write `sum({})`", each) if known[word] == NUMBER else say("write `[{}]`", each)
            message = say("`{}` is {}, which has no `{}`", quoted, self.describe(type), word)
            raise Misread(node.name.span, message, help if type.many else "")
        raise unknown(
            node.name.span,
            say("{} has no `{}`", self.describe(type), word),
            word,
            known,
            say("it has {}", listed(known)),
        )

    def _no_index(self, node: tree.Index) -> Misread:
        items, number = self._quote(node.items)[1:-1], self._quote(node.number)[1:-1]
        number = "1" if number == "0" else number  # As other languages count.
        if self.check(node.items)[1] == NUMBER.list:
            fix = f"tier({number}, {items})"
            return Misread(node.span, say("a list has no `[ ]` after it"), say("write `{}`", fix), fix)
        one = (
            f"first(1, {items})"
            if number == "1"
            else f"last(1, {items})"
            if number == "-1"
            else f"last(1, first({number}, {items}))"
        )
        help = say("put the statement inside `for x in {} {{ … }}`, and write `x` here", one)
        return Misread(node.span, say("a list has no `[ ]` after it"), help)

    def _comparison(self, node: tree.Comparison) -> Expression:
        sign = f"`{node.operator}`"
        if node.operator in ("==", "!="):
            (left, right), type = self._alike((node.left, node.right), say("the two sides of {}", sign))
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
        values, type = self._alike(results, say("the values after `then` and `else`"))
        return tree.Choice(node.span, tuple(zip(tests, values, strict=False)), values[-1]), type

    def _alike(self, nodes: Sequence[Expression], what: str) -> tuple[tuple[Expression, ...], Type]:
        checked = [self.check(node) for node in nodes]
        return tuple(value for value, _ in checked), self._common(nodes, checked, what)

    def _common(self, nodes: Sequence[Expression], checked: Sequence[Typed], what: str) -> Type:
        common, model = UNKNOWN, None
        for node, (_, type) in zip(nodes, checked, strict=True):
            if model and not suits(type, common):
                first = say("{} is {}", self._quote(model), self.describe(common))
                message = say(
                    "{} must be alike, but {} and {} is {}",
                    what,
                    first,
                    self._quote(node),
                    self.describe(type),
                )
                help = self._conversion(model, common, type) or self._conversion(node, type, common)
                self._error(node.span, message, help)
            elif common.name == UNKNOWN.name and type != UNKNOWN and type.many >= common.many:
                common, model = type, node
        return common

    def _list_of(self, item: Type, span: Span) -> Type:
        if item.many >= limits.NESTING:
            raise PastLimit(span, say("lists nest too deeply here: the limit is {}", limits.NESTING))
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
                say("there is no function `{}`", word),
                _OTHER_NAMES.get(word) or closest(word, functions),
            )
            raise misspelt(node.function.span, message, meant, say("the functions are {}", listed(functions)))
        takes = (NUMBER,) * len(arguments) if function.spread and len(arguments) > 1 else function.takes
        if len(arguments) != len(takes):
            wanted = say("{} values", len(takes)) if takes[1:] else say("1 value")
            message = say("`{}` takes {}, not {}", word, wanted, len(arguments))
            raise Misread(node.span, message, say("write `{}`; a list stands in `[ ]`", function.usage))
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
            message = say("`{}` cannot split {}", word, self.describe(last))
            raise Misread(
                arguments[0].span, message, say("it takes a list of one of {}", listed(function.splits))
            )
        gives = last.list if function.splits else function.gives or last
        return Applied(node.span, node.function, values, function, last), gives
