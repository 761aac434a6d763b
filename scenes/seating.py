"""The way to a table, whose game may take a while to load, deal or play through."""

from collections.abc import Callable

from game.errors import GameError
from game.match import Match
from scenes import destinations as to
from scenes.menus.message import Message
from scenes.scene import Cabinet
from scenes.table.role import Role
from sprites.i18n import _, language

Deal = Callable[[], Match | None]  # None if a notice says why there is no game.


def with_match(app: Cabinet, deal: Deal, use: Callable[[Match], object], failure: str) -> None:
    """`deal` is an errand. If it raises, a box with the title `failure` says why."""

    def attempt() -> Match | GameError | None:
        try:
            return deal()
        except GameError as error:
            return error

    def then(dealt: Match | GameError | None) -> None:
        if isinstance(dealt, GameError):
            app.stack.push(Message(app, failure, dealt.shown(language())))
        elif dealt:
            use(dealt)

    app.stack.after(attempt, then)


def sit_down(app: Cabinet, deal: Deal, go: Callable[[to.Table], object], role: Role = Role.PLAY) -> None:
    def prepare() -> Match | None:
        if match := deal():
            app.home.progress.games(
                match.rulebook.game
            )  # The table looks in it, and it grows with each game.
        return match

    with_match(app, prepare, lambda match: go(to.Table(match, role)), _("This game cannot start"))
