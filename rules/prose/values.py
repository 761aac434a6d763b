"""Values as noun phrases."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rules.meaning.resolved import Get, Known, Local, Member, slot_of
from rules.prose.groups import Group, Subject
from rules.prose.words import BRACKETS, Noun, Words, all_of, joined, same
from rules.syntax import tree
from rules.syntax.tree import Expression
from rules.vocabulary import Counts, Label, Part, Says, Vocabulary, find

_OPERATORS = {
    "+": Words("{} plus {}", "{}加上{}"),
    "-": Words("{} minus {}", "{}減去{}"),
    "*": Words("{} times {}", "{}乘以{}"),
    "/": Words("{} divided by {}, rounded down", "{}除以{}（向下取整）"),
}
_PLAIN_NOUNS = {"number": Noun("number", "numbers", "數", "個"), "truth": Noun("test", "tests", "條件", "個")}
_ITEM = Noun("item", "items", "項目", "個")
_EXTREMES = {"min": Words("lowest", "最小"), "max": Words("highest", "最大")}


class Values(ABC):
    def __init__(self, vocabulary: Vocabulary, name_of: Callable[[str, str], Words]) -> None:
        self.vocabulary = vocabulary
        self.name_of = name_of
        self.called: dict[int, Words] = {}  # By slot. A `let` that is not here is spelt out where it is used.
        self.taken: list[Noun] = []  # Nouns for which "that paddy" would be unclear.

    @abstractmethod
    def test(self, node: Expression) -> Words: ...

    @abstractmethod
    def trait(
        self, node: Expression, loop: tree.Each | tree.For, group: Group, holds: bool = True
    ) -> Words: ...

    def see(self, node: Expression) -> Expression:
        while isinstance(node, Local) and node.value and node.slot not in self.called:
            node = node.value
        return node

    def noun(self, type_name: str) -> Noun:
        thing = find(type_name, self.vocabulary.things)
        return thing.noun if thing else _PLAIN_NOUNS.get(type_name, _ITEM)

    @contextmanager
    def looping(self, loop: tree.Each | tree.For) -> Iterator[Group]:
        """Calls a loop's item "that paddy" or, among others of its kind, "paddy P"."""
        name = loop.name
        assert isinstance(name, Local)
        noun = self.noun(name.type.name)
        group = self.group(loop.items, noun)
        if noun in _PLAIN_NOUNS.values() and group.noun.one.startswith("different "):
            noun = Noun(group.noun.one.removeprefix("different "), "", group.noun.zh, "個")
        if noun in self.taken:
            label = name.word.upper() + "′" * (self.taken.count(noun) > 1) * len(self.taken)
            self.called[name.slot] = Words(f"{noun.one} {label}", f"{noun.zh}{label}")
        else:
            self.called[name.slot] = Words(f"that {noun.one}", f"該{noun.zh}")
        self.taken.append(noun)
        if loop.where:
            group = group._replace(traits=(*group.traits, self.trait(loop.where, loop, group)))
        yield group
        self.taken.pop()

    def introduced(self, group: Group, name: tree.Name, *uses: Words) -> Group:
        """The group with its item's label, if one is used."""
        called = self.called[slot_of(name)]
        if called.en.startswith("that ") or not any(
            called.en in words.en for words in (*uses, *group.traits)
        ):
            return group
        label, (one, many, zh, measure) = called.en.rpartition(" ")[2], group.noun
        return group._replace(noun=Noun(f"{one} ({label})", f"{many} ({label})", f"{zh}（{label}）", measure))

    def subject(self, node: Expression) -> Subject:
        node = self.see(node)
        return Subject(self.operand(node), node.slot if isinstance(node, Local) else None)

    def counted(self, node: Expression) -> Group | None:
        """The group whose size this number is."""
        if not self.counts(node := self.see(node)):
            return None
        items = self.see(node.arguments[0]) if isinstance(node, tree.Call) else node
        return self.chosen(items) if isinstance(items, tree.Each) else self.group(items)

    def counts(self, node: Expression) -> bool:
        """Whether `counted` would find a group, without the cost of wording it."""
        node = self.see(node)
        if isinstance(node, Get):
            return isinstance(node.field.wording, Counts) and not node.field.type.many
        return isinstance(node, tree.Call) and node.function.word == "count"

    def side_by_side(self, nodes: Sequence[Expression]) -> tuple[Subject, list[Group]] | None:
        """Their holder and groups, if they count different things in one place, which can be said once."""
        if len(nodes) < 2 or not all(isinstance(self.see(n), Get) and self.counts(n) for n in nodes):
            return None
        first, *_ = groups = [self.group(node) for node in nodes]
        alike = all(group._replace(noun=first.noun) == first for group in groups)
        different = len({group.noun for group in groups}) == len(groups)
        return (first.holder, groups) if alike and different and first.holder else None

    def group(self, node: Expression, noun: Noun = _ITEM) -> Group:
        """The items of a list, or what a field counts."""
        node = self.see(node)
        if isinstance(node, Get) and isinstance(node.field.wording, Counts):
            counts, owner = node.field.wording, self.see(node.owner)
            if isinstance(owner, Get) and isinstance(owner.field.wording, Part):
                return Group(counts.noun, self.subject(owner.owner), where=owner.field.wording.where)
            thing = find(node.thing, self.vocabulary.things)
            inside = bool(thing and thing.contains) and not node.field.type.many
            return Group(counts.noun, self.subject(owner), inside, counts.where)
        if isinstance(node, Known):
            return Group(self.noun(node.builtin.type.name))
        if isinstance(node, tree.Each) and node.value == node.name:
            return self.chosen(node)
        inner = self.see(node.arguments[0]) if isinstance(node, tree.Call) else None
        if isinstance(inner, tree.Each) and (label := self.label(inner.value, inner.name)):
            noun = Noun(f"different {label.en}", f"different {label.en}s", label.zh, "種")
            return Group(noun, where=Words("among {}", "{}中")(self.chosen(inner).all()))
        return Group(noun, where=Words("among {}", "{}中")(self.operand(node)))

    def chosen(self, loop: tree.Each | tree.For) -> Group:
        with self.looping(loop) as group:
            return self.introduced(group, loop.name)

    def label(self, node: Expression, item: tree.Name) -> Words | None:
        """The name of a field of a loop's item, if that is all that the node is."""
        node = self.see(node)
        if not isinstance(node, Get) or self.see(node.owner) != item or node.field.type.many:
            return None
        wording = node.field.wording
        if isinstance(wording, Counts):
            return Words(
                f"number of {wording.noun.many} {wording.where.en}".strip(),
                f"{wording.where.zh}{wording.noun.zh}數",
            )
        return wording.words if isinstance(wording, Label) else None

    def operand(self, node: Expression) -> Words:
        """In brackets if words that follow could be taken for part of it."""
        node = self.see(node)
        listed = self.see(node.arguments[-1]) if isinstance(node, tree.Call) else None
        if isinstance(listed, tree.Each) and not listed.where and self.label(listed.value, listed.name):
            listed = self.see(listed.items)
        simple = isinstance(node, Local | Known | Member | Get | tree.Number | tree.Truth | tree.ListOf)
        return (
            self.value(node)
            if simple or isinstance(listed, Get | Known | Local)
            else BRACKETS(self.value(node))
        )

    def value(self, node: Expression) -> Words:
        node = self.see(node)
        if group := self.counted(node):
            return group.number()
        match node:
            case tree.Number():
                return same(node.value)
            case tree.Truth():
                return Words("true", "成立") if node.value else Words("false", "不成立")
            case Local():
                return self.called[node.slot]
            case Known():
                return node.builtin.words
            case Member():
                return self.name_of(node.kind, node.id)
            case Get() if not isinstance(node.field.wording, Says):
                return self._field(node)
            case tree.Unary(operator="-"):
                return Words("the negative of {}", "{}的相反數")(self.operand(node.operand))
            case tree.Arithmetic():
                return self._arithmetic(node)
            case tree.Choice():
                cases = [
                    Words("{1} if {0}", "若{0}則為{1}")(self.test(t), self.operand(v))
                    for t, v in node.branches
                ]
                last = Words("otherwise {}", "否則為{}")(self.operand(node.otherwise))
                return joined([*cases, last], Words("; ", "；"), Words("; ", "；"))
            case tree.ListOf():
                return (
                    all_of([self.operand(item) for item in node.items])
                    if node.items
                    else Words("nothing", "空清單")
                )
            case tree.Each():
                return self._each(node)
            case tree.Call() if node.function.word not in ("any", "all"):
                return self._call(node)
        return Words("whether {}", "「{}」是否成立")(self.test(node))

    def _field(self, node: Get) -> Words:
        wording = node.field.wording
        if isinstance(wording, Counts):
            return self.group(node).all()
        owner = self.subject(node.owner)
        if isinstance(wording, Part):
            return Words("{} things {}", "{}{}的事物")(owner.whose, wording.where)
        assert isinstance(wording, Label)
        return Words("{} {}", "{}的{}")(owner.whose, wording.words)

    def _arithmetic(self, node: tree.Arithmetic) -> Words:
        if node.operators == ("-",) and all(map(self.counts, node.operands)):
            ours, theirs = (group for operand in node.operands if (group := self.counted(operand)))
            if ours.holder and theirs.holder and ours.like(theirs):
                lead = Words("{0} lead over {1} in {2}", "{0}{3}的{2}比{1}多出的數量")
                return lead(ours.holder.whose, theirs.holder.words, ours.bare(), ours.where)
            return _OPERATORS["-"](
                *(BRACKETS(g.number()) if g.traits else g.number() for g in (ours, theirs))
            )
        words, previous = self.operand(node.operands[0]), ""
        for sign, operand in zip(node.operators, node.operands[1:], strict=True):
            words = Words("{}, then", "{}再")(words) if previous == "/" else words
            words, previous = _OPERATORS[sign](words, self.operand(operand)), sign
        return words

    def _each(self, node: tree.Each) -> Words:
        if node.value == node.name:
            return self.chosen(node).all()
        with self.looping(node) as group:
            if label := self.label(node.value, node.name):
                return Words("the {} of {}", "{1}的{0}")(label, self.introduced(group, node.name).each())
            value = self.operand(node.value)
            return Words("{} for {}", "對{1}算出的{0}")(
                value, self.introduced(group, node.name, value).each()
            )

    def _call(self, node: tree.Call) -> Words:
        function, items = node.function.word, self.see(node.arguments[-1])
        if function == "tier":
            step = Words(
                "item {} of the list {} (the last item past the end, and 0 below 1)",
                "清單{1}的第{0}項（超過時取最後一項，小於1時為0）",
            )
            return step(self.operand(node.arguments[0]), self.operand(items))
        if function == "distinct":
            return Words("the different values among {}", "{}去除重複後的結果")(self.operand(items))
        if isinstance(items, tree.Each) and (label := self.label(items.value, items.name)):
            if function == "sum":
                return Words("the total {} of {}", "{1}的{0}總和")(label, self.chosen(items).all())
            return Words("the {} {} among {}", "{2}中{0}的{1}")(
                _EXTREMES[function], label, self.chosen(items).all()
            )
        if function == "sum":
            return Words("the sum of {}", "{}的總和")(self.value(items))
        return Words("the {} of {}", "{1}之中的{0}值")(_EXTREMES[function], self.value(items))
