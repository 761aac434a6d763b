"""Where a scene may ask to go. Only `scenes.routes` knows what is there."""

from enum import Enum, auto
from typing import NamedTuple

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
    LANGUAGE = auto()


class SetUp(NamedTuple):
    game: str


class Map(NamedTuple):
    game: str
    stage: str = ""  # Where to stand, if not at the furthest reached.
    onward: bool = False  # Whether to go on to the one after that.


class Daily(NamedTuple):
    game: str


class Demo(NamedTuple):
    game: str


class Tutorial(NamedTuple):
    game: str


class TutorialEnd(NamedTuple):
    game: str
    words: str


class Table(NamedTuple):
    match: Match
    role: Role = Role.PLAY


class Results(NamedTuple):
    match: Match
    role: Role


class Review(NamedTuple):
    match: Match
    seat: int | None = None


class Journal(NamedTuple):
    match: Match
    view: View
    rules: bool = False  # Whether to open it at the Rules page.


Destination = Page | SetUp | Map | Daily | Demo | Tutorial | TutorialEnd | Table | Results | Journal | Review


def has_much_to_read(place: Destination) -> bool:
    """Whether its scene is made on an errand. Making such a scene must draw nothing and sound nothing."""
    return isinstance(place, SetUp | Map | Daily | Results) or place in (Page.MODS, Page.SCORES)
