"""Lists as groups, and the brackets and letters that keep phrases apart."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from rules.meaning.resolved import Get, Known, Local, Member
from rules.prose.groups import Group, Subject, Trait
from rules.prose.page import Line, Page
from rules.prose.terms import (
    Loop,
    Over,
    Use,
    groups_measured,
    is_count,
    is_tally,
    type_of,
)
from rules.prose.wording import Counts, Label, Part
from rules.prose.words import Loose, Noun, Words, all_of, bracketed, has_brackets, same
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import NUMBER, TRUTH, Type, Vocabulary, find

_PLAIN_NOUNS = {NUMBER: Noun("number", "numbers", "數字", "個"), TRUTH: Noun("test", "tests", "條件", "個")}
_ITEM, _LIST = Noun("item", "items", "項目", "個"), Noun("list", "lists", "清單", "份")
_GROUP = Noun("connected group", "connected groups", "相連群組", "個")
_ENDS = {"first": Words("first", "第一"), "last": Words("last", "最後一")}
_RUNS = {
    "first": Words("the first {1} of {0}", "{0}中的前{1}{2}"),
    "last": Words("the last {1} of {0}", "{0}中的最後{1}{2}"),
}
_SORTED_ENDS = {
    "first": Words("the {} lowest {}", "{1}中最小的{0}個"),
    "last": Words("the {} highest {}", "{1}中最大的{0}個"),
}
_MEASURED = {
    "min": Words("the smallest connected group of {}", "{}連成的最小群組"),
    "max": Words("the largest connected group of {}", "{}連成的最大群組"),
}
_NAMES = tree.Number, Member, Known, Local
# The longest phrase that stands in brackets, and the longest that ends a clause.
_MOST_BRACKETED, _MOST_TRAILING = 75, 130


def _plural(label: Words) -> Words:
    return label._replace(en=re.sub(r"(?= (of|per|in|this|\w+ed)\b|$)", "s", label.en, count=1))


class Lists(ABC):
    def __init__(self, vocabulary: Vocabulary, name_of: Callable[[str, str], Words], page: Page) -> None:
        self.vocabulary = vocabulary
        self.name_of = name_of
        self.page = page
        self.called: dict[int, Words] = {}  # By slot.
        self.confusable: set[str] = set()  # Names such as "the paddy", where a loop has paddies too.
        self._groups: dict[int, tuple[Loop, Group]] = {}

    @abstractmethod
    def value(self, node: Expression) -> Words: ...

    @abstractmethod
    def trait(self, loop: Loop, noun: Noun) -> Trait: ...

    def noun(self, type: Type) -> Noun:
        thing = find(type.name, self.vocabulary.things)
        return _LIST if type.many else thing.noun if thing else _PLAIN_NOUNS.get(type, _ITEM)

    def tight(self, words: Words) -> Words:
        """So that more can follow it. Brackets never nest."""
        if not isinstance(words, Loose):
            return words
        if has_brackets(words) or len(words.en) > _MOST_BRACKETED:
            return self.page.aside(Line(words))
        return bracketed(words)

    def operand(self, node: Expression) -> Words:
        return self.tight(self.value(node))

    def leading(self, node: Expression) -> Words:
        """For the subject of a verb, which shows where it ends unless it has a verb of its own."""
        words = self.trailing(node)
        if has_brackets(words) or re.search(r"\b(with|whose|which|is|are|that)\b", words.en):
            return self.tight(words)
        return Words(*words)

    def numeral(self, node: Expression) -> Words:
        """For a place that only digits or a letter can fill, as in "the first 2"."""
        words = self.value(node)
        return words if isinstance(node, tree.Number | tree.Choice) else self.page.aside(Line(words))

    def trailing(self, node: Expression) -> Words:
        """For the end of a phrase that a comma may follow."""
        words = self.value(node)
        if isinstance(words, Loose) and ("," in words.en or len(words.en) > _MOST_TRAILING):
            return self.page.aside(Line(words))
        return words

    def subject(self, node: Expression) -> Subject:
        slot = node.slot if isinstance(node, Local) else None
        noun = self.page.nouns.get(slot) if slot is not None else None
        return Subject(self.operand(node), slot, bool(noun and not noun.is_person))

    def counted(self, node: Expression) -> Group | None:
        """The group whose size this number is."""
        if not is_count(node):
            return None
        if isinstance(node, Use) and (items := groups_measured(node)):
            source = _MEASURED[node.function](self._all(items))
            return Group(self.noun(type_of(items).item), source=source, link="in")
        return self.group(node.arguments[0] if isinstance(node, Use) else node)

    def tallied(self, node: Expression, between: Callable[[Sequence[Words]], Words]) -> Group | None:
        """The things of a sum such as `me.houses + me.farmers`. `between` joins them in Chinese."""
        if not (isinstance(node, tree.Arithmetic) and is_tally(node)):
            return None
        groups = [self.group(term) for term in node.operands]
        one, many = (all_of([same(group.noun[at]) for group in groups]).en for at in (0, 1))
        zh = between([same(group.noun.zh) for group in groups]).zh
        return groups[0]._replace(noun=Noun(one, many, zh, "個"))

    def group(self, node: Expression) -> Group:
        """The items of a list."""
        noun = self.noun(type_of(node).item)
        match node:
            case Get(field=field) if isinstance(field.wording, Counts):
                return self._held(node, field.wording)
            case Known(builtin=builtin):
                counts = builtin.counts or Counts(noun)
                return Group(counts.noun, where=counts.where, order=counts.order, through=counts.through)
            case Local() if node.slot in self.page.nouns:
                return Group(noun, Subject(self.called[node.slot], node.slot, True), inside=True)
            case Over(loops=(loop,)) if node.picks:
                return self.chosen(loop)
            case Use(function="groups", arguments=(items,)):
                return Group(_GROUP, source=self._all(items), link="of", made_of=True)
            case Use(function="distinct", arguments=(Over(loops=(loop,)) as over,)) if label := self.label(
                over
            ):
                noun = Noun(f"different {label.en}", f"different {_plural(label).en}", label.zh, "種")
                return Group(noun, source=self.chosen(loop).all(), made_of=True)
            case Use(function="distinct", arguments=(items,)):
                one, many, zh, measure = noun
                noun = Noun(f"different {one}", f"different {many}", f"不同的{zh}", measure)
                return Group(noun, source=self.tight(self._all(items)), made_of=True)
            case Use(function="first" | "last"):
                return self._end(node)
            case tree.ListOf(items=(_, _, *_)) if all(isinstance(item, _NAMES) for item in node.items):
                return Group(noun, source=self.listed(node))
        return Group(noun, source=self.operand(node))

    def _held(self, node: Get, counts: Counts) -> Group:
        owner, thing, noun = node.owner, find(node.thing, self.vocabulary.things), counts.noun
        group = Group(noun, None, counts.where, order=counts.order, through=counts.through)
        if isinstance(owner, Get) and isinstance(part := owner.field.wording, Part):
            group, (en, zh) = group._replace(holder=self.subject(owner.owner)), part.adjective
            if node.field.type.many and en:
                return group._replace(
                    noun=Noun(f"{en} {noun.one}", f"{en} {noun.many}", zh + noun.zh, noun.measure)
                )
            return group._replace(where=part.where)
        # A paddy's squares are in it, and its neighbours are not.
        inside = bool(thing and thing.contains) and node.field.type.name != node.thing
        return group._replace(holder=self.subject(owner), inside=inside)

    def _end(self, node: Use) -> Group:
        number, items = node.arguments
        if isinstance(items, Use) and items.function == "sorted":
            end, (numbers,) = _SORTED_ENDS[node.function], items.arguments
            if isinstance(numbers, Over) and (label := self.label(numbers)):
                among = Words("{} among {}", "{1}的{0}")(_plural(label), self.chosen(numbers.loops[0]).all())
            else:
                among = Words("of {}", "{}")(self.value(numbers))
            return Group(self.noun(NUMBER), source=end(self.numeral(number), among))
        group, only = self.group(items), number == tree.Number(number.span, 1)
        if only:
            end = group.end(_ENDS[node.function])
        else:
            end = _RUNS[node.function](group.all(), self.numeral(number), same(group.noun.measure))
        if group.order.en:
            end = Words("{} {}", "{}{}")(self.tight(end), bracketed(group.order))
        return Group(group.noun, source=end, through=group.through, only=only)

    def chosen(self, loop: Loop) -> Group:
        """The items that a loop runs for. From here on its own item has a name."""
        if id(loop) in self._groups:
            return self._groups[id(loop)][1]
        group, slot = self.group(loop.items), loop.name.slot
        if group.source and loop.tests:
            group = group._replace(source=self.tight(group.source), only=False)
        noun = self.noun(loop.name.type)
        if group.through or group.made_of or group.noun == _GROUP:
            one, _, zh, _ = group.noun
            noun = group.noun._replace(
                one=re.sub("^(different|connected) ", "", one), zh=zh.removeprefix("不同的")
            )
        self.page.nouns[slot], self.called[slot] = noun, self.page.item(slot)
        if group.through:
            self.called[slot] = Subject(self.page.item(slot)).own(group.through)
        group = group._replace(label=self.page.label(slot), trait=self.trait(loop, noun))
        self._groups[id(loop)] = loop, group
        return group

    def label(self, over: Over) -> Words | None:
        """The name of a number that each item has, if that is all that the list holds."""
        value, (loop, *others) = over.value, over.loops
        if others or self.chosen(loop).through:
            return None
        owner = value.arguments[0] if isinstance(value, Use) and value.function == "count" else value
        if owner == loop.name and owner is not value:
            noun = self.noun(loop.name.type.item)
            return Words(f"number of {noun.many}", f"{noun.zh}數")
        if not isinstance(owner, Get) or owner.owner != loop.name or type_of(value).many:
            return None
        wording = owner.field.wording
        if isinstance(wording, Counts) and "{}" not in wording.where.en:
            noun, where = wording.noun, wording.where
            return Words(f"number of {noun.many} {where.en}".strip(), f"{where.zh}{noun.zh}數")
        return wording.words if isinstance(wording, Label) else None

    def listed(self, node: tree.ListOf) -> Words:
        return Loose("{}", "{}")(all_of([self.operand(item) for item in node.items]))

    def _all(self, items: Expression) -> Words:
        group = self.group(items)
        if group.through:
            return Loose("the {} of {}", "{1}的{0}")(group.through, group.each())
        return group.all()
