"""Today's game: what it holds, the one try at it, and the result to share."""

from datetime import date, timedelta
from functools import partial
from itertools import repeat

import pygame
from pygame import FRect

from game.progress import daily
from game.storage.progress import Played
from scenes import destinations as to
from scenes.games import FRONTS, game_name, players_of
from scenes.menus.menu import Menu, in_row, in_shares, side_by_side
from scenes.menus.teaching import offer_tutorial
from scenes.names import aids_used, number
from scenes.progress.briefing import play_on
from scenes.progress.rows import NOTE, Opponents, draw_stars
from scenes.scene import Cabinet
from scenes.table.thinking import Thinking
from sprites import panels, posters, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _, language
from sprites.rows import Entry, Figures, Goal
from sprites.sound.tunes import Tune
from sprites.widgets import Button, Column, Paragraph, Widget

_WEEKDAYS = N_("Mo Tu We Th Fr Sa Su")
_MONTHS = N_("JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC")
_targets: dict[tuple[str, date], int] = {}


def line_to_share(played: Played, day: date, streak: int) -> str:
    score = _("Resigned") if played.resigned else number(played.score)
    parts = [
        f"Two Fields · {game_name(played.game)} · {day}",
        "".join("★" if star else "☆" for star in played.stars),
        _("{score} (to beat: {target})").format(score=score, target=number(played.target or 0)),
        _("Streak: {days}").format(days=streak),
        aids_used(played.aids),
    ]
    return " · ".join(filter(None, parts))


