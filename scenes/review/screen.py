"""The review's first page: the lead over time, and the moves that cost most."""

from collections.abc import Callable, Generator
from functools import partial

from pygame import FRect

from game import review
from game.errors import RuleStopped
from game.match import Match
from game.progress.daily import day_of
from game.protocols import HUMAN
from scenes.games import logbook_for, table_for
from scenes.menus.menu import Menu
from scenes.names import signed
from scenes.review.position import Position
from scenes.review.slips import Slip, roughly
from scenes.scene import Cabinet
from scenes.table.role import Role
from scenes.table.thinking import Thinking
from sprites import leads, panels, portraits, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.portraits import Mood
from sprites.sound.effects import Effect
from sprites.widgets import Button, Column, Widget, row_ground

_GAP, _HEAD = 6, 38
_NOTE = theme.SMALL._replace(wrap=False)


def open_review(app: Cabinet, match: Match, seat: int | None = None) -> None:
    if day_of(match.stage) and not match.over:  # It would scout the one try that counts.
        app.sound(Effect.REFUSE)
        app.toasts.tell(_("A daily game can be reviewed once it is over."))
    else:
        app.stack.push(Review(app, match, seat))


class _Row(Widget):
    def __init__(self, rank: int, slip: Slip, open: Callable[[], object], rect: FRect) -> None:
        super().__init__(rect)
        self.rank, self.slip, self._open = rank, slip, open

    def activate(self) -> None:
        self._open()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, slip = self.rect, self.slip
        row_ground(canvas, rect, focused)
        canvas.icon("right", (rect.right - 15, rect.centery), 15, theme.GOLD if focused else theme.MUTED)
        slip.draw(
            canvas, FRect(rect.x + 10, rect.y + 2, rect.width - 42, rect.height - 4), self.rank, canvas.wide
        )


