"""Choosing: what is shown before a move, what is refused, and what a stray press may do."""

import pytest

from game.moves import Move
from scenes.cup.choosing import Row
from scenes.input.intents import Intent
from scenes.menus.message import Message
from scenes.table.pause import Pause
from tests.driver import Driver
from tests.scenes.cup.playing import (
    by_keyboard,
    open_table,
    place_of,
    play_until,
    reach,
    select_by_presses,
)
from tests.scenes.turns import tap

LATE = 'action late { name "Late"\n needs round > 2\n reveal }'


@pytest.fixture
def game():
    with Driver(proofread=True, speed=3) as driver:
        yield driver


def first_turn(game, **options):
    table = open_table(game, **options)
    reach(game, table, "do")
    return table


def test_an_action_shows_its_steps_and_what_it_would_gain_or_lose(game):
    table = first_turn(game)
    select_by_presses(game.press, table, "bet_3000")
    texts = game.texts()
    assert {"Stake 3,000", "Block that team", "Flip the top card", "+4,500", "+18,000"} <= set(texts)
    assert any(text.endswith("If not: −3,000.") for text in texts)
    game.press(Intent.CONFIRM)
    select_by_presses(game.press, table, "portugal")
    assert "If Portugal wins: +15,000. If not: −3,000." in game.texts()


def test_a_bet_names_each_rule_that_would_pay(game):
    bonus = 'rule bonus { name "Bonus"\n at bet_settled { if bet.won { score 7 } } }'
    table = first_turn(game, mod=bonus)
    by_keyboard(game, table, Move(0, "do", "bet_2000"))
    select_by_presses(game.press, table, "spain")
    assert "If Spain wins: +4,007 (Payout +4,000, Bonus +7). If not: −2,000." in game.texts()


def refused(game, table, subject):
    """What the table says after a confirm that changes nothing."""
    made = len(table.match.steps)
    select_by_presses(game.press, table, subject)
    game.press(Intent.CONFIRM)
    assert (len(table.match.steps), table.my_turn) == (made, True)
    assert table.board.caption.words in game.texts()
    return table.board.caption.words


def test_a_used_chip_and_a_blocked_team_are_refused_with_the_reason(game):
    table = first_turn(game)
    by_keyboard(game, table, Move(0, "do", "bet_2000"))
    by_keyboard(game, table, Move(0, "on", "spain"))
    reach(game, table, "do")
    assert "short of a 2,000 chip" in refused(game, table, "bet_2000")
    by_keyboard(game, table, Move(0, "do", "bet_3000"))
    assert refused(game, table, table.view.marker).startswith(
        f"{table.named('team', table.view.marker)} is blocked"
    )


def test_an_unmet_need_is_refused_in_the_words_of_the_rule(game):
    table = first_turn(game, mod=LATE)
    assert table.match.rulebook.steps("late")[0].words["en"] in refused(game, table, "late")


def test_back_returns_from_the_teams_to_the_same_action_and_then_pauses(game):
    table = first_turn(game)
    by_keyboard(game, table, Move(0, "do", "bet_3000"))
    game.press(Intent.BACK)
    assert table.choice.move == Move(0, "do", "bet_3000")
    game.press(Intent.BACK)
    assert isinstance(game.scene, Pause)


def test_the_mouse_goes_back_by_the_bar_or_its_right_button(game):
    table = first_turn(game)
    for go_back in (lambda: game.click_bar(Intent.BACK), lambda: game.click((300, 200), button=3)):
        game.hover((1, 1))
        game.click(place_of(table, "bet_1000"))
        assert table.view.due == "on"
        go_back()
        assert table.view.due == "do"


@pytest.mark.parametrize(
    "mash", [lambda game: game.press(Intent.CONFIRM), lambda game: game.click((340, 390))]
)
def test_tapping_to_skip_never_plays_pass(game, mash):
    table = first_turn(game)
    game.hover(place_of(table, "pass"))
    by_keyboard(game, table, Move(0, "do", "bet_2000"))
    by_keyboard(game, table, Move(0, "on", "spain"))
    for _ in range(60):
        mash(game)
        game.wait(0.1)
    assert (table.my_turn, table.view.due) == (True, "do")
    assert [step.move.subject for step in table.match.steps if step.move[:2] == (0, "do")] == ["bet_2000"]


def test_a_click_of_a_resting_mouse_only_selects(game):
    table = first_turn(game)
    at, made = place_of(table, "pass"), len(table.match.steps)
    game.hover(at)
    table.jump(table.match.state, 0)
    game.step()
    game.click(at)
    assert (len(table.match.steps), table.choice.subject) == (made, "pass")


def test_a_first_tap_previews_and_a_second_commits(game):
    table = first_turn(game)
    at = place_of(table, "bet_4000")
    tap(game, at)
    assert table.view.due == "do"
    assert "Stake 4,000" in game.texts()
    tap(game, at)
    assert table.view.stake == 4000


def test_the_pad_can_look_at_a_team_and_read_the_rule_that_names_it(game):
    table = first_turn(game)
    game.press(Intent.CONFIRM, Intent.UP)
    assert table.choice.cursor.row is Row.TEAMS
    select_by_presses(game.press, table, "italy")
    assert "Italy wins outright with three or more cards." in table.board.caption.words
    game.press(Intent.PEEK)
    assert isinstance(game.scene, Message)
    assert table.match.rulebook.entry("rule", "upset").generated_text("en") in game.scene.words
    game.press(Intent.BACK, Intent.DOWN)
    assert table.choice.move == Move(0, "do", "pass")


def test_a_hint_selects_a_legal_move(game):
    game.app.settings.effort = 5
    table = open_table(game)
    play_until(game, table, lambda: True)
    game.press(Intent.HINT)
    game.settle()
    assert table.choice.move in table.view.legal
