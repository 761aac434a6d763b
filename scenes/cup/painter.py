"""Draws the stage, from the stands at the back to the cards at the front."""

import math

from pygame import FRect

from scenes.cup.layout import Pages
from scenes.cup.stage import Stage
from sprites import theme
from sprites.canvas import Canvas
from sprites.cup import cards, keys, props, signs
from sprites.cup.cards import Card
from sprites.cup.ink import picture
from sprites.cup.lettering import fits, short
from sprites.cup.stall import MOST_LAYERS, stack_picture
from sprites.i18n import _
from sprites.still import Still
from sprites.widgets import plate

_MOST_FAR_CARDS = 4
_FIGURE = theme.Style(17, display=True, wrap=False)
_COUNT = theme.Style(14, display=True, outline=theme.INK, wrap=False)


class Painter:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._layout = stage, stage.layout
        self._touchline, self._keys = Still(), Still()
        self._screen = Still()
        self._caption = Still()

    def prepare(self, canvas: Canvas) -> None:
        """Paint ahead whatever is too slow to paint in the middle of an animation."""
        stage, layout = self._stage, self._layout
        stage.stadium.prepare(canvas)
        stage.effects.prepare(
            canvas, stage.showing, stage.teller.banners([stall.kit for stall in stage.showing])
        )
        for stall in stage.showing:
            stall.prepare(canvas)
        for player in stage.seats:
            player.prepare(canvas)
        for kit in (None, *(stall.kit for stall in stage.showing)):
            cards.side(canvas, kit, layout.card)
        for seat in range(layout.players):
            for layers in range(1, MOST_LAYERS + 1):
                stack_picture(canvas, seat, layers, stage.stalls[0].chip_width)
        for index in layout.keys.showing:
            for able, raised in ((False, False), (True, False), (True, True)):
                keys.face(canvas, stage.keys[index]._replace(able=able), layout.key(index), raised, False)
        unseen = canvas.sheet((1, 1))
        for headline in stage.teller.headlines(stage.near):
            signs.screen(unseen, layout.window, headline)
        steps = [stage.teller.steps(stage.teller.actions[index], stage.near) for index in layout.keys.showing]
        for caption in (*steps, *stage.teller.reminders[:6]) if layout.caption.height else ():
            signs.caption(unseen, layout.caption, caption)

    def draw(self, canvas: Canvas, clock: float, detail: float) -> None:
        stage, layout, lively = self._stage, self._layout, not self._stage.calm
        stage.stadium.draw(canvas, clock, detail)
        self._touchline.draw(canvas, self._paint_touchline, stage.round, stage.pile)
        if not stage.effects.gloom:
            self._draw_headline(canvas)
        lit, showing = stage.effects.spotlit, stage.showing
        for stall in showing:
            if stall is not lit:
                stall.draw(canvas, clock, lively)
        self._draw_marker(canvas)
        for stall in showing:
            stall.draw_offer(canvas, clock)
        self._draw_turners(canvas, layout.teams)
        if not (stage.spread or stage.effects.banner):
            self._keys.draw(
                canvas, self._paint_keys, stage.keys, stage.keys_live, stage.focus_key, layout.keys.showing
            )
            self._draw_turners(canvas, layout.keys)
        for seat in stage.seats:
            seat.draw(canvas, lively)
        stage.effects.draw_gloom(canvas)
        if stage.effects.gloom:
            self._draw_headline(canvas)
        stage.effects.draw_beam(canvas)
        if lit:
            lit.draw(canvas, clock, lively)
        if layout.caption.height:
            self._caption.draw(canvas, signs.caption, layout.caption, stage.caption)
        self._draw_cards(canvas, clock)

    def _draw_headline(self, canvas: Canvas) -> None:
        """Over the winner's sunburst, which would hide its words."""
        for stall in self._stage.showing:
            if stall.champion:
                stall.draw_glory(canvas)
        self._screen.draw(canvas, signs.screen, self._layout.window, self._stage.headline)

    def _paint_touchline(self, canvas: Canvas, round: int, pile: int) -> None:
        stage, layout = self._stage, self._layout
        signs.hoarding(canvas, layout.hoarding)
        words = _("Round {number}/{rounds}").format(number=round, rounds=stage.teller.rulebook.rounds)
        if not fits(canvas, words, _FIGURE, layout.round.size):
            words = f"{round}/{stage.teller.rulebook.rounds}"
        canvas.text(words, layout.round, _FIGURE.coloured(theme.GOLD), "center")
        x, y, wide, angle = layout.pile
        for layer in range(min(3, pile)):
            pose = cards.Pose(x - 2 + layer * 1.5, y + 2 - layer * 2, wide, angle)
            Card(None, pose).draw(canvas, layout.card)
        left = x + wide / 2 + 4
        box = FRect(left, layout.round.y, layout.area.width - left - 26, layout.round.height)
        canvas.text(short(pile // 1000 * 1000 or pile, 1000), box, _FIGURE)

    def _draw_marker(self, canvas: Canvas) -> None:
        stage = self._stage
        if stage.barred and stage.barred not in stage.showing:
            return
        wide = stage.barred.chip_width if stage.barred else 24
        lean = max(-22, min(22, round((stage.marker.x - stage.marker_goal.x) / 4)))
        image = picture(canvas, (wide, wide * 56 / 44), props.marker)
        canvas.blit(image, stage.marker - (0, wide * 0.55), angle=lean)

    def _paint_keys(
        self, canvas: Canvas, offered: list[keys.Key], live: bool, focus: int | None, showing: range
    ) -> None:
        for index in showing:
            key, rect, focused = offered[index], self._layout.key(index), index == focus
            face = keys.face(canvas, key, rect, live and key.able, focused)
            canvas.blit(face, (rect.centerx, rect.centery - 3 * focused))

    def _draw_turners(self, canvas: Canvas, pages: Pages) -> None:
        for rect, icon in zip(pages.turners, ("left", "right"), strict=False):
            canvas.icon(icon, plate(canvas, rect, theme.GOLD, False).center, 16, theme.INK)

    def _draw_cards(self, canvas: Canvas, clock: float) -> None:
        stage, full = self._stage, self._layout.card
        for seat, hand in enumerate(stage.hands):
            stride = math.ceil(len(hand) / _MOST_FAR_CARDS) if hand and seat != stage.near else 1
            for place, card in enumerate(hand[::stride]):
                if card is not stage.focus_card:
                    card.draw(canvas, full, rise=math.sin(clock * 1.8 - place) * 1.3 * (seat == stage.near))
            if stride > 1:
                x, y, wide, _angle = hand[len(hand) // 2].goal
                canvas.layer()
                canvas.blit(canvas.lettering(str(len(hand)), _COUNT), (x, y + wide * 0.5))
        for card in (*stage.waiting.values(), *stage.loose):
            card.draw(canvas, full)
        if stage.focus_card:
            stage.focus_card.draw(canvas, full, lit=True)
