"""Choosing the game, who sits where, and the deal."""

import string
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.bots import BOTS
from game.deals import SEED_DIGITS, fresh_seed, seed_of_the_day
from game.errors import GameError
from game.games import game_called
from game.match import Match
from game.mods.loading import for_play
from game.protocols import HUMAN
from scenes import destinations as to
from scenes.games import FRONTS, USUAL_OPPONENT, game_name, usual_seats
from scenes.input.intents import Intent
from scenes.menus.keypad import Keypad
from scenes.menus.menu import Menu, side_by_side
from scenes.menus.message import Message
from scenes.menus.scores import score_rows
from scenes.names import kind_name, mods_in_force
from scenes.scene import Cabinet, Prompt
from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.rows import Figures
from sprites.sound.tunes import Tune
from sprites.widgets import ROW, Button, Chooser, Column, Field, Widget

_KINDS = (HUMAN, *BOTS)


def _numbers(label: str, numbers: Sequence[int], now: int, choose: Callable[[int], object]) -> Chooser:
    return Chooser(label, [*map(str, numbers)], numbers.index(now), lambda index: choose(numbers[index]))


class SetUp(Menu):
    tune = Tune.TITLE

    def __init__(self, app: Cabinet, game: str, seed: int | None = None) -> None:
        super().__init__(app)
        self.shortcuts[Intent.MENU] = self._start
        self.seed = seed
        self._about = FRect()
        self._select(game)

    def _select(self, game: str) -> None:
        self.game = game
        self._rulebook = for_play(self.app.home, game, self.app.extra_mods)
        self._best = self.app.home.scores.table(self._rulebook)
        self._saved = self.app.home.saves.has_save(game)
        self.rounds = self._rulebook.rounds
        self.seats = usual_seats(self.app, game, self._rulebook.players)

    def enter(self) -> None:
        offered = self.app.settings.tutorials_offered
        if self.game not in offered:
            offered.append(self.game)
            self.app.home.save_settings()
            words = _("Learn it by playing a few short turns. No reading needed.")
            choices = (_("Teach me"), self._learn), (_("I know it"), lambda: None)
            title = _("New to {game}?").format(game=game_name(self.game))
            self.app.stack.push(Message(self.app, title, words, choices, FRONTS[self.game].poster))

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        rows = self._rows()
        page = self.page(game_name(self.game), 860, max(canvas.height - 190, 370, len(rows) * (ROW + 4) + 88))
        left = FRect(page.x, page.y, page.width * 0.41, page.height - 56)
        right = FRect(left.right + 10, page.y, page.width - left.width - 10, left.height)
        self._about = self.panel(left)
        places = int((right.height - 60 - len(rows) * (ROW + 4)) / (canvas.look.size(26) + 4))
        # Other numbers of players or rounds have tables of their own.
        if places >= 2 and (len(self.seats), self.rounds) == (self._rulebook.players, self._rulebook.rounds):
            best = score_rows(self._best[:places], places)
            rows += [Figures(_("High scores"), [], heading=True), *best]
        learn, today = side_by_side(FRect(left.x + 3, page.bottom - 46, page.width * 0.62, 44), 2)
        start = FRect(today.right + 10, today.y, page.right - today.right - 13, 44)
        return [
            Button(_("Start"), self._start, start, icon="play", colour=theme.GOLD),
            Button(_("Tutorial"), self._learn, learn, icon="bulb"),
            Button(_("Deal of the day"), self._today, today, icon="calendar"),
            Column(canvas, self.panel(right), rows, 4 if canvas.height > 500 else 2),
        ]

    def _rows(self) -> list[Widget]:
        which = Chooser(_("Game"), [*map(game_name, FRONTS)], [*FRONTS].index(self.game), self._switch)
        which.widen = 50
        rows: list[Widget] = [which]
        sizes = game_called(self.game).players
        if len(sizes) > 1:
            rows.append(_numbers(_("Players"), sizes, len(self.seats), self._seat))
        if rounds := FRONTS[self.game].rounds:
            rounds = sorted({*rounds, self._rulebook.rounds})
            rows.append(_numbers(_("Rounds"), rounds, self.rounds, self._last))
        kinds = [kind_name(kind) for kind in _KINDS]
        for seat, kind in enumerate(self.seats):
            label = _("Seat {number}").format(number=seat + 1)
            rows.append(Chooser(label, kinds, _KINDS.index(kind), partial(self._fill, seat), seat))
        return [*rows, Field(_("Seed"), _("Any") if self.seed is None else str(self.seed), self._ask_seed)]

    def _switch(self, index: int) -> None:
        self._select([*FRONTS][index])
        self.layout()

    def _seat(self, players: int) -> None:
        self.seats = (self.seats + [USUAL_OPPONENT] * players)[:players]
        self.layout()

    def _last(self, rounds: int) -> None:
        self.rounds = rounds
        self.layout()

    def _fill(self, seat: int, index: int) -> None:
        self.seats[seat] = _KINDS[index]
        self.layout()

    def _ask_seed(self) -> None:
        def take(digits: str) -> None:
            self.seed = int(digits) if digits else None

        text = "" if self.seed is None else str(self.seed)
        self.app.stack.push(Keypad(self.app, _("Seed"), string.digits, SEED_DIGITS, text, take))

    def _today(self) -> None:
        self.seed = seed_of_the_day()
        self._start()

    def _learn(self) -> None:
        self.app.stack.push(to.Tutorial(self.game))

    def _start(self) -> None:
        self.app.settings.seats[self.game] = list(self.seats)
        self.app.home.save_settings()
        self.app.loading()
        seed = fresh_seed() if self.seed is None else self.seed
        try:
            rulebook = for_play(self.app.home, self.game, self.app.extra_mods, len(self.seats), self.rounds)
            match = Match.new(rulebook, self.seats, seed)
        except GameError as error:
            self.app.stack.push(Message(self.app, _("This game cannot start"), str(error)))
        else:
            self.app.stack.restart(to.Table(match))

    def prompts(self) -> list[Prompt]:
        start = [] if self.app.controls.pointing_now else [Prompt(Intent.MENU, _("Start"))]
        return [*super().prompts(), *start]

    def draw_content(self, canvas: Canvas) -> None:
        front, about, notes = FRONTS[self.game], self._about, mods_in_force(self._rulebook)
        if self._saved:
            notes += "\n" + _("Your saved game will move to Replays.")
        words = canvas.measure(_(front.pitch), theme.BODY, about.width)[1]
        tall = max(40, canvas.measure(notes, theme.SMALL, about.width)[1])
        picture = FRect(about.topleft, (about.width, about.height - words - tall - 18))
        posters.poster(canvas, front.poster, picture)
        canvas.text(_(front.pitch), FRect(about.x, picture.bottom + 10, about.width, words), theme.BODY)
        canvas.text(
            notes, FRect(about.x, about.bottom - tall, about.width, tall), theme.SMALL, valign="bottom"
        )
