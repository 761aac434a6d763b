"""A file dropped on the window."""

from functools import partial
from pathlib import Path

from game.match import Match
from game.mods.install import install, old_copies, updated_by
from game.mods.mod import Mod
from game.storage.records import read_record
from scenes.menus.message import Choice, Message
from scenes.modding.faults import saying_why_not
from scenes.modding.mods import ModsScene
from scenes.replays.viewer import Viewer
from scenes.scene import Cabinet
from scenes.seating import with_match
from sprites.i18n import _


def receive(app: Cabinet, path: Path) -> None:
    """Show a record, or install a mod and turn it on. A game on the table keeps the rules that it has."""
    with saying_why_not(app, _("That file cannot be used")):
        if path.suffix.lower() == ".toml":
            with_match(
                app,
                lambda: Match.from_record(read_record(path)),
                lambda match: app.stack.push(Viewer(app, match)),
                _("That file cannot be used"),
            )
        elif path.suffix.lower() == ".png":  # No box, since it is often dropped together with its mod.
            app.toasts.tell(_("A picture comes along with the mod that names it."))
        elif old := updated_by(path, app.home.mods_folder):
            words = _("You have another version of {mod}. Update it? The old copy will be kept in {path}")
            words = words.format(mod=old.name, path=old_copies(app.home.mods_folder))
            if old.sample:
                words = _("{mod} comes with the game. Use this version in its place?").format(mod=old.name)
            choices: list[Choice] = [
                (_("Update"), partial(_install, app, path, old)),
                (_("Keep both"), partial(_install, app, path)),
                (_("Cancel"), lambda: None),
            ]
            app.stack.push(Message(app, _("Update this mod?"), words, choices))
        else:
            _install(app, path)


def _install(app: Cabinet, path: Path, old: Mod | None = None) -> None:
    with saying_why_not(app, _("That file cannot be used")):
        mod = install(path, app.home.mods_folder, old)
        scene = app.stack.top
        if not isinstance(scene, ModsScene):
            app.stack.push(scene := ModsScene(app))
        turned_off = ", ".join(rival.name for rival in scene.welcome(mod))
        if scene.survey_of(mod).faults:
            words = _("{mod} is installed, but does not load.")
        elif turned_off:
            words = _("{mod} is on. {others} adds the same things, so it is now off.")
        elif old:
            words = _("{mod} is updated, and on for your next game.")
        else:
            words = _("{mod} is installed, and on for your next game.")
        app.toasts.tell(words.format(mod=mod.name, others=turned_off), bool(scene.survey_of(mod).faults))
