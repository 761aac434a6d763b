"""What every stored TOML file has in common: a size limit, a `format`, and errors that name the file."""

import errno
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import cast

import tomli_w

from game.errors import GameError
from game.storage.text import MEGABYTE, NotText, decode, read_up_to

FORMAT = 1
LARGEST = 64 * MEGABYTE

# What word processors and Chinese input methods put in place of the signs of TOML.
_LOOK_ALIKE = re.compile("[\u00a0\u3000“”‘’，＝［］＂]")

# A file name that is not valid Unicode has lone surrogates, which TOML cannot hold. Each is stored as a zero
# character, which no name has, and its number.
_SURROGATE = re.compile("[\ud800-\udfff]")
_STORED_SURROGATE = re.compile("\0(d[89a-f][0-9a-f]{2})")

Document = dict[str, object]


class BadFile(GameError):
    """A stored file that is cut short, edited wrongly or too new."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(f"{_one_line(source)}: error: {cause}")
        self.cause = cause


class TooNew(BadFile):
    """Its entries may mean something else now, so none of them is to be used."""


def stored(text: str) -> bytes:
    """A document's bytes. Raises OSError rather than give what `parse_document` would refuse."""
    try:
        data = text.encode()
    except UnicodeEncodeError:
        data = _SURROGATE.sub(lambda found: f"\\u0000{ord(found[0]):x}", text).encode()
    if len(data) > LARGEST:
        raise OSError(errno.EFBIG, f"the file would be larger than the limit of {LARGEST // MEGABYTE} MB")
    return data


def listing(key: str, rows: Iterable[object]) -> str:
    """A document of one list, a row to a line. The list is last, so no part of it reads as whole."""
    return f"format = {FORMAT}\n{key} = [\n" + "".join(f"    {_inline(row)},\n" for row in rows) + "]\n"


def _inline(value: object) -> str:
    """A value as TOML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(value) if type(value) is int else tomli_w.dumps({"v": value})[len("v = ") : -1]


def _key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else _inline(key)


def parse_toml(text: str) -> Document:
    document = tomllib.loads(text)
    return cast(Document, _with_surrogates(document)) if "\\u0000d" in text else document


def _with_surrogates(value: object) -> object:
    if isinstance(value, dict):
        return {key: _with_surrogates(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_surrogates(each) for each in value]
    if isinstance(value, str):
        return _STORED_SURROGATE.sub(lambda found: chr(int(found[1], 16)), value)
    return value


def read_document(path: Path) -> Document:
    """Raises BadFile for what is in the file, and OSError if it cannot be opened."""
    return parse_document(read_up_to(path, LARGEST), str(path))


def parse_document(data: bytes, source: str) -> Document:
    if len(data) > LARGEST:
        raise BadFile(source, f"the file is larger than the limit of {LARGEST // MEGABYTE} MB")
    try:
        document = parse_toml(text := decode(data))
    except NotText as error:
        raise BadFile(source, f"line {error.line}: {error}") from error
    except RecursionError as error:
        raise BadFile(source, "its lists are nested too deeply") from error
    except ValueError as error:
        raise BadFile(source, _diagnose(text, error)) from error
    if not document:
        raise BadFile(source, "the file is empty")
    format = document.get("format")
    if format is None:
        raise BadFile(source, f"`format = {FORMAT}` is missing: the file is cut short, or is not one of ours")
    if not isinstance(format, int) or isinstance(format, bool) or format < 1:
        raise BadFile(source, f"`format` must be a whole number, such as {FORMAT}")
    if format > FORMAT:
        cause = f"it has format {format}, from a newer Two Fields. This one reads format {FORMAT}"
        raise TooNew(source, cause)
    return document


def _diagnose(text: str, error: ValueError) -> str:
    lines = text.split("\n")
    found = re.search(r"at line (\d+),", str(error))
    number = int(found[1]) if found else 0
    if "end of document" in str(error) or number == len(lines):
        return f"the file is cut short, or its end is wrong: {error}"
    cause = f"this is not valid TOML: {error}"
    if odd := number and _LOOK_ALIKE.search(lines[number - 1]):
        cause += f". That line has a {unicodedata.name(odd[0]).lower()}: type the plain sign in its place"
    return cause


def _one_line(name: str) -> str:
    return name.replace("\n", "\\n")


def whole(value: object) -> int | None:
    """The value, if it is a whole number. To Python `true` is one too."""
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def words(value: object) -> list[str] | None:
    """The value, if it is a list of strings."""
    return value if isinstance(value, list) and all(isinstance(item, str) for item in value) else None


def reason(error: OSError) -> str:
    return error.strerror or str(error)
