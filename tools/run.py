"""Sets up Two Fields in `.venv` and runs it.

python3 tools/run.py [ARGUMENTS]             the game, or any `twofields` command
python3 tools/run.py test [ARGUMENTS]        the tests
python3 tools/run.py portmaster [ARGUMENTS]  the zip for handhelds
"""

import os
import subprocess
import sys

# Old Pythons must get as far as this message, so this file keeps to syntax that Python 3.6 can read.
if sys.hexversion < 0x030B0000:
    sys.exit(
        f"Two Fields needs Python 3.11 or later, but this is Python {sys.version.split()[0]}.\n"
        "Install a newer one from https://www.python.org/downloads/ and run this file with it."
    )

import hashlib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed"


def works(*arguments: str) -> bool:
    try:
        return subprocess.run([str(PYTHON), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    print("Making .venv...", file=sys.stderr)
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", str(VENV)], capture_output=True, errors="replace"
    )
    if made.returncode:
        sys.exit(
            f"Python could not make {VENV}:\n{(made.stderr or made.stdout).strip()}\n\n"
            "Two Fields needs Python's `venv` module and a folder that it can write to.\n"
            "On Debian and Ubuntu, the module comes with: sudo apt install python3-venv"
        )


def install(extra: str) -> None:
    """Install the checkout, unless that is done and neither it nor its dependencies have moved since."""
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    done = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if state + extra in done:
        return
    if not works("-m", "pip", "--version"):
        make_venv()
    print("Installing Two Fields into .venv...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", f".{extra}"], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The install failed, for the reason above. It needs a connection to PyPI the first time.")
    STAMP.write_text(f"{state} {state}{extra}")


def mend_path_file() -> None:
    """The install names this folder in UTF-8. Python before 3.12.4 reads that in the locale's encoding."""
    for pattern in ("Lib/site-packages/*twofields*.pth", "lib/*/site-packages/*twofields*.pth"):
        for path in VENV.glob(pattern):
            if not path.name.startswith(".") and not path.read_bytes().isascii():
                path.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def main(arguments: "list[str]") -> int:
    task = arguments[0] if arguments else ""
    install("[test]" if task == "test" else "")
    mend_path_file()
    # Python skips that file altogether if it is hidden, as iCloud makes everything in `.venv`.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if task == "test":
        command, folder = ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:]], ROOT
    elif task == "portmaster":
        command, folder = ["-m", "tools.portmaster", *arguments[1:]], ROOT
    else:
        # -P keeps a folder named `game` or `rules` in the working directory from hiding ours.
        command, folder = ["-P", "-m", "tools", *arguments], Path.cwd()
    os.chdir(folder)
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *command])
    return subprocess.run([str(PYTHON), *command]).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
