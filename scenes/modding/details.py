"""What the right-hand panel says of a mod."""

from collections.abc import Sequence
from functools import partial

from game.mods.mod import Mod
from game.mods.survey import Clash, Survey
from game.protocols import Rulebook
from game.summaries import Edit
from scenes.games import FRONTS
from scenes.modding.fault_rows import fault_rows
from scenes.modding.rows import Signed, and_more
from scenes.modding.tiles import Banner, Pill, Pills, Tile
from scenes.modding.words import kind_word, setting_name, setting_words
from scenes.scene import Cabinet
from sprites import theme
from sprites.i18n import N_, _, language
from sprites.widgets import Paragraph, Widget

_MOST_EDITS = 60
_VERBS = {
    "add": (("plus", theme.LEAF), N_("New {kind}: {name}")),
    "change": (("turn", theme.SKY), N_("Changed {kind}: {name}")),
    "remove": (("minus", theme.CORAL), N_("Removed {kind}: {name}")),
}


def mod_details(app: Cabinet, found: Survey, mods: Sequence[Mod], state: Pill) -> list[Widget]:
    author, description = found.heading("author", language()), found.heading("description", language())
    credit = _("By {author}").format(author=author) if author else found.mod.label
    edits = [
        (edit, found.rulebooks.get(summary.game or ""))
        for summary in found.summaries
        for edit in summary.edits
    ]
    edits.sort(key=lambda pair: pair[0].kind == "define")  # They matter only to other modders.
    return [
        Banner(found.title(language()), credit, next(iter(found.games), None)),
        Pills([state, *_facts(found, named=bool(author))]),
        *([Paragraph(description)] if description else []),
        *fault_rows(found.faults),
        *(_clash_row(clash, mods) for clash in found.clashes),
        *(_tile(app, edit, rulebook) for edit, rulebook in edits[:_MOST_EDITS]),
        *and_more(len(edits) - _MOST_EDITS),
        *fault_rows([*found.failures, *found.warnings]),
    ]


def _facts(found: Survey, named: bool) -> list[Pill]:
    version = found.heading("version", language())
    required = dict.fromkeys(name for summary in found.summaries for name in summary.requires)
    facts = [_("Version {version}").format(version=version)] if version else []
    facts += [_("Requires {mod}").format(mod=name) for name in required]
    facts += [_("Sample")] if found.mod.sample else [found.mod.label] * named
    return list(map(Pill, facts))


def _clash_row(clash: Clash, mods: Sequence[Mod]) -> Widget:
    names = list(dict.fromkeys(next((mod.name for mod in mods if mod.owns(f)), f) for f in clash.files))
    thing = setting_name(clash.id) if clash.kind == "setting" else clash.id
    words = _("{mods} each change “{thing}”.").format(mods=_(" and ").join(names), thing=thing)
    return Signed("warning", theme.GOLD, words, _("{mod} loads later, so it wins.").format(mod=names[-1]))


def _tile(app: Cabinet, edit: Edit, rulebook: Rulebook | None) -> Tile:
    if edit.verb == "set":
        return Tile(edit.kind, _VERBS["change"][0], setting_words(edit))
    badge, template = _VERBS[edit.verb]
    words = partial(_(template).format, kind=kind_word(edit.kind).lower())
    entry = rulebook and rulebook.find(edit.kind, edit.id)
    if not (rulebook and entry):
        return Tile(edit.kind, badge, words(name=edit.id), edit.detail)
    showcase = partial(FRONTS[rulebook.game].showcase, app, rulebook, entry)
    return Tile(edit.kind, badge, words(name=entry.name(language())), entry.text(language()), showcase)
