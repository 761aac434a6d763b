"""The shape of the table that a game hands to the language.

The checker, the interpreter, the prose and the reference page all read it, so a word is added in one place.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from rules.faults import Fault, Report
from rules.prose.wording import Counts as Counts
from rules.prose.wording import Label as Label
from rules.prose.wording import Part as Part
from rules.prose.wording import Says as Says
from rules.prose.wording import Wording
from rules.prose.words import NOTHING, Noun, Words
from rules.syntax.tree import Node

# A value of the language, or a game's Frame. Its type is proved by the checker, where mypy cannot follow.
Value = Any


class Type(NamedTuple):
    name: str
    many: int = 0  # 1 for a list, 2 for a list of lists, and so on.

    @property
    def list(self) -> "Type":
        return Type(self.name, self.many + 1)

    @property
    def item(self) -> "Type":
        return Type(self.name, max(0, self.many - 1))


NUMBER = Type("number")
TRUTH = Type("truth")
UNKNOWN = Type("?")  # Of a fault, and of the items of `[]`. It suits anything, so one fault is one report.


class Setter(NamedTuple):
    """Lets `set` change a field or a name."""

    run: Callable[[Value, Value, Value], object]  # From the frame, the owner (None for a name) and the value.
    places: Sequence[str]  # The events, and kinds with steps, in which it can be changed.
    owner: str = ""  # The one built-in name through which it can be changed, if not through any.


class Field(NamedTuple):
    name: str
    type: Type
    read: Callable[[Value, Value], Value]  # From the frame and the owner.
    wording: Wording
    doc: str
    setter: Setter | None = None
    fixed: Mapping[str, str] = {}  # The places in which it never varies, and its value there.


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
    ordinal: Words | None = None  # "It is round {}".
    fixed: Mapping[str, str] = {}  # The places in which it never varies, and its value there.
    setter: Setter | None = None
    later: bool = False  # It came after the first release, so an ID in an old mod may hide it.
    counts: Counts | None = None  # For a list: how its items are worded.


class Function(NamedTuple):
    takes: tuple[Type, ...]
    gives: Type | None  # None for the type of its last argument.
    run: Callable[..., Value]
    usage: str
    doc: str
    spread: bool = False  # It also takes several numbers in place of a list.
    # It splits a list of one of these things into lists, and is run with the frame, the thing and the list.
    splits: Sequence[str] = ()


class IdOf(NamedTuple):
    """An argument that names something of this kind. The verb is run with its place among them."""

    kind: str


class Flow(Enum):
    END = auto()  # From a verb: the action ends here.


class Verb(NamedTuple):
    """One form of a verb. `ban` and `ban TEAM` are two rows with one name."""

    name: str
    # From the frame and the argument or the target, or the pair if it has both. True pauses an action.
    run: Callable[[Value, Value], bool | Flow | None]
    words: Words  # `{0}` is the argument, and `{1}` the target.
    doc: str
    takes: Type | IdOf | str | None = None  # A string is the one word that must follow.
    loses: Words | None = None  # For a verb that gives points: its words when they are taken away.
    cost: bool = False  # It decides whether an action is offered, so it is a plain number at the top level.
    link: str = ""  # The word before its target: `to`, `on` or `by`.
    target: Type | None = None

    @property
    def usage(self) -> str:
        takes = self.takes[0].upper() if isinstance(self.takes, Type | IdOf) else self.takes
        return " ".join(filter(None, (self.name, takes, self.link, self.target and self.target.name.upper())))


class Choosing(NamedTuple):
    """Lets a kind with steps `choose`."""

    # From the frame, the items' type, the items, no two alike, and the name. The action then pauses, and
    # goes on with the frame's `answer`. With no items it ends.
    run: Callable[[Value, Type, list[Value], str], object]
    types: Sequence[Type]


class Keeping(NamedTuple):
    """Lets a kind with steps hold one `at` block, for later."""

    event: str
    run: Callable[
        [Value, dict[int, Value]], object
    ]  # When the steps reach it, with the locals that it needs.


class Declared(NamedTuple):
    id: str
    number: int  # Its place among its kind, from 0.
    name: Words
    properties: Mapping[str, Value]


class Event(NamedTuple):
    name: str
    verbs: Sequence[Verb]
    words: Words
    doc: str
    yours: Words | None = None  # In place of `words` when the rule speaks of the reader.
    own: Words | None = None  # In place of `words` inside an action.


class Property(NamedTuple):
    """A property of a kind, a setting, or something that an example can be given."""

    name: str
    read: Callable[[Node], Value]  # Raises Misread.
    sample: str
    doc: str
    required: bool = True
    also: str = ""  # Another spelling.
    default: Value = None  # Of one that is not required.


class Kind(NamedTuple):
    name: str
    doc: str
    limit: int
    properties: Sequence[Property] = ()
    reacts: bool = False  # It holds `at` blocks.
    steps: Sequence[Verb] = ()
    ignores: str | None = None  # The kind that it can turn off.
    pictured: bool = False
    words: Words | Callable[..., Words] | None = None  # Its text, from the properties that it must have.
    ignoring: Words = NOTHING  # How it says `ignore`.
    values: bool = False  # Its IDs are values, of the thing of the same name.
    choosing: Choosing | None = None
    keeping: Keeping | None = None
    stars: int = 0  # How many `star` lines it may hold.
    single: bool = False  # At most one may be left once all files are read.
    # The words that each one brings: a field with the name of its thing, or a name with "".
    adds: Callable[[Declared], Iterable[tuple[str, Field | Builtin]]] | None = None


@dataclass(frozen=True)
class Vocabulary:
    game: str
    settings: Sequence[Property]
    kinds: Sequence[Kind]
    things: Sequence[Thing]
    names: Sequence[Builtin]
    events: Sequence[Event]
    validate: Callable[[Value, Report], None]  # Checks the Catalogue for what only the game knows.
    stopped: Callable[[Fault], Exception]  # What a limit passed in play raises.
    functions: Mapping[str, Function] = field(default_factory=dict)  # Beside those of every game.


_Named = TypeVar("_Named", Field, Thing, Builtin, Verb, Event, Property, Kind)


def find(name: str, table: Sequence[_Named]) -> _Named | None:
    for row in table:
        if row.name == name:
            return row
    return None


def names(table: Sequence[_Named]) -> list[str]:
    return [row.name for row in table]
