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

from game.protocols import RulesFile
from game.rules_files import game_of
from game.storage.documents import reason
from game.storage.text import MEGABYTE, NotText, decode, decode_anyhow, read_up_to
from rules.phrases import say

MOST_FILES = 5000
_SNIFFED = 20_000
LARGEST_ZIP = 32 * MEGABYTE
LARGEST_UNPACKED = 64 * MEGABYTE

RULES_ENDING = re.compile(r"(\.rules)+(\.txt)?$", re.IGNORECASE)
_ARCHIVE = r"\.(7z|rar|tgz|tar|gz|xz|bz2|zst)"
# What Notepad, a word processor or another packer makes of a mod's name.
STRAY_ENDING = re.compile(
    rf"(\.rules)*((\.txt)+|({_ARCHIVE})+)$|\.rule$|\.rules\.(rtf|docx?|odt|pdf|html?)$", re.IGNORECASE
)
_INNER_ARCHIVE = re.compile(rf"(\.zip|{_ARCHIVE})$", re.IGNORECASE)
_OTHER_ARCHIVES = {
    "7z": rb"7z\xbc\xaf\x27\x1c",
    "RAR": rb"Rar!\x1a\x07",
    "gzip": rb"\x1f\x8b\x08",
    "xz": rb"\xfd7zXZ\x00",
    "bzip2": rb"BZh\d1AY",
    "Zstandard": rb"\x28\xb5\x2f\xfd",
    "tar": rb".{257}ustar[\x00 ]",
}
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
# Of the names in a zip that does not say: Windows in Taiwan, China, Japan, Korea, Europe and Russia.
_OLD_ENCODINGS = ("cp950", "gb18030", "cp932", "cp949", "cp850", "cp852", "cp866", "cp1252")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

# By each member's path within the mod: a function that reads up to a limit, and one byte more.
Package = dict[str, Callable[[int], bytes]]


class BadPackage(Exception):
    """The message gives the cause."""


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return say("cannot open this: {reason}", reason=reason(error))
    message: str = error.args[0]
    return message


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def open_package(path: Path) -> Package:
    """Raises BadPackage or OSError, as reading a member does."""
    if path.is_dir():
        return _folder(path)
    return _zip(path) if is_zip(path) else {printable(path.name): partial(_read_plain, path)}


def rules_in(package: Package) -> list[str]:
    """The rules files of a folder or zip, in load order. Raises BadPackage if it has none."""
    members = sorted(package, key=fold)
    strays = (name for name in members if STRAY_ENDING.search(name) and starts_as_rules(package[name]))
    if found := list(filter(RULES_ENDING.search, members)) or list(strays):
        return found
    if inner := next(filter(_INNER_ARCHIVE.search, members), None):
        raise BadPackage(
            say("it holds no rules, but another archive, `{name}`. Unpack it, and use that one", name=inner)
        )
    raise BadPackage(say("there is no file in it whose name ends in `.rules`"))


def starts_as_rules(read: Callable[[int], bytes]) -> bool:
    """Tells a mod that was saved as text from a page to read."""
    try:
        start = decode_anyhow(read(_SNIFFED))
    except (BadPackage, OSError):
        return False
    return game_of(RulesFile("", start)) is not None


def pictures_beside(file: Path) -> Package:
    """What a lone file may show: the PNGs in its own folder, and none further down."""
    return {
        printable(path.name): partial(read_up_to, path)
        for path in file.parent.iterdir()
        if path.suffix.lower() == ".png" and path.is_file() and not path.is_symlink()
    }


def printable(name: str) -> str:
    """A file's name as text that can be shown and stored. A byte that is neither is written as in a URL."""
    return _UNPRINTABLE.sub(lambda found: f"%{ord(found[0]) & 0xFF:02X}", name)


def fold(name: str) -> str:
    """A name as it is compared, so that a mod works alike on every system's disks."""
    return unicodedata.normalize("NFKC", printable(name)).casefold()


def is_litter(name: str) -> bool:
    """Whether a system or an editor left this behind."""
    return name.startswith((".", "~$")) or name.upper() == "__MACOSX"


def _read_plain(path: Path, limit: int) -> bytes:
    data = read_up_to(path, limit)
    _refuse_other_formats(data)
    return data


