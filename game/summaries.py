"""What one rules file says that it does, for a list of mods."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.protocols import RulesFile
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


@dataclass(frozen=True)
class Summary:
    game: str | None
    edits: tuple[Edit, ...]
    _header: Mapping[str, Captions]

    def title(self, language: str) -> str:
        return self._heading("title", language)

    def description(self, language: str) -> str:
        return self._heading("description", language)

    def author(self, language: str) -> str:
        return self._heading("author", language)

    def _heading(self, heading: str, language: str) -> str:
        """In whatever language there is, or empty."""
        captions = self._header.get(heading, {})
        return written(captions, language) or written(captions, "en") or written(captions, "zh")


def summarize(file: RulesFile, game: str | None) -> Summary:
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
    return Summary(game, tuple(edits), header)
