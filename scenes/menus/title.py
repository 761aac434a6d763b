"""The first screen."""

from functools import partial

from pygame import FRect

from scenes import destinations as to
from scenes.bar import above_bar
from scenes.games import FRONTS, game_name
from scenes.input.intents import Intent, Press
from scenes.menus.menu import Menu, in_row, side_by_side
from scenes.scene import Cabinet, Prompt
from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _
from sprites.sound.tunes import Tune
from sprites.widgets import Button

_DEMO_AFTER = 20.0
_PAGES = (
    (N_("Replays"), "play", to.Page.REPLAYS),
    (N_("Mods"), "puzzle", to.Page.MODS),
    (N_("Scores"), "trophy", to.Page.SCORES),
    (N_("Settings"), "sliders", to.Page.SETTINGS),
)


class Title(Menu):
    ambient = True
    tune = Tune.TITLE

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self.shortcuts[Intent.HELP] = partial(app.stack.push, to.Page.CREDITS)
        self._saved: list[str] = []
        self._names: list[FRect] = []
        self._posters = [front.poster for front in FRONTS.values()]
        self._demos = 0

    def enter(self) -> None:
        self._saved = [game for game in FRONTS if self.app.home.saves.has_save(game)]
        if self._saved and not self.focus.widgets:
            # Start on Continue. Each game before it has a single button.
            self.focus.index = list(FRONTS).index(self._saved[0])
        self.app.pace.idle = 0

    def build(self, canvas: Canvas) -> list[Button]:
        area = above_bar(canvas)
        row = FRect(0, area.bottom - 42, min(area.width - 24, 780), 34)
        row.centerx = area.centerx
        top = row.top - (158 if area.height > 500 else 140)
        buttons, events, self._names = [], [], []
        for game, half in zip(FRONTS, side_by_side(area, len(FRONTS), 0), strict=True):
            self._names.append(FRect(half.x + 10, top - 2, half.width - 20, 42))
            width = min(284, half.width - 20)
            first = FRect(half.centerx - width / 2, top + 42, width, 46).inflate(
                -50 * (game not in self._saved), 0
            )
            buttons += self._game_buttons(game, first)
            events += self._events(game, FRect(first.x, first.bottom + 6, first.width, 32))
        pages = [
            Button(_(label), partial(self.app.stack.push, page), icon=icon) for label, icon, page in _PAGES
        ]
        return (
            buttons + events + in_row([*pages, Button(_("Quit"), self.app.stack.clear, icon="power")], row, 8)
        )

    def _game_buttons(self, game: str, row: FRect) -> list[Button]:
        new = partial(self.app.stack.push, to.SetUp(game))
        if game not in self._saved:
            return [Button(_("Play"), new, row, icon="play", colour=theme.GOLD)]
        resume = Button(_("Continue"), partial(self._continue, game), colour=theme.GOLD)
        return in_row([resume, Button(_("New game"), new)], row)

    def _events(self, game: str, row: FRect) -> list[Button]:
        if not FRONTS[game].travels:
            return []
        ways = (_("Journey"), "map", to.Map(game)), (_("Daily"), "calendar", to.Daily(game))
        push = self.app.stack.push
        return in_row(
            [
                Button(label, partial(push, place), icon=icon, colour=theme.CREAM)
                for label, icon, place in ways
            ],
            row,
        )

    def _continue(self, game: str) -> None:
        from scenes.seating import sit_down  # Late, to keep start-up short.

        sit_down(self.app, partial(self.app.home.saves.load, game), self.app.stack.push)

    def back(self) -> None:
        self.focus.move_to(self.focus.widgets[-1])

    def prompts(self) -> list[Prompt]:
        return super().prompts()[:-1]

    def tools(self) -> list[Prompt]:
        return [Prompt(Intent.HELP, _("Credits"), "heart")]

    def press(self, press: Press) -> None:
        self._demos = 0
        super().press(press)

    def update(self, dt: float) -> None:
        super().update(dt)
        pace = self.app.pace
        # One demo of each game, and then a forgotten handheld may rest.
        if pace.idle > _DEMO_AFTER and pace.focused and self._demos < len(FRONTS):
            self.app.stack.push(to.Demo(list(FRONTS)[self._demos]))
            self._demos += 1

    def draw(self, canvas: Canvas) -> None:
        posters.draw(canvas, above_bar(canvas), self._posters, self.app.pace.clock, self.app.detail)
        for game, rect in zip(FRONTS, self._names, strict=True):
            canvas.text(game_name(game), rect, theme.TITLE.sized(34 if canvas.wide else 28), "center")
        self.focus.draw(canvas)
