"""A card's two sides on paper, from the table's own tiles and pictures."""

import pygame
from pygame import FRect, Surface

from sprites import pictures, svg
from sprites.paper import furniture
from sprites.paper.paper import Paper, pixels
from sprites.paper.stencil import Stencil
from sprites.rice import figures, vignette
from sprites.rice.cards import Scoring
from sprites.rice.figures import Figure
from sprites.rice.plot import Land
from sprites.rice.tiles import LARGEST_CELL, Name, Tiles, tiles

GRASS = "#bfe670"
# By how many of its square's two directions a card's edge cuts: a figure's size and its step in, in cells.
_STANDING = ((1.0, 0.0), (0.7, 0.37), (0.54, 0.3))


def _ground(kit: Tiles, land: Land) -> Surface:
    """In one shade. The screen's two would not match between cards that are turned or lie a row apart."""
    cell = kit.cell
    ground = Surface((land.width * cell, land.height * cell))
    for x, y in land.cells:
        rising = (x + y) % 2
        # Of a cell in an even row the upper half is the lighter, and in an odd row the lower.
        upper = Surface((cell, cell), pygame.SRCALPHA)
        upper.blit(kit["ground", rising, 0].picture)
        pygame.draw.polygon(upper, "#00000000", [(cell * rising, 0), (cell, cell), (0, cell)])
        ground.blit(kit["ground", 1 - rising, 1].picture, (x * cell, y * cell))
        ground.blit(upper, (x * cell, y * cell))
    return ground


def face(paper: Paper, rect: FRect, land: Land) -> None:
    cell = rect.width / land.width
    kit = tiles(Stencil.blank((1, 1), pixels((cell, cell))[0] / LARGEST_CELL), LARGEST_CELL)

    def lay(name: Name, x: int, y: int) -> None:
        tile, unit = kit[name], cell / kit.cell
        corner = rect.x + x * cell + tile.dx * unit, rect.y + y * cell + tile.dy * unit
        paper.picture(name, FRect(corner, pygame.Vector2(tile.picture.size) * unit), lambda: tile.picture)

    paper.picture("ground", rect, lambda: _ground(kit, land))
    with paper.clipped(rect):
        for layer in (0, 1):
            for x, y in land.paths:
                lay(("path", layer, (x + y + 1) % 2), x, y)
    # On a screen a figure leans over its card's edge. Here it would be cut in two.
    for (x, y), shown in sorted(land.things, key=lambda thing: thing[0][1]):
        across, down = (x == 0) - (x == land.width), (y == 0) - (y == land.height)
        size, step = _STANDING[abs(across) + abs(down)]
        centre = rect.x + (x + across * step) * cell, rect.y + (y + down * step) * cell
        figure(paper, furniture.square(centre, size * cell), shown)


def figure(paper: Paper, rect: FRect, shown: Figure) -> None:
    side = pixels(rect.size)[0]
    paper.picture((shown, side), rect, lambda: figures.render(shown, side))


def scoring(paper: Paper, rect: FRect, card: Scoring, foot: str) -> bool:
    def picture(window: FRect) -> None:
        size = pixels(window.size)

        def make() -> Surface:
            own = pictures.decode(card.png)
            return (
                pictures.cover(own, size)
                if own
                else svg.render(vignette.vignette(card.id, card.subjects), size)
            )

        paper.picture(("scoring", card.id), window, make)

    return furniture.worded_card(paper, rect, vignette.accent(card.id), card.name, card.text, picture, foot)
