"""Small signs, drawn on a grid of 24."""

import functools

from sprites import svg
from sprites.theme import Colour

_STROKED = {
    "left": "M15 5 8 12l7 7",
    "right": "M9 5l7 7-7 7",
    "up": "M5 15l7-7 7 7",
    "down": "M5 9l7 7 7-7",
    "check": "M4.5 13l5 5 10-11",
    "cross": "M6 6l12 12M18 6 6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "menu": "M4.5 6h15M4.5 12h15M4.5 18h15",
    "undo": "M9 4 4 9l5 5M4.5 9H14a5.5 5.5 0 0 1 0 11h-4",
    "redo": "M15 4l5 5-5 5M19.5 9H10a5.5 5.5 0 0 0 0 11h4",
    "turn": "M20 4v5.5h-5.5M19.5 9.5A8 8 0 1 0 19.3 15.5",
    "book": "M12 6.5C10 4.5 6 4.5 3 5.5v13c3-1 7-1 9 1 2-2 6-2 9-1v-13c-3-1-7-1-9 1v13",
    "bulb": "M9.5 21h5M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5z",
    "eye": "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2",
    "sliders": "M4 6h16M4 12h16M4 18h16M9 3.8v4.4M16 9.8v4.4M8 15.8v4.4",
    "power": "M12 3v8M7 6.5a7.8 7.8 0 1 0 10 0",
    "trophy": "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7 6H3.5c0 3.5 1.5 5 4 5M17 6h3.5c0 3.5-1.5 5-4 5"
    "M12 15v5M8 20.5h8",
    "warning": "M12 3.5 2.5 20h19zM12 10v3.5M12 17v.1",
    "lock": "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
    "calendar": "M4 6h16v14H4zM4 11h16M8.5 3.5V7M15.5 3.5V7",
    "pause": "M8 5v14M16 5v14",
    "first": "M6 5v14M18 5l-7 7 7 7",
    "last": "M18 5v14M6 5l7 7-7 7",
    "erase": "M9 6h12v12H9l-6-6zM12.5 10l4 4M16.5 10l-4 4",
    "pad_cross": "M6 6l12 12M18 6 6 18",
    "pad_circle": "M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15",
    "pad_square": "M5.5 5.5h13v13h-13z",
    "pad_triangle": "M12 4.5 4 18.5h16z",
}
_FILLED = {
    "play": "M7 4.5v15L19.5 12z",
    "star": "M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z",
    "triangle": "M12 3.5 21 19.5H3z",
    "heart": "M12 20.5C-3 10.5 5.5-.5 12 7.5c6.5-8 15 3 0 13z",
    "square": "M5 5h14v14H5z",
    "diamond": "M12 2.5 20 12l-8 9.5L4 12z",
    "moon": "M13 3.5A8.6 8.6 0 1 0 20.5 15 7.5 7.5 0 0 1 13 3.5z",
    "crown": "M4 18.5 2.5 7l5.5 4.5L12 4.5l4 7L21.5 7 20 18.5z",
    "puzzle": "M4 8h4.5a3 3 0 1 1 3.5 0h4.5v4.5a3 3 0 1 1 0 3.5v4.5H4V16.5a2.6 2.6 0 1 0 0-4.5z",
    "spark": "M12 2c1 7 3 9 10 10-7 1-9 3-10 10-1-7-3-9-10-10 7-1 9-3 10-10z",
}


def exists(name: str) -> bool:
    return name in _STROKED or name in _FILLED


def shape(name: str, colour: Colour) -> str:
    """The sign as an element to place in other SVG."""
    fill, width, path = (colour, 1.4, _FILLED[name]) if name in _FILLED else ("none", 2.7, _STROKED[name])
    return (
        f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


@functools.cache
def markup(name: str, colour: Colour) -> str:
    return svg.document(24, 24, shape(name, colour))
