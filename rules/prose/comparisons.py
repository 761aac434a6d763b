"""Comparisons as claims: "you have more farmers than your rival"."""

import re
from abc import abstractmethod
from dataclasses import replace
from typing import Literal, NamedTuple

from rules.meaning.resolved import Get, Known, Local, Member
from rules.prose.groups import Group, Subject, Trait, side_by_side
from rules.prose.terms import (
    Loop,
    Over,
    Use,
    groups_measured,
    is_count,
    logic,
    negated,
    type_of,
)
from rules.prose.values import Values
from rules.prose.wording import Counts, Label, hundredths
from rules.prose.words import NOTHING, Loose, Words, one_of, plural_verb
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import NUMBER, TRUTH

_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}
_RELATIONS = {
    "==": Words("is {}", "是{}"),
    "!=": Words("is not {}", "不是{}"),
    "<": Words("is less than {}", "小於{}"),
    "<=": Words("is at most {}", "至多是{}"),
    ">": Words("is more than {}", "大於{}"),
    ">=": Words("is at least {}", "至少是{}"),
    "in": Words("is among {}", "在{}之中"),
    "not in": Words("is not among {}", "不在{}之中"),
}
_AMOUNTS = {
    "==": Words("exactly {}", "恰好有{}"),
    "!=": Words("more or fewer than {}", "有多於或少於{}"),
    "<": Words("fewer than {}", "有少於{}"),
    "<=": Words("at most {}", "最多只有{}"),
    ">": Words("more than {}", "有超過{}"),
    ">=": Words("at least {}", "至少有{}"),
}
_RIVALRIES = {
    "==": Words("exactly as many {0} as {1}", "{2}的{0}和{1}一樣多"),
    "!=": Words("a different number of {0} from {1}", "{2}的{0}和{1}不一樣多"),
    "<": Words("fewer {0} than {1}", "{2}的{0}比{1}少"),
    "<=": Words("at most as many {0} as {1}", "{2}的{0}不比{1}多"),
    ">": Words("more {0} than {1}", "{2}的{0}比{1}多"),
    ">=": Words("at least as many {0} as {1}", "{2}的{0}不比{1}少"),
}
_EVEN, _ODD = Words("is even", "是偶數"), Words("is odd", "是奇數")
_PARITIES = {("==", 0): _EVEN, ("!=", 1): _EVEN, ("==", 1): _ODD, ("!=", 0): _ODD, (">", 0): _ODD}


class Claim(NamedTuple):
    """What is said of a subject: that it has something, does something, or that its something does."""

    rest: Words
    subject: Subject | None = None
    form: Literal["has", "does", "whose"] = "does"
    label: Words = NOTHING  # Its something.

    @property
    def clause(self) -> Words:
        if not self.subject:
            return self.rest
        if self.form == "whose":
            return Words("{} {}", "{}{}")(self.subject.own(self.label), self.rest)
        return self.subject.does(Words("has {}", "{}")(self.rest) if self.form == "has" else self.rest)

    def about(self, item: Local | None) -> bool:
        return bool(item and self.subject and self.subject.slot == item.slot)

    def trait(self, item: Local) -> Trait:
        en, zh = self.rest.en, self.label.zh + self.rest.zh.removeprefix("的")
        if not self.about(item):
            en, zh = f"for which {self.clause.en}", f"符合「{self.clause.zh}」"
        elif self.form == "does" and re.match("is not (you|\0)", en):
            en = f"other than {en.removeprefix('is not ')}"
        elif self.form == "does" and en.startswith("is of "):
            en = en.removeprefix("is ")
        elif self.form == "does":
            return Trait(f"that {en}", f"that {plural_verb(en)}", zh)
        else:
            en = f"with {en}" if self.form == "has" else f"whose {self.label.en} {en}"
        return Trait(en, en, zh)


def _is_negative(test: Expression) -> bool:
    if isinstance(test, tree.Comparison):
        nothing = test.operator in ("==", "<=") and test.right == tree.Number(test.span, 0)
        return test.operator in ("!=", "not in") or (nothing and is_count(test.left))
    return isinstance(test, tree.Unary) or (
        isinstance(test, tree.Logic) and any(map(_is_negative, test.operands))
    )


