"""Adds a mod to the mods folder: one that was dropped on the window, or a new one. Nothing is overwritten."""

import re
import shutil
import tempfile
from itertools import count
from pathlib import Path

from game.errors import GameError
from game.games import game_called
from game.mods.library import installed
from game.mods.mod import Mod, name_of
from game.mods.packages import (
    LARGEST_UNPACKED,
    RULES_ENDING,
    BadPackage,
    fold,
    is_litter,
    is_zip,
    open_package,
)
from game.storage.documents import reason
from game.storage.text import MEGABYTE

# What some system refuses in a file's name. A mod should travel.
_UNFIT_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^(con|prn|aux|nul|com\d|lpt\d)$|[. ]$', re.I)


def install(source: Path, folder: Path) -> Mod:
    """Copy a file, folder or zip in, or find the same one already there. Raises GameError."""
    try:
        return _install(source, folder)
    except BadPackage as error:
        raise GameError(f"{source.name}: error: {error}") from error
    except OSError as error:
        raise GameError(f"{source.name}: error: cannot copy it to {folder}: {reason(error)}") from error


def create(name: str, game: str, folder: Path) -> Mod:
    """Write a working mod to start from. Raises GameError."""
    name = RULES_ENDING.sub("", name.strip())
    if not name or len(name) > 60 or is_litter(name) or _UNFIT_NAME.search(name):
        raise GameError(f"error: `{name}` cannot name a file. Use up to 60 letters, digits, spaces, - and _")
    for mod in installed(folder):
        if fold(mod.name) == fold(name):
            raise GameError(f"error: there is already a mod called `{mod.name}`, at {mod.path}")
    # The ID comes from the name, so that two new mods do not clash.
    id = "_".join(["my", *re.findall(r"[^\W_]+", fold(name))])
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", name)) or name
    words = {"my_idea": id, "My Idea": title, "MOD_NAME": f'"{name}"' if " " in name else name}
    template = game_called(game).template.read_text(encoding="utf-8")
    path = folder / f"{name}.rules"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(re.sub("|".join(words), lambda found: words[found[0]], template))
    except OSError as error:
        raise GameError(f"{path}: error: cannot write this: {reason(error)}") from error
    return Mod(name, path, path.name)


def create_unnamed(game: str, folder: Path) -> Mod:
    """The same, for a player who may have no keyboard."""
    return create(_free_name(f"{game}-idea", ".rules", folder), game, folder)


def _free_name(stem: str, ending: str, folder: Path) -> str:
    taken = {fold(mod.name) for mod in installed(folder)}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(
        name for name in names if fold(name) not in taken and not (folder / f"{name}{ending}").exists()
    )


def _install(source: Path, folder: Path) -> Mod:
    if not (source.is_dir() or is_zip(source) or RULES_ENDING.search(source.name)):
        raise BadPackage("this is not a mod. A mod is a `.rules` file, or a folder or zip that holds one")
    contents = _contents(source)
    for mod in installed(folder):
        if _holds(mod, contents):
            return mod
    ending = "" if source.is_dir() else ".zip" if is_zip(source) else ".rules"
    name = _free_name(name_of(source).lstrip(".~$") or "mod", ending, folder)
    path = folder / f"{name}{ending}"
    folder.mkdir(parents=True, exist_ok=True)
    # It is put together out of sight, so that a full disk leaves no half of a mod.
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as hidden:
        draft = Path(hidden, path.name)
        if source.is_dir():
            for member, data in contents.items():
                (draft / member).parent.mkdir(parents=True, exist_ok=True)
                (draft / member).write_bytes(data)
        else:
            shutil.copyfile(source, draft)
        draft.rename(path)
    return Mod(name, path, path.name)


def _contents(path: Path) -> dict[str, bytes]:
    package = open_package(path)
    if not any(map(RULES_ENDING.search, package)):
        raise BadPackage("there is no file in it whose name ends in `.rules`")
    contents = {}
    room = LARGEST_UNPACKED
    for member, read in package.items():
        contents[member] = read(room)
        room -= len(contents[member])
        if room < 0:
            raise BadPackage(f"it is larger than the limit of {LARGEST_UNPACKED // MEGABYTE} MB")
    return contents


def _holds(mod: Mod, contents: dict[str, bytes]) -> bool:
    """Whether a mod has just these files, whatever they are called."""
    try:
        package = open_package(mod.path)
        if len(package) != len(contents):
            return False
        pairs = zip(sorted(package), sorted(contents), strict=True)
        return all(package[own](len(contents[other])) == contents[other] for own, other in pairs)
    except (BadPackage, OSError):
        return False
