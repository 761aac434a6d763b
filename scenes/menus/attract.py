"""The demo that the title plays when it is left alone."""

from pygame import FRect

from game import bots
from game.deals import fresh_seed
from game.match import Match
from game.mods.loading import for_command
from scenes.games import table_for
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.scene import Cabinet, Prompt, Scene
from scenes.table.role import Role
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _

_LONGEST = 75.0
_BETWEEN_MOVES = 0.4


class Attract(Scene):
    ambient = True

    def __init__(self, app: Cabinet, game: str) -> None:
        super().__init__(app)
        rulebook = for_command(game)
        self.match = Match.new(rulebook, ["easy"] * rulebook.players, fresh_seed())
        self._table = table_for(app, self.match, Role.WATCH)
        self.tune = self._table.tune
        self._age = self._still = 0.0

    @property
    def busy(self) -> bool:
        return True

    def leave(self) -> None:
        self._table.leave()

    def layout(self) -> None:
        self._table.layout()

    def prompts(self) -> list[Prompt]:
        return [Prompt(Intent.CONFIRM, _("Play"), "play")]

    def press(self, press: Press) -> None:
        self.app.stack.pop()

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is not Gesture.HOVER:
            self.app.stack.pop()

    def update(self, dt: float) -> None:
        table, state = self._table, self.match.state
        self.app.pace.idle = 0
        self._age += dt
        table.update(dt)
        self._still = 0 if table.animator.busy else self._still + dt
        if self._still < _BETWEEN_MOVES:
            return
        if state.over or self._age > _LONGEST or not self.app.pace.focused:
            self.app.stack.pop()
        else:
            seat = state.to_act[0]
            move = bots.choose(self.match.seats[seat], state.view(seat), len(self.match.steps))
            table.present(self.match.play(move), self.match.state)

    def draw(self, canvas: Canvas) -> None:
        self._table.draw(canvas)
        self._table.draw_over(canvas)
        canvas.layer()
        banner = FRect(canvas.width - 150, self._table.area.bottom - 46, 140, 42)
        canvas.text(_("DEMO"), banner, theme.TITLE.coloured(theme.GOLD), "right")
