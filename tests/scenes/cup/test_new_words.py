"""What mods add to the table: choices, secrets, counters, and bets with terms of their own."""

import pygame
import pytest

from game.moves import Move
from scenes.cup.choosing import Row
from scenes.cup.logbook import CupLogbook
from scenes.cup.table import CupTable
from scenes.input.intents import Intent
from scenes.table.role import Role
from sprites.cup.plaque import Count
from sprites.cup.stall import EVEN, GAINING, LOSING, Gate
from tests.driver import Driver
from tests.scenes.cup import playing
from tests.scenes.cup.playing import by_keyboard, mod_called, open_table, reach, select_by_presses
from tests.scenes.turns import await_turn

PAIR = ("human", "easy")


@pytest.fixture
def game():
    with Driver(proofread=True, speed=3, effort=1) as driver:
        yield driver


def first_turn(game, mod="", seats=PAIR):
    table = open_table(game, seats, mod=mod)
    reach(game, table, "do")
    return table


def do(game, table, *subjects):
    for subject in subjects:
        await_turn(game, table)
        by_keyboard(game, table, Move(0, table.view.due, subject))


def look_at(game, table, team):
    game.press(Intent.RIGHT, Intent.UP, Intent.UP)
    select_by_presses(game.press, table, team)
    return table.board.caption.words


def test_the_card_that_was_handed_on_stays_known_and_with_whom(game):
    table = first_turn(game, seats=playing.SEATS)
    handed = next(step.move.subject for step in table.match.steps if step.move.seat == 0)
    stall, held = table.board.stall(handed), table.view.hand.count(handed)
    assert stall.count == Count(0, held, stall.terms.cards - held - 1, known=(1,))
    assert [[card.side for card in hand if card.side] for hand in table.board.hands.held[1:]] == [
        [stall.kit],
        [],
        [],
    ]
    assert f"{table.name(1)} holds the one that you handed on." in look_at(game, table, handed)


def test_a_peek_is_remembered_and_nobody_elses_is_shown(game):
    table = first_turn(game, "action wait { peek }", ("human", "human"))
    do(game, table, "wait")
    top = table.match.state.view(0).remembered[0].team
    await_turn(game, table)
    game.press(Intent.CONFIRM)
    await_turn(game, table)
    assert (table.board.hands.top.side, table.board.hands.peekers) == (None, (0,))
    table.jump(table.match.state, 0)
    assert table.board.hands.top.side == table.board.stall(top).kit
    assert None in table.board.stall(top).count.known


@pytest.mark.parametrize(
    ("payout", "words", "colour"),
    [("-5", "−5", LOSING), ("0", "0", EVEN), ("100 + 10 * bet.team.shown", None, GAINING)],
)
def test_a_bets_own_terms_are_previewed_and_only_a_gain_is_green(game, payout, words, colour):
    table = first_turn(
        game, f"action odd {{ stake 1000\n ignore payout\n at bet_settled {{ score {payout} }} }}"
    )
    select_by_presses(game.press, table, "odd")
    tags = table.board.focus.tags.values()
    assert (len(tags), {tag.colour for tag in tags}) == (6, {colour})
    assert all(tag.words == words if words else "~" in tag.words for tag in tags)


def test_terms_that_hang_on_a_later_choice_are_never_guessed(game):
    mod = "action pick { stake 1000\n choose n from [3, 8]\n ignore payout\n at bet_settled { score n } }"
    table = first_turn(game, mod)
    do(game, table, "pick")
    select_by_presses(game.press, table, "spain")
    assert {tag.words for tag in table.board.focus.tags.values()} == {"?"}
    assert table.board.caption.words == "If Spain wins: +3 to +8. If not: +3 to +8."


def test_a_preview_that_stops_at_a_flip_says_that_more_may_follow(game):
    table = first_turn(game, "action risk { stake 1000\n flip\n if count(table) > 0 { score -5000 } }")
    do(game, table, "risk")
    select_by_presses(game.press, table, "spain")
    assert table.board.focus.tags[1][:2] == ("+2,000?", EVEN)
    assert table.board.caption.words.endswith("Later steps may change this.")


def test_a_forbidden_team_and_a_withheld_action_name_the_rule(game):
    rule = 'rule law { name "The law"\n at turn_start { forbid spain\n withhold bet_4000 } }'
    table = first_turn(game, rule)
    assert [stall.gate for stall in table.board.stalls[:3]] == [None, Gate.FORBIDDEN, None]
    select_by_presses(game.press, table, "bet_4000")
    assert "The law rules this out for this turn." in game.texts()
    do(game, table, "bet_2000")
    select_by_presses(game.press, table, "spain")
    game.press(Intent.CONFIRM)
    assert "The law forbids backing Spain in this turn." in game.texts()
    assert table.view.bets == ()


