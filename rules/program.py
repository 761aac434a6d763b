"""Loads the files of one game: the only door into the language."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from rules import limits
from rules.catalogue import Catalogue, Item
from rules.faults import Fault, Place, Refused, Report
from rules.header import LANGUAGES, clipped, declared_game, written
from rules.interpreter import Closure, Compiler, Frame
from rules.meaning.behaviour import Checker
from rules.meaning.definitions import define_all
from rules.meaning.lexicon import Lexicon
from rules.meaning.resolved import Do, Get, Ignore, Known, Member, Star, walk_all
from rules.meaning.slips import slips
from rules.phrases import say
from rules.prose.honesty import discrepancy
from rules.prose.narrator import Narrator
from rules.prose.words import Words
from rules.sizing import check_sizes
from rules.syntax import tree
from rules.syntax.parser import no_collections, parse
from rules.syntax.unseen import explained
from rules.vocabulary import Value, Vocabulary

Handler = Callable[[Frame], int]


class Entry:
    """A card, rule, team or the like that has passed the checker."""

    def __init__(
        self, vocabulary: Vocabulary, catalogue: Catalogue, item: Item, behaviour: tree.Block
    ) -> None:
        self.kind = item.kind.name
        self.id = item.id
        self.item = item
        self.picture = item.picture
        self.properties: Mapping[str, Value] = item.properties
        self.behaviour = behaviour
        self.compiler = Compiler(f"{self.kind} `{self.id}`", item.behaviour_place.source, vocabulary.stopped)
        self._vocabulary, self._catalogue = vocabulary, catalogue

    @property
    def files(self) -> Sequence[str]:
        return tuple(dict.fromkeys(place.source.name for place in self.item.places))

    @property
    def ignores(self) -> set[str]:
        return {statement.id for statement in self.behaviour if isinstance(statement, Ignore)}

    @cached_property
    def mentions(self) -> Sequence[str]:
        """The events, verbs, built-in names, fields and IDs that its behaviour uses, as they first come."""
        return tuple(dict.fromkeys(filter(None, map(_word_of, walk_all(*self.behaviour)))))

    @cached_property
    def handlers(self) -> Mapping[str, Handler]:
        """By event."""
        blocks: dict[str, list[tree.At]] = {}
        for statement in self.behaviour:
            if isinstance(statement, tree.At):
                blocks.setdefault(statement.event.word, []).append(statement)
        return {event: self.compiler.handler(found) for event, found in blocks.items()}

    @cached_property
    def stars(self) -> Sequence[Closure]:
        return [self.compiler.paid(line.test) for line in self.behaviour if isinstance(line, Star)]

    def goals(self, language: str) -> list[str]:
        """A sentence for each star."""
        return [words.of(language) for line, words in self.steps if isinstance(line, Star)]

    def overflow(self) -> Exception:
        """To raise when its points would take a score past the limit."""
        return self.compiler.too_large(self.behaviour[0])

    def name(self, language: str) -> str:
        return self.item.name(language)

    def text(self, language: str) -> str:
        return written(self.item.captions["text"], language) or self.generated_text(language)

    def generated_text(self, language: str) -> str:
        return clipped(self._prose[0].of(language))

    @cached_property
    def steps(self) -> Sequence[tuple[tree.Statement, Words]]:
        """Each line at the top level, and its sentence."""
        return self._narrator().steps()

    def warn(self, report: Report) -> None:
        for slip in slips(self.item, self.behaviour):
            report.add(slip.fault(self.item.behaviour_place.source, "slip", "warning"))
        # A challenge's text tells its story. The stars have sentences of their own.
        for language, caption in self.item.captions["text"].items():
            if self.behaviour and not self.item.kind.stars and self._prose[1]:
                generated = self.generated_text(language)
                if found := discrepancy(caption.text.value, generated, self.behaviour):
                    place = Place(self.item.where["text"].source, caption.text.span)
                    report.warn(place, found, say("the rules say: {}", generated))

    @cached_property
    def _prose(self) -> tuple[Words, bool]:
        """With whether the rules could be put into words."""
        narrator = self._narrator()
        return narrator.text(), narrator.wordable

    def _narrator(self) -> Narrator:
        def name_of(kind: str, id: str) -> Words:
            return Words(*(self._catalogue.items[kind][id].name(language)[:100] for language in LANGUAGES))

        return Narrator(self._vocabulary, name_of, self.item, self.behaviour)


def _word_of(node: tree.Node) -> str | None:
    match node:
        case tree.At(event=tree.Name(word=word)):
            return word
        case Do(verb=row) | Known(builtin=row) | Get(field=row):
            return row.name
        case Member():
            return node.id
    return None


class Program:
    """Raises Refused with every fault found. `games` is for advice to a file that names none."""

    def __init__(
        self, vocabulary: Vocabulary, texts: Sequence[tuple[str, str]], games: Sequence[str]
    ) -> None:
        self.vocabulary = vocabulary
        self._report = Report()
        self._order = [name for name, _ in texts]
        with no_collections():
            check_sizes(vocabulary, texts)
            try:
                self.catalogue = Catalogue(vocabulary, self._parse(texts, games), self._report)
                checked = self._check()
            except Refused:
                checked = []
        if self._report.errors:
            raise Refused(self.in_order(list(dict.fromkeys(map(explained, self._report.errors)))))
        self.entries = [
            Entry(self.vocabulary, self.catalogue, item, behaviour) for item, behaviour in checked
        ]
        self._by_id = {(entry.kind, entry.id): entry for entry in self.entries}

    def entry(self, kind: str, id: str) -> Entry:
        return self._by_id[kind, id]

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == kind]

    def in_order(self, faults: Sequence[Fault]) -> list[Fault]:
        return sorted(
            faults, key=lambda fault: (self._order.index(fault.place.source.name), fault.place.span[0])
        )

    @cached_property
    def warnings(self) -> Sequence[Fault]:
        for entry in self.entries:
            entry.warn(self._report)
        return self.in_order(self._report.warnings)

    def _parse(self, texts: Sequence[tuple[str, str]], games: Sequence[str]) -> list[tree.File]:
        files = []
        for name, text in texts:
            file = parse(name, text)
            self._report.errors += file.errors
            self._report.warnings += file.warnings
            with self._report.catching(file.source):
                # With no game named, every word in it would look wrong.
                if declared_game(file, games) == self.vocabulary.game:
                    files.append(file)
        if not files or len(self._report.errors) >= limits.FAULTS_SHOWN:
            raise Refused(self._report.errors)
        return files

    def _check(self) -> list[tuple[Item, tree.Block]]:
        catalogue, report = self.catalogue, self._report
        if not report.errors:
            for setting in self.vocabulary.settings:
                if setting.name not in catalogue.settings:
                    place = Place(catalogue.sources[0], (0, 0))
                    report.error(
                        place, say("`{}` is never set", setting.name), say("add, say, `{}`", setting.sample)
                    )
        if not report.errors:
            self.vocabulary.validate(catalogue, report)
        self.lexicon = Lexicon(catalogue, report)
        self.vocabulary = self.lexicon.vocabulary  # Now with the words that the files add.
        define_all(self.lexicon, report)
        items = [item for items in catalogue.items.values() for item in items.values()]
        return [(item, Checker(self.lexicon, item, report).check()) for item in items]
