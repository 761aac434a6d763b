"""`twofields new`: writes a working mod to start from."""

import argparse

from game.games import GAMES
from game.mods.install import create
from game.storage.home import mods_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="what to call the mod")
    parser.add_argument("--game", choices=GAMES, required=True, help="the game that it is for")


def run(args: argparse.Namespace) -> int:
    mod = create(args.name, args.game, mods_folder())
    name = f'"{mod.name}"' if " " in mod.name else mod.name
    print(f"Wrote {mod.path}")
    print("Open it in any text editor. Then:")
    print(f"  twofields check {name}    finds mistakes")
    print(f"  twofields --mod {name}    plays with it")
    return 0
