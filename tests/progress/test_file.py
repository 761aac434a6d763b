import errno
from datetime import datetime

import pytest

from game.progress.keeping import keep
from game.storage.home import Home
from game.storage.notices import Trouble
from game.storage.progress import Held, Played
from tests.storage.playing import new_match, play_on


def played(score, **more):
    return Played("rice", datetime(2026, 1, 31), "key", ("human", "easy"), (score, 5), 1, (0,), **more)


def scores(home):
    return [each.score for each in home.progress.games("rice")]


@pytest.fixture
def file(home_folder):
    home = Home()
    for score in (10, 20, 30):
        home.progress.add(played(score))
    home.close()
    return home_folder / "progress.toml"


def test_every_field_comes_back():
    home = Home()
    cards = (Held("host", -2, 'The "host"\n', "主人"),)
    entry = played(
        7, resigned=True, aids=("hint",), stage="mods/\udcff", stars=(True, False), target=0, cards=cards
    )
    home.progress.add(entry)
    home.close()
    assert Home().progress.games("rice") == [entry]


def test_two_copies_are_merged(file):
    first, second = Home(), Home()
    assert scores(first) == scores(second) == [10, 20, 30]
    for score, home in enumerate([first, second] * 3):
        home.progress.add(played(score))
    first.close(), second.close()
    assert sorted(scores(first)) == sorted(scores(second)) == [*range(6), 10, 20, 30]


def test_a_later_releases_keys_are_kept(file):
    file.write_text(file.read_text().replace("{game", '{"new key" = {a = [1.5]}, game', 1))
    home = Home()
    home.progress.add(played(40))
    assert scores(home) == [10, 20, 30, 40] and '"new key" = {a = [1.5]}' in file.read_text()


@pytest.mark.parametrize(
    ("damage", "cause", "left"),
    [
        (lambda text: text[:-3], "cut short", [10, 20, 30]),
        (lambda text: text[:-30], "cut short", [10, 20]),
        (lambda text: text.replace("[20, 5]", "[20， 5]"), "fullwidth comma", [10, 30]),
        (lambda text: text.replace("[20, 5]", "[20]"), "game 2: `seats`", [10, 30]),
        (lambda text: text.replace("winners = [1]", "winners = [3]", 1), "game 1: `winners`", [20, 30]),
        (lambda text: text.replace("format = 1", "format = 2"), "newer", []),
        (lambda text: "format = 1\n", "`games` is missing", []),
        (lambda text: "%PDF", "not plain text", []),
    ],
)
def test_a_damaged_file_is_set_aside_and_its_good_games_kept(file, damage, cause, left):
    file.write_text(bad := damage(file.read_text()))
    home = Home()
    assert scores(home) == scores(home) == left
    [notice] = home.notices
    assert (
        notice.kind is Trouble.FILE_SET_ASIDE and cause in notice.cause and notice.kept_as.read_text() == bad
    )
    again = Home()
    assert scores(again) == left and not again.notices


def test_a_full_disk_loses_nothing(file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    home, before = Home(), file.read_text()
    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", full)
        home.progress.add(played(40))
        assert scores(home) == [10, 20, 30, 40] and file.read_text() == before
    assert [notice.kind for notice in home.notices] == [Trouble.CANNOT_SAVE]
    home.progress.add(played(50))
    home.close()
    assert scores(Home()) == [10, 20, 30, 40, 50]


def test_a_game_is_entered_once_and_only_if_one_person_met_opponents():
    home = Home()
    for seats in (["human", "human"], ["easy", "easy"], ["easy", "human"]):
        match = play_on(new_match("rice", seats=seats))
        keep(home, match), keep(home, match)
    assert scores(home) == [match.state.scores[1]]
