"""Keeping the process small, for handhelds with little memory."""

import sys
from importlib.util import find_spec

from sprites import fonts, heap
from sprites.cache import Cache


def do_without_openssl() -> None:
    """`hashlib` would load megabytes of it, for a few short hashes that Python can make by itself."""
    own = ("_md5", "_sha1", "_sha3", "_blake2", "_sha2" if sys.version_info >= (3, 12) else "_sha256")
    if all(map(find_spec, own)):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def make_room(cache: Cache) -> None:
    """Drop the pictures of the screens before this one, and hand their memory back to the system."""
    cache.clear()
    fonts.font.cache_clear()  # Each size keeps every glyph that it has drawn.
    heap.trim()
