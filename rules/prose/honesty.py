"""Compares the numbers in an author's text with those that the rules use."""

import re
import unicodedata
from collections import Counter

from rules.meaning.resolved import Do, Set, walk_all
from rules.phrases import both, say
from rules.syntax import tree

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_WORDS = {
    **{word: number for words in (_COUNTING, _ORDINALS) for number, word in enumerate(words.split())},
    **dict.fromkeys(["double", "twice", "half", "pair", "pairs", "both"], 2),
    **{"triple": 3, "twenty": 20, "hundred": 100, "percent": 100, "thousand": 1000},
}
_DIGITS = {
    **{digit: number for number, digit in enumerate("零一二三四五六七八九")},
    **dict.fromkeys("兩雙半倍", 2),
}
_UNITS = {"十": 10, "百": 100, "千": 1000}
_DIGITS_RUN = re.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,4}(?![0-9])|[0-9]{1,13}")
_CHINESE_RUN = re.compile(
    "(?:[一二三四五六七八九兩]?[十百千])+[一二三四五六七八九]?|[零一二三四五六七八九兩雙半倍]"
)


def _in_digits(text: str) -> Counter[int]:
    return Counter(int(digits.replace(",", "")) for digits in _DIGITS_RUN.findall(text))


def _in_words(text: str) -> set[int]:
    found = {_WORDS[word] for word in re.findall("[a-z]+", text.lower()) if word in _WORDS}
    for run in _CHINESE_RUN.findall(text):
        total = digit = 0
        for sign in run:
            total, digit = (
                (total + (digit or 1) * _UNITS[sign], 0) if sign in _UNITS else (total, _DIGITS[sign])
            )
        found.add(total + digit)
    return found | ({100} if "%" in text else set())


def discrepancy(written: str, generated: str, behaviour: tree.Block) -> str | None:
    """How the numbers differ, if they do. A text with no numbers promises none."""
    written = unicodedata.normalize("NFKC", written)
    digits, words = _in_digits(written), _in_words(written)
    if not digits and not words:
        return None
    nodes, told = list(walk_all(*behaviour)), _in_digits(generated)
    used = {abs(node.value) for node in nodes if isinstance(node, tree.Number)}
    # "3 or more" is a fair way to say `> 2`.
    strict = [node for node in nodes if isinstance(node, tree.Comparison) and node.operator in ("<", ">")]
    fair = {
        side.value: side.value + (1 if (side is node.right) == (node.operator == ">") else -1)
        for node in strict
        for side in (node.left, node.right)
        if isinstance(side, tree.Number)
    }
    said = set(digits) | words
    amounts = (
        node.argument if isinstance(node, Do) else node.value for node in nodes if isinstance(node, Do | Set)
    )
    # "1 point for each…" is a fair way to say any amount that is worked out.
    unit = {1 for amount in amounts if amount and not isinstance(amount, tree.Number)}
    extra = sorted(set(digits) - set(told) - used - set(fair.values()) - unit)
    # What the generated text says without a number, such as "is even", the author may too.
    missing = sorted(
        number for number in used.intersection(told) - said - {0, 1} if fair.get(number) not in said
    )
    if not extra and not missing:
        # The same numbers, but one in place of another.
        extra, missing = (
            sorted(set(digits - told) & set(told)),
            sorted(set(told - digits) & used - words - {0, 1, *fair}),
        )
        if not (extra and missing):
            return None
    if extra and missing:
        return say("the text says {} where the rules use {}", _numbers(extra), _numbers(missing))
    if extra:
        return say("the text says {}, which the rules never use", _numbers(extra))
    return say("the rules use {}, which the text never says", _numbers(missing))


def _numbers(numbers: list[int]) -> str:
    return both(*(joint.join(map(str, numbers[:6])) for joint in (" and ", "、")))
