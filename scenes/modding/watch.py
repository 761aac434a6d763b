"""Notices when files are saved by another program."""

from collections.abc import Callable

_EVERY = 0.15  # Seconds.


class Watch:
    def __init__(self, stamp: Callable[[], object]) -> None:
        self._stamp = stamp
        self._seen = self._settled = stamp()
        self._waited = 0.0

    def changed(self, dt: float) -> bool:
        """True once for each change. It waits for a second look, since editors save in several steps."""
        self._waited += dt
        if self._waited < _EVERY:
            return False
        self._waited = 0
        before, self._seen = self._seen, self._stamp()
        if self._seen == before != self._settled:
            self._settled = self._seen
            return True
        return False
