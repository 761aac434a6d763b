import multiprocessing
import sys
import time
from random import Random

import pytest

from game.match import Match
from game.storage.home import Home
from game.storage.notices import Trouble
from game.storage.records import read_record
from tests.storage.playing import new_match, play_on, whole_game

PROCESSES = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


def saved(home, match):
    home.saves.save(match)
    home.close()
    return match


def files_in(folder):
    return sorted(folder.glob("*.toml"))


def test_each_game_continues_with_its_seats_and_seed():
    rice = saved(Home(), play_on(new_match("rice", 7, seats=["hard", "human"]), 5))
    assert not Home().saves.has_save("cup")
    cup = saved(Home(), play_on(new_match("cup", 8), 20))
    assert Home().saves.load("rice").record() == rice.record()
    assert Home().saves.load("cup").record() == cup.record()


def test_a_game_played_over_several_sittings_leaves_one_replay(home_folder):
    saved(Home(), play_on(new_match("rice"), 3))
    for moves in (4, 4, 100):
        assert len(files_in(home_folder / "saves")) == 1
        home = Home()
        match = saved(home, play_on(home.saves.load("rice"), moves))
    assert not home.saves.has_save("rice")
    (replay,) = home.saves.replays()
    assert home.saves.open(replay).record() == match.record()


def test_a_new_game_shelves_the_old_one_which_can_be_taken_up_again():
    home = Home()
    old = saved(home, play_on(new_match("rice", 1), 5))
    new = saved(home, play_on(new_match("rice", 2), 3))
    (shelved,) = home.saves.replays()
    taken_up = home.saves.resume(shelved)
    assert taken_up.record() == old.record()
    saved(home, taken_up)
    assert home.saves.load("rice").seed == old.seed
    assert [home.saves.read(path).seed for path in home.saves.replays()] == [new.seed]


def test_replays_are_listed_latest_first():
    home = Home()
    for game, seed in (("rice", 3), ("cup", 1), ("rice", 2)):
        saved(home, play_on(new_match(game, seed)))
    assert [home.saves.read(path).seed for path in home.saves.replays()] == [2, 1, 3]


def test_two_copies_that_continue_one_save_both_keep_their_game(home_folder):
    saved(Home(), play_on(new_match("cup"), 5))
    homes = [Home(), Home()]
    matches = [home.saves.load("cup") for home in homes]
    for turn in range(20):
        for seed, (home, match) in enumerate(zip(homes, matches, strict=True)):
            home.saves.save(play_on(match, 1, seed + 2 * turn))
    for home in homes:
        home.close()
    kept = [read_record(path).moves for path in home_folder.glob("*/*.toml")]
    assert sorted(kept) == sorted(match.record().moves for match in matches)
    assert not any(home.notices for home in homes)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:500], "cut short"),
        (lambda data: b"", "empty"),
        (lambda data: bytes(len(data)), "zero bytes"),
        (lambda data: data.replace(b"format = 1", b"format = 2"), "newer"),
        (lambda data: data.replace(b"1 keep", b"1 give"), "move "),
        (lambda data: data.replace(b'"easy"', b'"clever"'), "`clever`"),
    ],
)
def test_a_bad_save_is_kept_aside_and_named(home_folder, damage, cause):
    saved(Home(), play_on(new_match("rice"), 5))
    (path,) = files_in(home_folder / "saves")
    bad = damage(path.read_bytes())
    path.write_bytes(bad)
    home = Home()
    assert home.saves.load("rice") is None
    saved(home, play_on(new_match("rice"), 2))
    (notice,) = home.notices
    assert (notice.kind, notice.path) == (Trouble.FILE_SET_ASIDE, path)
    assert cause in notice.cause
    assert notice.kept_as.read_bytes() == bad


def test_where_nothing_can_be_written_the_game_goes_on_and_says_so_once(tmp_path):
    (tmp_path / "file").write_text("")
    home = Home(tmp_path / "file" / "home")
    match = new_match("rice")
    while not match.state.over:
        home.saves.save(play_on(match, 1))
    home.settings.music = 0
    home.scores.add(match, 0, "ABC")
    home.close()
    assert [notice.kind for notice in home.notices] == [Trouble.CANNOT_SAVE]
    assert [entry.initials for entry in home.scores.table(match.rulebook)] == ["ABC"]
    assert home.saves.load("rice") is None


def test_a_full_disk_spares_the_last_save_and_saving_resumes(home_folder):
    resource = pytest.importorskip("resource")
    home = Home()
    match = saved(home, play_on(new_match("rice"), 5))
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    try:
        saved(home, play_on(match, 1))
        saved(home, play_on(match, 1))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert [notice.kind for notice in home.notices] == [Trouble.CANNOT_SAVE]
    (path,) = (home_folder / "saves").iterdir()
    assert len(read_record(path).moves) == 5
    saved(home, match)
    assert len(read_record(path).moves) == 7


def test_a_crash_log_has_the_traceback_even_with_no_home(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "file").write_text("")
    for home, folder in ((Home(), Home().folder / "logs"), (Home(tmp_path / "file"), tmp_path)):
        log = home.log_crash(ZeroDivisionError("稻"))
        assert log.parent == folder
        assert "ZeroDivisionError: 稻" in log.read_text(encoding="utf-8")


def play_until_killed(folder, record, start, made):
    home = Home(folder)
    match = new_match(record.game)
    for number, move in enumerate(record.moves, 1):
        match.play(move)
        if number >= start:
            home.saves.save(match)
            made.value = number  # Only now would the player see the move.
    time.sleep(60)


def test_a_process_killed_at_100_random_moments_loses_one_move_at_most(tmp_path):
    chance = Random(5)
    rulebooks = {game: new_match(game).rulebook for game in ("rice", "cup")}
    for kill in range(100):
        record = whole_game(chance.choice(list(rulebooks)))
        start = chance.randrange(1, len(record.moves))
        made = PROCESSES.Value("i", 0, lock=False)
        folder = tmp_path / str(kill)
        process = PROCESSES.Process(target=play_until_killed, args=(folder, record, start, made), daemon=True)
        process.start()
        while made.value <= start:
            assert process.is_alive()
            time.sleep(0.001)
        time.sleep(chance.random() * 0.01)
        process.kill()
        process.join()

        home = Home(folder)
        (path, *_) = home.saves.replays() or files_in(folder / "saves")
        found = read_record(path)
        moves = len(Match.from_record(found, rulebooks[record.game]).steps)
        assert (found.moves, found.rules) == (record.moves[:moves], record.rules)
        assert moves >= made.value - 1


def test_a_long_game_with_a_large_deck_is_read_back(tmp_path):
    name = "a_team_with_a_very_long_name" * 7
    team = f'team {name} {{ name "Long"\n pays 100\n rank 99\n cards 50 }}'
    (tmp_path / "long.rules").write_text(f"game cup\nset rounds = 1000\n{team}\n")
    match = saved(Home(), new_match("cup", mods=[str(tmp_path / "long.rules")]))
    assert files_in(Home().folder / "saves")[0].stat().st_size > 9 << 20
    assert Home().saves.load("cup").deals == match.deals


def test_a_save_too_large_to_read_is_not_written_over_the_last_one(home_folder, monkeypatch):
    home, match = Home(), new_match("rice")
    saved(home, match)
    monkeypatch.setattr("game.storage.documents.LARGEST", files_in(home_folder / "saves")[0].stat().st_size)
    saved(home, play_on(match, 3))
    assert [notice.kind for notice in home.notices] == [Trouble.CANNOT_SAVE]
    assert Home().saves.load("rice").steps == []
