"""Large pictures that are slow to paint, kept on disk for the next start."""

import os
import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache
from inspect import getfile
from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import Point

from sprites import pen, theme
from sprites.canvas import Canvas

_MOST_FILES = 8  # Each size of window leaves its own.


@cache
def _version(*sources: str) -> int:
    return zlib.crc32(b"".join(Path(file).read_bytes() for file in sources))


def kept(
    canvas: Canvas, folder: Path | None, key: Hashable, size: Point, paint: Callable[[Canvas], object]
) -> Surface:
    """As an opaque `canvas.baked`. The key's `repr` must be the same in every run."""

    def load_or_paint(sheet: Canvas) -> None:
        assert folder
        version = _version(getfile(paint), pen.__file__, theme.__file__)
        name = zlib.crc32(repr((key, canvas.scale, canvas.look, version)).encode())
        path = folder / "kept-{:x}-{}x{}.bmp".format(name, *sheet.surface.size)
        try:
            sheet.paste(pygame.image.load(path))
        except (OSError, pygame.error):
            paint(sheet)
            with suppress(OSError, pygame.error):
                _write(sheet.surface, path)

    return canvas.baked(key, size, load_or_paint if folder else paint, opaque=True)


def _write(picture: Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    newest_first = sorted(path.parent.glob("kept-*"), key=lambda file: -file.stat().st_mtime)
    for stale in newest_first[_MOST_FILES - 1 :]:
        stale.unlink()
    draft = path.with_name(f"kept-draft-{os.getpid()}.bmp")
    pygame.image.save(picture, draft)
    draft.replace(path)
