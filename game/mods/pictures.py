"""The PNGs that a mod gives its cards and teams."""

import struct
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING

from game.errors import GameError
from game.mods.library import find, known
from game.mods.mod import Mod
from game.mods.packages import BadPackage, cause_of, fold, open_package, pictures_beside
from game.storage.documents import reason
from game.storage.text import MEGABYTE
from rules.phrases import say

if TYPE_CHECKING:
    from rules.catalogue import Picture

LARGEST_PICTURE = 8 * MEGABYTE
WIDEST_PICTURE = 2048

_PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
_PALETTE = 3
_CHANNELS = {0: 1, 2: 3, _PALETTE: 1, 4: 2, 6: 4}  # By the type of colour.


class BadPicture(GameError):
    """A picture that a rules file names but cannot have."""


def picture_of(picture: "Picture | None", extra_mods: Sequence[str] = ()) -> bytes | None:
    """The PNG of an entry's `picture`, if it can be had. A record can outlive the mod that holds it."""
    if picture is None:
        return None
    mods = known()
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
        raise BadPicture(
            say("`{picture}` is outside the mod. A picture must be in the mod's own folder", picture=picture)
        )
    mod = next((mod for mod in mods if mod.owns(file_name)), None)
    if mod is None:
        raise BadPicture(
            say("`{picture}` belongs to `{file}`, which is not installed", picture=picture, file=file_name)
        )
    beside = PurePosixPath(file_name.removeprefix(mod.label).lstrip("/")).parent
    try:
        package = pictures_beside(mod.path) if mod.is_lone_file else open_package(mod.path)
        read = {fold(name): read for name, read in package.items()}.get(fold(str(beside / wanted.as_posix())))
        if read is None:
            raise BadPicture(say("there is no picture `{picture}` in the mod's own folder", picture=picture))
        data = read(LARGEST_PICTURE)
    except BadPackage as error:
        raise BadPicture(say("`{picture}`: {cause}", picture=picture, cause=cause_of(error))) from error
    except OSError as error:
        raise BadPicture(
            say("cannot open `{picture}`: {reason}", picture=picture, reason=reason(error))
        ) from error
    _check(picture, data)
    return data


def _check(picture: str, data: bytes) -> None:
    if len(data) > LARGEST_PICTURE:
        raise BadPicture(
            say(
                "`{picture}` is larger than the limit of {most} MB",
                picture=picture,
                most=LARGEST_PICTURE // MEGABYTE,
            )
        )
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + 8:
        raise BadPicture(
            say("`{picture}` is not a PNG. Export it as one: a new name is not enough", picture=picture)
        )
    width, height = struct.unpack_from(">II", data, len(_PNG_START))
    if max(width, height) > WIDEST_PICTURE:
        raise BadPicture(
            say(
                "`{picture}` is {size}, and the limit is {most} on each side",
                picture=picture,
                size=f"{width}×{height}",
                most=WIDEST_PICTURE,
            )
        )


def is_whole(png: bytes) -> bool:
    """Whether a PNG that `read_picture` gave holds all its pixels. Too slow for play, which only tries."""
    chunks: dict[bytes, list[bytes]] = {}
    at = _PNG_START.index(b"IHDR") - 4
    while at + 12 <= len(png) and b"IEND" not in chunks:
        length, kind = struct.unpack_from(">I4s", png, at)
        end = at + 8 + length
        needed = kind in (b"IHDR", b"PLTE", b"IDAT")  # A decoder skips any other chunk that is damaged.
        if needed and png[end : end + 4] != zlib.crc32(png[at + 4 : end]).to_bytes(4):
            return False
        chunks.setdefault(kind, []).append(png[at + 8 : end])
        at = end + 4
    try:
        width, height, depth, colours = struct.unpack_from(">IIBB", chunks[b"IHDR"][0])
        size = height * (1 + (width * depth * _CHANNELS[colours] + 7) // 8)
        pixels = zlib.decompressobj().decompress(b"".join(chunks[b"IDAT"]), size or 1)
    except (KeyError, zlib.error):
        return False
    return width > 0 and len(pixels) == size and (colours != _PALETTE or b"PLTE" in chunks)
