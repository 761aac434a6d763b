"""Draws a tabletop, from the sky to the signs that float over it."""

import math

from pygame import FRect, Vector2

from scenes.names import number
from scenes.rice import words
from scenes.rice.tabletop import Tabletop
from scenes.scene import Cabinet
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rice import cards, hud, scenery, signs
from sprites.rice.cards import ASPECT
from sprites.rice.ghost import draw_outline
from sprites.rice.plot import lay


class Painter:
    def __init__(self, app: Cabinet, top: Tabletop) -> None:
        self._app, self._top = app, top

    def draw(self, canvas: Canvas) -> None:
        top = self._top
        layout, detail = top.layout, self._app.detail
        clock = self._app.pace.clock
        self._draw_country(canvas)
        lively = detail > 0 and not canvas.look.high_contrast
        if lively:
            scenery.birds(canvas, layout.horizon, clock)
        self._draw_landscape(canvas, top.shown, clock if detail else None)
        if lively:
            scenery.weather(canvas, layout.area, top.season, clock, detail)
        self._draw_columns(canvas)
        self._draw_landscape(canvas, 1 - top.shown, None)
        if top.guidance.words:
            signs.coach(canvas, layout.headline, top.guidance.words)
        else:
            signs.headline(canvas, layout.headline, top.season, top.progress, self._headline, self._crowded)
        self._draw_cards(canvas, clock)
        self._draw_notes(canvas)

    @property
    def _headline(self) -> str:
        top = self._top
        if top.shown != top.near and top.placing:
            return _("Your rival's landscape")
        return top.caption.headline

    @property
    def _crowded(self) -> bool:
        """Whether the landscape or its marks have been moved up as far as the headline."""
        top = self._top
        if not top.camera.steered:
            return False
        cells = top.farms[top.shown].plot.bounds
        if top.placing and top.shown == top.near:
            cells = cells.union(top.placing.reach)
        return top.camera.to_screen(cells.topleft).y < top.layout.headline.bottom - 14

    def _draw_country(self, canvas: Canvas) -> None:
        top = self._top
        layout = top.layout
        place = layout.horizon, layout.area.bottom, layout.inset
        # Asking for the dry country while it is still wet has it painted before it is needed.
        dry = scenery.backdrop(canvas, "dry", *place)
        wet = scenery.backdrop(canvas, "wet", *place) if top.dryness < 1 else dry
        if 0 < top.dryness < 1:
            scenery.turn_dry(canvas, wet, dry, top.dryness)
        else:
            canvas.paste(wet)

    def _draw_landscape(self, canvas: Canvas, seat: int, clock: float | None) -> None:
        top = self._top
        farm = top.farms[seat]
        kit, origin = farm.camera.lens(canvas)
        if top.placing and top.placing.seat == seat == top.shown:
            top.placing.draw(canvas, farm.camera, farm.plot, top.layout.ground, clock)
            _words, card, goal = top.guidance
            if goal and goal != top.placing.ghost.land and top.placing.card == card:
                draw_outline(canvas, farm.camera, goal, theme.GOLD)
        elif seat != top.shown:
            farm.plot.draw_still(canvas.surface, kit, origin)
        else:
            farm.plot.draw(canvas.surface, kit, origin, clock)
        if top.pending and seat == top.near == top.shown:
            top.pending.draw_points(canvas, farm.camera)
        if clock and not kit.rough and top.season == "wet" and self._app.detail > 0.5:
            lay(canvas.surface, kit, origin, farm.plot.ripples(clock))

    def _draw_columns(self, canvas: Canvas) -> None:
        top = self._top
        layout = top.layout
        for seat, farm in enumerate(top.farms):
            player = hud.Player(seat, farm.name, farm.tallies, seat in top.active)
            farm.plate.draw(
                canvas, hud.plate, layout.plates[seat], player, number(farm.score.shown), farm.score.swell
            )
        if len(top.active) == 1 and not top.guidance.words:
            plate, way = layout.plates[top.active[0]], 1 - 2 * top.active[0]
            reach = plate.width / 2 + 16 + 2 * math.sin(self._app.pace.clock * 5)
            hud.arrow(canvas, (plate.centerx + way * reach, plate.y + 13), 90 * way)
        if top.kept_cards:
            shown = top.lit, top.cleared, top.shown, top.season, top.piles.dry, top.harvest
            top.boards.draw(canvas, self._paint_boards, top.kept_cards, *shown)

    def _paint_boards(self, canvas: Canvas, *_shown: object) -> None:
        """The kept cards, the tray and the frame of the small picture."""
        top = self._top
        layout, small = top.layout, 1 - top.shown
        for card, rect in top.kept_cards:
            hud.scoring_card(canvas, rect, top.deck.scoring(card), card == top.lit)
        tray, window = (
            rect.move(layout.offstage(rect.x) * top.cleared, 0) for rect in (layout.tray, layout.window)
        )
        if top.cleared < 1:
            hud.window(canvas, window, small, top.farms[small].name, top.season)
            if not top.piles.dry:
                hud.tray(
                    canvas, tray, words.tray(canvas.wide), layout.tray_wells(top.deck.rulebook.hand_size)
                )
            elif top.harvest:
                signs.receipt(
                    canvas, FRect(tray.topleft, (tray.width, layout.area.height)), top.harvest, "#a8641a"
                )

    def _draw_cards(self, canvas: Canvas, clock: float) -> None:
        top = self._top
        piles = top.piles
        canvas.layer()
        if piles.selected and (offers := piles.offers[top.near]):
            self._draw_start(canvas, next((each.card for each in offers if each is not piles.chosen), None))
        with canvas.clipped(top.layout.area):
            piles.draw(canvas)
        if top.caption.action and piles.chosen and not piles.held:
            rect = piles.chosen.pose.rect(ASPECT)
            # Above a set-up card, it would cover a player's plate.
            y = rect.bottom + 7 if piles.offers[top.near] else rect.top - 9
            canvas.blit(signs.chip(canvas, top.caption.action), (rect.centerx, y - 1.5 * math.sin(clock * 5)))
        urged = next((each for each in piles.choice if each.card and each.card == top.guidance.card), None)
        if urged and urged is not piles.chosen:
            hud.arrow(canvas, Vector2(urged.pose.rect(ASPECT).midtop) - (0, 14 + 4 * math.sin(clock * 6)), 0)

    def _draw_start(self, canvas: Canvas, card: str | None) -> None:
        """Between the two set-up cards, the face of the one that would start the landscape."""
        top = self._top
        if card:
            pose = top.layout.large()._replace(width=96)
            canvas.blit(cards.face(canvas, top.deck.land(card), pose.width), pose[:2])
            caption = FRect(pose.x - 58, pose.rect(ASPECT).top - 48, 116, 44)
            canvas.text(_("You start with"), caption, cards.NAME.sized(15), "center", "bottom")
            if top.caption.start_points:
                canvas.blit(
                    signs.points(canvas, top.caption.start_points, False),
                    (pose.x, pose.rect(ASPECT).bottom + 16),
                )

    def _draw_owner(self, canvas: Canvas) -> None:
        """A name on a landscape that is not the near seat's."""
        top = self._top
        farm = top.farms[top.shown]
        chip = signs.chip(canvas, farm.name, theme.SEATS[top.shown].colour)
        peak = min((land.rect for land in farm.plot.lands), key=lambda rect: rect.top).midtop
        room = top.layout.rooms(tucked=True)[0]
        signs.Floating.inside(canvas, chip, farm.camera.to_screen(peak) - (0, 10), room).draw(canvas)

    def _draw_notes(self, canvas: Canvas) -> None:
        top = self._top
        layout, placing = top.layout, top.placing if top.shown == top.near else None
        if top.shown != top.near and top.farms[top.shown].plot.lands:
            self._draw_owner(canvas)
        if placing:
            card = top.camera.to_screen(placing.ghost.land.rect.midbottom)
            if placing.forecast:
                placing.forecast.draw_points(canvas, top.camera)
                placing.forecast.draw_receipt(canvas, layout.receipt(card.x))
            room = layout.rooms(tucked=True)[0]
            y = room.bottom - 58 if card.y < room.bottom - 64 else layout.headline.bottom
        else:
            room = layout.rooms(tucked=False)[0]
            y = room.bottom - 80
        if notice := top.caption.notice or (placing and placing.refusal):
            panels.bubble(canvas, notice, FRect(room.x, y, room.width, 84), "#ffd9d2", "warning")

    def draw_signs(self, canvas: Canvas) -> None:
        """What goes over the particles."""
        top = self._top
        for each in top.floating:
            each.draw(canvas)
        if top.consulted:
            canvas.layer()
            pose = top.layout.large()
            canvas.blit(cards.scoring(canvas, top.deck.scoring(top.consulted), pose.width), pose[:2])
