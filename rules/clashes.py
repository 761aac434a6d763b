"""Finds where one mod undoes the work of another."""

from collections.abc import Iterator

from rules.catalogue import Catalogue, Edit


def clashes(catalogue: Catalogue) -> Iterator[tuple[Edit, Edit]]:
    """Each edit that a later file overrides, with the edit that does. Changing what was added is no clash."""
    standing: dict[tuple[str, str], dict[str, Edit]] = {}
    for edit in catalogue.edits:
        if edit.verb == "add" or edit.place.source is catalogue.sources[0]:
            continue
        parts = standing.setdefault((edit.kind, edit.id), {})
        written = sorted(parts) if edit.verb == "remove" else sorted(edit.parts) or [edit.verb]
        for earlier in dict.fromkeys(parts[part] for part in written if part in parts):
            if earlier.place.source is not edit.place.source:
                yield earlier, edit
        if edit.verb == "remove":
            parts.clear()
        else:
            parts.update(dict.fromkeys(written, edit))
