"""Until the showcase has moved."""

from scenes.cup.words import key_of

__all__ = ["key_of"]
