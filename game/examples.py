"""Runs the examples that rules files give of their cards, rules and actions."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.errors import Fault, RuleStopped
from game.games import game_called
from game.protocols import Rulebook
from rules.examples import Examiner


class Trial(NamedTuple):
    kind: str
    id: str
    file: str
    title: str  # May be empty.
    faults: Sequence[Fault]

    @property
    def passed(self) -> bool:
        return not self.faults


def run_examples(rulebook: Rulebook, files: Container[str] | None = None) -> list[Trial]:
    """Those in the files of these names. By default all but the base's, which a mod may rightly upset."""
    files = {file.name for file in rulebook.files[1:]} if files is None else files
    trials, examiner = [], Examiner(rulebook.program, game_called(rulebook.game).example_kit(rulebook))
    for entry in rulebook.entries:
        for source, example in entry.item.examples:
            if source.name in files and examiner.work >= 0:
                try:
                    faults = examiner.run(entry, source, example)
                except RuleStopped as stop:
                    faults = list(stop.args)
                trials.append(Trial(entry.kind, entry.id, source.name, example.title, faults))
    return trials
