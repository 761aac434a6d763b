"""The files in format-1/ are as the first release wrote them. Never change them: they must open for ever."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from game import rules_files
from game.progress import daily
from game.progress.journey import Journey
from game.protocols import RulesFile
from game.storage.home import Home
from game.storage.scores import rules_key
from game.storage.settings import Settings


@pytest.fixture
def home(home_folder):
    shutil.copytree(Path(__file__).with_name("format-1"), home_folder)
    home = Home()
    yield home
    assert list(home.notices) == []


def standing(match):
    return match.seats, match.seed, len(match.steps), match.state.scores


def test_a_save_of_each_game(home):
    assert standing(home.saves.load("rice")) == (("human", "normal"), 1, 17, (2, 7))
    seats = ("human", "easy", "normal", "hard")
    assert standing(home.saves.load("cup")) == (seats, 2, 70, (4000, 15000, 3000, -4000))


def test_a_save_with_mods(home):
    match = home.saves.resume(home.saves.replays()[1])
    assert standing(match) == (("human", "hard"), 20260131, 18, (6, 10))
    assert "twin_ponds" in match.rulebook.deck
    assert not match.rulebook.paths_must_meet


def test_a_replay_and_the_scores_of_its_rules(home):
    match = home.saves.open(home.saves.replays()[0])
    assert (match.state.scores, match.state.winners) == ((4000, -1500, 4000), (0, 2))
    table = home.scores.table(match.rulebook)
    assert [(entry.initials, entry.score, entry.seed) for entry in table] == [
        ("ABC", 4000, 3),
        ("XYZ", 4000, 3),
    ]


def test_settings(home):
    assert home.settings == Settings(
        language="zh",
        fullscreen=False,
        speed=1.5,
        music=0.3,
        large_text=True,
        fps=30,
        swap_ab=True,
        effort=50,
        initials="ABC",
        mods=["festival"],
        tutorials_offered=["rice"],
        keys={"rotate": ["T"]},
        buttons={"peek": ["x"]},
        seats={"rice": ["human", "normal"]},
    )


@pytest.mark.parametrize(
    ("game", "key"), [("rice", "rice-86bbebe93b48175e"), ("cup", "cup-2762520eef2e2be0")]
)
def test_the_base_games_keep_their_tables_of_scores_until_they_play_differently(game, key):
    def key_after(old, new):
        text = rules_files.base_file(game).text
        assert old in text
        return rules_key(rules_files.load(game, [RulesFile("edited.rules", text.replace(old, new, 1))]))

    assert key_after('name "', '# Reworded.\n\n  NAME "The ') == key
    assert key_after("set hand_size = ", "set hand_size = 3 # ") != key


def test_progress_with_its_scores_and_a_daily_save(home_folder):
    shutil.copytree(Path(__file__).with_name("format-1-progress"), home_folder)
    home = Home()
    games, journey = home.progress.games("rice"), Journey(home, "rice")
    assert journey.stars(journey.called("journey/first_field")) == [True] * 3
    assert [(each.score, each.won, each.aids) for each in games[1:3]] == [
        (6, False, ("hint", "undo")),
        (14, True, ()),
    ]
    assert games[1].cards == (("early_riser", 2, "Early Riser", "早起的農夫"),)
    assert [(each.resigned, each.winners) for each in home.progress.games("cup")] == [(True, (3,))]
    day, counted = date(2026, 1, 31), daily.tries(games)
    assert (daily.streak(counted, day), counted[day].target, counted[day].winners) == (2, 35, ())
    match = home.saves.load("rice")
    assert (match.stage, match.names, len(match.steps)) == ("daily/2026-01-31", ("Ann", ""), 5)
    table = home.scores.table(rules_files.load("rice", [rules_files.base_file("rice")]))
    assert [(entry.score, entry.seats[1], entry.aids) for entry in table] == [
        (14, "easy", ()),
        (6, "easy", ("hint", "undo")),
    ]
    assert list(home.notices) == []
