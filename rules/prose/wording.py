"""How a game's vocabulary says each of its fields."""

from typing import NamedTuple

from rules.prose.words import NOTHING, QUOTED, Noun, Words, same, unmarked


class Label(NamedTuple):
    """Worded as "its size"."""

    words: Words
    signed: bool = False  # It can be below 0, where Chinese must say which way a division rounds.
    ratio: Words | None = None  # What it is called when divided by 100.


class Tally(Label):
    """A counter's."""

    __slots__ = ()


class Counts(NamedTuple):
    """A number or a list of things, worded as "each house that you have in open paddies".

    A `where` with `{}` places them by their owner, which then does not have them: "beside {}".
    """

    noun: Noun
    where: Words = NOTHING
    order: Words = NOTHING  # Said after "the first 2 of…", where a player could not guess it.
    through: Words | None = None  # The list holds this of each thing, as the team of each card.


class Part(NamedTuple):
    """Narrows what is counted after it."""

    where: Words
    adjective: Words = NOTHING  # For a list of the part's own pieces: "open" paddies.


class Refers(NamedTuple):
    """One other thing, found from `{}`: "the player after {}"."""

    words: Words


class Says(NamedTuple):
    """A truth about `{}`, which comes first in both languages, and in English is followed by its verb."""

    yes: Words
    no: Words


Wording = Label | Counts | Part | Refers | Says


def hundredths(number: int) -> Words:
    """150 as 1.5."""
    whole, rest = divmod(abs(number), 100)
    return same(f"{'-' * (number < 0)}{whole}.{rest:02}".rstrip("0").rstrip("."))


def counter_wording(name: Words) -> Label:
    return Tally(QUOTED(unmarked(name)), signed=True)


def thing_wording(name: Words) -> Counts:
    """No plural can be made of a modder's word, so "piece" lends the form that it lacks."""
    en, zh = QUOTED(unmarked(name))
    one, many = (f"{en} piece", en) if name.en.endswith("s") else (en, f"{en} pieces")
    return Counts(Noun(one, many, zh, "個"))
