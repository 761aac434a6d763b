"""Who sits at the table, and their scores, for the screens that open over it."""

import math
from collections.abc import Sequence

from pygame import FRect

from scenes.names import Player, kind_name, number
from sprites import portraits, theme
from sprites.canvas import Canvas

_GAP = 4
_LEVEL = theme.SMALL._replace(wrap=False)


def draw_standings(
    canvas: Canvas, room: FRect, players: Sequence[Player], scores: Sequence[int], columns: int
) -> None:
    width = (room.width + _GAP) / columns
    height = (room.height + _GAP) / math.ceil(len(players) / columns)
    for seat, (player, score) in enumerate(zip(players, scores, strict=True)):
        row, column = divmod(seat, columns)
        rect = FRect(room.x + column * width, room.y + row * height, width - _GAP, height - _GAP)
        canvas.box(rect, theme.SEATS[seat].colour + "28", 10)
        face = min(46, rect.height - 6)
        portraits.draw(canvas, seat, player.character, (rect.x + 4 + face / 2, rect.centery), face)
        name = FRect(rect.x + face + 10, rect.centery - 22, rect.width - face - 18, 22)
        canvas.text(number(score), name.move(0, 22), theme.LABEL.coloured(theme.GOLD))
        if player.character and name.width > 120:
            level = canvas.text(kind_name(player.kind), name, _LEVEL, "right")
            name.width -= level.width + 2
        canvas.text(canvas.shortened(player.name, theme.LABEL, name.width), name, theme.LABEL)
