"""Points as a card would put them: "3 points for each set of…", not "3 times the lowest of…"."""

from math import prod

from rules.faults import a
from rules.prose.claims import Claims
from rules.prose.words import BRACKETS, Words, all_of, joined, one_of, same
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import Verb

PER = Words("{0} for {1}", "{1}，{0}")

_MOST_TIERS = 12


def _points(verb: Verb, number: int) -> Words:
    words = verb.loses if number < 0 and verb.loses else verb.words
    return words(Words("{} point" if abs(number) == 1 else "{} points", "{}分")(abs(number)))


def _factors(node: Expression) -> tuple[Expression, ...]:
    return node.operands if isinstance(node, tree.Arithmetic) and set(node.operators) == {"*"} else (node,)


class Awards(Claims):
    def award(self, verb: Verb, node: Expression, sign: int = 1, alone: bool = True) -> Words:
        node = self.see(node)
        if isinstance(node, tree.Number):
            return _points(verb, sign * node.value)
        if isinstance(node, tree.Unary):
            return self.award(verb, node.operand, -sign, alone)
        if isinstance(node, tree.Choice):
            cases = [(self.test(test), self.award(verb, value, sign, False)) for test, value in node.branches]
            words = branching(cases, self.award(verb, node.otherwise, sign, False))
            return words if alone else BRACKETS(words)
        if isinstance(node, tree.Arithmetic) and node.operators[0] in "+-":
            signs = [sign, *(sign if operator == "+" else -sign for operator in node.operators)]
            parts = [self.award(verb, *term, False) for term in zip(node.operands, signs, strict=True)]
            words = joined(parts, Words(", and ", "，並且"))
            return words if alone else BRACKETS(words)
        if isinstance(node, tree.Arithmetic) and node.operators == ("*",):
            factor, terms = map(self.see, node.operands)
            if isinstance(factor, tree.Number) and self._sum_of_counts(terms):
                return self.award(verb, terms, sign * factor.value, alone)
        words = verb.loses if sign < 0 and verb.loses else verb.words
        found = self._rate(verb, node, sign) or self._capped(verb, node, sign) or self._tiers(words, node)
        found = found or self._negated_share(verb, node, sign)
        return found or words(Words("points equal to {}", "分等於{}")(self.value(node)))

    def _sum_of_counts(self, node: Expression) -> bool:
        if not isinstance(node, tree.Arithmetic):
            return False
        return node.operators[0] in "+-" and all(map(self.counts, node.operands))

    def _capped(self, verb: Verb, node: Expression, sign: int) -> Words | None:
        if not isinstance(node, tree.Call) or node.function.word != "min":
            return None
        items = self.see(node.arguments[0])
        if not isinstance(items, tree.ListOf) or len(items.items) != 2:
            return None
        value, cap = sorted(map(self.see, items.items), key=lambda item: isinstance(item, tree.Number))
        if not isinstance(cap, tree.Number) or cap.value < 1:
            return None
        # "Lose 2 for each, up to 5" would not be true of `min(5, -2 * n)`.
        factors = [self.see(factor) for factor in _factors(value)]
        if any(isinstance(f, tree.Unary) or (isinstance(f, tree.Number) and f.value < 0) for f in factors):
            return None
        return Words("{}, up to {} in all", "{}，最多{}分")(self.award(verb, value, sign, False), cap.value)

    def _negated_share(self, verb: Verb, node: Expression, sign: int) -> Words | None:
        """`-n / 2` rounds down, so the loss is half of n rounded up."""
        if not isinstance(node, tree.Arithmetic) or node.operators != ("/",) or not verb.loses:
            return None
        whole, divisor = map(self.see, node.operands)
        if not isinstance(whole, tree.Unary):
            return None
        share = Words("points equal to {} divided by {}, rounded up", "分等於{}除以{}（向上取整）")
        return (verb.loses if sign > 0 else verb.words)(
            share(self.operand(whole.operand), self.operand(divisor))
        )

    def _rate(self, verb: Verb, node: Expression, sign: int) -> Words | None:
        factors = [self.see(factor) for factor in _factors(node)]
        numbers = [factor.value for factor in factors if isinstance(factor, tree.Number)]
        others = [factor for factor in factors if not isinstance(factor, tree.Number)]
        rates = (
            [self._per(factor) for factor in others] if 0 < len(others) <= 2 and len(numbers) < 2 else [None]
        )
        if None in rates:
            return None
        words = _points(verb, sign * prod(numbers))
        for index, rate in enumerate(reversed([rate for rate in rates if rate])):
            words = (Words("for {1}, {0}", "{1}，就計算一次：{0}") if index else PER)(words, rate)
        return words

    def _per(self, node: Expression) -> Words | None:
        if group := self.counted(node):
            return group.per()
        if isinstance(node, tree.Arithmetic) and node.operators == ("/",):
            divisor = self.see(node.operands[1])
            if (
                isinstance(divisor, tree.Number)
                and divisor.value > 0
                and (group := self.counted(node.operands[0]))
            ):
                return group.per(divisor.value)
        if isinstance(node, tree.Call) and node.function.word == "min":
            return self._sets(self.see(node.arguments[0]))
        return None

    def _sets(self, items: Expression) -> Words | None:
        if not isinstance(items, tree.ListOf) or not (found := self.side_by_side(items.items)):
            return None
        holder, groups = found
        where = groups[0].where
        nouns = all_of([Words(a(g.noun.one), f"一{g.noun.measure}{g.noun.zh}") for g in groups])
        place = f"in {holder.words.en}" if groups[0].inside else f"that {holder.has(where).en}"
        return Words("each set of {} {}", "{1}每湊齊{0}")(nouns, Words(place, holder.words.zh + where.zh))

    def _tiers(self, verb: Words, node: Expression) -> Words | None:
        if not isinstance(node, tree.Call) or node.function.word != "tier":
            return None
        listed = self.see(node.arguments[1])
        items = [self.see(item) for item in listed.items] if isinstance(listed, tree.ListOf) else []
        steps = [same(item.value) for item in items if isinstance(item, tree.Number)]
        if len(steps) != len(items) or not 1 < len(steps) <= _MOST_TIERS:
            return None
        commas = Words(", ", "、")
        levels = joined(
            [*map(same, range(1, len(steps))), Words("{} or more", "{}以上")(len(steps))],
            commas,
            Words(", or ", "、"),
        )
        points = verb(Words("{} points", "{}分")(one_of(steps)._replace(zh=joined(steps, commas).zh)))
        return Words("{0} if {1} is {2}", "若{1}為{2}，分別{0}")(
            points, self.value(node.arguments[0]), levels
        )


def branching(cases: list[tuple[Words, Words]], otherwise: Words | None) -> Words:
    parts = [Words("if {}, {}", "若{}，{}")(*case) for case in cases]
    return joined([*parts, otherwise] if otherwise else parts, Words("; otherwise, ", "；否則，"))
