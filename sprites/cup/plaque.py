"""The board under a footballer: the team's name, odds and rank, and where its cards are."""

from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Surface

from sprites import icons, svg, theme
from sprites.canvas import Canvas
from sprites.cup import footballer, props
from sprites.cup.kit import Kit
from sprites.cup.lettering import abridged, condensed, fits, line_height, narrowest, odds, percent, short
from sprites.i18n import _
from sprites.pen import darker, flat, is_pale, lighter, line, picture, placed, slab
from sprites.theme import CREAM, GOLD, INK, WHITE, Colour, Style

NAME = Style(17, display=True)
MARGIN = 2  # Around the picture, for a thick edge.
GAUGE = 16
_SMALL = Style(12, theme.MUTED, wrap=False)
_GAP = 5
_MOST_PIPS = 10


class Terms(NamedTuple):
    """What the rules say of a team."""

    cards: int
    rank: int
    pays: int  # For each 100 staked.
    special: bool  # A rule names it.


class Count(NamedTuple):
    """Where a team's cards are. The rest are out of the round."""

    shown: int
    held: int
    unseen: int
    known: tuple[int | None, ...] = ()  # For each that the viewer knows of, its holder, or None for the pile.


class Gauge(NamedTuple):
    """Whole percentages, so that what is read and what is coloured agree."""

    wins: int
    needs: int | None  # None if no chance would be enough, or any would.
    against: bool = False  # The bet is on the team to lose.

    @property
    def edge(self) -> bool:
        return self.needs is not None and (self.wins < self.needs if self.against else self.wins > self.needs)


def _pip(width: float, height: float, kind: str, seat: int | None) -> str:
    """A small card. One that somebody holds has their colour, and a known one their symbol too."""
    colour, symbol = (theme.MUTED, "eye") if seat is None else theme.SEATS[seat]
    wide, x, y = max(2, width - 2), width / 2, height / 2
    card, mark = slab(1, 1, wide, height - 2, min(2, wide / 2)), min(wide, height) * 0.3
    fill, edge, sign = {
        "shown": (CREAM, INK, footballer.ball(x, y, mark * 1.2)),
        "held": (colour, INK, line(f"M{x - mark} {y}h{2 * mark}m{-mark} {-mark}v{2 * mark}", INK, 1.5)),
        "known": (colour, INK, placed(icons.shape(symbol, INK), x - mark * 1.3, y - mark * 1.3, mark / 9.2)),
        "unseen": ("#241e52", "#8a80d9", ""),
        "out": (INK, INK, placed(icons.shape("cross", theme.CORAL), x - mark * 2, y - mark * 2, mark / 6)),
    }[kind]
    return svg.document(width, height, flat(card, fill) + line(card, edge, 1) + sign)


def _paint_pips(sheet: Canvas, row: FRect, pips: list[tuple[str, int | None]]) -> None:
    """One for each of the team's cards. Too many for that share out a bar."""
    few = len(pips) <= _MOST_PIPS
    pitch = min(row.height * 0.9 if few else row.width, row.width / max(1, len(pips)))
    x = row.centerx - pitch * len(pips) / 2
    runs = [(pip, 1) for pip in pips] if few else [(pip, len([*same])) for pip, same in groupby(pips)]
    for pip, run in runs:
        size = max(4, round(pitch * run)), row.height
        sheet.paste(picture(sheet, size, _pip, *size, *pip), (x, row.y))
        x += pitch * run


def _paint_gauge(sheet: Canvas, row: FRect, gauge: Gauge) -> None:
    """The bar is the team's chance, and the notch is the chance that its odds need."""
    bar = FRect(row.x, row.bottom - 3, row.width, 3)
    sheet.fill(INK, bar)
    colour = theme.LEAF if gauge.edge else theme.DIMMED
    sheet.fill(colour, FRect(bar.topleft, (max(1, bar.width * gauge.wins / 100), bar.height)))
    words = percent(gauge.wins)
    if gauge.needs is not None:
        sheet.fill(WHITE, FRect(bar.x + (bar.width - 2) * gauge.needs / 100, bar.y - 1, 2, bar.height + 2))
        sign = ">" if gauge.wins > gauge.needs else "=" if gauge.wins == gauge.needs else "<"
        words += f" {sign} {percent(gauge.needs)}"
    room = FRect(row.x - 2, row.y, row.width + 4, row.height - 3)
    condensed(sheet, words, room, _SMALL.coloured(theme.LEAF) if gauge.edge else _SMALL)


