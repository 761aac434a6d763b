"""How a team looks. What its rules leave out is invented from its ID, so it is the same in every game."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from sprites.pen import is_pale
from sprites.theme import Colour

_DEEP = ("#d9363e", "#1f63c6", "#15935a", "#7a3fc0", "#e8701a", "#0f8f9e", "#c22f7d", "#27357e")
_PALE = ("#ffffff", "#ffd43b", "#fff0c9", "#a8e0ff")


class Badge(NamedTuple):
    """A shape on a flag. Its size and its place across are shares of the flag's height and width."""

    shape: str
    colour: Colour
    size: float
    x: float


class Cloth(NamedTuple):
    upright: bool
    stripes: tuple[tuple[Colour, int], ...]
    badges: tuple[Badge, ...]


class Kit(NamedTuple):
    name: str
    shirt: Colour
    trim: Colour
    cloth: Cloth | None  # None flies the picture instead.
    picture: bytes | None  # A mod's PNG.
    genes: int  # Chooses the footballer's face, hair and shirt pattern.


def tailor(
    id: str,
    name: str,
    colours: Sequence[Colour] = (),
    cloth: Cloth | None = None,
    picture: bytes | None = None,
) -> Kit:
    genes = zlib.crc32(id.encode())
    deep, pale = _DEEP[genes % len(_DEEP)], _PALE[genes // 8 % len(_PALE)]
    known = list(dict.fromkeys([*colours, *(colour for colour, _ in (cloth.stripes if cloth else ()))]))
    shirt = known[0] if known else deep
    trim = known[1] if len(known) > 1 else deep if is_pale(shirt) else pale
    if not cloth and not picture:
        cloth = _invent(shirt, trim, genes // 32)
    return Kit(name, shirt, trim, cloth, picture, genes)


def _invent(main: Colour, second: Colour, genes: int) -> Cloth:
    shape = ("star", "sun", "diamond", "shield", "disc")[genes // 4 % 5]
    return (
        Cloth(True, ((main, 1), (second, 2), (main, 1)), (Badge(shape, main, 0.5, 0.5),)),
        Cloth(False, ((second, 1), (main, 4), (second, 1)), (Badge(shape, second, 0.48, 0.5),)),
        Cloth(False, ((main, 1),), (Badge("cross", second, 0.22, 0.36),)),
        Cloth(True, ((second, 2), (main, 3)), (Badge(shape, main, 0.4, 0.2),)),
    )[genes % 4]
