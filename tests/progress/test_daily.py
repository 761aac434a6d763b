import shutil
from datetime import date, timedelta

import pygame
import pytest

from game.progress import daily
from game.progress.keeping import keep
from game.storage.home import Home
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.progress import daily as screen
from tests.progress.playing import choose, opened, play
from tests.storage.playing import play_on

DAY = date(2026, 1, 31)


def buttons(game):
    return [widget.label for widget in game.scene.focus.widgets]


def started(game, name="rice"):
    game.open(to.Daily(name))
    choose(game, "Play")
    return game.scene.match


def test_everyone_gets_the_same_game(home_folder):
    def record(**settings):
        screen._targets.clear(), daily._files.cache_clear()
        with opened(**settings) as game:
            started(game)
            return play(game, turns=5).record()

    plain = record()
    shutil.rmtree(home_folder)
    (home_folder / "mods").mkdir(parents=True)
    (home_folder / "mods/monsoon.rules").write_text("game rice\nrule gift { at game_end { score 50 } }\n")
    seats = {"rice": ["human", "human"]}
    assert record(effort=1, mods=["festival"], variants={"rice": ["even_cards"]}, seats=seats) == plain
    assert (plain.seed, plain.seats, plain.stage) == (20260131, ("human", "normal"), "daily/2026-01-31")


@pytest.mark.parametrize("name", ["rice", "cup"])
def test_the_twists_that_are_announced_are_those_drawn_and_the_target_is_a_goal(name):
    matches = [daily.begin(name, DAY + timedelta(days), 777) for days in range(3)]
    assert len({str(daily.twists_of(match)) for match in matches}) == 3
    match = play_on(matches[0])
    drawn = [frozenset(match.state_at(moves).view(0).twists) for moves in range(len(match.steps))]
    assert set(drawn) == set(map(frozenset, daily.twists_of(match)))
    assert "777" in match.rulebook.challenge.goals("en")[1] and not match.rulebook.warnings
    assert match.stars[1] == (match.state.scores[0] > 777)


def test_there_is_one_try_and_then_a_line_to_share():
    with opened() as game:
        started(game)
        match = play(game, turns=2)
        game.press(Intent.MENU)
        choose(game, "Restart")
        assert "one try" in game.app.toasts.showing
    with opened() as game:
        choose(game, "New game", "Start")
        game.app.stack.restart(to.Daily("rice"))
        assert buttons(game) == ["Continue", "Leave"]
        choose(game, "Continue")
        assert game.scene.match.record() == match.record()
        score = play(game).state.scores[0]
        choose(game, "Daily game", "Copy result")
        line = pygame.scrap.get_text()
        assert f"2026-01-31 · ☆☆ · {score} (to beat: {game.scene.target}) · Streak: 1" in line.replace(
            "−", "-"
        )
        choose(game, "Practise")
        keep(game.app.home, practice := play_on(game.scene.match))
        assert practice.state.scores[0] != score
        game.open(to.Daily("rice"))
        assert line in game.texts()


def test_deleting_the_save_gives_no_second_try(home_folder):
    with opened() as game:
        started(game)
        play(game, turns=1)
    shutil.rmtree(home_folder / "saves")
    with opened() as game:
        game.open(to.Daily("rice"))
        assert buttons(game) == ["Practise", "Leave"]


def test_a_copy_that_was_waiting_joins_the_try_that_another_began():
    with opened() as game:
        game.open(to.Daily("rice"))
        other = Home()
        keep(other, match := play_on(daily.begin("rice", DAY, game.scene.target), 4))
        other.close()
        choose(game, "Play")
        assert game.scene.match.record().moves[:4] == match.record().moves


def test_the_screen_turns_to_the_new_day_at_midnight(calendar):
    with opened() as game:
        keep(game.app.home, play_on(daily.begin("rice", DAY, 30)))
        game.open(to.Daily("rice"))
        calendar[0] += timedelta(1)
        game.step()
        assert buttons(game)[0] == "Play" and {"FEB", "Streak: 1"} <= set(game.texts())


def test_a_streak_is_broken_by_a_missed_day_or_a_resignation():
    home = Home()
    for days in (0, 1, 3, 4, 5, 6):
        match = play_on(daily.begin("rice", DAY + timedelta(days)), 2 if days == 4 else 99)
        match.resigned = 0 if days == 4 else None
        keep(home, match)
    counted = daily.tries(home.progress.games("rice"))
    assert [daily.streak(counted, DAY + timedelta(days)) for days in range(9)] == [1, 2, 2, 1, 0, 1, 2, 2, 0]
    assert daily.longest_streak(counted) == 2
