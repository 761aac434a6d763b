"""The way into each game's table. A game's code loads only when it is played, which keeps start-up short."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.bots import BOTS, prepare
from game.errors import GameError
from game.match import Match
from game.mods.loading import for_play
from game.protocols import HUMAN
from scenes.memory import make_room
from scenes.menus.message import Message
from scenes.scene import Cabinet
from scenes.table.role import Role
from sprites.i18n import _
from sprites.rice import tiles

if TYPE_CHECKING:
    from scenes.table.ceremony import Ceremony
    from scenes.table.table import Table


USUAL_OPPONENT = "normal"


def usual_seats(app: Cabinet, game: str, players: int) -> list[str]:
    """Who played this game last time, or else a person and opponents."""
    last = [kind for kind in app.settings.seats.get(game, ()) if kind in (HUMAN, *BOTS)]
    return [*(last or [HUMAN]), *[USUAL_OPPONENT] * players][:players]


def table_for(app: Cabinet, match: Match, role: Role = Role.PLAY) -> "Table":
    if match.rulebook.game != "rice":
        tiles.forget()
    make_room(app.canvas.cache)
    prepare(match.rulebook.game)
    if match.rulebook.game == "rice":
        from scenes.rice.table import RiceTable

        return RiceTable(app, match, role)
    from scenes.cup.table import CupTable

    return CupTable(app, match, role)


def ceremony_for(app: Cabinet, match: Match) -> "Ceremony":
    if match.rulebook.game == "rice":
        from scenes.rice.ceremony import Harvest

        return Harvest(app, match)
    from scenes.cup.ceremony import Podium

    return Podium(app, match)


def tutorial_for(app: Cabinet, game: str) -> "Table":
    app.loading()
    if game == "rice":
        from scenes.rice.tutorial import RiceTutorial

        return RiceTutorial(app)
    from scenes.cup.tutorial import CupTutorial

    return CupTutorial(app)


def start(app: Cabinet, game: str, seats: Sequence[str], seed: int, rounds: int | None = None) -> None:
    """Begin a game under the mods in force, or say why it cannot begin."""
    app.loading()
    try:
        match = Match.new(for_play(app.home, game, app.extra_mods, len(seats), rounds), seats, seed)
    except GameError as error:
        app.stack.push(Message(app, _("This game cannot start"), str(error)))
    else:
        app.stack.restart(table_for(app, match))
