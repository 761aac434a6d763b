"""The face designer: toggle paths and place things, see how the face fits the deck, and save it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from pygame import FRect, Vector2
from pygame.typing import Point as At

from game.mods.mod import Mod
from game.mods.rewriting import redraw
from game.protocols import Entry, Rulebook
from game.rice.designing import drawing, squares, toggled, with_thing
from game.rice.pieces import Face, Point
from game.rice.rulebook import RiceRulebook
from scenes.input.intents import DIRECTIONS, Intent, Pointer, Press
from scenes.menus.menu import Menu, in_row
from scenes.menus.message import Choice, Message
from scenes.modding.browser import turn_page
from scenes.modding.faults import saying_why_not
from scenes.rice.deck import Deck
from scenes.rice.designer_fit import FitReport, draw_faces
from scenes.scene import Cabinet, Prompt
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rice import figures
from sprites.widgets import ROW, Button, Column, Widget, plate

_LARGEST_CELL = 116
_KEY = 40


class Spot(Widget):
    """A cell or a square of the face."""

    def __init__(
        self, centre: At, cell: float, point: Point, is_cell: bool, act: Callable[[], object]
    ) -> None:
        super().__init__(FRect(0, 0, cell * 0.5, cell * 0.5))
        self.rect.center = centre[0], centre[1]
        self.point, self.is_cell, self._act = point, is_cell, act

    def activate(self) -> None:
        self._act()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            ring = self.rect.inflate(*[self.rect.width * (0.35 - 0.2 * self.sunk)] * 2)
            radius = 10 if self.is_cell else ring.width / 2
            canvas.ring(ring.inflate(3, 3), theme.INK, radius + 1.5, 6)
            canvas.ring(ring, theme.WHITE, radius, 3)
        else:
            canvas.disc(self.rect.center, 5, "#15122b90")
            canvas.disc(self.rect.center, 3, theme.CREAM)


class Brush(Button):
    """One of the things that a press on a square can put there."""

    def __init__(self, figure: figures.Figure, chosen: bool, choose: Callable[[], object]) -> None:
        super().__init__("", choose, colour=theme.GOLD if chosen else theme.RAISED)
        self._figure = figure

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face = plate(canvas, self.rect, self.colour, focused, self.sunk)
        canvas.blit(figures.picture(canvas, self._figure, min(face.size) - 2), face.center)


class Designer(Menu):
    def __init__(self, app: Cabinet, mod: Mod, rulebook: Rulebook, entry: Entry) -> None:
        super().__init__(app)
        assert isinstance(rulebook, RiceRulebook)
        self._mod, self._entry, self._deck = mod, entry, Deck(app, rulebook)
        self._report = FitReport(self._deck, entry.id)
        self._history = [rulebook.faces[entry.id]]
        self._saved = self.face
        self._letters = list(rulebook.things)
        self._brush = self._letters[0]
        self._field = FRect()
        self._board: Sequence[Widget] = ()
        self._line = 0.0
        self._details: Column | None = None
        self.shortcuts |= {
            Intent.ROTATE: partial(self._next_brush, 1),
            Intent.ROTATE_BACK: partial(self._next_brush, -1),
            Intent.UNDO: self._undo,
            Intent.MENU: self._save,
            Intent.PEEK: self._read_on,
        }

    @property
    def face(self) -> Face:
        return self._history[-1]

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        name = canvas.shortened(self._entry.name(language()), theme.TITLE, 300)
        page = self.page(_("Face of {name}").format(name=name), 1000, 640)
        share = min(400, page.width * 0.45)
        left = self.panel(FRect(page.topleft, (share, page.height)))
        right = self.panel(FRect(page.x + share + 8, page.y, page.width - share - 8, page.height))
        brushes = self._brushes(left)
        room = FRect(left.topleft, (left.width, brushes[0].rect.top - left.top - 6))
        # Squares lie on the edge, so there is half a cell to spare around the card.
        cell = min(
            _LARGEST_CELL, room.width / (self.face.width + 0.7), room.height / (self.face.height + 0.7)
        )
        cell = canvas.px(cell) / canvas.scale
        self._field = FRect(0, 0, cell * self.face.width, cell * self.face.height)
        self._field.center = room.center
        right.height -= ROW + 12
        buttons = [
            Button(_("Save"), self._save, icon="check", colour=theme.GOLD, enabled=self.face != self._saved),
            Button(_("Undo"), self._undo, icon="undo", enabled=len(self._history) > 1),
            Button(_("Clear"), self._clear),
        ]
        in_row(buttons, FRect(right.x, right.bottom + 12, right.width, ROW), 7)
        self._details = Column(canvas, right.inflate(-4, -2), self._report.rows(self.face), 5)
        self._board = [*self._spots(cell), *brushes]
        return [*self._board, self._details, *buttons]

    def draw_content(self, canvas: Canvas) -> None:
        canvas.box(self._field.inflate(16, 16), theme.INK, 12)
        canvas.box(self._field.inflate(11, 11), theme.CREAM, 10)
        draw_faces(canvas, [self._deck.land_of(self.face)], self._field)

    def prompts(self) -> list[Prompt]:
        prompts, spot = super().prompts(), self.focus.current
        if isinstance(spot, Spot) and prompts[0].intent is Intent.CONFIRM:
            taking = dict(self.face.things).get(spot.point) == self._brush
            words = _("Path") if spot.is_cell else _("Take away") if taking else _("Put here")
            prompts[0] = Prompt(Intent.CONFIRM, words)
        prompts += [Prompt(Intent.ROTATE, _("Next thing")), Prompt(Intent.MENU, _("Save"), "check")]
        more = self._details and self._details.overflow and not self.app.controls.pointing_now
        return prompts + [Prompt(Intent.PEEK, _("Read on"))] * bool(more)

    def press(self, press: Press) -> None:
        current, heading = self.focus.current, DIRECTIONS.get(press.intent)
        if heading and current and current in self._board:
            self.focus.move_to(self._step(current, heading))
        else:
            super().press(press)

    def _step(self, current: Widget, heading: tuple[int, int]) -> Widget:
        """Cells and squares lie in staggered rows, so up and down keep to the line that they began on."""
        rows = [list(row) for _y, row in groupby(self._board, lambda each: each.rect.y)]
        number, row = next((number, row) for number, row in enumerate(rows) if current in row)
        if heading[1]:
            self._line = self._line or current.rect.centerx
            line = self._line
            return min(
                rows[(number + heading[1]) % len(rows)], key=lambda each: round(abs(each.rect.centerx - line))
            )
        self._line, place = 0, row.index(current) + heading[0]
        return row[max(0, place)] if place < len(row) else self.focus.widgets[len(self._board)]

    def point(self, pointer: Pointer) -> None:
        self._line = 0
        if self._field.inflate(30, 30).collidepoint(pointer.at):
            # Any part of the card means the nearest spot, and no slip of the hand there leaves the screen.
            at = min((Vector2(each.rect.center) for each in self._board), key=pointer.at.distance_to)
            self.focus.point(pointer._replace(at=at))
        else:
            super().point(pointer)

    def back(self) -> None:
        if self.face == self._saved:
            super().back()
            return
        choices: list[Choice] = [
            (_("Save"), lambda: self.app.stack.pop() if self._save() else None),
            (_("Don't save"), self.app.stack.pop),
            (_("Cancel"), lambda: None),
        ]
        words = _("This face is not in the mod's file yet.")
        self.app.stack.push(Message(self.app, _("Save the face?"), words, choices))

    def _spots(self, cell: float) -> list[Spot]:
        left, top = self._field.topleft
        spots = [
            Spot((left + x * cell, top + y * cell), cell, (x, y), False, partial(self._place, (x, y)))
            for x, y in squares(self.face)
        ]
        for x, y in (diagonal.cell for diagonal in self.face.diagonals):
            centre = left + (x + 0.5) * cell, top + (y + 0.5) * cell
            spots.append(Spot(centre, cell, (x, y), True, partial(self._toggle, (x, y))))
        return sorted(spots, key=lambda spot: (spot.rect.y, spot.rect.x))

    def _brushes(self, room: FRect) -> list[Button]:
        """As many as fit in a row, around the chosen one."""
        count = min(len(self._letters), int((room.width + 6) // (_KEY + 6)))
        first = max(0, min(self._letters.index(self._brush) - count // 2, len(self._letters) - count))
        brushes: list[Button] = [
            Brush(self._deck.figures[letter], letter == self._brush, partial(self._take_brush, letter))
            for letter in self._letters[first : first + count]
        ]
        row = FRect(0, room.bottom - _KEY - 4, min(room.width, count * (_KEY + 22)), _KEY + 4)
        row.centerx = room.centerx
        return in_row(brushes, row, 6)

    def _take_brush(self, letter: str) -> None:
        self._brush = letter
        self.layout()

    def _next_brush(self, step: int) -> None:
        self._take_brush(self._letters[(self._letters.index(self._brush) + step) % len(self._letters)])

    def _change(self, face: Face) -> None:
        self._history += [face] * (face != self.face)
        self.layout()

    def _toggle(self, cell: Point) -> None:
        self._change(toggled(self.face, cell))

    def _place(self, square: Point) -> None:
        there = dict(self.face.things).get(square) == self._brush
        self._change(with_thing(self.face, square, "" if there else self._brush))

    def _clear(self) -> None:
        furrows = tuple(diagonal._replace(path=False) for diagonal in self.face.diagonals)
        self._change(self.face._replace(diagonals=furrows, things=()))

    def _undo(self) -> None:
        del self._history[max(1, len(self._history) - 1) :]
        self.layout()

    def _read_on(self) -> None:
        if self._details:
            turn_page(self._details)

    def _save(self) -> bool:
        if self.face != self._saved:
            entry = self._entry
            with saying_why_not(self.app, _("The face is not saved")):
                redraw(self._mod, self._deck.rulebook.game, entry.kind, entry.id, "face", drawing(self.face))
                self._saved = self.face
                self.app.toasts.tell(_("Saved in {file}").format(file=self._mod.label))
                self.layout()
        return self.face == self._saved
