"""Packs the VS Code extension with Microsoft's own tools, which npm fetches."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from game.errors import GameError

FILES = "package.json", "extension.js", "language-configuration.json", "rules.tmLanguage.json"
_PACKER = "@vscode/vsce@3"  # The last for Node.js 20.


def build(out: Path) -> None:
    """Raises GameError or OSError."""
    if not (npm := shutil.which("npm")):
        raise GameError("twofields: error: building the extension needs npm. Install Node.js 20 or later")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file in FILES:
            shutil.copy(Path(__file__).with_name(file), folder)
        command = shutil.which("twofields", path=sysconfig.get_path("scripts")) or ""
        (folder / "builder.json").write_text(json.dumps(command), encoding="utf-8")
        _run(folder, npm, "install", "--ignore-scripts", "--no-package-lock")
        package = "package", "--allow-missing-repository", "--skip-license", "--out", "made.vsix"
        _run(folder, npm, "exec", "--yes", "--", _PACKER, *package)
        shutil.copyfile(folder / "made.vsix", out)


def _run(folder: Path, *command: str) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        raise GameError(f"{done.stdout}{done.stderr}twofields: error: `npm {command[1]}` failed")
