"""Tests as clauses ("you have no houses"), and as traits of a loop's items ("with no houses")."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.meaning.resolved import Get, Known, Local
from rules.prose.comparisons import Claim, Comparisons
from rules.prose.groups import Subject, Trait
from rules.prose.page import Condition, Line
from rules.prose.terms import (
    Loop,
    Over,
    Use,
    logic,
    operands,
    substituted,
)
from rules.prose.wording import Says
from rules.prose.words import NOTHING, Loose, Noun, Words, has_brackets, joined
from rules.syntax import tree
from rules.syntax.tree import Expression

_JOINTS = {"and": Words(" and ", "，且"), "or": Words(" or ", "，或")}
_MOST_JOINED, _MOST_LETTERS = 3, 120  # Past these, tests are a list.


class Claims(Comparisons):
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
        label = label._replace(zh=f"其{label.zh}")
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


def _mergeable(claims: Sequence[Claim]) -> bool:
    """So that "has A and has B" can be "has A and B"."""
    return len(claims) > 1 and all(
        claim.form == "has" and claim.subject == claims[0].subject for claim in claims
    )


def _merged(claims: Sequence[Claim], joint: str) -> Claim:
    words = joined([claim.rest for claim in claims], _JOINTS[joint])
    return claims[0]._replace(rest=Loose("either {}" if joint == "or" else "{}", "{}")(words))
