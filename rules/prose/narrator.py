"""A whole card, rule, team or action as sentences."""

from collections.abc import Callable, Sequence

from rules.catalogue import Item
from rules.meaning.resolved import Do, Ignore, Known, Local, Needs, children, slot_of, walk
from rules.prose.awards import PER, Awards, branching
from rules.prose.words import BRACKETS, NOTHING, Words, joined, same, sentence
from rules.syntax import tree
from rules.syntax.tree import Block, Statement
from rules.vocabulary import Vocabulary, find

# Past these, sentences would be harder to read than the rules themselves.
_MOST_NODES, _MOST_DEPTH, _MOST_SPELT_OUT = 1_000, 20, 40

_IDLE = Words("nothing happens", "沒有效果")
_SENTENCES = Words(" ", "")


class Narrator(Awards):
    def __init__(
        self, vocabulary: Vocabulary, name_of: Callable[[str, str], Words], item: Item, behaviour: Block
    ) -> None:
        super().__init__(vocabulary, name_of)
        self._item = item
        self._behaviour = behaviour
        self._sizes: dict[int, int] = {}  # Of each `let` that is spelt out.
        self.wordable = _wordable(behaviour)

    def text(self) -> Words:
        kind = self._item.kind
        if kind.words:
            return sentence(
                kind.words(*(self._item.properties[p.name] for p in kind.properties if p.required))
            )
        if not self.wordable:
            return self._unwordable()
        if not kind.steps:
            return joined(
                [self._outermost(node) for node in self._behaviour] or [sentence(_IDLE)], _SENTENCES
            )
        lines = self._clauses(self._behaviour)
        needs = [sentence(words) for node, words in lines if isinstance(node, Needs)]
        first, *later = [words for node, words in lines if not isinstance(node, Needs)] or [_IDLE]
        steps = [sentence(first), *(sentence(Words("then {}", "接著，{}")(words)) for words in later)]
        return joined(needs + steps, _SENTENCES)

    def steps(self) -> Sequence[tuple[Statement, Words]]:
        """Each line at the top level of an action, and its sentence."""
        if not self.wordable:
            return [(node, self._unwordable()) for node in self._behaviour]
        return [(node, sentence(words)) for node, words in self._clauses(self._behaviour)]

    def _unwordable(self) -> Words:
        place = self._item.behaviour_place
        return Words(
            "Too long to put into words: see {}, line {}.", "規則太長，無法轉成文字：請見 {} 第 {} 行。"
        )(same(place.source.name), place.line)

    def _clauses(self, block: Block) -> list[tuple[Statement, Words]]:
        return [(node, words) for node in block if (words := self._statement(node))]

    def _outermost(self, node: Statement) -> Words:
        if isinstance(node, Ignore):
            says = Words("the {1} “{0}” does not apply to you", "「{0}」這條規則對你無效")
            return sentence(says(self.name_of(node.kind, node.id), same(node.kind)))
        assert isinstance(node, tree.At)
        event = find(node.event.word, self.vocabulary.events)
        assert event
        known = [part.builtin for part in walk(node) if isinstance(part, Known)]
        nouns = ((self.noun(name.type.name), name.words) for name in known)
        self.taken = list({noun for noun, words in nouns if words.en == f"the {noun.one}"})
        when = event.yours if event.yours and any(name.words.en == "you" for name in known) else event.words
        sentences, opening = [], Words("{}, {}", "{}，{}")(when, same("{}"))
        for line, words in self._clauses(node.body) or [(node, _IDLE)]:
            sentences.append(sentence(opening(words)))
            opening = Words("{}", "{}") if isinstance(line, tree.Let) else Words("also, {}", "另外，{}")
        return joined(sentences, _SENTENCES)

    def _block(self, block: Block, last: bool) -> Words:
        """`last` says that nothing follows in the sentence which could seem to belong to this block."""
        if not (clauses := self._clauses(block)):
            return _IDLE
        simple = all(isinstance(node, Do) and ";" not in words.en for node, words in clauses)
        if simple:
            between = Words(", then ", "，接著") if self._item.kind.steps else Words(", and ", "，並且")
            return joined([words for _, words in clauses], between)
        if len(clauses) == 1 and last and "; otherwise" not in clauses[0][1].en:
            return clauses[0][1]
        return BRACKETS(joined([words for _, words in clauses], Words(". Then ", "。接著，")))

    def _statement(self, node: Statement) -> Words | None:
        match node:
            case tree.Let():
                return self._let(node)
            case Needs():
                return Words("offered only if {}", "使用條件：{}")(self.test(node.test))
            case tree.If():
                last = len(node.branches) == 1 and not node.otherwise
                cases = [(self.test(test), self._block(body, last)) for test, body in node.branches]
                return branching(cases, self._block(node.otherwise, False) if node.otherwise else None)
            case tree.For():
                return self._for(node)
        assert isinstance(node, Do)
        if node.argument and node.verb.loses:
            return self.award(node.verb, node.argument)
        return node.verb.words(self.operand(node.argument) if node.argument else NOTHING)

    def _let(self, node: tree.Let) -> Words | None:
        size = sum(
            self._sizes.get(part.slot, 1) if isinstance(part, Local) else 1 for part in walk(node.value)
        )
        # A step can change what a `let` has read, so in an action it is worked out where it stands.
        if size <= _MOST_SPELT_OUT and (not self._item.kind.steps or isinstance(node.value, tree.Number)):
            self._sizes[slot_of(node.name)] = size
            return None
        value, name = self.value(node.value), Words("“{}”", "「{}」")(same(node.name.word))
        self.called[slot_of(node.name)] = name
        return Words("let {} be {}", "把{1}記為{0}")(name, value)

    def _for(self, node: tree.For) -> Words:
        only, items = node.body[0] if len(node.body) == 1 else None, self.see(node.items)
        if isinstance(items, tree.ListOf) and not node.where and node.name not in walk(*node.body):
            return Words("{1} times over, {0}", "重複{1}次：{0}")(
                self._block(node.body, True), len(items.items)
            )
        with self.looping(node) as group:
            if isinstance(only, Do) and only.argument == node.name and not only.verb.loses:
                return only.verb.words(self.introduced(group, node.name).each())
            body = self._block(node.body, True)
            group = self.introduced(group, node.name, body)
        if isinstance(only, Do) and only.verb.loses and isinstance(only.argument, tree.Number):
            return PER(body, group.per())
        return Words("for {}, {}", "對{}各計算一次：{}")(group.each(), body)


def _wordable(behaviour: Block) -> bool:
    level: list[tree.Node] = list(behaviour)
    nodes = 0
    for _ in range(_MOST_DEPTH):
        nodes += len(level)
        level = [child for node in level for child in children(node) if child]
    return not level and nodes <= _MOST_NODES
