"""`twofields explain`: says in plain words what cards, rules, teams and actions do."""

import argparse
import os

from game import rules_files
from game.errors import GameError
from game.games import GAMES
from game.mods.library import read_all
from game.mods.loading import on_base
from game.protocols import Entry, RulesFile
from game.summaries import describe
from rules.faults import did_you_mean
from rules.header import LANGUAGES
from rules.syntax.scanner import fold
from tools.terminal import add_mod_flag


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "subjects",
        metavar="WHAT",
        nargs="*",
        help="an ID, a game, or a mod's path or name (by default, all that --mod touches, or both games)",
    )
    add_mod_flag(parser, "a mod to load")
    parser.add_argument("--game", choices=GAMES, help="look only in this game")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="`zh` is Traditional Chinese")


def run(args: argparse.Namespace) -> int:
    games = [args.game] if args.game else list(GAMES)
    loaded = read_all(args.mod)
    known = {entry.id for _, entry in _entries(loaded, games)} | set(GAMES) if args.subjects else set()
    words = {fold(subject) for subject in args.subjects} & known
    named = [file for subject in args.subjects if fold(subject) not in known for file in _mod(subject, known)]
    wanted = {file.name for file in (named if args.subjects else loaded)}
    for game, entry in _entries([*loaded, *(file for file in named if file not in loaded)], games):
        if {game, entry.id} & words or wanted.intersection(entry.files) or not (words or wanted):
            print(f"{game} {entry.kind} {entry.id}: {entry.name(args.language)}")
            print(f"  {entry.generated_text(args.language)}")
    for file in dict.fromkeys([*loaded, *named]):
        for edit in describe(file).edits if file.name in wanted else ():
            if edit.verb in ("set", "remove") and (game := rules_files.game_of(file) or "") in games:
                print(f"{game} {edit.kind} {edit.id}: {edit.detail or 'removed'}")
    return 0


def _entries(files: list[RulesFile], games: list[str]) -> list[tuple[str, Entry]]:
    books = (on_base(game, files) for game in games)
    return [(book.game, entry) for book in books for entry in book.entries]


def _mod(subject: str, ids: set[str]) -> list[RulesFile]:
    try:
        return read_all([subject])
    except GameError as error:
        if os.path.lexists(subject) or "." in subject:
            raise
        guess = did_you_mean(fold(subject), sorted(ids))
        raise GameError(f"nothing has the ID `{subject}`{guess}" if guess else f"{error}") from None
