"""Applies the declarations of each file in turn, giving the settings and the things in force."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import NamedTuple

from rules.faults import Misread, Note, PastLimit, Place, Report, Source, a, closest, misspelt, unknown
from rules.header import (
    HEADINGS,
    REQUIRES,
    Captions,
    add_caption,
    clipped,
    read_header,
    written,
)
from rules.phrases import listed, say
from rules.syntax import tree
from rules.syntax.scanner import fold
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
    """A card, rule, team or the like, as declared so far."""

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

    def name(self, language: str) -> str:
        return (
            written(self.captions["name"], language)
            or written(self.captions["name"], "en")
            or clipped(self.id)
        )


class Catalogue:
    def __init__(self, vocabulary: Vocabulary, files: Sequence[tree.File], report: Report) -> None:
        self.vocabulary = vocabulary
        self.sources = [file.source for file in files]
        self.settings: dict[str, Value] = {}
        self.items: dict[str, dict[str, Item]] = {kind.name: {} for kind in vocabulary.kinds}
        self.defines: list[tuple[Source, tree.Define]] = []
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

    def report_missing(self, kind: str, id: str, place: Place) -> None:
        """Say why there is no such thing, and blame the later of two files."""
        if removal := self.removed.get((kind, id)):
            line = removal, place.source, place.line
            if line in self._blamed:
                return
            self._blamed.add(line)
            if self.sources.index(removal.source) > self.sources.index(place.source):
                help = say("change or remove what names it too")
                note = Note(place, say("`{}` is named here", id))
                self._report.error(
                    removal, say("{} `{}` is removed, but is still named", kind, id), help, note
                )
            else:
                note = Note(removal, say("it is removed here"))
                self._report.error(place, say("{} `{}` has been removed", kind, id), note=note)
        elif id not in self.unread:
            other = next((name for name, items in self.items.items() if id in items), None)
            meant = None if other else closest(id, self.items[kind])
            message = say("there is no {} `{}`", kind, id) + (
                say("; `{}` is {}", id, a(other)) if other else ""
            )
            known = say("the {}s so far are {}", kind, listed(self.items[kind])) if self.items[kind] else ""
            self._report.misread(
                place.source, misspelt(place.span, message, meant, "" if other or meant else known)
            )

    def _declare(self, node: tree.Node, source: Source, index: int) -> None:
        if isinstance(node, tree.Game) and index:
            raise Misread(node.span, say("a file names its game once, in its first statement"))
        if isinstance(node, tree.Setting):
            self._set(node, source)
        elif isinstance(node, tree.Equation):
            raise self._bare(node, source)
        elif isinstance(node, tree.Define):
            self.defines.append((source, node))
        elif isinstance(node, tree.Declaration):
            self._edit(node, source)

    def _bare(self, node: tree.Equation, source: Source) -> Misread:
        word = fold(source.text[slice(*node.target.span)])
        self.unread |= {word}
        if word in (*HEADINGS, REQUIRES):
            return takes_no_equals(node, word, source)
        if (
            meant := word
            if find(word, self.vocabulary.settings)
            else closest(word, names(self.vocabulary.settings))
        ):
            help = say("write `set {} = …`", meant)
            return Misread(node.target.span, say("a setting starts with `set`"), help, f"set {meant}")
        help = say(
            "to name a value, write `define {word} = …`; for a number that changes, `counter {word} {{ }}`",
            word=word,
        )
        return Misread(node.target.span, say("`{}` is no setting", word), help, f"define {word}")

    def _set(self, node: tree.Setting, source: Source) -> None:
        word, known = node.name.word, names(self.vocabulary.settings)
        setting = find(word, self.vocabulary.settings)
        if not setting:
            message = say("{} has no setting `{}`", self.vocabulary.game, word)
            raise unknown(node.name.span, message, word, known, say("its settings are {}", listed(known)))
        if word in self._written and self._written[word][2] is source:
            self._report.warn(Place(source, node.span), say("`{}` is set twice; only this one counts", word))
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
            message = say("{} has no kind of thing called `{}`", self.vocabulary.game, word)
            raise unknown(
                node.kind.span,
                message,
                word,
                known,
                say("it has {}; is the `game` line right?", listed(known)),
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
                    place,
                    say("this changes nothing"),
                    say("to take it out, write `remove {} {}`", kind.name, id),
                )
        self.edits.append(Edit(node.verb, kind.name, id, parts, place))

    def _add(self, item: Item, node: tree.Declaration) -> frozenset[str]:
        kind, id, place, items = item.kind, item.id, item.places[0], self.items[item.kind.name]
        parts = _Body(self, item, place.source, self._report).read(node.body)
        if id in items:
            help = say("choose another ID, or write `change {} {}` to alter that one", kind.name, id)
            note = Note(items[id].places[0], say("it was added here"))
            self._report.error(place, say("there is already {} `{}`", a(kind.name), id), help, note)
            return parts
        if kind.values and (builtin := find(id, self.vocabulary.names)) and not builtin.later:
            raise Misread(place.span, say("`{}` is a built-in name, so {} cannot take it", id, a(kind.name)))
        if len(items) >= kind.limit:
            raise PastLimit(
                place.span, say("this is one {} too many: the limit is {:,}", kind.name, kind.limit)
            )
        items[id] = item
        self.removed.pop((kind.name, id), None)
        return parts

    def _finish(self) -> None:
        """A later file may mend what an earlier one left, so these wait until all are read."""
        self.settings = _defaults(self.vocabulary.settings)
        for setting, node, source in self._written.values():
            with self._report.catching(source):
                self.settings[setting.name] = setting.read(node.value)
        for item in (item for items in self.items.values() for item in items.values()):
            item.properties = _defaults(item.kind.properties) | item.properties
            missing = [p for p in item.kind.properties if p.required and p.name not in item.where]
            if missing and not any(isinstance(line, tree.Broken | tree.Equation) for line in item.behaviour):
                message = say("{} `{}` has no {}", item.kind.name, item.id, listed(names(missing), "or"))
                self._report.error(item.places[0], message, say("add {}", listed(p.sample for p in missing)))
        for kind in self.vocabulary.kinds:
            if kind.single and len(left := list(self.items[kind.name].values())) > 1:
                first, second = left[:2]
                message = say(
                    "a game can have only one {}, but has `{}` and `{}`", kind.name, first.id, second.id
                )
                help = say("turn one of their mods off, or write `remove {} {}`", kind.name, first.id)
                self._report.error(
                    second.places[0], message, help, Note(first.places[0], say("it was added here"))
                )


def takes_no_equals(node: tree.Equation, word: str, source: Source) -> Misread:
    help = say("write `{} {}`", word, source.quote(node.value.span)[1:-1])
    after, end = node.target.span[1], node.value.span[0]
    start = end - len(source.text[after:end].lstrip())
    return Misread((start, end), say("`{}` takes no `=`", word), help, " " * (start == after))


def _defaults(properties: Sequence[Property]) -> dict[str, Value]:
    return {each.name: each.default for each in properties if each.default is not None}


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
            self._warn_of_dropped(behaviour)
            item.behaviour, item.captions["text"], item.examples = behaviour, {}, []
            self._parts.add("behaviour")
            item.where["behaviour"] = item.places[-1]
        item.captions.update(self._captions)
        item.examples += [(self._source, line) for line in body if isinstance(line, tree.Example)]
        return frozenset(self._parts)

    def _warn_of_dropped(self, behaviour: tree.Block) -> None:
        """A new name or text shows that the author means to start afresh."""
        old, new = (
            [line.event.word for line in block if isinstance(line, tree.At)]
            for block in (self._item.behaviour, behaviour)
        )
        if (dropped := dict.fromkeys(event for event in old if event not in new)) and not self._captions:
            message = say("this also drops what `{}` did at {}", self._item.id, listed(dropped))
            help = say(
                "a `change` replaces all behaviour: copy the old blocks to keep them,"
                " or give a new `text` if this is meant"
            )
            self._report.warn(
                self._item.places[-1],
                message,
                help,
                Note(self._item.behaviour_place, say("the old behaviour is here")),
            )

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
        if isinstance(line, tree.Command) and line.link and (found or word in ("name", "text")):
            self._note(found.name if found else word, line)
            raise Misread(
                line.link.span,
                say("`{}` takes no `{}`", word, line.link.word),
                say("write, say, `{}`", found.sample) if found else "",
            )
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
            raise misspelt(line.name.span, say("{} has no `{}`", a(kind.name), word), meant)
        else:
            return False
        return True

    def _note(self, part: str, line: tree.Statement) -> None:
        place = Place(self._source, line.span)
        if part in self._parts and part not in ("name", "text"):
            self._report.warn(place, say("`{}` is given twice; only this one counts", part))
        self._parts.add(part)
        self._item.where[part] = place

    def _property(self, found: Property, line: tree.Statement) -> None:
        properties, kind = self._item.properties, self._item.kind.name
        if isinstance(line, tree.Copy):
            original = self._catalogue.items[kind].get(line.original.word)
            if original and found.required and found.name not in original.where:
                raise Misread(line.original.span, say("`{}` has no {} yet", original.id, found.name))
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
            raise Misread(
                line.span, say("`{}` needs a value", found.name), say("write, say, `{}`", found.sample)
            )


def _caption(line: tree.Worded) -> tree.Caption:
    if isinstance(line, tree.Caption):
        return line
    argument = line.argument if isinstance(line, tree.Command) else None
    if isinstance(argument, tree.Text):
        return tree.Caption(line.span, line.name, None, argument)
    word = line.name.word
    raise Misread(
        (argument or line).span, say("the {} must stand in quotes", word), say('write `{} "…"`', word)
    )


def _picture_path(text: tree.Text) -> str:
    # Windows' rules are the wider: they know both slashes, drives and shares.
    path = PureWindowsPath(text.value)
    if path.anchor or ":" in text.value or any(not part.strip(". ") for part in path.parts):
        help = say("put the picture beside the rules file, and write its name alone")
        raise Misread(text.span, say("a picture must be inside the mod's own folder"), help)
    if path.suffix.lower() != ".png":
        raise Misread(text.span, say("a picture must be a PNG file"), say("its name ends in `.png`"))
    return path.as_posix()
