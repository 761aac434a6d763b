"""The list of mods: on and off, their order, and what each does."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from math import inf
from typing import NamedTuple

from game.games import GAMES
from game.mods.install import additions, create_unnamed
from game.mods.library import installed
from game.mods.loading import turned_on
from game.mods.mod import Mod
from game.mods.packages import fold
from game.mods.survey import Survey, Surveyor, survey
from scenes.errand import Errand
from scenes.games import FRONTS, game_name
from scenes.input.intents import Intent
from scenes.menus.message import Message
from scenes.modding.browser import Browser
from scenes.modding.details import mod_details
from scenes.modding.faults import saying_why_not
from scenes.modding.folders import show_folder
from scenes.modding.rows import Choice, DropZone, Switch
from scenes.modding.tiles import Pill, Tile
from scenes.modding.watch import Watch
from scenes.modding.workshop import Workshop
from scenes.scene import Cabinet, Prompt
from sprites import theme
from sprites.i18n import _, language
from sprites.widgets import SCROLL_BAR, Button, Widget


class _Found(NamedTuple):
    survey: Survey
    thorough: bool
    required: bool  # By a mod that is on.


class ModsScene(Browser):
    """Mods load from the top of the list down. A row keeps its place when it is turned on or off."""

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self.mods = turned_on(app.home)
        self._surveyor = Surveyor(())
        self._surveys: dict[Mod, Survey] = {}
        self._stale: dict[Mod, None] = {}
        self._thorough: set[Mod] = set()
        self._required: set[Mod] = set()
        self._errand: Errand[_Found] | None = None
        self._measured = 0  # Rows of the details that the errand has found.
        self._watch = Watch(lambda: [(mod, mod.stamp()) for mod in installed(app.home.mods_folder)])
        self.enter()
        self.survey_of(self.mod)

    @property
    def mod(self) -> Mod:
        return self.mods[self.chosen]

    def enter(self) -> None:
        found = {fold(mod.name): mod for mod in installed(self.app.home.mods_folder)}
        names = dict.fromkeys([*(fold(mod.name) for mod in self.mods), *found])
        self.mods = [found[name] for name in names if name in found]
        self.chosen = min(self.chosen, len(self.mods) - 1)
        self._survey_again()

    def welcome(self, mod: Mod) -> list[Mod]:
        """Turn on and show a mod that has just been installed. Returns those that had to go off for it."""
        self.enter()
        self.chosen = self.mods.index(mod)
        on, adds = self._on(), additions(mod)
        self._store(on | {mod})
        rivals = [other for other in self.mods if other in on - {mod} and adds & additions(other)]
        if rivals and not survey(mod, [each for each in self._with(mod) if each not in rivals]).faults:
            self._store(self._on() - {*rivals})
        self.focus_chosen()
        return [rival for rival in rivals if rival not in self._surveyor.in_force]

    def survey_of(self, mod: Mod) -> Survey:
        """Thoroughly, and at once."""
        if mod not in self._thorough:
            self._take(self._surveying(mod, thorough=True)())
        return self._surveys[mod]

    def heading(self) -> str:
        return _("Mods")

    def make_rows(self) -> list[Switch]:
        if not self.app.pace.real_time:
            self.survey_of(self.mod)
        rows = [
            Switch("", "", partial(self.choose, n), partial(self._turn, n)) for n in range(len(self.mods))
        ]
        for row, mod in zip(rows, self.mods, strict=True):
            self._label(row, mod)
        return rows

    def make_footer(self) -> list[Widget]:
        return [DropZone(_("Drop a mod on this window to add it"))]

    def make_details(self) -> list[Widget]:
        found = self._surveys.get(self.mod) or Survey(self.mod)
        if self.mod not in self._surveys:
            state = Pill(_("Loading…"))
        elif found.faults:
            state = Pill(_("Does not load"), theme.CORAL, "warning")
        elif self.mod in self._surveyor.in_force:
            state = Pill(_("On"), theme.LEAF, "check")
        elif self.mod in self._required:
            state = Pill(_("On, for another mod"), theme.SKY, "check")
        else:
            state = Pill(_("Off"), icon="power")
        return mod_details(self.app, found, self.mods, state)

    def make_buttons(self) -> tuple[list[Button], list[Button]]:
        last = len(self.mods) - 1
        return [
            Button(_("New"), self._ask_for_game, icon="plus"),
            Button(_("Folder"), lambda: show_folder(self.app, self.app.home.mods_folder), icon="puzzle"),
        ], [
            Button(_("Workshop"), self._open_workshop, colour=theme.GOLD),
            Button(_("Earlier"), partial(self._move, -1), icon="up", enabled=self.chosen > 0),
            Button(_("Later"), partial(self._move, 1), icon="down", enabled=self.chosen < last),
        ]

    def prompts(self) -> list[Prompt]:
        prompts = super().prompts()
        if isinstance(row := self.focus.current, Switch) and prompts[0].intent is Intent.CONFIRM:
            prompts[0] = Prompt(Intent.CONFIRM, _("Turn off") if row.on else _("Turn on"))
        return prompts

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._watch.changed(dt):
            self.enter()
            self.layout()
            self.app.redraw()
        else:
            self._work()

    def _work(self) -> None:
        """One piece at a time, what is in sight first, so that a long list never holds up the screen."""
        pace = self.app.pace
        if self._errand:
            if self._errand.done() and self._is_measured(found := self._errand.result()):
                self._show(found)
                self._errand = None
        elif tile := self._unpainted():
            tile.paint(self.app.canvas, pace.left if pace.real_time else inf)
            if not tile.showcase:
                self.app.redraw()
        elif self._stale or self.mod not in self._thorough:
            rows, screen = dict(zip(self.mods, self.rows, strict=True)), self.app.canvas.rect
            seen = (mod for mod in self._stale if rows[mod].rect.colliderect(screen))
            mod = next(chain({self.mod} - self._thorough, seen, self._stale))
            self._errand = Errand(self._surveying(mod, mod == self.mod), aside=pace.real_time)

    def _is_measured(self, found: _Found) -> bool:
        """A long list of details outlasts a frame. Lines are remembered, so each call gets further."""
        pace = self.app.pace
        if pace.real_time and self.details and found.survey.mod == self.mod:
            rows = mod_details(self.app, found.survey, self.mods, Pill(_("On")))
            for row in rows[self._measured :]:
                row.height(self.app.canvas, self.details.rect.width - SCROLL_BAR)
                self._measured += 1
                if pace.left < 0:
                    return False
        self._measured = 0
        return True

    def _surveying(self, mod: Mod, thorough: bool) -> Callable[[], _Found]:
        surveyor, in_force = self._surveyor, self._with(mod)

        def work() -> _Found:
            apart = thorough and mod not in surveyor.in_force
            found = survey(mod, in_force) if apart else surveyor.survey(mod, at_a_glance=not thorough)
            return _Found(found, thorough, surveyor.is_required(mod, found.games))

        return work

    def _take(self, found: _Found) -> None:
        mod = found.survey.mod
        self._surveys[mod] = found.survey
        self._stale.pop(mod, None)
        self._thorough |= {mod} if found.thorough else set()
        self._required = self._required | {mod} if found.required else self._required - {mod}

    def _show(self, found: _Found) -> None:
        mod = found.survey.mod
        if mod in self._thorough:
            return
        before = self._surveys.get(mod)
        same = before and before.says_the_same(found.survey) and found.required == (mod in self._required)
        self._take(found)
        self._label(self.rows[self.mods.index(mod)], mod)
        if mod == self.mod and not same:
            self.layout()
        self.app.redraw()

    def _unpainted(self) -> Tile | None:
        details = self.details
        tiles = (row for row in details.rows if row.rect.colliderect(details.rect)) if details else ()
        return next((tile for tile in tiles if isinstance(tile, Tile) and tile.showcase), None)

    def _label(self, row: Choice, mod: Mod) -> None:
        found = self._surveys.get(mod) or Survey(mod)
        row.label = found.title(language()) if mod in self._surveys else "…"
        row.note = " · ".join(map(game_name, found.games))
        row.poster = FRONTS[found.games[0]].poster if found.games else None
        row.on, row.sign = mod in self._surveyor.in_force, None
        if found.faults:
            row.sign, row.note = ("warning", theme.CORAL), _("Does not load")
        elif found.failures:
            row.sign, row.note = ("cross", theme.CORAL), _("An example fails")
        elif row.on and (found.clashes or found.warnings):
            row.sign = "bulb", theme.GOLD

    def _on(self) -> set[Mod]:
        names = set(map(fold, self.app.settings.mods))
        return {mod for mod in self.mods if fold(mod.name) in names}

    def _with(self, mod: Mod) -> list[Mod]:
        """What would be in force if this one were on."""
        on = self._on() | {mod}
        return [each for each in self.mods if each in on]

    def _survey_again(self) -> None:
        on = self._on()
        self._surveyor = Surveyor([mod for mod in self.mods if mod in on])
        self._stale, self._thorough, self._errand = dict.fromkeys(self.mods), set(), None

    def _store(self, on: set[Mod]) -> None:
        self.app.settings.mods = [mod.name for mod in self.mods if mod in on]
        self.app.home.save_settings()
        self._survey_again()
        self.layout()

    def _turn(self, index: int) -> None:
        self.choose(index)
        self._store(self._on() ^ {self.mod})

    def _move(self, step: int) -> None:
        self.mods.insert(self.chosen + step, self.mods.pop(self.chosen))
        self.chosen += step
        self._store(self._on())
        self.reveal_chosen()

    def _open_workshop(self) -> None:
        self.app.stack.after(partial(Workshop, self.app, self.mod, self._with(self.mod)), self.app.stack.push)

    def _ask_for_game(self) -> None:
        words = _("A working mod is written for you to change in any text editor. Which game is it for?")
        choices = [(game_name(game), partial(self._create, game)) for game in GAMES]
        self.app.stack.push(Message(self.app, _("New mod"), words, choices))

    def _create(self, game: str) -> None:
        with saying_why_not(self.app, _("New mod")):
            self.welcome(create_unnamed(game, self.app.home.mods_folder, language()))
            self._open_workshop()
