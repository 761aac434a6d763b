"""What keeps a slow chip's window alive: errands, painting in slices, and the vigil."""

import sys
import threading
import time

import pygame
import pytest

from game import bots
from game.match import Match
from game.mods.loading import for_command, on_base
from game.protocols import RulesFile
from game.storage.records import read_record
from scenes import destinations as to
from scenes import display
from scenes.errand import Errand
from scenes.input.intents import Intent
from scenes.pace import Pace
from scenes.table.role import Role
from scenes.warmup import WarmUp
from sprites import theme
from tests.driver import Driver
from tests.storage.playing import play_on


def pixels(game):
    return pygame.image.tobytes(game.app.canvas.surface, "RGB")


def post_key(name):
    codes = {"key": getattr(pygame, f"K_{name}"), "scancode": getattr(pygame, f"KSCAN_{name}")}
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, mod=0, **codes))


def arrive(game):
    while game.app.stack.waiting:
        assert game.app.stack.is_ready(within=60)
        game.step(0, draw=True)


def run_until(game, done):
    """Real frames, with time for errands between them."""
    for _ in range(20_000):
        if done():
            return
        game.step(0.1, draw=True)
        game.app.between_frames()
        time.sleep(0.0005)
    raise AssertionError(f"still waiting in {type(game.scene).__name__}")


@pytest.fixture
def gate(monkeypatch):
    """While it is shut, every errand is a slow one."""
    gate, run = threading.Event(), Errand._run

    def gated(errand, work):
        assert threading.current_thread() is threading.main_thread() or gate.wait(60)
        run(errand, work)

    monkeypatch.setattr(Errand, "_run", gated)
    monkeypatch.setattr(WarmUp, "start", lambda _: None)
    gate.set()
    yield gate
    gate.set()


def sliced(game, monkeypatch):
    monkeypatch.setattr(Pace, "left", 0)  # One picture a frame.
    monkeypatch.setattr(display, "_MOST_SLICES", 1000)
    game.app.pace.real_time = True


@pytest.mark.parametrize("place", [to.SetUp("cup"), to.Tutorial("rice"), to.Tutorial("cup"), to.Page.CREDITS])
def test_a_screen_painted_in_slices_hides_until_whole_and_looks_the_same(monkeypatch, place):
    with Driver(tutorials_offered=["cup"]) as game:
        game.step(0, draw=True)
        sliced(game, monkeypatch)
        game.app.stack.push(place)
        arrive(game)
        before, frames = pixels(game), 0
        while game.step(0, draw=True) and game.app.stack.held:
            frames += 1
            assert pixels(game) == before
        assert frames > 3
        game.app.stack.skip()
        game.app.draw()
        in_slices = pixels(game)
        game.app.canvas.cache.clear()
        game.app.draw()
        assert pixels(game) == in_slices != before


def test_the_sound_device_waits_for_the_first_whole_frame(monkeypatch, gate):
    with Driver() as game:
        sliced(game, monkeypatch)
        game.app.stack.hold()
        run_until(game, lambda: not game.app.stack.held)
        assert not game.app.speaker.started
        run_until(game, lambda: game.app.speaker.started)


