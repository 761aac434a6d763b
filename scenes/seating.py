"""The way to a table, whose game may take a while to load, deal or play through."""

from collections.abc import Callable

from game.errors import GameError
from game.match import Match
from scenes import destinations as to
from scenes.menus.message import Message
from scenes.scene import Cabinet
from scenes.table.role import Role
from sprites.i18n import _, language


def sit_down(
    app: Cabinet, deal: Callable[[], Match | None], go: Callable[[to.Table], object], role: Role = Role.PLAY
) -> None:
    """`deal` is an errand. It gives None if a notice says why there is no game."""

    def attempt() -> Match | GameError | None:
        try:
            return deal()
        except GameError as error:
            return error

    def then(dealt: Match | GameError | None) -> None:
        if isinstance(dealt, GameError):
            app.stack.push(Message(app, _("This game cannot start"), dealt.shown(language())))
        elif dealt:
            go(to.Table(dealt, role))

    app.stack.after(attempt, then)
