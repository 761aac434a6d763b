import configparser
import shlex
import subprocess
import sys

import pytest

from tools.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")


@pytest.fixture
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path / "share"


def entry(shared):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(shared / "applications" / "twofields.desktop", encoding="utf-8")
    return parser["Desktop Entry"]


def test_the_entry_starts_the_game_and_has_its_icon(shared, tmp_path):
    assert main(["desktop"]) == 0
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools" / "__init__.py").touch()
    command = [*shlex.split(entry(shared)["Exec"]), "desktop", "--help"]
    assert b"twofields desktop" in subprocess.check_output(command, cwd=tmp_path)
    assert b"<svg" in (shared / "icons/hicolor/scalable/apps" / f"{entry(shared)['Icon']}.svg").read_bytes()


def test_an_awkward_path_is_escaped(shared, monkeypatch):
    monkeypatch.setattr(sys, "executable", '/home/遊戲 100%/$a"b/python')
    main(["desktop"])
    assert entry(shared)["Exec"] == r'"/home/遊戲 100%%/\\$a\\"b/python" -P -m tools'


def test_removing_leaves_no_file_and_can_be_repeated(shared, capsys):
    assert [main(["desktop", *flags]) for flags in ([], ["--remove"], ["--remove"])] == [0, 0, 0]
    assert not any(path.is_file() for path in shared.rglob("*"))
    assert capsys.readouterr().out.endswith("was not in the applications menu.\n")


def test_a_folder_that_cannot_be_written_is_named(shared, capsys):
    shared.touch()
    assert main(["desktop"]) == 1
    assert capsys.readouterr().err.startswith(str(shared))
