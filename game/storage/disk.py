"""Writes that a kill, a full disk or a second running copy cannot turn into damage."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from game.storage.documents import reason, stored
from game.storage.notices import Notice, Trouble

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_DRAFT = ".draft"
_ABANDONED_AFTER = 3600  # Seconds.
_PATIENCE = 2
_TURN = 0.001


class Disk:
    """Runs writes off the main thread, one at a time, and turns their failures into notices."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Notice] = deque()
        self.holds = False  # Whether a write begins only at `release`, or when something waits for it.
        self._held: list[Callable[[], None]] = []
        self._writing: Future[None] | None = None
        self._handing = Lock()  # A screen that is being made on another thread may `wait` too.
        self._told: set[Notice] = set()
        self._has_failed = False

    @property
    def busy(self) -> bool:
        return bool(self._held) or ((writing := self._writing) is not None and not writing.done())

    def start(self, write: Callable[[], None]) -> None:
        """Begin a write once the last has ended, so that the disk is never more than one behind.

        Those that are held together count as one, and are made in order.
        """
        with self._handing:
            if self._held:
                self._held.append(write)
                return
        self.wait()
        self._held.append(write)
        if not self.holds:
            self.release()

    def release(self) -> None:
        with self._handing:
            if self._held:
                self._writing, self._held = self._writer.submit(self._run, self._held), []

    def give_way(self) -> Iterator[None]:
        """Short steps that leave the interpreter to a write, until it is over."""
        while (writing := self._writing) and not writing.done():
            with suppress(TimeoutError):
                writing.exception(_TURN)
            yield

    def wait(self) -> None:
        """A fault of ours in the write is raised here, on the thread that logs it."""
        self.release()
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    @cached_property
    def _writer(self) -> "Executor":
        from concurrent.futures import ThreadPoolExecutor  # Late, since the title writes nothing.

        return ThreadPoolExecutor(1, "save")

    def set_aside(self, path: Path, cause: str) -> bool:
        """Move a bad file to where nothing overwrites it, and tell the player. False if it cannot move."""
        try:
            kept = unused(self.folder / "set-aside" / path.name)
            kept.parent.mkdir(parents=True, exist_ok=True)
            path.rename(kept)
        except OSError:
            self.tell_once(Notice(Trouble.FILE_SET_ASIDE, path, cause))
            return False
        self.notices.append(Notice(Trouble.FILE_SET_ASIDE, path, cause, kept))
        return True

    def tell_once(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other running copies out while files are read, changed and moved."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / ".lock").open("ab") as file:
            # Closing the file frees the lock, as a kill does. A copy that is frozen while it holds
            # the lock, or a disk that has no locks, must not stop this one from saving.
            give_up = time.monotonic() + _PATIENCE
            while _is_held_by_another(file.fileno()) and time.monotonic() < give_up:
                time.sleep(0.002)
            yield

    def _run(self, writes: list[Callable[[], None]]) -> None:
        for write in writes:
            try:
                write()
            except OSError as error:
                if not self._has_failed:
                    self.notices.append(Notice(Trouble.CANNOT_SAVE, self.folder, reason(error)))
                self._has_failed = True


def write_whole(path: Path, text: str) -> None:
    """Replace a file, so that at every moment it is either all old or all new."""
    data = stored(text)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}{_DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def sweep_drafts(folder: Path) -> None:
    """Remove the half-written files that kills have left."""
    for draft in folder.glob(f".*{_DRAFT}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()


def unused(path: Path) -> Path:
    """This path, or the first like it that is free."""
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while a virus scanner or another copy is reading the file.
    for pause in (0.01, 0.05, 0.2) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _is_held_by_another(descriptor: int) -> bool:
    """Take the lock if it is free."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError | PermissionError)
    return False
