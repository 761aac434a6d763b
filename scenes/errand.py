"""Work that may outlast a frame, such as loading a mod or running its rules, done beside the frames."""

import sys
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

_HANDOVER = 0.0001  # Seconds that the main loop may have to wait for its turn.


class Errand(Generic[T]):
    """The work must change nothing that a frame reads. One that nobody waits for just runs to its end."""

    def __init__(self, work: Callable[[], T], aside: bool = True) -> None:
        """Unless it is done `aside`, it is done here and now."""
        self._value: T
        self._error: Exception | None = None
        self._thread = Thread(target=self._run, args=[work], name="errand", daemon=True) if aside else None
        if self._thread:
            sys.setswitchinterval(_HANDOVER)
            self._thread.start()
        else:
            self._run(work)

    def done(self, within: float = 0) -> bool:
        if self._thread and within > 0:
            self._thread.join(within)
        return not (self._thread and self._thread.is_alive())

    def result(self) -> T:
        """Once it is done. Raises what the work raised."""
        try:
            if self._error:
                raise self._error
        finally:
            self._error = None  # Its traceback would tie a knot round every caller.
        return self._value

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._value = work()
        except Exception as error:
            self._error = error
