"""Mods as people really get them."""

import gzip
import os
import resource
import signal
import subprocess
import sys
import tarfile
from pathlib import Path

import pygame
import pytest

from game import rules_files
from game.mods.library import find, installed
from game.mods.loading import for_command, for_play
from game.mods.pictures import picture_of
from game.storage.home import Home
from scenes.input.intents import Intent
from scenes.modding.mods import ModsScene
from tests.driver import Driver
from tests.mods.making import card, pictured, png, put, zipped

ROOT = Path(__file__).parents[2]
PONDS = card("twin", 3)
ADDON = "game rice\nchange card twin { at game_end { score 9 } }"


def twin_scores(home):
    return int(for_play(home, "rice").entry("card", "twin").text("en").split("score ")[1].split()[0])


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))


@pytest.mark.parametrize("name", ["ponds.rules", "Ponds (1).rules", "ponds-v1.2.zip", "lakes.rules"])
def test_a_newer_version_is_an_update_after_asking_and_the_old_is_kept(mods, tmp_path, name):
    put(mods / "ponds.rules", PONDS)
    newer = card("twin", 7)
    path = zipped(tmp_path / name, {"a.rules": newer}) if "zip" in name else put(tmp_path / name, newer)
    with Driver(mods=["festival", "ponds"]) as game:
        drop(game, path)
        game.choose("Cancel")
        assert twin_scores(game.app.home) == 3
        drop(game, path)
        game.choose("Update")
        assert (twin_scores(game.app.home), game.app.settings.mods) == (7, ["festival", "ponds"])
        assert "updated" in game.app.toasts.showing and len(list(mods.iterdir())) == 1
    assert (mods.parent / "set-aside/ponds.rules").read_text() == PONDS


def test_keeping_both_turns_the_old_one_off(mods, tmp_path):
    put(mods / "ponds.rules", PONDS)
    with Driver(mods=["ponds"]) as game:
        drop(game, put(tmp_path / "ponds.rules", card("twin", 7)))
        game.choose("Keep both")
        assert (twin_scores(game.app.home), game.app.settings.mods) == (7, ["ponds-2"])
    assert (mods / "ponds.rules").read_text() == PONDS


def test_one_shared_id_does_not_make_a_mod_an_update(mods, tmp_path):
    put(mods / "lakes.rules", card("twin_ponds") + card("lake").removeprefix("game rice"))
    with Driver() as game:
        drop(game, put(tmp_path / "ponds.rules", card("twin_ponds")))
        assert game.app.settings.mods == ["ponds"]


def test_a_broken_mod_is_not_called_on_for_the_next_game(tmp_path):
    with Driver() as game:
        drop(game, put(tmp_path / "oops.rules", "game rice\ncard {"))
        assert game.app.toasts.showing == "oops is installed, but does not load."


@pytest.mark.parametrize(("written", "file"), [("art.png", "Art.PNG"), ("art/a.png", "art/a.png")])
def test_a_lone_file_brings_its_pictures_and_no_others(mods, tmp_path, written, file):
    put(tmp_path / file, png())
    put(tmp_path / "holiday.png", png(9))
    with Driver() as game:
        for _ in range(2):
            drop(game, put(tmp_path / "ponds.rules", pictured("twin", written)))
        assert picture_of(for_play(game.app.home, "rice").entry("card", "twin").picture) == png()
    assert len([path for path in mods.rglob("*") if path.is_file()]) == 2


def test_copies_load_as_one_mod_with_a_word(mods, run):
    put(mods / "ponds/ponds.rules", PONDS)
    zipped(mods / "ponds.zip", {"ponds/ponds.rules": PONDS.replace("\n", "\r\n")})
    home = Home()
    home.settings.mods = ["ponds", "ponds.zip"]
    assert twin_scores(home) == 3 and not home.notices
    code, _, err = run("check", "ponds", "ponds.zip")
    assert code == 0 and "warning: this is a copy of" in err


@pytest.mark.parametrize(
    "addon", [ADDON, "game rice\nremove card twin", card("b").replace("seedbed", "twin")]
)
def test_a_mod_loads_after_the_one_that_adds_what_it_needs(mods, run, addon):
    put(mods / "addon.rules", addon)
    put(mods / "ponds.rules", PONDS)
    files = for_command("rice", ["addon", "ponds"]).files
    assert [file.text for file in files[1:]] == [PONDS, addon]
    code, _, err = run("check", "addon")
    assert code == 1 and "the mod `ponds` adds it" in err


@pytest.mark.parametrize(
    "name", ["ponds.rules.txt.txt", "ponds.txt.txt", "ponds.txt", "ponds.rule", "ponds/a.txt"]
)
def test_a_mod_that_was_saved_under_another_ending_loads(mods, name):
    put(mods / name, f"# Ponds\n{PONDS}".encode("utf-16"))
    put(mods / "README.txt", "game on! Put mods here.")
    assert "twin" in for_command("rice", ["ponds"]).deck
    assert [mod.name for mod in installed() if not mod.sample] == ["ponds"]


