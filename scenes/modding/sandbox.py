"""A real table on a prepared deal, where nothing is kept and an edit shows in the game under way."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.deals import fresh_seed
from game.match import Match
from game.mods.sandbox import Wishes, played_out, prepared, slots_of, wishes_to_try
from game.protocols import Entry, Rulebook
from game.tally import by_source
from scenes.bar import above_bar
from scenes.games import table_for
from scenes.input.intents import Intent, Pointer, Press
from scenes.modding.fault_rows import fault_rows
from scenes.modding.live import LiveMod
from scenes.modding.rows import Signed
from scenes.modding.sandbox_menus import Arranging, SandboxMenu
from scenes.names import signed
from scenes.scene import Cabinet, Prompt, Scene
from scenes.seating import with_match
from scenes.table.role import Role
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _, language
from sprites.widgets import Column

_STRIP = 28
_FIRST_SEED = 1  # The same first deal each time, so that two versions can be compared.
_STOPPED = N_("A rule has stopped the game")
_SCORING = ("card", "rule", "action", "twist")
_STATUS = theme.Style(14, wrap=False)


def try_out(app: Cabinet, live: LiveMod, rulebook: Rulebook, entry: Entry) -> None:
    deal = partial(prepared, rulebook, wishes_to_try(rulebook, entry), _FIRST_SEED)
    with_match(app, deal, lambda match: app.stack.push(Sandbox(app, live, entry, match)), _(_STOPPED))


class Sandbox(Scene):
    ambient = True

    def __init__(self, app: Cabinet, live: LiveMod, entry: Entry, match: Match) -> None:
        super().__init__(app)
        self._live, self._entry = live, entry
        self._seed = _FIRST_SEED
        self._points = 0
        self._counted: object = None
        self._fault: Column | None = None
        self._wishes = wishes_to_try(match.rulebook, entry)
        self.table = table_for(app, match, Role.PRACTICE)
        self.table.reserved, self.tune = _STRIP, self.table.tune

    def _seat(self, deal: Callable[[], Match]) -> None:
        with_match(self.app, deal, self._lay_table, _(_STOPPED))

    def _lay_table(self, match: Match) -> None:
        self.table.leave()
        # `table_for` would drop all the art, and painting it again takes longer than a reload may.
        self.table = type(self.table)(self.app, match, Role.PRACTICE)
        self.table.reserved, self.table.paints_ahead = _STRIP, False
        self.layout()
        self.app.redraw()

    @property
    def busy(self) -> bool:
        return self.table.busy

    def leave(self) -> None:
        self.table.leave()

    def layout(self) -> None:
        self.table.layout()
        self._place_fault()

    def _place_fault(self) -> None:
        self._fault = None
        if faults := self._live.latest.faults:
            canvas = self.app.canvas
            rows = [
                Signed("warning", theme.CORAL, _("The last good version stays")),
                *fault_rows(faults[:1]),
            ]
            box = FRect(0, 22, min(560, canvas.width - 60), 0)
            box.height = min(canvas.height / 2, sum(row.height(canvas, box.width) + 4 for row in rows))
            box.centerx = canvas.width / 2
            self._fault = Column(canvas, box, rows, 4)

    def prompts(self) -> list[Prompt]:
        return self.table.prompts()

    def tools(self) -> list[Prompt]:
        return self.table.tools()

    def hurry(self, intent: Intent) -> bool:
        return not self.table.match.state.over and self.table.hurry(intent)

    def press(self, press: Press) -> None:
        over = self.table.match.state.over
        if press.intent is Intent.MENU or (over and press.intent in (Intent.BACK, Intent.CONFIRM)):
            self._ask()
        else:
            self._hold_the_end()
            self.table.press(press)

    def point(self, pointer: Pointer) -> None:
        self._hold_the_end()
        self.table.point(pointer)

    def update(self, dt: float) -> None:
        if self._live.reloaded(dt):
            self._reload()
        self._hold_the_end()
        self.table.update(dt)
        match = self.table.match
        if not self.table.animator.busy and self._counted is not match.state:
            parts = by_source(match.steps, len(match.seats)).get((self._entry.kind, self._entry.id))
            self._counted, self._points = match.state, sum(parts[0]) if parts else 0
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        self.table.draw_over(canvas)
        canvas.layer()
        strip = FRect(0, above_bar(canvas).bottom - _STRIP, canvas.width, _STRIP + 1)
        canvas.fill(theme.PANEL, strip)
        canvas.fill(theme.EDGE, FRect(0, strip.y, strip.width, 1.5))
        canvas.icon("puzzle", (18, strip.centery), 17, theme.LEAF)
        words = strip.inflate(-20, -3).move(0, 1)
        name = canvas.shortened(self._entry.name(language()), _STATUS, strip.width / 3)
        status = _("{name} has given you {points}").format(name=name, points=signed(self._points))
        shown = status if self._entry.kind in _SCORING else name
        canvas.text(shown, FRect(34, words.y, words.width * 0.62, words.height), _STATUS.coloured(theme.GOLD))
        note = _("Sandbox: game over") if self.table.view.over else _("Sandbox: nothing is saved")
        canvas.text(note, words, theme.SMALL._replace(wrap=False), "right")
        if self._fault:
            panels.panel(canvas, self._fault.rect.inflate(28, 26), edge=theme.CORAL)
            self._fault.draw(canvas, None)

    def _hold_the_end(self) -> None:
        """Stay at the table after the last move, so that an edit still shows in the final score."""
        self.table.role = Role.WATCH if self.table.match.state.over else Role.PRACTICE

    def _ask(self) -> None:
        rulebook = self.table.match.rulebook
        choices: list[tuple[str, str, Callable[[], object]]] = []
        if not self.table.match.state.over:
            choices.append((_("Play it out"), "last", self._play_out))
        held, to_lay = (wishes_to_try(rulebook, self._entry, what) for what in ("held", "hand"))
        if held and to_lay and list(held.values()) == [self._entry.id]:
            holding = held.items() <= self._wishes.items()
            others = {
                slot: id
                for slot, id in self._wishes.items()
                if (slot, id) not in {*held.items(), *to_lay.items()}
            }
            words, wish = (_("Lay my card"), to_lay) if holding else (_("Hold my card"), held)
            choices.append((words, "turn", partial(self._deal, {**others, **wish})))
        if slots_of(rulebook):
            arranging = Arranging(self.app, rulebook, self._wishes, self._deal)
            choices.append((_("Choose the deal"), "sliders", partial(self.app.stack.push, arranging)))
        choices += [(_("New deal"), "redo", self._deal_again), (_("Leave"), "power", self.app.stack.pop)]
        self.table.skip()
        self.app.stack.push(SandboxMenu(self.app, choices))

    def _reload(self) -> None:
        match = self.table.match
        if not self._live.latest.faults:
            rulebook = self._live.good.rulebooks.get(match.rulebook.game, match.rulebook)
            self._entry = rulebook.find(self._entry.kind, self._entry.id) or self._entry
            self._seat(partial(prepared, rulebook, self._wishes, self._seed, earlier=match))
        self._place_fault()

    def _deal(self, wishes: Wishes) -> None:
        self._wishes = wishes
        self._seat(partial(prepared, self.table.match.rulebook, wishes, self._seed))

    def _deal_again(self) -> None:
        self._seed = fresh_seed()
        self._deal(self._wishes)

    def _play_out(self) -> None:
        self._seat(partial(played_out, self.table.match.record(), self.table.match.rulebook))
