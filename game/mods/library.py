"""Finds mods, by path or by name."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from os.path import lexists
from pathlib import Path
from typing import TYPE_CHECKING

from game.errors import BadRules, Fault, refusal
from game.games import SHIPPED
from game.mods.mod import Mod, mod_at, stem_of
from game.mods.packages import RULES_ENDING, STRAY_ENDING, fold, is_litter, is_zip, starts_as_rules
from game.protocols import RulesFile
from game.storage.home import mods_folder
from game.storage.text import read_up_to
from rules.phrases import say

if TYPE_CHECKING:
    from game.mods.order import Gathered


def installed(folder: Path | None = None) -> list[Mod]:
    """The player's mods, then the samples. An edited copy of a sample takes its place."""
    paths = _entries(folder or mods_folder())
    mods: dict[str, Mod] = {}
    for mod in map(mod_at, filter(_is_mod, paths)):
        mod = replace(mod, name=mod.label) if fold(mod.name) in mods else mod
        mods[fold(mod.name)] = mod
    samples = {fold(mod.name): mod for mod in shipped_samples() if fold(mod.name) not in mods}
    # These never take the name of another: an archive may well lie beside what was unpacked from it.
    for mod in map(mod_at, filter(_is_stray, paths)):
        if fold(mod.name) not in samples:
            mods.setdefault(fold(mod.name), mod)
    return [*mods.values(), *samples.values()]


def shipped_samples() -> list[Mod]:
    return _shipped("samples")


def journey() -> list[Mod]:
    """The shipped challenges. They are found by name, but the list of mods does not show them."""
    return _shipped("journey")


def known(folder: Path | None = None) -> list[Mod]:
    return [*installed(folder), *journey()]


def named(name: str, mods: Iterable[Mod]) -> Mod | None:
    return next((mod for mod in mods if fold(name) in (fold(mod.name), fold(mod.label))), None)


def find(path_or_name: str, folder: Path | None = None) -> Mod:
    """The mod that a command's argument means. Its errors name it by its path. Raises BadRules."""
    path, mods = Path(path_or_name), known(folder)
    mod = named(path_or_name, mods)
    # A folder that only happens to have an installed mod's name does not hide it.
    if (
        path_or_name
        and lexists(path)
        and not (mod and path.is_dir() and not any(map(_is_mod, _entries(path))))
    ):
        return mod_at(path).by_path()
    if mod:
        return mod.by_path()
    for hidden in (f"{path}.txt", f"{path}.txt.txt"):  # Windows hides that ending.
        if lexists(hidden):
            return find(hidden, folder)
    if (
        RULES_ENDING.search(path_or_name)
        and (mod := named(stem_of(path_or_name), mods))
        and mod.is_lone_file
        and not mod.sample
    ):
        return mod.by_path()
    hint = _hint(path, [mod.name for mod in mods], folder or mods_folder())
    message = say("there is no such file, and no installed mod has that name. {hint}", hint=hint)
    raise refusal(path_or_name, message, 0)


def required_by(name: str, mod: Mod, mods: Sequence[Mod]) -> Mod | None:
    """What a `requires` means: one of these, or else a mod that lies beside the one that asks."""
    beside = (mod_at(path).by_path() for path in _entries(mod.path.parent) if _is_mod(path))
    found = named(name, mods) or next((other for other in beside if fold(other.name) == fold(name)), None)
    return found or (required_by(stem_of(name), mod, mods) if stem_of(name) != name else None)


def with_required(mods: Sequence[Mod]) -> "Gathered":
    """A command's mods and all that they require, read and in load order."""
    from game.mods.order import gather  # Late, so that the title opens without the parser.

    others = [mod.by_path() for mod in known()] if mods else []
    return gather(mods, lambda name, mod: required_by(name, mod, others))


def read_each(arguments: Sequence[str | Mod]) -> tuple["Gathered", list[Fault]]:
    """The same from paths or names too, with the faults of all that cannot be read."""
    results: list[Mod | BadRules] = []
    for argument in arguments:
        try:
            results.append(find(argument) if isinstance(argument, str) else argument)
        except BadRules as error:
            results.append(error)
    found = with_required([each for each in results if isinstance(each, Mod)])
    faults: list[Fault] = []
    for each in dict.fromkeys([*results, *found.required]):
        faults += found.faults.get(each, ()) if isinstance(each, Mod) else each.faults
    return found, faults


def read_all(paths_or_names: Sequence[str]) -> list[RulesFile]:
    """The rules files of a command's mods, in order. Raises one BadRules for all that cannot be read."""
    found, faults = read_each(paths_or_names)
    if faults:
        raise BadRules(faults)
    return [file for files in found.files.values() for file in files]


def _hint(path: Path, names: Sequence[str], folder: Path) -> str:
    stem = fold(path.name).partition(".")[0]
    for other in (*_entries(folder), *_entries(path.parent)):
        if (
            fold(other.name).partition(".")[0] == stem
            and other.suffix.lower() != ".png"
            and not _is_mod(other)
        ):
            return say("There is `{path}`, but the name of a mod ends in `.rules` or `.zip`", path=other)
    if near := difflib.get_close_matches(stem_of(path.name), names, n=1):
        return say("Did you mean `{name}`?", name=near[0])
    return say("Mods are installed in {folder}", folder=folder)


def _shipped(folder: str) -> list[Mod]:
    return [replace(mod_at(path), sample=True) for path in _entries(SHIPPED / folder) if _is_mod(path)]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(
            (path for path in folder.iterdir() if not is_litter(path.name)), key=lambda p: fold(p.name)
        )
    except OSError:
        return []


def _is_mod(path: Path) -> bool:
    try:
        return bool(RULES_ENDING.search(path.name)) or is_zip(path) or path.is_dir()
    except OSError:
        return False


def _is_stray(path: Path) -> bool:
    """Meant as a mod, but under another ending. If it cannot load, the list says why."""
    if _is_mod(path) or not (STRAY_ENDING.search(path.name) and path.is_file()):
        return False
    return path.suffix.lower() != ".txt" or starts_as_rules(partial(read_up_to, path))
