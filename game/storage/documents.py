"""What every stored TOML file has in common: a size limit, a `format`, and errors that name the file."""

import re
import tomllib
import unicodedata
from pathlib import Path

from game.errors import GameError
from game.storage.text import MEGABYTE, NotText, decode, read_up_to

FORMAT = 1
LARGEST = 8 * MEGABYTE

# What word processors and Chinese input methods put in place of the signs of TOML.
_LOOK_ALIKE = re.compile("[\u00a0\u3000“”‘’，＝［］＂]")

Document = dict[str, object]


class BadFile(GameError):
    """A stored file that is cut short, edited wrongly or too new."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(f"{source}: error: {cause}")
        self.cause = cause


def read_document(path: Path) -> Document:
    """Raises BadFile for what is in the file, and OSError if it cannot be opened."""
    return parse_document(read_up_to(path, LARGEST), str(path))


def parse_document(data: bytes, source: str) -> Document:
    if len(data) > LARGEST:
        raise BadFile(source, f"the file is larger than the limit of {LARGEST // MEGABYTE} MB")
    try:
        document = tomllib.loads(text := decode(data))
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
        raise BadFile(source, cause)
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


def whole(value: object) -> int | None:
    """The value, if it is a whole number. To Python `true` is one too."""
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def words(value: object) -> list[str] | None:
    """The value, if it is a list of strings."""
    return value if isinstance(value, list) and all(isinstance(item, str) for item in value) else None


def reason(error: OSError) -> str:
    return error.strerror or str(error)
