"""Runs the examples that rules files give of their cards, rules and actions."""

from collections.abc import Container
from typing import NamedTuple

from game.errors import RuleStopped
from game.games import game_called
from game.protocols import Rulebook
from rules.examples import Examiner, ExampleKit


class Outcome(NamedTuple):
    kind: str
    id: str
    file: str
    title: str  # May be empty.
    report: str  # Every fault, with its place. Empty when it passes.

    @property
    def passed(self) -> bool:
        return not self.report


def example_kit(rulebook: Rulebook) -> ExampleKit:
    return game_called(rulebook.game).example_kit(rulebook)


def run_examples(rulebook: Rulebook, files: Container[str] | None = None) -> list[Outcome]:
    """Those in the files of these names. By default all but the base's, which a mod may rightly upset."""
    files = {file.name for file in rulebook.files[1:]} if files is None else files
    outcomes, examiner = [], Examiner(rulebook.program, example_kit(rulebook))
    for entry in rulebook.program.entries:
        for source, example in entry.item.examples:
            if source.name in files and examiner.work >= 0:
                try:
                    report = "\n\n".join(map(str, examiner.run(entry, source, example)))
                except RuleStopped as stop:
                    report = str(stop)
                outcomes.append(Outcome(entry.kind, entry.id, source.name, example.title, report))
    return outcomes
