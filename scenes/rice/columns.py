"""Draws the two players' columns: plates, scoring cards, the tray, the small picture and the harvests."""

import math
from functools import partial

from pygame import FRect

from scenes.names import kind_name, number
from scenes.rice import words
from scenes.rice.farm import Farm
from scenes.rice.tabletop import Tabletop
from scenes.table.showing import Showing
from sprites.canvas import Canvas
from sprites.rice import hud, receipts
from sprites.rice.figures import Figure

_SHEAF = Figure("sheaf")  # It stands for closed paddies.


def _plate_of(top: Tabletop, seat: int, farm: Farm) -> hud.Player:
    landscape, player, names = farm.landscape, farm.player, words.counters(top.view.rulebook)
    things = ((figure, landscape.count(letter)) for letter, figure in top.deck.figures.items())
    counters = tuple((names[id], number(value)) for id, value in farm.counters.items())
    level = kind_name(player.kind) if player.character else ""
    tallies = (_SHEAF, len(landscape.paddies)), *things
    return hud.Player(seat, player.name, level, tallies, counters, seat in top.active)


def draw(canvas: Canvas, table: Showing, top: Tabletop) -> None:
    layout = top.layout
    for seat, farm in enumerate(top.farms):
        # A landscape is slow to compare, and only ever grows.
        state = len(farm.landscape.cards), (*farm.counters.values(),), seat in top.active, table.mood(seat)
        farm.plate.draw(canvas, partial(_paint_plate, table, top, seat), state)
        farm.digits.draw(canvas, hud.score, layout.plates[seat], number(farm.score.shown), farm.score.swell)
    if len(top.active) == 1 and not (layout.needs.coach or top.placing):
        plate, way = layout.plates[top.active[0]], 1 - 2 * top.active[0]
        reach = plate.width / 2 + 16 + 2 * math.sin(table.app.pace.clock * 5)
        hud.arrow(canvas, (plate.centerx + way * reach, plate.y + 13), 90 * way)
    if top.kept_cards and top.cleared < 1:
        shown = top.lit, top.cleared, top.shown, top.season, top.piles.dry, top.harvests, top.guidance.aided
        top.boards.draw(canvas, partial(_paint_boards, top), top.kept_cards, *shown)


def _paint_plate(table: Showing, top: Tabletop, seat: int, canvas: Canvas, _state: object) -> None:
    farm, rect = top.farms[seat], top.layout.plates[seat]
    hud.plate(canvas, rect, _plate_of(top, seat, farm))
    face = hud.face_place(rect)
    table.draw_portrait(canvas, seat, face.center, face.width - (0 if farm.player.character else 10))


def _paint_boards(top: Tabletop, canvas: Canvas, *_shown: object) -> None:
    layout, small = top.layout, 1 - top.shown

    def slid(rect: FRect) -> FRect:
        return rect.move(layout.offstage(rect.x) * top.cleared, 0)

    for card, rect in top.kept_cards:
        hud.scoring_card(canvas, slid(rect), top.deck.scoring(card), card == top.lit)
    hud.window(canvas, slid(layout.window), small, top.farms[small].player.name, top.season)
    if not top.piles.dry:
        wells = layout.tray_wells(top.deck.rulebook.hand_size)
        hud.tray(canvas, slid(layout.tray), words.tray(canvas.wide), wells)
    for seat, bill in enumerate(top.harvests):
        if bill and (seat == top.near or top.guidance.aided):
            room = slid(layout.harvest(seat))
            canvas.paste(receipts.picture(canvas, bill, *room.size, receipts.BROWN), room.topleft)
