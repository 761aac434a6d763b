"""The built-in functions: what each takes, gives and does."""

from collections.abc import Sequence

from rules.vocabulary import NUMBER, TRUTH, UNKNOWN, Function, Value


def distinct(items: list[Value]) -> list[Value]:
    if not (items and isinstance(items[0], list)):
        return list(dict.fromkeys(items))
    return list({_frozen(item): item for item in items}.values())


def _frozen(value: Value) -> Value:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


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
        distinct,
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
    "abs": Function((NUMBER,), NUMBER, abs, "abs(N)", "The number without its sign."),
    "sorted": Function((NUMBER.list,), NUMBER.list, sorted, "sorted(LIST)", "Its numbers, lowest first."),
    "first": Function(
        (NUMBER, UNKNOWN.list),
        None,
        lambda n, items: items[:n] if n > 0 else [],
        "first(N, LIST)",
        "A list of its first N items: all of them when it has fewer, and none when N < 1.",
    ),
    "last": Function(
        (NUMBER, UNKNOWN.list),
        None,
        lambda n, items: items[-n:] if n > 0 else [],
        "last(N, LIST)",
        "A list of its last N items, in their order: all of them when it has fewer, and none when N < 1.",
    ),
}
