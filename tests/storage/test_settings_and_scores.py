import sys
import tomllib
from dataclasses import asdict, replace
from threading import Thread

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.mods.library import installed
from game.mods.loading import for_command, for_play
from game.storage.home import Home
from game.storage.home import home_folder as home_folder_of_player
from game.storage.notices import Trouble
from game.storage.scores import PLACES
from game.storage.settings import Settings
from tests.storage.playing import new_match, play_on


def put(folder, name, text, encoding="utf-8"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding=encoding)
    return folder / name


def test_settings_persist_and_the_file_lists_them_all(home_folder):
    home = Home()
    home.settings.language = "zh"
    home.settings.mods.append("雙池")
    home.settings.keys["confirm"] = ["space"]
    home.close()
    assert Home().settings == Settings(language="zh", mods=["雙池"], keys={"confirm": ["space"]})
    on_disk = tomllib.loads((home_folder / "settings.toml").read_text(encoding="utf-8"))
    assert {"buttons": {}, "seats": {}, "variants": {}} | on_disk == {"format": 1} | asdict(home.settings)


def test_only_looking_writes_nothing(home_folder):
    home = Home()
    assert not home.saves.has_save("rice")
    assert home.saves.replays() == home.scores.table(for_command("rice")) == []
    home.close()
    assert not home_folder.exists()


def test_settings_from_notepad_are_read_and_unknown_keys_are_kept(home_folder):
    path = put(home_folder, "settings.toml", "format = 1\nmusic = 0\nlater = 3\n", "utf-16")
    home = Home()
    assert (home.settings.music, list(home.notices)) == (0, [])
    home.settings.fps = 30
    home.close()
    assert "later = 3" in path.read_text()


@pytest.mark.parametrize(
    "line",
    [
        "speed = 0",
        "speed = nan",
        "fps = 60.0",
        "rumble = 1",
        'language = ["en"]',
        "keys = { a = 1 }",
        "mods = 1",
    ],
)
def test_a_wrong_setting_is_named_and_does_not_cost_the_others(home_folder, line):
    text = f"format = 1\nmusic = 0.25\n{line}\n"
    put(home_folder, "settings.toml", text)
    home = Home()
    home.close()
    (notice,) = home.notices
    assert f"`{line.split()[0]}` must be" in notice.cause
    assert notice.kept_as.read_text() == text
    again = Home()
    assert (again.settings, list(again.notices)) == (Settings(music=0.25), [])


@pytest.mark.parametrize("name", ["settings.toml", "scores.toml"])
def test_bad_files_are_each_kept_and_never_overwritten(home_folder, name):
    match = play_on(new_match("rice"))
    texts = ["format = 2\n", "format = 1\nmods = [", ""]
    kept = []
    for text in texts:
        path = put(home_folder, name, text)
        home = Home()
        home.settings.fps = 30
        home.scores.add(match, 0, "ABC")
        home.close()
        (notice,) = home.notices
        assert (notice.kind, notice.path) == (Trouble.FILE_SET_ASIDE, path)
        kept.append(notice.kept_as)
    assert [path.read_text() for path in kept] == texts


def test_a_bad_file_that_cannot_be_moved_stays_as_it_is(home_folder):
    put(home_folder, "set-aside", "a file is in the way")
    path = put(home_folder, "settings.toml", "format = 2\n")
    home = Home()
    home.settings.fps = 30
    home.close()
    assert path.read_text() == "format = 2\n"
    assert [notice.kind for notice in home.notices] == [Trouble.FILE_SET_ASIDE, Trouble.CANNOT_SAVE]


def test_a_file_cut_short_never_reads_as_other_scores_or_settings(home_folder):
    match = play_on(new_match("rice"))
    home = Home()
    home.scores.add(match, 0, "稻田")
    home.settings.effort = 250
    home.settings.keys["back"] = ["b"]
    home.close()
    for name in ("scores.toml", "settings.toml"):
        data = (home_folder / name).read_bytes().rstrip()
        for length in range(len(data)):
            (home_folder / name).write_bytes(data[:length])
            home = Home()
            home.scores.table(match.rulebook)
            home.close()
            (notice,) = home.notices
            assert notice.kept_as.read_bytes() == data[:length]
            notice.kept_as.unlink()


def test_each_set_of_rules_has_its_table_of_the_best(home_folder):
    home = Home()
    matches = [play_on(new_match("rice", seed), seed=seed) for seed in range(6)]
    for match in matches:
        for seat in (0, 1):
            home.scores.add(match, seat, "ABC")
    home.close()
    scores = Home().scores
    best = sorted((score for match in matches for score in match.state.scores), reverse=True)[:PLACES]
    base = for_command("rice")
    assert [entry.score for entry in scores.table(base)] == best
    assert (scores.place(base, best[0] + 1), scores.place(base, best[-1])) == (0, None)
    assert scores.table(for_command("rice", ["festival"])) == []
    assert scores.table(for_command("rice", ["side_bets"])) == scores.table(base)


