"""Applies the declarations of each file in turn, giving the settings and the things in force."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import NamedTuple

from rules.faults import (
    Misread,
    Note,
    PastLimit,
    Place,
    Report,
    Source,
    a,
    closest,
    listed,
    misspelt,
    unknown,
)
from rules.header import Captions, add_caption, read_header
from rules.syntax import tree
from rules.vocabulary import Kind, Property, Value, Vocabulary, find, names


class Picture(NamedTuple):
    file: str  # The rules file that gave it.
    path: str  # Relative to that file's folder, with `/` between its parts.


class Edit(NamedTuple):
    """One part of one thing that a declaration wrote. A setting has the kind `setting`."""

    verb: str
    kind: str
    id: str
    parts: frozenset[str]
    place: Place


@dataclass
class Item:
    """A card, rule, team or action as declared so far."""

    kind: Kind
    id: str
    places: list[Place]  # Where it was added, then where it was changed.
    captions: dict[str, Captions] = field(default_factory=lambda: {"name": {}, "text": {}})
    properties: dict[str, Value] = field(default_factory=dict)
    behaviour: tree.Block = ()
    examples: list[tuple[Source, tree.Example]] = field(default_factory=list)
    picture: Picture | None = None
    where: dict[str, Place] = field(default_factory=dict)  # Each part's latest place.

    @property
    def behaviour_place(self) -> Place:
        return self.where.get("behaviour", self.places[0])


class Catalogue:
    def __init__(self, vocabulary: Vocabulary, files: Sequence[tree.File], report: Report) -> None:
        self.vocabulary = vocabulary
        self.sources = [file.source for file in files]
        self.settings: dict[str, Value] = {}
        self.items: dict[str, dict[str, Item]] = {kind.name: {} for kind in vocabulary.kinds}
        self.removed: dict[tuple[str, str], Place] = {}
        self.edits: list[Edit] = []
        self.unread = frozenset(word for file in files for word in file.unread)
        self._report = report
        self._written: dict[str, tuple[Property, tree.Setting, Source]] = {}
        self._blamed: set[tuple[Place, Source, int]] = set()
        for file in files:
            read_header(file, report)
            for index, node in enumerate(file.declarations):
                with report.catching(file.source):
                    self._declare(node, file.source, index)
        self._finish()

    def latest(self, *subjects: str, adding: bool = False) -> Place:
        """The last place to remove (or add) one of these kinds, or to write such a setting or part."""
        for edit in reversed(self.edits):
            if edit.verb == "add" and not adding:
                continue
            counted = edit.verb != "change" and (edit.id if edit.verb == "set" else edit.kind) in subjects
            if counted or edit.parts.intersection(subjects):
                return edit.place
        return Place(self.sources[0], (0, 0))

    def report_missing(self, kind: str, id: str, place: Place, more: Sequence[str] = ()) -> None:
        """Say why there is no such thing, and blame the later of two files."""
        if removal := self.removed.get((kind, id)):
            line = removal, place.source, place.line
            if line in self._blamed:
                return
            self._blamed.add(line)
            if self.sources.index(removal.source) > self.sources.index(place.source):
                help = "change or remove what names it too"
                note = Note(place, f"`{id}` is named here")
                self._report.error(removal, f"{kind} `{id}` is removed, but is still named", help, note)
            else:
                note = Note(removal, "it is removed here")
                self._report.error(place, f"{kind} `{id}` has been removed", note=note)
        elif id not in self.unread:
            other = next((name for name, items in self.items.items() if id in items), None)
            meant = None if other else closest(id, [*more, *self.items[kind]])
            message = f"there is no {kind} `{id}`" + (f"; `{id}` is {a(other)}" if other else "")
            known = f"the {kind}s so far are {listed(self.items[kind])}" * bool(self.items[kind])
            self._report.misread(
                place.source, misspelt(place.span, message, meant, "" if other or meant else known)
            )

    def _declare(self, node: tree.Node, source: Source, index: int) -> None:
        if isinstance(node, tree.Game) and index:
            raise Misread(node.span, "a file names its game once, in its first statement")
        if isinstance(node, tree.Setting):
            self._set(node, source)
        elif isinstance(node, tree.Declaration):
            self._edit(node, source)

    def _set(self, node: tree.Setting, source: Source) -> None:
        word, known = node.name.word, names(self.vocabulary.settings)
        setting = find(word, self.vocabulary.settings)
        if not setting:
            message = f"{self.vocabulary.game} has no setting `{word}`"
            raise unknown(node.name.span, message, word, known, f"its settings are {listed(known)}")
        if word in self._written and self._written[word][2] is source:
            self._report.warn(Place(source, node.span), f"`{word}` is set twice; only this one counts")
        self._written[word] = setting, node, source
        self.edits.append(Edit("set", "setting", word, frozenset(), Place(source, node.value.span)))

    def _edit(self, node: tree.Declaration, source: Source) -> None:
        kind, id, place = (
            find(node.kind.word, self.vocabulary.kinds),
            node.id.word,
            Place(source, node.id.span),
        )
        if not kind:
            word, known = node.kind.word, names(self.vocabulary.kinds)
            self.unread |= {id}
            message = f"{self.vocabulary.game} has no kind of thing called `{word}`"
            raise unknown(
                node.kind.span, message, word, known, f"it has {listed(known)}; is the `game` line right?"
            )
        items, parts = self.items[kind.name], frozenset[str]()
        if node.verb == "add":
            parts = self._add(Item(kind, id, [place]), node)
        elif id not in items:
            self.report_missing(kind.name, id, place)
            return
        elif node.verb == "remove":
            del items[id]
            self.removed[kind.name, id] = place
        else:
            items[id].places.append(place)
            parts = _Body(self, items[id], source, self._report).read(node.body)
            if not node.body:
                self._report.warn(
                    place, "this changes nothing", f"to take it out, write `remove {kind.name} {id}`"
                )
        self.edits.append(Edit(node.verb, kind.name, id, parts, place))

    def _add(self, item: Item, node: tree.Declaration) -> frozenset[str]:
        kind, id, place, items = item.kind, item.id, item.places[0], self.items[item.kind.name]
        parts = _Body(self, item, place.source, self._report).read(node.body)
        if id in items:
            help = f"choose another ID, or write `change {kind.name} {id}` to alter that one"
            note = Note(items[id].places[0], "it was added here")
            self._report.error(place, f"there is already {a(kind.name)} `{id}`", help, note)
            return parts
        if find(kind.name, self.vocabulary.things) and find(id, self.vocabulary.names):
            raise Misread(place.span, f"`{id}` is a built-in name, so {a(kind.name)} cannot take it")
        if len(items) >= kind.limit:
            raise PastLimit(place.span, f"this is one {kind.name} too many: the limit is {kind.limit:,}")
        items[id] = item
        self.removed.pop((kind.name, id), None)
        return parts

    def _finish(self) -> None:
        """A later file may mend what an earlier one left, so these wait until all are read."""
        for setting, node, source in self._written.values():
            with self._report.catching(source):
                self.settings[setting.name] = setting.read(node.value)
        for item in (item for items in self.items.values() for item in items.values()):
            missing = [p for p in item.kind.properties if p.required and p.name not in item.where]
            if missing and not any(isinstance(line, tree.Broken) for line in item.behaviour):
                message = f"{item.kind.name} `{item.id}` has no {listed(names(missing), 'or')}"
                self._report.error(item.places[0], message, f"add {listed(p.sample for p in missing)}")


class _Body:
    """Sorts the lines of a block into properties, examples and behaviour."""

    def __init__(self, catalogue: Catalogue, item: Item, source: Source, report: Report) -> None:
        self._catalogue = catalogue
        self._item = item
        self._source = source
        self._report = report
        self._captions: dict[str, dict[str, tree.Caption]] = {}
        self._parts: set[str] = set()

    def read(self, body: tree.Block) -> frozenset[str]:
        item = self._item
        if behaviour := self._behaviour(body):
            item.behaviour, item.captions["text"], item.examples = behaviour, {}, []
            self._parts.add("behaviour")
            item.where["behaviour"] = item.places[-1]
        item.captions.update(self._captions)
        item.examples += [(self._source, line) for line in body if isinstance(line, tree.Example)]
        return frozenset(self._parts)

    def _behaviour(self, body: tree.Block) -> tree.Block:
        behaviour = []
        for line in body:
            with self._report.catching(self._source):
                taken = isinstance(line, tree.Worded) and self._take(line)
                if not taken and not isinstance(line, tree.Example):
                    behaviour.append(line)
        return tuple(behaviour)

    def _take(self, line: tree.Worded) -> bool:
        word, kind = line.name.word, self._item.kind
        found = next((known for known in kind.properties if word in (known.name, known.also)), None)
        if word in ("name", "text"):
            self._note(word, line)
            add_caption(self._captions.setdefault(word, {}), _caption(line), self._source, self._report)
        elif word == "picture" and kind.pictured:
            self._note(word, line)
            self._item.picture = Picture(self._source.name, _picture_path(_caption(line).text))
        elif found:
            try:
                self._property(found, line)
            finally:
                self._note(found.name, line)
        elif meant := closest(word, names(kind.properties)):
            self._note(meant, line)
            raise misspelt(line.name.span, f"{a(kind.name)} has no `{word}`", meant)
        else:
            return False
        return True

    def _note(self, part: str, line: tree.Statement) -> None:
        place = Place(self._source, line.span)
        if part in self._parts and part not in ("name", "text"):
            self._report.warn(place, f"`{part}` is given twice; only this one counts")
        self._parts.add(part)
        self._item.where[part] = place

    def _property(self, found: Property, line: tree.Statement) -> None:
        properties, kind = self._item.properties, self._item.kind.name
        if isinstance(line, tree.Copy):
            original = self._catalogue.items[kind].get(line.original.word)
            if original and found.required and found.name not in original.where:
                raise Misread(line.original.span, f"`{original.id}` has no {found.name} yet")
            if original:
                properties[found.name] = original.properties.get(found.name)
            else:
                self._catalogue.report_missing(
                    kind, line.original.word, Place(self._source, line.original.span)
                )
        elif isinstance(line, tree.Drawing):
            properties[found.name] = found.read(line)
        elif isinstance(line, tree.Command) and line.argument:
            properties[found.name] = found.read(line.argument)
        else:
            raise Misread(line.span, f"`{found.name}` needs a value", f"write, say, `{found.sample}`")


def _caption(line: tree.Worded) -> tree.Caption:
    if isinstance(line, tree.Caption):
        return line
    argument = line.argument if isinstance(line, tree.Command) else None
    if isinstance(argument, tree.Text):
        return tree.Caption(line.span, line.name, None, argument)
    word = line.name.word
    raise Misread((argument or line).span, f"the {word} must stand in quotes", f'write `{word} "…"`')


def _picture_path(text: tree.Text) -> str:
    # Windows' rules are the wider: they know both slashes, drives and shares.
    path = PureWindowsPath(text.value)
    if path.anchor or ":" in text.value or any(not part.strip(". ") for part in path.parts):
        help = "put the picture beside the rules file, and write its name alone"
        raise Misread(text.span, "a picture must be inside the mod's own folder", help)
    if path.suffix.lower() != ".png":
        raise Misread(text.span, "a picture must be a PNG file", "its name ends in `.png`")
    return path.as_posix()
