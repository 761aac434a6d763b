"""The workshop: each card and action of a mod as players will read it, and a table to try it on."""

from collections.abc import Sequence
from functools import partial

from game.examples import Trial
from game.mods.install import editable_copy
from game.mods.mod import Mod
from game.protocols import Entry, Rulebook
from game.summaries import Edit
from scenes.games import FRONTS
from scenes.modding.browser import Browser
from scenes.modding.fault_rows import fault_rows
from scenes.modding.faults import saying_why_not
from scenes.modding.folders import open_folder
from scenes.modding.live import LiveMod
from scenes.modding.printing import can_print, offer
from scenes.modding.rows import Choice, Divider, Signed, and_more
from scenes.modding.sandbox import try_out
from scenes.modding.words import kind_word
from scenes.scene import Cabinet
from sprites import theme
from sprites.i18n import _, language
from sprites.widgets import Button, Paragraph, Widget

_MOST_EXAMPLES = 40
_SHARED = ("counter", "thing")
_LATER = {"rule": 1, "counter": 2, "thing": 2, "define": 3}
_NAME = theme.HEADING.sized(22)
_CAPTION = theme.SMALL.coloured(theme.SKY)


class Workshop(Browser):
    def __init__(self, app: Cabinet, mod: Mod, in_force: Sequence[Mod]) -> None:
        super().__init__(app)
        self.live = LiveMod(app, mod, in_force)
        self._in_force = in_force
        self._things: list[tuple[Rulebook, Entry | Edit]] = []

    def enter(self) -> None:
        """List the mod's own things first, and stay on the one that was chosen."""
        was = self._keys()[self.chosen] if self._things else None
        books = self.live.good.rulebooks
        things: list[tuple[Rulebook, Entry | Edit]] = [
            (b, entry) for b in books.values() for entry in b.entries
        ]
        for summary in self.live.good.summaries:
            if book := books.get(summary.game or ""):
                things += [(book, edit) for edit in summary.edits if edit.kind == "define"]
        self._things = sorted(
            things, key=lambda pair: (not self._is_own(pair[1]), _LATER.get(pair[1].kind, 0))
        )
        self.chosen = self._keys().index(was) if was in self._keys() else 0

    def heading(self) -> str:
        return _("Workshop")

    def make_rows(self) -> list[Choice]:
        rows = []
        for index, (_rulebook, entry) in enumerate(self._things):
            own = self._is_own(entry)
            note = f"{kind_word(entry.kind)} · {self.live.mod.name}" if own else kind_word(entry.kind)
            name = entry.id if isinstance(entry, Edit) else entry.name(language())
            row = Choice(name, note, partial(self.choose, index), self._try)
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
        if live.mod.is_editable:
            advice = _("Change {path} in any editor. It shows here when you save.")
        else:
            advice = _(
                "To change a sample or a zip, choose Edit a copy. That puts its files in your mods folder."
            )
        return [*rows, Divider(), Paragraph(advice.format(path=live.mod.path), theme.SMALL)]

    def make_buttons(self) -> tuple[list[Button], list[Button]]:
        mod = self.live.mod
        rulebook, thing = self._things[self.chosen] if self._things else (None, None)
        playable = bool(thing) and not isinstance(thing, Edit)
        buttons = [Button(_("Try it"), self._try, icon="play", colour=theme.GOLD, enabled=playable)]
        printing = [Button(_("Print"), self._print, enabled=bool(rulebook))] if can_print() else []
        if not mod.is_editable:
            return [Button(_("Edit a copy"), self._copy), *printing], buttons
        if rulebook and thing and thing.kind == FRONTS[rulebook.game].designs:
            buttons.append(Button(_("Draw its face"), self._design))
        folder = mod.path.parent if mod.is_lone_file else mod.path
        return [Button(_("Folder"), partial(open_folder, folder), icon="puzzle"), *printing], buttons

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.live.reloaded(dt):
            if self.live.latest.faults:
                self.rewind()
            self.enter()
            self.layout()
            self.focus_chosen()

    def _keys(self) -> list[tuple[str, str, str]]:
        return [(rulebook.game, thing.kind, thing.id) for rulebook, thing in self._things]

    def _is_own(self, thing: Entry | Edit) -> bool:
        return isinstance(thing, Edit) or any(map(self.live.mod.owns, thing.files))

    def _examples(self, thing: Entry | Edit) -> list[Trial]:
        return [
            trial for trial in self.live.good.examples if (trial.kind, trial.id) == (thing.kind, thing.id)
        ]

    def _try(self) -> None:
        rulebook, thing = self._things[self.chosen]
        if not isinstance(thing, Edit):
            try_out(self.app, self.live, rulebook, thing)

    def _design(self) -> None:
        rulebook, thing = self._things[self.chosen]
        assert not isinstance(thing, Edit)
        self.app.stack.push(FRONTS[rulebook.game].designer(self.app, self.live.mod, rulebook, thing))

    def _print(self) -> None:
        offer(self.app, self._things[self.chosen][0].game, self.live.mod, self._in_force)

    def _copy(self) -> None:
        with saying_why_not(self.app, _("That file cannot be used")):
            copy = editable_copy(self.live.mod, self.app.home.mods_folder)
            in_force = [copy if mod == self.live.mod else mod for mod in self._in_force]
            self.app.stack.replace(Workshop(self.app, copy, in_force))

    def _entry_rows(self, rulebook: Rulebook, entry: Entry | Edit) -> list[Widget]:
        if isinstance(entry, Edit):
            return [
                Paragraph(entry.id, _NAME),
                Paragraph(_("It stands for"), _CAPTION),
                Paragraph(entry.detail),
            ]
        written, generated = entry.text(language()), entry.generated_text(language())
        rows = [
            Paragraph(entry.name(language()), _NAME),
            *FRONTS[rulebook.game].showcase(self.app, rulebook, entry),
        ]
        if written != generated:
            rows += [Paragraph(_("What its author wrote"), _CAPTION), Paragraph(written)]
        if generated:
            rows += [Paragraph(_("What its rules say"), _CAPTION), Paragraph(generated)]
        if entry.kind in _SHARED:
            users = [each.name(language()) for each in rulebook.entries if entry.id in each.mentions]
            rows += [Paragraph(_("Used by"), _CAPTION), Paragraph(" · ".join(users) or _("Nothing yet"))]
        elif self._is_own(entry) and entry.kind != "team":
            rows += [Paragraph(_("Examples"), _CAPTION), *_example_rows(self._examples(entry))]
        return rows


def _example_rows(examples: Sequence[Trial]) -> list[Widget]:
    rows: list[Widget] = []
    # Of too many to list, those that fail come first.
    numbered = sorted(
        enumerate(examples, 1), key=lambda pair: pair[1].passed and len(examples) > _MOST_EXAMPLES
    )
    for number, example in numbered[:_MOST_EXAMPLES]:
        title = example.title or _("Example {number}").format(number=number)
        if example.passed:
            rows.append(Signed("check", theme.LEAF, title))
        else:
            rows += [Signed("cross", theme.CORAL, title), *fault_rows(example.faults)]
    rows += and_more(len(examples) - _MOST_EXAMPLES)
    none = _("It has none yet. An example block tests it each time that you save.")
    return rows or [Paragraph(none, theme.SMALL)]