def test_a_stray_file_takes_no_name_and_joins_no_mod(mods):
    put(mods / "ponds.7z", b"7z\xbc\xaf\x27\x1c")
    put(mods / "ponds/a.rules", PONDS)
    put(mods / "ponds/old.txt", card("old"))
    assert [file.text for file in find("ponds").read()] == [PONDS]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("ponds.7z", b"7z\xbc\xaf\x27\x1c\0\4", "this is a 7z archive"),
        ("ponds.rar", b"Rar!\x1a\x07\1\0", "this is a RAR archive"),
        ("ponds.zip", b"Rar!\x1a\x07\0", "this is a RAR archive"),
        ("ponds.tar.gz", gzip.compress(b"x"), "this is a gzip archive"),
        ("ponds.tar", tarfile.TarInfo("a.rules").tobuf(), "this is a tar archive"),
        ("ponds.zip", b"\n<!DOCTYPE html><html>", "this is a web page"),
        ("ponds.rules.rtf", b"{\\rtf1 game rice}", "rich text"),
        ("ponds.rules.bak", PONDS, "ponds.rules.bak`, but the name of a mod ends in"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_opened_is_named(mods, run, name, content, words):
    put(mods / name, content)
    code, _, err = run("check", "ponds")
    assert code == 1 and words in err


def test_a_zip_in_a_zip_is_named(tmp_path, run):
    inner = zipped(tmp_path / "inner.zip", {"a.rules": PONDS}).read_bytes()
    assert "another archive, `inner.zip`" in run("check", zipped(tmp_path / "a.zip", {"inner.zip": inner}))[2]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("双池", "gbk"), ("雙池", "big5"), ("ため池", "cp932"), ("étang", "cp850"), ("пруд", "cp866")],
)
def test_a_picture_is_found_whatever_encodes_the_names_of_its_zip(tmp_path, run, name, encoding):
    raw = name.encode(encoding)
    stand_in = "Q" * len(raw)
    members = {f"{stand_in}/a.rules": pictured("twin", f"{name}.png"), f"{stand_in}/{stand_in}.png": png()}
    path = zipped(tmp_path / "a.zip", members)
    put(path, path.read_bytes().replace(stand_in.encode(), raw))
    assert run("check", path)[::2] == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
@pytest.mark.parametrize("name", [b"caf\xe9", b"two\nlines\x1b[31m"])
def test_a_mod_stays_on_whatever_its_name(mods, run, name):
    path = put(mods / os.fsdecode(name + b".rules"), PONDS)
    with Driver() as game:
        game.open(ModsScene(game.app))
        game.press(Intent.CONFIRM)
    assert twin_scores(Home()) == 3
    assert run("check", path)[1].removesuffix("\n").isprintable()


@pytest.mark.parametrize(
    "data",
    [png()[: len(png()) // 2], png()[:40], png()[:60] + b"\0" * 9 + png()[69:]],
    ids=["half", "head", "zeros"],
)
def test_a_damaged_picture_is_a_fault(tmp_path, run, data):
    put(tmp_path / "a.rules", pictured("twin", "a.png"))
    put(tmp_path / "a.png", data)
    assert "a.rules:3:3: error: `a.png` is cut short or damaged" in run("check", "a.rules")[2]
    pygame.image.save(pygame.Surface((5, 3), depth=8), tmp_path / "a.png")
    assert run("check", "a.rules")[0] == 0


def test_new_leaves_nothing_on_a_full_disk(mods, run):
    def little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [sys.executable, "-B", "-m", "tools", "new", "ponds", "--game", "rice"]
    full = subprocess.run(command, preexec_fn=little_room, capture_output=True, text=True, cwd=ROOT)
    assert full.returncode == 1 and "cannot write this" in full.stderr and not list(mods.iterdir())
    assert run("new", "ponds", "--game", "rice")[0] == 0


def test_the_list_of_mods_loads_each_a_fixed_number_of_times(mods, monkeypatch):
    sizes, load = [], rules_files.load
    monkeypatch.setattr(
        rules_files, "load", lambda game, files: sizes.append(len(files)) or load(game, files)
    )
    for number in range(40):
        put(mods / f"m{number}.rules", card(f"c{number}")[:-2] + "example { expect points == 1 }\n}")
    with Driver(mods=[f"m{number}" for number in range(20)]) as game:
        scene = game.open(ModsScene(game.app))
        game.until(lambda: all(row.note for row in scene.rows), dt=0.01)
    assert sum(sizes) < 4 * 40
