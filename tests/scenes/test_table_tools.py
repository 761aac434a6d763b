"""Undo, hints, Restart and Resign, through real events."""

import pytest

from game.match import Match
from game.mods.loading import for_command
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.table.consent import Consent
from scenes.table.cover import Cover
from scenes.table.results import Results
from tests.driver import Driver
from tests.handheld.virtual_pad import VirtualPad
from tests.scenes.turns import await_turn
from tests.storage.playing import new_match, play_on


@pytest.fixture
def game():
    with Driver(proofread=True, effort=5) as game:
        yield game


def next_turn(game, table, lift=None):
    while not await_turn(game, table):
        assert isinstance(game.scene, Cover)
        (lift or (lambda: game.press(Intent.CONFIRM)))()


def after_a_bet(game, lifts=None):
    """Ann has bet, and Bo is at the screen."""
    match = Match.begin(for_command("cup"), ["human", "human", "easy", "easy"], 3, ["Ann", "Bo"])
    table = game.open(to.Table(match))
    while True:
        next_turn(game, table, lifts and (lambda: lifts[game.scene.seat]()))
        if match.steps and match.steps[-1].move.verb == "on":
            assert (match.last_decider, table.view.seat) == (0, 1)
            return table
        table.play(next((m for m in table.view.legal if m.subject == "bet_2000"), table.view.legal[0]))


def test_another_s_bet_is_undone_only_if_they_agree(game):
    table = after_a_bet(game)
    made = len(table.match.steps)
    game.press(Intent.UNDO)
    assert isinstance(game.scene, Consent) and "A question for Ann" in game.texts()
    game.press(Intent.CONFIRM)
    assert game.scene is table and len(table.match.steps) == made and not table.match.aids
    game.press(Intent.MENU)
    game.choose("Undo")
    game.click_on("I agree")
    assert len(table.match.steps) == made - 1 and table.match.aids == {"undo"}


def test_with_a_pad_each_only_the_other_s_pad_can_agree(game):
    pads = [VirtualPad(name="one"), VirtualPad(name="two")]

    def tap(seat, *buttons):
        for button, down in [*((each, True) for each in buttons), *((each, False) for each in buttons)]:
            pads[seat].set(button, down)
            game.step()

    try:
        table = after_a_bet(game, [lambda: tap(0, "a"), lambda: tap(1, "a")])
        made = len(table.match.steps)
        for asker, asked in ((1, "Ann"), (0, "Bo")):
            tap(asker, "back", "leftshoulder")
            assert f"A question for {asked}" in game.texts()
            tap(asker, "dpright")
            tap(asker, "a")
            assert len(table.match.steps) == made and "own pad" in game.app.toasts.showing
            tap(1 - asker, "b" if asker else "a")
        assert len(table.match.steps) == made - 1
    finally:
        for pad in pads:
            pad.unplug()


def test_an_undo_that_is_not_possible_says_why(game):
    table = game.open(to.Table(new_match("rice")))
    await_turn(game, table)
    game.press(Intent.UNDO)
    assert "no move to take back" in game.app.toasts.showing
    table.play(table.view.legal[0])
    await_turn(game, table)
    game.click_bar(Intent.UNDO)
    assert "hidden card has been seen" in game.app.toasts.showing
    game.press(Intent.REDO)
    assert "no move to make again" in game.app.toasts.showing
    game.press(Intent.MENU)
    game.choose("Undo")
    assert "hidden card has been seen" in game.app.toasts.showing


def test_an_undo_on_the_cover_says_why_not_and_leaves_it_on(game):
    table = game.open(to.Table(new_match("rice", seats=["human", "human"])))
    next_turn(game, table)
    table.play(table.view.legal[0])
    game.until(lambda: isinstance(game.scene, Cover))
    game.press(Intent.UNDO)
    assert "screen has passed on" in game.app.toasts.showing
    game.wait(0.2)
    assert isinstance(game.scene, Cover) and len(table.match.steps) == 1


def test_a_secret_choice_is_final_once_the_screen_has_passed_on(game):
    table = game.open(to.Table(new_match("rice", seats=["human", "human"])))
    next_turn(game, table)
    table.play(table.view.legal[0])
    next_turn(game, table)
    game.press(Intent.UNDO)
    assert "screen has passed on" in game.app.toasts.showing and len(table.match.steps) == 1


@pytest.mark.parametrize("name", ["rice", "cup"])
@pytest.mark.parametrize("steers", [False, True])
def test_a_late_hint_says_so_and_selects_nothing_over_a_choice_made_since(game, monkeypatch, name, steers):
    table = game.open(to.Table(new_match(name)))
    await_turn(game, table)
    selected = []
    monkeypatch.setattr(table, "suggest", selected.append)
    with monkeypatch.context() as slow:
        slow.setattr("scenes.table.stepping.Stepping.advance", lambda *_, **__: None)
        game.press(Intent.HINT, *[Intent.RIGHT] * steers)
        assert table.waiting and "Thinking…" in game.texts()
    game.until(lambda: table.hinted)
    assert selected == ([] if steers else [table.hinted]) and "Thinking…" not in game.texts()


@pytest.mark.parametrize("name", ["rice", "cup"])
def test_a_hint_stays_until_it_is_used_or_dismissed(game, name):
    def ask():
        game.press(Intent.HINT)
        game.until(lambda: table.hinted)
        return table.hint_words

    table = game.open(to.Table(new_match(name)))
    await_turn(game, table)
    why = ask()
    for x in range(20, 640, 120):
        game.hover((x, 300))
    game.press(Intent.RIGHT, Intent.HELP, Intent.BACK)
    game.wait(12, dt=0.5)
    assert why in game.texts()
    game.press(Intent.HINT)
    assert why not in game.texts()
    ask()
    game.click(table.hint_area.move(0, 12).midtop)
    assert table.hinted is None
    ask()
    table.play(table.hinted)
    assert table.hinted is None
    assert game.app.home.saves.load(name).aids == {"hint"}


@pytest.mark.parametrize("deal", ["New deal", "Same deal"])
def test_restart_keeps_the_players_and_shelves_the_game(game, deal):
    old = game.open(to.Table(play_on(Match.begin(for_command("rice"), ["human", "easy"], 7, ["Ann"]), 6)))
    game.app.home.saves.save(old.match)
    game.press(Intent.MENU)
    game.choose("Restart")
    game.choose(deal)
    new, same = game.scene, deal == "Same deal"
    assert new.players == old.players and new.name(0) == "Ann" and not new.match.steps
    assert (new.match.deals == old.match.deals, "retry" in new.match.aids) == (same, same)
    assert len(game.app.stack.scenes) == 2 and len(game.app.home.saves.replays()) == 1


@pytest.mark.parametrize("moves", [0, 12])
@pytest.mark.parametrize("name", ["rice", "cup"])
def test_resigning_ends_the_game_as_a_loss(game, name, moves):
    table = game.open(to.Table(play_on(new_match(name), moves)))
    game.press(Intent.MENU)
    game.choose("Resign")
    game.press(Intent.CONFIRM)
    assert game.scene is table
    game.press(Intent.MENU)
    game.choose("Resign")
    game.choose("Resign")
    assert isinstance(game.scene, Results)
    game.settle()
    assert "You resigned" in game.texts() and "High score!" not in game.texts() and game.faults() == []
    saves = game.app.home.saves
    kept = saves.open(saves.replays()[0])
    assert not saves.has_save(name) and kept.resigned == 0 and kept.winners and 0 not in kept.winners
