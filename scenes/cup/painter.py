"""Draws the board, from the stands at the back to the cards at the front."""

import math
from collections.abc import Callable

from pygame import FRect

from scenes.cup import prepainting
from scenes.cup.board import Board
from scenes.cup.layout import Pages
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.cup import counters, keys, props, signs
from sprites.cup.cards import Card
from sprites.cup.lettering import fits, short
from sprites.cup.stall import Gate, Stall
from sprites.i18n import _
from sprites.moving import Pose
from sprites.pen import picture
from sprites.portraits import Mood
from sprites.still import Patchwork, Still
from sprites.widgets import plate

_MOST_FAR_CARDS = 4
_FIGURE = theme.Style(17, display=True, wrap=False)
_COUNT = theme.Style(14, display=True, outline=theme.INK, wrap=False)


class Painter:
    def __init__(self, board: Board, canvas: Canvas, ahead: bool) -> None:
        self._board, self._layout = board, board.layout
        self._touchline, self._keys = Still(), Still()
        self._screen, self._caption, self._counters = Still(), Still(), Still()
        self._pitch = Patchwork()
        self.ahead = prepainting.steps(board, canvas) if ahead else iter(())

    def draw(self, canvas: Canvas, clock: float, detail: float, mood: Callable[[int], Mood]) -> None:
        board, layout = self._board, self._layout
        self._pitch.draw(canvas, lambda canvas: self._draw_pitch(canvas, clock, detail, mood))
        board.effects.draw_gloom(canvas)
        if board.effects.gloom:
            self._draw_headline(canvas)
        board.effects.draw_beam(canvas)
        if board.effects.spotlit:
            self._draw_stall(canvas, board.effects.spotlit, clock)
        if layout.caption.height:
            self._caption.draw(canvas, signs.caption, layout.caption, board.caption)
        self._draw_cards(canvas, clock)

    def _draw_pitch(self, canvas: Canvas, clock: float, detail: float, mood: Callable[[int], Mood]) -> None:
        """All that lies under the gloom."""
        board, layout, lively = self._board, self._layout, not self._board.calm
        board.stadium.draw(canvas, clock, detail)
        self._touchline.draw(canvas, self._paint_touchline, board.round, board.hands.pile)
        if not board.effects.gloom:
            self._draw_headline(canvas)
        self._counters.draw(canvas, counters.draw, layout.table_counters, board.counters)
        lit = board.effects.spotlit
        for stall in board.showing:
            if stall is not lit:
                self._draw_stall(canvas, stall, clock)
        self._draw_marker(canvas)
        focus = board.focus
        for place in layout.teams.showing:
            focused, tag = place == focus.team, focus.tags.get(place)
            board.stalls[place].draw_offer(canvas, clock, focus.offered if focused else None, tag, focused)
            if place in focus.closed:
                spot = board.stalls[place].tile.spot
                canvas.blit(
                    picture(canvas, (22, 22), props.badge, "lock", theme.CORAL),
                    (spot.left + 10, spot.centery),
                )
        self._draw_turners(canvas, layout.teams)
        if not (board.hands.spread or board.effects.banner):
            self._keys.draw(canvas, self._paint_keys, board.keys, focus.keys, focus.key, layout.keys.showing)
            self._draw_turners(canvas, layout.keys)
        for seat in board.seats:
            seat.draw(canvas, lively, mood(seat.seat))

    def _draw_stall(self, canvas: Canvas, stall: Stall, clock: float) -> None:
        board, place = self._board, self._board.stalls.index(stall)
        focus, gauge = board.focus, (board.focus.gauges or board.gauges).get(place)
        stall.draw(canvas, clock, not board.calm, place == focus.team, place in focus.tags, gauge)

    def _draw_headline(self, canvas: Canvas) -> None:
        """Over the winner's sunburst, which would hide its words."""
        for stall in self._board.showing:
            if stall.champion:
                stall.draw_glory(canvas)
        self._screen.draw(canvas, signs.screen, self._layout.window, self._board.headline)

    def _paint_touchline(self, canvas: Canvas, round: int, pile: int) -> None:
        board, layout = self._board, self._layout
        signs.hoarding(canvas, layout.hoarding)
        words = _("Round {number}/{rounds}").format(number=round, rounds=board.wording.rulebook.rounds)
        if not fits(canvas, words, _FIGURE, layout.round.size):
            words = f"{round}/{board.wording.rulebook.rounds}"
        canvas.text(words, layout.round, _FIGURE.coloured(theme.GOLD), "center")
        x, y, wide, angle = layout.pile
        for layer in range(min(3, pile)):
            Card(None, Pose(x - 2 + layer * 1.5, y + 2 - layer * 2, wide, angle), layout.card).draw(canvas)
        left = x + wide / 2 + 4
        box = FRect(left, layout.round.y, layout.area.width - left - 26, layout.round.height)
        canvas.text(short(pile // 1000 * 1000 or pile, 1000), box, _FIGURE)

    def _draw_marker(self, canvas: Canvas) -> None:
        board = self._board
        if board.barred and board.barred not in board.showing:
            return
        wide = board.barred.chip_width if board.barred else 24
        if board.barred and board.barred.gate is Gate.ALLOWED:  # Knocked over.
            canvas.blit(
                picture(canvas, (wide, wide * 56 / 44), props.marker),
                board.marker - (0, wide * 0.2),
                angle=80,
            )
            canvas.blit(
                picture(canvas, (18, 18), props.badge, "check", theme.LEAF), board.marker - (0, wide * 0.7)
            )
            return
        lean = max(-22, min(22, round((board.marker.x - board.marker_goal.x) / 4)))
        image = picture(canvas, (wide, wide * 56 / 44), props.marker)
        canvas.blit(image, board.marker - (0, wide * 0.55), angle=lean)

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
        hands, near = self._board.hands, self._board.near
        for seat, hand in enumerate(hands.held):
            if seat != near:
                self._draw_far_hand(canvas, hand)
        if hands.top:
            hands.top.bob(canvas, 0)
            self._draw_peekers(canvas)
        piles = hands.piles(near)
        for place, pile in enumerate(piles):
            for card in pile:
                if (card.busy or card is pile[-1]) and not card.glowing:
                    card.bob(canvas, math.sin(clock * 1.8 - place) * 1.3 * (not card.folded))
        for card in (
            *hands.waiting.values(),
            *hands.loose,
            *(pile[-1] for pile in piles if pile[-1].glowing),
        ):
            card.bob(canvas, 0)

    def _draw_far_hand(self, canvas: Canvas, hand: list[Card]) -> None:
        """A large one shows only some of its backs. The cards that the viewer knows lie on top."""
        known, stride = self._board.hands.known, max(1, math.ceil(len(hand) / _MOST_FAR_CARDS))
        faces = [card for card in hand if card in known][-_MOST_FAR_CARDS:]
        for card in (*(card for card in hand[::stride] if card not in known), *faces):
            card.bob(canvas, 0)
            if card in known and not known[card].sure:
                canvas.blit(
                    canvas.lettering("?", _COUNT.sized(20).coloured(theme.GOLD)),
                    (card.pose.x + 9, card.pose.y - 14),
                )
        if stride > 1:
            x, y, wide, _angle = hand[len(hand) // 2].goal
            canvas.layer()
            canvas.blit(canvas.lettering(str(len(hand)), _COUNT), (x, y + wide * 0.62))

    def _draw_peekers(self, canvas: Canvas) -> None:
        x, y, wide, _angle = self._layout.pile
        for place, seat in enumerate(self._board.hands.peekers):
            panels.seat_badge(canvas, seat, (x - wide / 2 - 3, y + wide * 0.45 - 9 * place), 14)
        canvas.blit(picture(canvas, (16, 16), props.badge, "eye", theme.GOLD), (x + wide / 2, y - wide * 0.6))
