"""Words and numbers for tight places."""

from pygame import FRect
from pygame.typing import Point

from sprites import text
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.theme import Style

_TIGHTEST = 0.75


def line_height(canvas: Canvas) -> float:
    """The least that holds a line in the player's language. Chinese on a small screen needs more."""
    return max(15, text.smallest(_("Rank {rank}"), canvas.scale) / canvas.scale)


def fits(canvas: Canvas, words: str, style: Style, box: Point) -> bool:
    """Whether the words stay whole in a box, at the smallest size that is easy to read."""
    room = canvas.pixels(box)
    return text.set_block(words, style, text.smallest(words, canvas.scale), room[0]).fits(room)


def narrowest(canvas: Canvas, words: str, style: Style) -> float:
    """The width of one line at that size."""
    return (text.line_width(words, text.smallest(words, canvas.scale), style.display) + 1) / canvas.scale


def condenses(canvas: Canvas, words: str, style: Style, width: float) -> bool:
    """Whether `condensed` can make one line of the words."""
    return narrowest(canvas, words[:80], style) * _TIGHTEST <= width


def abridged(canvas: Canvas, name: str, style: Style, width: float, by_word: bool = True) -> str:
    """As much of a name as `condensed` can fit: all of it, its first word, or its first letters."""
    first = (name.partition(" ")[0] if by_word else name)[:60]
    forms = (name, *(f"{first[:end]}…" for end in range(len(first), 0, -1)))
    return next((form for form in forms if condenses(canvas, form, style, width)), "…")


def condensed(canvas: Canvas, words: str, rect: FRect, style: Style) -> None:
    """One centred line. Its letters get narrower once they can get no smaller."""
    squeeze = min(1, rect.width / narrowest(canvas, words, style))
    lettering = canvas.lettering(words, style._replace(wrap=False), (rect.width / squeeze + 1, rect.height))
    canvas.blit(lettering, rect.center, stretch=(squeeze, 1))


def short(value: int, below: int = 1_000_000) -> str:
    """A number in full while it is below a bound, and after that as 4K or 1.25M."""
    sign, size = "−" * (value < 0), abs(value)
    if size < below:
        return f"{sign}{size:,}"
    units = zip((1e15, 1e12, 1e9, 1e6, 1e3), "QTBMK", strict=True)
    unit, letter = next(pair for pair in units if size >= pair[0] * 0.9995)
    return f"{sign}{size / unit:.3g}{letter}"


def odds(pays: int) -> str:
    """From the gain for each 100 staked."""
    times = pays / 100
    return f"×{times:.4g}".replace("-", "−") if abs(times) < 999 else f"×{short(round(times), 1000)}"


def percent(share: int) -> str:
    return f"{share}%"


def change(points: int, below: int = 1_000_000) -> str:
    return "+" * (points > 0) + short(points, below)
