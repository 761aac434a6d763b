"""Shows a folder in the desktop's file manager."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from scenes.scene import Cabinet
from sprites.i18n import _


def show_folder(app: Cabinet, folder: Path) -> None:
    # The path is told in any case, since a handheld has no file manager.
    app.toasts.tell(_("Drop a mod on this window, or put it in {path}").format(path=folder))
    open_folder(folder)


def open_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        open_path(folder)


def open_path(path: Path) -> None:
    """In whatever program the desktop has for it."""
    with suppress(OSError):
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, path], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
