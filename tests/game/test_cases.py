"""Recorded games, with results from an independent implementation."""

import tomllib

import pytest

from game.errors import IllegalMove
from game.moves import parse_move
from tests.game.tables import HERE, rulebook


@pytest.mark.parametrize("path", sorted((HERE / "cases").glob("*.toml")), ids=lambda path: path.stem)
def test_case(path):
    record = tomllib.loads(path.read_text(encoding="utf-8"))
    expect, moves = record["expect"], [parse_move(text) for text in record["moves"]]
    state, _ = rulebook(record["game"], *expect["mods"]).start(record["deals"])
    choices, running = [], []
    for move in moves[: expect.get("illegal", len(moves) + 1) - 1]:
        choices.append(len(state.legal_moves(move.seat)))
        state, _ = state.play(move)
        running.append(list(state.scores))
    if "illegal" in expect:
        with pytest.raises(IllegalMove) as refusal:
            state.play(moves[expect["illegal"] - 1])
        assert refusal.value.reason == expect["reason"]
    else:
        assert (choices, running) == (expect["choices"], expect["running"])
        assert state.over
        assert list(getattr(state, "stars", ())) == expect.get("stars", [])
        assert [seat + 1 for seat in state.winners] == expect["winners"]
