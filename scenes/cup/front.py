"""What the cabinet shows of cup."""

from functools import partial
from typing import TYPE_CHECKING

from game.match import Match
from game.protocols import Entry, Rulebook
from scenes.front import Front
from scenes.scene import Cabinet
from scenes.table.role import Role
from sprites.cup.poster import POSTER
from sprites.i18n import N_
from sprites.portraits import Character, Mood
from sprites.widgets import Widget

if TYPE_CHECKING:
    from scenes.printing.parts import Parts
    from scenes.table.ceremony import Ceremony
    from scenes.table.logbook import Logbook
    from scenes.table.table import Table
    from sprites.atlas import Atlas


def _portrait(name: str, mood: Mood) -> str:
    from sprites.cup import portraits

    return portraits.markup(name.lower(), mood)


def _cast(*names: str) -> tuple[Character, ...]:
    return tuple(Character(name, partial(_portrait, name)) for name in names)


_CAST = {
    "random": _cast(N_("Inky"), N_("Mittens"), N_("Quack"), N_("Bao"), N_("Hopper")),
    "easy": _cast(N_("Benny"), N_("Lulu"), N_("Otto"), N_("Pia"), N_("Gus")),
    "normal": _cast(N_("Marta"), N_("Kofi"), N_("Ines"), N_("Ravi"), N_("Yuki")),
    "hard": _cast(N_("Doc"), N_("Vera"), N_("Silas"), N_("Opal"), N_("Duke")),
}


class CupFront(Front):
    name = N_("One Night World Cup")
    pitch = N_("Read the cards, and bet your chips on the team that will win. With no edge, you may pass.")
    credit = N_(
        "One Night World Cup is a free game by the author of 一夜世足 v1.6."
        " Chips are points, and no money is involved."
    )
    poster = POSTER
    travels = True
    cast = _CAST
    rounds = (1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20)

    def table(self, app: Cabinet, match: Match, role: Role) -> "Table":
        from scenes.cup.table import CupTable

        return CupTable(app, match, role)

    def read_tutorial(self) -> None:
        from scenes.table.lesson import plan_of

        plan_of("cup")

    def tutorial(self, app: Cabinet) -> "Table":
        from scenes.cup.tutorial import CupTutorial

        return CupTutorial(app)

    def ceremony(self, app: Cabinet, match: Match) -> "Ceremony":
        from scenes.cup.ceremony import Podium

        return Podium(app, match)

    def logbook(self, match: Match) -> "Logbook":
        from scenes.cup.logbook import CupLogbook

        return CupLogbook(match)

    def atlas(self) -> "Atlas":
        from sprites.cup.country import ATLAS

        return ATLAS

    def parts(self, app: Cabinet, rulebook: Rulebook) -> "Parts":
        from scenes.cup.printed import parts

        return parts(app, rulebook)

    def showcase(self, app: Cabinet, rulebook: Rulebook, entry: Entry) -> list[Widget]:
        from scenes.cup.showcase import showcase

        return showcase(app, rulebook, entry)
