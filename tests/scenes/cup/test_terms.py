"""What the table says of goals, and of bets with terms of their own, has to come true."""

import pytest

from tests.driver import Driver
from tests.scenes.cup.playing import backing, open_table, play_until, reach
from tests.scenes.cup.test_games import FIXED
from tests.scenes.cup.test_new_words import do, first_turn, look_at

AGAINST = """action lay {
  name "Bet against"
  stake 3000
  ignore payout
  at bet_settled { score if bet.won then -bet.amount else 500 }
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


def test_winning_is_not_ticked_before_anyone_has_scored(game):
    table = open_table(
        game, ("human", "easy"), mod=f"{FIXED}\nchallenge first {{ seats [human, easy]\n star won }}"
    )
    reach(game, table, "do")
    assert "You win." in game.texts() and table.view.stars_now() == (True,)
    assert table.notices._chips[1].icon == "hollow_star"
    play_until(game, table, lambda: any(table.view.scores), choose=backing("bet_4000", "germany"))
    assert "You win." in game.texts() and table.notices._chips[1].icon == "check"
