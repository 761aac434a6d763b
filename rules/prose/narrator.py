"""A whole card, rule, team or action as sentences."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from rules.catalogue import Item
from rules.meaning.resolved import Get, Ignore, Kept, Known, Needs, Star, slot_of
from rules.prose.awards import PER, Awards, Gains, points
from rules.prose.page import Line, Page
from rules.prose.simplifier import Simplifier, TooLong
from rules.prose.terms import Act, Assign, Loop, Over, Pick, Repeat, within
from rules.prose.wording import Label, hundredths
from rules.prose.words import Loose, Words, joined, one_of, plural_verb, same, sentence, unmarked
from rules.syntax import tree
from rules.syntax.tree import Block, Statement
from rules.vocabulary import Field, Verb, Vocabulary, find

_IDLE = Line(Words("nothing happens", "沒有效果"))
_COMMA = Words("{}, {}", "{}，{}")
_IGNORING = Words("the rule “{}” does not apply to you", "「{}」這條規則對你無效")
_CHANGES = {
    "=": Words("set {} to {}", "把{}設為{}"),
    "+": Words("raise {} by {}", "{}增加{}"),
    "-": Words("lower {} by {}", "{}減少{}"),
    "*": Words("multiply {} by {}", "把{}乘以{}"),
}
_MOST_STEPS = 4  # Of an action that is one paragraph.
_MOST_LETTERS = 170  # Of a line that a block is folded into.


class Narrator(Awards):
    def __init__(
        self, vocabulary: Vocabulary, name_of: Callable[[str, str], Words], item: Item, behaviour: Block
    ) -> None:
        super().__init__(vocabulary, name_of, Page())
        self._item = item
        self._behaviour = behaviour
        try:
            self._steps, self.wordable = Simplifier().lines(behaviour), True
        except TooLong:
            self._steps, self.wordable = [], False
        self._block = tuple(new for _, block in self._steps for new in block)

    def text(self) -> Words:
        kind, given = self._item.kind, self._item.properties
        if kind.words:
            known = (p for p in kind.properties if p.required or p.default is not None)
            return sentence(kind.words(*(given[p.name] for p in known)))
        if not self.wordable:
            return self._unwordable()
        # An action's conditions and what it ignores hold from the start, wherever they stand.
        standing = tuple(node for node in self._block if isinstance(node, Needs | Ignore))
        later = tuple(node for node in self._block if not isinstance(node, Needs | Ignore))
        first, rest = self._told(standing), self._told(later) or [_IDLE] * (not standing)
        if kind.stars:
            rest = [
                Line(Words("star {}: {}", "第{}顆星：{}")(at, each.words), each.under)
                for at, each in enumerate(rest, 1)
            ]
        simple = all(isinstance(node, Act | Assign | Pick) for node in later)
        flowing = len(rest) < 2 or (simple and len(rest) <= _MOST_STEPS)
        if flowing:
            rest[1:] = [line._replace(words=Words("then {}", "接著，{}")(line.words)) for line in rest[1:]]
        said = self.page.paragraphs(first + rest)
        one_line = flowing and not any("\n" in each.en for each in said)
        return joined(said, Words(" ", "") if one_line else same("\n"))

    def steps(self) -> Sequence[tuple[Statement, Words]]:
        """Each line at the top level, such as a step or a star, and its own sentence."""
        if not self.wordable:
            return [(node, self._unwordable()) for node in self._behaviour]
        told = [(node, lines) for node, block in self._steps if (lines := self._told(block))]
        said = iter(self.page.paragraphs([line for _, lines in told for line in lines]))
        return [(node, joined([next(said) for _ in lines], same("\n"))) for node, lines in told]

    def _unwordable(self) -> Words:
        place = self._item.behaviour_place
        return Words(
            "Too long to put into words: see {}, line {}.", "規則太長，無法轉成文字：請見 {} 第 {} 行。"
        )(same(place.source.name), place.line)

    def _told(self, block: Block) -> list[Line]:
        lines = []
        for node, run in groupby(block):
            once, times = list(self._statement(node)), len(list(run))
            lines += [self._repeated(once, times, (node,))] if times > 1 else once
        return lines

    def _repeated(self, lines: list[Line], times: int, block: Block) -> Line:
        count = Words("twice", "2次") if times == 2 else Words("{} times", "{}次")(times)
        if len(lines) == 1 and _is_plain(block) and "," not in lines[0].words.en:
            return Line(Words("{} ({})", "{}（共{}）")(lines[0].words, count))
        return Line(Words("do this {}", "下列各項共做{}")(count), tuple(lines or [_IDLE]))

    def _under(self, head: Words, block: Block, folds: bool, comma: Words = _COMMA) -> Line:
        """A block after its head: in the same sentence if it `folds` and is one short line, or else below."""
        first, *others = lines = self._told(block) or [_IDLE]
        words = comma(head, first.words)
        # "Up to 5 in all" must not seem to cap a whole loop.
        folds = folds and not first.words.en.endswith(" in all")
        folds = folds and not others and not (first.under and self.page.has_condition(head))
        if folds and len(words.en) <= _MOST_LETTERS:
            return Line(words, first.under)
        return Line(head, tuple(lines))

    def _statement(self, node: Statement) -> Iterator[Line]:
        match node:
            case tree.At():
                yield self._at(node)
            case tree.If():
                yield from self._if(node)
            case Repeat():
                yield self._for(node)
            case Ignore():
                says = self._item.kind.ignoring
                yield Line((says if says.en else _IGNORING)(unmarked(self.name_of(node.kind, node.id))))
            case Needs():
                yield Line(Words("offered only if {}", "使用條件：{}")(self.test(node.test)))
            case Star():
                yield Line(self.test(node.test))
            case tree.Let():
                value, self.called[slot_of(node.name)] = (
                    self.value(node.value),
                    (letter := self.page.letter()),
                )
                yield Line(Words("note as {} {}", "把{1}記為{0}")(letter, value))
            case Pick():
                yield Line(self._choose(node.loop))
            case Assign():
                yield Line(self._set(node))
            case Act(verb=verb, arguments=values) if verb.loses:
                yield Line(self.award(_gains(verb, self.operand(node.to) if node.to else None), values[0]))
            case Act():
                yield Line(node.verb.words(*map(self.operand, node.arguments)))

    def _at(self, node: tree.At) -> Line:
        event = find(node.event.word, self.vocabulary.events)
        assert event
        self.confusable = {
            name.builtin.name
            for loop, scope in _scopes(node)
            for name in within(*loop.tests, *scope)
            if isinstance(name, Known) and name.builtin.words.en == f"the {self.noun(loop.name.type).one}"
        }
        yours = any(map(_is_yours, within(node)))
        when = event.own if isinstance(node, Kept) else event.yours if yours else None
        first, *others = lines = self._told(node.body) or [_IDLE]
        head = when or event.words
        return Line(head, tuple(lines)) if others else Line(_COMMA(head, first.words), first.under)

    def _if(self, node: tree.If) -> Iterator[Line]:
        blocks = [body for _, body in node.branches] + [node.otherwise] * bool(node.otherwise)
        heads = [Words("if {}", "若{}")(self.test(test)) for test, _ in node.branches]
        heads[1:] = [Words("otherwise, {}", "否則，{}")(head) for head in heads[1:]]
        heads += [Words("otherwise", "否則")] * bool(node.otherwise)
        # An "otherwise" must have only one "if" that it could belong to.
        lines = [
            self._under(head, block, _is_plain(block) or (len(blocks) == 1 and not _has_else(block)))
            for head, block in zip(heads, blocks, strict=True)
        ]
        both = joined([line.words for line in lines], Words("; ", "；"))
        simple = len(node.branches) == 1 and not any(line.under for line in lines)
        yield from [Line(both)] if simple and len(both.en) <= _MOST_LETTERS else lines

    def _for(self, node: Repeat) -> Line:
        loop, only = node.loop, node.body[0] if len(node.body) == 1 else None
        times = len(loop.items.items) if isinstance(loop.items, tree.ListOf) else 0
        if times > 1 and not loop.tests and loop.name not in within(*node.body):
            return self._repeated(self._told(node.body), times, node.body)
        group = self.chosen(loop)
        each = group.each(enclosed=False)
        if isinstance(only, Act) and not group.only:
            uses, whole = list(within(only)).count(loop.name), not (isinstance(each, Loose) or group.through)
            match only.arguments:
                case (tree.Number(value=number),) if only.verb.loses and not uses:
                    return Line(
                        PER(
                            points(_gains(only.verb, self.operand(only.to) if only.to else None), number),
                            group.per(),
                        )
                    )
                case (tree.Number(value=number),) if whole and only.to == loop.name:
                    return Line(points(_gains(only.verb, each), number))
                case (loop.name,) if whole and not only.verb.loses:
                    return Line(only.verb.words(each))
        head = Words("for {}", "對{}")(each)
        return self._under(head, node.body, not _has_else(node.body), Words("{}, {}", "{}：{}"))

    def _choose(self, loop: Loop) -> Words:
        group, items = self.chosen(loop), loop.items
        what = group.one(Words("one", "一"))
        if isinstance(items, tree.ListOf) and items.items and not loop.tests:
            noun = Words(group.noun.one, group.noun.measure + group.noun.zh)
            options = one_of([self.operand(item) for item in items.items])
            return Words("choose one {0}{1}: {2}", "從{2}中選一{0}{1}")(noun, group.label, options)
        if group.through:
            what = Words("the {} of {}", "{1}的{0}")(group.through, what)
        if isinstance(items, Known) and not (items.builtin.counts or loop.tests):
            return Words("choose {}", "選擇{}")(what)
        return Loose("choose {}; if there is none, the action ends", "選擇{}；沒有可選的就結束行動")(what)

    def _set(self, node: Assign) -> Words:
        target, says, amount = node.target, _CHANGES["="], node.value
        match node.value:
            case tree.Arithmetic(operands=(node.target, change), operators=(sign,)) if sign in _CHANGES:
                says, amount = _CHANGES[sign], change
            case tree.Arithmetic(operands=(change, node.target), operators=("+" | "*" as sign,)):
                says, amount = _CHANGES[sign], change
            case tree.Arithmetic(operands=(node.target, *terms), operators=("+", *signs)):
                says, amount = _CHANGES["+"], tree.Arithmetic(target.span, tuple(terms), tuple(signs))
        match target, amount:
            case Get(owner=owner, field=Field(wording=Label(ratio=Words() as ratio))), tree.Number(
                value=number
            ) if says != _CHANGES["*"]:
                odds = Words("×{}", "1賠{}") if says == _CHANGES["="] else same("{}")
                return says(self.subject(owner).own(ratio), odds(hundredths(number)))
        return says(self.operand(target), self.value(amount))


def _gains(verb: Verb, who: Words | None) -> Gains:
    assert verb.loses
    if not who:
        return verb.words, verb.loses
    # Braces in a name must come through the `format` that fills in the points.
    who = Words(*(text.replace("{", "{{").replace("}", "}}") for text in who))
    gain, loss = (_done_by(who, says) for says in (verb.words, verb.loses))
    return gain, loss


def _done_by(who: Words, says: Words) -> Words:
    """`says` is as in "{1} gains {0}", or else "gain {}"."""
    if "{1}" not in says.en:
        says = Words("{1} " + says.en.replace(" ", "s ", 1), "{1}" + says.zh)
        says = Words(*(text.replace("{}", "{0}") for text in says))
    if who.en == "you":
        says = says._replace(en="{1} " + plural_verb(says.en.removeprefix("{1} ")))
    return says(same("{}"), who)


def _scopes(root: tree.Node) -> Iterator[tuple[Loop, Sequence[tree.Node]]]:
    for node in within(root):
        if isinstance(node, Repeat):
            yield node.loop, node.body
        elif isinstance(node, Over):
            yield from ((loop, (node.value, *node.loops[at + 1 :])) for at, loop in enumerate(node.loops))


def _is_yours(node: tree.Node) -> bool:
    if isinstance(node, Act):
        return bool(node.verb.loses) and not node.to
    return isinstance(node, Known) and node.builtin.words.en == "you"


def _is_plain(block: Block) -> bool:
    """Whether it is one step that opens no block."""
    return len(block) < 2 and all(isinstance(node, Act | Assign | Pick) for node in block)


def _has_else(block: Block) -> bool:
    return any(isinstance(node, tree.If) and (node.otherwise or node.branches[1:]) for node in block)
