"""`tools/run.py`, with an install that is already made."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sets the locale as Linux does")
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "1"}


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "遊戲 café"
    (root / "tools").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "tools" / "run.py", root / "tools")
    (root / "tools" / "__main__.py").write_text("print('playing')")
    (root / "pyproject.toml").touch()
    venv.create(root / ".venv", symlinks=True)
    (root / ".venv" / "installed").write_text(hashlib.sha256(os.fsencode(root)).hexdigest())
    return root


def output(*command):
    return subprocess.run(command, env=ASCII_LOCALE, cwd="/", capture_output=True).stdout


def test_a_folder_whose_name_the_locale_cannot_read(checkout):
    next(checkout.glob(".venv/lib/*/site-packages")).joinpath("_twofields.pth").write_bytes(bytes(checkout))
    assert output(sys.executable, checkout / "tools/run.py") == b"playing\n"
    assert output(checkout / ".venv/bin/python", "-m", "tools") == b"playing\n"


def test_a_path_file_that_python_skips(checkout):
    assert output(sys.executable, checkout / "tools/run.py") == b"playing\n"
