import pytest

from tools.cli import main


@pytest.fixture
def mods(home_folder):
    return home_folder / "mods"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """A command's exit code, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(list(map(str, words))), *capsys.readouterr())
