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
        en, zh = self.en.format(*(p.en for p in filled)), self.zh.format(*(p.zh for p in filled))
        return made_of((self, *filled), en, zh)

    def of(self, language: str) -> str:
        return self.zh if language == "zh" else self.en


class Loose(Words):
    """Words that follow it could be taken for part of it. So it is with any phrase that holds one."""

    __slots__ = ()


NOTHING = Words("", "")
QUOTED = Words("“{}”", "「{}」")


class Noun(NamedTuple):
    one: str
    many: str
    zh: str
    measure: str  # The Chinese measure word.

    @property
    def is_person(self) -> bool:
        return self.measure == "位"


def same(text: str | int) -> Words:
    return Words(str(text), str(text))


def unmarked(words: Words) -> Words:
    """A modder's words, with nothing that could pass for a page's mark or for the end of a line."""
    return Words(*(re.sub("[\0-\x1f]", " ", text) for text in words))


def made_of(parts: Sequence[Words], en: str, zh: str) -> Words:
    return (Loose if any(isinstance(part, Loose) for part in parts) else Words)(en, zh)


def bracketed(words: Words) -> Words:
    return Words(f"({words.en})", f"（{words.zh}）")


def has_brackets(words: Words) -> bool:
    return "(" in words.en or "（" in words.zh


def joined(parts: Sequence[Words], between: Words, last: Words | None = None) -> Words:
    if last and len(parts) > 1:
        return joined([joined(parts[:-1], between), parts[-1]], last)
    return made_of(parts, between.en.join(p.en for p in parts), between.zh.join(p.zh for p in parts))


def all_of(parts: Sequence[Words]) -> Words:
    return joined(parts, Words(", ", "、"), Words(" and ", "和"))


def one_of(parts: Sequence[Words]) -> Words:
    return joined(parts, Words(", ", "、"), Words(" or ", "或"))


def plural_verb(phrase: str) -> str:
    """From "is covered" to "are covered"."""
    verb, space, rest = phrase.partition(" ")
    return {"is": "are", "has": "have", "does": "do"}.get(verb, verb.removesuffix("s")) + space + rest


_HAN, _LATIN = "\u3400-\u9fff", "A-Za-z0-9"
_SEAM = re.compile(f"(?<=[{_HAN}])(?=-?[{_LATIN}])|(?<=[{_LATIN}])(?=[{_HAN}])")
STOP, COLON = Words(".", "。"), Words(":", "：")


def sentence(words: Words, end: Words = STOP) -> Words:
    """With a capital and a full stop, and in Chinese with a space on each side of digits and letters."""
    en = re.sub(r" (?=[ ,;:)]|'s)", "", words.en).strip()
    en = re.sub(r"\bit's", "its", re.sub(r"\byou's", "your", en))
    return Words(en[:1].upper() + en[1:] + end.en, _SEAM.sub(" ", words.zh) + end.zh)
