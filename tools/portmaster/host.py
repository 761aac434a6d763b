"""The machine that builds the port: its folders, and the programs that it must have."""

import shutil
import subprocess
from collections.abc import Callable, Mapping
from pathlib import Path

from game.errors import GameError

CHECKOUT = Path(__file__).resolve().parents[2]
WORK = CHECKOUT / "build" / "portmaster"
ZIP = CHECKOUT / "dist" / "twofields-portmaster.zip"


class BuildError(GameError):
    """The port cannot be built or tried. The message says what to do about it."""


def require(packages: Mapping[str, str]) -> None:
    """Checks for programs and files, each given with the Debian package that has it."""
    missing = [name for thing, name in packages.items() if not (shutil.which(thing) or Path(thing).is_file())]
    if missing:
        raise BuildError(
            "error: this needs Debian or Ubuntu (a container or WSL will do), and some more packages:\n"
            f"    sudo apt-get install {' '.join(missing)}"
        )


def run(*command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Runs a program, and shows the end of its output only if it fails."""
    result = subprocess.run(
        command,
        cwd=cwd,
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode:
        last_lines = "\n".join(result.stdout.splitlines()[-40:])
        raise BuildError(f"{last_lines}\nerror: this command failed: {' '.join(map(str, command))}")
    return result.stdout


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def once(folder: Path, recipe: str, make: Callable[[Path], None]) -> Path:
    """Fills a folder by calling `make`, unless an earlier run finished it from the same recipe."""
    stamp = folder / ".recipe"
    if not stamp.is_file() or stamp.read_text(encoding="utf-8") != recipe:
        make(fresh(folder))
        stamp.write_text(recipe, encoding="utf-8")
    return folder
