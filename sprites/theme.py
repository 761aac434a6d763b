"""The cabinet's identity: palette, type, and the player's choices about how things look."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

ASSETS = Path(__file__).with_name("assets")

# Colours are `#rrggbb` or `#rrggbbaa`, which pygame, SVG and cache keys all accept.
Colour = str

INK = "#15122b"
NIGHT = "#221d45"
PANEL = "#302a5e"
RAISED = "#4a4188"
EDGE = "#6e64b8"
DIMMED = "#8d86b8"
MUTED = "#c0b9e8"
CREAM = "#fff6df"
WHITE = "#ffffff"
GOLD = "#ffc83d"
AMBER = "#f0932b"
LEAF = "#6fcf5a"
SKY = "#55b9f3"
CORAL = "#ff7a6b"
SHADE = "#0b091980"

_HIGH_CONTRAST = {
    INK: "#000000",
    NIGHT: "#000000",
    PANEL: "#000000",
    RAISED: "#1e1e2a",
    EDGE: WHITE,
    MUTED: WHITE,
    CREAM: WHITE,
    GOLD: "#ffe600",
    CORAL: "#ffa89e",
}


class SeatLook(NamedTuple):
    """Each seat has a symbol as well as a colour, so that nothing is told by colour alone."""

    colour: Colour
    symbol: str  # A name in sprites.icons.


SEATS = (
    SeatLook("#ffb627", "star"),
    SeatLook("#4cc3ff", "triangle"),
    SeatLook("#ff7096", "heart"),
    SeatLook("#5fdc8b", "square"),
    SeatLook("#c49bff", "diamond"),
    SeatLook("#f2ede4", "moon"),
)


class Style(NamedTuple):
    """How text is set. Text that does not fit its box shrinks, but never below the readable floor."""

    size: float
    colour: Colour = CREAM
    display: bool = False  # The chunky face of headings and numbers.
    outline: Colour | None = None
    wrap: bool = True

    def coloured(self, colour: Colour) -> "Style":
        return Style(self.size, colour, *self[2:])

    def sized(self, size: float) -> "Style":
        return Style(size, *self[1:])


TITLE = Style(30, display=True, outline=INK, wrap=False)
HEADING = Style(19, GOLD, display=True, wrap=False)
LABEL = Style(17, display=True, wrap=False)
BODY = Style(15)
SMALL = Style(13, MUTED)


@dataclass(frozen=True)
class Look:
    high_contrast: bool = False
    large_text: bool = False

    def colour(self, colour: Colour) -> Colour:
        return _HIGH_CONTRAST.get(colour, colour) if self.high_contrast else colour

    def size(self, size: float) -> float:
        return size + 3 if self.large_text else size


@lru_cache(maxsize=256)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue, alpha = pygame.Color(first).lerp(second, min(1.0, max(0.0, share)))
    return f"#{red:02x}{green:02x}{blue:02x}" + ("" if alpha == 255 else f"{alpha:02x}")
