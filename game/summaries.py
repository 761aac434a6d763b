"""What one rules file says that it does, for a list of mods."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.protocols import RulesFile
from game.rules_files import game_of
from rules.faults import Refused, Report
from rules.header import Captions, read_header, written
from rules.syntax import tree
from rules.syntax.parser import parse


class Edit(NamedTuple):
    verb: str  # `add`, `change`, `remove` or `set`.
    kind: str  # `setting` for a setting.
    id: str
    detail: str  # A setting's value, as written.
    line: int


class Summary(NamedTuple):
    game: str | None
    edits: tuple[Edit, ...]
    header: Mapping[str, Captions]

    def heading(self, heading: str, language: str) -> str:
        """In whatever language there is, or empty."""
        captions = self.header.get(heading, {})
        return written(captions, language) or written(captions, "en") or written(captions, "zh")


def describe(file: RulesFile) -> Summary:
    """Never raises: a broken file gives what can be read of it."""
    parsed, edits = parse(*file), []
    for node in parsed.declarations:
        line, _ = parsed.source.locate(node.span[0])
        if isinstance(node, tree.Setting):
            edits.append(
                Edit("set", "setting", node.name.word, parsed.source.quote(node.value.span)[1:-1], line)
            )
        elif isinstance(node, tree.Declaration):
            edits.append(Edit(node.verb, node.kind.word, node.id.word, "", line))
    header: Mapping[str, Captions] = {}
    with suppress(Refused):
        header = read_header(parsed, Report())
    return Summary(game_of(file), tuple(edits), header)
