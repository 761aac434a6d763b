"""The Workshop's Print button. The `print` command does the work, in a process of its own."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from game.mods.loading import load_what_works
from game.mods.mod import Mod
from scenes.menus.message import Choice, Message
from scenes.modding.folders import open_folder, open_path
from scenes.scene import Cabinet
from sprites.i18n import _, language
from sprites.sound.effects import Effect

_SOURCE = Path(__file__).parents[2]


def can_print() -> bool:
    return find_spec("fpdf") is not None


def offer(app: Cabinet, game: str, mod: Mod, in_force: Sequence[Mod]) -> None:
    def start(paper: str) -> None:
        # The Workshop shows the mod among those that are on, so that is what is printed.
        working = load_what_works(game, list(dict.fromkeys([*in_force, mod]))).files
        out = app.home.folder / "prints" / f"{mod.name}-{game}-{paper}-{language()}.pdf"
        app.stack.push(Printing(app, game, list(dict.fromkeys([*working, mod])), paper, out))

    words = _(
        "Makes a PDF of the whole game, with this mod and the others that are on. Which paper do you have?"
    )
    choices = [("A4", partial(start, "a4")), (_("US Letter"), partial(start, "letter"))]
    app.stack.push(Message(app, _("Print and play"), words, choices))


class Printing(Message):
    """Waits for the command. Leaving ends it."""

    def __init__(self, app: Cabinet, game: str, mods: Sequence[Mod], paper: str, out: Path) -> None:
        super().__init__(app, _("Print and play"), _("Making the pages…"), [(_("Cancel"), lambda: None)])
        self._out, self._waited = out, 0.0
        self._arguments = [game, f"--paper={paper}", f"--language={language()}"]
        self._arguments += [f"--mod={mod.path.absolute()}" for mod in mods]
        self._process: subprocess.Popen[bytes] | None = None
        self._desk: tempfile.TemporaryDirectory[str] | None = None

    def _start(self) -> subprocess.Popen[bytes]:
        # It works in a folder of its own, so that ending it leaves nothing half written.
        self._out.parent.mkdir(parents=True, exist_ok=True)
        self._desk = tempfile.TemporaryDirectory(prefix=".", dir=self._out.parent, ignore_cleanup_errors=True)
        with self._on_desk("said.txt").open("wb") as said:
            return subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "tools",
                    "print",
                    *self._arguments,
                    f"--out={self._on_desk('game.pdf')}",
                ],
                cwd=_SOURCE,
                env=os.environ | {"TWOFIELDS_HOME": str(self.app.home.folder), "PYTHONIOENCODING": "utf-8"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=said,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    def _on_desk(self, name: str) -> Path:
        assert self._desk
        return Path(self._desk.name, name).absolute()

    def update(self, dt: float) -> None:
        super().update(dt)
        try:
            self._process = self._process or self._start()
            if (code := self._process.poll()) is None:
                self._count(dt)
                return
            said = self._on_desk("said.txt").read_text("utf-8", "replace").strip()
            if not code:
                self._on_desk("game.pdf").replace(self._out)
        except OSError as error:
            code, said = 1, f"{self._out}: {error.strerror or error}"
        self.app.sound(Effect.REFUSE if code else Effect.CONFIRM)
        self.app.stack.replace(
            Message(self.app, _("Nothing was printed"), said) if code else self._done(said)
        )

    def _count(self, dt: float) -> None:
        """A large deck takes a minute or more, and a box that stood still would look stuck."""
        before, self._waited = self._waited, self._waited + dt
        if int(before) != int(self._waited):
            minutes, seconds = divmod(int(self._waited), 60)
            self.words = f"{_('Making the pages…')} {minutes}:{seconds:02}"
            self.layout()
            self.app.redraw()

    def _done(self, warnings: str) -> Message:
        words = _("Saved as {path}\nPrint it on both sides, flipped on the long edge, at 100%.")
        choices: list[Choice] = [
            (_("Open it"), partial(open_path, self._out)),
            (_("Folder"), partial(open_folder, self._out.parent)),
            (_("OK"), lambda: None),
        ]
        said = f"{words.format(path=self._out)}\n\n{warnings}".strip()
        return Message(self.app, _("Ready to print"), said, choices)

    def leave(self) -> None:
        super().leave()
        if self._process:
            with suppress(OSError):
                self._process.kill()
            self._process.wait()
        if self._desk:
            self._desk.cleanup()