class Daily(Menu):
    tune = Tune.TITLE

    def __init__(self, app: Cabinet, game: str) -> None:
        super().__init__(app)
        self.game = game
        self._pacing: Thinking | None = None
        self._is_asked = False  # To start, as soon as the score to beat is known.
        self._age = 0.0
        self._side = self._board = FRect()
        self._look(daily.today())

    def _look(self, day: date) -> None:
        home, self.day = self.app.home, day
        self._counted = daily.tries(home.progress.games(self.game))
        self._try = self._counted.get(day)
        self._result = self._try if self._try and self._try.winners else None
        left = (e for e in home.saves.staged(self.game) if e.stage == daily.stage_of(day) and not e.retry)
        self._left = None if self._result else next((each.path for each in left if not each.over), None)
        self._shelves = home.saves.has_plain_save(self.game)
        if self._try and self._try.target is not None:
            _targets[self.game, day] = self._try.target
        self._longest = daily.longest_streak(self._counted)
        self._match = daily.begin(self.game, day, self.target)
        self._pacing = None
        if self.target is None:
            self._pacing = Thinking(0, daily.set_pace(daily.begin(self.game, day)), self._paced)

    def _look_again(self) -> None:
        self._look(daily.today())
        self.layout()
        self.app.redraw()

    @property
    def target(self) -> int | None:
        return _targets.get((self.game, self.day))

    @property
    def busy(self) -> bool:
        return super().busy or self._pacing is not None

    def enter(self) -> None:
        self._look(daily.today())
        offer_tutorial(self.app, self.game)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._age += dt
        if daily.today() != self.day:
            self._is_asked = False
            self._look_again()
        if self._pacing and (done := self._pacing.work(self.app, dt)):
            done()

    def _paced(self, target: int) -> None:
        def show(_match: object) -> None:
            self._look_again()
            if self._is_asked:
                self._play()

        _targets[self.game, self.day] = target
        # The score to beat is written into the rules, so they load anew.
        self.app.stack.after(partial(daily.begin, self.game, self.day, target), show, optional=False)

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page = self.page(_("Daily game"), 900, 470)
        left, right = in_shares(FRect(page.topleft, (page.width, page.height - 54)), (40, 60), 8)
        self._side, inside = self.panel(left), self.panel(right)
        self._board = FRect(inside.topleft, (inside.width, 66))
        rest = FRect(inside.x, self._board.bottom + 6, inside.width, inside.height - 70)
        buttons = [*self._buttons(), Button(_("Leave"), self.back, icon="power")]
        buttons[0].colour = theme.GOLD
        row = FRect(page.x + 3, page.bottom - 44, page.width - 6, 44)
        return [*in_row(buttons, row), Column(canvas, rest, self._rows(), 4)]

    def _buttons(self) -> list[Button]:
        if self._left or not self._try:
            return [Button(_("Continue") if self._left else _("Play"), self._play, icon="play")]
        copy = [Button(_("Copy result"), self._copy, icon="copy")] if self._result else []
        return [*copy, Button(_("Practise"), partial(self._begin, "retry"), icon="redo")]

    def _rows(self) -> list[Widget]:
        if self._result:
            notes = [_("There is a new game tomorrow.")]
        elif self._left:
            notes = [_("Your one try is under way.")]
        elif self._try:
            notes = [_("Today's try was begun, and its save is gone. There is a new game tomorrow.")]
        else:
            notes = [_("One deal for everyone, and one try.")]
        notes += [_("Your saved game will move to Replays.")] * self._shelves
        rows: list[Widget] = [Paragraph(" ".join(notes), theme.SMALL)]
        if self._result:
            rows.insert(0, Entry(_("To share"), "", self._line(self._result)))
        rows.append(Figures(_("Today's twists"), [], heading=True))
        rounds, rulebook = daily.twists_of(self._match), self._match.rulebook
        for count, ids in enumerate(rounds, 1):
            when = _("Round {number}").format(number=count) if len(rounds) > 1 else ""
            twists = (rulebook.entry("twist", id) for id in ids)
            rows += [Entry(twist.name(language()), when, twist.text(language())) for twist in twists]
        if rulebook.challenge and self.target is not None:
            stars = self._result.stars if self._result else repeat(False)
            rows += [
                Figures(_("Goals"), [], heading=True),
                *map(Goal, rulebook.challenge.goals(language()), stars),
            ]
        return rows

    def _line(self, result: Played) -> str:
        return line_to_share(result, self.day, daily.streak(self._counted, self.day))

    def _play(self) -> None:
        self._is_asked = self.target is None and not self._left
        if self._is_asked:
            self.app.toasts.tell(_("The game starts as soon as the score to beat is known."))
            return
        self._look(self.day)  # Another copy may have played since.
        if self._left:
            play_on(self.app, self._left)
        elif self._try:
            self.layout()
        else:
            self._begin()

    def _begin(self, *aids: str) -> None:
        match = daily.begin(self.game, self.day, self.target, self.app.settings.names)
        match.aids.update(aids)
        self.app.stack.push(to.Table(match))

    def _copy(self) -> None:
        assert self._result
        try:
            pygame.scrap.put_text(self._line(self._result))
        except pygame.error:
            self.app.toasts.tell(_("This machine has no clipboard."), warning=True)
        else:
            self.app.toasts.tell(_("Copied. Paste it wherever you like."))

    def draw_content(self, canvas: Canvas) -> None:
        side, faces = self._side, Opponents(players_of(self._match))
        week = FRect(side.x, side.bottom - 76, side.width, 78)
        tall = faces.height(canvas, side.width)
        faces.rect = FRect(side.x, week.top - tall - 4, side.width, tall)
        picture = FRect(side.topleft, (side.width, faces.rect.top - side.top - 8))
        posters.poster(canvas, FRONTS[self.game].poster, picture)
        name = FRect(picture.x + 4, picture.bottom - 30, picture.width - 8, 28)
        canvas.text(game_name(self.game), name, theme.TITLE.sized(19), "center")
        self._draw_date(canvas, FRect(picture.x + 7, picture.y + 7, 62, 86))
        faces.draw(canvas, False)
        self._draw_week(canvas, week)
        self._draw_board(canvas)

    def _draw_date(self, canvas: Canvas, leaf: FRect) -> None:
        """A page of a calendar."""
        canvas.box(leaf.inflate(4, 4), theme.INK, 9)
        canvas.box(leaf, theme.CREAM, 7)
        head, ink = FRect(leaf.topleft, (leaf.width, 25)), theme.LABEL.coloured(theme.INK)
        canvas.box(head, theme.CORAL, 7)
        canvas.text(_(_MONTHS).split()[self.day.month - 1], head, ink, "center")
        canvas.text(str(self.day.day), FRect(head.bottomleft, (leaf.width, 42)), ink.sized(34), "center")
        canvas.text(
            str(self.day.year), FRect(leaf.x, leaf.bottom - 22, leaf.width, 20), ink.sized(13), "center"
        )

    def _draw_week(self, canvas: Canvas, room: FRect) -> None:
        head, streak = FRect(room.topleft, (room.width, 27)), daily.streak(self._counted, self.day)
        canvas.text(_("Streak: {days}").format(days=streak), head, theme.HEADING)
        if self._longest > streak:
            canvas.text(_("Longest: {days}").format(days=self._longest), head, NOTE, "right")
        for ago, cell in enumerate(reversed(side_by_side(FRect(room.x, head.bottom, room.width, 30), 7, 0))):
            day = self.day - timedelta(ago)
            played = self._counted.get(day)
            canvas.disc(cell.center, 14, theme.INK if ago else theme.WHITE)
            if played and played.winners:
                sign = ("star", theme.GOLD) if all(played.stars) else ("check", theme.LEAF)
                icon, colour = ("cross", theme.CORAL) if played.resigned else sign
                canvas.disc(cell.center, 12, colour)
                canvas.icon(icon, cell.center, 15, theme.INK)
            else:
                canvas.disc(cell.center, 12, theme.NIGHT)
            letters = _(_WEEKDAYS).split()[day.weekday()]
            canvas.text(letters, FRect(cell.bottomleft, (cell.width, 21)), NOTE, "center")

    def _draw_board(self, canvas: Canvas) -> None:
        target, result = self.target, self._result
        figures = [(_("Score to beat"), "" if target is None else number(target))]
        if result:
            figures.append((_("Your score"), _("Resigned") if result.resigned else number(result.score)))
        for (label, figure), cell in zip(figures, side_by_side(self._board, len(figures), 6), strict=True):
            panels.well(canvas, cell)
            head = FRect(cell.x + 6, cell.y + 3, cell.width - 12, 22)
            canvas.text(label, head, NOTE, "center")
            room = FRect(head.bottomleft, (head.width, 40))
            canvas.text(figure, room, theme.TITLE.sized(34).coloured(theme.GOLD), "center")
            for dot in range(0 if figure else 3):
                lit = int(self._age * 5) % 3 == dot
                canvas.disc(
                    (room.centerx + 20 * (dot - 1), room.centery), 6, theme.GOLD if lit else theme.EDGE
                )
        if result:
            draw_stars(canvas, result.stars, (self._board.right - 18, self._board.top + 2), 22)
