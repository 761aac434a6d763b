"""What the right-hand panel says of a mod."""

from collections.abc import Sequence

from game.mods.mod import Mod
from game.mods.survey import Survey
from game.protocols import Rulebook
from game.summaries import Edit
from scenes.modding.fault_rows import fault_rows
from scenes.modding.rows import Banner, Signed, and_more, kind_word
from sprites import theme
from sprites.i18n import N_, _, language
from sprites.widgets import Paragraph, Widget

_MOST_EDITS = 60
_VERBS = {
    "add": ("plus", theme.LEAF, N_("New {kind}: {name}")),
    "change": ("turn", theme.SKY, N_("Changed {kind}: {name}")),
    "remove": ("minus", theme.CORAL, N_("Removed {kind}: {name}")),
}


def mod_details(found: Survey, mods: Sequence[Mod]) -> list[Widget]:
    mod, summaries = found.mod, found.summaries
    author, description = found.heading("author", language()), found.heading("description", language())
    credits = (
        _("By {author}").format(author=author[:100]) if author else "",
        _("Sample") * mod.sample,
        mod.label,
    )
    rows: list[Widget] = [
        Banner(found.title(language()), " · ".join(filter(None, credits)), next(iter(found.games), None)),
        *([Paragraph(description)] if description else []),
        *fault_rows(found.faults),
    ]
    for clash in found.clashes:
        names = list(
            dict.fromkeys(next((m.name for m in mods if m.owns(file)), file) for file in clash.files)
        )
        words = _("{mods} each change “{thing}”.").format(mods=_(" and ").join(names), thing=clash.id)
        rows.append(
            Signed("warning", theme.GOLD, words, _("{mod} loads later, so it wins.").format(mod=names[-1]))
        )
    edits = [
        (edit, found.rulebooks.get(summary.game or "")) for summary in summaries for edit in summary.edits
    ]
    rows += [_edit_row(edit, rulebook) for edit, rulebook in edits[:_MOST_EDITS]]
    return rows + and_more(len(edits) - _MOST_EDITS) + fault_rows([*found.failures, *found.warnings])


def _edit_row(edit: Edit, rulebook: Rulebook | None) -> Widget:
    if edit.verb == "set":
        words = _("Setting: {name} = {value}").format(name=edit.id, value=edit.detail)
        return Signed("sliders", theme.GOLD, words)
    entries = rulebook.entries if rulebook else ()
    entry = next((entry for entry in entries if (entry.kind, entry.id) == (edit.kind, edit.id)), None)
    icon, colour, words = _VERBS[edit.verb]
    name = entry.name(language()) if entry else edit.id
    words = _(words).format(kind=kind_word(edit.kind).lower(), name=name)
    return Signed(icon, colour, words, entry.text(language()) if entry else "")
