"""The offer of a tutorial, at whichever door a new player first comes to a game."""

from scenes import destinations as to
from scenes.games import FRONTS, game_name
from scenes.menus.message import Message
from scenes.scene import Cabinet
from sprites.i18n import _


def teach(app: Cabinet, game: str) -> None:
    app.stack.after(FRONTS[game].read_tutorial, lambda _read: app.stack.push(to.Tutorial(game)))


def offer_tutorial(app: Cabinet, game: str) -> None:
    offered = app.settings.tutorials_offered
    if game not in offered:
        offered.append(game)
        app.home.save_settings()
        words = _("Learn it by playing a few short turns. No reading needed.")
        choices = (_("Teach me"), lambda: teach(app, game)), (_("I know it"), lambda: None)
        title = _("New to {game}?").format(game=game_name(game))
        app.stack.top.layout()  # It is drawn beneath the offer.
        app.stack.push(Message(app, title, words, choices, FRONTS[game].poster))
