import pygame
import pytest

from game.mods.loading import for_play
from game.storage.home import Home
from scenes.input.intents import Intent
from scenes.menus.message import Message
from scenes.modding.fault_rows import Excerpt
from scenes.modding.faults import ModSetAside
from scenes.modding.mods import ModsScene
from scenes.modding.sandbox import Sandbox
from scenes.modding.workshop import Workshop
from tests.driver import Driver
from tests.handheld.virtual_pad import VirtualPad
from tests.mods.making import card, put, zipped

DUCKS = """game rice
title "Ducks in the Paddy"
author "A. Modder"
description "They eat the weeds."
card ducks {
  name "Ducks"
  face of seedbed
  at game_end { score 100 }
}
"""
BROKEN = DUCKS.replace("score 100", "score me.farmer")


@pytest.fixture
def ducks(home_folder):
    return put(home_folder / "mods" / "ducks.rules", DUCKS)


def shown(game):
    return "\n".join(game.texts())


def open_mods(game):
    game.choose("Mods")
    game.wait(0.3)
    assert isinstance(game.scene, ModsScene)


def open_workshop(game):
    open_mods(game)
    game.press(Intent.RIGHT, Intent.CONFIRM)
    assert isinstance(game.scene, Workshop)


def test_the_list_shows_what_a_mod_is_and_does(ducks):
    with Driver(proofread=True) as game:
        open_mods(game)
        for words in ("Ducks in the Paddy", "By A. Modder", "They eat the weeds.", "New card: Ducks"):
            assert words in shown(game)
        assert [row.on for row in game.scene.rows] == [False] * 4


def test_mods_are_turned_on_and_ordered_by_keyboard_and_it_lasts(ducks):
    with Driver() as game:
        open_mods(game)
        game.press(Intent.CONFIRM, Intent.DOWN, Intent.CONFIRM, Intent.DOWN, Intent.CONFIRM, Intent.CONFIRM)
        assert game.app.settings.mods == ["ducks", "festival"]
        game.press(Intent.UP, Intent.RIGHT, Intent.RIGHT, Intent.CONFIRM)
    assert [file.name for file in for_play(Home(), "rice").files[1:]] == ["festival.rules", "ducks.rules"]


def test_the_same_by_mouse(ducks):
    with Driver() as game:
        open_mods(game)
        for index in (1, 0):
            row = game.scene.rows[index].rect
            game.click((row.x + 25, row.centery))
        game.click(game.scene.rows[1].rect.center)
        assert game.app.settings.mods == ["ducks", "festival"]
        game.click_on("Earlier")
        assert game.app.settings.mods == ["festival", "ducks"]


def test_a_pad_alone_makes_a_mod_and_tries_it(home_folder):
    with Driver() as game:
        open_mods(game)
        pad = VirtualPad()
        game.step()

        def tap(*buttons):
            for button in buttons:
                for down in (True, False):
                    pad.set(button, down)
                    game.step()

        try:
            tap("dpdown", "dpdown", "dpdown", "a", "dpright", "a", "a")
            assert isinstance(game.scene, Sandbox)
            assert game.scene.table.match.rulebook.files[-1].name == "cup-idea.rules"
            tap("start", "dpup", "a", "b")
            assert isinstance(game.scene, ModsScene)
        finally:
            pad.unplug()
    assert (home_folder / "mods" / "cup-idea.rules").is_file()


def test_a_clash_names_both_mods_in_the_list(home_folder):
    put(
        home_folder / "mods" / "flat.rules",
        "game rice\nchange rule paddy_size { at tie { score 1 } }",
    )
    with Driver(proofread=True, mods=["flat", "festival"]) as game:
        open_mods(game)
        assert "flat and festival each change “paddy_size”." in shown(game)


def test_the_list_follows_the_folder(ducks):
    with Driver(proofread=True) as game:
        open_mods(game)
        put(ducks, BROKEN)
        game.wait(1)
        assert "ducks.rules:8:" in shown(game)
        ducks.unlink()
        game.wait(1)
        assert len(game.scene.rows) == 3


def test_a_mod_dropped_on_the_window_is_installed_and_turned_on(tmp_path):
    with Driver(proofread=True) as game:
        game.post(pygame.DROPFILE, file=str(zipped(tmp_path / "鴨 子.zip", {"wrap/ducks.rules": DUCKS})))
        assert (game.scene.mod.name, game.app.settings.mods) == ("鴨 子", ["鴨 子"])
        game.post(pygame.DROPFILE, file=str(put(tmp_path / "cat.jpg", "purr")))
        assert isinstance(game.scene, Message)
        assert "this is not a mod" in shown(game)


