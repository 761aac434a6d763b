"""What must hold at every moment of any game."""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import chain, pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cup.events import ChipSettled, ChipStaked, HandedOn
from game.errors import IllegalMove
from game.events import ONLOOKER, REFEREE, Scored
from game.moves import Move, Position
from game.outcome import GameOver
from tests.game.tables import random_game, rulebook

RICE = [("rice",), ("rice", "festival.rules", "free_paths.rules"), ("rice", "corners_rice.rules")]
CUP = [
    ("cup", "set rounds = 2"),
    ("cup", "side_bets.rules", "set players = 2\nset hand_size = 4\nset rounds = 2"),
    ("cup", "corners_cup.rules", "set rounds = 2"),
    ("cup", "words_bets.rules", "set rounds = 1"),
    ("cup", "words_rounds.rules", "set rounds = 2"),
]
VERBS = ("keep", "plant", "give", "adopt", "discard", "hand_on", "do", "on", "show", "choose")

seeds = st.integers(0, 10**6)
few = settings(max_examples=4)


def for_each(tables):
    return pytest.mark.parametrize("table", tables, ids=lambda table: " ".join(table)[:30])


@for_each(RICE + CUP)
@settings(max_examples=2)
@given(seed=seeds)
def test_listed_moves_are_accepted_and_all_others_refused(table, seed):
    book, chance = rulebook(*table), Random(seed)
    subjects = [entry.id for entry in book.entries if entry.kind != "rule"] + ["nothing", "1", "500"]
    for state, _ in random_game(book, seed):
        before = state.copy()
        legal = {move for seat in range(book.players) for move in state.legal_moves(seat)}
        assert {move.seat for move in legal} == set(state.to_act)
        others = [Move(*parts) for parts in product(range(-1, book.players + 1), VERBS, subjects)]
        near = [
            move._replace(
                position=Position(chance.randint(-7, 7), chance.randint(-7, 7), chance.randrange(4))
            )
            for move in sorted(legal, key=str)
        ]
        for move in [*legal, *chance.sample(others, 60), *near]:
            if move in legal:
                state.play(move)
            else:
                with pytest.raises(IllegalMove):
                    state.play(move)
        assert state == before


@for_each(RICE + CUP)
@few
@given(seed=seeds)
def test_the_points_of_events_add_up_to_the_scores(table, seed):
    book = rulebook(*table)
    scores = [0] * book.players
    for state, events in random_game(book, seed):
        for event in events:
            if isinstance(event, Scored):
                assert event.points and book.entry(event.kind, event.source)
                scores[event.seat] += event.points
        assert tuple(scores) == state.scores
    assert events[-1] == GameOver(state.scores, state.winners)


@for_each(RICE + CUP)
@few
@given(seed=seeds)
def test_a_sample_looks_the_same_and_can_be_played(table, seed):
    book, chance = rulebook(*table), Random(seed)
    for state, _ in random_game(book, seed):
        for viewer in (ONLOOKER, REFEREE, *range(book.players)):
            view = state.view(viewer)
            sample = view.sample(chance)
            assert sample.view(viewer) == view
            for seat in sample.to_act:
                sample.play(sample.legal_moves(seat)[0])


def strings_in(value):
    if isinstance(value, str):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value) if field.compare]
    return {text for part in value for text in strings_in(part)} if isinstance(value, list | tuple) else set()


@for_each(RICE)
@few
@given(seed=seeds)
def test_no_rice_view_or_event_holds_a_hidden_card(table, seed):
    book = rulebook(*table)
    held = {0: set(), 1: set(), ONLOOKER: set()}
    for state, events in random_game(book, seed):
        laid = [card.card for landscape in state.landscapes for card in landscape.cards]
        public = strings_in([laid, state.row, state.scoring_cards, state.discards])
        for viewer, seen in held.items():
            if viewer != ONLOOKER:
                seen.update(state.offers[viewer], state.hands[viewer])
            shown = strings_in([state.view(viewer), [event.seen_by(viewer) for event in events]])
            assert shown & set(book.deck) <= public | seen