class Plaque(NamedTuple):
    kit: Kit
    width: float
    height: float
    ribbon: float  # The height of the name.
    holder: int  # The seat whose cards are counted as held.

    def board(self, canvas: Canvas, edge: Colour | None) -> Surface:
        """What lies under the writing, the same for every team. An `edge` marks it out."""

        def paint(sheet: Canvas) -> None:
            body = FRect(MARGIN, MARGIN, self.width, self.height)
            sheet.box(body.move(0, 5), "#06202a70", 10)
            sheet.box(body.inflate(4, 4) if edge else body, INK, 11)
            sheet.box(body.inflate(-3, -3), theme.PANEL, 8, theme.NIGHT)
            sheet.ring(body if edge else body.inflate(-3, -3), edge or theme.EDGE, 9, 3 if edge else 1.2)

        return canvas.baked(("plaque", edge), (self.width + 2 * MARGIN, self.height + 2 * MARGIN + 4), paint)

    def _paint_name(self, sheet: Canvas) -> None:
        name, shirt, pale = self.kit.name, self.kit.shirt, is_pale(self.kit.shirt)
        ribbon = FRect(MARGIN + 3, MARGIN + 3, self.width - 6, self.ribbon)
        sheet.box(ribbon, lighter(shirt, 0.08), 6, darker(shirt, 0.12 if pale else 0.3))
        ribbon.inflate_ip(-2, -2)
        style = NAME.coloured(INK if pale else WHITE)
        if fits(sheet, name, style, ribbon.size):
            sheet.text(name, ribbon, style, "center")
        else:
            condensed(sheet, abridged(sheet, name, style, ribbon.width), ribbon, style)

    def writing(self, canvas: Canvas, terms: Terms, count: Count, gauge: Gauge | None) -> Surface:
        def paint(sheet: Canvas) -> None:
            sheet.paste(sheet.baked(self, (sheet.width, self.ribbon + 2 * MARGIN + 6), self._paint_name))
            inset, low = 7 if self.width > 100 else 5, line_height(sheet)
            room = FRect(MARGIN + inset, MARGIN + self.ribbon + 4, self.width - 2 * inset, 0)
            room.height = self.height - self.ribbon - 8

            def from_below(height: float) -> FRect:
                room.height -= height
                return FRect(room.bottomleft, (room.width, height))

            # In a low plaque the pips give way first, and then the foot gives way to the gauge.
            if not gauge or room.height >= 20 + low + GAUGE:
                self._paint_foot(sheet, from_below(low), terms, count.unseen)
            if gauge:
                _paint_gauge(sheet, from_below(GAUGE).move(0, -1), gauge)
            if room.height >= 34:
                _paint_pips(
                    sheet, from_below(12 + (room.height - 34) * 0.45).move(0, -1), self._pips(terms, count)
                )
            self._paint_row(sheet, room.inflate(0, -1).move(0, -0.5), terms, count)

        return canvas.baked((self, terms, count, gauge), (self.width + MARGIN, self.height + MARGIN), paint)

    def _pips(self, terms: Terms, count: Count) -> list[tuple[str, int | None]]:
        pips: list[tuple[str, int | None]] = [("shown", None)] * count.shown
        pips += [("held", self.holder)] * count.held + [("known", seat) for seat in count.known]
        pips += [("unseen", None)] * count.unseen
        return pips + [("out", None)] * (terms.cards - len(pips))

    def _paint_row(self, sheet: Canvas, row: FRect, terms: Terms, count: Count) -> None:
        right = FRect(row.x + row.width * 0.4, row.y, row.width * 0.6, row.height)
        colour = GOLD if terms.pays >= 0 else theme.CORAL
        style = Style(min(22, row.width / 4.4, row.height - 2), colour, display=True, wrap=False)
        row.width = sheet.text(odds(terms.pays), right, style, "right").left - row.x - 3
        if row.width > 58 or (row.width > 44 and terms.cards < 10 and not (count.held and count.known)):
            sheet.blit(picture(sheet, (16, 16), props.ball), (row.x + 7, row.centery))
            row = FRect(row.x + 17, row.y, row.width - 17, row.height)
        left = sheet.text(str(count.shown), row, style._replace(size=row.height, colour=CREAM)).right + 1
        for seat, same in groupby((self.holder,) * count.held + count.known):
            more, rest = f"+{len([*same])}", FRect(left, row.y, row.right - left, row.height)
            if seat is not None and fits(sheet, more, style, rest.size):
                left = (
                    sheet.text(more, rest, style._replace(size=14, colour=theme.SEATS[seat].colour)).right + 1
                )

    def _paint_foot(self, sheet: Canvas, foot: FRect, terms: Terms, unseen: int) -> None:
        rank, worded = short(terms.rank, 1000), _("{count} unseen")
        forms = ((_("Rank {rank}").format(rank=rank), worded), (f"#{rank}", worded), (f"#{rank}", "?{count}"))
        for left, right in forms:
            # The whole deck is the widest count, so the form stays the same through a round.
            widths = [narrowest(sheet, words, _SMALL) for words in (left, right.format(count=terms.cards))]
            if sum(widths) + _GAP <= foot.width:
                break
        split = (foot.width - _GAP) * widths[0] / sum(widths)
        sheet.text(left, FRect(foot.topleft, (split, foot.height)), _SMALL.coloured(CREAM))
        rest = FRect(foot.x + split + _GAP, foot.y, foot.width - split - _GAP, foot.height)
        sheet.text(right.format(count=unseen), rest, _SMALL, "right")
