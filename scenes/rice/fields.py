"""Draws a landscape, with the card that is held over it and whatever points at a place in it."""

import math
from functools import partial

from pygame import Vector2

from scenes.input.intents import Device
from scenes.names import number
from scenes.rice.cursor import cells
from scenes.rice.farm import lit_pieces
from scenes.rice.forecast import Forecast
from scenes.rice.placing import Placing
from scenes.rice.tabletop import Tabletop
from scenes.scene import Cabinet
from scenes.table.hint import Mark
from sprites import theme
from sprites.canvas import Canvas
from sprites.rice import ghost, guides, signs
from sprites.rice.plot import lay


class Fields:
    def __init__(self, app: Cabinet, top: Tabletop) -> None:
        self._app, self._top, self._camera = app, top, top.camera
        self._clock = app.pace.clock if app.detail else None
        self.placing = top.placing if top.placing and top.placing.seat == top.shown else None

    def draw_small(self, canvas: Canvas) -> None:
        farm = self._top.farms[1 - self._top.shown]
        farm.plot.draw_still(canvas.surface, *farm.camera.lens(canvas))

    def draw(self, canvas: Canvas) -> None:
        top, camera, placing = self._top, self._camera, self.placing
        plot, (kit, origin) = top.farms[top.shown].plot, camera.lens(canvas)
        # What has the size of a card waits for the camera to settle, which is both calmer and quicker.
        marked = [mark for mark in top.guidance.marks if mark.move.seat == top.shown and not kit.rough]
        for slot in placing.at_turn.slots if placing and placing.guided and not kit.rough else ():
            guides.slot(canvas, camera.rect_of(slot))
        if placing:
            self._draw_marked(canvas, [mark for mark in marked if mark.move != placing.move])
            placing.ghost.draw(canvas, camera, plot, self._clock)
            if placing.forecast and placing.forecast.lit and placing.guided and not placing.ghost.busy:
                lay(
                    canvas.surface, kit, origin, lit_pieces(placing.forecast.lit, top.shown, theme.GOLD, True)
                )
        else:
            plot.draw(canvas.surface, kit, origin, self._clock)
            self._draw_marked(canvas, marked)
        if self._clock and not kit.rough and top.season == "wet" and self._app.detail > 0.5:
            plot.draw_rain(canvas.surface, kit, origin, self._clock)

    def _draw_marked(self, canvas: Canvas, marks: list[Mark]) -> None:
        """Each card faintly, since a frame alone would not tell which way it is turned."""
        kit = self._camera.lens(canvas)[0]
        for move, _label, colour, _under in marks:
            if move.position:
                land = self._top.deck.land(move.subject, move.position)
                card = canvas.cache.get(
                    ("rice loose", land, kit.cell, colour), partial(ghost.loose, kit, land, colour)
                )
                canvas.blit(
                    card, self._camera.to_screen(land.rect.center), alpha=0.7 if self.placing else 0.9
                )

    def draw_signs(self, canvas: Canvas) -> None:
        top, placing = self._top, self.placing
        if top.pending and top.shown == top.near:
            self._draw_points(canvas, top.pending)
        if not placing or self._camera.zooming:
            return
        if placing.guided:
            self._draw_guides(canvas, placing)
        if placing.forecast:
            self._draw_points(canvas, placing.forecast)
        if placing.guided:
            self._draw_stars(canvas, placing)

    def _draw_guides(self, canvas: Canvas, placing: Placing) -> None:
        camera, clock, device = self._camera, self._clock, self._app.controls.device
        still, card = not placing.ghost.busy, placing.ghost.rect.inflate(0.1, 0.1)
        for move in self._top.guidance.moves:
            if move.position and self._top.guidance.words and move != placing.move:
                guides.frame(canvas, camera.rect_of(cells(move.position)), theme.GOLD)
        for post in placing.at_turn.ends:
            if placing.ghost.adrift or not card.collidepoint(post):
                guides.open_end(canvas, camera.to_screen(post), camera.cell, clock)
        for post in (*placing.joined, *placing.clashes) if still else ():
            guides.joint(canvas, camera.to_screen(post), camera.cell, post in placing.joined)
        if device is Device.TOUCH:
            canvas.blit(guides.turn_button(canvas, 36), self._top.turn_button)
        elif device is not Device.MOUSE and not placing.pointed:
            for way in placing.ways:
                guides.way(canvas, camera.rect_of(card), way, clock or 0)

    def _draw_stars(self, canvas: Canvas, placing: Placing) -> None:
        camera, clock = self._camera, self._clock
        if placing.eyed:
            guides.frame(canvas, camera.rect_of(cells(placing.eyed.position)), theme.GOLD)
        for star in reversed(placing.stars):
            size = guides.STAR_SIZE + 8 * (star == placing.eyed)
            turned = star.position.turn != placing.position.turn
            bob = Vector2(0, 1.5 * math.sin((clock or 0) * 4 + star.at.x))
            canvas.layer()
            canvas.blit(
                guides.star(canvas, number(star.points), size, turned), camera.to_screen(star.at) + bob
            )

    def _draw_points(self, canvas: Canvas, forecast: Forecast) -> None:
        for at, points in forecast.labels:
            canvas.layer()
            canvas.blit(signs.chip(canvas, points), self._camera.to_screen(at) - (0, 6))
