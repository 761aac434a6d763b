"""Tests as clauses ("you have no houses"), and as traits of a loop's items ("with no houses")."""

from typing import NamedTuple

from rules.meaning.resolved import Get, Known, ListComparison, Local, slot_of
from rules.prose.groups import Group, Subject
from rules.prose.values import Values
from rules.prose.words import BRACKETS, Words, joined, one_of
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import NUMBER, Counts, Label, Says

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">", "in": "not in"}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_RELATIONS = {
    "==": Words("is {}", "是{}"),
    "!=": Words("is not {}", "不是{}"),
    "<": Words("is less than {}", "小於{}"),
    "<=": Words("is at most {}", "不大於{}"),
    ">": Words("is more than {}", "大於{}"),
    ">=": Words("is at least {}", "不小於{}"),
    "in": Words("is among {}", "在{}之中"),
    "not in": Words("is not among {}", "不在{}之中"),
}
_TRAITS = {
    "==": "equal to {}",
    "!=": "other than {}",
    "<": "below {}",
    "<=": "not above {}",
    ">": "above {}",
    ">=": "not below {}",
    "in": "among {}",
    "not in": "not among {}",
}
_AMOUNTS = {
    "==": Words("exactly {}", "恰好有{}"),
    "!=": Words("more or fewer than {}", "不是恰好有{}"),
    "<": Words("fewer than {}", "有少於{}"),
    "<=": Words("at most {}", "最多只有{}"),
    ">": Words("more than {}", "有超過{}"),
    ">=": Words("at least {}", "至少有{}"),
}
_RIVALRIES = {
    "==": Words("exactly as many {0} as {1}", "{2}{0}和{1}一樣多"),
    "!=": Words("a different number of {0} from {1}", "{2}{0}和{1}不一樣多"),
    "<": Words("fewer {0} than {1}", "{2}{0}比{1}少"),
    "<=": Words("no more {0} than {1}", "{2}{0}不比{1}多"),
    ">": Words("more {0} than {1}", "{2}{0}比{1}多"),
    ">=": Words("at least as many {0} as {1}", "{2}{0}不比{1}少"),
}
_JOINTS = {"and": Words(" and ", "，且"), "or": Words(" or ", "，或")}
_NOT = Words("it is not true that {}", "並非「{}」")


class Claim(NamedTuple):
    clause: Words
    subject: Subject | None = None
    trait: Words | None = None  # The same, to follow the subject's noun.
    has: Words | None = None  # What the subject has, so that "has A and has B" can be "has A and B".


def _having(subject: Subject, what: Words) -> Claim:
    return Claim(subject.has(what), subject, Words("with {}", "{}")(what), what)


