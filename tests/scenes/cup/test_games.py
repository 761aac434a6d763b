"""Whole games at the real table, and what it shows of them."""

import gc
import weakref

import pytest

from game.cup import events
from game.events import ONLOOKER, REFEREE
from scenes.cup.tutorial import CupTutorial
from scenes.input.intents import Intent
from scenes.menus.message import Message
from scenes.menus.setup import SetUp
from scenes.menus.title import Title
from scenes.names import number
from scenes.table.cover import Cover
from scenes.table.results import Results
from scenes.table.role import Role
from tests.driver import Driver
from tests.scenes.cup import playing
from tests.scenes.cup.playing import open_table, play_to_the_end, play_until
from tests.scenes.turns import await_turn

# The first team always wins.
FIXED = "remove rule upset\nchange rule most_cards { at showdown { win germany } }"
# Nobody is ever offered an action, and no rule closes the betting or names a winner.
STALLED = """
set rounds = 2
set chips = [1]
remove action pass
remove rule closing
remove rule most_cards
remove rule upset
"""


def figures(board):
    """All that the board counts."""
    return (
        [(stall.count, stall.terms[:3], stall.chips, stall.counters) for stall in board.stalls],
        [(seat.score.value, sorted(seat.chips), seat.counters) for seat in board.seats],
        [sorted(str(card.side) for card in hand) for hand in board.hands.held],
        (board.round, board.hands.pile, board.barred, sorted(board.hands.waiting), board.counters),
        (board.hands.top and board.hands.top.side, sorted(board.hands.peekers)),
    )


@pytest.mark.parametrize("make", [playing.by_keyboard, playing.by_mouse, playing.by_touch])
def test_a_whole_game_with_one_device(make):
    with Driver(speed=3) as game:
        table = open_table(game)
        play_to_the_end(game, table, make)
        assert table.match.state.over
        assert isinstance(game.scene, Results)
        assert [seat.score.value for seat in table.board.seats] == list(table.match.state.scores)


def test_people_who_share_the_screen_see_only_their_own_cards():
    with Driver(speed=3) as game:
        table, covers = open_table(game, ("human", "human", "easy", "human"), mod="set rounds = 2"), []

        def faces():
            return {seat for seat, hand in enumerate(table.board.hands.held) for card in hand if card.side}

        def lift():
            assert isinstance(game.scene, Cover)
            assert faces() == set()
            assert not any(stall.count.held or stall.count.known for stall in table.board.stalls)
            covers.append(game.scene.seat)
            game.press(Intent.CONFIRM)

        def choose(table):
            seat = table.view.seat
            assert faces() <= {seat, (seat + 1) % 4}  # The next player holds the card that they handed on.
            assert table.board.near == seat
            assert table.name(table.view.seat) in table.board.headline.words
            return playing.any_move(table)

        play_to_the_end(game, table, choose=choose, lift=lift)
        assert isinstance(game.scene, Results)
        assert set(covers) == {0, 1, 3}


@pytest.mark.parametrize("viewer", [1, ONLOOKER, REFEREE])
@pytest.mark.parametrize("mod", ["side_bets", "words_bets", "words_rounds"])
def test_each_animation_arrives_at_what_the_game_says(viewer, mod):
    with Driver() as game:
        played = open_table(game, ["random"] * 3, mod="set rounds = 2", files=playing.mod_called(mod))
        play_to_the_end(game, played)
        match = played.match
        table = game.open(type(played)(game.app, match, Role.WATCH))
        table.jump(match.state_at(0), viewer)
        for step in match.steps[:-1]:
            after = step.state.view(viewer)
            table.animator.start(table.animate([event.seen_by(viewer) for event in step.events], after))
            table.skip()
            animated = figures(table.board)
            table.jump(step.state, viewer)
            assert animated == figures(table.board), step.move


