"""`twofields new`: writes a working mod to start from."""

import argparse

from game.games import GAMES
from game.mods.install import create
from game.storage.home import mods_folder
from rules.header import LANGUAGES
from rules.phrases import say, translated
from tools.language import chosen_language


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="what to call the mod")
    parser.add_argument("--game", choices=GAMES, required=True, help="the game that it is for")
    parser.add_argument("--language", choices=LANGUAGES, help="of its comments (by default, the game's)")


def run(args: argparse.Namespace) -> int:
    language = args.language or chosen_language()
    mod = create(args.name, args.game, mods_folder(), language)
    name = f'"{mod.name}"' if " " in mod.name else mod.name
    lines = (
        say("Wrote {}", mod.path),
        say("Open it in any text editor. Then:"),
        say("  twofields check {}    finds mistakes", name),
        say("  twofields --mod {}    plays with it", name),
    )
    print(*(translated(line, language) for line in lines), sep="\n")
    return 0
