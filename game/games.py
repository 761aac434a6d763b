"""The list of games, and the record through which shared code knows each."""

from collections.abc import Callable, Generator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.events import Event
from game.moves import Move
from game.protocols import Rulebook, RulesFile, View
from game.uses import Key, Uses

if TYPE_CHECKING:
    from rules.examples import ExampleKit
    from rules.program import Program
    from rules.vocabulary import Vocabulary

# The module that holds each game's `GAME`. None is imported until needed, so the title opens without them.
GAMES = {"rice": "game.rice.game", "cup": "game.cup.game"}

SHIPPED = Path(__file__).parents[1] / "rules"
TEMPLATES = Path(__file__).parent / "mods/templates"


class Slot(NamedTuple):
    """A place at the table, and the place in the first deal that fills it."""

    what: str  # `held`, `laid`, `hand`, `pile` or `twist`.
    seat: int
    place: int
    chosen_by: int | None = None  # The seat whose opening move must name this card, for it to get there.


class Judge(NamedTuple):
    """How a review weighs a game's moves. Both work in slices, as an opponent's thought does."""

    # From the view before a move: the best move, and the points that it is expected to gain on that one.
    weigh: Callable[[View, Move, Random], Generator[None, None, tuple[Move, float]]]
    yardstick: Callable[[Rulebook], Generator[None, None, float]]  # What a usual move is worth.


class Game(NamedTuple):
    vocabulary: "Vocabulary"
    base: Path  # Its rules file.
    template: Path  # The mod that `new` writes.
    players: range  # The sizes that its table can have.
    rulebook: Callable[[Sequence[RulesFile], "Program"], Rulebook]
    example_kit: Callable[[Any], "ExampleKit"]  # From its own kind of rulebook.
    thought: Callable[[str, View, Random, int], Generator[None, None, Move]]  # From a level and an effort.
    uses: Callable[[Rulebook, Sequence[Event], Sequence[float]], Mapping[Key, Uses]]  # With each seat's win.
    deck_kind: str  # The kind whose IDs make up the deck.
    slots: Callable[[Any], Sequence[Slot]] = lambda rulebook: ()  # What the sandbox can arrange.
    judge: Judge | None = None  # With none, a review plays games out at random.


def game_called(name: str) -> Game:
    game: Game = import_module(GAMES[name]).GAME
    return game
