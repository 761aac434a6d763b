"""The sandbox's menu, and the screen on which its cards and twists are chosen."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect

from game.games import Slot, game_called
from game.mods.sandbox import Wishes, choices_for, slots_of
from game.protocols import Rulebook
from scenes.games import FRONTS
from scenes.input.intents import Intent
from scenes.menus.menu import Menu, in_row
from scenes.scene import Cabinet, Prompt
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _, language
from sprites.widgets import ROW, Button, Chooser, Column, Paragraph, Widget

_GAP = 8
_MOST_ALIKE = 12  # Of one seat's hand, or of the twists.
_SLOTS = {
    "twist": N_("Twist {number}"),
    "held": N_("Scoring card"),
    "laid": N_("Starting card"),
    "hand": N_("Hand {number}"),
    "pile": N_("Pile {number}"),
}
_SHARED = ("twist", "pile")


def _owner(slot: Slot) -> str:
    if slot.what in _SHARED:
        return _("On the table")
    return _("Seat {number}").format(number=slot.seat + 1) if slot.seat else _("You")


class SandboxMenu(Menu):
    overlay = True

    def __init__(self, app: Cabinet, choices: Sequence[tuple[str, str, Callable[[], object]]]) -> None:
        """Each choice is a label, an icon and an action."""
        super().__init__(app)
        self._choices = choices
        self.shortcuts[Intent.MENU] = self.back

    def build(self, canvas: Canvas) -> list[Column]:
        buttons = [
            Button(label, partial(self.close_and, act), icon=icon) for label, icon, act in self._choices
        ]
        buttons[0].colour = theme.GOLD
        words = _("Save the mod in your editor, and this game is played again under the new rules.")
        note = Paragraph(words, theme.SMALL, "center")
        tall = len(buttons) * (ROW + _GAP) + note.height(canvas, 320) + 38
        inside = self.panel(self.page(_("Sandbox"), 360, tall))
        return [Column(canvas, inside.inflate(-8, -8), [note, *buttons], _GAP)]


class Arranging(Menu):
    """A row for each place at the table, and beside them what the focused one holds."""

    def __init__(
        self, app: Cabinet, rulebook: Rulebook, wishes: Wishes, deal: Callable[[Wishes], object]
    ) -> None:
        super().__init__(app)
        self._rulebook, self._deal = rulebook, deal
        self._numbers: dict[Slot, int] = {}
        counts: Counter[tuple[str, int]] = Counter()
        # What is nearest to the player comes first.
        for slot in sorted(slots_of(rulebook), key=lambda slot: (slot.seat, slot.what == "pile")):
            counts[slot.what, slot.seat] += 1
            if counts[slot.what, slot.seat] <= _MOST_ALIKE:
                self._numbers[slot] = counts[slot.what, slot.seat]
        self._wishes = {
            slot: id
            for slot, id in wishes.items()
            if slot in self._numbers and id in choices_for(rulebook, slot, wishes)
        }
        self._shown = 0
        self.shortcuts[Intent.MENU] = self._finish

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        page = self.page(_("Choose the deal"), 900, 640)
        left = self.panel(FRect(page.topleft, (page.width * 0.58, page.height)))
        right = self.panel(FRect(page.x + page.width * 0.58 + 8, page.y, page.width * 0.42 - 8, page.height))
        right.height -= ROW + 12
        clear = Button(_("Clear"), self._clear, enabled=bool(self._wishes))
        buttons = [Button(_("Deal"), self._finish, icon="play", colour=theme.GOLD), clear]
        in_row(buttons, FRect(right.x, right.bottom + 12, right.width, ROW), 7)
        rows: list[Widget] = []
        for owner, slots in groupby(self._numbers, _owner):
            rows += [Paragraph(owner, theme.SMALL.coloured(theme.SKY)), *map(self._row, slots)]
        return [Column(canvas, left, rows), Column(canvas, right.inflate(-4, -2), self._about(), 6), *buttons]

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Intent.MENU, _("Deal"), "play")]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._shown != self.focus.index < len(self._numbers):
            self._shown = self.focus.index
            self.layout()
            self.app.redraw()

    def _kind(self, slot: Slot) -> str:
        return "twist" if slot.what == "twist" else game_called(self._rulebook.game).deck_kind

    def _row(self, slot: Slot) -> Chooser:
        ids = ["", *choices_for(self._rulebook, slot, self._wishes)]
        names = [
            self._rulebook.entry(self._kind(slot), id).name(language()) if id else _("Any") for id in ids
        ]
        index = ids.index(self._wishes.get(slot, ""))
        names[index] = self.app.canvas.shortened(names[index], theme.LABEL.sized(16), 125)
        label = _(_SLOTS[slot.what]).format(number=self._numbers[slot])
        row = Chooser(label, names, index, lambda chosen: self._wish(slot, ids[chosen]))
        row.widen = 12
        return row

    def _about(self) -> list[Widget]:
        slot = list(self._numbers)[self._shown]
        if slot not in self._wishes:
            return [
                Paragraph(
                    _("Left to the shuffle. Press left or right to choose."), theme.BODY.coloured(theme.MUTED)
                )
            ]
        entry = self._rulebook.entry(self._kind(slot), self._wishes[slot])
        return [
            Paragraph(entry.name(language()), theme.HEADING),
            *FRONTS[self._rulebook.game].showcase(self.app, self._rulebook, entry),
            Paragraph(entry.text(language())),
        ]

    def _wish(self, slot: Slot, id: str) -> None:
        self._wishes = {each: wish for each, wish in (self._wishes | {slot: id}).items() if wish}
        self.layout()

    def _clear(self) -> None:
        self._wishes = {}
        self.layout()

    def _finish(self) -> None:
        self.close_and(partial(self._deal, self._wishes))
