"""Use sprites.posters."""

from sprites.posters import poster

__all__ = ["poster"]