class Comparisons(Values):
    @abstractmethod
    def _every(self, loop: Loop, test: Expression) -> Claim: ...

    def _comparison(self, left: Expression, sign: str, right: Expression) -> Claim:
        if isinstance(left, tree.Number | Member) and sign in _MIRRORED:
            left, right, sign = right, left, _MIRRORED[sign]
        if sign == "==" and isinstance(left, Get) and (found := self._extreme(left, right)):
            best, among = found
            words = Words("{} among {}", "在{1}中{0}")(best, self.chosen(among).all())
            return Claim(words, self.subject(left.owner), "has")
        if isinstance(right, tree.Number) and (claim := self._against_number(left, sign, right.value)):
            return claim
        if sign in _RIVALRIES and is_count(left) and is_count(right):
            ours, theirs = (group for side in (left, right) if (group := self.counted(side)))
            if ours.holder and theirs.holder and ours.like(theirs) and not ours.trait.zh:
                return Claim(
                    _RIVALRIES[sign](ours.bare(), theirs.holder.words, ours.where), ours.holder, "has"
                )
        if type_of(left) == TRUTH and sign in ("==", "!="):
            both = Loose("both or neither of {} and {} are true", "{}和{}同時成立或同時不成立")
            one = Loose("exactly one of {} and {} is true", "{}和{}恰有一項成立")
            return Claim((both if sign == "==" else one)(self.operand(left), self.operand(right)))
        return self._relation(left, sign, right)

    def _relation(self, left: Expression, sign: str, right: Expression) -> Claim:
        plain = isinstance(right, tree.Number) or (isinstance(right, Known) and not right.builtin.ordinal)
        if sign in ("in", "not in") and isinstance(right, tree.ListOf) and right.items:
            plain = all(isinstance(item, tree.Number | Member) for item in right.items)
            sign, other = "==" if sign == "in" else "!=", one_of([self.operand(item) for item in right.items])
            other = other if plain else Loose(*other)
        elif sign in ("in", "not in") and (one := self._one_of(right, sign == "in")):
            sign, other = "==" if sign == "in" else "!=", one
        else:
            other = self.trailing(right)
        if isinstance(left, Known) and left.builtin.ordinal and sign in ("==", "!=") and plain:
            says = left.builtin.ordinal
            if sign == "!=":
                says = Words(says.en.replace(" is ", " is not ", 1), says.zh.replace("是", "不是", 1))
            return Claim(says(other))
        rest = _RELATIONS[sign](other)
        if type_of(left).many and sign in ("==", "!=") and type_of(left) == type_of(right):
            rest = _RELATIONS[sign](Words("the same list as {}", "和{}相同的清單")(other))
        elif sign == "==" and type_of(left) == NUMBER and not (plain or isinstance(right, Local)):
            rest = Words("equals {}", "等於{}")(other)
        if isinstance(left, Get) and isinstance(label := left.field.wording, Label):
            if label.ratio and isinstance(right, tree.Number):
                rest = _RELATIONS[sign](Words("×{}", "1賠{}")(hundredths(right.value)))
                rest = rest._replace(en=plural_verb(rest.en))
                return Claim(rest, self.subject(left.owner), "whose", label.ratio)
            noun = self.page.nouns.get(right.slot) if isinstance(right, Local) else None
            if sign == "==" and noun and noun.one == label.words.en and noun.measure == "種":
                return Claim(Words("is of {}", "屬於{}")(other), self.subject(left.owner))
            return Claim(rest, self.subject(left.owner), "whose", label.words)
        if isinstance(left, tree.Arithmetic | Use):
            return Claim(rest, Subject(self.leading(left)))
        return Claim(rest, self.subject(left))

    def _one_of(self, items: Expression, holds: bool) -> Words | None:
        """Where "among" would not fit the list."""
        if isinstance(items, Over) and (sole := self.sole(items)):
            return Loose(*sole)
        group = self.group(items)
        if group.through:
            one = (
                group.all()
                if group.only
                else group.one(Words("one", "一") if holds else Words("any", "任何一"))
            )
            return Loose("the {} of {}", "{1}的{0}")(group.through, one)
        return Loose(*group.all()) if group.only else None

    def _against_number(self, left: Expression, sign: str, number: int) -> Claim | None:
        if number >= 0 and is_count(left) and not groups_measured(left):
            items = left.arguments[0] if isinstance(left, Use) and left.function == "count" else None
            counted = items.loops[0] if isinstance(items, Over) else self.counted(left)
            return self._amount(counted, sign, number) if counted else None
        if not isinstance(left, tree.Arithmetic) or sign not in ("==", "!=", ">"):
            return None
        if left.operators == ("%",) and isinstance(divisor := left.operands[1], tree.Number):
            if divisor.value == 2 and (sign, number) in _PARITIES:
                return Claim(_PARITIES[sign, number], self.subject(left.operands[0]))
            if divisor.value > 2 and not number:
                multiple = Words("a multiple of {}", "{}的倍數")(divisor.value)
                return Claim(
                    _RELATIONS["==" if sign == "==" else "!="](multiple), self.subject(left.operands[0])
                )
        if number or set(left.operators) != {"+"} or not all(map(is_count, left.operands)):
            return None
        groups = [group for term in left.operands if (group := self.counted(term))]
        if not side_by_side(groups):
            return None
        if sign == "==":
            words = Loose("no {0} {1}", "{1}沒有{0}")(
                one_of([g.bare()._replace(en=g.noun.many) for g in groups]), groups[0].where
            )
        else:
            words = Loose("at least one {0} {1}", "{1}有{0}")(
                one_of([Words(g.noun.one, g.noun.zh) for g in groups]), groups[0].where
            )
        return Claim(words, groups[0].holder, "has")

    def _amount(self, items: Loop | Group, sign: str, number: int) -> Claim:
        if (sign, number) in ((">", 0), ("!=", 0)):
            sign, number = ">=", 1
        nothing = (sign, number) in (("==", 0), ("<=", 0), ("<", 1))
        if nothing and isinstance(items, Loop) and (negative := [*filter(_is_negative, items.tests)]):
            others = tuple(test for test in items.tests if not _is_negative(test))
            return self._every(replace(items, tests=others), negated(logic("and", tuple(negative))))
        group = self.chosen(items) if isinstance(items, Loop) else items
        amount, one = Words("no", "沒有") if nothing else _AMOUNTS[sign](number), number == 1 and not nothing
        if (sign, number) == (">=", 1) and not group.trait.zh:
            amount = amount._replace(zh="有")
        if group.holder and (group.is_held or group.holder.is_it):
            return Claim(group.quantity(amount, one, had=True), group.holder, "has")
        return Claim(
            Words("there is {}" if one else "there are {}", "{}")(group.quantity(amount, one, had=False))
        )

    def _extreme(self, left: Get, right: Expression) -> tuple[Words, Loop] | None:
        """For `a.size == max(x.size for x in LIST)`: "the highest size", and the loop."""
        match right:
            case Use(function="min" | "max", arguments=(Over(loops=(loop,), value=Get() as value) as over,)):
                if value.field != left.field or not (label := self.label(over)):
                    return None
                most, wording = right.function == "max", left.field.wording
                if isinstance(wording, Counts):
                    noun, where = wording.noun, wording.where
                    things = Words(f"{noun.many} {where.en}", f"{where.zh}{'的' * bool(where.zh)}{noun.zh}")
                    return (Words("the most {}", "{}最多") if most else Words("the fewest {}", "{}最少"))(
                        things
                    ), loop
                best = Words("the highest {}", "{}最大") if most else Words("the lowest {}", "{}最小")
                # The lowest rank number is not the lowest rank.
                return best(label._replace(zh=label.zh + "數字" * label.en.endswith(" number"))), loop
        return None