def test_a_press_is_taken_while_a_screen_is_being_painted(monkeypatch):
    with Driver() as game:
        sliced(game, monkeypatch)
        game.app.stack.push(to.Page.SETTINGS)
        game.step(0, draw=True)
        assert game.app.stack.held
        post_key("DOWN")
        game.step(0, draw=True)
        assert (game.app.stack.held, game.scene.focus.index) == (True, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no timer of processor time")
def test_a_long_frame_shows_progress_and_loses_neither_its_picture_nor_a_press(monkeypatch):
    with Driver() as game:
        game.open(to.Page.SETTINGS)
        game.settle()
        game.app.draw()
        app, before, shown = game.app, pixels(game), []
        monkeypatch.setattr(app.window, "flip", lambda: shown.append(app.canvas.surface.get_at((320, 0))))
        post_key("DOWN")
        until = time.process_time() + 5
        with app.watched():
            while len(shown) < 2 and time.process_time() < until:
                sum(range(10_000))
        assert (shown[:2], pixels(game)) == ([pygame.Color(theme.INK)] * 2, before)
        game.step()
        assert game.scene.focus.index == 1


def test_a_size_that_comes_and_goes_within_a_frame_crops_no_later_one():
    with Driver() as game:
        app = game.app
        app.window.resize((524, 420))
        app.window._window.get_surface()
        with app.canvas.clipped(app.canvas.rect):
            app.window.resize((640, 480))
            app.window._window.get_surface()
        game.step()
        assert app.canvas.surface.get_clip().size == (640, 480)


@pytest.mark.parametrize(("spare", "left"), [(-1, 4), (60, 0)])
def test_work_ahead_takes_what_fits_and_at_least_a_step(spare, left):
    pace = Pace()
    pace.ahead["counting"] = steps = iter(range(5))
    pace.work_ahead(spare)
    pace.work_ahead(60)  # They were not offered again.
    assert len([*steps]) == left


def test_presses_wait_for_a_screen_that_is_loading_and_back_gives_it_up(gate):
    with Driver(tutorials_offered=["rice"]) as game:
        title, game.app.pace.real_time = game.scene, True
        gate.clear()
        game.app.stack.push(to.SetUp("rice"))
        game.press(Intent.NEXT, Intent.BACK)
        assert not game.app.stack.waiting
        game.app.stack.push(to.SetUp("rice"))
        game.press(Intent.NEXT)
        assert game.scene is title
        gate.set()
        arrive(game)
        assert (len(game.app.stack.scenes), game.scene.focus.current.label) == (2, "Tutorial")


def test_a_screen_that_a_box_uncovers_is_not_painted_if_another_is_loading(gate):
    with Driver() as game:
        game.open(to.Page.LANGUAGE)
        game.step(1, draw=True)
        game.app.pace.real_time, before = True, pixels(game)
        gate.clear()
        game.scene.close_and(lambda: game.app.stack.push(to.Page.MODS))
        for _ in range(80):
            game.step(draw=True)
        assert game.app.stack.held and pixels(game) == before
        game.press(Intent.BACK)
        run_until(game, lambda: not game.app.stack.busy)
        assert len(game.app.stack.scenes) == 1 and pixels(game) != before


def test_a_screen_that_is_overdue_says_so_until_it_is_given_up(gate):
    with Driver(proofread=True) as game:
        game.app.pace.real_time = True
        gate.clear()
        game.app.stack.push(to.Map("cup"))
        run_until(game, lambda: "Loading…" in game.texts())
        game.press(Intent.BACK)
        game.step(0, draw=True)
        assert "Loading…" not in game.texts()


def test_the_results_cannot_be_given_up(gate):
    with Driver() as game:
        game.app.pace.real_time = True
        table = game.open(to.Table(modded("rice", 10), Role.PRACTICE))
        gate.clear()
        table.match.resigned = 0
        table.finished()
        game.press(Intent.BACK)
        gate.set()
        arrive(game)
        assert type(game.scene).__name__ == "Results"


def test_a_press_made_before_a_box_was_seen_does_not_answer_it(monkeypatch, gate):
    with Driver() as game:
        sliced(game, monkeypatch)
        gate.clear()
        game.app.stack.push(to.SetUp("rice"))
        game.press(Intent.CONFIRM)
        gate.set()
        arrive(game)
        assert game.scene.title == "New to Seasons of Rice?"


def test_mods_takes_presses_while_it_surveys_and_ends_up_saying_the_same(gate):
    said = []
    for real_time in (False, True):
        with Driver(proofread=True) as game:
            mods = game.open(to.Page.MODS)
            game.app.pace.real_time = real_time
            gate.clear()
            game.press(Intent.DOWN, Intent.DOWN)
            assert (mods.chosen, "Loading…" in game.texts()) == (2, real_time)
            gate.set()
            run_until(game, lambda mods=mods: "…" not in [row.label for row in mods.rows])
            run_until(game, lambda mods=mods: not (mods._errand or mods._unpainted()))
            game.app.stack.skip()
            said.append(game.texts())
    assert said[0] == said[1]


def modded(name, moves):
    rulebook = on_base(name, [RulesFile("mod.rules", f"game {name}\n")])
    return play_on(Match.new(rulebook, ["human", *["easy"] * (rulebook.players - 1)], 3), moves)


def at_rest(game, table):
    game.app.pace.idle = 99  # No ambient motion.
    run_until(game, lambda: table.my_turn and not (table.busy or game.app.stack.busy))


@pytest.mark.parametrize(("name", "moves"), [("rice", 10), ("rice", 18), ("cup", 12)])
def test_a_slow_mod_holds_up_no_press_and_ends_up_showing_the_same(gate, monkeypatch, name, moves):
    monkeypatch.setattr(Pace, "slice", 0)
    seen = []
    for slow in (False, True):
        with Driver(proofread=True, effort=5, speed=3, reduced_motion=True) as game:
            game.app.pace.real_time = slow
            gate.clear()
            table = game.open(to.Table(modded(name, moves), Role.PRACTICE))
            gate.set()
            at_rest(game, table)
            move = bots.choose("easy", table.view, 1)
            gate.clear()
            table.suggest(move)
            game.press(Intent.NEXT)
            gate.set()
            at_rest(game, table)
            table.suggest(move)
            at_rest(game, table)
            shown, made = game.texts(), len(table.match.steps)
            gate.clear()
            game.press(Intent.CONFIRM)
            if slow:
                game.press(Intent.RIGHT, Intent.CONFIRM, Intent.UNDO, Intent.MENU)
                assert game.scene.overlay and table.waiting and len(table.match.steps) == made
                game.app.stack.pop()
            gate.set()
            run_until(game, lambda table=table, made=made: len(table.match.steps) > made)
            at_rest(game, table)
            seen.append((shown, [step.move for step in table.match.steps]))
            assert seen[-1][1][made] == move
    assert seen[0] == seen[1]


def test_a_move_is_saved_once_its_frame_is_over():
    with Driver() as game:
        match = Match.new(for_command("rice", []), ["human", "easy"], 1)
        table = game.open(to.Table(match, Role.PLAY))
        game.until(lambda: table.my_turn)
        table.play(table.view.legal[0])
        (save,) = (game.app.home.folder / "saves").glob("*.toml")
        assert not read_record(save).moves
        game.step()
        game.app.pace.work_ahead(60)
        assert len(read_record(save).moves) == 1


def test_the_writes_of_one_frame_wait_for_nothing_and_are_made_in_order():
    with Driver() as game:
        made = []
        for number in (1, 2):
            game.app.home.disk.start(lambda number=number: made.append(number))
        assert made == []
        game.step()
        game.app.home.disk.wait()
        assert made == [1, 2]
