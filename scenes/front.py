"""A game's record: all that the cabinet shows of it.

The title reads every record, so a game imports its table and its art only inside these methods.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.match import Match
from game.mods.mod import Mod
from game.protocols import Entry, Rulebook
from scenes.scene import Cabinet, Scene
from scenes.table.role import Role
from sprites.portraits import Character
from sprites.posters import Poster
from sprites.widgets import Widget

if TYPE_CHECKING:
    from scenes.printing.parts import Parts
    from scenes.table.ceremony import Ceremony
    from scenes.table.logbook import Logbook
    from scenes.table.table import Table
    from sprites.atlas import Atlas


class Front:
    # In English, to go through `_`.
    name: str
    pitch: str
    credit: str

    poster: Poster
    rounds: Sequence[int] = ()  # The lengths of game that the set-up screen offers.
    cast: Mapping[str, Sequence[Character]] = {}  # The opponents of each level: up to six.
    travels = False  # Whether it has an `atlas`, a journey and a daily game.
    designs = ""  # The kind of thing that `designer` can draw.

    def table(self, app: Cabinet, match: Match, role: Role) -> "Table":
        raise NotImplementedError

    def read_tutorial(self) -> None:
        """Whatever `tutorial` would be slow to load. This is an errand, so it draws nothing."""

    def tutorial(self, app: Cabinet) -> "Table":
        raise NotImplementedError

    def ceremony(self, app: Cabinet, match: Match) -> "Ceremony":
        raise NotImplementedError

    def logbook(self, match: Match) -> "Logbook":
        raise NotImplementedError

    def atlas(self) -> "Atlas":
        raise NotImplementedError

    def showcase(self, app: Cabinet, rulebook: Rulebook, entry: Entry) -> list[Widget]:
        """A thing of a mod's as the table will draw it. No rows if it has no picture."""
        return []

    def parts(self, app: Cabinet, rulebook: Rulebook) -> "Parts":
        """What a real table needs, to print. With none, only the rules are printed."""
        from scenes.printing.parts import Parts

        return Parts()

    def designer(self, app: Cabinet, mod: Mod, rulebook: Rulebook, entry: Entry) -> Scene:
        raise NotImplementedError

    def forget(self) -> None:
        """Another game is opening, so free the art that the canvas does not hold."""
