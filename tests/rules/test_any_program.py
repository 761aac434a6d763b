"""No text may crash the loader, and no program that loads may crash a game."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.errors import BadRules, RuleStopped
from game.examples import run_examples
from game.games import GAMES, game_called
from game.match import Match
from game.protocols import RulesFile
from game.summaries import describe
from tests.game.tables import mod_file, random_game
from tests.rules.modding import load
from tests.rules.programs import Author

SAMPLES = [
    mod_file(f"{name}.rules").text for name in ("festival", "side_bets", "corners_cup", "corners_rice")
]
PIECES = sorted(
    {word for text in SAMPLES for word in re.findall(r'"[^"\n]*"|\w+|\S', text)} | set("\n“”\\;:'%")
)


def try_out(book, most_moves=60):
    for entry in book.entries:
        if entry.files[-1] != book.files[0].name:
            assert entry.generated_text("en") and entry.generated_text("zh")
    assert all(": warning: " in str(warning) for warning in book.warnings)
    run_examples(book)
    with suppress(RuleStopped):
        for number, (state, _) in enumerate(random_game(book, 0)):
            if number % 8 == 0 and book.game == "cup":
                assert len(state.view(0).offers) == len(book.actions)
            if number > most_moves:
                break


def loads_or_is_refused_at_a_place(text):
    describe(RulesFile("a.rules", text))
    try:
        book = load(text)
    except BadRules as error:
        assert error.faults
        for fault in map(str, error.faults):
            assert re.match(r"(a|base/\w+)\.rules:\d+:\d+: error: \S", fault)
            assert not re.search(r"\b(NEWLINE|LBRACE|RPAR|BROKEN|STRING|ANON)\b", fault.partition("\n")[0])
            fault.encode()
    else:
        try_out(book)


def mutated(text, chance):
    words = re.findall(r'"[^"\n]*"|\w+|\s+|\S', text)
    for _ in range(chance.choice([1, 1, 2, 5])):
        at = chance.randrange(len(words))
        words[at : at + chance.choice([0, 1, 1, 4])] = [f" {chance.choice(PIECES)} "] * chance.randrange(2)
    return "".join(words)


@given(
    st.sampled_from(["", "game rice\n", "game cup\naction a {\n"]),
    st.text(st.characters(exclude_categories=[])),
)
def test_any_text(start, text):
    loads_or_is_refused_at_a_place(start + text)


@given(
    st.sampled_from(["game rice\n", "game cup\nrule a {\n"]), st.lists(st.sampled_from(PIECES), max_size=30)
)
def test_any_words_of_the_language(start, words):
    loads_or_is_refused_at_a_place(start + " ".join(words))


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.integers(0, 10**9))
def test_any_slip_in_a_real_mod(text, seed):
    loads_or_is_refused_at_a_place(mutated(text, Random(seed)))


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=25)
@given(seed=st.integers(0, 10**9))
def test_any_well_typed_program_plays_to_the_end_or_stops_at_a_limit(game, seed):
    book = load(Author(game, Random(seed)).mod())
    try_out(book, most_moves=0)
    match, chance = Match.new(book, ["human"] * book.players, seed), Random(seed)
    try:
        while not match.state.over:
            seat = match.state.to_act[0]
            match.play(chance.choice(match.state.view(seat).legal))
    except RuleStopped as stop:
        assert stop.args[0].kind == "limit" and ": the limit is " in str(stop)
    else:
        assert len(match.state.stars) == 1
        assert Match.from_record(match.record()).state.scores == match.state.scores


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(seed=st.integers(0, 10**9))
def test_any_mix_of_givens_runs_or_is_refused_at_a_place(game, seed):
    chance, book = Random(seed), load(f"game {game}")
    givens, results, _ = game_called(book.game).example_kit(book)
    lines = [f"given {g.name.replace('TEAM', 'spain')} = {g.sample}" for g in givens]
    lines += [re.sub(r"\[.*\]", "[]", re.sub(r"= \d+$", "= 0", line)) for line in lines]
    changes = []
    for entry in (entry for entry in book.entries if entry.behaviour):
        place = next(iter(entry.handlers), entry.kind)
        name = chance.choice([result.name for result in results if place in result.places])
        body = [
            *chance.sample(lines, 4),
            *[f"when {place}"] * bool(entry.handlers),
            f"expect {name} != {name}",
        ]
        changes += [f"change {entry.kind} {entry.id} {{ example {{", *body, "} }"]
    for outcome in run_examples(load("\n".join([f"game {game}", *changes]))):
        assert re.match(r"a\.rules:\d+:\d+: error: ", str(outcome.faults[0]))
