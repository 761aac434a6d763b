"""A record of the text on a frame, so that it can be proofread by a program."""

import itertools
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from sprites import fonts


class Lettering(NamedTuple):
    text: str
    ink: pygame.Rect
    pixels: int
    clipped: bool
    layer: int = 0


class Proof:
    """Follows text from picture to picture, as each is drawn onto the next."""

    def __init__(self) -> None:
        self._on: WeakKeyDictionary[pygame.Surface, list[Lettering]] = WeakKeyDictionary()
        self.layer = 0

    def on(self, surface: pygame.Surface) -> list[Lettering]:
        return self._on.setdefault(surface, [])

    def carry(self, image: pygame.Surface, target: pygame.Surface, at: tuple[int, int]) -> None:
        whole, window = target.get_rect(), target.get_clip()
        for found in self._on.get(image, ()):
            ink = found.ink.move(at)
            # A clip is a window that things scroll through, so only the picture's own edge cuts text.
            cut = window == whole and not whole.contains(ink)
            if cut or window.colliderect(ink):
                # Text that floated over its own picture still floats.
                layer = self.layer if found.layer == 0 else -found.layer
                self.on(target).append(
                    found._replace(ink=ink.clip(window), clipped=found.clipped or cut, layer=layer)
                )

    def faults(self, surface: pygame.Surface) -> list[str]:
        texts = self.on(surface)
        faults = [f"clipped: {each.text!r}" for each in texts if each.clipped]
        faults += [
            f"missing glyph {character!r}: {each.text!r}"
            for each in texts
            for character in set(each.text)
            if not character.isspace() and not fonts.bundled_font(character)
        ]
        faults += [
            f"overlap: {one.text!r} and {other.text!r}"
            for one, other in itertools.combinations(texts, 2)
            if one.layer == other.layer and one.ink.colliderect(other.ink)
        ]
        return faults
