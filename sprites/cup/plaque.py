"""The board under a footballer: the team's name, odds and rank, and its cards shown and unseen."""

from typing import NamedTuple

from pygame import FRect, Surface

from sprites import svg, theme
from sprites.canvas import Canvas
from sprites.cup import footballer, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import fits, narrowest, short
from sprites.i18n import _
from sprites.pen import darker, flat, is_pale, lighter, line, picture, slab
from sprites.theme import CREAM, GOLD, INK, WHITE, Colour, Style

NAME = Style(17, display=True)
MARGIN = 2  # Around the picture, for a thick edge.
_SMALL = Style(12, theme.MUTED, wrap=False)
_FOOT, _GAP = 19, 5
_MOST_PIPS = 10


class Terms(NamedTuple):
    """What the rules say of a team."""

    cards: int
    rank: int
    pays: int  # For each 100 staked.
    special: bool  # A rule names it.

    @property
    def odds(self) -> str:
        times = self.pays / 100
        return f"×{times:.3g}" if abs(times) < 999 else f"×{short(round(times), 1000)}"


class Count(NamedTuple):
    shown: int
    held: int
    holder: int  # The seat whose cards `held` counts.


def _pip(width: float, height: float, kind: int, own: Colour) -> str:
    """A small card that is shown (0), held (1) or unseen (2)."""
    fill, edge = ((CREAM, INK), (own, INK), ("#241e52", "#8a80d9"))[kind]
    wide, x, y = max(2, width - 2), width / 2, height / 2
    card, mark = slab(1, 1, wide, height - 2, min(2, wide / 2)), min(wide, height) * 0.3
    plus = f"M{x - mark} {y}h{2 * mark}m{-mark} {-mark}v{2 * mark}"
    sign = footballer.ball(x, y, mark * 1.2) if kind == 0 else line(plus, INK, 1.5) * (kind == 1)
    return svg.document(width, height, flat(card, fill) + line(card, edge, 1) + sign)


def _paint_pips(sheet: Canvas, row: FRect, counts: tuple[int, int, int], own: Colour) -> None:
    """One for each of the team's cards. Too many for that share out a bar."""
    total = max(1, sum(counts))
    few = total <= _MOST_PIPS
    pitch = min(row.height * 0.9, row.width / total) if few else row.width / total
    x = row.centerx - pitch * total / 2
    for kind, count in enumerate(counts):
        for run in [1] * count if few else [count] * bool(count):
            size = max(4, round(pitch * run)), row.height
            sheet.paste(picture(sheet, size, _pip, *size, kind, own), (x, row.y))
            x += pitch * run


class Plaque(NamedTuple):
    kit: Kit
    terms: Terms
    width: float
    height: float
    ribbon: float  # The height of the name.

    def blank(self, canvas: Canvas, edge: Colour | None) -> Surface:
        """All that never changes. An `edge` marks it out."""

        def paint(sheet: Canvas) -> None:
            body, shirt = FRect(MARGIN, MARGIN, self.width, self.height), self.kit.shirt
            sheet.box(body.move(0, 5), "#06202a70", 10)
            sheet.box(body.inflate(4, 4) if edge else body, INK, 11)
            sheet.box(body.inflate(-3, -3), theme.PANEL, 8, theme.NIGHT)
            sheet.ring(body if edge else body.inflate(-3, -3), edge or theme.EDGE, 9, 3 if edge else 1.2)
            ribbon, pale = FRect(body.x + 3, body.y + 3, body.width - 6, self.ribbon), is_pale(shirt)
            sheet.box(ribbon, lighter(shirt, 0.08), 6, darker(shirt, 0.12 if pale else 0.3))
            ribbon.inflate_ip(-2, -2)
            sheet.text(self.kit.name, ribbon, NAME.coloured(INK if pale else WHITE), "center")

        return canvas.baked((self, edge), (self.width + 2 * MARGIN, self.height + 2 * MARGIN + 4), paint)

    def filled(self, canvas: Canvas, edge: Colour | None, count: Count) -> Surface:
        def make() -> Surface:
            blank = self.blank(canvas, edge)
            sheet = canvas.onto(Surface(blank.size, blank.get_flags(), blank))
            sheet.paste(blank)
            inset = 7 if self.width > 100 else 5
            room = FRect(
                MARGIN + inset,
                MARGIN + self.ribbon + 4,
                self.width - 2 * inset,
                self.height - self.ribbon - 6,
            )
            spare = room.height - _FOOT - 20
            pips = 12 + (spare - 12) * 0.45 if spare >= 12 else 0
            row = FRect(room.topleft, (room.width, room.height - _FOOT - pips + 1))
            self._paint_row(sheet, row, count)
            unseen = self.terms.cards - count.shown - count.held
            if pips:
                counts, own = (count.shown, count.held, unseen), theme.SEATS[count.holder].colour
                _paint_pips(sheet, FRect(row.bottomleft, (row.width, pips)), counts, own)
            self._paint_foot(sheet, FRect(room.x, room.bottom - _FOOT + 2, room.width, _FOOT - 4), unseen)
            return sheet.surface

        return canvas.cache.get((self, edge, count), make)

    def _paint_row(self, sheet: Canvas, row: FRect, count: Count) -> None:
        odds = FRect(row.x + row.width * 0.48, row.y, row.width * 0.52, row.height)
        style = Style(min(22, row.width / 4.4, row.height - 2), GOLD, display=True, wrap=False)
        row = FRect(
            row.topleft, (sheet.text(self.terms.odds, odds, style, "right").left - row.x - 3, row.height)
        )
        if row.width > 58 or (row.width > 48 and self.terms.cards < 10):
            sheet.blit(picture(sheet, (16, 16), props.ball), (row.x + 7, row.centery))
            row = FRect(row.x + 17, row.y, row.width - 17, row.height)
        left = sheet.text(str(count.shown), row, style._replace(size=row.height, colour=CREAM)).right + 1
        row = FRect(left, row.y, row.right - left, row.height)
        style = style._replace(size=14, colour=theme.SEATS[count.holder].colour)
        if count.held and fits(sheet, f"+{count.held}", style, row.size):
            sheet.text(f"+{count.held}", row, style)

    def _paint_foot(self, sheet: Canvas, foot: FRect, unseen: int) -> None:
        rank, worded = short(self.terms.rank, 1000), _("{count} unseen")
        forms = ((_("Rank {rank}").format(rank=rank), worded), (f"#{rank}", worded), (f"#{rank}", "?{count}"))
        for left, right in forms:
            # The whole deck is the widest count, so the form stays the same through a round.
            widths = [
                narrowest(sheet, words, _SMALL) for words in (left, right.format(count=self.terms.cards))
            ]
            if sum(widths) + _GAP <= foot.width:
                break
        split = (foot.width - _GAP) * widths[0] / sum(widths)
        sheet.text(left, FRect(foot.topleft, (split, foot.height)), _SMALL.coloured(CREAM))
        rest = FRect(foot.x + split + _GAP, foot.y, foot.width - split - _GAP, foot.height)
        sheet.text(right.format(count=unseen), rest, _SMALL, "right")
