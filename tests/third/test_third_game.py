"""A game that lives only here joins through its two records."""

import json

import pytest

from game.games import GAMES
from scenes.games import FRONTS
from scenes.input.intents import Intent
from scenes.replays.viewer import Viewer
from scenes.table.results import Results
from tests.driver import Driver
from tests.printing.reading import read
from tests.third import tiny
from tools.cli import main


@pytest.fixture(autouse=True)
def joined(monkeypatch):
    monkeypatch.setitem(GAMES, "tiny", tiny.__name__)
    monkeypatch.setitem(FRONTS, "tiny", tiny.TinyFront())


def mod(folder, behaviour):
    path = folder / "bonus.rules"
    path.write_text(f"game tiny\nrule bonus {{\n  at played {{ {behaviour} }}\n}}\n")
    return str(path)


def test_it_is_checked(tmp_path, capsys):
    assert main(["check", str(tiny.RULES), mod(tmp_path, "score worth * 9")]) == 0
    assert main(["check", mod(tmp_path, "score wroth")]) == 1
    report = capsys.readouterr().err
    assert "bonus.rules:3:21" in report and "did you mean `worth`" in report


def test_it_is_simulated_and_replayed_under_a_mod(tmp_path, capsys):
    records = tmp_path / "records"
    options = [
        "--games",
        "4",
        "--jobs",
        "1",
        "--mod",
        mod(tmp_path, "score worth * 9"),
        "--records",
        str(records),
    ]
    assert main(["simulate", "tiny", *options]) == 0
    capsys.readouterr()
    assert main(["replay", str(records / "tiny-1.toml"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == [10 * (5 + 3), 10 * (4 + 2)]


def test_its_rules_are_printed(tmp_path):
    assert main(["print", "tiny", "--out", str(tmp_path / "tiny.pdf")]) == 0
    assert "FaceValue" in read(tmp_path / "tiny.pdf")[0].text


def test_it_is_set_up_played_to_its_results_and_watched_again():
    with Driver(proofread=True, tutorials_offered=["tiny"]) as game:
        assert "Tiny" in game.texts()
        game.click([each for each in game.scene.focus.widgets if each.label == "Play"][2].rect.center)
        assert "Take the best card." in game.texts()
        game.choose("Start")
        table = game.scene
        for _turn in range(2):
            game.until(lambda: table.my_turn)
            game.press(Intent.HELP)
            assert any("Face Value" in text for text in game.texts())
            game.press(Intent.BACK, Intent.CONFIRM)
        game.until(lambda: isinstance(game.scene, Results))
        game.settle()
        assert "Face Value" in game.texts() and game.faults() == []
        game.choose("Leave")
        game.choose("Replays")
        game.press(Intent.CONFIRM)
        assert isinstance(game.scene, Viewer)
        game.until(lambda: not game.scene.playing, draw=True)
        assert game.scene.table.view.scores == table.match.state.scores
