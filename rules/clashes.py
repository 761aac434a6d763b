"""Finds where one mod undoes the work of another."""

import re
from collections.abc import Iterator

from rules.catalogue import Catalogue, Edit
from rules.faults import Source
from rules.syntax.scanner import fold


def clashes(catalogue: Catalogue) -> Iterator[tuple[Edit, Edit]]:
    """Each edit that a later file overrides, with the edit that does. Changing what was added is no clash."""
    standing: dict[tuple[str, str], dict[str, Edit]] = {}
    for edit in catalogue.edits:
        if edit.verb == "add" or edit.place.source is catalogue.sources[0]:
            continue
        parts = standing.setdefault((edit.kind, edit.id), {})
        written = sorted(parts) if edit.verb == "remove" else sorted(edit.parts) or [edit.verb]
        for earlier in dict.fromkeys(parts[part] for part in written if part in parts):
            if not _builds_on(catalogue, edit.place.source, earlier.place.source):
                yield earlier, edit
        if edit.verb == "remove":
            parts.clear()
        else:
            parts.update(dict.fromkeys(written, edit))


def _builds_on(catalogue: Catalogue, later: Source, earlier: Source) -> bool:
    """A file overrides itself, and a mod that it requires, on purpose."""
    # A mod is named after its file, its zip or its folder.
    names = {fold(part.partition(".")[0]) for part in re.split(r"[/\\]", earlier.name)[-2:]}
    return later is earlier or not names.isdisjoint(catalogue.required[later])
