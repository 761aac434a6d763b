"""Handing freed memory back to the system, which glibc is slow to do by itself."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE = 64 * 1024


@cache
def _trimmer() -> Callable[[int], object] | None:
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes  # A handheld may lack the library that this needs.

            libc = ctypes.CDLL(None)
            # Left alone, it puts ever larger surfaces on its heap, and gives each thread a heap of its own.
            libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
            libc.mallopt(_M_ARENA_MAX, 1)
            return libc.malloc_trim
    return None


def trim() -> None:
    if malloc_trim := _trimmer():
        malloc_trim(0)
