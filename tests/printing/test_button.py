"""The Workshop's Print button."""

import time

import pytest

from game.mods.library import find
from game.mods.loading import for_command
from scenes.input.intents import Intent
from scenes.modding.printing import Printing
from scenes.modding.workshop import Workshop
from tests.driver import Driver
from tests.handheld.handheld import Handheld
from tests.handheld.virtual_pad import VirtualPad
from tests.mods.making import card, put
from tests.printing.reading import read

MOD = 'game cup\nteam wales {\n  name "Wales"\n  cards 2\n  rank 9\n  pays 900\n}\n'


@pytest.fixture
def game(home_folder):
    put(home_folder / "mods/wales.rules", MOD)
    with Driver(proofread=True) as game:
        yield game


def start(game, paper="A4"):
    game.open(Workshop(game.app, find("wales"), [find("side_bets"), find("festival")]))
    game.choose("Print")
    game.choose(paper)


def finish(game):
    while isinstance(game.scene, Printing):
        game.step()
        time.sleep(0.02)


def test_it_prints_what_the_workshop_shows_and_says_where(game, home_folder):
    start(game, "US Letter")
    assert "Making the pages…" in game.texts() and not game.faults()
    finish(game)
    [out] = (home_folder / "prints").iterdir()
    assert any(str(out) in text for text in game.texts()) and not game.faults()
    assert "warning" not in game.scene.words
    pages = read(out)
    assert round(pages[0].size[0]) == 216
    assert any("Wales" in page.text and "Brazil" in page.text for page in pages)


def test_leaving_stops_it_and_leaves_nothing(game, home_folder):
    start(game)
    game.step()
    game.press(Intent.BACK)
    assert isinstance(game.scene, Workshop) and list((home_folder / "prints").iterdir()) == []


def test_a_folder_that_cannot_be_written_is_told(game, home_folder):
    put(home_folder / "prints", "a file is in the way")
    start(game)
    finish(game)
    assert "Nothing was printed" in game.texts() and "prints" in game.scene.words


def test_there_is_no_button_without_the_library(game, monkeypatch):
    monkeypatch.setattr("scenes.modding.printing.find_spec", lambda name: None)
    game.open(Workshop(game.app, find("wales"), []))
    assert "Folder" in game.texts() and "Print" not in game.texts()


def test_a_pad_alone_draws_a_face_and_reaches_print(home_folder):
    mod = put(home_folder / "mods/ponds.rules", card("ponds"))
    pad = VirtualPad()
    try:
        with Handheld(pad) as device:
            device.open(Workshop(device.app, find("ponds"), []))
            device.tap("dpright", "dpright", "a", "dpdown", "dpright")
            device.confirm()
            device.tap("dpup", "rightshoulder")
            device.confirm()
            device.tap("start", "b")
            faces = for_command("rice", [str(mod)]).faces
            changed = set(faces["ponds"].diagonals) - set(faces["seedbed"].diagonals)
            assert [each.cell for each in changed] == [(1, 0)] and ((1, 0), "F") in faces["ponds"].things
            device.wait(2)
            device.tap("dpup", "dpright")
            device.confirm()
            assert device.scene.title == "Print and play"
    finally:
        pad.unplug()