def test_a_broken_mod_is_set_aside_on_screen_with_the_fault_marked(ducks):
    put(ducks, "game rice\nrule r { at game_end { let 雙池 = 1\n  score 雙池 + me.farmer + 1 } }")
    with Driver(proofread=True, mods=["ducks"]) as game:
        for_play(game.app.home, "rice")
        game.step()
        assert isinstance(game.scene, ModSetAside)
        assert "did you mean “farmers”?" in shown(game)
        rows = game.scene.build(game.app.canvas)[0].rows
        assert "farmer" in [row.marked for row in rows if isinstance(row, Excerpt)]


def test_the_workshop_reloads_within_a_second_and_keeps_the_last_good_version(ducks):
    with Driver((1280, 800), proofread=True) as game:
        open_workshop(game)
        put(ducks, DUCKS.replace('"Ducks"', '"Geese"'))
        game.wait(0.9)
        assert game.scene.rows[0].label == "Geese"
        put(ducks, BROKEN)
        game.wait(0.9)
        assert "did you mean “farmers”?" in shown(game)
        assert game.scene.rows[0].label == "Geese"
        ducks.unlink()  # As some editors do on the way to saving.
        game.wait(0.9)
        put(ducks, DUCKS.encode("utf-16"))
        game.wait(0.9)
        assert game.scene.rows[0].label == "Ducks"
        assert "Error" not in shown(game)


def test_the_workshop_shows_both_texts_and_the_results_of_examples(ducks):
    more = """  text "Quack for 100."
  example "as promised" { expect points == 100 }
  example "too hopeful" { expect points == 101 }
"""
    put(ducks, DUCKS.replace("  face of", f"{more}  face of"))
    with Driver((1280, 800), proofread=True) as game:
        open_workshop(game)
        for words in ("Quack for 100.", "At the end", "as promised", "too hopeful", "ducks.rules:9:"):
            assert words in shown(game)
        game.press(Intent.BACK)
        game.wait(0.3)
        assert "An example fails" in shown(game)


def test_a_mod_that_has_never_loaded_opens_in_the_workshop(ducks):
    put(ducks, BROKEN)
    with Driver(proofread=True) as game:
        open_workshop(game)
        game.press(Intent.CONFIRM, Intent.DOWN, Intent.LEFT, Intent.RIGHT, Intent.NEXT, Intent.ROTATE)
        assert "Does not load" in shown(game)
        put(ducks, card("ant"))
        game.wait(0.9)
        game.press(Intent.CONFIRM)
        assert isinstance(game.scene, Sandbox)


def test_an_edit_changes_the_score_on_the_sandbox_table_and_nothing_is_saved(ducks, home_folder):
    with Driver(proofread=True) as game:
        open_workshop(game)
        game.press(Intent.CONFIRM)
        assert game.scene.table.view.scoring_cards[0] == ("ducks",)
        game.press(Intent.MENU)
        game.choose("Play it out")
        game.wait(1)
        assert "Ducks has given you +100" in shown(game)
        before = game.scene.table.view.scores[0]
        put(ducks, DUCKS.replace("100", "250"))
        game.wait(0.9)
        assert game.scene.table.view.scores[0] == before + 150
        put(ducks, BROKEN)
        game.wait(0.9)
        assert "The last good version stays" in shown(game)
        assert "Ducks has given you +250" in shown(game)
        put(ducks, "game rice\n")
        game.wait(0.9)
        assert "ducks" not in game.scene.table.match.rulebook.deck
    assert not list(home_folder.glob("*/*.toml"))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("size", "large"), [((480, 320), False), ((640, 480), True), ((1920, 1080), False)])
def test_no_text_is_clipped_or_overlaps(ducks, language, size, large):
    put(ducks, DUCKS.replace("Ducks", "Very many ducks indeed " * 4))
    put(ducks.with_name("oops.rules"), BROKEN.replace("score me", "score " + "1 + " * 40 + "me"))
    with Driver(size, proofread=True, language=language, large_text=large) as game:
        game.open(ModsScene(game.app))
        for _mod in range(5):
            assert game.faults() == []
            game.press(Intent.RIGHT, Intent.CONFIRM)
            assert game.faults() == []
            game.press(Intent.BACK, Intent.LEFT, Intent.DOWN)
