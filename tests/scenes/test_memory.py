import gc
import weakref

import pytest

from game.games import GAMES
from game.match import Match
from game.mods.loading import for_play
from rules.program import Entry
from scenes import destinations as to
from scenes import garbage
from scenes.errand import Errand
from scenes.input.intents import Intent
from scenes.table.role import Role
from sprites.still import Still
from tests.driver import Driver


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def short_searches():
    thresholds, callbacks = gc.get_threshold(), [*gc.callbacks]
    garbage.keep_searches_short()
    yield
    gc.set_threshold(*thresholds)
    gc.callbacks[:] = callbacks


def cyclic_garbage():
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    gc.set_debug(0)
    found, gc.garbage[:] = [*gc.garbage], []
    return found


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("ending", ["finished", "left in mid-move", "left from the pause menu"])
def test_a_table_and_its_pictures_go_without_a_search_for_garbage(name, ending, no_collector):
    with Driver(speed=3) as game:
        rulebook = for_play(game.app.home, name, rounds=1 if name == "cup" else None)
        match = Match.new(rulebook, ["easy"] * rulebook.players, 1)
        table = weakref.ref(game.open(to.Table(match, Role.PRACTICE)))
        game.until(lambda: len(match.steps) > 8, dt=0.5, draw=True)
        if ending == "finished":
            game.until(lambda: game.scene is not table(), dt=1)
        else:
            game.press(*[Intent.MENU] * ("pause" in ending))
            game.app.stack.restart()
        game.wait(1, draw=True)
        game.app.pace.work_ahead(0)
        assert table() is None
        assert not [each for each in cyclic_garbage() if isinstance(each, Still)]


@pytest.mark.parametrize("place", [*map(to.Map, GAMES), to.Page.MODS], ids=str)
def test_so_do_the_rules_that_a_screen_has_loaded(place, no_collector):
    with Driver() as game:
        game.open(place)
        game.press(Intent.DOWN, Intent.DOWN)
        game.app.stack.restart()
        assert not [each for each in cyclic_garbage() if isinstance(each, Entry)]


class Knot:
    def __init__(self):
        self.itself = self


def test_a_full_search_meets_only_a_few_objects_however_many_are_alive(short_searches):
    alive = [[] for _ in range(100_000)]
    assert len(gc.get_objects()) < len(alive) / 4


@pytest.fixture
def large_heap():
    alive = [[] for _ in range(600_000)]
    gc.collect()
    return alive


@pytest.mark.parametrize("swept", [False, True])
def test_a_large_heap_does_not_put_the_next_search_off(large_heap, short_searches, monkeypatch, swept):
    monkeypatch.setattr(garbage, "_OVERDUE", 0)
    if swept:
        garbage.search_everything()
    alive = [[] for _ in range(100_000)]
    assert len(gc.get_objects()) < len(alive) / 4


def test_counting_survivors_breaks_no_tuple_that_another_thread_is_building(short_searches):
    def build():
        for _ in range(1500):
            assert len(tuple([n] for n in range(999))) == 999

    for errand in [Errand(build) for _ in range(3)]:
        assert errand.done(within=120)
        errand.result()


def test_a_cycle_that_was_frozen_is_found_in_the_end(short_searches):
    knot = Knot()
    found, alive = weakref.ref(knot), [[] for _ in range(1_000_000)]
    del knot, alive
    gc.collect()
    assert found()
    garbage.search_everything()
    assert not found()
