"""What a game hands over to be printed, and the parts that any game can have."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.mods.pictures import picture_of
from game.protocols import Entry, Rulebook
from scenes.names import number
from scenes.table.logbook import Topic, origin
from sprites import icons, pictures, svg, theme
from sprites.i18n import _, language
from sprites.paper import furniture
from sprites.paper.columns import Draw, Passage
from sprites.paper.forms import Form, Heading, Row
from sprites.paper.furniture import BORDER, square
from sprites.paper.paper import Paper, pixels
from sprites.pen import flat, glow, inked, lighter, oval, placed, slab
from sprites.theme import GOLD, INK, Style

CARD = 63, 88  # The card that a 65×90 mm sleeve is made for.
_TWIST = "#6b3fb5"

# Draws one side of a piece. False means that its words did not all fit.
Side = Callable[[Paper, FRect], bool | None]


class Piece(NamedTuple):
    front: Side  # The side that is cut from.
    back: Side
    entry: Entry | None = None
    bleed: str = furniture.STOCK  # The colour round its front.


class Pile(NamedTuple):
    """Pieces of one size, to cut out."""

    name: str
    size: tuple[float, float]
    pieces: Sequence[Piece]


class Parts(NamedTuple):
    guide: Sequence[Topic] = ()
    set_up: str = ""
    rulings: str = ""  # What the screen sees to, and people at a table must know.
    advice: str = ""  # On making these pieces.
    legend: Sequence[Passage] = ()
    piles: Sequence[Pile] = ()
    boards: Sequence[Draw] = ()  # Each fills a page.
    forms: Sequence[Form] = ()


def seat_headings(rulebook: Rulebook) -> list[Heading]:
    return [Heading(seat=seat) for seat in range(rulebook.players)]


def counters(rulebook: Rulebook) -> list[Entry]:
    """Those that players must keep. One with no name is a mod's own business, unless a text speaks of it."""
    tongue, every = language(), rulebook.program.of_kind("counter")
    generated = (it for it in rulebook.entries if every and it.text(tongue) == it.generated_text(tongue))
    spoken = {word for entry in generated for word in entry.mentions}
    return [counter for counter in every if counter.item.captions["name"] or counter.id in spoken]


def counter_row(counter: Entry, start: int) -> Row:
    return Row(counter.name(language()), _("Starts at {value}").format(value=number(start)), 13)


def twists(
    rulebook: Rulebook,
    extra_mods: Sequence[str],
    size: tuple[float, float],
    scenery: Callable[[Entry], str] | None = None,
) -> Pile:
    """`scenery` makes up a picture for a twist that has none."""

    def front(entry: Entry, paper: Paper, rect: FRect) -> bool:
        scene = scenery(entry) if scenery else ""
        picture = partial(_twist_picture, paper, picture_of(entry.picture, extra_mods), scene)
        name, words = entry.name(language()), entry.text(language())
        foot = f"{_('Twist')} · {origin(rulebook, entry)}"
        return furniture.worded_card(paper, rect, _TWIST, name, words, picture, foot)

    entries = (rulebook.entry("twist", id) for id in rulebook.twists)
    return Pile(_("Twists"), size, [Piece(partial(front, each), _twist_back, each) for each in entries])


def _spark(size: float) -> str:
    sign = placed(icons.shape("spark", INK), -size * 0.36, -size * 0.36, size * 0.03)
    return inked(oval(0, 0, size / 2), GOLD, size / 30) + sign


def _burst(width: float, height: float, body: str) -> str:
    rays = "".join(placed(flat("M0 0L-13-100H13z", lighter(_TWIST, 0.3)), 0, 0, 1, 30 * n) for n in range(12))
    middle = placed(rays + glow(0, 0, 26, "#fff6cf", 0.8) + body, width / 2, height / 2)
    return svg.document(width, height, flat(slab(0, 0, width, height), lighter(_TWIST, 0.16)) + middle)


def _twist_picture(paper: Paper, png: bytes | None, scene: str, window: FRect) -> None:
    image, most = pictures.decode(png), window.height - 3
    if scene and not image:
        paper.svg(scene, window)
        paper.svg(svg.document(12, 12, placed(_spark(11), 6, 6)), square((window.x + 6, window.y + 6), 10))
        return
    paper.svg(_burst(*window.size, "" if image else _spark(min(20, most))), window)
    if image:
        # No larger than it stays sharp at, unless that would make it too small to see.
        side = min(image.size) * 25.4 / 300
        place = square(window.center, min(most, max(16, side)))
        paper.box(place.inflate(3, 3), theme.CREAM, 3, INK, 0.4)
        paper.picture((png, place.size), place, lambda: pictures.cover(image, pixels(place.size)))


def _twist_back(paper: Paper, rect: FRect) -> None:
    frame = rect.inflate(-2 * BORDER - 2, -2 * BORDER - 2)
    paper.svg(_burst(round(frame.width), round(frame.height), _spark(28)), frame)
    paper.box(frame, None, 0.4, INK, 0.7)
    plate = FRect(frame.x + 10, frame.bottom - 19, frame.width - 20, 11)
    paper.box(plate, INK, 3)
    paper.text(_("Twist"), plate, Style(18, GOLD, display=True), "center")
