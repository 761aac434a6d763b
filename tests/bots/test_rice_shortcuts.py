"""What saves `hard` work in rice must not hide a position from it."""

from random import Random

import pytest

from game.bots.rice.situation import Situation, Style
from game.moves import Position
from game.rice.pieces import LaidCard
from tests.game.tables import random_game, rulebook

MODS = [(), ("free_paths.rules",), ("words_land.rules",)]


def appraiser(view):
    return Situation(view, Random(0), Style(work=10**9, depth=3, width=2)).mine


def position(farm, guess):
    return Position(*farm.landscape.board.point(guess[2]), guess[1])


def successors(mods):
    """For some turns of a random game: the view, its appraiser, farms one card later, and a next card."""
    for state, _ in [*random_game(rulebook("rice", *mods), seed=2)][2:-3:2]:
        view = state.view(state.to_act[0])
        mine, first, second = appraiser(view), view.available[0], view.rulebook.deck[-1]
        guesses = mine.guesses(mine.now, first)[:8]
        yield view, mine, [mine.planted(mine.now, first, position(mine.now, g)) for g in guesses], second


@pytest.mark.parametrize("mods", MODS)
def test_a_recalled_guess_is_the_one_that_would_be_worked_out(mods):
    for view, mine, farms, card in successors(mods):
        for farm in farms:
            assert mine.guesses(farm, card) == appraiser(view).guesses(farm, card)


@pytest.mark.parametrize("mods", MODS)
def test_skimming_keeps_each_position_that_closes_a_paddy_and_one_other(mods):
    closed = 0
    for view, mine, farms, card in successors(mods):
        face = view.rulebook.faces[card]
        for farm in farms:
            every, skimmed = set(mine.guesses(farm, card)), set(mine.guesses(farm, card, skim=True))
            closing = {g for g in every if farm.landscape.lay(LaidCard(card, position(farm, g), face))[1]}
            assert closing <= skimmed <= every and bool(skimmed - closing) == bool(every - closing)
            closed += len(closing)
    assert closed


@pytest.mark.parametrize(
    ("rule", "skims"),
    [
        ("at game_end { score me.farmers }", True),
        ("at game_end { score count(me.cells) }", False),
        ("at laying { if card.upright { forbid } }", False),
    ],
)
def test_nothing_is_skimmed_when_a_rule_minds_where_a_card_lies(rule, skims):
    _, mine, _, _ = next(successors([f"rule extra {{ {rule} }}"]))
    assert mine.may_skim(mine.now) == skims
