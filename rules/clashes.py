"""Finds where one mod undoes the work of another."""

from collections.abc import Callable, Iterator

from rules.catalogue import Catalogue, Edit
from rules.faults import Fault, Note
from rules.phrases import say


def clashes(catalogue: Catalogue, builds_on: Callable[[str, str], bool]) -> Iterator[tuple[Edit, Edit]]:
    """Each edit that a later file overrides, with the edit that does. Changing what was added is no clash.

    `builds_on` tells, from two files' names, whether the first overrides the second on purpose.
    """
    standing: dict[tuple[str, str], dict[str, Edit]] = {}
    for edit in catalogue.edits:
        if edit.verb == "add" or edit.place.source is catalogue.sources[0]:
            continue
        parts = standing.setdefault((edit.kind, edit.id), {})
        written = sorted(parts) if edit.verb == "remove" else sorted(edit.parts) or [edit.verb]
        for earlier in dict.fromkeys(parts[part] for part in written if part in parts):
            source, other = edit.place.source, earlier.place.source
            if source is not other and not builds_on(source.name, other.name):
                yield earlier, edit
        if edit.verb == "remove":
            parts.clear()
        else:
            parts.update(dict.fromkeys(written, edit))


def warning_of(earlier: Edit, later: Edit) -> Fault:
    what = f"`{later.id}`" if later.verb == "set" else f"{later.kind} `{later.id}`"
    message = say("this undoes what {} does to {}", earlier.place.source.name, what)
    note = Note(earlier.place, say("this comes first, so it is lost"))
    help = say("turn one of the two off, or change their order")
    return Fault(later.place, message, help, note, "warning", "clash")
