"""The workshop: each card and action of a mod as players will read it, and a table to try it on."""

from collections.abc import Sequence
from functools import partial

from game.examples import Trial
from game.mods.mod import Mod
from game.protocols import Entry, Rulebook
from scenes.games import FRONTS
from scenes.modding.browser import Browser
from scenes.modding.fault_rows import fault_rows
from scenes.modding.folders import open_folder
from scenes.modding.live import LiveMod
from scenes.modding.rows import Choice, Divider, Signed
from scenes.modding.sandbox import Sandbox
from scenes.modding.words import kind_word
from scenes.scene import Cabinet
from sprites import theme
from sprites.i18n import _, language
from sprites.widgets import Button, Paragraph, Widget

_MOST_EXAMPLES = 40
_CAPTION = theme.SMALL.coloured(theme.SKY)


class Workshop(Browser):
    def __init__(self, app: Cabinet, mod: Mod, in_force: Sequence[Mod]) -> None:
        super().__init__(app)
        self.live = LiveMod(app, mod, in_force)
        self._things: list[tuple[Rulebook, Entry]] = []

    def enter(self) -> None:
        """List the mod's own things first, and stay on the one that was chosen."""
        keys = [(entry.kind, entry.id) for _rulebook, entry in self._things]
        was = keys[self.chosen] if keys else None
        things = ((book, entry) for book in self.live.good.rulebooks.values() for entry in book.entries)
        self._things = sorted(things, key=lambda thing: (not self._is_own(thing[1]), thing[1].kind == "rule"))
        keys = [(entry.kind, entry.id) for _rulebook, entry in self._things]
        self.chosen = keys.index(was) if was in keys else 0

    def heading(self) -> str:
        return _("Workshop")

    def make_rows(self) -> list[Choice]:
        rows = []
        for index, (_rulebook, entry) in enumerate(self._things):
            own = self._is_own(entry)
            note = f"{kind_word(entry.kind)} · {self.live.mod.name}" if own else kind_word(entry.kind)
            row = Choice(entry.name(language()), note, partial(self.choose, index), self._try)
            row.sign = ("puzzle", theme.LEAF) if own else None
            if examples := self._examples(entry):
                passed = all(example.passed for example in examples)
                row.sign = ("check", theme.LEAF) if passed else ("cross", theme.CORAL)
            rows.append(row)
        return rows

    def make_details(self) -> list[Widget]:
        live = self.live
        rows: list[Widget] = []
        if live.latest.faults:
            words = _("The last good version stays") if self._things else _("Does not load")
            rows += [Signed("warning", theme.CORAL, words), *fault_rows(live.latest.faults), Divider()]
        if self._things:
            rows += self._entry_rows(*self._things[self.chosen])
        rows += fault_rows(live.latest.warnings)
        if live.mod.sample:
            advice = _("This is a sample. To change it, copy {path} into your mods folder.")
        else:
            advice = _("Change {path} in any editor. It shows here when you save.")
        return [*rows, Divider(), Paragraph(advice.format(path=live.mod.path), theme.SMALL)]

    def make_buttons(self) -> tuple[list[Button], list[Button]]:
        buttons = [Button(_("Try it"), self._try, icon="play", colour=theme.GOLD, enabled=bool(self._things))]
        if not self.live.mod.sample:
            buttons.append(
                Button(_("Folder"), partial(open_folder, self.live.mod.path.parent), icon="puzzle")
            )
        return [], buttons

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.live.reloaded(dt):
            if self.live.latest.faults:
                self.rewind()
            self.enter()
            self.layout()
            self.focus_chosen()

    def _is_own(self, entry: Entry) -> bool:
        return any(map(self.live.mod.owns, entry.files))

    def _examples(self, entry: Entry) -> list[Trial]:
        return [
            trial for trial in self.live.good.examples if (trial.kind, trial.id) == (entry.kind, entry.id)
        ]

    def _try(self) -> None:
        rulebook, entry = self._things[self.chosen]
        self.app.stack.push(Sandbox(self.app, self.live, rulebook, entry))

    def _entry_rows(self, rulebook: Rulebook, entry: Entry) -> list[Widget]:
        written, generated = entry.text(language()), entry.generated_text(language())
        name = Paragraph(entry.name(language())[:100], theme.HEADING.sized(22))
        rows = [name, *FRONTS[rulebook.game].showcase(self.app, rulebook, entry)]
        if written != generated:
            rows += [Paragraph(_("What its author wrote"), _CAPTION), Paragraph(written)]
        rows += [Paragraph(_("What its rules say"), _CAPTION), Paragraph(generated)]
        if self._is_own(entry) and entry.kind != "team":
            rows += [Paragraph(_("Examples"), _CAPTION), *_example_rows(self._examples(entry))]
        return rows


def _example_rows(examples: Sequence[Trial]) -> list[Widget]:
    rows: list[Widget] = []
    for number, example in enumerate(examples[:_MOST_EXAMPLES], 1):
        title = example.title or _("Example {number}").format(number=number)
        if example.passed:
            rows.append(Signed("check", theme.LEAF, title))
        else:
            rows += [Signed("cross", theme.CORAL, title), *fault_rows(example.faults)]
    none = _("It has none yet. An example block tests it each time that you save.")
    return rows or [Paragraph(none, theme.SMALL)]
