"""The results of cup: the players on a podium in the stadium."""

import math

from pygame import FRect
from pygame.typing import Point

from game.match import Match
from scenes.menus.menu import side_by_side
from scenes.scene import Cabinet
from scenes.table.ceremony import Ceremony
from sprites.canvas import Canvas
from sprites.cup import podium
from sprites.cup.lettering import short
from sprites.cup.stadium import Stadium
from sprites.portraits import Mood

_WIDEST_STEP = 170
_ARRIVAL = 0.1  # Of the count, between one player and the next.


class Podium(Ceremony):
    _stadium: Stadium

    def __init__(self, app: Cabinet, match: Match) -> None:
        super().__init__(app, match)
        self._steps: dict[int, FRect] = {}

    def arrange(self, area: FRect) -> None:
        super().arrange(area)
        size, horizon = self.app.canvas.rect.size, round(area.top + area.height * 0.5)
        self._stadium = Stadium(size, horizon, horizon, size[1] + 20, 0)
        # The first stands in the middle, and the others by turns to the left and the right.
        order = self.ranking[1::2][::-1] + self.ranking[::2]
        row = area.inflate(min(0, _WIDEST_STEP * len(order) - area.width), 0)
        spare = area.height * 0.56 - podium.LOWEST
        for seat, step in zip(order, side_by_side(row, len(order), 0), strict=True):
            step.height = podium.LOWEST + spare * (len(order) - self.rank(seat)) / (len(order) - 1)
            step.bottom = area.bottom - 6
            self._steps[seat] = step

    def place_of(self, seat: int) -> Point:
        return self._steps[seat].midtop

    def draw(self, canvas: Canvas, share: float) -> None:
        clock, lively = self.app.pace.clock, self.app.detail > 0
        self._stadium.draw(canvas, clock, 0)  # A crowd that waves would take twice as long to paint.
        # The crowd is dimmed, or the players would be lost in it.
        canvas.box(FRect(0, 0, canvas.width, self._stadium.horizon), "#15122b00", 0, "#15122bb0")
        tall = min(104, self.area.height * 0.42)
        # They come on from the last to the first, which also spreads their painting over a few frames.
        arrived = [seat for turn, seat in enumerate(self.ranking[::-1], 1) if share >= _ARRIVAL * turn]
        for seat in reversed(arrived):
            step, won = self._steps[seat], seat in self.winners and share == 1
            glad = self.scores[seat] >= 0 and self.rank(seat) < len(self.scores)
            mood = Mood.GLAD if won else Mood.CALM if glad or share < 1 else Mood.SAD
            hop = abs(math.sin(clock * 4)) * 5 * (won and lively)
            if won:
                podium.glory(canvas, step, tall)
            podium.fan(canvas, step, seat, self.players[seat].character, mood, tall, hop)
        for seat in arrived:
            step, score = self._steps[seat], short(round(self.scores[seat] * share))
            podium.step(canvas, step, seat, self.rank(seat), self.names[seat], score)