def test_cup_has_a_table_for_each_length_of_game():
    home = Home()
    home.scores.add(play_on(new_match("cup")), 0, "ABC")
    assert len(home.scores.table(for_play(home, "cup", players=4, rounds=8))) == 1
    assert home.scores.table(for_play(home, "cup", players=4, rounds=2)) == []


def test_two_copies_keep_each_others_settings_and_scores():
    match = play_on(new_match("rice"))
    one, two = Home(), Home()
    one.settings.music = 0.1
    two.settings.language = "zh"

    def run(home, letter):
        for number in range(5):
            home.scores.add(match, 0, f"{letter}{number}")
        home.close()

    threads = [Thread(target=run, args=pair) for pair in ((one, "A"), (two, "B"))]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert Home().settings == Settings(music=0.1, language="zh")
    assert len(Home().scores.table(match.rulebook)) == 10


CHOSEN = Settings(
    language="zh",
    speed=2,
    large_text=True,
    mods=["festival", "雙池"],
    keys={"confirm": ["SPACE"], "back": ["Q"]},
    seats={"rice": ["human", "hard"]},
)


def after_edit(folder, old, new):
    home = Home()
    vars(home.settings).update(asdict(CHOSEN))
    home.close()
    data = (folder / "settings.toml").read_bytes()
    assert old.encode() in data
    (folder / "settings.toml").write_bytes(
        data := data.replace(old.encode(), new.encode(errors="surrogateescape"))
    )
    home = Home()
    home.close()
    (notice,) = home.notices
    assert notice.kept_as.read_bytes() == data
    assert (Home().settings, list(Home().notices)) == (home.settings, [])
    return home.settings, notice.cause


@pytest.mark.parametrize(
    ("old", "new", "cost"),
    [
        ("large_text = true", "large_text = True", {"large_text": False}),
        ("speed = 2", "speed = 1,5", {"speed": 1}),
        ("speed = 2", "speed: 2", {"speed": 1}),
        ("speed = 2", "speed ＝ 2", {"speed": 1}),
        ("speed = 2", "speed = [", {"speed": 1}),
        ("speed = 2", "speed = 2\nspeed = 3", {"speed": 3}),
        ("speed = 2", "speed = 2\n// faster", {}),
        ("speed = 2", "speed = 2  # caf\udce9", {}),
        ("speed = 2", "speed = 2\n\0", {}),
        ('language = "zh"', "language = en", {"language": "auto"}),
        ('language = "zh"', 'language = """zh', {"language": "auto"}),
        ('language = "zh"', '[settings]\nlanguage = "zh"', {}),
        ('"festival",', '"festival"', {}),
        ('"festival",', "festival,", {"mods": ["雙池"]}),
        ('"festival",', '"festival,', {"mods": ["雙池"]}),
        ('"festival",', "7,", {"mods": ["雙池"]}),
        ('"festival",', '"caf\udce9",', {"mods": ["雙池"]}),
        ('"雙池",\n]', '"雙池",', {}),
        ('keys.back = [\n    "Q",\n]', "keys.back = 1", {"keys": {"confirm": ["SPACE"]}}),
        ("format = 1", '[buttons]\nhint = ["y"]\nformat = 1', {"buttons": {"hint": ["y"]}}),
        ("format = 1", 'format = "1"', {}),
        ("format = 1\n", "", {}),
    ],
)
def test_one_slip_costs_only_itself(home_folder, old, new, cost):
    assert after_edit(home_folder, old, new)[0] == replace(CHOSEN, **cost)


def test_the_lines_of_the_slips_are_named(home_folder):
    _, cause = after_edit(home_folder, "fullscreen = true\nspeed = 2", "fullscreen = no\nspeed = 1,5")
    assert cause.endswith("at line 2, 3")


def test_a_setting_that_may_be_cut_short_is_not_used(home_folder):
    put(home_folder, "settings.toml", "speed = 2\neffort = 25")
    home = Home()
    home.close()
    assert home.settings == Settings(speed=2)


@settings(max_examples=30, suppress_health_check=HealthCheck)
@given(st.lists(st.text(st.characters(min_codepoint=1, categories=["Cs", "Cc", "Po", "Ll"]), max_size=6)))
def test_any_name_of_a_file_comes_back(home_folder, names):
    home = Home()
    home.settings.mods = names
    home.close()
    assert (Home().settings.mods, list(Home().notices)) == (names, [])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_mod_whose_name_is_not_utf8_stays_on(home_folder):
    home_folder.mkdir()
    put(home_folder / "mods", "caf\udce9.rules", "game rice\nset paths_must_meet = false\n")
    home = Home()
    home.settings.mods = [installed()[0].name]
    home.close()
    assert not for_play(Home(), "rice").paths_must_meet


def test_on_windows_the_folder_is_named_by_where_it_really_is(tmp_path, monkeypatch):
    (tmp_path / "LocalCache").mkdir()
    (tmp_path / "Local").symlink_to(tmp_path / "LocalCache")
    monkeypatch.delenv("TWOFIELDS_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, appauthor: tmp_path / "Local" / name)
    monkeypatch.setattr(sys, "platform", "win32")
    assert home_folder_of_player() == tmp_path.resolve() / "LocalCache" / "twofields"
