"""`twofields desktop`: puts the game in the applications menu of Linux, where Steam finds it too."""

import argparse
import re
import sys
from importlib import resources
from pathlib import Path

import platformdirs

from game.errors import GameError

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Two Fields
Comment=A rice field and a football field in one arcade cabinet
Comment[zh_TW]=一台街機裡的稻田與足球場
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=cards;rice;football;
StartupWMClass=twofields
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take the entry and its icon away again")


def run(args: argparse.Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise GameError(
            "error: `twofields desktop` is for Linux. Here, make a shortcut to `twofields` instead."
        )
    shared = platformdirs.user_data_path()
    entry = shared / "applications" / "twofields.desktop"
    icon = shared / "icons" / "hicolor" / "scalable" / "apps" / "twofields.svg"
    try:
        if args.remove:
            _remove(entry, icon)
        else:
            _install(entry, icon)
    except OSError as error:
        raise GameError(f"{error.filename or shared}: error: {error.strerror}") from error
    return 0


def _install(entry: Path, icon: Path) -> None:
    # -P keeps a `tools` folder in the working directory from standing in for ours.
    command = f"{_quoted(sys.executable)} -P -m tools"
    contents = {
        icon: resources.files("sprites").joinpath("assets/icon.svg").read_bytes(),
        entry: _ENTRY.format(command=command, icon=icon.stem).encode(errors="surrogateescape"),
    }
    for path, data in contents.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        print(f"Wrote {path}")
    print("Two Fields is in the applications menu. In Steam: Games > Add a Non-Steam Game to My Library.")


def _remove(*paths: Path) -> None:
    found = [path for path in paths if path.exists()]
    for path in found:
        path.unlink()
        print(f"Removed {path}")
    if not found:
        print("Two Fields was not in the applications menu.")


def _quoted(word: str) -> str:
    """A word of an Exec line, which is unescaped twice: as a string, and then as an argument."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
    return '"' + argument.replace("\\", "\\\\").replace("\n", "\\n") + '"'
