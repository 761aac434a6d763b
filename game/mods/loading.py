"""Puts mods on top of a base game. A command stops at a broken mod, and the game sets it aside."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from game import rules_files
from game.errors import BadRules
from game.mods.library import find, installed, read_all
from game.mods.mod import Mod, too_large
from game.mods.packages import fold
from game.protocols import Rulebook, RulesFile
from game.storage.home import Home
from game.storage.notices import Notice, Trouble
from game.storage.records import LARGEST_RULES

SET_UP = "set-up.rules"


def for_command(game: str, paths_or_names: Sequence[str] = ()) -> Rulebook:
    """The base game and a command's `--mod` arguments. Raises BadRules."""
    return on_base(game, read_all(paths_or_names))


def for_play(
    home: Home, game: str, extra: Sequence[str] = (), players: int | None = None, rounds: int | None = None
) -> Rulebook:
    """The base game, the mods turned on, `--mod` arguments, then the choices of the set-up screen.

    Each mod that does not load leaves a notice, and the game goes on without it.
    """
    mods = turned_on(home)
    for path_or_name in extra:
        try:
            mod = find(path_or_name, home.mods_folder)
        except BadRules as error:
            _tell(home, Path(path_or_name), error)
        else:
            # Under its installed name, a save holds no path of this machine, and finds its pictures again.
            mods.append(next((each for each in installed(home.mods_folder) if each.path == mod.path), mod))
    rulebook, set_aside = load_what_works(game, mods)
    # Only a difference is written down, so that the usual game keeps its table of high scores.
    chosen = (("players", players, rulebook.players), ("rounds", rounds, rulebook.rounds))
    lines = [f"set {name} = {value}\n" for name, value, usual in chosen if value not in (None, usual)]
    if lines:
        rulebook, set_aside = load_what_works(game, mods, RulesFile(SET_UP, f"game {game}\n{''.join(lines)}"))
    for mod, fault in set_aside.items():
        _tell(home, mod.path, fault)
    return rulebook


def turned_on(home: Home) -> list[Mod]:
    """In load order. One that has been deleted is left out."""
    mods = {fold(mod.name): mod for mod in installed(home.mods_folder)}
    return [mods[name] for name in dict.fromkeys(map(fold, home.settings.mods)) if name in mods]


def load_what_works(game: str, mods: Sequence[Mod], *last: RulesFile) -> tuple[Rulebook, dict[Mod, BadRules]]:
    """Set mods aside until the rest load. Of two that clash, the later one goes."""
    files: dict[Mod, list[RulesFile]] = {}
    set_aside = {}
    for mod in mods:
        try:
            own = rules_files.files_for(game, mod.read())
        except BadRules as error:
            set_aside[mod] = error
            continue
        if own and not any(mod.path.resolve() == other.path.resolve() for other in files):
            files[mod] = own

    def load(chosen: Collection[Mod]) -> Rulebook:
        return on_base(game, [*(file for mod in files if mod in chosen for file in files[mod]), *last])

    kept = list(files)
    while True:
        try:
            rulebook = load(kept)
            break
        except BadRules as error:
            if not kept:
                raise
            suspect = next((mod for mod in kept[::-1] if any(map(mod.is_blamed_by, error.faults))), kept[-1])
            set_aside[suspect] = BadRules(list(filter(suspect.is_blamed_by, error.faults)) or error.faults)
            kept.remove(suspect)
    # A fault of the whole, such as too small a deck, may have shown in a mod that is not to blame.
    for mod in [mod for mod in files if mod in set_aside]:
        with suppress(BadRules):
            rulebook = load([*kept, mod])
            kept.append(mod)
            del set_aside[mod]
    return rulebook, set_aside


def on_base(game: str, files: Sequence[RulesFile]) -> Rulebook:
    """On top of the base file; or, if one of them is an edited copy of that, on the copy. Raises BadRules."""
    base, files = rules_files.base_file(game), rules_files.files_for(game, files)
    ids = _added(base) if files else set()
    first = next((file for file in files if 2 * len(_added(file) & ids) > len(ids)), base)
    files = [first, *(file for file in files if file is not first)]
    room = LARGEST_RULES
    for file in files:
        room -= len(file.text.encode())
        if room < 0:
            raise too_large(file.name)
    return rules_files.load(game, files)


def mod_files(game: str, files: Sequence[RulesFile]) -> list[RulesFile]:
    """Those of a game's files that came from mods."""
    return [file for file in files if file.name not in (f"base/{game}.rules", SET_UP)]


def _added(file: RulesFile) -> set[tuple[str, str]]:
    from game.summaries import describe
    from rules.sizing import abridged

    edits = describe(RulesFile(file.name, abridged(file.text))).edits
    return {(edit.kind, edit.id) for edit in edits if edit.verb == "add"}


def _tell(home: Home, path: Path, error: BadRules) -> None:
    home.tell_once(Notice(Trouble.MOD_SET_ASIDE, path, str(error), faults=error.faults))
