"""Games for the storage tests to save, cut and replay."""

from functools import cache
from random import Random

from game.match import Match
from game.mods.loading import for_command


def new_match(game, seed=1, mods=(), seats=None):
    rulebook = for_command(game, mods)
    return Match.new(rulebook, seats or ["human"] + ["easy"] * (rulebook.players - 1), seed)


def play_on(match, moves=10_000, seed=0):
    """Make that many random moves, or fewer if the game ends."""
    chance = Random(seed)
    for _ in range(moves):
        if match.state.over:
            break
        match.play(chance.choice(match.state.legal_moves(chance.choice(match.state.to_act))))
    return match


@cache
def whole_game(game, seed=1, mods=()):
    return play_on(new_match(game, seed, mods), seed=seed).record()
