"""What reaches the terminal, and what happens when nothing can."""

import json
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from tools.cli import main
from tools.streams import guarded_streams

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and odd file names")


def shell(line):
    command = f'"$0" -m tools {line}'
    return subprocess.run(
        ["sh", "-c", command, sys.executable], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )


@needs_linux
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("explain rice > /dev/full", "No space left on device"),
        ("hint --help > /dev/full", "No space left on device"),
        ("hint --help >&-", "it is closed"),
        ("hint --help 1< /dev/null", "Bad file descriptor"),
    ],
)
def test_a_failure_of_standard_output_is_one_line(line, cause):
    run = shell(line)
    assert (run.returncode, run.stderr) == (
        1,
        f"twofields: error: cannot write to standard output: {cause}\n",
    )


@needs_linux
@pytest.mark.parametrize("redirect", ["2> /dev/full", "2>&-"])
def test_a_failure_of_standard_error_leaves_the_exit_code(redirect):
    run = shell(f"replay no-such-file {redirect}")
    assert (run.returncode, run.stdout) == (1, "")


def test_a_reader_that_has_gone_is_no_error(monkeypatch, capsys):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        assert main(["--help"]) == 0
        monkeypatch.undo()
    assert capsys.readouterr().err == ""


@needs_linux
@pytest.mark.parametrize("odd", ["\x1b[2J", "\x9b2J", "\r", "\x07\x08", "\u202e"])
def test_no_control_character_of_a_record_or_a_name_reaches_the_terminal(tmp_path, capsys, odd):
    records = {
        f"{odd}.toml": "",
        "game.toml": f"format = 1\ngame = {json.dumps(f'a{odd}b')}\ndeals = []\nmoves = []",
        "move.toml": f"format = 1\ngame = 'rice'\ndeals = []\nmoves = [{json.dumps(f'a{odd}b')}]",
    }
    for name, text in records.items():
        (tmp_path / name).write_text(text)
        assert main(["replay", str(tmp_path / name)]) == 1
    (tmp_path / f"{odd}.rules").write_text("game rice\n")
    assert main(["check", str(tmp_path / f"{odd}.rules")]) == 0
    printed = "".join(capsys.readouterr())
    assert f"\\u{ord(odd[0]):04x}" in printed
    assert {each for each in printed if unicodedata.category(each) in ("Cc", "Cf")} == {"\n"}


def test_json_means_the_same_once_it_is_made_safe(capsys):
    with guarded_streams():
        print(json.dumps("稻\x9b\u202e\x7f", ensure_ascii=False))
    assert json.loads(capsys.readouterr().out) == "稻\x9b\u202e\x7f"
