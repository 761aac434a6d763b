"""The list of past games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from pygame import FRect
from pygame.typing import Point

from game.match import Match
from game.mods.loading import mod_files
from game.mods.packages import RULES_ENDING
from game.progress.daily import day_of
from game.protocols import HUMAN
from game.storage.records import Record
from scenes.errand import Errand
from scenes.games import FRONTS, game_name
from scenes.input.intents import Intent
from scenes.menus.menu import Menu
from scenes.menus.message import Choice, Message
from scenes.names import Player, number, seated
from scenes.replays.viewer import Viewer
from scenes.review.screen import open_review
from scenes.scene import Cabinet, Prompt
from scenes.seating import sit_down, with_match
from sprites import portraits, posters, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.portraits import Mood
from sprites.sound.effects import Effect
from sprites.widgets import Column, Widget, plate, row_ground

_HEIGHT, _GAP, _KEY = 78, 6, 60
_TAG = theme.Style(13, theme.INK, display=True, wrap=False)
_NOTE = theme.SMALL._replace(wrap=False)


class _Row(Widget):
    def __init__(
        self, path: Path, record: Record | None, open: Callable[[], object], review: Callable[[], object]
    ) -> None:
        super().__init__()
        self.path, self.record, self._open, self.review = path, record, open, review

    @property
    def key(self) -> FRect:
        """The button that opens its review."""
        return FRect(self.rect.right - _KEY, self.rect.y + 6, _KEY - 5, _HEIGHT - 12)

    def height(self, canvas: Canvas, width: float) -> float:
        return _HEIGHT

    def activate(self) -> None:
        self._open()

    def click(self, at: Point) -> None:
        (self.review if self.key.collidepoint(at) else self._open)()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        row_ground(canvas, rect, focused)
        if self.record:
            paint = partial(_paint, self.record)
            canvas.paste(
                canvas.baked(("replay", self.path), (rect.width - _KEY, rect.height), paint), rect.topleft
            )
            face = plate(canvas, self.key, theme.RAISED, False)
            canvas.icon("bulb", (face.centerx, face.y + 20), 22, theme.GOLD)
            label = FRect(face.x, face.bottom - 24, face.width, 21)
            canvas.text(_("Review"), label, _TAG.coloured(theme.CREAM), "center")


class ReplaysScene(Menu):
    def __init__(self, app: Cabinet) -> None:
        super().__init__(app)
        self._paths: list[Path] = []
        self._records: dict[Path, Record | None] = {}  # Read as they scroll into view.
        self._reading: Errand[dict[Path, Record | None]] | None = None
        self._column: Column | None = None
        self._empty = FRect()
        self.shortcuts[Intent.ROTATE] = self._review_focused

    def enter(self) -> None:
        self._paths = self.app.home.saves.replays()

    def build(self, canvas: Canvas) -> list[Column]:
        tall = (len(self._paths) or 2.4) * (_HEIGHT + _GAP) - _GAP + 28
        self._empty = inside = self.panel(self.page(_("Replays"), 860, min(tall, 700)))
        rows = [
            _Row(path, self._records.get(path), partial(self._open, path), partial(self._review, path))
            for path in self._paths
        ]
        self._column = Column(canvas, inside, rows, _GAP)
        return [self._column]

    def prompts(self) -> list[Prompt]:
        offered = bool(self._paths) and not self.app.controls.pointing_now
        return super().prompts() + [Prompt(Intent.ROTATE, _("Review"), "bulb")] * offered

    def update(self, dt: float) -> None:
        super().update(dt)
        rows = self._column.rows if self._column else ()
        near = self._column.rect.inflate(0, 2 * _HEIGHT) if self._column else FRect()
        paths = [path for path, row in zip(self._paths, rows, strict=True) if row.rect.colliderect(near)]
        if not self._reading and (unread := [path for path in paths if path not in self._records]):
            read = self.app.home.saves.read
            self._reading = Errand(lambda: {path: read(path) for path in unread}, self.app.pace.real_time)
        if self._reading and self._reading.done():
            self._records |= self._reading.result()
            self._reading = None
            self.layout()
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
        self._with(path, partial(self._opened, path))

    def _with(self, path: Path, use: Callable[[Match], object]) -> None:
        with_match(self.app, partial(self.app.home.saves.open, path), use, _("A file cannot be read"))

    def _opened(self, path: Path, match: Match) -> None:
        def watch() -> None:
            self.app.stack.push(Viewer(self.app, match))

        if match.over:
            watch()
        else:
            choices: list[Choice] = [(_("Play on"), partial(self._resume, path)), (_("Watch"), watch)]
            if day_of(match.stage):
                del choices[1:]  # Watching shows every hand.
            self.app.stack.push(
                Message(self.app, _("Unfinished"), _("This game can still be played."), choices)
            )

    def _review_focused(self) -> None:
        if isinstance(row := self.focus.current, _Row):
            self.app.sound(Effect.CONFIRM)
            row.review()

    def _review(self, path: Path) -> None:
        self._with(path, partial(open_review, self.app))

    def _resume(self, path: Path) -> None:
        sit_down(self.app, partial(self.app.home.saves.resume, path), self.app.stack.restart)


def _outcome(record: Record) -> tuple[str, theme.Colour]:
    if record.resigned is not None:
        return _("Resigned"), theme.CORAL
    if not record.winners:
        return _("Unfinished") if record.scores else "", theme.SKY
    if record.seats.count(HUMAN) != 1:
        return "", theme.MUTED
    return (
        (_("Victory"), theme.GOLD)
        if record.seats.index(HUMAN) in record.winners
        else (_("Defeat"), theme.MUTED)
    )


def _paint(record: Record, sheet: Canvas) -> None:
    picture = FRect(6, 6, 104, _HEIGHT - 12)
    posters.poster(sheet, FRONTS[record.game].poster, picture)
    # A narrow row has room only for the people and the leaders.
    room = sheet.width - picture.right - 194
    best = sorted(range(min(len(record.scores), len(theme.SEATS))), key=lambda seat: -record.scores[seat])
    best.sort(key=lambda seat: record.seats[seat : seat + 1] != (HUMAN,))
    widest = max((sheet.measure(number(score), _TAG)[0] for score in record.scores), default=0)
    seats = sorted(best[: max(1, int(room // max(55, widest + 10)))])
    each = min(132, room / max(1, len(seats)))
    line = FRect(picture.right + 10, 5, sheet.width - picture.right - 22 - each * len(seats), 24)
    sheet.text(game_name(record.game), line, theme.LABEL)
    mods = (PurePosixPath(file.name).name for file in mod_files(record.game, record.rules))
    when = f"{record.played:%Y-%m-%d %H:%M}" if record.played else Path(record.source).name
    sheet.text(sheet.shortened(when, _NOTE, line.width), line.move(0, 21), _NOTE)
    line.y += 43
    outcome, colour = _outcome(record)
    if outcome:
        tag = FRect(line.x, line.y + 1, sheet.measure(outcome, _TAG)[0] + 16, 22)
        sheet.box(tag, colour, 11)
        sheet.text(outcome, tag, _TAG, "center")
        line = FRect(tag.right + 6, line.y, line.right - tag.right - 6, line.height)
    note = " · ".join(RULES_ENDING.sub("", name) for name in mods)
    if record.stage:
        note = _("Daily game") if day_of(record.stage) else _("Journey")
    sheet.text(sheet.shortened(note, _NOTE, line.width), line, _NOTE.coloured(theme.SKY))
    kinds = [*record.seats, *[HUMAN] * len(best)][: len(best)]
    players = seated(FRONTS[record.game].cast, kinds, record.seed, record.names)
    for place, seat in enumerate(seats):
        rect = FRect(sheet.width - 2 - each * (len(seats) - place), 6, each - 4, _HEIGHT - 12)
        _standing(sheet, record, seat, players[seat], rect)


def _standing(sheet: Canvas, record: Record, seat: int, player: Player, rect: FRect) -> None:
    won = seat in record.winners
    sheet.box(rect, theme.SEATS[seat].colour + ("40" if won else "18"), 9)
    if won:
        sheet.ring(rect, theme.GOLD, 9, 1.5)
    mood = Mood.GLAD if won else Mood.SAD if record.winners else Mood.CALM
    if rect.width > 115:
        face, size = (rect.x + 25, rect.centery), 44 if player.character else 34
        score = FRect(rect.x + 49, rect.centery, rect.width - 53, 24)
        name = sheet.shortened(player.name, _NOTE, score.width)
        sheet.text(name, score.move(0, -23), _NOTE.coloured(theme.CREAM), "center")
    else:
        face, size = (rect.centerx, rect.y + 22), 38 if player.character else 30
        score = FRect(rect.x + 2, rect.bottom - 24, rect.width - 4, 23)
    portraits.draw(sheet, seat, player.character, face, size, mood)
    if won:
        sheet.icon("crown", (rect.right - 10, rect.y + 9), 13, theme.GOLD)
    style = theme.LABEL.coloured(theme.GOLD if won else theme.CREAM)
    sheet.text(sheet.shortened(number(record.scores[seat]), style, score.width), score, style, "center")
