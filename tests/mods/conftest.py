import pytest

from game.games import SHIPPED
from tests.mods.making import put
from tools.cli import main


@pytest.fixture
def mods(home_folder):
    return home_folder / "mods"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """A command's exit code, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(list(map(str, words))), *capsys.readouterr())


@pytest.fixture(autouse=True)
def three_samples(tmp_path_factory, monkeypatch):
    """So that one more shipped mod moves no row in these tests."""
    shipped = tmp_path_factory.mktemp("shipped")
    for name in ("festival", "free_paths", "side_bets"):
        put(shipped / f"samples/{name}.rules", (SHIPPED / f"samples/{name}.rules").read_bytes())
    monkeypatch.setattr("game.mods.library.SHIPPED", shipped)
