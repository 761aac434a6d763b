"""A player's plate: their portrait, name, score and unused chips."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect, Surface, Vector2

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.cup import counters, fans, props
from sprites.cup.lettering import abridged, condensed, line_height, short
from sprites.motion import Counter, hump
from sprites.pen import darker, lighter, picture
from sprites.portraits import Mood
from sprites.still import Still
from sprites.theme import INK, Style

Portrait = Callable[[Mood], str]
_MOST_CHIPS = 8
_NARROWEST_WORDS = 62


class Seat:
    def __init__(
        self,
        seat: int,
        name: str,
        portrait: Portrait | None,
        level: int,
        rect: FRect,
        above: FRect,
        rack: Sequence[int],
    ) -> None:
        """A person has no `portrait`, and an opponent has a star for each `level`. Counters go `above`."""
        self.seat, self.name, self.rect = seat, name, rect
        self._face, self._level, self._above = portrait, level, above
        self.counters: tuple[counters.Reading, ...] = ()
        self._rack = sorted(rack)  # All the chips that it starts a round with.
        self.score = Counter()
        self.chips: list[int] = []
        self.active = self.ahead = False
        self.hop = 0.0  # Set to 1, it runs down by itself.
        wide = min(rect.width * 0.36, rect.height * 0.9, rect.width - _NARROWEST_WORDS)
        self._fan = FRect(rect.x + 1, rect.bottom - 3 - wide * 88 / 72, wide, wide * 88 / 72)
        self._words = FRect(self._fan.right, rect.y + 4, rect.right - self._fan.right - 5, rect.height - 8)
        top = max(16, self._words.height * 0.32)
        self._tally = FRect(
            self._words.x, self._words.y + top, self._words.width, self._words.height * 0.73 - top
        )
        self._still, self._score = Still(), Still()
        self._supporter, self._counters = Still(), Still()

    @property
    def busy(self) -> bool:
        return self.score.busy or self.hop > 0

    @property
    def purse(self) -> Vector2:
        """Where chips and points come from and go to."""
        return Vector2(self._words.center)

    def update(self, dt: float) -> None:
        self.score.update(dt)
        self.hop = max(0, self.hop - 2.6 * dt)

    def prepare(self, canvas: Canvas) -> Iterator[object]:
        for mood in (Mood.CALM, Mood.THINKING):
            yield self.portrait(canvas, mood)
        for points in (-12_345, 67_890):
            yield self._figure(canvas, points, False)
        for active in (False, True):
            yield self._plate(canvas, active)

    def draw(self, canvas: Canvas, lively: bool, mood: Mood) -> None:
        self._still.draw(canvas, self._paint_plate, self.active, tuple(self.chips))
        self._supporter.draw(canvas, self._paint_fan, mood, hump(self.hop) * 7 * lively)
        self._counters.draw(canvas, counters.draw, self._above, self.counters)
        self._score.draw(
            canvas, self._paint_score, self.score.shown, self.ahead, 1 + 0.35 * self.score.swell * lively
        )

    def _paint_fan(self, canvas: Canvas, mood: Mood, rise: float) -> None:
        image, fan = self.portrait(canvas, mood), self._fan
        canvas.blit(image, (fan.centerx, fan.bottom - image.height / canvas.scale / 2 - rise))
        if self._face:
            panels.seat_badge(canvas, self.seat, (fan.x + 6, fan.bottom - 5), 16)
        for star in range(self._level):
            at = fan.x + 19 + 8 * star, fan.bottom + 1
            canvas.icon("star", at, 13, INK)
            canvas.icon("star", at, 8.5, theme.GOLD)

    def _figure(self, canvas: Canvas, points: int, ahead: bool) -> Surface:
        colour = theme.CORAL if points < 0 else theme.GOLD if ahead else theme.CREAM
        style = Style(self._words.height * 0.42, colour, display=True, wrap=False)
        # A rolling number is never seen twice, so it is not worth a place in the cache.
        return canvas.unshared().lettering(short(points), style, self._tally.size)

    def _paint_score(self, canvas: Canvas, points: int, ahead: bool, zoom: float) -> None:
        canvas.blit(self._figure(canvas, points, ahead), self._tally.center, zoom=zoom)

    def _paint_plate(self, canvas: Canvas, active: bool, unused: tuple[int, ...]) -> None:
        """Each chip has a place of its own, which stays empty while it is staked."""
        canvas.paste(self._plate(canvas, active), (self.rect.x - 3, self.rect.y - 3))
        words, left = self._words, list(unused)
        places = self._rack if len(self._rack) <= _MOST_CHIPS else unused[:_MOST_CHIPS]
        size = min(20, max(13, round(words.height * 0.29)))
        pitch = min(size + 1, (words.width + 3 - size) / max(1, len(places) - 1))
        for place, amount in enumerate(places):
            at = words.centerx + pitch * (place - (len(places) - 1) / 2), words.bottom - size / 2 + 1
            if amount in left:
                left.remove(amount)
                canvas.blit(self._chip(canvas, amount, size, pitch >= 11), at)
            else:
                canvas.disc(at, size * 0.2, theme.RAISED)

    def _chip(self, canvas: Canvas, amount: int, size: int, roomy: bool) -> Surface:
        """It shows its first digit, if nothing else tells the chips apart."""
        if not roomy or len({str(each)[1:] for each in self._rack}) > 1:
            return picture(canvas, (size, size), props.chip, self.seat)
        digit = str(amount)[0]

        def paint(sheet: Canvas) -> None:
            middle, style = sheet.rect.center, Style(12, INK, display=True, wrap=False)
            sheet.blit(picture(sheet, (size, size), props.chip, self.seat, True), middle)
            sheet.disc(middle, max(5.4, size * 0.33), lighter(theme.SEATS[self.seat].colour, 0.45))
            sheet.blit(sheet.lettering(digit, style, (size, 14)), middle)

        return canvas.baked(("racked", self.seat, digit), (size, size), paint)

    def portrait(self, canvas: Canvas, mood: Mood) -> Surface:
        if self._face:
            return picture(canvas, (self._fan.height,) * 2, self._face, mood)
        return picture(canvas, self._fan.size, fans.markup, self.seat, mood)

    def _plate(self, canvas: Canvas, active: bool) -> Surface:
        def paint(sheet: Canvas) -> None:
            body, colour = FRect((3, 3), self.rect.size), theme.SEATS[self.seat].colour
            sheet.box(body.move(0, 4), theme.SHADE, 12)
            if active:
                sheet.box(body.inflate(6, 6), theme.WHITE, 15)
            sheet.box(body, INK, 12)
            lit = active and not sheet.look.high_contrast
            sheet.box(body.inflate(-4, -4), darker(colour, 0.55) if lit else theme.PANEL, 10, theme.NIGHT)
            sheet.ring(
                body.inflate(-3, -3), colour if active else darker(colour, 0.3), 10.5, 2 if active else 1.4
            )
            words = self._words.move(3 - self.rect.x, 3 - self.rect.y)
            words.height = max(line_height(sheet), words.height * 0.33)
            style = Style(min(17, words.height), theme.WHITE if active else colour, display=True, wrap=False)
            condensed(sheet, abridged(sheet, self.name, style, words.width), words, style)

        size = self.rect.width + 6, self.rect.height + 8
        return canvas.baked(("plate", self.seat, self.name, active), size, paint)
