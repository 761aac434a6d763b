"""Finds mods, by path or by name."""

import difflib
from collections.abc import Sequence
from os.path import lexists
from pathlib import Path

from game.errors import BadRules, Fault, refusal
from game.games import SHIPPED
from game.mods.mod import Mod, name_of
from game.mods.packages import RULES_ENDING, fold, is_litter, is_zip
from game.protocols import RulesFile
from game.storage.home import mods_folder

_SAMPLES = SHIPPED / "samples"


def installed(folder: Path | None = None) -> list[Mod]:
    """The player's mods, then the samples. An edited copy of a sample takes its place."""
    mods: dict[str, Mod] = {}
    for path in _mods_in(folder or mods_folder()):
        name = path.name if fold(name_of(path)) in mods else name_of(path)
        mods[fold(name)] = Mod(name, path, path.name)
    for path in _mods_in(_SAMPLES):
        mods.setdefault(fold(name_of(path)), Mod(name_of(path), path, path.name, sample=True))
    return list(mods.values())


def find(path_or_name: str, folder: Path | None = None) -> Mod:
    """The mod that a command's argument means. Its errors name it by its path. Raises BadRules."""
    path = Path(path_or_name)
    mods = installed(folder)
    named = next((mod for mod in mods if fold(path_or_name) in (fold(mod.name), fold(mod.label))), None)
    # A folder that only happens to have an installed mod's name does not hide it.
    if path_or_name and lexists(path) and not (named and path.is_dir() and not _mods_in(path)):
        return Mod(name_of(path), path, str(path))
    if named:
        return Mod(named.name, named.path, str(named.path), named.sample)
    if lexists(f"{path}.txt"):  # Windows hides that ending.
        return find(f"{path}.txt", folder)
    near = difflib.get_close_matches(RULES_ENDING.sub("", path.name), [mod.name for mod in mods], n=1)
    hint = f"Did you mean `{near[0]}`?" if near else f"Mods are installed in {folder or mods_folder()}"
    raise refusal(path_or_name, f"there is no such file, and no installed mod has that name. {hint}", 0)


def read_each(paths_or_names: Sequence[str]) -> tuple[dict[Mod, list[RulesFile]], list[Fault]]:
    """A command's mods with their files, and the faults of those that cannot be read."""
    mods: dict[Mod, list[RulesFile]] = {}
    faults: list[Fault] = []
    for path_or_name in paths_or_names:
        try:
            mod = find(path_or_name)
            mods[mod] = mod.read()
        except BadRules as error:
            faults += error.faults
    return mods, faults


def read_all(paths_or_names: Sequence[str]) -> list[RulesFile]:
    """The rules files of a command's mods, in order. Raises one BadRules for all that cannot be read."""
    mods, faults = read_each(paths_or_names)
    if faults:
        raise BadRules(faults)
    return [file for files in mods.values() for file in files]


def _mods_in(folder: Path) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if not is_litter(path.name)]
        mods = [path for path in paths if path.is_dir() or is_zip(path) or RULES_ENDING.search(path.name)]
    except OSError:
        return []
    return sorted(mods, key=lambda path: fold(path.name))
