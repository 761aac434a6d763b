import os
import re
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from scenes.menus.message import Message
from scenes.menus.title import Title
from scenes.scene import Scene
from tools.cabinet import run_cabinet
from tools.cli import main

ROOT = Path(__file__).parents[2]


def python(*arguments, **changes):
    env = {name: value for name, value in (os.environ | changes).items() if value is not None}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be left without a display")
def test_with_no_display_it_says_so_and_points_to_the_demo():
    run = python(
        "-m", "tools", SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None
    )
    assert run.returncode == 1
    assert run.stderr.startswith("twofields: error:")
    assert "no display" in run.stderr and "twofields demo" in run.stderr and "Traceback" not in run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size big", "such as 1280x800"),
        ("--size 100x100", "480x320"),
        ("--seats human,clever", "`clever`"),
        ("--game rice --seats human,easy,easy", "rice is for 2 players"),
        ("dance", "no command `dance`"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2 and cause in capsys.readouterr().err


def test_a_mistyped_mod_exits_1(capsys):
    assert main(["--mod", "festivl"]) == 1
    assert "Did you mean `festival`?" in capsys.readouterr().err


@pytest.mark.parametrize(("game", "moment"), [("rice", "flood"), ("cup", "showdown")])
def test_demo_pictures_a_whole_game_and_leaves_the_player_s_files_alone(
    tmp_path, home_folder, capsys, game, moment
):
    assert main(["demo", "--game", game, "--seed", "1", "--size", "640x480", "--shots", str(tmp_path)]) == 0
    pictures = sorted(tmp_path.glob("*.png"))
    assert {"title", moment, "results"} <= {path.stem.split("-")[-1] for path in pictures}
    assert {pygame.image.load(path).size for path in pictures} == {(640, 480)}
    assert re.search(r"seat \d \(\w+\): -?\d+, wins", capsys.readouterr().out)
    assert not home_folder.exists()


def test_only_commands_that_draw_import_pygame():
    script = "import sys, tools.cli; tools.cli.main(['check']); print('pygame' in sys.modules)"
    assert python("-c", script).stdout.splitlines()[-1] == "False"


@pytest.mark.parametrize("on_an_errand", [False, True])
def test_a_crash_is_logged_and_the_game_goes_back_to_the_title(home_folder, capsys, on_an_errand):
    shown = []

    def fail():
        raise ZeroDivisionError("a fault of ours")

    class Faulty(Scene):
        def update(self, dt):
            self.app.stack.after(fail, shown.append) if on_an_errand else fail()

        def draw(self, canvas):
            pass

        def leave(self):
            shown.extend(self.app.stack.scenes)
            pygame.event.post(pygame.Event(pygame.QUIT))

    assert run_cabinet(Faulty, (640, 480)) == 0
    (log,) = (home_folder / "logs").iterdir()
    assert "a fault of ours" in log.read_text()
    assert [type(scene) for scene in shown] == [Title, Message] and str(log) in shown[1].words
    error = capsys.readouterr().err
    assert str(log) in error and "Traceback" not in error


def test_the_launcher_explains_an_old_python():
    script = (
        "import runpy, sys; sys.hexversion = 0x030A0000; runpy.run_path('tools/run.py', run_name='__main__')"
    )
    run = python("-c", script)
    assert run.returncode == 1 and "needs Python 3.11 or later" in run.stderr


def test_the_launcher_explains_a_python_without_venv(tmp_path):
    (tmp_path / "tools").mkdir()
    for name in ("tools/run.py", "pyproject.toml"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    (tmp_path / "venv.py").write_text("raise SystemExit('No module named ensurepip')")
    run = python(tmp_path / "tools/run.py", PYTHONPATH=str(tmp_path))
    assert run.returncode == 1 and "python3-venv" in run.stderr and "Traceback" not in run.stderr
