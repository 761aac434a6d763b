"""What printed pages share: their type, their heading, and the frame of a card with words on it."""

from collections.abc import Callable

from pygame import FRect

from sprites import theme
from sprites.i18n import _
from sprites.paper.paper import Paper, fitted, set_text
from sprites.pen import darker, lighter
from sprites.theme import INK, WHITE, Colour, Style

MARGIN = 13
GREY, RULED, TINT = "#5f5a7d", "#b9b4d0", "#f1eefa"
STOCK = theme.CREAM  # Every card's border, so that a cut a little off shows no strip of its neighbour.
BORDER = 2.6
TITLE = Style(22, INK, display=True)
HEADING = Style(12, theme.RAISED, display=True)
BODY = Style(9.5, INK)
NOTE = Style(7.5, GREY)
_NAME = Style(15, WHITE, display=True)
_LEAST_PICTURE = 22  # Any lower, and its subject is cut off.


def heading(paper: Paper, title: str, note: str) -> None:
    page = paper.rect.inflate(-2 * MARGIN, -2 * MARGIN)
    paper.text(title, FRect(page.x, page.y, page.width * 0.55, 10), TITLE)
    paper.text(note, FRect(page.x + page.width * 0.56, page.y + 1, page.width * 0.44, 9), NOTE, "right")
    paper.box(FRect(page.x, page.y + 11, page.width, 0.8), theme.GOLD)


def below_heading(paper: Paper) -> FRect:
    return paper.rect.inflate(-2 * MARGIN, -2 * MARGIN - 15).move(0, 7.5)


def ruler(paper: Paper, start: tuple[float, float], length: int) -> None:
    x, y = start
    paper.line(start, (x + length, y), INK, 0.3)
    for mm in range(length + 1):
        paper.line((x + mm, y), (x + mm, y + (1.6 if mm % 5 else 2.6 if mm % 10 else 4)))
        if not mm % 10:
            paper.text(str(mm), FRect(x + mm - 4, y + 4.2, 8, 4), NOTE, "center")


def square(centre: tuple[float, float], side: float) -> FRect:
    return FRect(centre[0] - side / 2, centre[1] - side / 2, side, side)


def worded_card(
    paper: Paper,
    rect: FRect,
    colour: Colour,
    name: str,
    words: str,
    picture: Callable[[FRect], object],
    foot: str,
) -> bool:
    """A long text takes its room from the picture. Returns whether the card holds all its words."""
    frame = rect.inflate(-2 * BORDER, -2 * BORDER)
    paper.box(frame, darker(colour, 0.08), 3, INK, 0.5)
    inside = frame.inflate(-3, -3)
    title = FRect(inside.x + 1, inside.y, inside.width - 2, 8.6)
    paper.text(name, title, _NAME, "center")
    note = FRect(inside.x, title.bottom + 0.6, inside.width, inside.height - title.height - 3.4)
    needed = set_text(words, BODY.sized(8), note.width - 4).height + 4
    tall = min(inside.width * 2 / 3, note.height - needed - 1.4)
    if tall >= _LEAST_PICTURE:
        picture(window := FRect(note.topleft, (note.width, tall)))
        paper.box(window, None, 0.3, INK, 0.5)
        note = FRect(note.x, window.bottom + 1.4, note.width, note.height - tall - 1.4)
    paper.box(note, "#fffaf0", 1.8, INK, 0.5)
    room = note.inflate(-4, -3)
    if setting := fitted(words, BODY.sized(11), room.size):
        paper.put(setting, room, "left" if "\n" in words or len(setting.rows) > 7 else "center")
    else:
        paper.text(_("This card's text is on the pages headed “Long texts”."), room, BODY, "center")
    footing = FRect(inside.x, note.bottom + 0.4, inside.width, 3.4)
    paper.text(foot, footing, NOTE.sized(6.5).coloured(lighter(colour, 0.85)), "center")
    return bool(setting and fitted(name, _NAME, title.size))
