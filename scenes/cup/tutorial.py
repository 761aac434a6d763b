"""Two short rounds with the referee as coach. The deals and the moves are in tutorial.toml."""

import math
from pathlib import Path

from pygame import FRect

from scenes.cup.choosing import Cursor
from scenes.cup.table import CupTable
from scenes.scene import Cabinet
from scenes.table.lesson import Lesson
from sprites.canvas import Canvas
from sprites.cup import coach


class CupTutorial(Lesson, CupTable):
    def __init__(self, app: Cabinet) -> None:
        super().__init__(app, Path(__file__).with_suffix(".toml"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        choice, wanted, layout = self.choice, self.wanted, self.board.layout
        if not (choice and wanted):
            return
        stands = FRect(0, 0, min(layout.area.width - 8, 820), min(layout.hoarding.y - 4, 96))
        stands.midbottom = layout.area.centerx, layout.hoarding.y - 2
        coach.speak(canvas, self.advice, stands)
        target = Cursor(choice.row, choice.subjects(choice.row).index(wanted.subject))
        if target != choice.cursor:
            place = choice.place_of(self.board, target)
            coach.point(canvas, (place.centerx, place.top + 10 + 3 * math.sin(self.app.pace.clock * 6)))
