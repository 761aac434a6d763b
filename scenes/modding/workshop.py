"""The workshop: each card and action of a mod as players will read it, and a table to try it on."""

from collections.abc import Sequence
from functools import partial

from game.examples import Outcome
from game.mods.mod import Mod
from game.protocols import Entry, Rulebook
from scenes.modding.bench import Bench
from scenes.modding.browser import Browser
from scenes.modding.folders import open_folder
from scenes.modding.reports import report_rows
from scenes.modding.rows import Choice, Divider, Signed, kind_word
from scenes.modding.sandbox import Sandbox
from scenes.modding.showcase import showcase
from scenes.scene import Cabinet
from sprites import theme
from sprites.i18n import _, language
from sprites.sound.effects import Effect
from sprites.widgets import Button, Paragraph, Widget

_MOST_EXAMPLES = 40
_CAPTION = theme.SMALL.coloured(theme.SKY)


class Workshop(Browser):
    def __init__(self, app: Cabinet, mod: Mod, in_force: Sequence[Mod]) -> None:
        super().__init__(app)
        self.bench = Bench(mod, in_force)
        self._things: list[tuple[Rulebook, Entry]] = []
        self._outcomes: dict[tuple[str, str], list[Outcome]] = {}

    def enter(self) -> None:
        """List the mod's own things first, and stay on the one that was chosen."""
        keys = [(entry.kind, entry.id) for _rulebook, entry in self._things]
        was = keys[self.chosen] if keys else None
        things = ((book, entry) for book in self.bench.good.rulebooks.values() for entry in book.entries)
        self._things = sorted(things, key=lambda thing: (not self._is_own(thing[1]), thing[1].kind == "rule"))
        keys = [(entry.kind, entry.id) for _rulebook, entry in self._things]
        self._outcomes = {}
        for example in self.bench.good.examples:
            self._outcomes.setdefault((example.kind, example.id), []).append(example)
        self.chosen = keys.index(was) if was in keys else 0

    def heading(self) -> str:
        return _("Workshop")

    def make_rows(self) -> list[Choice]:
        rows = []
        for index, (_rulebook, entry) in enumerate(self._things):
            own = self._is_own(entry)
            note = f"{kind_word(entry.kind)} · {self.bench.mod.name}" if own else kind_word(entry.kind)
            row = Choice(entry.name(language()), note, partial(self.choose, index), self._try)
            row.sign = ("puzzle", theme.LEAF) if own else None
            if examples := self._examples(entry):
                passed = all(example.passed for example in examples)
                row.sign = ("check", theme.LEAF) if passed else ("cross", theme.CORAL)
            rows.append(row)
        return rows

    def make_details(self) -> list[Widget]:
        bench = self.bench
        rows: list[Widget] = []
        if bench.latest.faults:
            words = _("The last good version stays") if self._things else _("Does not load")
            rows += [Signed("warning", theme.CORAL, words), *report_rows(bench.latest.faults), Divider()]
        if self._things:
            rows += self._entry_rows(*self._things[self.chosen])
        rows += report_rows(bench.latest.warnings)
        if bench.mod.sample:
            advice = _("This is a sample. To change it, copy {path} into your mods folder.")
        else:
            advice = _("Change {path} in any editor. It shows here when you save.")
        return [*rows, Divider(), Paragraph(advice.format(path=bench.mod.path), theme.SMALL)]

    def make_buttons(self) -> tuple[list[Button], list[Button]]:
        buttons = [Button(_("Try it"), self._try, icon="play", colour=theme.GOLD, enabled=bool(self._things))]
        if not self.bench.mod.sample:
            buttons.append(
                Button(_("Folder"), partial(open_folder, self.bench.mod.path.parent), icon="puzzle")
            )
        return [], buttons

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.bench.reloaded(dt):
            faults = self.bench.latest.faults
            self.app.sound(Effect.REFUSE if faults else Effect.CONFIRM)
            if not faults:
                self.app.toasts.tell(_("Reloaded"))
            elif self.details:
                self.details.scroll(-self.details.offset)
            self.enter()
            self.layout()
            self.focus_chosen()
            self.app.redraw()

    def _is_own(self, entry: Entry) -> bool:
        return any(map(self.bench.mod.owns, entry.files))

    def _examples(self, entry: Entry) -> list[Outcome]:
        return self._outcomes.get((entry.kind, entry.id), [])

    def _try(self) -> None:
        rulebook, entry = self._things[self.chosen]
        self.app.stack.push(Sandbox(self.app, self.bench, rulebook, entry))

    def _entry_rows(self, rulebook: Rulebook, entry: Entry) -> list[Widget]:
        written, generated = entry.text(language()), entry.generated_text(language())
        name = Paragraph(entry.name(language())[:100], theme.HEADING.sized(22))
        rows = [name, *showcase(self.app, rulebook, entry)]
        if written != generated:
            rows += [Paragraph(_("What its author wrote"), _CAPTION), Paragraph(written)]
        rows += [Paragraph(_("What its rules say"), _CAPTION), Paragraph(generated)]
        if self._is_own(entry) and entry.kind != "team":
            rows += [Paragraph(_("Examples"), _CAPTION), *_example_rows(self._examples(entry))]
        return rows


def _example_rows(examples: Sequence[Outcome]) -> list[Widget]:
    rows: list[Widget] = []
    for number, example in enumerate(examples[:_MOST_EXAMPLES], 1):
        title = example.title or _("Example {number}").format(number=number)
        if example.passed:
            rows.append(Signed("check", theme.LEAF, title))
        else:
            rows += [Signed("cross", theme.CORAL, title), *report_rows([example.report])]
    none = _("It has none yet. An example block tests it each time that you save.")
    return rows or [Paragraph(none, theme.SMALL)]
