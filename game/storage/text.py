"""Reads text as people's editors really save it."""

import codecs
from pathlib import Path

MEGABYTE = 1024 * 1024

# UTF-32 comes first, since its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_PLAIN = (
    (b"{\\rtf", "rich text (RTF)"),
    (b"PK\x03\x04", "a zip or a word processor's document"),
    (b"\xd0\xcf\x11\xe0", "a word processor's document"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
)


class NotText(Exception):
    """Bytes that cannot be read as text without guessing."""

    def __init__(self, cause: str, before: str = "") -> None:
        super().__init__(cause)
        lines = _unix_lines(before).split("\n")
        self.line, self.column = len(lines), len(lines[-1]) + 1


def read_up_to(path: Path, limit: int) -> bytes:
    """A file's bytes. There is one more than `limit` if the file is too large."""
    with path.open("rb") as file:
        # Asking for all that may be would set that much memory aside, however small the file.
        data = bytearray()
        while len(data) <= limit and (piece := file.read(min(1 << 16, limit + 1 - len(data)))):
            data += piece
    return bytes(data)


def decode(data: bytes) -> str:
    """Text with no byte-order mark, and with plain line ends."""
    for start, what in _NOT_PLAIN:
        if data.startswith(start):
            raise NotText(f"this is {what}, not plain text. Save it as plain text in UTF-8")
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding).lstrip("\ufeff")
        raise NotText(_diagnose(data, error), before) from error
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    if "\0" in text:
        raise NotText("this is not plain text: it has zero bytes", text[: text.index("\0")])
    return _unix_lines(text)


def decode_anyhow(data: bytes) -> str:
    """The same, with U+FFFD for whatever cannot be read."""
    return _unix_lines(data.decode(encoding_of(data), "replace").lstrip("\ufeff"))


def _unix_lines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each Latin letter.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) // 16:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _diagnose(data: bytes, error: UnicodeDecodeError) -> str:
    if error.end == len(data) and error.reason in ("unexpected end of data", "truncated data"):
        return "the file is cut short in the middle of a character"
    if error.encoding != "utf-8":
        return f"the file looks like {error.encoding.upper()}, but is damaged here"
    # Big5 and GBK spend two bytes on a character, so they seldom leave a high byte on its own.
    paired = any(byte > 127 for byte in data[error.start + 1 : error.start + 3])
    likely = "Big5 or GBK" if paired else "Windows-1252 or Big5"
    return (
        f"the file is not in UTF-8, but in an older encoding such as {likely} (Notepad's “ANSI”),"
        " which cannot be read without guessing. Save it again as UTF-8"
    )
