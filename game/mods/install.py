"""Adds a mod to the mods folder: one that was dropped on the window, or a new one. Nothing is lost."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath

from game.errors import BadRules, GameError, refusal
from game.games import game_called
from game.mods.library import installed, known
from game.mods.mod import Mod, mod_at
from game.mods.packages import (
    LARGEST_UNPACKED,
    RULES_ENDING,
    BadPackage,
    Package,
    cause_of,
    fold,
    is_litter,
    is_zip,
    open_package,
    printable,
    rules_in,
    starts_as_rules,
)
from game.storage.disk import unused
from game.storage.documents import reason
from game.storage.text import MEGABYTE, read_up_to
from rules.phrases import say

# What some system refuses in a file's name. A mod should travel.
_UNFIT_NAME = re.compile(
    r'[<>:"/\\|?*\x00-\x1f\x7f-\x9f\ud800-\udfff]|^(con|prn|aux|nul|com\d|lpt\d)$|[. ]$', re.IGNORECASE
)
# What a browser, a file manager or an author adds to the name of a newer copy.
_COPY_MARK = re.compile(
    r"( ?\(\d+\)| (- )?(copy|複製|副本)( \d+)?|[-_ ]v\d+(\.\d+)*|[-_ ]\d+(\.\d+)+)+$", re.I
)


def install(source: Path, folder: Path, old: Mod | None = None) -> Mod:
    """Copy a file, folder or zip in, or find the same one already there. Raises BadRules.

    It takes the name and the place of `old`, which is moved to `old_copies`.
    """
    with _copying(source, folder):
        contents = _contents(source)
        if twin := _twin(contents, folder):
            return twin
        name = old.name if old else mod_at(source).name.lstrip(".~$") or "mod"
        ending = ".zip" if is_zip(source) else "" if source.is_dir() or len(contents) > 1 else ".rules"
        path = folder / f"{name if old else _free_name(name, ending, folder)}{ending}"
        return _place(path, source if ending else contents, old)


def editable_copy(mod: Mod, folder: Path) -> Mod:
    """Put a sample or a zip in the mods folder as plain files, in its place. Raises BadRules."""
    with _copying(mod.path, folder):
        contents = _contents(mod.path)
        if mod.is_lone_file and len(contents) == 1:
            return _place(folder / f"{mod.name}.rules", mod.path, mod)
        return _place(folder / _free_name(mod_at(mod.path).name, "", folder, mod), contents, mod)


def _place(path: Path, content: Path | dict[str, bytes], old: Mod | None) -> Mod:
    folder = path.parent
    with drafted(path) as draft:
        if isinstance(content, Path):
            shutil.copyfile(content, draft)
        else:
            for member, data in content.items():
                (draft / member).parent.mkdir(parents=True, exist_ok=True)
                (draft / member).write_bytes(data)
        # A zip and the folder that was unpacked from it may both be in the way.
        for earlier in (old.path, path) if old else ():
            if earlier.parent == folder and earlier.exists():
                old_copies(folder).mkdir(exist_ok=True)
                shutil.move(earlier, unused(old_copies(folder) / earlier.name))
    return next(mod for mod in installed(folder) if mod.path == path)


def updated_by(source: Path, folder: Path) -> Mod | None:
    """The installed mod that this seems to be another version of. Raises BadRules."""
    with _copying(source, folder):
        if _twin(_contents(source), folder):
            return None
    new, mods = mod_at(source), installed(folder)
    for name in (new.name, _COPY_MARK.sub("", new.name)):
        if alike := next((mod for mod in mods if fold(mod.name) == fold(name)), None):
            return alike
    adds = additions(new)
    others = ((mod, additions(mod)) for mod in mods if not mod.sample)
    return next((mod for mod, theirs in others if 2 * len(adds & theirs) > len(adds | theirs)), None)


def additions(mod: Mod) -> set[tuple[str | None, str, str]]:
    """The game, kind and ID of each. Two mods that share one cannot both be on."""
    from game.summaries import skim

    with suppress(BadRules):
        return {(summary.game, *key) for summary in map(skim, mod.read()) for key in summary.adds}
    return set()


def old_copies(folder: Path) -> Path:
    return folder.with_name("set-aside")


def create(name: str, game: str, folder: Path, language: str = "en") -> Mod:
    """Write a working mod to start from. Raises GameError."""
    name = RULES_ENDING.sub("", name.strip())
    if not name or len(name) > 60 or is_litter(name) or _UNFIT_NAME.search(name):
        raise GameError(
            say(
                "error: `{name}` cannot name a file. Use up to 60 letters, digits, spaces, - and _", name=name
            )
        )
    for mod in known(folder):
        if fold(mod.name) == fold(name):
            raise GameError(
                say("error: there is already a mod called `{name}`, at {path}", name=mod.name, path=mod.path)
            )
    # The ID comes from the name, so that two new mods do not clash.
    id = "_".join(["my", *re.findall(r"[^\W_]+", fold(name))])
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", name)) or name
    words = {"my_idea": id, "My Idea": title, "MOD_NAME": f'"{name}"' if " " in name else name}
    english = game_called(game).template
    translated = english.with_suffix(f".{language}.rules")
    template = (translated if translated.exists() else english).read_text(encoding="utf-8")
    path = folder / f"{name}.rules"
    try:
        with drafted(path) as draft:
            draft.write_text(re.sub("|".join(words), lambda found: words[found[0]], template), "utf-8")
    except OSError as error:
        raise cannot_write(path, error) from error
    return mod_at(path)


def create_unnamed(game: str, folder: Path, language: str) -> Mod:
    """The same, for a player who may have no keyboard."""
    return create(_free_name(f"{game}-idea", ".rules", folder), game, folder, language)


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A place out of sight to make a file or folder in, so that a full disk leaves no half of it."""
    with suppress(FileExistsError):  # A file is in the way, which the next line says more truly.
        path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as hidden:
        yield (draft := Path(hidden, path.name))
        draft.replace(path)


