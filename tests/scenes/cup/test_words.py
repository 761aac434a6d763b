"""What the table and its log tell a player, and what they keep from the others."""

import pygame
import pytest

from game.moves import Move
from scenes.cup.choosing import Row
from scenes.input.intents import Intent
from scenes.table.cover import Cover
from sprites.cup.lettering import abridged
from sprites.portraits import Mood
from sprites.theme import LABEL
from tests.driver import Driver
from tests.scenes.cup.playing import (
    backing,
    by_keyboard,
    open_table,
    place_of,
    play_to_the_end,
    play_until,
    reach,
)
from tests.scenes.cup.test_games import FIXED
from tests.scenes.turns import await_turn

PAIR = ("human", "human")
ONLY_PAIRS = "".join(
    f"change team {team} {{ cards 0 }}\n"
    for team in ("spain", "portugal", "argentina", "italy", "netherlands")
)


@pytest.fixture
def game():
    with Driver((1280, 800), proofread=True, speed=3) as driver:
        yield driver


def test_a_turn_starts_with_what_the_staked_chips_would_come_to(game):
    table = open_table(game, PAIR, mod="change team spain { pays 250 }")
    choose = backing("bet_2000", "bet_3000", "spain", "italy")
    play_until(game, table, lambda: len(table.view.bets) == 4, choose=choose)
    assert [(bet.team, bet.amount) for bet in table.view.bets[::2]] == [("spain", 2000), ("spain", 3000)]
    assert "Your bets so far: +12,500 if Spain wins · −5,000 otherwise" in game.texts()


def test_the_log_and_the_results_name_the_round_the_chip_and_the_team(game):
    table = open_table(game, ("human", "easy"), mod=f"{FIXED}\nset rounds = 2")
    play_until(game, table, lambda: table.view.round == 2, choose=backing("bet_4000", "germany"))
    game.press(Intent.HELP)
    assert {"Round 1: Germany won", "You: 4,000 on Germany", "+6,000"} <= set(game.texts())
    game.press(Intent.BACK)
    play_to_the_end(game, table, choose=backing())
    game.settle()
    assert "Best bet: 4,000 on Germany" in game.texts()


def test_a_plate_shows_which_chips_are_left():
    with Driver() as game:
        seat = open_table(game).board.seats[1]
        pictures = set()
        for seat.chips in ([1000, 2000], [1000, 4000], [3000, 4000]):
            game.app.canvas.surface.fill("black")
            seat.draw(game.app.canvas, False, Mood.CALM)
            pictures.add(pygame.image.tobytes(game.app.canvas.surface, "RGB"))
        assert len(pictures) == 3


def test_a_pair_is_not_given_away_by_handing_it_on_unasked(game):
    table = open_table(game, PAIR, mod=ONLY_PAIRS)
    for seat in (0, 1):
        assert not await_turn(game, table)
        assert (game.scene.seat, len(table.match.steps)) == (seat, seat)
        game.press(Intent.CONFIRM)
        assert await_turn(game, table)
        by_keyboard(game, table, Move(seat, "hand_on", "germany"))


def test_a_double_press_to_skip_does_not_lift_the_cover(game):
    table = open_table(game, PAIR)
    game.app.pace.real_time = True
    game.press(Intent.CONFIRM, Intent.CONFIRM)
    assert isinstance(game.scene, Cover)
    game.wait(0.5)
    game.press(Intent.CONFIRM)
    assert game.scene is table


def test_a_click_on_the_actions_goes_back_to_them(game):
    table = open_table(game)
    reach(game, table, "do")
    by_keyboard(game, table, Move(0, "do", "bet_2000"))
    await_turn(game, table)
    game.click(place_of(table, "bet_4000", Row.ACTIONS))
    await_turn(game, table)
    assert table.view.due == "do"


def test_a_long_name_keeps_its_first_word(game):
    names = [abridged(game.app.canvas, name, LABEL, 70) for name in ("Italy", "Bosnia and Herzegovina")]
    assert names == ["Italy", "Bosnia…"]


def test_the_cone_stands_on_its_team_under_the_cover_and_after_it(game):
    table = open_table(game, PAIR)
    play_until(game, table, lambda: table.view.due == "on", choose=backing("bet_2000"))
    by_keyboard(game, table, Move(0, "on", "spain"))
    assert not await_turn(game, table)
    assert table.board.marker == table.board.stall("spain").marker_foot
    table.seat_person(1)
    assert table.board.marker == table.board.stall("spain").marker_foot
