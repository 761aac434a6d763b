"""Lays pieces of one size side by side, so that one cut serves two, with each back behind its front."""

from pygame import FRect

from sprites.paper.furniture import GREY, NOTE
from sprites.paper.paper import Paper

BLEED = 2
_SIDE, _TOP = 10, 7.5  # The least margins: what three cards leave across A4, and down Letter.
_MARK = 6


class Grid:
    """Centred on the page, so that turning the sheet over on its long edge only reverses each row."""

    def __init__(self, page: FRect, piece: tuple[float, float]) -> None:
        self._page, self._piece = page, piece
        self._across = int((page.width - 2 * _SIDE) // piece[0])
        self._down = int((page.height - 2 * _TOP) // piece[1])
        self._area = FRect(0, 0, self._across * piece[0], self._down * piece[1])
        self._area.center = page.center
        self.holds = self._across * self._down

    def places(self, count: int, back: bool) -> list[FRect]:
        wide, high = self._piece
        cells = (divmod(index, self._across) for index in range(count))
        return [
            FRect(
                self._area.x + (self._across - 1 - x if back else x) * wide,
                self._area.y + y * high,
                wide,
                high,
            )
            for y, x in cells
        ]

    def mark(self, paper: Paper, count: int, back: bool) -> None:
        """A back has no hairline round it, which would show on the card if the two sides drifted."""
        places = self.places(count, back)
        used, gap = places[0].unionall(places), BLEED + 0.5
        for place in () if back else places:
            paper.box(place, None, 0, GREY, 0.1)
        for x in {round(x, 3) for place in places for x in (place.left, place.right)}:
            paper.line((x, used.top - gap), (x, used.top - gap - _MARK))
            paper.line((x, used.bottom + gap), (x, used.bottom + gap + _MARK))
        for y in {round(y, 3) for place in places for y in (place.top, place.bottom)}:
            paper.line((used.left - gap, y), (used.left - gap - _MARK, y))
            paper.line((used.right + gap, y), (used.right + gap + _MARK, y))

    def caption(self, paper: Paper, words: str) -> None:
        """Up the margin beside the first row, between its marks."""
        strip = FRect(0, 0, self._piece[1] - 2, 3.4)
        strip.center = self._area.x - BLEED - 1.9, self._area.y + self._piece[1] / 2
        with paper.turned(90, strip.center):
            paper.text(words, strip, NOTE, "center")