def cannot_write(path: Path, error: OSError) -> BadRules:
    return refusal(printable(str(path)), say("cannot write this: {reason}", reason=reason(error)), 0)


@contextmanager
def _copying(source: Path, folder: Path) -> Iterator[None]:
    try:
        yield
    except BadPackage as error:
        raise refusal(printable(source.name), cause_of(error), 0) from error
    except OSError as error:
        message = say("cannot copy it to {folder}: {reason}", folder=folder, reason=reason(error))
        raise refusal(printable(source.name), message, 0) from error


def _free_name(stem: str, ending: str, folder: Path, leaving: Mod | None = None) -> str:
    taken = {fold(mod.name) for mod in known(folder) if mod != leaving}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(
        name for name in names if fold(name) not in taken and not (folder / f"{name}{ending}").exists()
    )


def _files_of(path: Path) -> Package:
    """For a lone file, itself and the pictures that it names."""
    package, mod = open_package(path), mod_at(path)
    if not mod.is_lone_file:
        return {name: package[name] for name in (*rules_in(package), *package)}
    (read,) = package.values()
    if not (RULES_ENDING.search(path.name) or starts_as_rules(read)):
        read(1000)  # Which says so if it is an archive.
        raise BadPackage(
            say("this is not a mod. A mod is a `.rules` file, or a folder or zip that holds one")
        )
    from game.summaries import describe

    files = {f"{mod.name.lstrip('.~$') or 'mod'}.rules": read}
    with suppress(BadRules):
        for picture in describe(mod.read()[0]).pictures:
            if found := _picture_below(path.parent, picture):
                files[printable(found.relative_to(path.parent).as_posix())] = partial(read_up_to, found)
    return files


def _picture_below(folder: Path, picture: str) -> Path | None:
    """Step by step through what is listed, so that no name or link leads out of the folder."""
    found: Path | None = folder
    for part in PurePosixPath(picture).parts:
        entries = found.iterdir() if found and found.is_dir() else ()
        found = next(
            (path for path in entries if fold(path.name) == fold(part) and not path.is_symlink()), None
        )
    return found if found and found.suffix.lower() == ".png" and found.is_file() else None


def _contents(path: Path) -> dict[str, bytes]:
    contents = {}
    room = LARGEST_UNPACKED
    for member, read in _files_of(path).items():
        contents[member] = read(room)
        room -= len(contents[member])
        if room < 0:
            raise BadPackage(
                say("it is larger than the limit of {most} MB", most=LARGEST_UNPACKED // MEGABYTE)
            )
    return contents


def _twin(contents: dict[str, bytes], folder: Path) -> Mod | None:
    """The installed mod that has just these files, whatever they are called."""
    for mod in installed(folder):
        with suppress(BadPackage, OSError):
            package = _files_of(mod.path)
            if len(package) == len(contents):
                pairs = zip(_by_kind(package), _by_kind(contents), strict=True)
                if all(package[own](len(contents[other])) == contents[other] for own, other in pairs):
                    return mod
    return None


def _by_kind(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: (not RULES_ENDING.search(name), name))