@for_each(RICE + CUP)
@few
@given(seed=seeds)
def test_a_secret_choice_makes_no_difference_to_others(table, seed):
    for (state, _), (_, events) in pairwise(random_game(rulebook(*table), seed)):
        if len(state.to_act) > 1:
            chooser, watcher = state.to_act[:2]
            moves = state.legal_moves(chooser)
            outcomes = [state.play(move) for move in (moves[0], moves[-1])]
            seen = [(after.view(watcher), [e.seen_by(watcher) for e in events]) for after, events in outcomes]
            assert seen[0] == seen[1]
            assert not any(event.reveals for event in outcomes[0][1])


@for_each(CUP)
@few
@given(seed=seeds)
def test_other_hands_and_the_pile_make_no_difference_to_cup_events(table, seed):
    book, chance = rulebook(*table), Random(seed)
    for state, events in random_game(book, seed):
        view = state.view(0)
        assert all(
            card is None for hand in view.hands[1:] + view.handing[1:] + view.discards[1:] for card in hand
        )
        assert view.passed is None or view.passed in state.hands[1]
        for event in events:
            if isinstance(event, HandedOn):
                assert [card is not None for card in event.seen_by(0).cards] == [
                    giver in (0, book.players - 1) for giver in range(book.players)
                ]
        if state.due == "do" and state.to_act != (0,):
            move = state.offered[-1]
            told = [[e.seen_by(0) for e in game.play(move)[1]] for game in (state, view.sample(chance))]
            assert told[0][:1] == told[1][:1]
            draws = [[e for e in events if type(e).__name__ == "CardDrawn"] for events in told]
            assert draws[0] == draws[1]


@for_each(CUP)
@few
@given(seed=seeds)
def test_no_cup_card_is_lost_and_no_memory_is_false(table, seed):
    book, chance = rulebook(*table), Random(seed)
    for state, _ in random_game(book, seed):
        view = state.view(chance.randrange(book.players))
        for game in (state, view.imagine(chance)):
            shown = [book.teams[team].id for team in game.faces]
            places = *game.hands, *game.discards, game.handed, game.stock[game.taken :], game.struck, shown
            assert Counter(filter(None, chain(*places))) == Counter(book.deck)
            assert game.shown == tuple(map(game.faces.count, book.team_numbers))
            for seat, (hand, out) in enumerate(zip(game.hands, game.discards, strict=True)):
                known = [card for card in view.remembered if card.holder == seat]
                assert Counter(card.team for card in known if card.where == "held") <= Counter(hand)
                assert Counter(card.team for card in known if card.where == "out") <= Counter(out)
                assert Counter(card.team for card in known) <= Counter(hand + out)
        assert all(team.unseen >= 0 for team in view.teams)


@for_each(CUP)
@few
@given(seed=seeds)
def test_a_cup_forecast_is_how_the_move_begins(table, seed):
    book, chance = rulebook(*table), Random(seed)
    for state, _ in random_game(book, seed):
        if state.due not in (None, "hand_on"):
            view = state.view(state.to_act[0])
            move = chance.choice(view.legal)
            forecast, (_, events) = view.foresee(move), state.play(move)
            assert list(forecast.events) == events[: len(forecast.events)]
            assert not any(event.reveals for event in forecast.events[1:])


@for_each([CUP[0], ("cup", "bookmaker.rules", "set rounds = 2")])
@few
@given(seed=seeds)
def test_a_bet_pays_what_its_preview_said(table, seed):
    book, promised = rulebook(*table), {}
    for (state, _), (_, events) in pairwise(random_game(book, seed)):
        for event in events:
            if isinstance(event, ChipStaked):
                move = Move(event.bet.seat, "on", event.bet.team)
                (promised[event.bet],) = state.view(move.seat).foresee(move).bets
            elif isinstance(event, ChipSettled):
                assert event.points == (promised[event.bet].gain if event.won else promised[event.bet].loss)
