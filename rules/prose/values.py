"""Values as noun phrases."""

from abc import abstractmethod
from functools import reduce

from rules.meaning.resolved import Get, Known, Local, Member
from rules.prose.lists import Lists
from rules.prose.page import Line
from rules.prose.terms import (
    Over,
    Use,
    bounded,
    can_be_negative,
    is_count,
    type_of,
)
from rules.prose.wording import Counts, Label, Part, Refers
from rules.prose.words import Loose, Words, all_of, joined, one_of, same, unmarked
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import TRUTH

_OPERATORS = {
    "+": Loose("{} plus {}", "{}加上{}"),
    "-": Loose("{} minus {}", "{}減去{}"),
    "*": Loose("{} times {}", "{}乘以{}"),
    "/": Loose("{} divided by {}", "{}除以{}"),
    "%": Loose("the remainder of {} divided by {}", "{}除以{}的餘數"),
}
_OF_NUMBERS = {
    "sum": Words("total", "總和"),
    "min": Words("lowest", "最小值"),
    "max": Words("highest", "最大值"),
}
_MOST_TIERS = 12
_BOUNDS = {
    "min": Loose("{}, but at most {}", "{}，但至多為{}"),
    "max": Loose("{}, but at least {}", "{}，但至少為{}"),
}
_TIER = Loose(
    "item {} of {} (the last item past the end, and 0 below 1)",
    "{1}的第{0}項（超過時取最後一項，小於1時為0）",
)


def _lone_item(items: Expression) -> Expression:
    """Among lists, a list of one thing can go by the name of that thing."""
    lone = isinstance(items, tree.ListOf) and len(items.items) == 1 and type_of(items).many == 1
    return items.items[0] if isinstance(items, tree.ListOf) and lone else items


