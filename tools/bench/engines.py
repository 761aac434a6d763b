"""The speed of the two engines: against OpenSpiel's Python games, and as games grow."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from game import rules_files
from game.cup.rulebook import CupRulebook
from game.deals import shuffles
from game.protocols import Rulebook, RulesFile
from game.rice.rulebook import RiceRulebook
from tools.bench.measure import Row, costs, open_spiel

_GROWTH = 10
_MOVES = 200  # A piece of work is whole games, until it has made this many. Short pieces dodge interruptions.
# More rounds leave the legal moves as they were, so a flat cost gives 1, and noise either side of it.
_NOISE = 1.1


def rules(game: str, *lines: str) -> Rulebook:
    mod = RulesFile("bench.rules", "\n".join([f"game {game}", *lines, ""]))
    return rules_files.load(game, [rules_files.base_file(game), mod])


def moves() -> Iterator[Row]:
    for game, peer, target in (("cup", "python_kuhn_poker", 0.75), ("rice", "python_block_dominoes", 0.5)):
        ours, theirs = costs(partial(_moves_made, rules(game)), _peer(peer))
        yield Row(f"{game}, random moves", "a second", 1 / ours, 1 / theirs, peer, at_least=target)


def growth() -> Iterator[Row]:
    rice, cup = rules("rice"), rules("cup")
    assert isinstance(rice, RiceRulebook) and isinstance(cup, CupRulebook)
    copies = [f"card {card}_{copy} {{ face of {card} }}" for copy in range(1, _GROWTH) for card in rice.deck]
    teams = [f"change team {team.id} {{ cards {_GROWTH * team.cards} }}" for team in cup.teams]
    for name, usual, lines in (
        ("rice, 10× the hand", rice, [f"set hand_size = {_GROWTH * rice.hand_size}", *copies]),
        ("cup, 10× the hand", cup, [f"set hand_size = {_GROWTH * cup.hand_size}", *teams]),
        ("cup, 10× the rounds", cup, [f"set rounds = {_GROWTH * cup.rounds}"]),
    ):
        books = (rules(usual.game, *lines), usual)
        large, small = costs(*(partial(_moves_listed, rulebook) for rulebook in books))
        yield Row(name, "µs a legal move", large * 1e6, small * 1e6, "the usual game", at_most=_NOISE)


def _random_games(rulebook: Rulebook, least: int) -> tuple[int, int]:
    """How many moves were made, and how many were listed. The shuffles are part of the work."""
    chance, made, listed = Random(1), 0, 0
    while made < least:
        state, _ = rulebook.start(shuffles(rulebook.deck, rulebook.rounds, made))
        while not state.over:
            legal = state.legal_moves(state.to_act[0])
            state, _ = state.play(chance.choice(legal))
            made, listed = made + 1, listed + len(legal)
    return made, listed


def _moves_made(rulebook: Rulebook) -> int:
    return _random_games(rulebook, _MOVES)[0]


def _moves_listed(rulebook: Rulebook) -> int:
    return _random_games(rulebook, _GROWTH * _MOVES if rulebook.game == "cup" else _MOVES)[1]


def _peer(name: str) -> Callable[[], int]:
    game = open_spiel().load_game(name)

    def random_games() -> int:
        """Each card or tile dealt is a move there, and counts as one."""
        chance, made = Random(1), 0
        while made < 4 * _MOVES:
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(chance.choice(state.chance_outcomes())[0])
                else:
                    state.apply_action(chance.choice(state.legal_actions()))
                made += 1
        return made

    return random_games
