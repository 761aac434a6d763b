"""Plays the real game in a window that nobody sees, through real SDL events."""

import pygame

from game.storage.home import Home
from scenes.app import App
from scenes.destinations import Destination
from scenes.input.intents import Intent
from scenes.menus.title import Title
from scenes.window import Window
from sprites.proof import Proof

KEYS = {
    Intent.UP: "UP",
    Intent.DOWN: "DOWN",
    Intent.LEFT: "LEFT",
    Intent.RIGHT: "RIGHT",
    Intent.CONFIRM: "RETURN",
    Intent.BACK: "ESCAPE",
    Intent.ROTATE: "R",
    Intent.ROTATE_BACK: "E",
    Intent.NEXT: "TAB",
    Intent.PREVIOUS: "B",
    Intent.PEEK: "V",
    Intent.ZOOM_IN: "PAGEUP",
    Intent.ZOOM_OUT: "PAGEDOWN",
    Intent.HINT: "H",
    Intent.UNDO: "U",
    Intent.REDO: "I",
    Intent.HELP: "L",
    Intent.MENU: "P",
}


class Driver:
    """`with Driver((1280, 800), language="zh") as game:` opens the title with those settings."""

    def __init__(self, size=(640, 480), proofread=False, **settings):
        home = Home()
        vars(home.settings).update(settings)
        window = Window(size, fullscreen=False, unseen=True)
        if proofread:
            window.proof = window.canvas.proof = Proof()
        pygame.event.clear()
        self.app = App(window, home)
        self.app.stack.push(Title(self.app))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.stack.top

    def open(self, scene):
        self.app.stack.push(scene)
        scene = self.scene if isinstance(scene, Destination) else scene
        self.step()
        return scene

    def step(self, dt=1 / 30, draw=False):
        self.app.pace.begin_frame()
        return self.app.frame(dt, draw)

    def wait(self, seconds, dt=1 / 30, draw=False):
        for _ in range(round(seconds / dt)):
            self.step(dt, draw)

    def until(self, done, seconds=600, dt=0.1, draw=False):
        """Let that much of the game's own time pass, at most."""
        for _ in range(round(seconds / dt)):
            if done():
                return
            self.step(dt, draw)
        raise AssertionError(f"still waiting in {type(self.scene).__name__}")

    def settle(self):
        self.until(lambda: not self.scene.busy and not self.app.stack.busy)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.step()

    def key(self, name, mod=0, key=None):
        """Press the key at a position, such as `R` or `RETURN`. `key` is what the layout puts there."""
        key = key or getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=mod))
        self.step()

    def press(self, *intents):
        for intent in intents:
            self.key(KEYS[intent])

    def hover(self, at):
        """`at` is in points."""
        self.post(pygame.MOUSEMOTION, pos=self.app.canvas.pixels(at), rel=(1, 1), buttons=(0, 0, 0))

    def click(self, at, button=pygame.BUTTON_LEFT):
        self.hover(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=self.app.canvas.pixels(at), button=button))
        self.step()

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)

    def click_bar(self, intent):
        self.hover((1, 1))
        self.hover((2, 2))
        self.click(self.app.bar.place_of(intent, self.app.canvas, self.scene).center)

    def widget(self, label):
        return next(each for each in self.scene.focus.widgets if getattr(each, "label", None) == label)

    def click_on(self, label):
        self.click(self.widget(label).rect.center)

    def tab_to(self, label):
        wanted = self.scene.focus.widgets.index(self.widget(label))
        for _ in range((wanted - self.scene.focus.index) % len(self.scene.focus.widgets)):
            self.press(Intent.NEXT)

    def choose(self, label):
        """Press a menu's widget by keyboard."""
        self.tab_to(label)
        self.press(Intent.CONFIRM)

    def texts(self):
        """Every text on screen. This and `faults` need `proofread=True`."""
        self.app.draw()
        return [each.text for each in self.app.canvas.proof.on(self.app.canvas.surface)]

    def faults(self):
        """Clipped or overlapping text, and missing glyphs."""
        self.app.draw()
        return self.app.canvas.proof.faults(self.app.canvas.surface)

    def shot(self, path):
        self.app.stack.skip()
        self.app.draw()
        pygame.image.save(self.app.canvas.surface, str(path))
