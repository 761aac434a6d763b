"""The review's screens and a hint that is thought of ahead, through real events."""

from datetime import date

import pytest

from game.progress.daily import stage_of
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.review.position import Position
from scenes.review.screen import Review
from scenes.review.slips import roughly
from scenes.table.role import Role
from tests.coach.test_verdicts import less_work  # noqa: F401
from tests.driver import Driver
from tests.handheld.handheld import VETERAN, Handheld
from tests.handheld.virtual_pad import VirtualPad
from tests.scenes.turns import await_turn
from tests.storage.playing import new_match, play_on


@pytest.mark.parametrize(("name", "moves", "language"), [("rice", 22, "zh"), ("cup", 40, "en")])
def test_from_replays_to_a_retry_by_pad(name, moves, language):
    match, pad = play_on(new_match(name, 3), moves), VirtualPad()
    match.resigned = None if match.over else 0
    try:
        with Handheld(pad, proofread=True, language=language, **VETERAN) as device:
            device.app.home.saves.save(match)
            device.open(to.Page.REPLAYS)
            device.settle()
            device.tap("rightshoulder")
            review = device.scene
            assert isinstance(review, Review)
            device.settle()
            losses = [slip.verdict.loss for slip in review.slips]
            assert losses == sorted((each.loss for each in review.judging.verdicts), reverse=True)[:3]
            assert device.faults() == []
            device.tap("dpdown", "a", "dpleft")
            position = device.scene
            assert isinstance(position, Position) and position.slip is review.slips[0]
            device.settle()
            verdict, texts = position.slip.verdict, device.texts()
            assert position.table.view.seat == 0 and verdict.best in position.table.view.legal
            assert {"en": {"Played", "Better"}, "zh": {"實際", "較佳"}}[language] <= {*texts}
            assert any(position.slip.why in text for text in texts) and device.faults() == []
            device.confirm()
            table = device.scene
            assert await_turn(device, table) and table.role is Role.PLAY and table.match.aids == {"retry"}
            assert table.match.record().moves == match.record().moves[: verdict.number - 1]
            assert len(device.app.home.saves.replays()) == 1  # The game itself is kept.
    finally:
        pad.unplug()


def test_input_is_alive_while_it_thinks():
    with Driver(proofread=True) as game:
        game.app.pace.real_time = True
        review = game.open(to.Review(play_on(new_match("cup"))))
        assert review.slips is None and any(text.startswith("Weighing move") for text in game.texts())
        game.app.stack.skip()
        game.press(Intent.BACK)
        assert game.scene is not review


def test_each_person_has_a_review_even_with_no_move():
    with Driver(proofread=True) as game:
        review = game.open(to.Review(new_match("cup", seats=["easy", "human", "easy", "human"])))
        game.settle()
        assert review.seat == 1 and "There was no choice to judge." in game.texts()
        game.click_on("Next player")
        game.settle()
        assert review.seat == 3 and game.faults() == []


def test_an_unfinished_daily_game_is_not_scouted():
    match = play_on(new_match("rice"), 4)
    match.stage = stage_of(date(2026, 1, 31))
    with Driver() as game:
        for each in match, new_match("rice"):
            game.app.home.saves.save(each)
        shelf = game.open(to.Page.REPLAYS)
        game.click(shelf.focus.current.key.center)
        assert game.scene is shelf and "once it is over" in game.app.toasts.showing


@pytest.mark.parametrize("name", ["rice", "cup"])
def test_a_hint_is_thought_of_ahead_only_for_those_who_ask(name, monkeypatch):
    with Driver(effort=5) as game:
        table = game.open(to.Table(new_match(name)))
        thoughts, think = [], table._thought
        monkeypatch.setattr(table, "_thought", lambda bot, seat: thoughts.append(bot) or think(bot, seat))
        await_turn(game, table)
        game.wait(3)
        assert "hard" not in thoughts
        game.press(Intent.HINT)
        game.until(lambda: table.hinted)
        table.play(table.hinted)
        await_turn(game, table)
        game.wait(3)
        assert thoughts.count("hard") == 2 and table.hinted is None and not table.busy
        game.press(Intent.HINT)
        assert table.hinted in table.view.legal and thoughts.count("hard") == 2


def test_after_one_hint_the_first_of_the_next_run_is_ready(monkeypatch):
    with Driver(effort=5) as game:
        table = game.open(to.Table(new_match("rice")))
        await_turn(game, table)
        game.press(Intent.HINT)
        game.until(lambda: table.hinted)
    with Driver() as game:
        table = game.open(to.Table(new_match("rice")))
        await_turn(game, table)
        game.wait(3)
        monkeypatch.delattr("game.bots.think")
        game.press(Intent.RIGHT, Intent.HINT)
        assert table.hinted in table.view.legal


def test_thinking_ahead_marks_no_game_and_ends_with_a_game_without_hints():
    with Driver(effort=5, uses_hints=True) as game:
        table = game.open(to.Table(new_match("rice")))
        await_turn(game, table)
        game.wait(3)
        assert table.match.aids == set()
        play_on(table.match)
        table.finished()
        assert not game.app.settings.uses_hints


def test_a_loss_is_told_in_two_figures():
    assert [roughly(loss) for loss in (0, 0.84, 8.99, 11.0, 3741.38)] == ["0", "0.84", "9", "11", "3,700"]
