"""`version`, `requires`, `pack`, and what the commands print."""

import json
import re
import zipfile

import pytest

from game.mods import library
from game.mods.loading import for_command, for_play
from game.storage.home import Home
from tests.mods.making import card, pictured, png, put


def requiring(id, *names):
    return card(id).replace("\n", "".join(f'\nrequires "{name}"' for name in names) + "\n", 1)


def in_force(*names):
    home = Home()
    home.settings.mods = list(names)
    return [file.name for file in for_play(home, "rice").files[1:]], home.notices


@pytest.mark.parametrize("on", [["top", "lake"], ["top"], ["lake", "top", "mid"]])
def test_what_a_mod_requires_loads_first_and_once(mods, on):
    put(mods / "top.rules", requiring("a", "Mid", "lake.rules"))
    put(mods / "mid.rules", requiring("b", "lake"))
    put(mods / "lake.rules", card("c"))
    files, notices = in_force(*on)
    assert files == ["lake.rules", "mid.rules", "top.rules"] and not notices
    assert for_command("rice", on).deck[-3:] == ("c", "b", "a")


def test_a_required_mod_may_lie_beside_one_that_is_not_installed(tmp_path, run):
    put(tmp_path / "work/lake.rules", card("c"))
    put(tmp_path / "work/top.rules", requiring("a", "lake"))
    assert run("check", "work/top.rules")[0] == 0
    assert [line for line in run("explain", "work/top.rules")[1].splitlines() if line[0] != " "] == [
        "rice card a: a"
    ]


@pytest.mark.parametrize(
    ("lake", "words"),
    [
        (None, "top.rules:2:10: error: this requires the mod `lake`, which is not installed"),
        (requiring("c", "top"), "lake.rules:2:10: error: `lake` requires `top`, which needs `lake` in turn"),
        (requiring("c", "lake"), "a mod cannot require itself"),
        ("game rice\ncard {", "lake.rules:2:"),
    ],
)
def test_a_mod_goes_without_what_it_requires(mods, run, lake, words):
    put(mods / "top.rules", requiring("a", "lake"))
    put(mods / "other.rules", card("o"))
    if lake:
        put(mods / "lake.rules", lake)
    code, _, err = run("check", "top")
    assert code == 1 and words in err
    files, notices = in_force("top", "other")
    assert files == ["other.rules"] and "top.rules" in [notice.path.name for notice in notices]


def test_the_journey_is_found_by_name_but_not_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(library, "SHIPPED", tmp_path)
    put(tmp_path / "journey/drought.rules", card("sand"))
    assert "sand" in for_command("rice", ["drought"]).deck and library.installed() == []
    assert for_play(Home(), "rice", ["drought"]).files[-1].name == "drought.rules"


@pytest.mark.parametrize(
    ("rules", "picture", "members"),
    [
        ("ponds.rules", "a.png", ["ponds.rules", "a.png"]),
        ("ponds/x/a.rules", "art/a.png", ["x/a.rules", "x/art/a.png"]),
    ],
)
def test_a_packed_mod_holds_its_pictures_and_nothing_else(mods, tmp_path, run, rules, picture, members):
    folder = put(mods / rules, pictured("twin", picture).encode("utf-16")).parent
    for name in (picture, "unused.png", "notes.md"):
        put(folder / name, png())
    assert run("pack", "ponds", "--out", "out/ponds.zip")[0] == 0
    assert zipfile.ZipFile(tmp_path / "out/ponds.zip").namelist() == members
    assert run("check", "out/ponds.zip")[::2] == (0, "")
    assert run("pack", "out/ponds.zip", "--out", "out/ponds.zip")[0] == 1


@pytest.mark.parametrize(
    "text", [pictured("a", "gone.png"), card("a")[:-2] + "example { expect points == 2 }\n}"]
)
def test_a_mod_with_a_fault_gives_no_zip(mods, tmp_path, run, text):
    put(mods / "ponds.rules", text)
    code, _, err = run("pack", "ponds", "--out", "ponds.zip")
    assert code == 1 and "1 fault to fix" in err and not (tmp_path / "ponds.zip").exists()


def test_check_gives_its_faults_as_json(tmp_path, run):
    put(tmp_path / "a.rules", "game rice\nrule r { at game_end { score me.farmer } }")
    put(tmp_path / "b.rules", "game rice\nrule idle { }")
    code, out, err = run("check", "a.rules", "gone", "--json")
    gone, slip = json.loads(out)["faults"]
    assert (code, err, gone["file"]) == (1, "", "gone")
    assert list(slip) == ["file", "line", "column", "severity", "message", "help"]
    assert list(slip.values())[:4] == ["a.rules", 2, 33, "error"] and "`farmers`" in slip["message"]
    code, out, _ = run("check", "--json", "b.rules")
    assert code == 0 and [fault["severity"] for fault in json.loads(out)["faults"]] == ["warning"]
    assert run("check", "--json")[:2] == (0, '{"faults": []}\n')


@pytest.mark.parametrize("game", ["rice", "cup"])
def test_the_commands_follow_the_language_setting(home_folder, mods, run, game):
    put(home_folder / "settings.toml", 'language = "zh"\nformat = 1')
    assert run("new", "雙池", "--game", game)[1].startswith("已寫入")
    text = (mods / "雙池.rules").read_text(encoding="utf-8")
    assert not re.search(r"\b(the|is|your|to)\b", text)
    assert run("check", "雙池")[1:] == (f"{mods}/雙池.rules：沒問題，1 個範例通過\n", "")
    assert "沒有這個檔案" in run("check", "gone")[2]
    put(mods / "雙池.rules", re.sub(r"# (set|change)", r"\1", text))
    assert run("check", "雙池")[0] == 0
    headings = [line for line in run("explain", "雙池", "--language", "zh")[1].splitlines() if line[0] != " "]
    assert len(headings) == 3 and not re.search("[a-z]", re.sub(r" \w+：", "", "".join(headings)))