def _refuse_other_formats(data: bytes) -> None:
    for kind, start in _OTHER_ARCHIVES.items():
        if re.match(start, data, re.DOTALL):
            raise BadPackage(
                say(
                    "this is a {kind} archive, and the game opens only zips."
                    " Unpack it and use the folder, or pack it again as a zip",
                    kind=kind,
                )
            )
    if _WEB_PAGE.match(data):
        raise BadPackage(say("this is a web page, not the mod. Go back to it, and download the file itself"))


def _folder(folder: Path) -> Package:
    package: Package = {}
    root = folder.resolve()
    seen = 0
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not is_litter(name)]
        seen += len(folders) + len(files)
        if seen > MOST_FILES:
            raise BadPackage(say("this folder has more than the limit of {most} files", most=MOST_FILES))
        for path in (Path(parent, name) for name in files if not is_litter(name)):
            if path.is_file():
                inside = not path.is_symlink() or path.resolve().is_relative_to(root)
                package[printable(path.relative_to(folder).as_posix())] = (
                    partial(read_up_to, path) if inside else _link
                )
    return package


def _link(limit: int) -> bytes:
    raise BadPackage(say("this is a link to a file outside the mod, and a mod may read only its own files"))


def _zip(path: Path) -> Package:
    data = read_up_to(path, LARGEST_ZIP)
    if len(data) > LARGEST_ZIP:
        raise BadPackage(say("this zip is larger than the limit of {most} MB", most=LARGEST_ZIP // MEGABYTE))
    # Each entry of a zip's index starts so. Counting them is far cheaper than reading a huge index.
    if data.count(b"PK\x01\x02") > MOST_FILES:
        raise BadPackage(say("this zip has more than the limit of {most} files", most=MOST_FILES))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        _refuse_other_formats(data)
        raise BadPackage(say("this is not a zip, or it is cut short. Download or pack it again")) from error
    if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
        raise BadPackage(
            say("unpacked, this zip is larger than the limit of {most} MB", most=LARGEST_UNPACKED // MEGABYTE)
        )
    return _members(archive, _encoding_of_names(archive))


def _members(archive: zipfile.ZipFile, encoding: str) -> Package:
    package: Package = {}
    for member in archive.infolist():
        parts = [part for part in _member_name(member, encoding).split("/") if part not in ("", ".")]
        if parts and not member.filename.endswith("/") and not any(map(is_litter, parts)):
            package["/".join(parts)] = partial(_unpack, archive, member)
    return package


def _member_name(member: zipfile.ZipInfo, encoding: str) -> str:
    name = member.filename
    # Without this flag the zip does not say how its names are encoded. macOS uses UTF-8 all the same.
    for each in () if member.flag_bits & 0x800 else (encoding, "utf-8"):
        with suppress(UnicodeError):
            name = member.orig_filename.encode("cp437").decode(each)
    return printable(name.replace("\\", "/"))


def _encoding_of_names(archive: zipfile.ZipFile) -> str:
    """The one in which most of its pictures have the names that its rules call them by."""
    unsure = [each for each in archive.infolist() if not (each.flag_bits & 0x800 or each.filename.isascii())]
    if not unsure:
        return _OLD_ENCODINGS[0]
    quoted: set[str] = set()
    for name, read in list(_members(archive, "ascii").items())[:100]:
        with suppress(BadPackage, NotText):
            if RULES_ENDING.search(name):
                quoted.update(re.split(r'["“”/\\]', fold(decode(read(MEGABYTE)))))

    def matches(encoding: str) -> int:
        names = (fold(_member_name(member, encoding)) for member in unsure)
        return sum(part in quoted for name in names for part in name.split("/"))

    return max(_OLD_ENCODINGS, key=matches)


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.flag_bits & 0x1:
        raise BadPackage(say("the zip has a password. Pack it again without one"))
    # Python cannot stop the other methods part of the way, so a small file could fill the memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadPackage(
            say("the zip uses an unusual compression. Pack it again as an ordinary zip (deflate)")
        )
    try:
        with archive.open(member) as file:
            return file.read(limit + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise BadPackage(say("the zip is damaged here. Download or pack it again")) from error
