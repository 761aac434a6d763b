"""Phrases in both languages at once, so that neither can fall behind the other."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class Words(NamedTuple):
    en: str
    zh: str

    def __call__(self, *parts: "Words | int") -> "Words":
        """Fill each `{}`, or `{0}`, `{1}`, with the part in the same language."""
        filled = [part if isinstance(part, Words) else same(part) for part in parts]
        return Words(self.en.format(*(p.en for p in filled)), self.zh.format(*(p.zh for p in filled)))

    def of(self, language: str) -> str:
        return self.zh if language == "zh" else self.en


NOTHING = Words("", "")
BRACKETS = Words("({})", "（{}）")


class Noun(NamedTuple):
    one: str
    many: str
    zh: str
    measure: str  # The Chinese measure word.


def same(text: str | int) -> Words:
    return Words(str(text), str(text))


def joined(parts: Sequence[Words], between: Words, last: Words | None = None) -> Words:
    if last and len(parts) > 1:
        return joined([joined(parts[:-1], between), parts[-1]], last)
    return Words(between.en.join(part.en for part in parts), between.zh.join(part.zh for part in parts))


def all_of(parts: Sequence[Words]) -> Words:
    return joined(parts, Words(", ", "、"), Words(" and ", "和"))


def one_of(parts: Sequence[Words]) -> Words:
    return joined(parts, Words(", ", "、"), Words(" or ", "或"))


_HAN, _LATIN = "\u3400-\u9fff", "A-Za-z0-9"
_SEAM = re.compile(f"(?<=[{_HAN}])(?=-?[{_LATIN}])|(?<=[{_LATIN}])(?=[{_HAN}])")


def sentence(words: Words) -> Words:
    """With a capital and a full stop, and in Chinese with a space on each side of digits and letters."""
    en = re.sub(r" (?=[ ,;:)]|'s)", "", words.en).strip()
    return Words(f"{en[:1].upper()}{en[1:]}.", _SEAM.sub(" ", words.zh) + "。")
