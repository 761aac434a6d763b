"""Counts the work that rules do, so that none can run away.

Work is paid for in advance: by a block for all its words, and by a loop for its body times its items.
That costs one subtraction for a whole loop, and stops a runaway before it starts.
"""

from itertools import chain

from rules import limits
from rules.meaning.resolved import (
    Choose,
    Do,
    Set,
    children,
)
from rules.syntax import tree
from rules.vocabulary import Value

_VERB_STEPS = 20  # A verb may make an event, which costs more than a sum does.


class OutOfWork(Exception):
    """From a game's word. The compiler turns it into a fault that names the rule."""


class Frame:
    """What rules share during one move. Each game adds what its names and verbs need."""

    __slots__ = ("answer", "locals", "points", "work")

    answer: Value  # What the player chose, for a script that goes on after a `choose`.

    def __init__(self) -> None:
        self.locals: dict[int, Value] = {}
        self.points = 0
        self.work = limits.WORK

    def pay(self, steps: int) -> None:
        """For a word whose work grows with the game."""
        self.work -= steps
        if self.work < 0:
            raise OutOfWork


def weight(*nodes: tree.Node | None) -> int:
    """The steps of one pass over these nodes. Loops inside them pay for themselves."""
    steps, waiting = 0, list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, tree.Each | tree.For):
            steps += 5
            waiting.append(node.items)
        elif node:
            steps += _VERB_STEPS if isinstance(node, Do | Set | Choose) else 1
            waiting += children(node)
    return steps


def poured(frame: Frame, lists: list[list[Value]]) -> list[Value]:
    frame.pay(sum(map(len, lists)))
    return list(chain.from_iterable(lists))


def paid_deeply(frame: Frame, lists: list[Value], depth: int) -> list[Value]:
    """A list can hold another many times over at no cost, until something reads them all."""
    frame.pay(len(lists))
    level = lists
    for _ in range(depth - 1):
        level = poured(frame, level)
    return lists
