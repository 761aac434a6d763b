"""The player's folder, and everything kept in it."""

import os
import sys
from collections import deque
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.disk import Disk, unused, write_whole
from game.storage.notices import Notice
from game.storage.saves import Saves
from game.storage.scores import Scores
from game.storage.settings import SettingsFile

if TYPE_CHECKING:
    from game.storage.progress import Progress


def home_folder() -> Path:
    if chosen := os.environ.get("TWOFIELDS_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    folder = platformdirs.user_data_path("twofields", appauthor=False)
    if sys.platform == "win32":
        # The Microsoft Store's Python is given another folder under this name, which Explorer knows only
        # by its real one. That shows once the folder exists.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            return folder.resolve()
    return folder


def mods_folder() -> Path:
    return home_folder() / "mods"


class Home:
    """A bad file or a bad disk never raises here. It leaves a notice, and the game goes on."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home_folder()
        self.mods_folder = self.folder / "mods"
        self.disk = Disk(self.folder)
        self._settings_file = SettingsFile(self.disk)
        self.settings = self._settings_file.settings
        self.first_start = self._settings_file.is_new
        self.saves = Saves(self.disk)
        self.scores = Scores(self.disk)
        self.notices: deque[Notice] = self.disk.notices

    @cached_property
    def progress(self) -> "Progress":
        from game.storage.progress import Progress  # Late, since the title shows none of it.

        return Progress(self.disk)

    @property
    def busy(self) -> bool:
        """Whether a write is under way. The next would wait for it, so a scene holds its move a frame."""
        return self.disk.busy

    def tell_once(self, notice: Notice) -> None:
        self.disk.tell_once(notice)

    def save_settings(self) -> None:
        self._settings_file.save()

    def log_crash(self, crash: BaseException) -> Path | None:
        """Write an exception's log, here or else among the temporary files, and give its place."""
        import platform
        import tempfile
        import traceback

        text = f"Python {sys.version}\n{platform.platform()}\n\n{''.join(traceback.format_exception(crash))}"
        name = f"twofields-crash-{datetime.now():%Y%m%d-%H%M%S}.log"
        with suppress(OSError):
            write_whole(path := unused(self.folder / "logs" / name), text)
            return path
        with suppress(OSError):
            write_whole(path := unused(Path(tempfile.gettempdir(), name)), text)
            return path
        return None

    def close(self) -> None:
        """Finish writing."""
        self.save_settings()
        self.disk.wait()
