"""Tests as clauses ("you have no houses"), and as traits of a loop's items ("with no houses")."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from rules.meaning.resolved import Get, Known, Local, Member
from rules.prose.groups import Group, Subject, Trait, side_by_side
from rules.prose.page import Condition, Line
from rules.prose.terms import (
    Loop,
    Over,
    Use,
    groups_measured,
    is_count,
    logic,
    negated,
    operands,
    substituted,
    type_of,
)
from rules.prose.values import Values
from rules.prose.wording import Counts, Label, Says, hundredths
from rules.prose.words import NOTHING, Loose, Noun, Words, has_brackets, joined, one_of, plural_verb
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
_JOINTS = {"and": Words(" and ", "，且"), "or": Words(" or ", "，或")}
_MOST_JOINED, _MOST_LETTERS = 3, 120  # Past these, tests are a list.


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


class Claims(Values):
    def test(self, node: Expression) -> Words:
        claim = self._claim(node)
        if isinstance(claim, Condition):
            return Words("{} is met", "符合{}")(self.page.aside(claim))
        return claim.clause

    def trait(self, loop: Loop, noun: Noun) -> Trait:
        if not loop.tests:
            return Trait()
        item, test = loop.name, logic("and", loop.tests)
        if best := self._best(loop):
            return best
        joint = test.operator if isinstance(test, tree.Logic) else ""
        claims = [self._turned(self._claim(each), item) for each in operands(test, joint)]
        plain = [claim for claim in claims if isinstance(claim, Claim)]
        mixed = len(claims) > 1 and not all(claim.about(item) for claim in plain)
        if (
            mixed
            or plain != claims
            or not self._joinable(plain)
            or any(has_brackets(c.clause) for c in plain)
        ):
            condition = self.page.aside(Condition(joint, self._lines(claims, item), noun))
            return Trait(f"that meets {condition.en}", f"that meet {condition.en}", f"符合{condition.zh}")
        self._beware(
            item, [words for c in plain for words in ((c.label, c.rest) if c.about(item) else (c.clause,))]
        )
        first = plain[0]
        leads = (
            joint != "or"
            and first.about(item)
            and first.form == "does"
            and isinstance(operands(test, joint)[0], Get | tree.Unary)
        )
        word = re.fullmatch(r"is ([a-z]+)", first.rest.en) if leads else None
        adjective, zh, rest = (word[1], first.rest.zh, plain[1:]) if word else ("", "", plain)
        traits = [claim.trait(item) for claim in ([_merged(rest, joint)] if _mergeable(rest) else rest)]
        between = _JOINTS.get(joint, NOTHING)
        return Trait(
            between.en.join(trait.one for trait in traits),
            between.en.join(trait.many for trait in traits),
            between.zh.join(filter(None, [zh, *(trait.zh for trait in traits)])),
            len(rest) > 1,
            adjective,
        )

    def _turned(self, claim: Claim | Condition, item: Local) -> Claim | Condition:
        """A claim about something of the item's, as one about the item: "whose paddy is closed"."""
        if isinstance(claim, Condition) or not claim.subject:
            return claim
        own, name = claim.subject.words, self.called[item.slot]
        if not own.en.startswith(f"{name.en}'s ") or not own.zh.startswith(name.zh) or isinstance(own, Loose):
            return claim
        label = Words(own.en.removeprefix(f"{name.en}'s "), own.zh.removeprefix(name.zh).removeprefix("的"))
        if claim.form == "whose":
            label = Words("{}'s {}", "{}的{}")(label, claim.label)
        rest = Words("has {}", "{}")(claim.rest) if claim.form == "has" else claim.rest
        return Claim(rest, self.subject(item), "whose", label)

    def _beware(self, item: Local, said: Sequence[Words]) -> None:
        """In "a team with more cards than that team", the two would seem to be two teams."""
        if any(self.page.speaks_of(words, item.slot) for words in said):
            self.page.crowded.add(item.slot)

    def _joinable(self, claims: Sequence[Claim]) -> bool:
        clauses = [claim.clause for claim in claims]
        if len(clauses) > 1 and any("," in clause.en for clause in clauses if isinstance(clause, Loose)):
            return False
        short = len(clauses) <= _MOST_JOINED and sum(len(c.en) for c in clauses) <= _MOST_LETTERS
        return short and not any(isinstance(clause, Loose) for clause in clauses[:-1])

    def _lines(self, claims: Sequence[Claim | Condition], item: Local | None = None) -> tuple[Line, ...]:
        lines = []
        for claim in claims:
            if isinstance(claim, Condition):
                lines.append(claim.line)
            elif item and claim.subject and claim.subject.is_it and claim.about(item):
                self._beware(item, [claim.rest])
                lines.append(Line(claim._replace(subject=Subject(Words("it", "它"))).clause))
            else:
                lines.append(Line(claim.clause))
        return tuple(lines)

    def _claim(self, node: Expression) -> Claim | Condition:
        holds = not isinstance(node, tree.Unary)
        match node.operand if isinstance(node, tree.Unary) else node:
            case tree.Logic() as test:
                return self._logic(test)
            case tree.Comparison() as test:
                return self._comparison(test.left, test.operator, test.right)
            case Get(field=field, owner=owner) if isinstance(field.wording, Says):
                says = field.wording.yes if holds else field.wording.no
                return Claim(Words(says(NOTHING).en.strip(), says(NOTHING).zh), self.subject(owner))
            case Known(builtin=builtin):
                return Claim(
                    builtin.words if holds else Loose("it is false that {}", "並非「{}」")(builtin.words)
                )
            case Use(function=function, arguments=(Over(loops=(loop,), value=value),)):
                if function == "all":
                    return self._every(loop, value)
                return self._amount(replace(loop, tests=(*loop.tests, *operands(value, "and"))), ">=", 1)
            case Use(function=function, arguments=(items,)):
                amount = (
                    Words("at least one", "至少一項")
                    if (function == "any") == holds
                    else Words("each", "每一項")
                )
                truth = Words("true", "成立") if holds else Words("false", "不成立")
                return Claim(Words("{} of {} is {}", "{1}之中{0}{2}")(amount, self.operand(items), truth))
            case tree.Truth(value=value):
                return Claim(Words("1 is 1", "1是1") if value else Words("1 is 0", "1是0"))
            case other:
                return Claim(
                    Words("is true", "成立") if holds else Words("is false", "不成立"), self.subject(other)
                )

    def _logic(self, node: tree.Logic) -> Claim | Condition:
        claims = [self._claim(operand) for operand in node.operands]
        plain = [claim for claim in claims if isinstance(claim, Claim)]
        nested = any(isinstance(operand, tree.Logic) for operand in node.operands)
        if nested or plain != claims or not self._joinable(plain):
            return Condition(node.operator, self._lines(claims))
        if _mergeable(plain):
            return _merged(plain, node.operator)
        return Claim(Loose("{}", "{}")(joined([claim.clause for claim in plain], _JOINTS[node.operator])))

    def _every(self, loop: Loop, test: Expression) -> Claim:
        """Never "none that do not"."""
        group = self.chosen(loop)._replace(only=False)
        claim = self._claim(test)
        if isinstance(claim, Claim) and claim.about(loop.name):
            self._beware(loop.name, [claim.rest])
            each = Subject(Loose("{}", "{}")(group.each()))
            said = each.own(claim.label) if claim.form == "whose" else each.words
            rest = Words("has {}", "{}")(claim.rest) if claim.form == "has" else claim.rest
            return Claim(Words("{}, if any, {}", "{}（若有）都{}")(said, rest))
        holds = self.page.aside(claim) if isinstance(claim, Condition) else None
        said = claim.clause if isinstance(claim, Claim) else Words("{} is met", "符合{}")(holds or NOTHING)
        return Claim(Loose("for {}, if any, {}", "對{}（若有）而言，都是「{}」")(group.each(), said))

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
        elif sign in ("in", "not in") and (one := self._one_of(right)):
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
            return Claim(rest, self.subject(left.owner), "whose", label.words)
        if isinstance(left, tree.Arithmetic | Use):
            return Claim(rest, Subject(self.leading(left)))
        return Claim(rest, self.subject(left))

    def _one_of(self, items: Expression) -> Words | None:
        """Where "among" would not fit the list."""
        group = self.group(items)
        if group.through:
            one = group.all() if group.only else group.one()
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

    def _best(self, loop: Loop) -> Trait | None:
        """For a loop that only keeps the best of its items, and then the best of those."""
        found = []
        for at, test in enumerate(loop.tests):
            match test:
                case tree.Comparison(left=Get(owner=loop.name) as left, operator="==", right=right) if (
                    extreme := self._extreme(left, right)
                ):
                    best, among = extreme
                    tests = tuple(substituted(each, among.name, loop.name) for each in among.tests)
                    if (among.items, tests) == (loop.items, loop.tests[:at]):
                        found.append(best)
        if len(found) < len(loop.tests):
            return None
        en, zh = joined(found, Words(" and, among those, ", "，且在其中"))
        return Trait(f"with {en}", f"with {en}", zh, len(found) > 1)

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


def _mergeable(claims: Sequence[Claim]) -> bool:
    """So that "has A and has B" can be "has A and B"."""
    return len(claims) > 1 and all(
        claim.form == "has" and claim.subject == claims[0].subject for claim in claims
    )


def _merged(claims: Sequence[Claim], joint: str) -> Claim:
    words = joined([claim.rest for claim in claims], _JOINTS[joint])
    return claims[0]._replace(rest=Loose("either {}" if joint == "or" else "{}", "{}")(words))