class Claims(Values):
    def test(self, node: Expression) -> Words:
        return self._claim(node, True).clause

    def trait(self, node: Expression, loop: tree.Each | tree.For, group: Group, holds: bool = True) -> Words:
        node = self.see(node)
        if holds and isinstance(node, tree.Comparison) and (found := self._extreme(node)):
            owner, best, among = found
            if (
                self.see(owner) == loop.name
                and not among.where
                and self.see(among.items) == self.see(loop.items)
            ):
                form = Words(", among those, {}", "在其中{}") if group.traits else Words("with {}", "{}")
                return form(best)
        claim = self._claim(node, holds)
        if claim.trait and claim.subject and claim.subject.slot == slot_of(loop.name):
            return claim.trait
        return Words("for which {}", "符合「{}」")(claim.clause)

    def _claim(self, node: Expression, holds: bool) -> Claim:
        node = self.see(node)
        match node:
            case tree.Unary():
                return self._claim(node.operand, not holds)
            case tree.Logic():
                return self._logic(node, holds)
            case tree.Comparison():
                return self._comparison(node, holds)
            case Get(field=field) if isinstance(field.wording, Says):
                return Claim((field.wording.yes if holds else field.wording.no)(self.operand(node.owner)))
            case tree.Call():
                return self._quantified(node, holds)
            case tree.Truth():
                return Claim(Words("1 is 1", "1是1") if node.value == holds else Words("1 is 0", "1是0"))
        says = Words("{} is true", "{}成立") if holds else Words("{} is false", "{}不成立")
        return Claim(says(self.operand(node)))

    def _logic(self, node: tree.Logic, holds: bool) -> Claim:
        joint = _JOINTS["and" if (node.operator == "and") == holds else "or"]
        tight = joint._replace(zh=joint.zh[1:])
        claims = [self._claim(operand, holds) for operand in node.operands]
        nested = [self._compound(operand) for operand in node.operands]
        subject = claims[0].subject
        if subject and not any(nested) and all(claim.subject == subject for claim in claims):
            if all(claim.has for claim in claims):
                return _having(subject, joined([claim.has for claim in claims if claim.has], tight))
            traits = [claim.trait for claim in claims if claim.trait]
            return Claim(joined([claim.clause for claim in claims], joint), subject, joined(traits, tight))
        clauses = [BRACKETS(c.clause) if inner else c.clause for c, inner in zip(claims, nested, strict=True)]
        return Claim(joined(clauses, joint))

    def _compound(self, node: Expression) -> bool:
        """Whether its clause may have an "and" or an "or" of its own."""
        node = self.see(node)
        if isinstance(node, tree.Unary):
            return self._compound(node.operand)
        each = self.see(node.arguments[0]) if isinstance(node, tree.Call) else None
        return isinstance(node, tree.Logic) or (isinstance(each, tree.Each) and self._compound(each.value))

    def _quantified(self, node: tree.Call, holds: bool) -> Claim:
        """`all` is worded as "none that fail"."""
        items, some = self.see(node.arguments[0]), node.function.word == "any"
        if not isinstance(items, tree.Each):
            says = (
                Words("at least one of {} is true", "{}之中至少一項成立")
                if some
                else Words("all of {} are true", "{}全部成立")
            )
            clause = says(self.operand(items))
            return Claim(clause if holds else _NOT(clause))
        with self.looping(items) as group:
            group = group._replace(traits=(*group.traits, self.trait(items.value, items, group, some)))
            return self._amount(self.introduced(group, items.name), ">" if some == holds else "==", 0)

    def _comparison(self, node: tree.Comparison, holds: bool) -> Claim:
        left, right = self.see(node.left), self.see(node.right)
        sign = node.operator if holds else _OPPOSITE[node.operator]
        if isinstance(left, tree.Number) and node.operator != "in":
            left, right, sign = right, left, _MIRRORED.get(sign, sign)
        if sign == "==" and (found := self._extreme(node)):
            owner, best, among = found
            return _having(
                self.subject(owner), Words("{} among {}", "在{1}中{0}")(best, self.chosen(among).all())
            )
        if isinstance(right, tree.Number) and (claim := self._against_number(left, sign, right.value)):
            return claim
        if sign in _RIVALRIES and self.counts(left) and self.counts(right):
            ours, theirs = (group for side in (left, right) if (group := self.counted(side)))
            if ours.holder and theirs.holder and ours.like(theirs) and not ours.traits:
                where = Words("", f"{ours.where.zh}的")
                return _having(ours.holder, _RIVALRIES[sign](ours.bare(), theirs.holder.words, where))
            return Claim(Words("{} {}", "{}{}")(ours.number(), _RELATIONS[sign](theirs.number())))
        return self._relation(left, sign, right, isinstance(node, ListComparison))

    def _relation(self, left: Expression, sign: str, right: Expression, lists: bool) -> Claim:
        if sign in ("in", "not in") and isinstance(right, tree.ListOf) and right.items:
            sign, other = "==" if sign == "in" else "!=", one_of([self.operand(item) for item in right.items])
        else:
            other = (
                Words("the same list as {}", "和{}相同的清單")(self.operand(right))
                if lists
                else self._side(right)
            )
        if isinstance(left, Known) and left.builtin.ordinal and sign in ("==", "!=") and self._plain(right):
            clause = left.builtin.ordinal(other)
            return Claim(
                clause
                if sign == "=="
                else Words(clause.en.replace(" is ", " is not ", 1), clause.zh.replace("是", "不是", 1))
            )
        predicate = _RELATIONS[sign](other)
        if sign == "==" and isinstance(left, Get) and left.field.type == NUMBER and not self._plain(right):
            predicate = Words("equals {}", "等於{}")(other)
        if isinstance(left, Get) and isinstance(left.field.wording, Label):
            subject, trait = (
                self.subject(left.owner),
                Words("{} {}", "{}{}")(left.field.wording.words, predicate),
            )
            clause = Words("{} {}", "{}的{}")(subject.whose, trait)
            if sign == "==" and other.en == f"that {left.field.wording.words.en}":
                return Claim(clause, subject, Words("of {}", "{}")(other))
            return Claim(clause, subject, Words("whose {}", "{}")(trait))
        subject = Subject(self._side(left), left.slot if isinstance(left, Local) else None)
        if subject.is_reader:
            predicate = predicate._replace(en=predicate.en.replace("is", "are", 1))
        clause = Words("{} {}", "{}{}")(subject.words, predicate)
        if subject.slot is None:
            return Claim(clause)
        return Claim(clause, subject, predicate._replace(en=_TRAITS[sign].format(other.en)))

    def _side(self, node: Expression) -> Words:
        """The relation itself shows where a sum ends."""
        return self.value(node) if isinstance(node, tree.Arithmetic) else self.operand(node)

    def _plain(self, node: Expression) -> bool:
        if isinstance(node, tree.ListOf):
            return all(map(self._plain, node.items))
        return isinstance(node, tree.Number) or (isinstance(node, Known) and not node.builtin.ordinal)

    def _against_number(self, left: Expression, sign: str, number: int) -> Claim | None:
        if number >= 0 and (group := self.counted(left)):
            return self._amount(group, sign, number)
        if (
            not isinstance(left, tree.Arithmetic)
            or set(left.operators) != {"+"}
            or (sign, number) != ("==", 0)
        ):
            return None
        if not (found := self.side_by_side(left.operands)):
            return None
        holder, groups = found
        nouns = one_of([Words(group.noun.many, group.noun.zh) for group in groups])
        return _having(holder, Words("no {0} {1}", "{1}沒有{0}")(nouns, groups[0].where))

    def _amount(self, group: Group, sign: str, number: int) -> Claim:
        if (sign, number) in ((">", 0), ("!=", 0)):
            sign, number = ">=", 1
        nothing = (sign, number) in (("==", 0), ("<=", 0), ("<", 1))
        what = group.none() if nothing else group.quantity(_AMOUNTS[sign](number), number == 1)
        if (sign, number) == (">=", 1) and not group.traits:
            what = what._replace(zh=f"{group.where.zh}有{group.noun.zh}")
        if not group.holder:
            return Claim(Words("there is {}" if number == 1 and not nothing else "there are {}", "{}")(what))
        # After a trait of its own, a further "and …" would seem to be part of that.
        claim = _having(group.holder, what)
        return claim._replace(has=None) if group.traits else claim

    def _extreme(self, node: tree.Comparison) -> tuple[Expression, Words, tree.Each] | None:
        """For `a.size == max(x.size for x in LIST)`: `a`, "the highest size", and the loop."""
        left, right = self.see(node.left), self.see(node.right)
        if node.operator != "==" or not isinstance(left, Get) or not isinstance(right, tree.Call):
            return None
        among, most = self.see(right.arguments[0]), right.function.word == "max"
        if right.function.word not in ("min", "max") or not isinstance(among, tree.Each):
            return None
        value, wording = self.see(among.value), left.field.wording
        if not isinstance(value, Get) or value.field != left.field or self.see(value.owner) != among.name:
            return None
        if isinstance(wording, Counts):
            what = Words(
                f"{wording.noun.many} {wording.where.en}",
                f"{wording.where.zh}{'的' * bool(wording.where.zh)}{wording.noun.zh}",
            )
            best = Words("the most {}", "{}最多") if most else Words("the fewest {}", "{}最少")
        else:
            assert isinstance(wording, Label)
            what = wording.words
            best = Words("the highest {}", "{}最大") if most else Words("the lowest {}", "{}最小")
        return left.owner, best(what), among
