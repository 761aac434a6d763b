import tomllib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import GameError, IllegalMove
from game.events import REFEREE
from game.match import Match
from game.mods.loading import on_base
from game.moves import parse_move
from game.protocols import RulesFile
from game.storage.records import record_from, record_text
from tests.storage.playing import new_match, play_on


def first(match, seat):
    match.play(match.state.legal_moves(seat)[0])


def play(match, *moves):
    for move in moves:
        match.play(parse_move(move))


def moves_of(match):
    return [step.move for step in match.steps]


def at_the_betting(seats):
    return play_on(new_match("cup", seats=seats), 4)


def test_a_refused_move_changes_nothing():
    match = new_match("rice")
    before = match.state
    with pytest.raises(IllegalMove):
        play(match, "1 give herder")
    assert match.state is before
    assert match.steps == []


def test_undo_takes_the_opponents_replies_back_too_and_redo_restores_them():
    match = at_the_betting(["human", "easy", "easy", "easy"])
    play(match, "1 do bet_2000", "1 on spain", "2 do bet_2000", "2 on italy")
    played = moves_of(match)
    match.undo()
    assert moves_of(match) == played[:-3]
    match.undo()
    assert moves_of(match) == played[:-4]
    assert not match.can_undo
    assert [step.move for step in match.redo()] == played[-4:-3]
    assert [step.move for step in match.redo()] == played[-3:]
    assert not match.can_redo


def test_a_flipped_card_cannot_be_taken_back():
    match = at_the_betting(["human"] * 4)
    play(match, "1 do bet_3000")
    assert match.can_undo
    play(match, "1 on spain")
    assert not match.can_undo
    match.undo()
    assert len(match.steps) == 6


def test_another_move_ends_redo_and_the_same_move_does_not():
    match = at_the_betting(["human"] * 4)
    play(match, "1 do bet_2000", "1 on spain")
    match.undo()
    match.undo()
    play(match, "1 do bet_2000")
    assert match.can_redo
    play(match, "1 on italy")
    assert not match.can_redo


def test_redo_survives_an_opponent_choosing_at_the_same_time():
    match = play_on(new_match("rice"), 2)
    first(match, 0)
    first(match, 1)
    planted = moves_of(match)[2]
    match.undo()
    first(match, 1)
    first(match, 1)
    assert [step.move for step in match.redo()] == [planted]


def test_on_a_shared_screen_nobody_undoes_the_secret_choice_of_another():
    match = play_on(new_match("rice", seats=["human", "human"]), 2)
    first(match, 0)
    assert match.can_undo
    first(match, 0)
    assert not match.can_undo
    first(match, 1)
    match.undo()
    assert len(match.steps) == 4
    assert not match.can_undo


def test_a_game_of_opponents_or_a_finished_one_has_no_undo():
    assert not play_on(new_match("rice", seats=["easy", "easy"]), 3).can_undo
    assert not play_on(new_match("rice", seats=["human", "human"])).can_undo


@settings(max_examples=25)
@given(st.sampled_from(["rice", "cup"]), st.integers(0, 999), st.booleans())
def test_any_mix_of_moves_undo_and_redo_keeps_what_was_shown_and_stays_a_legal_game(game, seed, shared):
    chance = Random(seed)
    match = new_match(game, seed)
    if shared:
        match = new_match(game, seed, seats=["human"] * len(match.seats))
    shown = []
    for _ in range(120):
        roll = chance.random()
        if roll < 0.25 and match.can_undo:
            before = moves_of(match)
            match.undo()
            state = match.state
            taken_back = before[len(match.steps)]
            assert match.seats[taken_back.seat] == "human"
            assert len(state.legal_moves(taken_back.seat)) > 1
            assert match.can_redo
        elif roll < 0.4:
            match.redo()
        else:
            play_on(match, 1, chance.random())
        assert moves_of(match)[: len(shown)] == shown
        if match.steps and any(event.reveals for event in match.steps[-1].events):
            shown = moves_of(match)
    assert Match.from_record(match.record(), match.rulebook).record() == match.record()


TWISTS = {
    "rice": "twist one { at card_laid { set me.tally = me.tally + 1 } }",
    "cup": "twist one { at action_done { set me.tally = me.tally + 1 } }",
}


def twisted(game):
    rules = f"game {game}\ncounter tally {{ }}\n{TWISTS[game]}\ntwist two {{ }}\nset twists = 2\n"
    rulebook = on_base(game, [RulesFile("twists.rules", rules)])
    return Match.new(rulebook, ["human"] * rulebook.players, 4)


@pytest.mark.parametrize("game", TWISTS)
def test_twists_and_counters_come_back_from_a_file_and_from_undo(game):
    match, undone = twisted(game), 0
    assert match.deals[: match.rulebook.rounds] == new_match(game, 4).deals
    for number in range(26):
        before = match.state
        play_on(match, 1, number)
        if match.can_undo:
            made, after = len(match.steps), match.state
            match.undo()
            undone += len(match.steps) == made - 1 and match.state is before
            match.redo()
            assert match.state.view(REFEREE).counters == after.view(REFEREE).counters
    again = Match.from_record(record_from(tomllib.loads(record_text(match.record())), "saved"))
    seen, kept = match.state.view(REFEREE), again.state.view(REFEREE)
    assert undone and seen.counters != twisted(game).state.view(REFEREE).counters
    assert (kept.counters, kept.twists, kept.scores) == (seen.counters, ("one", "two"), seen.scores)


@pytest.mark.parametrize(
    ("last", "cause"),
    [((), "1 of the cards, then 1 of the twists"), ((("one",),), "deal 2 is not the twists .* lacks `two`")],
)
def test_a_wrong_shuffle_of_the_twists_is_named(last, cause):
    match = twisted("rice")
    with pytest.raises(GameError, match=cause):
        Match(match.rulebook, match.seats, (match.deals[0], *last))
