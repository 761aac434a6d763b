"""Rulebooks and random games for the engines' tests."""

from pathlib import Path
from random import Random

from game import rules_files
from game.deals import shuffles
from game.errors import IllegalMove
from game.protocols import RulesFile

HERE = Path(__file__).parent


def mod_file(name):
    folder = HERE / "mods" if (HERE / "mods" / name).exists() else HERE.parents[1] / "rules" / "samples"
    return RulesFile(name, (folder / name).read_text(encoding="utf-8"))


def rulebook(game, *mods):
    """Each mod is a file's name, or the lines after `game`."""
    files = [
        mod_file(m) if m.endswith(".rules") else RulesFile("mod.rules", f"game {game}\n{m}") for m in mods
    ]
    return rules_files.load(game, [rules_files.base_file(game), *files])


def start(book, seed=0):
    return book.start(shuffles(book.deck, book.rounds, seed))


def random_game(book, seed):
    """Each state with the events that led to it."""
    chance = Random(seed)
    state, events = start(book, seed)
    yield state, events
    while not state.over:
        state, events = state.play(chance.choice(state.legal_moves(chance.choice(state.to_act))))
        yield state, events


def refusal(state, move):
    try:
        state.check(move)
    except IllegalMove as error:
        return error.reason
    return None
