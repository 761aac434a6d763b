"""A mod that is being worked on: reloaded when it is saved, with its last good version kept."""

from collections.abc import Sequence
from functools import partial

from game.mods.mod import Mod
from game.mods.survey import Survey, survey
from scenes.errand import Errand
from scenes.modding.watch import Watch
from scenes.scene import Cabinet
from sprites.i18n import _
from sprites.sound.effects import Effect


class LiveMod:
    def __init__(self, app: Cabinet, mod: Mod, in_force: Sequence[Mod]) -> None:
        self._app, self.mod = app, mod
        self._in_force = in_force
        self._watch = Watch(mod.stamp)
        self._reading: Errand[Survey] | None = None
        self.latest = self.good = survey(mod, in_force)  # `good` is the last that loaded, if any has.

    def reloaded(self, dt: float) -> bool:
        """Call on each frame. Returns whether the mod has just been read again."""
        if self._watch.changed(dt):
            self._reading = Errand(partial(survey, self.mod, self._in_force), aside=self._app.pace.real_time)
        if not (self._reading and self._reading.done()):
            return False
        self.latest, self._reading = self._reading.result(), None
        if not self.latest.faults:
            self.good = self.latest
            self._app.toasts.tell(_("Reloaded"))
        self._app.sound(Effect.REFUSE if self.latest.faults else Effect.CONFIRM)
        self._app.redraw()
        return True
