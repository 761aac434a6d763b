"""The built-in functions: what each takes, gives and does."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Type, Value


class Function(NamedTuple):
    takes: tuple[Type, ...]
    gives: Type | None  # None for the type of its argument.
    run: Callable[..., Value]
    usage: str
    doc: str
    spread: bool = False  # It also takes several numbers in place of a list.


def _tier(n: int, steps: Sequence[int]) -> int:
    if n < 1 or not steps:
        return 0
    return steps[n - 1] if n <= len(steps) else steps[-1]


FUNCTIONS = {
    "count": Function((UNKNOWN.list,), NUMBER, len, "count(LIST)", "How many items the list has."),
    "sum": Function((NUMBER.list,), NUMBER, sum, "sum(LIST)", "Its numbers added up."),
    "any": Function((TRUTH.list,), TRUTH, any, "any(LIST)", "Whether at least one of its tests holds."),
    "all": Function((TRUTH.list,), TRUTH, all, "all(LIST)", "Whether none of its tests fails."),
    "distinct": Function(
        (UNKNOWN.list,),
        None,
        lambda items: list(dict.fromkeys(items)),
        "distinct(LIST)",
        "The list without repeats, first ones kept.",
    ),
    "min": Function(
        (NUMBER.list,),
        NUMBER,
        lambda numbers: min(numbers) if numbers else 0,
        "min(LIST)",
        "The lowest of a list (0 when it is empty), or of several numbers.",
        spread=True,
    ),
    "max": Function(
        (NUMBER.list,),
        NUMBER,
        lambda numbers: max(numbers) if numbers else 0,
        "max(LIST)",
        "The highest of a list (0 when it is empty), or of several numbers.",
        spread=True,
    ),
    "tier": Function(
        (NUMBER, NUMBER.list),
        NUMBER,
        _tier,
        "tier(N, LIST)",
        "The Nth number, counted from 1; the last one past the end; 0 when N < 1 or the list is empty.",
    ),
}
