"""Each shipped challenge can be won with every star, against the opponents as they really play."""

from pathlib import Path

import pytest

from game.examples import run_examples
from game.match import Match
from game.mods.library import journey
from game.storage.records import read_record
from tools.journey import opponents_move, rulebook_of

NAMES = [mod.name for mod in journey()]


@pytest.mark.parametrize("name", NAMES)
def test_its_record_earns_three_stars(name):
    book, record = rulebook_of(name), read_record(Path(__file__).with_name(f"{name}.toml"))
    match = Match.new(book, book.challenge.properties["seats"], book.challenge.properties["seed"])
    assert match.deals == record.deals
    for move in record.moves:
        assert move.seat == match.state.to_act[0]
        if move.seat:
            assert move == opponents_move(match, move.seat)
        match.play(move)
    assert tuple(match.state.stars) == (True, True, True)


@pytest.mark.parametrize("name", NAMES)
def test_it_checks_cleanly_and_speaks_both_languages(name):
    book = rulebook_of(name)
    assert [str(warning) for warning in book.warnings] == []
    assert [str(fault) for trial in run_examples(book) for fault in trial.faults] == []
    for entry in book.entries:
        for captions in entry.item.captions.values():
            assert not captions or len(captions) == 2, entry.id
    assert all(book.challenge.item.captions.values())
