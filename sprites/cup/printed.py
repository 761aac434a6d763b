"""Cards, chips and the board on paper, from the table's own art."""

from collections.abc import Sequence

from pygame import FRect

from sprites import icons, theme
from sprites.cup import cards, flags, footballer, props
from sprites.cup.kit import Kit
from sprites.paper.furniture import BODY, BORDER, HEADING, NOTE, square
from sprites.paper.paper import Paper, fitted
from sprites.pen import lighter
from sprites.portraits import Mood
from sprites.theme import GOLD, INK, WHITE, Style

_ANY_NAME = "N"  # Holds the place of a name, which the screen would shorten sooner than paper must.
_NAME = Style(20, WHITE, display=True)
_GRASS, _MOWN = "#d9f2c4", "#c8eab0"


def card(paper: Paper, rect: FRect, kit: Kit | None, note: str = "") -> bool:
    """A team's face, or the back. Returns whether it holds the whole name."""
    place = FRect(0, 0, cards.WIDTH, cards.HEIGHT).fit(rect.inflate(-2 * BORDER, -2 * BORDER))
    blank = kit and kit._replace(name=_ANY_NAME)
    paper.art(
        ("team", blank),
        place,
        cards.WIDTH,
        lambda sheet: sheet.paste(cards.side(sheet, blank, cards.WIDTH)),
        {_ANY_NAME: kit.name} if kit else {},
    )
    if note:
        tag = FRect(place.right - 22, place.y + 3.2, 18.6, 6.4)
        paper.box(tag, INK, 2)
        paper.text(note, tag.inflate(-2, -0.6), HEADING.sized(11).coloured(GOLD), "center")
    return not kit or bool(fitted(kit.name, _NAME, (place.width * 0.7, 9)))


def chip(paper: Paper, rect: FRect, seat: int, value: str) -> None:
    """With no value, it shows the seat's symbol."""
    place = rect.inflate(-3, -3)
    paper.svg(props.chip(seat, bool(value)), place)
    if value:
        x, y = place.centerx, place.y + place.height * 0.485
        paper.svg(icons.markup(theme.SEATS[seat].symbol, INK), square((x, y - 3.6), 3))
        paper.text(value, FRect(x - 5.4, y - 2.2, 10.8, 6.4), Style(15, INK, display=True), "center")


def token(paper: Paper, rect: FRect, markup: str, shape: tuple[float, float], name: str) -> None:
    inside = rect.inflate(-2 * BORDER, -2 * BORDER)
    label = FRect(inside.x, inside.bottom - 5, inside.width, 5)
    inside.height -= 5.5
    paper.svg(markup, FRect((0, 0), shape).fit(inside))
    paper.text(name, label, HEADING.sized(9).coloured(INK), "center")


def stall(paper: Paper, rect: FRect, kit: Kit, odds: str, facts: Sequence[str], invitation: str) -> None:
    """A team's place on the board: who they are above, and grass for the chips below."""
    paper.box(rect, _GRASS, 3)
    for stripe in range(1, 8, 2):
        paper.box(FRect(rect.x + rect.width * stripe / 9, rect.y + 8, rect.width / 9, rect.height - 8), _MOWN)
    band = FRect(rect.topleft, (rect.width, 15))
    paper.box(band, theme.NIGHT, 3)
    paper.box(FRect(band.x, band.centery, band.width, band.height / 2), theme.NIGHT)
    paper.box(FRect(band.bottomleft, (band.width, 1.4)), kit.shirt)
    flag = FRect(band.x + 2.6, band.y + 2.4, 15.3, 10.4)
    paper.box(flag.inflate(0.6, 0.6), lighter(theme.NIGHT, 0.7), 0.9)
    paper.art(
        ("flag", kit), flag, 60, lambda sheet: sheet.blit(flags.lying(sheet, kit, 60), sheet.rect.center)
    )
    price = FRect(band.right - 22.6, band.y + 2.4, 20, 10.4)
    paper.box(price, GOLD, 2.4)
    paper.text(odds, price.inflate(-2, 0), _NAME.coloured(INK)._replace(wrap=False), "center")
    paper.text(kit.name, FRect(flag.right + 2.5, band.y + 1, price.x - flag.right - 4, 13), _NAME)
    tall = min(38, rect.height - 32)
    man = FRect(rect.x + 16.5 - tall / 2.4, band.bottom + (rect.height - 27 - tall) / 2, tall / 1.2, tall)
    paper.svg(footballer.markup(kit, Mood.CALM), man)
    for row, fact in enumerate(facts):
        place = FRect(rect.x + 2, rect.bottom - 2 - 5.2 * (len(facts) - row), 29, 5.2)
        paper.text(fact, place, BODY.sized(11), "center")
    chips = FRect(rect.x + 33, band.bottom + 4.4, rect.width - 36, rect.height - 22.4)
    paper.box(chips, None, 4, WHITE, 0.9)
    paper.text(invitation, chips.inflate(-6, -6), NOTE.sized(9).coloured("#3d6636"), "center")
    paper.box(rect, None, 3, INK, 0.6)
