"""The shipped mods that the set-up screen offers, so that a player who never opens Mods finds them."""

import tomllib
from collections.abc import Sequence

from game.games import SHIPPED
from game.mods.library import installed
from game.mods.loading import for_play
from game.mods.mod import Mod
from game.protocols import Rulebook
from game.storage.home import Home


def variants(home: Home, game: str) -> list[Mod]:
    """In load order. A player's edited copy of one takes its place."""
    listed = tomllib.loads((SHIPPED / "variants.toml").read_text(encoding="utf-8")).get(game, ())
    mods = {mod.name: mod for mod in installed(home.mods_folder)}
    return [mods[name] for name in listed if name in mods]


def as_set_up(
    home: Home, game: str, extra: Sequence[str] = (), players: int | None = None, rounds: int | None = None
) -> Rulebook:
    """The mods in force with the variants last chosen. A challenge takes none of the screen's choices."""
    plain = for_play(home, game, extra)
    if plain.challenge:
        return plain
    chosen = [
        str(mod.path) for mod in variants(home, game) if mod.name in home.settings.variants.get(game, ())
    ]
    return for_play(home, game, [*chosen, *extra], players, rounds)
