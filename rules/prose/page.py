"""Sets lines as an indented list, and gives letters to what they point to.

Until then a phrase holds a mark in place of each letter. So a phrase can be tried and thrown away, and the
letters still come in the order that they are read.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.prose.words import COLON, STOP, Noun, Words, joined, same, sentence

_MARK = re.compile("\0(.)([0-9]+)\1")
_ITEM, _LABEL, _VALUE, _CONDITION = "ilvc"
_LETTERS = {_ITEM: "ABCDEFGH", _VALUE: "XYZWVUTS", _CONDITION: "PQR"}
_HERE = Words("here, {} is {}", "其中{}是{}")
_LISTS = {
    "and": Words("all of these hold", "下列各項全部成立"),
    "or": Words("at least one of these holds", "下列至少一項成立"),
    "": Words("this holds", "下列這項成立"),
}
_BELOW = {
    "and": Words("every condition below", "下列所有條件"),
    "or": Words("at least one condition below", "下列任一條件"),
    "": Words("the condition below", "下列條件"),
}


class Line(NamedTuple):
    words: Words
    under: tuple["Line", ...] = ()


class Condition(NamedTuple):
    joint: str  # `and` or `or`; nothing for a single line.
    lines: tuple[Line, ...]
    of: Noun | None = None  # What can meet it.

    @property
    def line(self) -> Line:
        return Line(_LISTS[self.joint], self.lines)


class _Row(NamedTuple):
    depth: int
    words: Words
    end: Words


def _mark(kind: str, number: int) -> Words:
    return same(f"\0{kind}{number}\1")


class Page:
    def __init__(self) -> None:
        self.nouns: dict[int, Noun] = {}  # Of each loop's item, by slot.
        self.crowded: set[int] = set()  # The items for which "that paddy" would be unclear.
        self._notes: list[Line | Condition | None] = []
        self._letters: dict[tuple[str, int], str] = {}
        self._given = Counter[str]()
        self._named: set[int] = set()

    def item(self, slot: int) -> Words:
        """It reads "that paddy", or "paddy A"."""
        return _mark(_ITEM, slot)

    def label(self, slot: int) -> Words:
        """It reads "(A)", if anything speaks of paddy A."""
        return _mark(_LABEL, slot)

    def has_condition(self, words: Words) -> bool:
        return any(kind == _CONDITION for kind, _ in _MARK.findall(words.en))

    def letter(self) -> Words:
        """For a value that the lines themselves explain."""
        self._notes.append(None)
        return _mark(_VALUE, len(self._notes) - 1)

    def aside(self, note: Line | Condition) -> Words:
        """A letter, which is explained under each line that uses it."""
        if note not in self._notes:
            self._notes.append(note)
        return _mark(_CONDITION if isinstance(note, Condition) else _VALUE, self._notes.index(note))

    def speaks_of(self, words: Words, slot: int) -> bool:
        return self.item(slot).en in words.en

    def paragraphs(self, lines: Sequence[Line]) -> list[Words]:
        """Each line, with all that is under it."""
        rows = [list(self._rows(line, 0, set())) for line in lines]
        self._named = self._unclear([row for some in rows for row in some])
        return [joined([self._set(*row) for row in some], same("\n")) for some in rows]

    def _rows(self, line: Line, depth: int, told: set[int]) -> Iterator[_Row]:
        """`told` has the notes given for this statement so far."""
        marks = dict.fromkeys(_MARK.findall(line.words.en))
        found = [(kind, int(number)) for kind, number in marks if kind in (_VALUE, _CONDITION)]
        notes = [(_mark(*at), note) for at in found if at[1] not in told and (note := self._notes[at[1]])]
        told.update(number for _, number in found)
        if len(notes) == 1 and not line.under and isinstance(only := notes[0][1], Condition):
            told.discard(self._notes.index(only))
            mark, below = notes[0][0], _BELOW[only.joint]
            words = Words(line.words.en.replace(mark.en, below.en), line.words.zh.replace(mark.zh, below.zh))
            line, notes = Line(words, only.lines), []
        yield _Row(depth, line.words, COLON if line.under else STOP)
        for mark, note in notes:
            yield from self._rows(_explained(mark, note), depth + 1, told)
        for inner in line.under:
            # A step may change what a note has read, so each line has its own.
            yield from self._rows(inner, depth + 1, set())

    def _unclear(self, rows: Sequence[_Row]) -> set[int]:
        """The items that are spoken of where there is another of their kind."""
        unclear = set()
        for slot, noun in self.nouns.items():
            spoken = [at for at, row in enumerate(rows) if self.speaks_of(row.words, slot)]
            if not spoken:
                continue
            start = min(spoken + [at for at, row in enumerate(rows) if self.label(slot).en in row.words.en])
            near = list(rows[start : spoken[-1] + 1])
            for row in reversed(rows[:start]):
                near[:0] = [row] * (row.depth < near[0].depth)
            text = " ".join(row.words.en for row in near)
            others = {int(n) for kind, n in _MARK.findall(text) if kind in (_ITEM, _LABEL)} - {slot}
            if (
                slot in self.crowded
                or any(self.nouns[other].one == noun.one for other in others)
                or re.search(rf"(\ba|\bthe|'s|each) {re.escape(noun.one)}\b(?!\0)", text)
            ):
                unclear.add(slot)
        return unclear

    def _set(self, depth: int, words: Words, end: Words) -> Words:
        en = _MARK.sub(lambda mark: self._read(mark[1], int(mark[2])).en, words.en)
        zh = _MARK.sub(lambda mark: self._read(mark[1], int(mark[2])).zh, words.zh)
        return Words("{}{}", "{}{}")(same("  " * depth + "• " * bool(depth)), sentence(Words(en, zh), end))

    def _read(self, kind: str, number: int) -> Words:
        if kind == _VALUE:
            return self._letter(kind, number)
        if kind == _CONDITION:
            return Words("condition {}", "條件{}")(self._letter(kind, number))
        if kind == _LABEL:
            return Words(" ({})", "{}")(self._letter(_ITEM, number)) if number in self._named else same("")
        noun = Words(self.nouns[number].one, self.nouns[number].zh)
        if number in self._named:
            return Words("{} {}", "{}{}")(noun, self._letter(kind, number))
        return Words("that {}", "該{}")(noun)

    def _letter(self, kind: str, number: int) -> Words:
        if (kind, number) not in self._letters:
            lap, at = divmod(self._given[kind], len(_LETTERS[kind]))
            self._letters[kind, number] = _LETTERS[kind][at] + (str(lap + 1) if lap else "")
            self._given[kind] += 1
        return same(self._letters[kind, number])


def _explained(mark: Words, note: Line | Condition) -> Line:
    if isinstance(note, Line):
        return Line(_HERE(mark, note.words), note.under)
    if note.of:
        head = Words("any {0} meets {1} if {2}", "{0}要符合{1}，須{2}")
        return Line(head(Words(note.of.one, note.of.zh), mark, note.line.words), note.lines)
    return Line(Words("{} is met if {}", "{}是指{}")(mark, note.line.words), note.lines)