class Values(Lists):
    @abstractmethod
    def test(self, node: Expression) -> Words: ...

    def value(self, node: Expression) -> Words:
        if group := self.counted(node):
            return group.number()
        match node:
            case tree.Number():
                return same(node.value)
            case tree.Truth():
                return Words("true", "成立") if node.value else Words("false", "不成立")
            case Local():
                return self.called[node.slot]
            case Member():
                return unmarked(self.name_of(node.kind, node.id))
            case tree.Choice():
                return self._choice(node)
            case _ if type_of(node) == TRUTH:
                return Loose("whether {}", "「{}」是否成立")(self.test(node))
            case Known(builtin=builtin) if builtin.name in self.confusable:
                noun = self.noun(builtin.type)
                return Words(f"the original {noun.one}", f"最初那{noun.measure}{noun.zh}")
            case Known():
                return node.builtin.words
            case Get():
                return self._field(node)
            case tree.Unary():
                return Loose("the negative of {}", "{}的相反數")(self.operand(node.operand))
            case tree.Arithmetic():
                return self._arithmetic(node)
            case tree.ListOf(items=()):
                return Words("the empty list", "空清單")
            case tree.ListOf():
                return Loose("the list of {}", "{}組成的清單")(self.listed(node))
            case Over():
                return self._over(node)
        assert isinstance(node, Use)
        return self._use(node)

    def _field(self, node: Get) -> Words:
        wording = node.field.wording
        if isinstance(wording, Counts):
            return self._all(node)
        owner = self.subject(node.owner)
        if isinstance(wording, Refers):
            return wording.words(owner.words)
        if isinstance(wording, Part):
            return owner.own(Words("things {}", "{}的事物")(wording.where))
        assert isinstance(wording, Label)
        return owner.own(wording.words)

    def _choice(self, node: tree.Choice) -> Words:
        cases = [
            Words("{1} if {0}", "若{0}，則為{1}")(self.test(test), self.operand(value))
            for test, value in node.branches
        ]
        last = Words("otherwise {}", "否則為{}")(self.trailing(node.otherwise))
        if len(cases) == 1:
            return self.page.aside(Line(Words("{}; {}", "：{}；{}")(cases[0], last)))
        lines = [cases[0], *(Words("otherwise {}", "否則，{}")(case) for case in cases[1:]), last]
        return self.page.aside(Line(Words("found like this", "這樣決定的"), tuple(map(Line, lines))))

    def _arithmetic(self, node: tree.Arithmetic) -> Words:
        if together := self.tallied(node, all_of):
            en, zh = together.number()
            return Loose(f"{en} together", f"{zh.removesuffix('數')}的總數")
        if node.operators == ("-",) and all(map(is_count, node.operands)):
            ours, theirs = (group for operand in node.operands if (group := self.counted(operand)))
            if ours.holder and theirs.holder and ours.like(theirs) and not ours.trait.zh:
                lead = Words("{0}'s lead over {1} in {2}", "{0}{3}的{2}比{1}多出的數量")
                return lead(ours.holder.words, theirs.holder.words, ours.bare(), ours.where)
        words, previous = self.operand(node.operands[0]), ""
        for at, (sign, operand) in enumerate(zip(node.operators, node.operands[1:], strict=True)):
            if previous in ("/", "%") or (previous and sign == "%"):
                words = self.tight(words)
            before = tree.Arithmetic(node.span, node.operands[: at + 1], node.operators[:at])
            words, previous = _OPERATORS[sign](words, self.operand(operand)), sign
            if sign == "/":
                words = self._at_odds(before, operand) or words
                signed = can_be_negative(before) or can_be_negative(operand)
                words = Words("{}, rounded down", "{}後向下取整" if signed else "{}後無條件捨去")(words)
        return words

    def _at_odds(self, product: tree.Arithmetic, divisor: Expression) -> Words | None:
        """`a * team.pays / 100` is "a times the team's odds"."""
        if product.operators != ("*",) or divisor != tree.Number(divisor.span, 100):
            return None
        for amount, rate in product.operands, product.operands[::-1]:
            if isinstance(rate, Get) and isinstance(rate.field.wording, Label) and rate.field.wording.ratio:
                return _OPERATORS["*"](
                    self.operand(amount), self.subject(rate.owner).own(rate.field.wording.ratio)
                )
        return None

    def _over(self, node: Over) -> Words:
        if node.picks:
            return self._all(node)
        if label := self.label(node):
            return Loose("the {} of {}", "{1}的{0}")(label, self.chosen(node.loops[0]).each())
        return self._across(Words("list", "清單"), node)

    def _across(self, what: Words, over: Over) -> Words:
        loops = joined([self.chosen(loop).each() for loop in over.loops], Words(", and then for ", "，再對"))
        across = Loose("the {0}, for {1}, of {2}", "對{1}取「{2}」所得的{0}")
        return across(what, loops, self.trailing(over.value))

    def _use(self, node: Use) -> Words:
        function, items = node.function, node.arguments[-1]
        match function:
            case "join":
                return Loose("{}", "{}")(
                    joined(
                        [self.operand(_lone_item(part)) for part in node.arguments],
                        Words(" followed by ", "接上"),
                    )
                )
            case "abs":
                return self._distance(items)
            case "tier":
                if tiers := self.tiers(node, Words("{}", "為{}")):
                    return Words("{}; 0 below 1", "{}；小於1時為0")(tiers)
                return _TIER(self.numeral(node.arguments[0]), self.operand(items))
            case "sorted":
                return Loose("{} in rising order", "{}由小到大排序的結果")(self.operand(items))
            case "first" | "last" | "groups" | "distinct":
                return Loose(*self._all(node))
        if function in _BOUNDS and (found := bounded(node, function)):
            return _BOUNDS[function](self.operand(found[0]), found[1])
        what = _OF_NUMBERS[function]
        if isinstance(items, Over) and not items.picks:
            if sole := self.sole(items):
                return sole
            if not (label := self.label(items)):
                return self._across(what, items)
            group = self.chosen(items.loops[0])
            if function == "max" and label.en.startswith("longest "):
                what = what._replace(en="")
            of = Loose("the {} {} " + ("across {}" if function == "sum" else "among {}"), "{2}的{1}{0}")
            return of(what, label, group.all())
        numbers = self.listed(items) if isinstance(items, tree.ListOf) and items.items else self.value(items)
        return Loose("the {} of {}", "{1}的{0}" if function == "sum" else "{1}之中的{0}")(what, numbers)

    def tiers(self, node: Expression, says: Words) -> Words | None:
        """For a `tier` of a few plain numbers, which `says` is given."""
        match node:
            case Use(function="tier", arguments=(level, tree.ListOf(items=items))):
                steps = [same(item.value) for item in items if isinstance(item, tree.Number)]
                if len(steps) != len(items) or not 1 < len(steps) <= _MOST_TIERS:
                    return None
                commas, top = Words(", ", "、"), Words("{} or more", "{}以上")(len(steps))
                levels = joined([*map(same, range(1, len(steps))), top], commas, Words(", or ", "、"))
                given = says(one_of(steps)._replace(zh=joined(steps, commas).zh))
                tiers = Loose("{0} according to whether {1} is {2}", "依{1}為{2}，分別{0}")
                return tiers(given, self.leading(level), levels)
        return None

    def sole(self, over: Over) -> Words | None:
        """For a field of the one item of a list such as `last(1, bets)`."""
        (loop, *others), node, labels = over.loops, over.value, []
        while isinstance(node, Get) and isinstance(node.field.wording, Label):
            labels.append(node.field.wording.words)
            node = node.owner
        group = self.chosen(loop)
        if others or node != loop.name or not group.only or group.through:
            return None
        return reduce(
            lambda whole, label: Words("the {1} of {0}", "{0}的{1}")(whole, label), labels[::-1], group.all()
        )

    def _distance(self, node: Expression) -> Words:
        if isinstance(node, tree.Arithmetic) and node.operators == ("-",):
            return Loose("the gap between {} and {}", "{}和{}的差距")(*map(self.operand, node.operands))
        return Loose("{} without its sign", "{}的絕對值")(self.operand(node))
