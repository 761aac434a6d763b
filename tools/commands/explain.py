"""`twofields explain`: says in plain words what cards, rules, teams and actions do."""

import argparse
from collections.abc import Iterator, Sequence
from textwrap import indent

from game.errors import GameError
from game.games import GAMES
from game.mods.library import find, read_all
from game.mods.loading import on_base
from game.mods.mod import Mod
from game.protocols import Entry, RulesFile
from game.summaries import Edit, describe
from rules.faults import closest
from rules.header import LANGUAGES
from rules.phrases import say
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
    games, language = [args.game] if args.game else list(GAMES), args.language
    loaded = read_all(args.mod)
    known = {*GAMES, *(id for _, _, id, _ in _everything(loaded, games) if id)} if args.subjects else set()
    words = {fold(subject) for subject in args.subjects} & known
    named = [_mod(subject, known) for subject in args.subjects if fold(subject) not in known]
    files = read_all([*args.mod, *(str(mod.path) for mod in named)])
    paths = {mod.path.resolve() for mod in (named if args.subjects else map(find, args.mod))}
    # A mod that is both named and loaded goes by the label that it was loaded under.
    mods = [mod for mod in (*map(find, args.mod), *named) if mod.path.resolve() in paths]
    for game, thing, id, names in _everything(files, games):
        own = any(mod.owns(name) for mod in mods for name in names)
        if isinstance(thing, Edit) and thing.verb != "add":
            wanted = own
        else:
            wanted = own or bool({game, id} & words) or not (words or mods)
        if wanted:
            print(_heading(game, thing, language))
            if not isinstance(thing, Edit) and (text := thing.generated_text(language)):
                print(indent(text, "  "))
    return 0


def _everything(
    files: list[RulesFile], games: list[str]
) -> Iterator[tuple[str, Entry | Edit, str, Sequence[str]]]:
    """Each with its game, its ID and the files that wrote it."""
    rulebooks = [on_base(game, files) for game in games]
    for rulebook in rulebooks:
        yield from ((rulebook.game, entry, entry.id, entry.files) for entry in rulebook.entries)
    for file in files:
        summary = describe(file)
        for edit in summary.edits if summary.game in games else ():
            if edit.kind == "define" or edit.verb in ("set", "remove"):
                yield str(summary.game), edit, edit.id if edit.kind == "define" else "", [file.name]


def _heading(game: str, thing: Entry | Edit, language: str) -> str:
    if language == "en":
        words = (thing.detail or "removed") if isinstance(thing, Edit) else thing.name(language)
        return f"{game} {thing.kind} {thing.id}: {words}"
    # Late, since the screens' words bring pygame with them.
    from scenes.games import game_name
    from scenes.modding.words import kind_word, setting_words
    from sprites.i18n import _, set_language

    set_language(language)
    if not isinstance(thing, Edit):
        words = thing.name(language)
    else:
        words = setting_words(thing) if thing.verb == "set" else thing.detail or _("removed")
    return f"{game_name(game)} {kind_word(thing.kind)} {thing.id}：{words}"


def _mod(subject: str, ids: set[str]) -> Mod:
    try:
        return find(subject)
    except GameError:
        if "." not in subject and (meant := closest(fold(subject), sorted(ids))):
            raise GameError(say("nothing has the ID `{}`; did you mean `{}`?", subject, meant)) from None
        raise
