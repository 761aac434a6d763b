"""A file dropped on the window."""

from pathlib import Path

from game.errors import GameError
from game.match import Match
from game.mods.install import install
from game.storage.records import read_record
from scenes.menus.message import Message
from scenes.modding.mods import ModsScene
from scenes.replays.viewer import Viewer
from scenes.scene import Cabinet
from sprites.i18n import _


def receive(app: Cabinet, path: Path) -> None:
    """Show a record, or install a mod and turn it on. A game on the table keeps the rules that it has."""
    try:
        if path.suffix.lower() == ".toml":
            app.stack.push(Viewer(app, Match.from_record(read_record(path))))
            return
        mod = install(path, app.home.mods_folder)
    except GameError as error:
        app.stack.push(Message(app, _("That file cannot be used"), str(error)))
        return
    scene = app.stack.top
    if not isinstance(scene, ModsScene):
        app.stack.push(scene := ModsScene(app))
    scene.welcome(mod)
    app.toasts.tell(_("{mod} is installed, and on for your next game.").format(mod=mod.name))
