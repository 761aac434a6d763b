import subprocess
import sys

import pytest

from game.errors import BadRules, GameError
from game.mods.checking import check
from game.mods.install import install
from game.mods.library import installed
from game.mods.loading import for_command, for_play, turned_on
from game.mods.survey import survey
from game.rules_files import base_file
from game.storage.home import Home
from game.storage.notices import Trouble
from tests.mods.making import card, put, zipped
from tools.cli import main


def home_with(**mods):
    home = Home()
    for name, text in mods.items():
        put(home.mods_folder / f"{name}.rules", text)
    home.settings.mods = list(mods)
    return home


def mod_files(rulebook):
    return [file.name for file in rulebook.files[1:]]


def test_the_game_loads_what_is_turned_on_in_order_and_commands_load_none_of_it():
    home = home_with(b=card("bee"), a=card("ant"), off=card("owl"))
    home.settings.mods = ["b", "side_bets", "deleted", "a"]
    home.close()
    assert mod_files(for_play(home, "rice")) == ["b.rules", "a.rules"]
    assert mod_files(for_play(home, "cup")) == ["side_bets.rules"]
    assert mod_files(for_command("rice")) == []
    assert not home.notices


@pytest.mark.parametrize(
    "broken",
    [
        "game rice\ncard {",
        "game rice\nrule r { at game_end { score me.farmer } }",
        "game rice\nset hand_size = 50",
        "game rice\n" + "".join(f"remove card {id}\n" for id in ("host", "herder", "terraces")),
        card("ant", 2),
        "game rice # 雙池".encode("big5"),
    ],
)
def test_a_broken_mod_is_set_aside_once_and_the_others_load(broken):
    home = home_with(a=card("ant"), broken=broken, z=card("zebra"))
    for _ in range(2):
        assert mod_files(for_play(home, "rice")) == ["a.rules", "z.rules"]
    (notice,) = home.notices
    assert (notice.kind, notice.path.name) == (Trouble.MOD_SET_ASIDE, "broken.rules")
    assert ": error: " in notice.cause
    with pytest.raises(BadRules):
        for_command("rice", ["a", "broken"])


def test_a_clash_names_both_mods():
    home = home_with(first=card("ant"), second=card("ant", 2))
    for_play(home, "rice")
    assert "first.rules" in home.notices[0].cause
    assert "second.rules" in home.notices[0].cause


def test_mods_that_write_the_same_part_clash():
    pays = "game cup\nchange team italy { pays 1 }\nset rounds = 2"
    mods = turned_on(home_with(a=pays, b="game cup\nchange team italy { cards 5 }", c=pays))
    found = survey(mods[2], mods)
    assert [tuple(clash) for clash in found.clashes] == [
        ("team", "italy", ("a.rules", "c.rules")),
        ("setting", "rounds", ("a.rules", "c.rules")),
    ]
    assert str(found.warnings[0]).startswith(
        "c.rules:2:13: warning: this undoes what a.rules does to team `italy`"
    )


@pytest.mark.parametrize(
    ("first", "required", "clashes"),
    [
        ("a.rules", "A", False),
        ("a.rules", "a.rules", False),
        ("short.v2.rules", "short.v2", False),
        ("short/rules/rounds.rules", "short", False),
        ("short/other.rules", "other", True),
    ],
)
def test_a_mod_does_not_clash_with_one_that_it_requires(first, required, clashes):
    folder = Home().mods_folder
    put(folder / first, "game cup\nset rounds = 2")
    put(folder / "other.rules", "game cup")
    put(folder / "z.rules", f'game cup\nrequires "{required}"\nset rounds = 3')
    mods = [mod for mod in installed(folder) if not mod.sample]
    assert len(survey(mods[-1], mods).clashes) == len(check(mods).warnings) == clashes


def test_a_mod_that_builds_on_a_broken_one_goes_with_it():
    home = home_with(a=card("ant") + "}", b='game rice\nchange card ant { name "Ant" }', c=card("cat"))
    assert mod_files(for_play(home, "rice")) == ["c.rules"]
    assert len(home.notices) == 2


def test_a_mod_that_is_both_turned_on_and_an_argument_loads_once():
    home = home_with(a=card("ant"))
    assert mod_files(for_play(home, "rice", ["a", "missing"])) == ["a.rules"]
    assert [notice.path.name for notice in home.notices] == ["missing"]


def test_an_installed_mod_given_as_an_argument_leaves_no_path_in_the_save():
    assert mod_files(for_play(Home(), "rice", ["festival"])) == ["festival.rules"]


def test_the_choices_at_set_up_have_the_last_word():
    home = home_with(short="game cup\nset rounds = 2")
    assert for_play(home, "cup").rounds == 2
    rulebook = for_play(home, "cup", players=3, rounds=8)
    assert (rulebook.players, rulebook.rounds) == (3, 8)


