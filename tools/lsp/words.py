"""The words that could stand at a spot. Completion lists them; hover and go to definition look one up."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.games import GAMES
from rules.faults import Place
from rules.header import HEADINGS, REQUIRES
from rules.meaning.commands import declared_by
from rules.meaning.resolved import Defined, Get, Known, Local, Member
from rules.meaning.values import Values
from rules.syntax import tree
from rules.vocabulary import UNKNOWN, IdOf, Kind, Property, Type, Verb, find
from tools.lsp.keywords import Word, keywords
from tools.lsp.reading import Reading, Unlimited
from tools.lsp.spots import Spot


def before_a_game(spot: Spot) -> list[Word]:
    return [Word(game, "id") for game in GAMES] if isinstance(spot.parent, tree.Game) else keywords("game")


def _properties(rows: Iterable[Property]) -> list[Word]:
    return [Word(row.name, "property", row.sample, row.doc) for row in rows]


class Words:
    """It follows the way down to the spot with the checker, which so knows the names and types there."""

    def __init__(self, reading: Reading, spot: Spot) -> None:
        self._reading, self._spot = reading, spot
        self._vocabulary, self._lexicon = reading.vocabulary, reading.lexicon
        top = spot.path[0]
        self._kind = (
            find(top.kind.word, self._vocabulary.kinds) if isinstance(top, tree.Declaration) else None
        )
        place = self._kind.name if self._kind else "define"
        self._values = Values(self._lexicon, place, spot.file.source, Unlimited())
        self._values.place = place
        self._verbs: Iterable[Verb] = self._kind.steps if self._kind else ()
        for outer, inner in pairwise(spot.path):
            self._enter(outer, inner)

    def _enter(self, outer: tree.Node, inner: tree.Node) -> None:
        values, blocks = self._values, []
        match outer:
            case tree.Define(owner=tree.Name() as owner):
                values.declare(owner, Type(owner.word))
            case tree.At():
                event = find(outer.event.word, self._vocabulary.events)
                values.place, self._verbs = (event.name, event.verbs) if event else (None, ())
            case tree.Example():
                values.place, values.scope = None, {}
                values.builtins = [*self._reading.example_kit.results, *values.builtins]
            case tree.For() | tree.Each() if inner is not outer.items:
                values.loop(outer)
        match outer:
            case tree.If():
                blocks = [body for _, body in outer.branches] + [outer.otherwise]
            case tree.Broken():
                blocks = list(outer.blocks)
            case tree.Declaration() | tree.At() | tree.For():
                blocks = [outer.body]
        for block in (block for block in blocks if any(line is inner for line in block)):
            for line in (line for line in block if line.span < inner.span):
                self._declare(line)

    def _declare(self, line: tree.Statement) -> None:
        if isinstance(line, tree.Let):
            self._values.declare(line.name, self._values.check(line.value)[1])
        elif (name := declared_by(line)) and isinstance(line, tree.Command) and line.target:
            self._values.declare(name, self._values.check(line.target)[1].item)

    def _type(self, type: Type) -> str:
        if type.many:
            return self._values.describe(type).removeprefix("a ")
        return type.name if type != UNKNOWN else ""

    def declared(self) -> Word | None:
        """What the spot itself declares. No word is offered for that."""
        name, parent, source = self._spot.name, self._spot.parent, self._spot.file.source
        assert isinstance(name, tree.Name)
        match parent:
            case tree.Declaration(verb="add") if parent.id is name:
                return next(
                    (word for word in self._ids(parent.kind.word) if word.label == name.word), None
                ) or Word(name.word, "id")
            case tree.Define() if parent.name is name:
                type = self._values.check(parent.value)[1]
                return Word(name.word, "name", self._type(type), place=Place(source, name.span))
            case tree.For() | tree.Each() if parent.name is name:
                return self._name(name.word) or Word(name.word, "name")
            case tree.Statement() if declared_by(parent) is name:
                self._declare(parent)
                return self._name(name.word) or Word(name.word, "name")
        return None

    def offered(self) -> list[Word]:
        words: dict[tuple[str, bool], Word] = {}
        for word in self._offered():
            key = word.label, word.role == "function"
            if (first := words.setdefault(key, word)) is not word and first.role == word.role == "verb":
                words[key] = first._replace(
                    detail=f"{first.detail}\n{word.detail}", doc=f"{first.doc}\n\n{word.doc}"
                )
        return list(words.values())

    def _offered(self) -> Iterable[Word]:
        name, parent, vocabulary = self._spot.name, self._spot.parent, self._vocabulary
        match parent:
            case tree.Game():
                return before_a_game(self._spot)
            case tree.Declaration() if parent.kind is name:
                return self._kinds() + self._top() * (parent.verb == "add")
            case tree.Declaration():
                return self._ids(parent.kind.word)
            case tree.Caption() if parent.language is name:
                return [Word("zh", "keyword", doc="Traditional Chinese.")]
            case tree.Caption() | tree.Equation() if len(self._spot.path) == 2:
                return self._kinds() + self._top()
            case tree.Setting() if parent.name is name:
                return _properties(vocabulary.settings)
            case tree.Define() if parent.owner is name:
                return [Word(thing.name, "kind") for thing in vocabulary.things]
            case tree.At():
                return self._events()
            case tree.Copy() if parent.original is name:
                return self._ids(self._kind.name) if self._kind else []
            case tree.Command() | tree.Caption() | tree.Drawing() | tree.Copy() if parent.name is name:
                return self._statements()
            case tree.Command() if parent.link is name:
                return keywords("from", *(verb.link for verb in self._verbs if verb.link))
            case tree.Command() if parent.argument is name and (fixed := self._arguments(parent)) is not None:
                return fixed
        return self._givens() or self._value()

    def _value(self) -> Iterable[Word]:
        name, parent = self._spot.name, self._spot.parent
        if isinstance(parent, tree.Dot) and parent.name is name:
            return self._fields(parent.owner)
        if isinstance(self._spot.path[0], tree.Setting):
            return keywords("true", "false")
        lexicon = self._lexicon
        functions = [Word(word, "function", row.usage, row.doc) for word, row in lexicon.functions.items()]
        if isinstance(parent, tree.Call) and parent.function is name:
            return functions
        labels = [
            *self._values.scope,
            *(row.name for row in self._values.builtins),
            *dict(lexicon.defined("")),
        ]
        names = filter(None, map(self._name, [*labels, *lexicon.members]))
        return [*names, *functions, *keywords("if", "not", "true", "false")]

    def _kinds(self) -> list[Word]:
        return [Word(kind.name, "kind", f"{kind.name} ID {{ }}", kind.doc) for kind in self._vocabulary.kinds]

    def _top(self) -> list[Word]:
        return keywords("change", "remove", "set", "define", REQUIRES, *HEADINGS)

    def _ids(self, kind: str) -> list[Word]:
        items = self._reading.catalogue.items.get(kind, {})
        return [Word(id, "id", kind, place=item.places[0], item=item) for id, item in items.items()]

    def _events(self) -> list[Word]:
        keeping = self._kind.keeping if self._kind else None
        events = [row for row in self._vocabulary.events if not keeping or row.name == keeping.event]
        return [Word(row.name, "event", f"at {row.name} {{ }}", row.doc) for row in events]

    def _within(self, kind: type[tree.Node]) -> bool:
        return any(isinstance(node, kind) for node in self._spot.path)

    def _statements(self) -> Iterator[Word]:
        kind = self._kind
        if self._within(tree.Example):
            yield from keywords("given", "when", "expect")
        elif kind and (kind.steps or self._within(tree.At)):
            yield from (Word(verb.name, "verb", verb.usage, verb.doc) for verb in self._verbs)
            choosing = bool(kind.choosing) and not self._within(tree.At)
            yield from keywords("let", "if", "for", "set", *["choose"] * choosing)
        if kind and self._spot.path[0] is self._spot.path[-3]:
            yield from _properties(kind.properties) + keywords(*_outermost(kind))

    def _arguments(self, command: tree.Command) -> list[Word] | None:
        """For a word that no value follows."""
        word, kind = command.name.word, self._kind
        if word == "when" and self._within(tree.Example):
            return self._events()
        if word == "ignore" and kind and kind.ignores:
            return self._ids(kind.ignores)
        if kind and find(word, kind.properties):
            return []
        forms = [verb for verb in self._verbs if verb.name == word]
        if not forms or any(isinstance(verb.takes, Type) for verb in forms):
            return None
        ids = [id for verb in forms if isinstance(verb.takes, IdOf) for id in self._ids(verb.takes.kind)]
        fixed = (verb.takes if isinstance(verb.takes, str) else verb.link for verb in forms)
        return ids + keywords(*filter(None, fixed))

    def _givens(self) -> list[Word]:
        """The next part of each path that an example can be given."""
        given, inner = next(
            ((a, b) for a, b in pairwise(self._spot.path) if isinstance(a, tree.Given)), (None, None)
        )
        if not isinstance(given, tree.Given) or inner is not given.target:
            return []
        typed = self._spot.file.source.text[given.target.span[0] : self._spot.name.span[0]].lower()
        words = []
        for row in self._reading.example_kit.givens:
            head, dot, rest = row.name.partition(".")
            ids = self._reading.catalogue.items.get(head.lower(), ()) if head.isupper() else [head]
            for path in (path for id in ids if (path := id + dot + rest).startswith(typed)):
                label, more, _ = path.removeprefix(typed).partition(".")
                words.append(Word(label, "name") if more else Word(label, "field", row.sample, row.doc))
        return words

    def _name(self, word: str) -> Word | None:
        node, type = self._values.check(tree.Name((0, 0), word))
        if isinstance(node, Local):
            place = Place(self._spot.file.source, self._values.scope[word].span)
            return Word(word, "name", self._type(type), place=place)
        return self._meaning(word, "", node, type)

    def _fields(self, owner: tree.Expression) -> Iterator[Word]:
        type = self._values.check(owner)[1]
        # In `sum(p.`, the `for` that will say what `p` is has not been typed yet.
        things = (
            [thing.name for thing in self._vocabulary.things]
            if type == UNKNOWN
            else [type.name] * (not type.many)
        )
        for thing in things:
            item = self._values.declare(tree.Name((0, 0), ""), Type(thing))
            for word, _ in self._lexicon.fields(thing):
                dot = tree.Dot((0, 0), item, tree.Name((0, 0), word))
                if found := self._meaning(word, thing, *self._values.check(dot)):
                    yield found

    def _meaning(self, word: str, owner: str, node: tree.Expression, type: Type) -> Word | None:
        found = Word(
            word,
            "field" if owner else "name",
            self._type(type),
            place=self._lexicon.places.get((owner, word)),
        )
        match node:
            case Known(builtin=row) | Get(field=row):
                adders = (
                    self._reading.catalogue.items[kind.name] for kind in self._vocabulary.kinds if kind.adds
                )
                item = next((items[word] for items in adders if word in items), None) if found.place else None
                return found._replace(doc=row.doc, item=item)
            case Member():
                return found._replace(role="id", item=self._reading.catalogue.items[node.kind][word])
            case Defined(definition=definition):
                return found._replace(
                    doc=f"`define` as {definition.source.quote(definition.value.span, 200)}"
                )
        return None


def _outermost(kind: Kind) -> list[str]:
    allowed = {
        "at": kind.reacts or kind.keeping,
        "needs": kind.steps,
        "ignore": kind.ignores,
        "star": kind.stars,
        "picture": kind.pictured,
        "example": kind.reacts or kind.steps or kind.stars,
    }
    return ["name", "text", *(word for word, allowed in allowed.items() if allowed)]
