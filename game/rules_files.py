"""From rules files to a rulebook. The language and the engines are imported only when first needed."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from game.errors import BadRules, GameError
from game.games import GAMES, game_called
from game.protocols import Rulebook, RulesFile
from rules.faults import Refused
from rules.phrases import say


@cache
def base_file(game: str) -> RulesFile:
    return RulesFile(f"base/{game}.rules", game_called(game).base.read_text(encoding="utf-8"))


def game_of(file: RulesFile) -> str | None:
    """The game that a file names, if it is one of ours."""
    from rules.header import game_named

    game = game_named(file.text)
    return game if game in GAMES else None


def files_for(game: str, files: Iterable[RulesFile]) -> list[RulesFile]:
    """A file that names no game is among them, so that it is refused."""
    return [file for file in files if game_of(file) in (game, None)]


def load(game: str, files: Sequence[RulesFile]) -> Rulebook:
    """`files` starts with the base file. Those for the other game have no effect. Raises BadRules."""
    return _load(game, tuple(files))


@lru_cache(maxsize=4)
def _load(game: str, files: tuple[RulesFile, ...]) -> Rulebook:
    from rules.program import Program

    files = tuple(files_for(game, files))
    if not files:
        raise GameError(say("none of the rules files is for `game {}`", game))
    try:
        program = Program(game_called(game).vocabulary, files, list(GAMES))
    except Refused as refused:
        raise BadRules(refused.faults) from None
    return game_called(game).rulebook(files, program)
