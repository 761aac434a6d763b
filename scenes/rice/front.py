"""What the cabinet shows of rice."""

from typing import TYPE_CHECKING

from game.match import Match
from game.mods.mod import Mod
from game.protocols import Entry, Rulebook
from scenes.front import Front
from scenes.rice.cast import CAST
from scenes.scene import Cabinet, Scene
from scenes.table.role import Role
from sprites.i18n import N_
from sprites.rice.poster import POSTER
from sprites.widgets import Widget

if TYPE_CHECKING:
    from scenes.printing.parts import Parts
    from scenes.table.ceremony import Ceremony
    from scenes.table.logbook import Logbook
    from scenes.table.table import Table
    from sprites.atlas import Atlas


class RiceFront(Front):
    name = N_("Seasons of Rice")
    pitch = N_("Draft cards and lay them into your landscape. Close paddies with paths to score them.")
    credit = N_(
        "Seasons of Rice is a game by Corry Damey. This is an unofficial adaptation,"
        " with our own cards and art."
    )
    poster = POSTER
    travels = True
    cast = CAST
    designs = "card"

    def table(self, app: Cabinet, match: Match, role: Role) -> "Table":
        from scenes.rice.table import RiceTable

        return RiceTable(app, match, role)

    def read_tutorial(self) -> None:
        from scenes.table.lesson import plan_of

        plan_of("rice")

    def tutorial(self, app: Cabinet) -> "Table":
        from scenes.rice.tutorial import RiceTutorial

        return RiceTutorial(app)

    def ceremony(self, app: Cabinet, match: Match) -> "Ceremony":
        from scenes.rice.ceremony import Harvest

        return Harvest(app, match)

    def logbook(self, match: Match) -> "Logbook":
        from scenes.rice.logbook import RiceLogbook

        return RiceLogbook(match)

    def atlas(self) -> "Atlas":
        from sprites.rice.country import ATLAS

        return ATLAS

    def parts(self, app: Cabinet, rulebook: Rulebook) -> "Parts":
        from scenes.rice.printed import parts

        return parts(app, rulebook)

    def showcase(self, app: Cabinet, rulebook: Rulebook, entry: Entry) -> list[Widget]:
        from scenes.rice.showcase import showcase

        return showcase(app, rulebook, entry)

    def designer(self, app: Cabinet, mod: Mod, rulebook: Rulebook, entry: Entry) -> Scene:
        from scenes.rice.designer import Designer

        return Designer(app, mod, rulebook, entry)

    def forget(self) -> None:
        from sprites.rice import tiles

        tiles.forget()
