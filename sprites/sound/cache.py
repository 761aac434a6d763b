"""Keeps finished sounds on disk. It is only a saving: whatever goes wrong, the sound is made again."""

import struct
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from sprites.sound.mixdown import Work

_HEADER = struct.Struct("<III")  # The edition, then the length and checksum of the samples.
_PIECE = 1 << 15


@cache
def _edition() -> int:
    """Changes whenever the code that makes the sounds does."""
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def read(path: Path) -> Work[bytearray | None]:
    with suppress(OSError, struct.error), path.open("rb") as file:
        edition, length, checksum = _HEADER.unpack(file.read(_HEADER.size))
        samples, found = bytearray(), 0
        while edition == _edition() and (piece := file.read(_PIECE)):
            samples += piece
            found = zlib.crc32(piece, found)
            yield
        if samples and (len(samples), found) == (length, checksum):
            return samples
    return None


def write(path: Path, samples: bytearray) -> Work[None]:
    """The header goes in last, so a file that was cut short is never taken for a whole one."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.seek(_HEADER.size)
            checksum = 0
            for start in range(0, len(samples), _PIECE):
                piece = samples[start : start + _PIECE]
                file.write(piece)
                checksum = zlib.crc32(piece, checksum)
                yield
            file.seek(0)
            file.write(_HEADER.pack(_edition(), len(samples), checksum))
