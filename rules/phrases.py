"""Messages that are English text, and can still be said in another language."""

from collections.abc import Iterable
from itertools import islice


class Phrase(str):
    template: str
    values: dict[str, object]


def say(template: str, /, **values: object) -> str:
    """A value that is itself a phrase is translated along with this one."""
    phrase = Phrase(template.format(**values) if values else template)
    phrase.template, phrase.values = template, values
    return phrase


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Words in backquotes, as in "`a`, `b` and `c`"."""
    *some, last = [f"`{word}`" for word in islice(words, 13)] or [""]
    values = {"some": ", ".join(some), "last": say("more") if len(some) > 11 else last}
    if not some:
        return last
    return say("{some} or {last}", **values) if joint == "or" else say("{some} and {last}", **values)
