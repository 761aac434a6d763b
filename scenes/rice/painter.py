"""Draws a tabletop, from the sky to the signs that float over it."""

import math

from pygame import FRect, Vector2

from scenes.names import number
from scenes.rice import columns, words
from scenes.rice.fields import Fields
from scenes.rice.tabletop import Tabletop
from scenes.table.table import Table
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rice import cards, guides, hud, receipts, scenery, signs
from sprites.rice.cards import ASPECT


class Painter:
    def __init__(self, table: Table, top: Tabletop) -> None:
        self._table, self._app, self._top, self._fields = table, table.app, top, Fields(table.app, top)

    def draw(self, canvas: Canvas) -> None:
        top, fields = self._top, self._fields
        layout, detail, clock = top.layout, self._app.detail, self._app.pace.clock
        self._draw_country(canvas)
        lively = detail > 0 and not canvas.look.high_contrast
        if lively:
            scenery.birds(canvas, layout.horizon, clock)
        with canvas.clipped(layout.area):
            if top.piles.held:
                self._draw_hand(canvas, clock)  # What peeps out of it must not hide the held card.
            fields.draw(canvas)
            if lively:
                scenery.weather(canvas, layout.area, top.season, clock, detail)
            fields.draw_signs(canvas)
            canvas.layer()
            columns.draw(canvas, self._table, top)
            if top.cleared < 1:
                fields.draw_small(canvas)
            top.piles.draw_sides(canvas)
            self._draw_words(canvas)
            if not top.piles.held:
                self._draw_hand(canvas, clock)
            self._draw_best(canvas)
            self._draw_receipt(canvas)

    def rehearse(self, unseen: Canvas) -> None:
        """Draw all but the country and the landscapes, which a new tabletop takes over from the old."""
        columns.draw(unseen, self._table, self._top)
        self._top.piles.draw_sides(unseen)
        self._draw_words(unseen)
        self._draw_hand(unseen, 0)
        self._draw_best(unseen)
        for offer in self._top.piles.offers[self._top.near]:
            self._draw_start(unseen, offer.card)

    def rehearse_arrival(self, unseen: Canvas) -> None:
        """Draw what waits for the end of a zoom."""
        with self._top.camera.arrived():
            self._fields.draw(unseen)
            self._fields.draw_signs(unseen)
            self._draw_receipt(unseen)

    def _draw_country(self, canvas: Canvas) -> None:
        top = self._top
        layout = top.layout
        place = layout.horizon, layout.area.bottom, layout.inset
        if 0 < top.dryness < 1:
            top.backdrops = wet, dry = [scenery.backdrop(canvas, season, *place) for season in ("wet", "dry")]
            scenery.turn_dry(canvas, wet, dry, top.dryness)
        else:
            top.backdrops = []
            canvas.paste(scenery.backdrop(canvas, "dry" if top.dryness else "wet", *place))

    def _draw_words(self, canvas: Canvas) -> None:
        top, placing = self._top, self._fields.placing
        layout, notice = top.layout, top.caption.notice
        if placing and not placing.ghost.adrift and not placing.eyed:
            notice = notice or placing.refusal
        if top.shown != top.near and top.farms[top.shown].plot.lands:
            self._draw_owner(canvas)
        if top.guidance.words:
            signs.coach(canvas, layout.coach, top.guidance.words)
        elif self._table.hint_words:
            pass  # Its sentence is there.
        elif placing and placing.guided and not notice:
            tip = (
                _("Click to turn the card to this star")
                if placing.eyed
                else words.laying(self._app.controls.device)
            )
            laying = self._table.my_turn or self._table.waiting
            signs.tip(canvas, layout.headline, tip if laying else top.caption.headline, False)
        elif not placing:
            headline = _("Your rival's landscape") if top.placing else top.caption.headline
            signs.headline(canvas, layout.headline, top.season, top.progress, headline)
        if notice and placing:
            below = layout.coach.height + 8 if layout.needs.coach else 0
            signs.tip(canvas, layout.headline.move(0, below), notice, True)
        elif notice:
            room = layout.room(tucked=False)
            panels.bubble(
                canvas, notice, FRect(room.x, room.bottom - 96, room.width, 84), "#ffd9d2", "warning"
            )

    def _draw_hand(self, canvas: Canvas, clock: float) -> None:
        top = self._top
        piles = top.piles
        canvas.layer()
        if piles.selected and (offers := piles.offers[top.near]):
            self._draw_start(canvas, next((each.card for each in offers if each is not piles.chosen), None))
        piles.draw_near(canvas)
        if top.caption.action and piles.chosen and not piles.held:
            rect = piles.chosen.pose.rect(ASPECT)
            # Above a large card, it would cover the headline.
            y = rect.bottom + 7 if piles.offers[top.near] or piles.reading else rect.bottom - 6
            canvas.layer()
            canvas.blit(signs.chip(canvas, top.caption.action), (rect.centerx, y - 1.5 * math.sin(clock * 5)))
        for move in top.guidance.moves if top.guidance.words and not piles.held else ():
            if (urged := piles.find(move.subject)) and urged is not piles.chosen:
                rect = urged.pose.rect(ASPECT)
                at, heading = (
                    (rect.move(0, 30).midbottom, 180) if piles.offers[top.near] else (rect.midtop, 0)
                )
                hud.arrow(canvas, Vector2(at) - (0, 14 + 4 * math.sin(clock * 6)), heading)

    def _draw_best(self, canvas: Canvas) -> None:
        """On each card, the most that it could score now."""
        top = self._top
        for card, points in top.survey.best.items() if top.guidance.aided and not top.piles.held else ():
            if points > 0 and (moving := top.piles.find(card)) and moving.showing is top.deck.land(card):
                rect = moving.pose.rect(ASPECT)
                digits, small = number(points), rect.width < 60
                if rect.width > 10 + 7 * len(digits):
                    star = guides.star(canvas, digits, 24 if small else guides.STAR_SIZE)
                    canvas.layer()
                    canvas.blit(star, (rect.centerx, rect.bottom - 6) if small else (rect.x + 11, rect.y + 4))

    def _draw_start(self, canvas: Canvas, card: str | None) -> None:
        """Between the two set-up cards, the face of the one that would start the landscape."""
        top = self._top
        if card:
            pose = top.layout.large()._replace(width=96)
            rect = pose.rect(ASPECT)
            canvas.blit(cards.face(canvas, top.deck.land(card), pose.width), rect.center)
            caption = FRect(pose.x - 58, rect.top - 48, 116, 44)
            canvas.text(_("You start with"), caption, cards.NAME.sized(15), "center", "bottom")
            if top.caption.start_points:
                canvas.blit(signs.points(canvas, top.caption.start_points, False), (pose.x, rect.bottom + 16))

    def _draw_owner(self, canvas: Canvas) -> None:
        """A name on a landscape that is not the near seat's."""
        top = self._top
        farm = top.farms[top.shown]
        chip = signs.chip(canvas, farm.player.name, theme.SEATS[top.shown].colour)
        peak = min((land.rect for land in farm.plot.lands), key=lambda rect: rect.top).midtop
        canvas.layer()
        signs.Floating.inside(
            canvas, chip, farm.camera.to_screen(peak) - (0, 10), top.layout.room(True)
        ).draw(canvas)

    def _draw_receipt(self, canvas: Canvas) -> None:
        top, placing = self._top, self._fields.placing
        forecast = placing.forecast if placing else top.weighed
        if bill := not top.camera.zooming and forecast and forecast.receipt:
            picture = receipts.picture(canvas, bill, *top.layout.receipt_room(bool(placing)))
            lands = [placing.ghost.land, *top.farms[top.shown].plot.lands] if placing else []
            size = picture.width / canvas.scale, picture.height / canvas.scale
            canvas.layer()
            canvas.paste(
                picture, top.layout.receipt(size, [top.camera.rect_of(each.rect) for each in lands]).topleft
            )

    def draw_signs(self, canvas: Canvas) -> None:
        """What goes over the particles."""
        top = self._top
        for each in top.floating:
            each.draw(canvas)
        for card, rect in top.small_cards if top.consulted else ():
            if card == top.consulted:
                canvas.ring(rect.inflate(6, 6), theme.GOLD, 10, 3)
                self._draw_large(canvas, card, faced=all(card not in farm.kept for farm in top.farms))

    def _draw_large(self, canvas: Canvas, card: str, faced: bool) -> None:
        """A small card's scoring side, beside its face if it can still be laid."""
        top = self._top
        pose = top.layout.large()
        width = min(pose.width * 0.8, top.layout.headline.width - pose.width - 4) * faced
        left = pose.x - (pose.width + width) / 2
        canvas.layer()
        canvas.box(pose.rect(ASPECT).inflate(width + 14, 14), "#15122bc0", 18)
        if faced:
            face = pose._replace(x=left + width / 2, width=width).rect(ASPECT)
            canvas.blit(cards.face(canvas, top.deck.land(card), width), face.center)
            if (points := top.survey.best.get(card, 0)) > 0:
                canvas.blit(guides.star(canvas, number(points)), face.move(12, 6).topleft)
        side = cards.scoring(canvas, top.deck.scoring(card), pose.width)
        canvas.blit(side, (left + width + pose.width / 2, pose.y))
