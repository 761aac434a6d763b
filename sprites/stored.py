"""Pictures as large as the screen, which are slow to paint, kept on disk for the next start."""

import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import pygame

from sprites.canvas import Canvas


def version(files: Iterable[str | Path]) -> int:
    """It changes with the files that a picture is painted from."""
    return zlib.crc32(b"".join(Path(file).read_bytes() for file in files))


def recall(
    sheet: Canvas, folder: Path, name: str, details: object, paint: Callable[[Canvas], object], most: int = 1
) -> None:
    """Fill an opaque sheet from disk, or else paint it. The latest `most` pictures of a name are kept."""
    path = folder / f"{name}-{zlib.crc32(repr((details, sheet.surface.size)).encode()):x}.bmp"
    try:
        sheet.paste(pygame.image.load(path))
    except (OSError, pygame.error):
        paint(sheet)
        with suppress(OSError, pygame.error):
            folder.mkdir(parents=True, exist_ok=True)
            others = sorted(folder.glob(f"{name}-*"), key=lambda each: -each.stat().st_mtime)
            for stale in others[most - 1 :]:
                stale.unlink()
            draft = folder / f"{name}-draft-{os.getpid()}.bmp"
            pygame.image.save(sheet.surface, draft)
            draft.replace(path)
