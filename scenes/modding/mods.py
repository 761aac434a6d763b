"""The list of mods: on and off, their order, and what each does."""

from functools import partial

from game.errors import GameError
from game.games import GAMES
from game.mods.install import create_unnamed
from game.mods.library import installed
from game.mods.loading import turned_on
from game.mods.mod import Mod
from game.mods.packages import fold
from game.mods.survey import Survey, survey
from scenes.games import game_name
from scenes.input.intents import Intent
from scenes.menus.message import Message
from scenes.modding.browser import Browser
from scenes.modding.details import mod_details
from scenes.modding.folders import show_folder
from scenes.modding.rows import Switch
from scenes.modding.watch import Watch
from scenes.modding.workshop import Workshop
from scenes.scene import Cabinet, Prompt
from sprites import theme
from sprites.i18n import _, language
from sprites.widgets import Button, Widget


class ModsScene(Browser):
    """Mods load from the top of the list down. A row keeps its place when it is turned on or off."""

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self.mods = turned_on(app.home)
        self._surveys: dict[Mod, Survey] = {}
        self._stale: list[Mod] = []
        self._watch = Watch(lambda: [(mod, mod.stamp()) for mod in installed(app.home.mods_folder)])

    @property
    def mod(self) -> Mod:
        return self.mods[self.chosen]

    def enter(self) -> None:
        found = installed(self.app.home.mods_folder)
        self.mods = [mod for mod in dict.fromkeys([*self.mods, *found]) if mod in found]
        self.chosen = min(self.chosen, len(self.mods) - 1)
        self._stale = list(self.mods)

    def welcome(self, mod: Mod) -> None:
        """Turn on and show a mod that has just been installed."""
        self.enter()
        self.chosen = self.mods.index(mod)
        self._store(self._on() | {mod})
        self.focus_chosen()

    def heading(self) -> str:
        return _("Mods")

    def make_rows(self) -> list[Switch]:
        self._survey(self.mod)
        on = self._on()
        rows = []
        for index, mod in enumerate(self.mods):
            found = self._surveys.get(mod) or Survey(mod)
            note = " · ".join(map(game_name, found.games))
            row = Switch(
                found.title(language()), note, partial(self.choose, index), partial(self._turn, index)
            )
            row.on = mod in on
            if found.faults:
                row.sign, row.note = ("warning", theme.CORAL), _("Does not load")
            elif found.failures:
                row.sign, row.note = ("cross", theme.CORAL), _("An example fails")
            elif row.on and (found.clashes or found.warnings):
                row.sign = "bulb", theme.GOLD
            rows.append(row)
        return rows

    def make_details(self) -> list[Widget]:
        return mod_details(self._survey(self.mod), self.mods)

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
        if self._stale:  # One a frame, so that a long list does not hold up the screen.
            self._survey(self._stale[0])
            self.layout()
            self.app.redraw()

    def _on(self) -> set[Mod]:
        names = set(map(fold, self.app.settings.mods))
        return {mod for mod in self.mods if fold(mod.name) in names}

    def _with(self, mod: Mod) -> list[Mod]:
        """What would be in force if this one were on."""
        on = self._on() | {mod}
        return [each for each in self.mods if each in on]

    def _survey(self, mod: Mod) -> Survey:
        if mod in self._stale:
            self._stale.remove(mod)
            self._surveys[mod] = survey(mod, self._with(mod))
        return self._surveys[mod]

    def _store(self, on: set[Mod]) -> None:
        self.app.settings.mods = [mod.name for mod in self.mods if mod in on]
        self.app.home.save_settings()
        self._stale = list(self.mods)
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
        self.app.stack.push(Workshop(self.app, self.mod, self._with(self.mod)))

    def _ask_for_game(self) -> None:
        words = _("A working mod is written for you to change in any text editor. Which game is it for?")
        choices = [(game_name(game), partial(self._create, game)) for game in GAMES]
        self.app.stack.push(Message(self.app, _("New mod"), words, choices))

    def _create(self, game: str) -> None:
        try:
            self.welcome(create_unnamed(game, self.app.home.mods_folder))
        except GameError as error:
            self.app.stack.push(Message(self.app, _("New mod"), str(error)))
        else:
            self._open_workshop()
