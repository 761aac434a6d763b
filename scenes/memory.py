"""Keeping the process small, for handhelds with little memory."""

import sys
from contextlib import suppress
from importlib.util import find_spec

from sprites import fonts
from sprites.cache import Cache

_M_MMAP_THRESHOLD = -3
_LARGE = 64 * 1024


def do_without_openssl() -> None:
    """`hashlib` would load megabytes of it, for a few short hashes that Python can make by itself."""
    own = ("_md5", "_sha1", "_sha3", "_blake2", "_sha2" if sys.version_info >= (3, 12) else "_sha256")
    if all(map(find_spec, own)):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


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
