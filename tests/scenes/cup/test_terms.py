"""What the table says of goals, and of bets with terms of their own, has to come true."""

import pytest

from tests.driver import Driver
from tests.scenes.cup.playing import backing, open_table, play_until, reach, select_by_presses
from tests.scenes.cup.test_games import FIXED
from tests.scenes.cup.test_new_words import do, first_turn, look_at

AGAINST = """action lay {
  name "Bet against"
  stake 3000
  ignore payout
  at bet_settled { score if bet.won then -bet.amount else 500 }
}"""
TOP_TWO = """action top_two {
  stake 2000
  ignore payout
  at bet_settled { score if bet.team.place <= 2 then 700 else -bet.amount }
}"""
EXACTA = """action exacta {
  stake 1000
  choose second from teams
  ignore payout
  at bet_settled { score if bet.won and second.place == 2 then second.pays else -bet.amount }
}"""


@pytest.fixture
def game():
    with Driver(proofread=True, speed=3, effort=1) as driver:
        yield driver


def test_a_bet_against_a_team_is_not_asked_for_as_one_on_it(game):
    table = first_turn(game, AGAINST)
    do(game, table, "lay")
    reach(game, table, "on")
    assert "Bet against: choose a team for 3,000" in game.texts()
    do(game, table, "spain")
    reach(game, table, "do")
    assert [chip.special for chip in table.board.stall("spain").chips if chip.seat == 0] == [True]
    assert "Bet against · 3,000 on Spain (You)." in look_at(game, table, "spain")


def test_the_bets_so_far_are_a_range_while_second_place_is_open(game):
    table = first_turn(game, TOP_TWO)
    do(game, table, "top_two", "netherlands")
    reach(game, table, "do")
    assert "Your bets so far: +700 if Netherlands wins · −2,000 to +700 otherwise" in game.texts()


def test_the_choice_that_completes_a_bet_shows_what_it_would_bring(game):
    table = first_turn(game, EXACTA)
    do(game, table, "exacta", "spain")
    reach(game, table, "choose")
    select_by_presses(game.press, table, "argentina")
    assert "If Spain wins: −1,000 to +600. If not: −1,000." in game.texts()


def test_winning_is_not_ticked_before_anyone_has_scored(game):
    table = open_table(
        game, ("human", "easy"), mod=f"{FIXED}\nchallenge first {{ seats [human, easy]\n star won }}"
    )
    reach(game, table, "do")
    assert "You win." in game.texts() and table.view.stars_now() == (True,)
    assert table.notices._chips[1].icon == "hollow_star"
    play_until(game, table, lambda: any(table.view.scores), choose=backing("bet_4000", "germany"))
    assert "You win." in game.texts() and table.notices._chips[1].icon == "check"
