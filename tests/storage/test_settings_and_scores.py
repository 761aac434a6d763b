import tomllib
from dataclasses import asdict
from threading import Thread

import pytest

from game.mods.loading import for_command, for_play
from game.storage.home import Home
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
