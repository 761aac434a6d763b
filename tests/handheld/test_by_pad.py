"""Everything can be done on a pad with no sticks."""

import pytest

from game.games import GAMES
from tests.handheld.handheld import DPAD, VETERAN, Handheld


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_a_change_of_pad_then_initials_and_the_replay(plug, game, tmp_path):
    # Thoughtless play ends below zero, which is no high score.
    event = {"rice": "game_end", "cup": "bet_settled"}[game]
    (tmp_path / "gift.rules").write_text(f"game {game}\nrule gift {{ at {event} {{ score 5000 }} }}")
    with Handheld(plug(), **VETERAN) as device:
        device.app.extra_mods = [str(tmp_path / "gift.rules")]
        table = device.start(game)
        match = table.match
        device.play_until(lambda: len(match.steps) > 8 and table.my_turn)

        device.pad.set("dpright", True)
        device.step()
        device.pad.unplug()
        made = len(match.steps)
        device.wait(2, draw=True)
        assert (device.scene, len(match.steps)) == (table, made)

        device.pad = plug(vendor=0x054C)
        device.play_until(lambda: device.where == "Results")
        assert match.state.over

        device.pick("High score!", "A", "B", "L", "OK")
        assert [entry.initials for entry in device.app.home.scores.table(match.rulebook)] == ["ABL"]
        device.pick("Leave", "Scores")
        assert device.where == "ScoresMenu"
        device.tap("b")

        device.pick("Replays")
        device.until(lambda: not device.app.home.busy)
        device.tap("a", "a", "dpdown", "dpright", "dpleft", "x")
        assert device.where == "Viewer" and 0 < device.scene.made < len(match.steps)
        device.tap("b", "b")
        device.pick("Quit")
        assert not device.app.running


@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_that_is_offered_on_the_first_run(plug, game):
    with Handheld(plug()) as device:
        device.set_up(game)
        device.pick("Teach me")
        tutorial = device.scene
        assert device.where == f"{game.title()}Tutorial"
        # A wrong move is refused, and the right one is selected in its place.
        device.until(lambda: device.tap("a") or tutorial.wanted is None, seconds=30)
        device.until(lambda: device.where == "Message")
        device.pick("Play a real game")
        assert device.where == "SetUp"


@pytest.mark.parametrize("game", GAMES)
def test_what_has_no_button_is_in_the_pause_menu(plug, game):
    with Handheld(plug(), **VETERAN, effort=5) as device:
        table = device.start(game)
        device.until(lambda: table.my_turn)
        device.tap("start")
        device.pick("Hint")
        device.settle()
        device.tap("a")
        assert table.match.steps[0].move.seat == 0

        device.tap("back")
        assert device.where == "Journal"
        device.tap("b", "start")
        device.pick("Save and leave", "Continue")
        moves = table.match.record().moves
        assert device.scene.match.record().moves[: len(moves)] == moves


def test_settings_and_rebinding_last_until_the_next_run(plug):
    with Handheld(plug(), **VETERAN) as device:
        device.pick("Settings")
        device.walk_to("Frames a second")
        device.tap("dpleft")
        device.pick("Gamepad", "Menu")
        device.tap("y", "b")
        device.pick("Swap A and B")
        device.tap("a")
        assert device.where == "Title"
    with Handheld(device.pad) as device:
        assert device.app.pace.fps == 30
        device.tap("b")
        assert device.where == "SetUp"
        device.tap("x")  # With A and B swapped, this is the button that was bound.
        assert device.where == "RiceTable"


def test_mods_the_workshop_and_its_sandbox(plug):
    with Handheld(plug()) as device:
        device.pick("Mods")
        device.tap("dpdown", "a")
        chosen = device.scene.mod.name
        assert device.app.settings.mods == [chosen]
        device.tap("dpright", "a")
        assert device.where == "Workshop"
        device.tap("a")
        device.play_a_move(device.scene.table.match)
        device.tap("start")
        device.pick("Leave")
        device.tap("b", "b")
        assert device.where == "Title"


def test_the_seed_the_credits_and_the_demo(plug):
    with Handheld(plug(), **VETERAN) as device:
        device.tap("a")
        device.pick("Seed", "4", "2", "OK")
        assert device.scene.seed == 42
        device.tap("b", "back")
        assert device.where == "Message"
        device.tap("b")
        device.until(lambda: device.where == "Attract")
        device.tap("a")
        assert device.where == "Title"


@pytest.mark.parametrize("game", GAMES)
def test_two_people_each_hold_their_own_pad(plug, game):
    pads = plug(), plug()
    with Handheld(pads[0], **VETERAN | {"seats": {game: ["human", "human", "easy", "easy"]}}) as device:
        table = device.start(game)
        for pad in pads:
            device.until(lambda: device.where == "Cover")
            device.pad = pad
            device.play_a_move(table.match)

        device.until(lambda: device.where == "Cover" or table.my_turn)
        seat = device.scene.seat if device.where == "Cover" else table.near
        before = device.scene, len(table.match.steps)
        device.pad = pads[1 - seat]
        device.tap(*"aaaa")
        assert (device.scene, len(table.match.steps)) == before

        pads[seat].unplug()
        device.play_a_move(table.match)


def test_every_position_of_a_rice_card_is_a_few_presses_away(plug):
    with Handheld(plug(), **VETERAN) as device:
        table = device.start("rice")
        device.play_until(lambda: len(table.match.steps) > 12 and table.top.placing)
        placing = table.top.placing
        presses = {placing.position: 0}
        for start in (queue := list(presses)):
            for button in (*DPAD, "leftshoulder", "rightshoulder"):
                placing.go(start)
                device.tap(button)
                if placing.position not in presses:
                    presses[placing.position] = presses[start] + 1
                    queue.append(placing.position)
        assert len(placing.legal) > 10
        assert max(presses[position] for position in placing.legal) <= 6
