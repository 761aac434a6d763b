"""The pages in order. Each part starts on a new sheet, so the whole file can be printed on both sides."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.protocols import Entry, Rulebook
from scenes.front import Front
from scenes.names import mods_in_force, number
from scenes.printing import summary
from scenes.printing.parts import Parts, Piece, Pile
from sprites.i18n import _
from sprites.paper import forms, furniture
from sprites.paper.columns import Passage, Placed, flow
from sprites.paper.cutting import BLEED, Grid
from sprites.paper.forms import Form
from sprites.paper.furniture import BODY, MARGIN, NOTE, STOCK
from sprites.paper.paper import Paper

_BETWEEN_FORMS = 7
_RULER = 100


class Sheet(NamedTuple):
    name: str
    number: int
    grid: Grid
    pieces: Sequence[Piece]


def _sheets(piles: Sequence[Pile], page: FRect) -> Iterator[Sheet]:
    """Piles of one size share their sheets, under the name of the first."""
    for size, group in groupby(piles, lambda pile: pile.size):
        alike, grid = list(group), Grid(page, size)
        pieces = [piece for pile in alike for piece in pile.pieces]
        for count, start in enumerate(range(0, len(pieces), grid.holds), 1):
            yield Sheet(alike[0].name, count, grid, pieces[start : start + grid.holds])


class Booklet:
    def __init__(self, paper: Paper, front: Front, rulebook: Rulebook, parts: Parts) -> None:
        self._paper, self._front, self._rulebook, self._parts = paper, front, rulebook, parts
        self._piles = [pile for pile in parts.piles if pile.pieces]
        self.sheets = list(_sheets(self._piles, paper.rect))  # Those to cut up.
        self._body = furniture.below_heading(paper)
        self.too_long: list[Entry] = []  # For their cards.
        self.rules_pages = 0

    def draw(self) -> Iterator[None]:
        """Yields after each sheet of pieces, which is where the time goes."""
        paper = self._paper
        paper.new_page(_("Rules"))
        more = summary.draw(paper, self._front, self._rulebook, self._parts, self._body)
        self.rules_pages = 1 + len(more)
        self._run_on(_("Rules"), more, "")
        self._instructions()
        for sheet in self.sheets:
            self._pieces(sheet)
            yield
        for board in self._parts.boards:
            self._new_sheet()
            board(paper, self._page(_("Board"), _("Board")))
        self._forms()
        if self.too_long:
            self._new_sheet()
            passages = list(map(summary.passage, self.too_long))
            self._run_on(_("Long texts"), flow(passages, BODY.size, self._body, self._body), _("Long texts"))

    def _page(self, title: str, bookmark: str) -> FRect:
        self._paper.new_page(bookmark)
        furniture.heading(self._paper, title, f"{_(self._front.name)}\n{mods_in_force(self._rulebook)}")
        return self._body.copy()

    def _new_sheet(self) -> None:
        if self._paper.pages % 2:
            self._paper.new_page()
            words = _("This side is blank, so that the next page starts a new sheet.")
            self._paper.text(
                words, self._paper.rect.inflate(-2 * MARGIN, -2 * MARGIN), NOTE, "center", "bottom"
            )

    def _run_on(self, title: str, pages: Sequence[Placed], bookmark: str) -> None:
        for index, page in enumerate(pages):
            self._page(title, "" if index else bookmark)
            for put, place in page:
                put(self._paper, place)

    def _instructions(self) -> None:
        paper, room = self._paper, self._page(_("Making the game"), _("Making the game"))
        listed = [
            _("• {pile}: {count}, each {width} × {height} mm").format(
                pile=pile.name,
                count=number(len(pile.pieces)),
                width=f"{pile.size[0]:.3g}",
                height=f"{pile.size[1]:.3g}",
            )
            for pile in self._piles
        ]
        listed += [f"• {_('Board')}"] * bool(self._parts.boards) + [f"• {_('Score sheet')}"] * bool(
            self._parts.forms
        )
        steps = {
            _("1. Print"): _(
                "Print the whole file on both sides, flipped on the long edge, at actual size (100%), never"
                " “fit to page”. Use thick card. Try one sheet of pieces first: held up to the light, the"
                " marks on its two sides should meet. The ruler below must measure 100 mm."
            ),
            _("2. Cut"): _(
                "Cut from the front, along the marks, with a knife and a steel rule. Stop each cut short of"
                " the paper's edge, so that the marks last until the end."
            ),
            _("3. Sleeve"): _(
                "The cards fit 65 × 90 mm sleeves. If your printer has one side only, or its sides do not"
                " line up, print single pages, cut out both, and sleeve each front with its back. A page of"
                " backs has each row in reverse."
            ),
            _("At the table"): self._parts.advice,
            _("In this file"): "\n".join(listed),
        }
        passages = [Passage(title, words) for title, words in steps.items() if words]
        placed = flow(passages, 12, room, room, columns=1)[0]
        for put, place in placed:
            put(paper, place)
        furniture.ruler(paper, (room.x + 1, placed[-1][1].bottom + 8), _RULER)

    def _pieces(self, sheet: Sheet) -> None:
        paper, (name, count, grid, pieces) = self._paper, sheet
        self._new_sheet()
        for back in (False, True):
            paper.new_page("" if count > 1 or back else name)
            placed = list(zip(pieces, grid.places(len(pieces), back), strict=True))
            for reach in (2 * BLEED, 0):  # No piece's bleed may lie over another piece.
                for piece, place in placed:
                    paper.box(place.inflate(reach, reach), STOCK if back else piece.bleed)
            for piece, place in placed:
                whole = (piece.back if back else piece.front)(paper, place) is not False
                if not whole and piece.entry and piece.entry not in self.too_long:
                    self.too_long.append(piece.entry)
            grid.mark(paper, len(pieces), back)
            side = _("{pile} {sheet}, back") if back else _("{pile} {sheet}, front")
            grid.caption(paper, side.format(pile=name, sheet=count))

    def _forms(self) -> None:
        pages = _paged(self._parts.forms, self._body.height)
        if pages:
            self._new_sheet()
        # A lone page is on both sides of its sheet, for a second game.
        for index, page in enumerate(pages * 2 if len(pages) == 1 else pages):
            room = self._page(_("Score sheet"), "" if index else _("Score sheet"))
            for form in page:
                forms.draw(self._paper, form, room.x, room.y, room.width)
                room.y += form.height + _BETWEEN_FORMS


def _paged(whole: Sequence[Form], height: float) -> list[list[Form]]:
    """A form that is too long goes on under its headings on the next page. A lone page is filled out."""
    pages: list[list[Form]] = []
    left = 0.0
    for form in whole:
        rows: list[forms.Row] | None = None
        for row in form.rows:
            if row.height + (forms.HEAD + _BETWEEN_FORMS) * (rows is None) > left:
                pages.append([])
                left, rows = height + _BETWEEN_FORMS, None
            if rows is None:
                pages[-1].append(form._replace(rows=(rows := [])))
                left -= forms.HEAD + _BETWEEN_FORMS
            rows.append(row)
            left -= row.height
    if len(pages) == 1:
        used = height + _BETWEEN_FORMS - left
        copies = int((height + _BETWEEN_FORMS) // used)
        rows_take = sum(row.height for form in pages[0] for row in form.rows)
        grown = min(1.8, 1 + ((height + _BETWEEN_FORMS) / copies - used) / rows_take)
        taller = [f._replace(rows=[r._replace(height=r.height * grown) for r in f.rows]) for f in pages[0]]
        return [taller * copies]
    return pages