class Review(Menu):
    def __init__(self, app: Cabinet, match: Match, seat: int | None = None) -> None:
        super().__init__(app)
        self.match, self.players = match, app.players(match)
        people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN]
        self._seats = people or list(range(len(match.seats)))
        self.seat = self._seats[0] if seat is None else seat
        self.table = table_for(app, match, Role.WATCH)
        self._logbook = logbook_for(match)
        self._reviews: dict[int, tuple[review.Review, Thinking]] = {}
        self._slips: dict[int, list[Slip]] = {}
        self._head = self._chart = self._list = FRect()
        self._turn_to(self.seat)

    @property
    def judging(self) -> review.Review:
        return self._reviews[self.seat][0]

    @property
    def slips(self) -> list[Slip] | None:
        """The costliest first. None while it is still thinking."""
        return self._slips.get(self.seat)

    @property
    def busy(self) -> bool:
        return super().busy or self.slips is None

    def leave(self) -> None:
        super().leave()
        self.table.leave()
        self._reviews.clear()

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        inside = self.panel(self.page(_("Review"), 900, 600))
        self._head = FRect(inside.topleft, (inside.width, _HEAD))
        each = min(74, inside.height * 0.165)
        self._list = FRect(inside.x, 0, inside.width, 3 * each + 2 * _GAP)
        self._list.bottom = inside.bottom
        top = self._head.bottom + _GAP
        self._chart = FRect(inside.x, top, inside.width, self._list.top - top - 10)
        widgets: list[Widget | Column] = []
        for place, slip in enumerate(self.slips or ()):
            rect = FRect(inside.x, self._list.y + place * (each + _GAP), inside.width, each)
            widgets.append(_Row(place + 1, slip, partial(self._open, place), rect))
        if len(self._seats) > 1:
            rect = FRect(inside.right - 140, inside.y, 140, _HEAD - 2)
            widgets.append(Button(_("Next player"), self._next_seat, rect, icon="person"))
            self._head.width -= rect.width + 10
        return widgets

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.slips is None and (done := self._reviews[self.seat][1].work(self.app, dt)):
            done()

    def draw_content(self, canvas: Canvas) -> None:
        self._draw_head(canvas)
        slips, current = self.slips, self.focus.current
        pins = [
            leads.Pin(slip.verdict.number - 1, rank, slip.colour, getattr(current, "slip", None) is slip)
            for rank, slip in enumerate(slips or (), 1)
        ]
        panels.well(canvas, self._chart)
        leads.draw(canvas, self._chart, self._leads, self._chapters, signed, pins)
        if slips is None:
            self._draw_progress(canvas)
        elif len(slips) < 3:
            self._draw_praise(canvas, len(slips))

    def _turn_to(self, seat: int) -> None:
        self.seat, self._leads = seat, tuple(review.leads(self.match, seat))
        steps = enumerate(self.match.steps, 1)
        self._chapters = tuple(made for made, step in steps if any(map(self._logbook.heading, step.events)))
        if seat not in self._reviews:
            judging = review.Review(self.match, seat)
            self._reviews[seat] = judging, Thinking(seat, self._thought(judging), self._found)

    def _next_seat(self) -> None:
        self._turn_to(next((seat for seat in self._seats if seat > self.seat), self._seats[0]))
        self.layout()

    def _thought(self, judging: review.Review) -> Generator[None, None, list[Slip]]:
        yield from judging.work
        slips = []
        for verdict in judging.costliest():
            view = self.match.state_at(verdict.number - 1).view(judging.seat)
            try:
                why = yield from self.table.reason(view, verdict.best)
            except RuleStopped:
                why = _("This move looks best.")
            slips.append(Slip(verdict, self._chapter_of(verdict.number), why))
        return slips

    def _chapter_of(self, number: int) -> str:
        moves = (self.match.opening, *(step.events for step in self.match.steps[: number - 1]))
        headings = [self._logbook.heading(event) for events in moves for event in events]
        return next(filter(None, reversed(headings)), "")

    def _found(self, slips: list[Slip]) -> None:
        self._slips[self.seat] = slips
        self.app.sound(Effect.TURN)
        self.layout()
        self.focus.index = 0
        self.app.redraw()

    def _open(self, place: int) -> None:
        self.app.stack.push(Position(self.app, self.table, self.slips or [], place))

    def _draw_head(self, canvas: Canvas) -> None:
        head, player = self._head, self.players[self.seat]
        portraits.draw(canvas, self.seat, player.character, (head.x + 18, head.centery), 34, Mood.CALM)
        line = FRect(head.x + 44, head.y - 3, head.width - 44, 23)
        alone = player.is_person and not (player.given or player.number)
        words = _("Your lead over time") if alone else _("{name}'s lead over time").format(name=player.name)
        canvas.text(canvas.shortened(words, theme.LABEL, line.width), line, theme.LABEL)
        if self.slips is None:
            words = _("Each move is judged by what could be seen when it was made.")
        else:
            choices = [each for each in self.judging.verdicts if each.grade != review.FORCED]
            words = _("Sound moves: {good} of {all} · Points given away: about {points}").format(
                good=sum(each.grade not in review.FAULTS for each in choices),
                all=len(choices),
                points=roughly(sum(each.loss for each in choices)),
            )
        line.y += 20
        canvas.text(canvas.shortened(words, _NOTE, line.width), line, _NOTE)

    def _draw_progress(self, canvas: Canvas) -> None:
        room, done, total = self._list, len(self.judging.verdicts), len(self.judging.numbers)
        canvas.disc((room.centerx, room.centery - 44), 28, theme.RAISED)
        canvas.icon("bulb", (room.centerx, room.centery - 44), 30, theme.GOLD)
        words = _("Weighing move {number} of {count}…").format(number=min(done + 1, total), count=total)
        canvas.text(words, FRect(room.x, room.centery - 8, room.width, 26), theme.LABEL, "center")
        bar = FRect(0, room.centery + 26, min(420, room.width - 60), 20)
        bar.centerx = room.centerx
        canvas.box(bar, theme.INK, 10)
        with canvas.clipped(FRect(bar.topleft, (bar.width * (done + 0.5) / (total + 1), bar.height))):
            canvas.box(bar.inflate(-6, -6), theme.GOLD, 7, theme.AMBER)

    def _draw_praise(self, canvas: Canvas, slips: int) -> None:
        """In the room that the missing rows leave."""
        room = self._list.copy()
        room.height *= 1 - slips / 3
        room.bottom = self._list.bottom
        words = _("No other move cost much.") if slips else _("No move cost much. Well played!")
        if all(each.grade == review.FORCED for each in self.judging.verdicts):
            words = _("There was no choice to judge.")
        line = canvas.text(
            words, room.move(14, 0).inflate(-60, 0), theme.HEADING.coloured(theme.LEAF), "center"
        )
        canvas.icon("check", (line.left - 18, room.centery), 20, theme.LEAF)
