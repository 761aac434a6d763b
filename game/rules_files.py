"""From rules files to a rulebook. The language and the engines are imported only when first needed."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from game.errors import BadRules
from game.games import GAMES, game_called
from game.protocols import Rulebook, RulesFile

if TYPE_CHECKING:
    from game.summaries import Summary
    from rules.vocabulary import Vocabulary


@cache
def base_file(game: str) -> RulesFile:
    return RulesFile(f"base/{game}.rules", game_called(game).base.read_text(encoding="utf-8"))


def game_of(file: RulesFile) -> str | None:
    """The game that a file names, if it is one of ours."""
    from rules.header import game_named

    game = game_named(file.text)
    return game if game in GAMES else None


def describe(file: RulesFile) -> "Summary":
    """What a file says that it does. Never raises: a broken file gives what can be read of it."""
    from game.summaries import summarize

    return summarize(file, game_of(file))


def stacked(game: str, files: Sequence[RulesFile]) -> list[RulesFile]:
    """The files on top of the base file; or, if one is an edited copy of that, on top of the copy."""
    from rules.sizing import abridged

    def added(file: RulesFile) -> set[tuple[str, str]]:
        edits = describe(RulesFile(file.name, abridged(file.text))).edits
        return {(edit.kind, edit.id) for edit in edits if edit.verb == "add"}

    base, files = base_file(game), [file for file in files if game_of(file) in (game, None)]
    ids = added(base)
    copy = next((file for file in files if 2 * len(added(file) & ids) > len(ids)), base)
    return [copy, *(file for file in files if file is not copy)]


def vocabulary(game: str) -> "Vocabulary":
    return game_called(game).vocabulary


def load(game: str, files: Sequence[RulesFile]) -> Rulebook:
    """`files` starts with the base file. Those for the other game have no effect. Raises BadRules."""
    return _load(game, tuple(files))


@lru_cache(maxsize=4)
def _load(game: str, files: tuple[RulesFile, ...]) -> Rulebook:
    from rules.faults import Refused
    from rules.program import Program

    files = tuple(file for file in files if game_of(file) in (game, None))
    if not files:
        raise BadRules([f"none of the rules files is for `game {game}`"], [])
    try:
        program = Program(vocabulary(game), files, list(GAMES))
    except Refused as refusal:
        names = dict.fromkeys(fault.place.source.name for fault in refusal.faults)
        raise BadRules([str(fault) for fault in refusal.faults], list(names)) from None
    return game_called(game).rulebook(files, program)
