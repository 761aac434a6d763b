"""Refuses too large a deck or table from the files' outlines, so that no refusal waits for a long parse."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from rules import limits
from rules.catalogue import Catalogue
from rules.faults import Refused, Report
from rules.syntax.outline import outline
from rules.syntax.parser import parse
from rules.syntax.scanner import DRAWN, shadow
from rules.vocabulary import Vocabulary

_LONG = 100_000  # Characters. A shorter file is read whole in a moment.


def abridged(text: str, properties: Collection[str] = ()) -> str:
    """Enough of a file to tell what it declares."""
    return outline(text, properties) if _LONG < len(text) <= limits.FILE_BYTES else text


def check_sizes(vocabulary: Vocabulary, texts: Sequence[tuple[str, str]]) -> None:
    """Raises Refused. Things are counted first, since there may be too many to read their numbers quickly."""
    if any(len(text) > _LONG for _, text in texts):
        required = {each.name for kind in vocabulary.kinds for each in kind.properties if each.required}
        _check(vocabulary, texts, ())
        # An outline never keeps a drawing, so without any other property it would only be read again.
        long = "\n".join(shadow(text).lower() for _, text in texts if len(text) > _LONG)
        if any(word in long for word in required - set(DRAWN)):
            _check(vocabulary, texts, required)


def _check(vocabulary: Vocabulary, texts: Sequence[tuple[str, str]], properties: Collection[str]) -> None:
    files, report = [parse(name, abridged(text, properties)) for name, text in texts], Report()
    if any(file.errors for file in files):
        return
    with suppress(Refused):
        catalogue = Catalogue(vocabulary, files, report)
        if properties and not report.errors and len(catalogue.settings) == len(vocabulary.settings):
            vocabulary.validate(catalogue, report)
    # An outline has other faults, of its own making.
    if passed := [fault for fault in report.errors if fault.kind == "limit"]:
        raise Refused(passed[:1])
