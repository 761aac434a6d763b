"""What a table asks the rules in order to show it: previews, chances and goals.

A mod's rule may take seconds. Then its answer is late, the table goes on without it, and asks again.
"""

import threading
from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

from game.errors import RuleStopped
from game.protocols import View
from scenes.errand import Errand
from scenes.pace import Pace

Answer = TypeVar("Answer")


class NoAnswer(Enum):
    LATE = auto()
    STOPPED = auto()  # A rule has passed a limit. Making the move says which.


def _tried(question: Callable[[], Answer]) -> Answer | NoAnswer:
    try:
        return question()
    except RuleStopped:
        return NoAnswer.STOPPED


class Answers:
    def __init__(self) -> None:
        self.pace = Pace()
        self._asked: dict[Hashable, tuple[View, Errand[Any]]] = {}  # Holding a view keeps its `id` its own.
        self._late: Errand[Any] | None = None

    @property
    def waiting(self) -> bool:
        return self._late is not None

    def ask(self, question: Callable[..., Answer], view: View, *more: Hashable) -> Answer | NoAnswer:
        """Only one is worked out at a time, so that a quick hand on the cursor piles up no work."""
        work, key = partial(_tried, partial(question, view, *more)), (question, id(view), more)
        if threading.current_thread() is not threading.main_thread():
            return work()
        if key not in self._asked:
            if self._late and self.pace.wary:
                return NoAnswer.LATE
            self._asked[key] = view, (errand := Errand(work, aside=self.pace.wary))
            if not self.pace.waits_for(errand):
                self._late = errand
        errand = self._asked[key][1]
        answer: Answer | NoAnswer = errand.result() if errand.done() else NoAnswer.LATE
        return answer

    def have_come(self) -> bool:
        """True once for each late answer, when it is time to ask again."""
        if come := bool(self._late and self._late.done()):
            self._late = None
        return come

    def forget(self) -> None:
        self._asked.clear()


# One for the process, as there is one table on screen, and its every part may ask.
answers = Answers()
