"""Large pictures that are slow to paint, kept on disk for the next start."""

import os
import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache
from itertools import accumulate
from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import Point

from sprites.canvas import Canvas

_ROOM = 3  # On disk, so many times the room for pictures in memory.


@cache
def _version(folder: Path = Path(__file__).parent) -> int:
    """It changes with any file that a picture could be painted from."""
    marks = [
        _version(Path(each)) if each.is_dir() else hash((each.stat().st_size, each.stat().st_mtime_ns))
        for each in os.scandir(folder)
        if each.name != "__pycache__"
    ]
    return sum(marks)


def kept(canvas: Canvas, key: Hashable, size: Point, paint: Callable[[Canvas], object]) -> Surface:
    """As an opaque `canvas.baked`, without text. The key's `repr` must be the same in every run."""

    def load_or_paint(sheet: Canvas) -> None:
        assert folder
        name = zlib.crc32(repr((key, canvas.scale, canvas.look.high_contrast, _version())).encode())
        path = folder / "kept-{:x}-{}x{}.bmp".format(name, *sheet.surface.size)
        try:
            sheet.paste(pygame.image.load(path))
        except (OSError, pygame.error):
            paint(sheet)
            with suppress(OSError, pygame.error):
                _write(sheet.surface, path, _ROOM * canvas.cache.budget)

    folder = canvas.cache.folder
    return canvas.baked(key, size, load_or_paint if folder else paint, opaque=True)


def _write(picture: Surface, path: Path, room: int) -> None:
    """Each size of window and each release leaves its own files, so the oldest go."""
    path.parent.mkdir(parents=True, exist_ok=True)
    newest_first = sorted(path.parent.glob("*.bmp"), key=lambda file: -file.stat().st_mtime)
    totals = list(accumulate(file.stat().st_size for file in newest_first))
    for file, total in zip(newest_first, totals, strict=True):
        if total > room:
            file.unlink()
    draft = path.with_name(f"kept-draft-{os.getpid()}.bmp")
    pygame.image.save(picture, draft)
    draft.replace(path)
