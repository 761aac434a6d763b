"""The real game, played with nothing but a virtual pad's d-pad and buttons."""

import random

from scenes.table.table import Table
from sprites.widgets import Chooser, Slider
from tests.driver import Driver

DPAD = ("dpup", "dpdown", "dpleft", "dpright")
# For a player who does not need the tutorials, against the quickest opponents.
VETERAN = {
    "tutorials_offered": ["rice", "cup"],
    "seats": {"rice": ["human", "easy"], "cup": ["human", "easy", "easy", "easy"]},
}


class Handheld(Driver):
    def __init__(self, pad, size=(640, 480), **settings):
        super().__init__(size, **settings)
        self.pad = pad
        self._chance = random.Random(7)
        self.step()

    @property
    def where(self):
        return type(self.scene).__name__

    def tap(self, *buttons):
        for button in buttons:
            for down in (True, False):
                self.pad.set(button, down)
                self.step()

    def confirm(self):
        """Press A as one who has looked first, since the game passes over a press that follows a skip."""
        self.wait(0.5, dt=0.1)
        self.tap("a")

    def walk_to(self, label):
        """Wander by d-pad until the focus is there, which shows that the d-pad can reach it."""
        for _ in range(600):
            current = self.scene.focus.current
            if getattr(current, "label", None) == label:
                return
            # Left and right would change a setting.
            ways = DPAD[:2] if isinstance(current, Chooser | Slider) else DPAD
            self.tap(self._chance.choice(ways))
        raise AssertionError(f"the d-pad does not reach {label!r} in {self.where}")

    def pick(self, *labels):
        for label in labels:
            self.walk_to(label)
            self.confirm()

    def set_up(self, game):
        """From a title with no saves, where the games are side by side."""
        self.tap(*["dpright"] * (game == "cup"), "a")
        self.scene.seed = 3

    def start(self, game):
        self.set_up(game)
        self.tap("start")
        assert isinstance(self.scene, Table) or self.where == "Cover"
        return self.app.stack.scenes[1]

    def play_until(self, done):
        """Move the cursor, turn the card and confirm, with no thought for the score."""
        for _ in range(1500):
            if done():
                return
            if isinstance(self.scene, Table) and self.scene.my_turn:
                self.tap(self._chance.choice([*DPAD, "leftshoulder", "rightshoulder", "x"]))
            if not done():
                self.confirm()
        raise AssertionError(f"the pad gets no further in {self.where}")

    def play_a_move(self, match):
        made = len(match.steps)
        self.play_until(lambda: len(match.steps) > made)
