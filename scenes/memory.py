"""Keeping the process small, for handhelds with little memory."""

import sys
from contextlib import suppress

from sprites import fonts
from sprites.cache import Cache

_M_MMAP_THRESHOLD = -3
_LARGE = 64 * 1024


def make_room(cache: Cache) -> None:
    """Drop the pictures of the screens before this one, and hand their memory back to the system."""
    cache.clear()
    fonts.font.cache_clear()  # Each size keeps every glyph that it has drawn.
    if sys.platform == "linux":
        # Left alone, glibc puts ever larger surfaces on its heap, where freed ones are not given back.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes  # A handheld may lack the library that this needs.

            libc = ctypes.CDLL(None)
            libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
            libc.malloc_trim(0)
