"""Every word that rules can read: the game's own, and those that the files declare."""

from collections.abc import Iterator
from dataclasses import replace

from rules.catalogue import Catalogue, Item
from rules.faults import Note, Place, Report
from rules.functions import FUNCTIONS
from rules.header import LANGUAGES
from rules.meaning.resolved import Definition, Member
from rules.phrases import say
from rules.prose.words import Words
from rules.vocabulary import Builtin, Declared, Field, Type, find

Word = tuple[str, str]  # A thing and one of its fields, or "" and a name.


class Lexicon:
    def __init__(self, catalogue: Catalogue, report: Report) -> None:
        game = catalogue.vocabulary
        self.catalogue = catalogue
        self.functions = {**FUNCTIONS, **game.functions}
        self.members = {
            id: Member((0, 0), kind.name, id, index)
            for kind in game.kinds
            if kind.values
            for index, id in enumerate(catalogue.items[kind.name])
        }
        self.definitions: dict[Word, Definition] = {}
        self.pending: dict[Word, Place] = {}  # Defines that are still to be checked.
        # Where each was declared, or None for one that is built in.
        self.places: dict[Word, Place | None] = {("", name.name): None for name in game.names}
        self.places |= {(thing.name, field.name): None for thing in game.things for field in thing.fields}
        self.places |= {
            ("", id): catalogue.items[each.kind][id].places[0] for id, each in self.members.items()
        }
        self._report = report
        added = [row for kind in game.kinds for row in self._added(list(catalogue.items[kind.name].values()))]
        self.vocabulary = replace(
            game,
            names=[*game.names, *(row for _, row in added if isinstance(row, Builtin))],
            things=[
                thing._replace(
                    fields=[
                        *thing.fields,
                        *(r for of, r in added if of == thing.name and isinstance(r, Field)),
                    ]
                )
                for thing in game.things
            ],
        )

    def defined(self, owner: str) -> list[tuple[str, Type]]:
        return [(name, each.type) for (of, name), each in self.definitions.items() if of == owner]

    def fields(self, owner: str) -> list[tuple[str, Type]]:
        thing = find(owner, self.vocabulary.things)
        return [(field.name, field.type) for field in thing.fields] + self.defined(owner) if thing else []

    def claim(self, word: Word, place: Place) -> bool:
        """Take a word for a declaration, or report who has it."""
        if word not in self.places:
            self.places[word] = place
            return True
        name, other = ".".join(filter(None, word)), self.places[word]
        if other is None:
            message = say("`{}` is built in, so it cannot be declared", name)
            self._report.error(place, message, say("choose another name"))
        else:
            first, second = sorted(
                (other, place), key=lambda at: (self.catalogue.sources.index(at.source), at.span)
            )
            note = Note(first, say("it is declared here"))
            self._report.error(second, say("`{}` is declared twice", name), say("choose another name"), note)
        return False

    def _added(self, items: list[Item]) -> Iterator[tuple[str, Field | Builtin]]:
        for number, item in enumerate(items):
            if item.kind.adds:
                name = Words(*(item.name(language)[:100] for language in LANGUAGES))
                rows = list(item.kind.adds(Declared(item.id, number, name, item.properties)))
                if all(self.claim((owner, row.name), item.places[0]) for owner, row in rows):
                    yield from rows