def test_only_counters_with_a_name_are_shown_and_they_follow_the_game(game):
    mod = """
    counter hits { name "Hits" }
    counter cups { name "Cups"\n of team }
    counter pot { name "Pot"\n of table\n starts 70 }
    counter secret { starts 9876 }
    action bump { set me.hits = 41\n set spain.cups = 42\n set pot = 43\n set spain.pays = 275 }
    """
    table = first_turn(game, mod)
    assert {"Hits", "Cups", "Pot", "70"} <= set(game.texts())
    do(game, table, "bump")
    await_turn(game, table)
    game.settle()
    assert {"41", "42", "43", "×2.75"} <= set(game.texts())
    assert "9,876" not in game.texts()


def test_a_player_is_chosen_by_a_click_on_their_plate(game):
    table = first_turn(game, "action tax { choose p from players\n score -7 to p }", playing.SEATS)
    do(game, table, "tax")
    await_turn(game, table)
    game.hover(table.board.seats[2].rect.center)
    assert table.board.caption.words == f"{table.name(2)}: −7."
    game.click(table.board.seats[2].rect.center)
    assert table.match.state.scores[2] == -7


@pytest.mark.parametrize(
    ("mod", "make", "size", "language"),
    [
        ("words_bets", playing.by_mouse, (640, 480), "en"),
        ("words_rounds", playing.by_keyboard, (480, 320), "zh"),
        ("knockout", playing.by_keyboard, (480, 320), "zh"),
        ("bookmaker", playing.by_mouse, (640, 480), "en"),
    ],
)
def test_a_game_with_the_new_words_reads_cleanly_and_its_log_misses_nothing(mod, make, size, language):
    with Driver(size, proofread=True, language=language, speed=3, chances=mod == "bookmaker") as game:
        table = open_table(game, ("human", "random", "random"), files=mod_called(mod), mod="set rounds = 2")
        faults = set()

        def read_and_make(game, table, move):
            select_by_presses(game.press, table, move.subject)
            faults.update(game.faults())
            make(game, table, move)

        playing.play_to_the_end(game, table, read_and_make)
        assert (table.match.state.over, faults) == (True, set())
        logbook = CupLogbook(table.match)
        logbook.viewer = 0
        quiet = {type(event).__name__ for event in logbook.events if not logbook.tell(event)}
        assert quiet <= {
            "TurnStarted",
            "ChipSettled",
            "ChipScored",
            "Scored",
            "CounterSet",
            "GameOver",
            "HandsShown",
        }


def test_the_chances_tell_a_bet_with_an_edge_from_one_without():
    with Driver(proofread=True, speed=3, chances=True) as game:
        table = first_turn(game, "change team spain { pays 5000 }\nchange team germany { pays 1 }")
        select_by_presses(game.press, table, "bet_2000")
        germany, spain, *_ = table.board.focus.gauges.values()
        assert (germany.needs, spain.needs) == (99, 2)
        assert {f"{germany.wins}% < 99%", f"{spain.wins}% > 2%"} <= set(game.texts())
        assert [table.board.focus.tags[place].colour for place in (0, 1)] == [EVEN, GAINING]


def test_a_hint_stays_marked_while_the_pointer_moves(game):
    table = first_turn(game)
    game.press(Intent.HINT)
    game.settle()
    hinted = table.hinted
    game.hover(playing.place_of(table, "spain", Row.TEAMS))
    assert table.hinted == hinted
    assert table.place_of(hinted).center == playing.place_of(table, hinted.subject)


def test_a_watched_table_knows_the_place_of_every_move_that_its_viewer_could_make():
    with Driver(speed=3) as game:
        played = open_table(game, ["random"] * 3, files=mod_called("words_rounds"), mod="set rounds = 2")
        playing.play_to_the_end(game, played)
        match = played.match
        table, verbs = game.open(CupTable(game.app, match, Role.WATCH)), set()
        for made, step in enumerate(match.steps):
            table.jump(match.state_at(made), step.move.seat)
            places = [tuple(table.place_of(move)) for move in table.view.legal]
            assert len(set(places)) == len(places)
            assert all(table.area.inflate(8, 8).contains(pygame.FRect(place)) for place in places)
            verbs.add(step.move.verb)
        assert verbs == {"hand_on", "do", "on", "show", "choose", "discard"}
