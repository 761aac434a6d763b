"""A walk through every screen and both games, as the main loop runs them, with each turn of it timed."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from time import sleep

import pygame

from game.games import GAMES
from scenes import destinations as to
from scenes.app import App
from scenes.menus.menu import Menu
from scenes.table.table import Table
from sprites.widgets import Button
from tools.bench.playing import ROUNDS, Baseline, Person, deal, main_clock

_DT = 1 / 20  # A handheld's frame.
_DOORS = 10  # Frames until a screen has opened and may be pressed.


class Tour:
    """No frame has time to spare, as on a slow chip, so work that is spread over frames gets its least."""

    def __init__(self, app: App) -> None:
        self.app, self.baseline = app, Baseline(app)
        self.longest: dict[str, float] = defaultdict(float)  # Seconds, by screen.
        self.silence = 0.0  # The most seconds for which the window was neither drawn nor asked for input.
        self.wait = 0.0  # The most seconds from a press to the first sight of the screen that it opens.
        self._since = self._waited = 0.0
        app.real_time, app.on_life = True, self._alive
        app.settings.tutorials_offered = list(GAMES)

    def walk(self) -> None:
        self._title()
        for game in GAMES:
            self._game(game)
            for name, place in (("journey map", to.Map), ("daily game", to.Daily), ("demo", to.Demo)):
                self._visit(f"{game}: {name}", place(game), "RIGHT", "RIGHT")
            self._visit(f"{game}: tutorial", to.Tutorial(game), frames=40)
        self._visit("record of play", to.Page.SCORES, "RIGHT", "RIGHT", "V", "RIGHT")
        for page in (to.Page.SETTINGS, to.Page.LANGUAGE, to.Page.CREDITS):
            self._visit("settings and credits", page, "DOWN")
        self._visit("replays", to.Page.REPLAYS, "DOWN", "RETURN", "RETURN", "RIGHT")
        self._visit("Mods", to.Page.MODS)
        self._keys("a step in Mods", *["DOWN"] * 6)
        self._choose("Workshop", "Workshop")
        self._keys("Workshop", "DOWN", "DOWN")
        self._choose("Workshop: try it", "Try it")
        self._turn("title", self.app.stack.restart, _DOORS)

    def _title(self) -> None:
        """Its first frame is the measure `start`."""
        self.app.frame(0)
        while not self.app.warm_up.done or self.app.speaker.busy:
            self._turn("title")
            sleep(_DT / 2)

    def _game(self, game: str) -> None:
        self._visit(f"{game}: set-up", to.SetUp(game), "UP", "UP")
        self._turn(f"{game}: opening", partial(deal, self.app, game, "normal", 1, ROUNDS.get(game)), _DOORS)
        table = self.app.stack.top
        assert isinstance(table, Table)
        person, looked = Person(table), False
        while self.app.stack.top is table:
            if table.my_turn and len(table.match.steps) > 6 and not looked:
                looked = True
                self._keys(f"{game}: hint", "H")
                while table.thinking is not None:
                    self._turn(f"{game}: hint")
                self._keys(f"{game}: pause and log", "P", "ESCAPE", "L", "RIGHT", "RIGHT", "ESCAPE")
            self._turn(f"{game}: results" if table.match.over else f"{game}: play", person.deed(_DT))
        self._turn(f"{game}: results", frames=30)
        self._turn(f"{game}: review", partial(self.app.stack.restart, to.Review(table.match)))
        while self.app.stack.top.busy:
            self._turn(f"{game}: review")
        self._keys(f"{game}: review", "RETURN")

    def _visit(self, name: str, place: to.Destination, *keys: str, frames: int = _DOORS) -> None:
        self._turn("title", self.app.stack.restart, 2)
        self._turn(name, partial(self.app.stack.push, place), frames)
        self._keys(name, *keys)

    def _keys(self, name: str, *keys: str) -> None:
        for key in keys:
            self._turn(name, partial(_press, key), _DOORS)

    def _choose(self, name: str, label: str) -> None:
        menu = self.app.stack.top
        assert isinstance(menu, Menu)
        button = next(each for each in menu.focus.widgets if isinstance(each, Button) and each.label == label)
        self._turn(name, button.activate, _DOORS)

    def _turn(self, name: str, deed: Callable[[], object] = lambda: None, frames: int = 1) -> None:
        """Do something in one frame, and let those after it pass."""
        count = 0
        while count < frames or self.app.stack.held:
            self.app.pace.idle = 0
            self._since = began = main_clock()
            with self.app.watched():
                deed()
                self.app.frame(_DT)
            self.app.between_frames()
            self._alive()
            self.longest[name] = max(self.longest[name], main_clock() - began)
            self._waited += main_clock() - began
            self.wait = max(self.wait, self._waited)
            self._waited *= self.app.stack.held
            count, deed = 1 if self.app.stack.held else count + 1, lambda: None
        self.baseline.tick()

    def _alive(self) -> None:
        self.silence, self._since = max(self.silence, main_clock() - self._since), main_clock()


def _press(key: str) -> None:
    code = getattr(pygame, f"K_{key.lower() if len(key) == 1 else key}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=code, scancode=getattr(pygame, f"KSCAN_{key}"), mod=0))
