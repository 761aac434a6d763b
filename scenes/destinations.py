"""Where a scene may ask to go. Only `scenes.routes` knows what is there."""

from dataclasses import dataclass
from enum import Enum, auto

from game.match import Match
from game.protocols import View
from scenes.table.role import Role


class Page(Enum):
    """The screens that need to be told nothing."""

    REPLAYS = auto()
    MODS = auto()
    SCORES = auto()
    SETTINGS = auto()
    CREDITS = auto()


@dataclass
class SetUp:
    game: str


@dataclass
class Demo:
    game: str


@dataclass
class Tutorial:
    game: str


@dataclass
class TutorialEnd:
    game: str
    words: str


@dataclass
class Table:
    match: Match
    role: Role = Role.PLAY


@dataclass
class Results:
    match: Match
    role: Role


@dataclass
class Journal:
    match: Match
    view: View


Destination = Page | SetUp | Demo | Tutorial | TutorialEnd | Table | Results | Journal
