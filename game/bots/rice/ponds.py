"""The open paddies of a landscape as bitboards, so that a position can be judged without laying the card.

Here an open paddy is a pond: its squares, the four cells around each of them, and what stands in it. A card
is a few ponds too, and laying it merges those that share a square. The cells of a pond that no card covers
are its gap, and a pond with no gap is closed. `game.rice.board` explains the bits.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.moves import Position
from game.rice.landscape import Landscape, Tally
from game.rice.pieces import BUFFALO, FARMER, HOUSE, Face

Pond = tuple[int, int, int]  # Squares, cells, things.

# Things are counted in one number, ten bits for each kind, so that adding two of them adds all three counts.
_THING = {HOUSE: 1, FARMER: 1 << 10, BUFFALO: 1 << 20}


def tally(things: int) -> Tally:
    return Tally(things & 1023, things >> 10 & 1023, things >> 20)


@lru_cache(maxsize=1024)
def card_ponds(face: Face, side: int) -> tuple[tuple[Pond, ...], ...]:
    """For each turn. The card lies at (1, 1), so that the cells above it and to its left have bits too."""
    turned = []
    for turn in range(4):
        placed = face.placed(Position(1, 1, turn))
        pieces: list[Pond] = [(1 << y * side + x, 0, _THING[kind]) for (x, y), kind in placed.things]
        for diagonal in placed.diagonals:
            upper, lower = (1 << y * side + x for x, y in diagonal.sides)
            for squares in (upper, lower) if diagonal.path else (upper | lower,):
                pair = squares | squares >> 1
                pieces.append((squares, pair | pair >> side, 0))
        turned.append(tuple(merged([], pieces, 0)))
    return tuple(turned)


def merged(ponds: list[Pond], pieces: Sequence[Pond], shift: int) -> list[Pond]:
    for squares, cells, things in pieces:
        squares <<= shift
        cells <<= shift
        apart = []
        for pond in ponds:
            if pond[0] & squares:
                squares |= pond[0]
                cells |= pond[1]
                things += pond[2]
            else:
                apart.append(pond)
        apart.append((squares, cells, things))
        ponds = apart
    return ponds


def with_cards(ponds: list[Pond], landscape: Landscape, first: int) -> list[Pond]:
    """The ponds of a landscape, given those that it had before its card number `first`."""
    board = landscape.board
    for _, (x, y, turn), face in landscape.cards[first:]:
        ponds = merged(ponds, card_ponds(face, board.side)[turn], board.bit(x - 1, y - 1))
    return [pond for pond in ponds if pond[1] & board.covered != pond[1]]


@lru_cache(maxsize=4096)
def fits_one_card(gap: int, side: int) -> bool:
    """Whether one card could cover a gap, which has been shifted so that its first cell is bit 0."""
    cells = [divmod(bit + side // 2, side) for bit in range(gap.bit_length()) if gap >> bit & 1]
    shorter, longer = sorted(max(along) - min(along) for along in zip(*cells, strict=True))
    return shorter < 2 and longer < 3
