"""A walk through every screen and both games, as the main loop runs them, with each turn of it timed."""

import threading
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import cycle
from math import inf
from pathlib import Path
from time import sleep

import pygame

from game.games import GAMES
from scenes import destinations as to
from scenes.app import App
from scenes.menus.menu import Menu
from scenes.seating import sit_down
from scenes.table.table import Table
from sprites.widgets import Button
from tools.bench.playing import ROUNDS, Baseline, Person, every_thread, new_match

_DT = 1 / 20  # A handheld's frame.
_HEAVY = Path(__file__).parent / "heavy"
_NAP = 0.004  # Seconds between frames for an errand, which would otherwise run only inside them.
_DOORS = 10  # Frames until a screen has opened and may be pressed.


class Tour:
    """No frame has time to spare, as on a slow chip, so work that is spread over frames gets its least."""

    def __init__(self, app: App) -> None:
        self.app, self.baseline = app, Baseline(app)
        self.longest: dict[str, float] = defaultdict(float)  # Seconds, by screen.
        self.silence = 0.0  # The most seconds for which the window was neither drawn nor asked for input.
        self.wait = 0.0  # The most seconds from a press to the first sight of the screen that it opens.
        self._since = self._waited = 0.0
        app.pace.real_time, app.on_life = True, self._alive
        app.settings.tutorials_offered = list(GAMES)

    def walk(self) -> None:
        self._title()
        for game in GAMES:
            self._visit(f"{game}: set-up", to.SetUp(game), "UP", "UP")
            self._game(game)
            results = self.app.stack.top
            self._choose(f"{game}: review", "Review")
            self._until_still(f"{game}: review")
            self._keys(f"{game}: review", "RETURN")  # Opens a costly move, if the game had one.
            while self.app.stack.top is not results:
                self._keys(f"{game}: review", "ESCAPE")
            self._choose(f"{game}: rematch", "Rematch")
            self._turn("title", self.app.stack.restart, _DOORS)
            self._choose(f"{game}: continue", "Continue")
            self._visit(f"{game}: journey", to.Map(game), "RIGHT", "LEFT", "RETURN", "RETURN")
            self._turn(f"{game}: journey", self._table.offer_to_resign, _DOORS)
            self._choose(f"{game}: journey", "Resign")
            self._visit(f"{game}: daily game", to.Daily(game))
            self._until_still(f"{game}: daily game")
            self._turn("title", self.app.stack.restart, 2)
            self._turn(f"{game}: demo", partial(setattr, self.app.pace, "idle", inf), 40)
            self._visit(f"{game}: set-up", to.SetUp(game))
            self._choose(f"{game}: tutorial", "Tutorial")
            self._turn(f"{game}: tutorial", frames=30)
        self._visit("record of play", to.Page.SCORES, "RIGHT", "RIGHT", "V", "RIGHT")
        for page in (to.Page.SETTINGS, to.Page.LANGUAGE, to.Page.CREDITS):
            self._visit("settings and credits", page, "DOWN")
        self._visit("replays", to.Page.REPLAYS, "RETURN", "RETURN", "RIGHT", "L")
        self._visit("Mods", to.Page.MODS)
        self._keys("a step in Mods", *["DOWN"] * 6)
        self._choose("Workshop", "Workshop")
        self._keys("Workshop", "DOWN", "DOWN")
        self._choose("Workshop: try it", "Try it")
        self._turn("title", self.app.stack.restart, _DOORS)

    def walk_heavy(self) -> None:
        """Each game by the keys, under a mod that works just under the limit."""
        self._title()
        self.app.extra_mods = [str(path) for path in sorted(_HEAVY.glob("*.rules"))]
        for game in GAMES:
            self._open(game, game)
            table, keys = self._table, cycle(("RIGHT", "RETURN"))
            while self.app.stack.top is table:
                if table.my_turn or table.animator.held:
                    self._keys(game, next(keys))
                else:
                    self._turn(game)
            assert table.match.over

    @property
    def _table(self) -> Table:
        table = self.app.stack.top
        assert isinstance(table, Table)
        return table

    def _title(self) -> None:
        """Its first frame is the measure `start`."""
        self.app.frame(0)
        while not self.app.warm_up.done or self.app.speaker.busy:
            self._turn("title")
            sleep(_DT / 2)

    def _open(self, name: str, game: str) -> None:
        """As the set-up screen does, but with the same deal each time."""
        deal = partial(new_match, self.app, game, "normal", 1, ROUNDS.get(game))
        self._turn(name, partial(sit_down, self.app, deal, self.app.stack.restart), _DOORS)

    def _game(self, game: str) -> None:
        self._open(f"{game}: opening", game)
        table = self._table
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

    def _until_still(self, name: str) -> None:
        while self.app.stack.top.busy:
            self._turn(name)

    def _visit(self, name: str, place: to.Destination, *keys: str) -> None:
        self._turn("title", self.app.stack.restart, 2)
        self._turn(name, partial(self.app.stack.push, place), _DOORS)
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
        count, stack = 0, self.app.stack
        while count < frames or stack.held or stack.waiting:
            self.app.pace.idle = 0
            self._since = began = every_thread()
            with self.app.watched():
                deed()
                self.app.frame(_DT)
            self.app.between_frames()
            self._alive()
            self.longest[name] = max(self.longest[name], every_thread() - began)
            if any(thread.name == "errand" for thread in threading.enumerate()):
                sleep(_NAP)
            self._waited += every_thread() - began
            self.wait = max(self.wait, self._waited)
            unseen = stack.held or stack.waiting
            self._waited *= unseen
            count, deed = 1 if unseen else count + 1, lambda: None
        self.baseline.tick()

    def _alive(self) -> None:
        self.silence, self._since = max(self.silence, every_thread() - self._since), every_thread()


def _press(key: str) -> None:
    code = getattr(pygame, f"K_{key.lower() if len(key) == 1 else key}")
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=code, scancode=getattr(pygame, f"KSCAN_{key}"), mod=0))
