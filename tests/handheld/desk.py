import pygame

from game.storage.settings import Settings
from scenes.input.controls import Controls
from scenes.input.intents import Device, Press


class Desk:
    """The controls, fed from SDL's own queue."""

    def __init__(self, **settings):
        pygame.display.init()
        self.settings = Settings(**settings)
        self.controls = Controls(self.settings)
        self.presses()

    def presses(self):
        given = [each for event in pygame.event.get() for each in self.controls.read(event, False)]
        return [each for each in given if isinstance(each, Press)]

    def intents(self):
        return [press.intent for press in self.presses()]

    def wait(self, seconds, dt=1 / 30):
        """Whole frames, as the app runs them."""
        frames = range(max(1, round(seconds / dt)))
        return [press.intent for _ in frames for press in (*self.presses(), *self.controls.repeat(dt))]

    def key(self, name, *downs, mod=0):
        for down in downs or (True, False):
            kind, scancode = pygame.KEYDOWN if down else pygame.KEYUP, getattr(pygame, f"KSCAN_{name}")
            key = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
            pygame.event.post(pygame.Event(kind, key=key, scancode=scancode, mod=mod))

    def tap(self, pad, button):
        intents = self.intents()
        for down in (True, False):
            pad.set(button, down)
            intents += self.intents()
        return intents

    def tilt(self, pad, axis, *values):
        intents = self.intents()
        for value in values:
            pad.tilt(axis, value)
            intents += self.intents()
        return intents

    def rebind(self, pad, intent, button):
        self.controls.listen(intent, Device.PAD, lambda: None)
        assert self.tap(pad, button) == []

    def legend(self, intent):
        glyph = self.controls.glyph(intent, Device.PAD)
        return glyph and "+".join(filter(None, (glyph.shift, glyph.legend)))
