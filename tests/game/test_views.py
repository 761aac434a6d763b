"""What views work out for the screen must be what play then does."""

import pytest

from game.cup import events as cup
from game.errors import RuleStopped
from game.moves import Move, parse_move
from game.outcome import Points
from game.rice.events import PaddyScored
from tests.game.tables import random_game, refusal, rulebook, start


def after(state, *moves):
    events = []
    for move in moves:
        state, caused = state.play(parse_move(move))
        events += caused
    return state, events


def betting(mod, top=()):
    """Two players about to bet. With no `top`, each holds two cards of Germany."""
    book = rulebook("cup", f"set players = 2\nset rounds = 1\n{mod}")
    rest = list(book.deck)
    for card in top:
        rest.remove(card)
    state, _ = book.start([[*top, *rest]])
    return after(state, *(f"{seat + 1} hand_on {state.hands[seat][0]}" for seat in (0, 1)))[0]


def test_a_rice_preview_gives_the_points_of_the_move():
    closings = 0
    for seed in range(4):
        for state, _ in random_game(rulebook("rice", "festival.rules"), seed):
            view = state.view(state.to_act[0]) if state.phase == "dry" else None
            for move in view.legal if view else ():
                preview, (later, events) = view.preview(move), state.play(move)
                scored = [
                    Points(e.points, e.kind, e.source)
                    for e in events
                    if isinstance(e, PaddyScored) and e.paddy
                ]
                assert [points for closing in preview.closings for points in closing.points] == scored
                assert preview.landscape == later.landscapes[move.seat]
                closings += len(preview.closings)
    assert closings > 50


def test_rice_says_why_a_move_is_refused():
    state, _ = start(rulebook("rice"))
    view = state.view(0)
    assert (view.due, refusal(state, view.legal[0])) == ("keep", None)
    assert refusal(state, Move(0, "keep", state.hands[0][0])) == "card_not_available"
    assert refusal(state, Move(0, "give", state.hands[0][0])) == "wrong_verb"


def test_a_cup_preview_runs_the_mods_rules():
    view = betting("rule bonus { at bet_settled { if bet.won { score winner.staked / 10 } } }").view(0)
    preview = view.preview("spain", 2000)
    assert preview.if_won == (Points(4000, "rule", "payout"), Points(200, "rule", "bonus"))
    assert (preview.gain, preview.loss, view.leader) == (4200, -2000, "germany")


def test_a_cup_view_says_why_an_action_is_not_offered():
    state = betting("action late {\n needs round > 1\n flip\n}")
    state, _ = after(state, "1 do bet_2000", "1 on spain", "2 do bet_2000", "2 on italy")
    refused = {
        offer.action: (offer.refusal, offer.unmet.kind) for offer in state.view(0).offers if offer.refusal
    }
    assert refused == {"bet_2000": ("chip_is_used", "stake"), "late": ("needs_not_met", "needs")}


def test_an_upset_names_the_team_that_it_overrides():
    state = betting("set hand_size = 4", ["italy"] * 3 + ["spain"] * 5)
    for _ in range(7):
        seat = state.to_act[0]
        state, events = after(state, f"{seat + 1} do pass", f"{seat + 1} show {state.hands[seat][0]}")
    assert [event for event in events if isinstance(event, cup.TeamWins)] == [
        cup.TeamWins("spain", "most_cards", None),
        cup.TeamWins("italy", "upset", "spain"),
    ]


def test_an_action_can_pause_inside_a_loop_and_keep_its_names():
    steps = "let before = me.hand\n for n in [1, 10] { reveal\n score n * (before - me.hand) }"
    paused, _ = after(betting(f"action twice {{\n{steps}\n}}"), "1 do twice", "1 show germany")
    assert (paused.due, paused.scores) == ("show", (1, 0))
    for _ in range(2):
        assert after(paused, "1 show germany")[0].scores == (21, 0)


def test_a_score_past_the_limit_stops_the_game_before_the_move():
    state = betting("action rich { score 600000000000 }")
    state, _ = after(state, "1 do rich", "2 do rich")
    with pytest.raises(RuleStopped, match="action `rich` made a number too large"):
        after(state, "1 do rich")
    assert state.scores == (600000000000, 600000000000)
