"""The results of rice: both finished landscapes, side by side in the evening sun."""

from pygame import FRect
from pygame.typing import Point

from game.match import Match
from game.rice.view import RiceView
from scenes.menus.menu import side_by_side
from scenes.names import number
from scenes.rice.deck import Deck
from scenes.scene import Cabinet
from scenes.table.ceremony import Ceremony
from sprites.canvas import Canvas
from sprites.rice import hud, scenery
from sprites.rice.camera import Camera
from sprites.rice.plot import Plot


class Harvest(Ceremony):
    def __init__(self, app: Cabinet, match: Match) -> None:
        super().__init__(app, match)
        view = match.state.view(0)
        assert isinstance(view, RiceView)
        deck = Deck(app, view.rulebook)
        self._plots = [Plot(deck.lands(each), each.closed_squares) for each in view.landscapes]
        self._cameras = [Camera() for _plot in self._plots]
        self._signs: list[FRect] = []

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        self._signs = []
        row = area.inflate(min(0, area.height * 4 - area.width), 0)
        for seat, half in enumerate(side_by_side(row, len(self._plots), 4)):
            sign = FRect(0, 0, min(150, half.width * 0.38), min(128, half.height - 34))
            sign.midleft = (half.right - sign.width if seat else half.x), half.centery + 10
            room = FRect(half.x if seat else sign.right, half.y, half.width - sign.width, half.height + 2)
            self._signs.append(sign)
            self._cameras[seat].frame(self._plots[seat].bounds.inflate(0.6, 0.7), [room])
            self._cameras[seat].arrive()

    def place_of(self, seat: int) -> Point:
        return self._signs[seat].center

    def draw(self, canvas: Canvas, share: float) -> None:
        clock, lively = self.app.pace.clock, self.app.detail > 0 and not canvas.look.high_contrast
        horizon = round(self.area.top + self.area.height * 0.2)
        # The foreground would only peep out between the buttons, so it stands below the screen.
        canvas.paste(scenery.backdrop(canvas, "dry", horizon, 2 * canvas.height, 0))
        if lively:
            scenery.birds(canvas, horizon, clock)
        for seat, (plot, camera) in enumerate(zip(self._plots, self._cameras, strict=True)):
            plot.draw(canvas.surface, *camera.lens(canvas), clock if lively else None)
            score = number(round(self.scores[seat] * share))
            won = seat in self.winners and share == 1
            hud.signpost(canvas, self._signs[seat], self.names[seat], score, won)
            self.draw_portrait(
                canvas,
                seat,
                (self._signs[seat].x + 17, self._signs[seat].y + 17),
                40 if self.players[seat].character else 24,
            )
        if lively:
            scenery.weather(canvas, canvas.rect, "dry", clock, self.app.detail)