def test_installing_never_overwrites_and_never_doubles(tmp_path):
    folder = Home().mods_folder
    source = put(tmp_path / "Ant.rules.txt", card("ant"))
    first = install(source, folder)
    assert install(source, folder) == install(first.path, folder) == first
    second = install(put(source, card("ant", 2)), folder)
    assert [mod.path.name for mod in (first, second)] == ["Ant.rules", "Ant-2.rules"]
    assert [mod.read()[0].text for mod in (first, second)] == [card("ant"), card("ant", 2)]


def test_a_folder_or_a_zip_installs_whole(tmp_path):
    folder = Home().mods_folder
    put(tmp_path / "螞蟻 mod" / "a.rules", card("ant"))
    put(tmp_path / "螞蟻 mod" / "art" / "ant.png", b"picture")
    mods = [
        install(tmp_path / "螞蟻 mod", folder),
        install(zipped(tmp_path / "bee.zip", {"../../b.rules": "", "b.rules": card("bee")}), folder),
    ]
    assert set(mods) == {mod for mod in installed() if not mod.sample}
    assert (mods[0].path / "art" / "ant.png").read_bytes() == b"picture"
    assert {"ant", "bee"} <= set(for_command("rice", ["螞蟻 mod", "bee"]).deck)


@pytest.mark.parametrize(("name", "cause"), [("cat.jpg", "not a mod"), ("cat.zip", "not a zip")])
def test_what_is_not_a_mod_is_not_installed(tmp_path, name, cause):
    with pytest.raises(GameError, match=cause):
        install(put(tmp_path / name, "purr"), Home().mods_folder)
    assert all(mod.sample for mod in installed())


@pytest.mark.parametrize("game", ["rice", "cup"])
def test_new_mods_work_together_whatever_their_names(home_folder, capsys, game):
    names = ["host", "if", "2 Big-Ponds!", "雙池", "winner"]
    for name in names:
        assert main(["new", name, "--game", game]) == 0
        assert str(home_folder / "mods" / f"{name}.rules") in capsys.readouterr().out
    rulebook = for_command(game, names)
    added = [entry.name("en") for entry in rulebook.entries if str(home_folder) in entry.files[0]]
    assert added == ["Host", "If", "2 Big Ponds!", "雙池", "Winner"]
    assert main(["check", *names]) == 0
    out, err = capsys.readouterr()
    assert (out.count("1 example passed"), err) == (len(names), "")


@pytest.mark.parametrize("game", ["rice", "cup"])
def test_what_a_new_mod_suggests_trying_works(home_folder, game):
    main(["new", "idea", "--game", game])
    path = home_folder / "mods" / "idea.rules"
    text, suggestions = path.read_text(encoding="utf-8").split("to turn one on.\n")
    put(path, text + "\n" + suggestions.replace("# ", ""))
    assert any(len(entry.files) == 2 for entry in for_command(game, ["idea"]).entries)


@pytest.mark.parametrize("name", ["../up", "", ".hidden", "NUL", "festival", "mine"])
def test_new_refuses_a_name_that_is_unfit_or_taken(home_folder, name):
    mine = put(home_folder / "mods" / "Mine.rules", "# mine")
    assert main(["new", name, "--game", "rice"]) == 1
    assert list(home_folder.rglob("*.rules")) == [mine]
    assert mine.read_text() == "# mine"


def test_the_title_can_look_at_saves_and_mods_without_the_parser():
    code = (
        "import sys, game.mods.loading, game.mods.install, game.storage.home as h;"
        "h.Home().saves.has_save('rice'); print('lark' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


def test_an_edited_base_file_loads_for_check_the_mods_screen_and_play():
    home = home_with(a=card("ant"), mine=base_file("rice").text.replace("hand_size = 7", "hand_size = 5"))
    assert main(["check", "a", "mine"]) == 0
    for rulebook in (for_play(home, "rice"), for_command("rice", ["a", "mine"])):
        assert rulebook.hand_size == 5 and "ant" in rulebook.deck
    mods = turned_on(home)
    assert [survey(mod, mods).faults for mod in mods] == [[], []] and not home.notices


def test_a_fault_blames_its_own_mod_and_not_one_with_a_like_name(home_folder):
    put(home_folder / "mods/rain/a.rules", card("ant"))
    put(home_folder / "mods/rainbow/a.rules", "game rice\nrule idle { }")
    rain, rainbow = mods = installed()[:2]
    assert survey(rain, mods).warnings == []
    assert [fault.kind for fault in survey(rainbow, mods).warnings] == ["slip"]
