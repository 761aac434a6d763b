"""What the face designer says of a face: how it fits the other cards, and how it compares with them."""

from collections.abc import Sequence
from statistics import mean

from pygame import FRect

from game.rice.designing import beside, fit, usual_ways
from game.rice.pieces import Face
from scenes.modding.rows import Signed
from scenes.rice.deck import Deck
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rice import figures
from sprites.rice.plot import Land, Plot
from sprites.rice.tiles import tiles
from sprites.widgets import Paragraph, Widget

_MOST_CARDS = 36  # Of a larger deck, these many stand for all.
_CAPTION = theme.SMALL.coloured(theme.SKY)
_PAIR = 62


def draw_faces(canvas: Canvas, lands: Sequence[Land], room: FRect, cell: float = 0) -> None:
    """In the middle of the room. With no size of cell given, they fill its width."""
    bounds = lands[0].rect.unionall([land.rect for land in lands])
    cell = cell or room.width / bounds.width

    def paint(sheet: Canvas) -> None:
        kit = tiles(sheet, cell)
        x, y = (
            round(middle - at * kit.cell)
            for middle, at in zip(sheet.pixels(sheet.rect.center), bounds.center, strict=True)
        )
        Plot(lands, raised=False).draw(sheet.surface, kit, (x, y))

    canvas.blit(canvas.baked(("faces", *lands), room.inflate(cell, cell).size, paint), room.center)


class Gauge(Widget):
    """A figure of this face, on a track that shows how far the deck's cards range."""

    def __init__(self, label: str | figures.Figure, value: float, others: Sequence[float]) -> None:
        super().__init__()
        self.label, self.value, self.low, self.high = label, value, min(others), max(others)

    def height(self, canvas: Canvas, width: float) -> float:
        return max(24, canvas.measure(_("Paths"), theme.BODY)[1] + 2)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        name = FRect(rect.topleft, (104, rect.height))
        if isinstance(self.label, str):
            canvas.text(self.label, name, theme.BODY._replace(wrap=False))
        else:
            canvas.blit(figures.picture(canvas, self.label, 24), (name.x + 12, name.centery))
        colour = theme.LEAF if self.low <= self.value <= self.high else theme.GOLD
        number = FRect(name.topright, (38, rect.height))
        canvas.text(f"{round(self.value, 1):g}", number, theme.LABEL.coloured(colour), "right")
        track = FRect(number.right + 14, rect.centery - 4, rect.right - number.right - 22, 8)
        unit = track.width / (1.25 * max(self.high, self.value, 1))
        canvas.box(track, theme.INK, 4)
        canvas.box(
            FRect(track.x + self.low * unit, track.y, max(8, (self.high - self.low) * unit), 8), theme.EDGE, 4
        )
        canvas.disc((track.x + self.value * unit, track.centery), 8, theme.INK)
        canvas.disc((track.x + self.value * unit, track.centery), 6, colour)


class Pairs(Widget):
    """The face laid beside each of some cards, with the number of ways that it can be."""

    def __init__(self, pairs: Sequence[tuple[Sequence[Land], int, bool]]) -> None:
        super().__init__()
        self._pairs = pairs

    def height(self, canvas: Canvas, width: float) -> float:
        return -(-len(self._pairs) // (width // _PAIR)) * _PAIR

    def draw(self, canvas: Canvas, focused: bool) -> None:
        across = int(self.rect.width // _PAIR)
        wide = self.rect.width / across
        for number, (lands, ways, closes) in enumerate(self._pairs):
            place = FRect(
                self.rect.x + number % across * wide,
                self.rect.y + number // across * _PAIR,
                wide - 3,
                _PAIR - 3,
            )
            if canvas.surface.get_clip().colliderect(canvas.pixels(place.topleft), canvas.pixels(place.size)):
                canvas.box(place, "#ffffff10", 7)
                draw_faces(canvas, lands, place, 9)
                badge = FRect(place.right - 24, place.bottom - 19, 24, 19)
                canvas.box(badge, theme.SKY if closes else theme.CREAM if ways else theme.CORAL, 7)
                if closes:
                    canvas.icon("spark", (badge.right - 7, badge.top - 7), 13, theme.SKY)
                canvas.text(str(ways), badge, theme.Style(14, theme.INK, True, wrap=False), "center")


class FitReport:
    def __init__(self, deck: Deck, card: str) -> None:
        self._deck, self._must_meet = deck, deck.rulebook.paths_must_meet
        self._others = {id: face for id, face in deck.rulebook.faces.items() if id != card}
        self._faces = list(self._others.values())[:: 1 + (len(self._others) - 1) // _MOST_CARDS]
        self._landscapes = [beside(face) for face in self._faces]
        self._usual = usual_ways(self._faces, self._must_meet)

    def rows(self, face: Face) -> list[Widget]:
        deck, others = self._deck, self._others.values()
        fits = [fit(face, landscape, self._must_meet) for landscape in self._landscapes]
        fitting, closing = sum(each.ways > 0 for each in fits), sum(each.closes for each in fits)
        counts = {"fitting": fitting, "closing": closing, "cards": len(fits)}
        sign = (
            ("check", theme.LEAF)
            if fitting == len(fits)
            else ("warning", theme.GOLD if fitting else theme.CORAL)
        )
        rows: list[Widget] = [
            Signed(
                *sign,
                _("Fits beside {fitting} of {cards} cards").format(**counts),
                _("It can close a paddy with {closing} of them.").format(**counts),
            )
        ]
        if twin := next((id for id, other in self._others.items() if other == face), None):
            name = deck.rulebook.entry("card", twin).name(language())
            rows.append(Signed("bulb", theme.GOLD, _("{name} has the same face").format(name=name)))
        rows += [
            Paragraph(_("This card, and the range of the deck"), _CAPTION),
            Gauge(_("Ways to lay"), mean(each.ways for each in fits), self._usual),
            Gauge(_("Paths"), _paths(face), [_paths(other) for other in others]),
        ]
        for letter, figure in deck.figures.items():
            rows.append(Gauge(figure, _count(face, letter), [_count(other, letter) for other in others]))
        pairs = [
            ([deck.land_of(other), *([deck.land_of(face, at)] if at else [])], ways, closes)
            for other, (ways, closes, at) in zip(self._faces, fits, strict=True)
        ]
        return [*rows, Paragraph(_("Ways beside each card. Blue closes a paddy."), _CAPTION), Pairs(pairs)]


def _paths(face: Face) -> int:
    return sum(diagonal.path for diagonal in face.diagonals)


def _count(face: Face, letter: str) -> int:
    return sum(thing.letter == letter for thing in face.things)
