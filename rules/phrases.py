"""Messages that are English text, and can still be said in Chinese.

The gettext catalogues are in `locale/`. They serve the games' own faults too.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import islice
from pathlib import Path

CATALOGUES = Path(__file__).with_name("locale") / "zh_TW"


class Phrase(str):
    template = ""
    values: tuple[object, ...] = ()
    named: dict[str, object]
    chinese: str | None = None  # Where it comes with its translation.

    def __add__(self, other: str) -> str:
        return say("{}{}", self, other) if other else self


def say(template: str, /, *values: object, **named: object) -> str:
    """A value that is itself a phrase is translated along with this one."""
    phrase = Phrase(template.format(*values, **named) if values or named else template)
    phrase.template, phrase.values, phrase.named = template, values, named
    return phrase


def both(english: str, chinese: str) -> str:
    phrase = Phrase(english)
    phrase.chinese = chinese
    return phrase


def translated(text: str, language: str) -> str:
    if language != "zh" or not isinstance(text, Phrase):
        return text
    if text.chinese is not None:
        return text.chinese

    def inner(value: object) -> object:
        return translated(value, language) if isinstance(value, str) else value

    template = catalogue().get(text.template, text.template)
    if not (text.values or text.named):
        return template
    return template.format(
        *map(inner, text.values), **{key: inner(value) for key, value in text.named.items()}
    )


@cache
def catalogue() -> dict[str, str]:
    # Reading the .po files as they are leaves no compiled catalogue to fall out of date.
    import polib

    files = [polib.pofile(str(path)) for path in sorted(CATALOGUES.glob("*.po"))]
    return {entry.msgid: entry.msgstr for file in files for entry in file.translated_entries()}


def series(parts: Sequence[str]) -> str:
    """With commas between."""
    return reduce(lambda some, part: say("{}, {}", some, part), parts)


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Words in backquotes, as in "`a`, `b` and `c`"."""
    *some, last = [f"`{word}`" for word in islice(words, 13)] or [""]
    if not some:
        return last
    values = series(some), say("more") if len(some) > 11 else last
    return say("{} or {}", *values) if joint == "or" else say("{} and {}", *values)
