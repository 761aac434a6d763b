"""What one rules file says that it does, and what it needs of others."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.protocols import RulesFile
from game.rules_files import game_of
from rules.faults import Place, Refused, Report
from rules.header import Captions, read_header, requirements, written
from rules.sizing import abridged
from rules.syntax import tree
from rules.syntax.parser import forget_trees, parse

Key = tuple[str, str]  # A kind and an ID.


class Edit(NamedTuple):
    verb: str  # `add`, `change`, `remove` or `set`.
    kind: str  # Also `setting` or `define`.
    id: str
    detail: str  # The value of a setting or a `define`, as written.
    line: int


class Summary(NamedTuple):
    game: str | None
    edits: tuple[Edit, ...]
    header: Mapping[str, Captions]
    requires: Mapping[str, Place]  # By the name of the mod.
    needs: Mapping[Key, Place]  # What it changes, removes or copies, and has not added itself.
    pictures: tuple[str, ...]
    examples: int

    @property
    def adds(self) -> set[Key]:
        return {(edit.kind, edit.id) for edit in self.edits if edit.verb == "add"}

    def heading(self, heading: str, language: str) -> str:
        """In whatever language there is, or empty."""
        captions = self.header.get(heading, {})
        return written(captions, language) or written(captions, "en") or written(captions, "zh")


def describe(file: RulesFile) -> Summary:
    """Never raises: a broken file gives what can be read of it."""
    parsed = parse(*file)
    source = parsed.source
    edits: list[Edit] = []
    added: set[Key] = set()
    needs: dict[Key, Place] = {}
    pictures: list[str] = []
    examples = 0
    for node in parsed.declarations:
        line, _ = source.locate(node.span[0])
        if isinstance(node, tree.Setting):
            edits.append(Edit("set", "setting", node.name.word, source.quote(node.value.span)[1:-1], line))
        elif isinstance(node, tree.Define):
            name = ".".join(part.word for part in (node.owner, node.name) if part)
            edits.append(Edit("add", "define", name, source.quote(node.value.span, 2000)[1:-1], line))
        elif isinstance(node, tree.Declaration):
            kind = node.kind.word
            edits.append(Edit(node.verb, kind, node.id.word, "", line))
            if node.verb == "add":
                added.add((kind, node.id.word))
            for id in (node.id, *(copy.original for copy in node.body if isinstance(copy, tree.Copy))):
                if (kind, id.word) not in added:
                    needs.setdefault((kind, id.word), Place(source, id.span))
            pictures += _pictures(node.body)
            examples += sum(isinstance(line, tree.Example) for line in node.body)
    header: Mapping[str, Captions] = {}
    with suppress(Refused):
        header = read_header(parsed, Report())
    requires = {text.value.strip(): Place(source, text.span) for text in requirements(parsed)}
    return Summary(
        game_of(file), tuple(edits), header, requires, needs, tuple(dict.fromkeys(pictures)), examples
    )


@lru_cache(maxsize=1024)
def skim(file: RulesFile) -> Summary:
    """The same, but of a long file only its declarations, which is far quicker."""
    return describe(RulesFile(file.name, abridged(file.text)))


def skim_ahead(files: Iterable[RulesFile]) -> Iterator[Summary]:
    """For files that may never be loaded, and whose trees would only take memory."""
    yield from map(skim, files)
    forget_trees()


def _pictures(body: tree.Block) -> Iterator[str]:
    for line in body:
        match line:
            case tree.Command(name=name, argument=tree.Text() as text) | tree.Caption(name=name, text=text):
                if name.word == "picture":
                    yield text.value.replace("\\", "/")
