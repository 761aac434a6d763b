"""The list of past games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from pygame import FRect

from game.mods.loading import mod_files
from game.mods.packages import RULES_ENDING
from game.storage.records import Record
from scenes import destinations as to
from scenes.games import FRONTS, game_name
from scenes.menus.menu import Menu
from scenes.menus.message import Message
from scenes.modding.rows import shortened
from scenes.names import number, seated
from scenes.replays.viewer import Viewer
from scenes.scene import Cabinet
from sprites import panels, posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.widgets import Column, Widget

_HEIGHT, _GAP = 62, 6
_NOTE = theme.SMALL._replace(wrap=False)


class _Row(Widget):
    def __init__(self, path: Path, record: Record | None, open: Callable[[], object]) -> None:
        super().__init__()
        self.path, self.record, self._open = path, record, open

    def height(self, canvas: Canvas, width: float) -> float:
        return _HEIGHT

    def activate(self) -> None:
        self._open()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.RAISED if focused else "#ffffff10", 10)
        if focused:
            canvas.ring(rect.inflate(2, 2), theme.WHITE, 11, 2.5)
        if self.record:
            paint = partial(_paint, self.record)
            canvas.paste(canvas.baked(("replay", self.path), rect.size, paint), rect.topleft)


class ReplaysScene(Menu):
    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self._paths: list[Path] = []
        self._records: dict[Path, Record | None] = {}  # Read as they scroll into view.
        self._column: Column | None = None
        self._empty = FRect()

    def enter(self) -> None:
        self._paths = self.app.home.saves.replays()

    def build(self, canvas: Canvas) -> list[Column]:
        tall = max(3, len(self._paths)) * (_HEIGHT + _GAP) - _GAP + 28
        self._empty = inside = self.panel(self.page(_("Replays"), 860, min(tall, 700)))
        rows = [_Row(path, self._records.get(path), partial(self._open, path)) for path in self._paths]
        self._column = Column(canvas, inside, rows, _GAP)
        return [self._column]

    def update(self, dt: float) -> None:
        super().update(dt)
        column = self._column
        for row in column.rows if column else ():
            near = column and row.rect.colliderect(column.rect.inflate(0, 2 * _HEIGHT))
            if near and isinstance(row, _Row) and row.path not in self._records:
                row.record = self._records[row.path] = self.app.home.saves.read(row.path)
                self.app.redraw()

    def draw_content(self, canvas: Canvas) -> None:
        if not self._paths:
            room = self._empty
            canvas.disc((room.centerx, room.y + 52), 34, theme.RAISED)
            canvas.icon("play", (room.centerx + 2, room.y + 52), 34, theme.GOLD)
            canvas.text(
                _("No replays yet"), FRect(room.x, room.y + 98, room.width, 28), theme.HEADING, "center"
            )
            words = _("Each game that you finish is kept here, to watch again move by move.")
            canvas.text(
                words, FRect(room.x + 20, room.y + 128, room.width - 40, 50), theme.BODY, "center", "top"
            )

    def _open(self, path: Path) -> None:
        match = self.app.home.saves.open(path)
        if match is None:
            return
        watch = partial(self.app.stack.push, Viewer(self.app, match))
        if match.state.over:
            watch()
        else:
            choices = [(_("Play on"), partial(self._resume, path)), (_("Watch"), watch)]
            self.app.stack.push(
                Message(self.app, _("Unfinished"), _("This game can still be played."), choices)
            )

    def _resume(self, path: Path) -> None:
        if match := self.app.home.saves.resume(path):
            self.app.stack.restart(to.Table(match))


def _paint(record: Record, sheet: Canvas) -> None:
    # A narrow row has room only for the leaders.
    room = sheet.width - 316
    best = sorted(range(min(len(record.scores), len(theme.SEATS))), key=lambda seat: -record.scores[seat])
    seats = sorted(best[: int(room // 62)])
    each = min(96, room / max(1, len(seats)))
    words = FRect(96, 8, sheet.width - 110 - each * len(seats), 25)
    posters.poster(sheet, FRONTS[record.game].poster, FRect(7, 7, 80, _HEIGHT - 14))
    sheet.text(game_name(record.game), words, theme.LABEL)
    facts = [f"{record.played:%Y-%m-%d %H:%M}"] if record.played else []
    facts += [_("Unfinished")] if record.scores and not record.winners else []
    mods = (PurePosixPath(file.name).name for file in mod_files(record.game, record.rules))
    facts += [RULES_ENDING.sub("", name) for name in mods]
    note = " · ".join(facts) or Path(record.source).name
    sheet.text(shortened(sheet, note, _NOTE, words.width), FRect(words.x, 33, words.width, 20), _NOTE)
    for place, seat in enumerate(seats):
        _standing(sheet, record, seat, FRect(words.right + 8 + each * place, 7, each - 4, 49))


def _standing(sheet: Canvas, record: Record, seat: int, rect: FRect) -> None:
    won = seat in record.winners
    panels.well(sheet, rect)
    if won:
        sheet.ring(rect, theme.GOLD, 9, 1.5)
    name = (
        seated(FRONTS[record.game].cast, record.seats, record.seed, ())[seat].name
        if seat < len(record.seats) and rect.width > 75
        else ""
    )
    name = shortened(sheet, name, _NOTE, rect.width - 30)
    wide = sheet.measure(name, _NOTE.sized(12))[0] + 3 if name else 0
    left = rect.centerx - (16 + wide) / 2
    panels.seat_badge(sheet, seat, (left + 8, rect.y + 14), 16)
    if name:
        sheet.text(name, FRect(left + 19, rect.y + 4, wide, 20), _NOTE.sized(12))
    if won:
        sheet.icon("crown", (rect.right - 5, rect.y + 1), 15, theme.GOLD)
    style = theme.LABEL.coloured(theme.GOLD if won else theme.CREAM)
    score = shortened(sheet, number(record.scores[seat]), style.sized(12), rect.width - 2)
    sheet.text(score, FRect(rect.x + 1, rect.y + 24, rect.width - 2, 23), style, "center")
