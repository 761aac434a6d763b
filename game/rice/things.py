"""What can stand on a square. The engine knows a thing only by the letter that draws it in a face."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

from rules.prose.words import Noun

# Things are counted in one number, with bits of its own for each letter, so one addition adds every count.
Tally = int


class ThingKind(NamedTuple):
    id: str  # The field that counts it.
    noun: Noun
    size: int = 0  # What each adds to its paddy's size.


BUILT_IN = {
    "H": ThingKind("houses", Noun("house", "houses", "農舍", "座"), size=1),
    "F": ThingKind("farmers", Noun("farmer", "farmers", "農夫", "位")),
    "B": ThingKind("buffalo", Noun("buffalo", "buffalo", "水牛", "隻")),
}
FARMER = "F"  # At equal scores, whoever has fewer picks first.

MASK = (1 << 21) - 1
SHIFT = {
    letter: index * MASK.bit_length()
    for index, letter in enumerate(dict.fromkeys([*BUILT_IN, *ascii_uppercase]))
}
_SIZES = [(SHIFT[letter], kind.size) for letter, kind in BUILT_IN.items() if kind.size]


def count(tally: Tally, letter: str) -> int:
    return tally >> SHIFT[letter] & MASK


def tally_of(counts: Mapping[str, int]) -> Tally:
    return sum(number << SHIFT[letter] for letter, number in counts.items())


def size_of(squares: int, tally: Tally) -> int:
    for shift, size in _SIZES:
        squares += size * (tally >> shift & MASK)
    return squares
