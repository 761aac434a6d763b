"""Puts mods on top of a base game. A command stops at a broken mod, and the game sets it aside."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import rules_files
from game.errors import BadRules, Fault
from game.mods.library import find, installed, known, read_all, required_by
from game.mods.mod import Mod, too_large
from game.mods.packages import fold
from game.protocols import Rulebook, RulesFile
from game.storage.home import Home
from game.storage.notices import Notice, Trouble
from game.storage.records import LARGEST_RULES
from rules.phrases import say

SET_UP = "set-up.rules"


class Loaded(NamedTuple):
    rulebook: Rulebook
    files: dict[Mod, list[RulesFile]]  # Of each mod that is in force, in load order.
    set_aside: dict[Mod, BadRules]
    required: Mapping[Mod, Collection[Mod]]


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
            mods.append(next((each for each in known(home.mods_folder) if each.path == mod.path), mod))
    rulebook, _, set_aside, _ = load_what_works(game, mods, folder=home.mods_folder)
    # Only a difference is written down, so that the usual game keeps its table of high scores.
    chosen = (("players", players, rulebook.players), ("rounds", rounds, rulebook.rounds))
    lines = [f"set {name} = {value}\n" for name, value, usual in chosen if value not in (None, usual)]
    if lines:
        last = RulesFile(SET_UP, f"game {game}\n{''.join(lines)}")
        rulebook, _, set_aside, _ = load_what_works(game, mods, last, folder=home.mods_folder)
    for mod, fault in set_aside.items():
        _tell(home, mod.path, fault)
    return rulebook


def turned_on(home: Home) -> list[Mod]:
    """In load order. One that has been deleted is left out."""
    mods = {fold(mod.name): mod for mod in installed(home.mods_folder)}
    return [mods[name] for name in dict.fromkeys(map(fold, home.settings.mods)) if name in mods]


def load_what_works(game: str, mods: Sequence[Mod], *last: RulesFile, folder: Path | None = None) -> Loaded:
    """Set mods aside until the rest load. Of two that clash, the later one goes."""
    from game.mods.order import gather  # Late, so that the title opens without the parser.

    others = cache(lambda: known(folder))
    found = gather(mods, lambda name, mod: required_by(name, mod, others()), game)
    files, kept = dict(found.files), found.files

    def load(chosen: Collection[Mod]) -> Rulebook:
        return on_base(
            game, [*(file for mod in files if mod in chosen for file in files[mod]), *last], folder
        )

    while True:
        try:
            rulebook = load(kept)
            break
        except BadRules as error:
            suspects = [mod for mod in reversed(kept) if files[mod]]
            if not suspects:
                raise
            suspect = next((mod for mod in suspects if any(map(mod.is_blamed_by, error.faults))), suspects[0])
            found.set_aside(suspect, list(filter(suspect.is_blamed_by, error.faults)) or error.faults)
    # A fault of the whole, such as too small a deck, may have shown in a mod that is not to blame.
    for mod in [mod for mod in files if mod not in kept]:
        if found.required[mod].keys() <= kept.keys() and all(f.kind != "syntax" for f in found.faults[mod]):
            with suppress(BadRules):
                rulebook = load({*kept, mod})
                kept[mod] = files[mod]
                del found.faults[mod]
    set_aside = {mod: BadRules(faults) for mod, faults in found.faults.items()}
    in_force = {mod: files[mod] for mod in files if mod in kept and files[mod]}
    return Loaded(rulebook, in_force, set_aside, found.required)


def on_base(game: str, files: Sequence[RulesFile], folder: Path | None = None) -> Rulebook:
    """On top of the base file; or, if one of them is an edited copy of that, on the copy. Raises BadRules."""
    from game.mods.order import stacked

    files = stacked(rules_files.base_file(game), rules_files.files_for(game, files))
    room = LARGEST_RULES
    for file in files:
        room -= len(file.text.encode())
        if room < 0:
            raise too_large(file.name)
    try:
        return rules_files.load(game, files)
    except BadRules as error:
        raise BadRules(_with_leads(error.faults, files, folder)) from None


def mod_files(game: str, files: Sequence[RulesFile]) -> list[RulesFile]:
    """Those of a game's files that came from mods."""
    return [file for file in files if file.name not in (f"base/{game}.rules", SET_UP)]


def _with_leads(faults: Sequence[Fault], files: Sequence[RulesFile], folder: Path | None) -> list[Fault]:
    """Where a file changes what none of them adds, point to an installed mod that does."""
    from game.summaries import skim

    added = {key for file in files for key in skim(file).adds}
    needs = ((file.name, *need) for file in files for need in skim(file).needs.items())
    missing = {(name, place.span): key for name, key, place in needs if key not in added}
    adders: dict[tuple[str, str], str] = {}
    for mod in installed(folder) if missing else ():
        with suppress(BadRules):
            adders |= {key: mod.name for file in mod.read() for key in skim(file).adds}

    def lead(fault: Fault) -> Fault:
        key = missing.get((fault.place.source.name, fault.place.span))
        if key not in adders:
            return fault
        help = say(
            'the mod `{mod}` adds it: load that too, or write `requires "{mod}"` here', mod=adders[key]
        )
        return fault._replace(help=help)

    return list(map(lead, faults))


def _tell(home: Home, path: Path, error: BadRules) -> None:
    home.tell_once(Notice(Trouble.MOD_SET_ASIDE, path, str(error), faults=error.faults))
