"""Draws a stage, from the sky to the signs that float over it."""

import math

from pygame import FRect, Vector2

from scenes.names import number
from scenes.rice import words
from scenes.rice.stage import Stage
from scenes.scene import Cabinet
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rice import cards, hud, scenery, signs
from sprites.rice.ghost import draw_outline
from sprites.rice.plot import lay


class Painter:
    def __init__(self, app: Cabinet, stage: Stage) -> None:
        self._app, self._stage = app, stage

    def draw(self, canvas: Canvas) -> None:
        stage = self._stage
        layout, detail = stage.layout, self._app.detail
        clock = self._app.pace.clock
        self._draw_country(canvas)
        lively = detail > 0 and not canvas.look.high_contrast
        if lively:
            scenery.birds(canvas, layout.horizon, clock)
        self._draw_landscape(canvas, stage.shown, clock if detail else None)
        if lively:
            scenery.weather(canvas, layout.area, stage.season, clock, detail)
        self._draw_columns(canvas)
        self._draw_landscape(canvas, 1 - stage.shown, None)
        if stage.lesson:
            signs.coach(canvas, layout.headline, stage.lesson)
        else:
            signs.headline(
                canvas, layout.headline, stage.season, stage.progress, self._headline, self._crowded
            )
        self._draw_cards(canvas, clock)
        self._draw_notes(canvas)

    @property
    def _headline(self) -> str:
        stage = self._stage
        if stage.shown != stage.near and stage.placing:
            return _("Your rival's landscape")
        return stage.headline

    @property
    def _crowded(self) -> bool:
        """Whether the landscape or its marks have been moved up as far as the headline."""
        stage = self._stage
        if not stage.camera.steered:
            return False
        cells = stage.farms[stage.shown].plot.bounds
        if stage.placing and stage.shown == stage.near:
            cells = cells.union(stage.placing.reach)
        return stage.camera.to_screen(cells.topleft).y < stage.layout.headline.bottom - 14

    def _draw_country(self, canvas: Canvas) -> None:
        stage = self._stage
        layout = stage.layout
        place = layout.horizon, layout.area.bottom, layout.inset
        # Asking for the dry country while it is still wet has it painted before it is needed.
        dry = scenery.backdrop(canvas, "dry", *place)
        wet = scenery.backdrop(canvas, "wet", *place) if stage.dryness < 1 else dry
        if 0 < stage.dryness < 1:
            scenery.turn_dry(canvas, wet, dry, stage.dryness)
        else:
            canvas.paste(wet)

    def _draw_landscape(self, canvas: Canvas, seat: int, clock: float | None) -> None:
        stage = self._stage
        farm = stage.farms[seat]
        kit, origin = farm.camera.lens(canvas)
        if stage.placing and stage.placing.seat == seat == stage.shown:
            stage.placing.draw(canvas, farm.camera, farm.plot, stage.layout.ground, clock)
            if stage.goal and stage.goal != stage.placing.ghost.land and stage.placing.card == stage.urged:
                draw_outline(canvas, farm.camera, stage.goal, theme.GOLD)
        elif seat != stage.shown:
            farm.plot.draw_still(canvas.surface, kit, origin)
        else:
            farm.plot.draw(canvas.surface, kit, origin, clock)
        if stage.pending and seat == stage.near == stage.shown:
            stage.pending.draw_points(canvas, farm.camera)
        if clock and not kit.rough and stage.season == "wet" and self._app.detail > 0.5:
            lay(canvas.surface, kit, origin, farm.plot.ripples(clock))

    def _draw_columns(self, canvas: Canvas) -> None:
        stage = self._stage
        layout = stage.layout
        for seat, farm in enumerate(stage.farms):
            player = hud.Player(seat, farm.name, farm.tallies, seat in stage.active)
            farm.plate.draw(
                canvas, _paint_plate, layout.plates[seat], player, farm.score.shown, farm.score.swell
            )
        if len(stage.active) == 1 and not stage.lesson:
            plate, way = layout.plates[stage.active[0]], 1 - 2 * stage.active[0]
            reach = plate.width / 2 + 16 + 2 * math.sin(self._app.pace.clock * 5)
            hud.arrow(canvas, (plate.centerx + way * reach, plate.y + 13), 90 * way)
        if stage.kept_cards:
            shown = stage.lit, stage.cleared, stage.shown, stage.season, stage.spread.dry, stage.harvest
            stage.boards.draw(canvas, self._paint_boards, stage.kept_cards, *shown)

    def _paint_boards(self, canvas: Canvas, *_shown: object) -> None:
        """The kept cards, the tray and the frame of the small picture."""
        stage = self._stage
        layout, small = stage.layout, 1 - stage.shown
        for card, rect in stage.kept_cards:
            hud.scoring_card(canvas, rect, stage.deck.scoring(card), card == stage.lit)
        tray, window = (
            rect.move(layout.offstage(rect.x) * stage.cleared, 0) for rect in (layout.tray, layout.window)
        )
        if stage.cleared < 1:
            hud.window(canvas, window, small, stage.farms[small].name, stage.season)
            if not stage.spread.dry:
                hud.tray(canvas, tray, words.tray(canvas.wide), stage.slots)
            elif stage.harvest:
                signs.receipt(
                    canvas, FRect(tray.topleft, (tray.width, layout.area.height)), stage.harvest, "#a8641a"
                )

    def _draw_cards(self, canvas: Canvas, clock: float) -> None:
        stage = self._stage
        spread = stage.spread
        canvas.layer()
        if spread.selected and (offers := spread.offers[stage.near]):
            self._draw_start(canvas, next((each.card for each in offers if each is not spread.chosen), None))
        with canvas.clipped(stage.layout.area):
            spread.draw(canvas)
        if stage.action and spread.chosen and not spread.held:
            rect = spread.chosen.pose.rect
            # Above a set-up card, it would cover a player's plate.
            y = rect.bottom + 7 if spread.offers[stage.near] else rect.top - 9
            canvas.blit(signs.chip(canvas, stage.action), (rect.centerx, y - 1.5 * math.sin(clock * 5)))
        urged = (
            next((each for each in spread.choice if each.card == stage.urged), None) if stage.urged else None
        )
        if urged and urged is not spread.chosen:
            hud.arrow(canvas, Vector2(urged.pose.rect.midtop) - (0, 14 + 4 * math.sin(clock * 6)), 0)

    def _draw_start(self, canvas: Canvas, card: str | None) -> None:
        """Between the two set-up cards, the face of the one that would start the landscape."""
        stage = self._stage
        if card:
            pose = stage.layout.large()._replace(width=96)
            canvas.blit(cards.face(canvas, stage.deck.land(card), pose.width), pose.rect.center)
            caption = FRect(pose.x - 58, pose.rect.top - 48, 116, 44)
            canvas.text(_("You start with"), caption, cards.NAME.sized(15), "center", "bottom")
            if stage.start_points:
                canvas.blit(signs.points(canvas, stage.start_points, False), (pose.x, pose.rect.bottom + 16))

    def _draw_owner(self, canvas: Canvas) -> None:
        """A name on a landscape that is not the near seat's."""
        stage = self._stage
        farm = stage.farms[stage.shown]
        chip = signs.chip(canvas, farm.name, theme.SEATS[stage.shown].colour)
        top = min((land.rect for land in farm.plot.lands), key=lambda rect: rect.top).midtop
        room = stage.layout.rooms(tucked=True)[0]
        signs.Floating.inside(canvas, chip, farm.camera.to_screen(top) - (0, 10), room).draw(canvas)

    def _draw_notes(self, canvas: Canvas) -> None:
        stage = self._stage
        layout, placing = stage.layout, stage.placing if stage.shown == stage.near else None
        if stage.shown != stage.near and stage.farms[stage.shown].plot.lands:
            self._draw_owner(canvas)
        if placing:
            card = stage.camera.to_screen(placing.ghost.land.rect.midbottom)
            if placing.forecast:
                placing.forecast.draw_points(canvas, stage.camera)
                placing.forecast.draw_receipt(canvas, layout.receipt(card.x))
            room = layout.rooms(tucked=True)[0]
            top = room.bottom - 58 if card.y < room.bottom - 64 else layout.headline.bottom
        else:
            room = layout.rooms(tucked=False)[0]
            top = room.bottom - 80
        if notice := stage.notice or (placing and placing.refusal):
            panels.bubble(canvas, notice, FRect(room.x, top, room.width, 84), "#ffd9d2", "warning")

    def draw_signs(self, canvas: Canvas) -> None:
        """What goes over the particles."""
        stage = self._stage
        for each in stage.floating:
            each.draw(canvas)
        if stage.consulted:
            canvas.layer()
            pose = stage.layout.large()
            canvas.blit(
                cards.scoring(canvas, stage.deck.scoring(stage.consulted), pose.width), pose.rect.center
            )


def _paint_plate(canvas: Canvas, rect: FRect, player: hud.Player, score: int, swell: float) -> None:
    hud.plate(canvas, rect, player)
    hud.score(canvas, rect, number(score), swell)