def test_opponents_alone_reach_every_moment_and_are_drawn_throughout():
    mod = f"{FIXED}\nset rounds = 1\nrule surprise {{ at showdown {{ win spain }} }}"
    with Driver(speed=2) as game:
        moments = []
        game.app.on_moment = moments.append
        table = open_table(game, ["easy"] * 4, mod=mod)
        game.until(lambda: game.scene is not table, draw=True)
        assert list(dict.fromkeys(moments)) == [
            "deal",
            "bet",
            "showdown",
            "winner",
            "upset",
            "payout",
            "summary",
        ]


@pytest.mark.parametrize(("change", "score"), [("", 6000), ("change team germany { pays 175 }", 7000)])
def test_a_number_in_a_rules_file_changes_the_score_on_screen(change, score):
    def choose(table):
        wanted = "germany" if table.view.due == "on" else "bet_4000"
        return next((move for move in table.view.legal if move.subject == wanted), table.view.legal[0])

    with Driver(proofread=True, speed=3) as game:
        table = open_table(game, ("human", "easy"), mod=f"{FIXED}\nset rounds = 2\n{change}")
        play_until(game, table, lambda: table.view.round == 2, choose=choose)
        game.settle()
        assert number(score) in game.texts()


def test_a_board_is_freed_without_waiting_for_the_collector():
    with Driver() as game:
        table = open_table(game)
        game.settle()
        game.app.draw()
        parts = [weakref.ref(part) for part in (table.board, *table.board.stalls, *table.board.hands.held[0])]
        gc.disable()
        try:
            table.layout()
            assert [part() for part in parts] == [None] * len(parts)
        finally:
            gc.enable()


def test_hundreds_of_skipped_turns_and_void_rounds_pass_in_seconds():
    with Driver() as game:
        table = open_table(game, ["easy"] * 4, mod=STALLED)
        game.until(lambda: game.scene is not table, seconds=26 + 2 * 4)  # Each summary shows for 4.
        happened = [type(event) for step in table.match.steps for event in step.events]
        assert (happened.count(events.TurnSkipped), happened.count(events.RoundVoid)) == (400, 2)


def test_with_reduced_motion_nothing_flies_or_shakes():
    with Driver(reduced_motion=True, speed=2) as game:
        table = game.open(CupTutorial(game.app))
        effects = table.board.effects
        while game.scene is table:
            if table.my_turn:
                playing.by_keyboard(game, table, table.wanted)
            elif table.animator.held:
                game.press(Intent.CONFIRM)
            game.step(0.1)
            assert not (table.particles.busy or effects.storm)
            assert all(flight.start == flight.end for flight in (*effects.flights, *effects.points))


@pytest.mark.parametrize(("language", "make"), [("en", playing.by_keyboard), ("zh", playing.by_mouse)])
def test_the_tutorial_is_played_to_its_end_and_offers_a_real_game(language, make):
    with Driver(proofread=True, language=language, speed=3) as game:
        game.app.extra_mods = ["side_bets"]
        moments, table = [], game.open(CupTutorial(game.app))
        game.app.on_moment = moments.append

        def choose(table):
            game.settle()
            assert table.advice in game.texts()
            assert game.faults() == []
            return table.wanted

        play_to_the_end(game, table, make, choose)
        assert table.match.state.winners == (0,)
        assert "upset" in moments
        assert isinstance(game.scene, Message)
        game.press(Intent.CONFIRM)
        assert [type(scene) for scene in game.app.stack.scenes] == [Title, SetUp]
        assert game.scene.game == "cup"


def test_the_tutorial_turns_a_wrong_move_into_the_right_selection():
    with Driver() as game:
        table = game.open(CupTutorial(game.app))
        await_turn(game, table)
        playing.by_keyboard(game, table, next(move for move in table.view.legal if move != table.wanted))
        assert table.match.steps == []
        assert table.choice.move == table.wanted


def test_turning_down_the_real_game_leaves_the_tutorial():
    with Driver(speed=3) as game:
        table = game.open(CupTutorial(game.app))
        play_to_the_end(game, table, choose=lambda table: table.wanted)
        game.press(Intent.BACK)
        game.step()
        assert isinstance(game.scene, Title)
