"""Two short rounds with the referee as coach. The deals and the moves are in tutorial.toml."""

import math

from scenes.cup.table import CupTable
from scenes.scene import Cabinet
from scenes.table.lesson import Lesson
from sprites.canvas import Canvas
from sprites.cup import coach


class CupTutorial(Lesson, CupTable):
    coached = True

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app, "cup")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        choice, wanted = self.choice, self.wanted
        if not (choice and wanted):
            return
        coach.speak(canvas, self.advice, self.board.layout.coach)
        if choice.move != wanted and (place := self.place_of(wanted)):
            coach.point(canvas, (place.centerx, place.top + 10 + 3 * math.sin(self.app.pace.clock * 6)))
