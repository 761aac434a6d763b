"""What passes over the table for a moment: things in flight, banners, the spotlight and the storm."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import BLEND_RGB_MULT, FRect, Surface, Vector2

from sprites.canvas import Canvas
from sprites.cup import props, signs
from sprites.cup.stall import Stall
from sprites.motion import hump
from sprites.pen import picture
from sprites.theme import WHITE, mix

_DUSK, _ALARM = "#696996", "#d0526c"


@dataclass(eq=False)
class Flight:
    """A picture on its way along an arc, as `along` runs from 0 to 1."""

    picture: Callable[[Canvas], Surface]
    start: Vector2
    end: Vector2
    height: float = 0
    spin: float = 0  # Degrees, over the whole way.
    along: float = 0
    zoom: float = 1
    alpha: float = 1

    def draw(self, canvas: Canvas) -> None:
        at = self.start + (self.end - self.start) * self.along - (0, self.height * hump(self.along))
        image = self.picture(canvas)
        half = image.width / canvas.scale / 2
        if self.alpha == 1:
            at.x = max(half, min(canvas.width - half, at.x))
        canvas.layer()
        canvas.blit(image, at, zoom=self.zoom, angle=self.spin * self.along % 360, alpha=self.alpha)


class Effects:
    def __init__(self, area: FRect, banner_place: FRect) -> None:
        self._area, self._banner_place = area, banner_place
        self.flights: list[Flight] = []
        self.points: list[Flight] = []  # Over the other flights, so that they can be read.
        self.banner: signs.Banner | None = None
        self.unfurled = 0.0  # How far the banner has risen.
        self.gloom = 0.0
        self.alarm = False  # The gloom is red.
        self.spotlit: Stall | None = None
        self.storm = 0.0  # Set to 1, it runs down by itself: lightning, a flash and a shake.

    @property
    def busy(self) -> bool:
        return self.storm > 0

    def clear(self) -> None:
        self.flights.clear()
        self.points.clear()
        self.banner = self.spotlit = None
        self.gloom = self.storm = 0
        self.alarm = False

    def land(self, flight: Flight) -> None:
        """It may have been cleared away already."""
        for flights in (self.flights, self.points):
            flights[:] = [other for other in flights if other is not flight]

    def update(self, dt: float) -> None:
        self.storm = max(0, self.storm - 1.5 * dt)

    def beam(self, canvas: Canvas, stall: Stall) -> Surface:
        spot = stall.tile.spot
        size = round(stall.tile.whole.width * 1.3), round(max(spot.bottom, stall.tile.plaque.bottom) + 9)
        return picture(canvas, size, props.beam, *size, round(spot.height + 12))

    def bolt(self, canvas: Canvas, stall: Stall) -> Surface:
        return picture(canvas, (stall.head.y * 60 / 164 + 1, stall.head.y + 3), props.lightning)

    def draw_gloom(self, canvas: Canvas) -> None:
        # Lightning is the floodlit picture showing through the gloom.
        if self.gloom > 0.02 and self.storm < 0.86:
            light = mix(WHITE, _ALARM if self.alarm else _DUSK, self.gloom * (1 - self.storm**3))
            with canvas.clipped(self._area):
                canvas.surface.fill(light, special_flags=BLEND_RGB_MULT)

    def draw_beam(self, canvas: Canvas) -> None:
        if self.spotlit:
            beam = self.beam(canvas, self.spotlit)
            canvas.paste(beam, (self.spotlit.tile.whole.centerx - beam.width / canvas.scale / 2, 0))

    def draw(self, canvas: Canvas) -> None:
        if self.spotlit and self.storm > 0.4:
            canvas.blit(self.bolt(canvas, self.spotlit), (self.spotlit.head.x, self.spotlit.head.y / 2))
        if self.banner:
            place = self._banner_place
            canvas.layer()
            with canvas.clipped(self._area):
                signs.banner(canvas, self.banner, place.move(0, (1 - self.unfurled) * place.height * 1.4))
        for flight in (*self.flights, *self.points):
            flight.draw(canvas)
        if self.storm > 0:
            reach = 9 * self.storm**2
            with canvas.clipped(self._area):
                canvas.surface.scroll(
                    *canvas.pixels((reach * math.sin(self.storm * 60), reach * math.cos(self.storm * 47)))
                )
