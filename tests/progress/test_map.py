import pytest

from game.games import SHIPPED
from game.progress.journey import Journey
from game.storage.home import Home
from game.storage.records import read_record
from scenes import destinations as to
from scenes.input.intents import Intent
from scenes.modding.faults import ModSetAside
from scenes.progress.briefing import Briefing
from scenes.progress.map import JourneyMap
from tests.driver import Driver
from tests.handheld.handheld import VETERAN, Handheld
from tests.handheld.virtual_pad import VirtualPad
from tests.progress.playing import choose, opened, play

OWN = """game rice
challenge mine {
  name "Mine"
  seats [human, easy]
  star me.score > -99
  star me.score > 999
}
"""


def install(home_folder, name, text):
    (home_folder / "mods").mkdir(parents=True, exist_ok=True)
    (home_folder / "mods" / f"{name}.rules").write_text(text)


def first_record(name):
    first = min((SHIPPED / "journey").glob(f"{name}*"))
    return read_record(SHIPPED.parent / "tests/journey" / f"{first.stem}.toml")


@pytest.mark.parametrize("name", ["rice", "cup"])
def test_the_kept_record_earns_its_stars_across_a_restart_whatever_the_settings(name):
    record = first_record(name)
    odd = {
        "effort": 1,
        "mods": ["festival", "side_bets"],
        "variants": {"rice": ["monsoon"], "cup": ["knockout"]},
    }

    def recorded(table):
        return record.moves[len(table.match.steps)]

    with opened(**odd) as game:
        stops = game.open(to.Map(name)).stops
        assert [stop.enabled for stop in stops] == [True] + [False] * (len(stops) - 1)
        game.press(Intent.RIGHT, Intent.CONFIRM)
        assert isinstance(game.scene, JourneyMap) and "first star" in game.app.toasts.showing
        game.press(Intent.LEFT, Intent.CONFIRM)
        choose(game, "Play")
        play(game, recorded, turns=3)
    with opened(**odd) as game:
        choose(game, "Continue")
        assert play(game, recorded).record().moves == record.moves
        choose(game, "Next")
        game.step()
        assert isinstance(game.scene, Briefing) and game.scene.stage.number == 2
        choose(game, "Map")
        assert game.scene.stops[0].stars == [True] * 3
        assert [stop.enabled for stop in game.scene.stops[:4]] == [True, True, True, False]
    assert Journey(Home(), name).earned == 3


@pytest.mark.parametrize("name", ["rice", "cup"])
def test_every_challenge_can_be_opened_with_two_stars_from_each_before_it(name):
    stages = Journey(Home(), name).stages
    assert (
        len({stage.key for stage in stages}) == len(stages) == len([*(SHIPPED / "journey").glob(f"{name}*")])
    )
    assert all(stage.needs <= 2 * before for before, stage in enumerate(stages))


def test_an_edited_sample_does_not_reach_our_challenges(home_folder):
    before = [stage.rulebook.files for stage in Journey(Home(), "rice").stages]
    install(home_folder, "monsoon", "game rice\nrule gift { at game_end { score 50 } }\n")
    assert [stage.rulebook.files for stage in Journey(Home(), "rice").stages] == before


def test_a_players_own_is_beside_ours_and_keeps_stars_that_open_nothing(home_folder):
    install(home_folder, "mine", OWN)
    with opened() as game:
        game.open(to.Map("rice"))
        game.click_on("Mine")
        choose(game, "Play")
        play(game)
        choose(game, "Map")
        assert (game.scene.focus.current.stars, game.scene.journey.earned) == ([True, False], 0)
        assert "Mine" not in [stop.label for stop in game.open(to.Map("cup")).stops]


@pytest.mark.parametrize(("mods", "stage"), [(["mine"], "mods/mine"), (["mine", "free_paths"], "")])
def test_from_the_set_up_screen_it_counts_only_with_its_own_rules(home_folder, mods, stage):
    install(home_folder, "mine", OWN)
    with opened(mods=mods) as game:
        choose(game, "Play", "Start")
        assert game.scene.match.stage == stage


def test_a_broken_one_shows_its_error_and_the_map_opens_without_it(home_folder):
    install(home_folder, "mine", OWN.replace("me.score", "me.scor"))
    with opened() as game:
        game.open(to.Map("rice"))
        assert isinstance(game.scene, ModSetAside)
        game.press(Intent.BACK)
        assert game.scene.stops[0].stage.number == 1


def test_by_pad_a_shelved_try_is_continued_from_the_map_and_a_resignation_earns_nothing():
    pad = VirtualPad()
    try:
        with Handheld(pad, **VETERAN) as device:
            device.tap("dpdown", "a")
            device.confirm(), device.confirm()
            device.play_a_move(match := device.scene.match)
            device.tap("start")
            device.pick("Save and leave")
            device.tap("b")
            device.pick("New game")
            device.tap("start")
            device.tap("start")
            device.pick("Save and leave")
            device.walk_to("Continue")
            device.tap("dpdown", "a")
            device.confirm()
            device.pick("Continue")
            assert device.scene.match.record() == match.record()
            device.tap("start")
            device.pick("Resign", "Resign")
            assert not device.widget("Next").enabled
            device.settle()
            device.pick("Retry")
            assert (device.scene.match.stage, device.scene.match.aids) == (match.stage, {"retry"})
    finally:
        pad.unplug()


@pytest.mark.parametrize("door", ["Journey", "Daily"])
def test_a_new_player_is_offered_the_tutorial_over_the_screen(door):
    with Driver(proofread=True) as game:
        game.choose(door)
        assert "New to Seasons of Rice?" in game.texts()
        choose(game, "I know it")
        assert {"Seasons of Rice"} <= set(game.texts())
