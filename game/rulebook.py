"""What the rulebooks of both games share."""

from collections.abc import Sequence
from functools import cached_property

from game.protocols import Clash, RulesFile
from rules.clashes import clashes
from rules.faults import Fault
from rules.program import Entry, Program


class BaseRulebook:
    def __init__(self, files: Sequence[RulesFile], program: Program) -> None:
        self.game = program.vocabulary.game
        self.files = tuple(files)
        self.program = program
        self.entries = program.entries

    def entry(self, kind: str, id: str) -> Entry:
        return self.program.entry(kind, id)

    @property
    def warnings(self) -> Sequence[Fault]:
        return self.program.warnings

    @cached_property
    def clashes(self) -> Sequence[Clash]:
        files: dict[tuple[str, str], dict[str, None]] = {}
        for earlier, later in clashes(self.program.catalogue):
            names = (earlier.place.source.name, later.place.source.name)
            files.setdefault((later.kind, later.id), {}).update(dict.fromkeys(names))
        return [Clash(kind, id, tuple(names)) for (kind, id), names in files.items()]
