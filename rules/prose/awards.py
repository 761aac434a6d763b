"""Points as a card would put them: "3 points for each set of…", not "3 times the lowest of…"."""

from dataclasses import replace
from math import prod

from rules.meaning.resolved import Get
from rules.prose.claims import Claims
from rules.prose.groups import side_by_side
from rules.prose.terms import Use, bounded, minus
from rules.prose.words import Loose, Words, all_of, one_of, same
from rules.syntax import tree
from rules.syntax.tree import Expression

PER = Words("{0} for {1}", "{1}，{0}")

_EQUAL = Words("points equal to {}", "分等於{}")

Gains = tuple[Words, Words]  # How to say that points are given, and taken.


def points(gains: Gains, number: int) -> Words:
    return gains[number < 0](Words("{} point" if abs(number) == 1 else "{} points", "{}分")(abs(number)))


def _factors(node: Expression) -> tuple[Expression, ...]:
    return node.operands if isinstance(node, tree.Arithmetic) and set(node.operators) == {"*"} else (node,)


def _has_minus(node: Expression) -> bool:
    return isinstance(node, tree.Unary) or (isinstance(node, tree.Number) and node.value < 0)


class Awards(Claims):
    def award(self, gains: Gains, node: Expression) -> Words:
        match node:
            case tree.Number():
                return points(gains, node.value)
            case tree.Unary():
                return self.award(gains[::-1], node.operand)
            case tree.Arithmetic(operands=(first, *others)) if _has_minus(first):
                positive = replace(node, operands=(minus(first), *others))
                if set(node.operators) == {"*"}:
                    return self.award(gains[::-1], positive)
                if node.operators == ("/",):
                    # `-n / 2` rounds down, so the loss is half of n rounded up.
                    share = Loose("{} divided by {}, rounded up", "{}除以{}後向上取整")
                    return gains[1](_EQUAL(share(*map(self.operand, positive.operands))))
        found = (
            self._rate(gains, node)
            or self._capped(gains, node)
            or self.tiers(node, gains[0](Words("{} points", "{}分")))
        )
        return found or gains[0](_EQUAL(self.value(node)))

    def _capped(self, gains: Gains, node: Expression) -> Words | None:
        value, cap = bounded(node, "min") or (node, 0)
        # "Lose 2 for each, up to 5" would not be true of `min(5, -2 * n)`.
        if cap < 1 or any(map(_has_minus, _factors(value))):
            return None
        rate = self._rate(gains, value)
        if not rate or rate.en.startswith("for "):
            return None
        return Loose("{}, up to {} in all", "{}，最多{}分")(rate, cap)

    def _rate(self, gains: Gains, node: Expression) -> Words | None:
        numbers = [factor.value for factor in _factors(node) if isinstance(factor, tree.Number)]
        others = [factor for factor in _factors(node) if not isinstance(factor, tree.Number)]
        if not 0 < len(others) <= 2 or len(numbers) > 1:
            return None
        rates = [rate for factor in others if (rate := self._per(factor))]
        if len(rates) < len(others):
            return None
        words = PER(points(gains, prod(numbers)), rates[-1])
        return Words("for {1}, {0}", "{1}，就計算一次：{0}")(words, rates[0]) if rates[1:] else words

    def _per(self, node: Expression) -> Words | None:
        match node:
            case tree.Arithmetic(operators=("/",), operands=(whole, tree.Number(value=divisor))) if (
                divisor > 0
            ):
                return group.per(divisor) if (group := self.counted(whole)) else None
            case Use(function="min", arguments=(tree.ListOf(items=items),)) if items:
                return self._sets(items)
        group = self.counted(node) or self.tallied(node, one_of)
        return group.per() if group else None

    def _sets(self, items: tuple[Expression, ...]) -> Words | None:
        groups = [group for item in items if isinstance(item, Get) and (group := self.counted(item))]
        if len(groups) != len(items) or not side_by_side(groups) or not groups[0].holder:
            return None
        holder, where = groups[0].holder, groups[0].where
        nouns = all_of([Words(f"1 {g.noun.one}", f"一{g.noun.measure}{g.noun.zh}") for g in groups])
        place = (
            f"in {holder.words.en}" if groups[0].inside else f"that {holder.does(same('has')).en} {where.en}"
        )
        return Loose("each set of {} {}", "{1}每湊齊{0}")(nouns, Words(place, holder.words.zh + where.zh))
