"""What a mod's files declare, as far as their faults allow."""

from collections.abc import Sequence
from functools import cached_property

from game import rules_files
from game.errors import BadRules
from game.games import game_called
from game.protocols import RulesFile
from rules.catalogue import Catalogue, Item
from rules.examples import ExampleKit
from rules.faults import Fault, Report
from rules.header import LANGUAGES, clipped
from rules.meaning.behaviour import Checker
from rules.meaning.definitions import define_all
from rules.meaning.lexicon import Lexicon
from rules.meaning.resolved import Defined, walk_all
from rules.prose.narrator import Narrator
from rules.prose.words import Words
from rules.syntax import tree
from rules.syntax.parser import parse

# What the checker leaves as it was written, where a syntax fault hides the meaning.
_UNRESOLVED = tree.Name, tree.Dot, tree.Broken, tree.Assignment


class Unlimited(Report):
    """However many faults there are, the reading goes on."""

    def add(self, fault: Fault) -> None:
        if fault.severity == "error":
            self.errors.append(fault)


class Reading:
    def __init__(self, game: str, files: Sequence[RulesFile], own: tree.File) -> None:
        """`own` takes the place of the file of its name."""
        self._game = game
        self._files = files
        parsed = [own if file.name == own.source.name else parse(*file) for file in files]
        self.catalogue = Catalogue(game_called(game).vocabulary, parsed, Unlimited())
        self.lexicon = Lexicon(self.catalogue, Unlimited())
        self.vocabulary = self.lexicon.vocabulary
        self._defining = Unlimited()
        define_all(self.lexicon, self._defining)

    @cached_property
    def example_kit(self) -> ExampleKit:
        try:
            rulebook = rules_files.load(self._game, self._files)
        except BadRules:
            rulebook = rules_files.load(self._game, [rules_files.base_file(self._game)])
        return game_called(self._game).example_kit(rulebook)

    def generated_text(self, item: Item, language: str) -> str:
        """Empty while it has a fault of its own."""
        report = Unlimited()
        behaviour = Checker(self.lexicon, item, report).check()
        nodes = list(walk_all(*behaviour))
        faulty = report.errors or (self._defining.errors and any(isinstance(node, Defined) for node in nodes))
        lacking = item.kind.words and any(
            p.required and p.name not in item.properties for p in item.kind.properties
        )
        if faulty or lacking or any(type(node) in _UNRESOLVED for node in nodes):
            return ""
        return clipped(Narrator(self.vocabulary, self._name_of, item, behaviour).text().of(language))

    def _name_of(self, kind: str, id: str) -> Words:
        item = self.catalogue.items[kind].get(id)
        return Words(*(item.name(language)[:100] if item else id for language in LANGUAGES))
