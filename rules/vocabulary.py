"""The shape of the table that a game hands to the language.

The checker, the interpreter, the prose and the reference page all read it, so a word is added in one place.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from rules.faults import Fault, Report
from rules.prose.words import NOTHING, Noun, Words
from rules.syntax.tree import Node

# A value of the language, or a game's Frame. Its type is proved by the checker, where mypy cannot follow.
Value = Any


class Type(NamedTuple):
    name: str
    many: bool = False

    @property
    def list(self) -> "Type":
        return Type(self.name, True)

    @property
    def item(self) -> "Type":
        return Type(self.name)


NUMBER = Type("number")
TRUTH = Type("truth")
UNKNOWN = Type("?")  # Of a fault, and of the items of `[]`. It suits anything, so one fault is one report.


class Label(NamedTuple):
    """Worded as "its size"."""

    words: Words


class Counts(NamedTuple):
    """Worded as "each house that you have in open paddies"."""

    noun: Noun
    where: Words = NOTHING


class Part(NamedTuple):
    """Narrows what is counted after it."""

    where: Words


class Says(NamedTuple):
    """A truth about `{}`."""

    yes: Words
    no: Words


class Field(NamedTuple):
    name: str
    type: Type
    read: Callable[[Value, Value], Value]  # From the frame and the owner.
    wording: Label | Counts | Part | Says
    doc: str


class Thing(NamedTuple):
    """A type of the game's own."""

    name: str
    noun: Noun
    fields: Sequence[Field]
    contains: bool = False  # What it counts is "in it", not "that it has".


class Builtin(NamedTuple):
    name: str
    type: Type
    read: Callable[[Value], Value]
    words: Words
    doc: str
    places: Sequence[str] = ()  # The events, or kinds with steps, in which it can be read. Empty for all.
    kinds: Sequence[str] = ()
    ordinal: Words | None = None  # "It is round {}".
    fixed: Mapping[str, str] = {}  # The places in which it never varies, and its value there.


class Verb(NamedTuple):
    name: str
    run: Callable[[Value, Value], bool | None]  # From the frame and the argument. True pauses an action.
    words: Words  # `{}` is the argument.
    doc: str
    takes: Type | str | None = None  # A string is the one word that must follow.
    loses: Words | None = None  # For a verb that gives points: its words when they are taken away.
    cost: bool = False  # It decides whether an action is offered, so it is a plain number at the top level.


class Event(NamedTuple):
    name: str
    verbs: Sequence[Verb]
    words: Words
    doc: str
    yours: Words | None = None  # In place of `words` when the rule speaks of the reader.


class Property(NamedTuple):
    """A property of a kind, a setting, or something that an example can be given."""

    name: str
    read: Callable[[Node], Value]  # Raises Misread.
    sample: str
    doc: str
    required: bool = True
    also: str = ""  # Another spelling.


class Kind(NamedTuple):
    name: str
    doc: str
    limit: int
    properties: Sequence[Property] = ()
    reacts: bool = False  # It holds `at` blocks.
    steps: Sequence[Verb] = ()
    ignores: str | None = None  # The kind that it can turn off.
    pictured: bool = False
    words: Words | None = None  # Its text, from its properties by name.


@dataclass(frozen=True)
class Vocabulary:
    game: str
    settings: Sequence[Property]
    kinds: Sequence[Kind]  # The IDs of a kind are values when a thing has the same name.
    things: Sequence[Thing]
    names: Sequence[Builtin]
    events: Sequence[Event]
    validate: Callable[[Value, Report], None]  # Checks the Catalogue for what only the game knows.
    stopped: Callable[[Fault], Exception]  # What a limit passed in play raises.


_Named = TypeVar("_Named", Field, Thing, Builtin, Verb, Event, Property, Kind)


def find(name: str, table: Sequence[_Named]) -> _Named | None:
    return next((row for row in table if row.name == name), None)


def names(table: Sequence[_Named]) -> list[str]:
    return [row.name for row in table]
