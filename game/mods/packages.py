"""The files of one mod, whether it is a lone file, a folder or a zip.

A package lists its own members, and reads nothing else. That is what keeps a mod inside itself.
"""

import io
import os
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage.text import MEGABYTE, read_up_to

MOST_FILES = 5000
LARGEST_ZIP = 32 * MEGABYTE
LARGEST_UNPACKED = 64 * MEGABYTE

RULES_ENDING = re.compile(r"(\.rules)+(\.txt)?$", re.IGNORECASE)

# By each member's path within the mod: a function that reads up to a limit, and one byte more.
Package = dict[str, Callable[[int], bytes]]


class BadPackage(Exception):
    """The message gives the cause."""


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def open_package(path: Path) -> Package:
    """Raises BadPackage or OSError, as reading a member does."""
    if path.is_dir():
        return _folder(path)
    return _zip(path) if is_zip(path) else {path.name: partial(read_up_to, path)}


def pictures_beside(file: Path) -> Package:
    """What a lone file may show: the PNGs in its own folder, and none further down."""
    return {
        path.name: partial(read_up_to, path)
        for path in file.parent.iterdir()
        if path.suffix.lower() == ".png" and path.is_file() and not path.is_symlink()
    }


def fold(name: str) -> str:
    """A name as it is compared, so that a mod works alike on every system's disks."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_litter(name: str) -> bool:
    """Whether a system or an editor left this behind."""
    return name.startswith((".", "~$")) or name.upper() == "__MACOSX"


def _folder(folder: Path) -> Package:
    package: Package = {}
    root = folder.resolve()
    seen = 0
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        seen += len(folders) + len(files)
        if seen > MOST_FILES:
            raise BadPackage(f"this folder has more than the limit of {MOST_FILES} files")
        for path in (Path(parent, name) for name in files if not is_litter(name)):
            if path.is_file():
                inside = not path.is_symlink() or path.resolve().is_relative_to(root)
                package[path.relative_to(folder).as_posix()] = partial(read_up_to, path) if inside else _link
    return package


def _link(limit: int) -> bytes:
    raise BadPackage("this is a link to a file outside the mod, and a mod may read only its own files")


def _zip(path: Path) -> Package:
    data = read_up_to(path, LARGEST_ZIP)
    if len(data) > LARGEST_ZIP:
        raise BadPackage(f"this zip is larger than the limit of {LARGEST_ZIP // MEGABYTE} MB")
    # Each entry of a zip's index starts so. Counting them is far cheaper than reading a huge index.
    if data.count(b"PK\x01\x02") > MOST_FILES:
        raise BadPackage(f"this zip has more than the limit of {MOST_FILES} files")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise BadPackage("this is not a zip, or it is cut short. Download or pack it again") from error
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise BadPackage(f"unpacked, this zip is larger than the limit of {LARGEST_UNPACKED // MEGABYTE} MB")
    package: Package = {}
    for member in archive.infolist():
        parts = [part for part in _member_name(member).split("/") if part not in ("", ".")]
        if parts and not member.filename.endswith("/") and not any(map(is_litter, parts)):
            package["/".join(parts)] = partial(_unpack, archive, member)
    return package


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:
        # The zip does not say how its names are encoded. macOS uses UTF-8, and Windows in Taiwan Big5.
        for encoding in ("utf-8", "cp950"):
            with suppress(UnicodeError):
                name = member.orig_filename.encode("cp437").decode(encoding)
                break
    return name.replace("\\", "/")


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.flag_bits & 0x1:
        raise BadPackage("the zip has a password. Pack it again without one")
    # Python cannot stop the other methods part of the way, so a small file could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadPackage("the zip uses an unusual compression. Pack it again as an ordinary zip (deflate)")
    try:
        with archive.open(member) as file:
            return file.read(limit + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise BadPackage("the zip is damaged here. Download or pack it again") from error
