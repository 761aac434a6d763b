"""What both games have in common, for the code that serves either."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.errors import Fault
from game.events import Event
from game.moves import Move

if TYPE_CHECKING:
    from rules.catalogue import Picture
    from rules.program import Program

HUMAN = "human"


class RulesFile(NamedTuple):
    name: str
    text: str


class Entry(Protocol):
    """A card, rule, team or action, as a player reads it. A language is `en` or `zh`."""

    @property
    def kind(self) -> str: ...
    @property
    def id(self) -> str: ...
    @property
    def files(self) -> Sequence[str]:
        """The file that added it, then each that changed it."""

    @property
    def picture(self) -> "Picture | None": ...
    @property
    def mentions(self) -> Sequence[str]:
        """The words that its behaviour uses."""

    def name(self, language: str) -> str: ...
    def text(self, language: str) -> str:
        """The author's text in that language, or else the generated one."""

    def generated_text(self, language: str) -> str: ...


class Rulebook:
    """One game's rules files, checked and ready to run. Each game arranges them for play in a subclass."""

    players: int
    deck: tuple[str, ...]
    rounds: int  # How many deals a game needs.

    def __init__(self, files: Sequence[RulesFile], program: "Program") -> None:
        self.game = program.vocabulary.game
        self.files = tuple(files)
        self.program = program
        self.entries = program.entries
        self.entry = program.entry
        self.challenge = next(iter(program.of_kind("challenge")), None)
        twists = [twist.id for twist in program.of_kind("twist")]
        self.twists_drawn: int = min(len(twists), program.catalogue.settings.get("twists", 0))
        self.twists = tuple(twists if self.twists_drawn else ())  # The IDs to shuffle for each draw.

    @property
    def warnings(self) -> Sequence[Fault]:
        return self.program.warnings

    def find(self, kind: str, id: str) -> Entry | None:
        try:
            return self.entry(kind, id)
        except KeyError:
            return None

    def start(self, deals: Sequence[Sequence[str]]) -> "tuple[State, Sequence[Event]]":
        raise NotImplementedError


class Standing(Protocol):
    """What everyone can see of either game."""

    @property
    def rulebook(self) -> Rulebook: ...
    @property
    def scores(self) -> Sequence[int]: ...
    @property
    def to_act(self) -> Sequence[int]: ...
    @property
    def over(self) -> bool: ...
    @property
    def winners(self) -> Sequence[int]: ...


class State(Standing, Protocol):
    """A whole game at one moment. It never changes: a move gives a new one."""

    @property
    def stars(self) -> Sequence[bool]:
        """Empty until a game with a challenge is over."""

    def legal_moves(self, seat: int) -> Sequence[Move]: ...
    def play(self, move: Move) -> "tuple[State, Sequence[Event]]":
        """The one way to change a game. Raises IllegalMove or RuleStopped."""

    def view(self, viewer: int) -> "View":
        """What a seat, the ONLOOKER or the REFEREE knows."""


class View(Standing, Protocol):
    """What one viewer sees now, and remembers."""

    @property
    def seat(self) -> int: ...
    @property
    def legal(self) -> Sequence[Move]: ...

    @property
    def twists(self) -> Sequence[str]:
        """The IDs of those in force."""

    def stars_now(self) -> Sequence[bool]:
        """As if the game ended here. Empty with no challenge."""

    def sample(self, chance: Random) -> State:
        """A whole state that looks just like this from this seat."""
