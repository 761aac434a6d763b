"""The PNGs that a mod gives its cards and teams."""

import struct
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from game.errors import GameError
from game.mods.library import find, installed
from game.mods.mod import Mod
from game.mods.packages import BadPackage, fold, open_package, pictures_beside
from game.storage.documents import reason
from game.storage.text import MEGABYTE

if TYPE_CHECKING:
    from rules.catalogue import Picture

LARGEST_PICTURE = 8 * MEGABYTE
WIDEST_PICTURE = 2048

_PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"


class BadPicture(GameError):
    """A picture that a rules file names but cannot have."""


def picture_of(picture: "Picture | None", extra_mods: Sequence[str] = ()) -> bytes | None:
    """The PNG of an entry's `picture`, if it can be had. A record can outlive the mod that holds it."""
    if picture is None:
        return None
    mods = installed()
    for path_or_name in extra_mods:
        with suppress(GameError):
            mods.insert(0, find(path_or_name))
    try:
        return read_picture(mods, picture.file, picture.path)
    except BadPicture:
        return None


def read_picture(mods: Sequence[Mod], file_name: str, picture: str) -> bytes:
    """The PNG that the rules file of that name calls `picture`. Raises BadPicture."""
    wanted = PureWindowsPath(picture)  # It takes either kind of slash.
    if wanted.anchor or ".." in wanted.parts:
        raise BadPicture(f"`{picture}` is outside the mod. A picture must be in the mod's own folder")
    mod = next((mod for mod in mods if mod.owns(file_name)), None)
    if mod is None:
        raise BadPicture(f"`{picture}` belongs to `{file_name}`, which is not installed")
    beside = PurePosixPath(file_name.removeprefix(mod.label).lstrip("/")).parent
    try:
        package = pictures_beside(mod.path) if mod.is_lone_file else open_package(mod.path)
        read = {fold(name): read for name, read in package.items()}.get(fold(str(beside / wanted.as_posix())))
        if read is None:
            raise BadPicture(f"there is no picture `{picture}` in the mod's own folder")
        data = read(LARGEST_PICTURE)
    except BadPackage as error:
        raise BadPicture(f"`{picture}`: {error}") from error
    except OSError as error:
        raise BadPicture(f"cannot open `{picture}`: {reason(error)}") from error
    _check(picture, data)
    return data


def _check(picture: str, data: bytes) -> None:
    if len(data) > LARGEST_PICTURE:
        raise BadPicture(f"`{picture}` is larger than the limit of {LARGEST_PICTURE // MEGABYTE} MB")
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + 8:
        raise BadPicture(f"`{picture}` is not a PNG. Export it as one: a new name is not enough")
    width, height = struct.unpack_from(">II", data, len(_PNG_START))
    if max(width, height) > WIDEST_PICTURE:
        raise BadPicture(f"`{picture}` is {width}×{height}, and the limit is {WIDEST_PICTURE} on each side")
