"""The list of the games that the cabinet shows."""

from typing import TYPE_CHECKING

from game.bots import BOTS
from game.events import ONLOOKER
from game.match import Match
from game.protocols import HUMAN
from scenes.cup.front import CupFront
from scenes.front import Front
from scenes.names import Player, seated
from scenes.rice.front import RiceFront
from scenes.scene import Cabinet
from scenes.table.role import Role
from sprites.i18n import _

if TYPE_CHECKING:
    from scenes.table.logbook import Logbook
    from scenes.table.table import Table

FRONTS: dict[str, Front] = {"rice": RiceFront(), "cup": CupFront()}
USUAL_OPPONENT = "normal"


def game_name(game: str) -> str:
    return _(FRONTS[game].name)


def usual_seats(app: Cabinet, game: str, players: int) -> list[str]:
    """Who played this game last time, or else a person and opponents."""
    last = [kind for kind in app.settings.seats.get(game, ()) if kind in (HUMAN, *BOTS)]
    return [*(last or [HUMAN]), *[USUAL_OPPONENT] * players][:players]


def players_of(match: Match) -> list[Player]:
    return seated(FRONTS[match.rulebook.game].cast, match.seats, match.seed, match.names)


def logbook_for(match: Match, viewer: int = ONLOOKER) -> "Logbook":
    logbook = FRONTS[match.rulebook.game].logbook(match)
    logbook.players, logbook.viewer = players_of(match), viewer
    return logbook


def table_for(app: Cabinet, match: Match, role: Role = Role.PLAY) -> "Table":
    game = match.rulebook.game
    for other in FRONTS.keys() - {game}:
        FRONTS[other].forget()
    app.make_room()
    return FRONTS[game].table(app, match, role)
