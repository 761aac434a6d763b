"""The rows of the lists of mods and of their cards."""

from collections.abc import Callable

from pygame import FRect
from pygame.typing import Point

from scenes.games import FRONTS
from sprites import posters, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _
from sprites.theme import Colour
from sprites.widgets import Paragraph, Widget

_KINDS = {"card": N_("Card"), "rule": N_("Rule"), "team": N_("Team"), "action": N_("Action")}
_NAME = theme.LABEL.sized(16)
_NOTE = theme.SMALL._replace(wrap=False)


def kind_word(kind: str) -> str:
    return _(_KINDS[kind])


def and_more(count: int) -> list[Widget]:
    return [Paragraph(_("And {count} more").format(count=count), theme.SMALL)] if count > 0 else []


def shortened(canvas: Canvas, words: str, style: theme.Style, width: float) -> str:
    """A modder's words on one line. They are in full beside the list."""
    words = " ".join(words[:80].split())
    while len(words) > 2 and canvas.measure(words, style.sized(min(style.size, 14)))[0] > width:
        words = words[:-2].rstrip() + "…"
    return words


class Choice(Widget):
    """One of a list, of which the chosen one is described beside it."""

    indent = 12.0

    def __init__(
        self, label: str, note: str, choose: Callable[[], object], act: Callable[[], object]
    ) -> None:
        super().__init__()
        self.label, self.note, self.choose, self.act = label, note, choose, act
        self.chosen = False
        self.sign: tuple[str, Colour] | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        return 52 if canvas.look.large_text else 46

    def activate(self) -> None:
        self.act()

    def click(self, at: Point) -> None:
        self.choose()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, theme.RAISED if self.chosen else "#ffffff10", 10)
        if focused or self.chosen:
            canvas.ring(
                rect.inflate(2, 2), theme.WHITE if focused else theme.EDGE, 11, 2.5 if focused else 1.5
            )
        width = rect.width - self.indent - (32 if self.sign else 8)
        name = FRect(rect.x + self.indent, rect.y + 4, width, rect.height / 2 - 2)
        style = _NAME.coloured(theme.GOLD if self.chosen else theme.CREAM)
        canvas.text(shortened(canvas, self.label, style, width), name, style)
        note = FRect(name.x, name.bottom, width, rect.height / 2 - 6)
        canvas.text(shortened(canvas, self.note, _NOTE, width), note, _NOTE)
        if self.sign:
            canvas.icon(self.sign[0], (rect.right - 18, rect.centery), 18, self.sign[1])


class Switch(Choice):
    """A choice that is also on or off."""

    indent = 58.0
    on = False

    def click(self, at: Point) -> None:
        (self.act if at[0] < self.rect.x + self.indent else self.choose)()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        track = FRect(self.rect.x + 9, self.rect.centery - 11, 40, 22)
        canvas.box(track.inflate(3, 3), theme.INK, 13)
        canvas.box(track, theme.LEAF if self.on else theme.NIGHT, 11)
        knob = (track.right - 11 if self.on else track.left + 11, track.centery)
        canvas.disc(knob, 9, theme.CREAM if self.on else theme.EDGE)
        if self.on:
            canvas.icon("check", knob, 12, theme.INK)


class Signed(Widget):
    """Words with a sign before them, and perhaps smaller words under them."""

    _INDENT = 26

    def __init__(self, icon: str, colour: Colour, words: str, more: str = "") -> None:
        super().__init__()
        self.icon, self.colour, self.words, self.more = icon, colour, words[:300], more[:1500]

    def height(self, canvas: Canvas, width: float) -> float:
        more = canvas.measure(self.more, theme.SMALL, width - self._INDENT)[1] if self.more else 0
        return canvas.measure(self.words, theme.BODY, width - self._INDENT)[1] + more + 3

    def draw(self, canvas: Canvas, focused: bool) -> None:
        room = FRect(
            self.rect.x + self._INDENT, self.rect.y, self.rect.width - self._INDENT, self.rect.height
        )
        canvas.disc((self.rect.x + 10, self.rect.y + 10), 9.5, self.colour)
        canvas.icon(self.icon, (self.rect.x + 10, self.rect.y + 10), 12, theme.INK)
        words = canvas.text(self.words, room, theme.BODY, "left", "top")
        if self.more:
            below = FRect(room.x, words.bottom, room.width, room.bottom - words.bottom)
            canvas.text(self.more, below, theme.SMALL, "left", "top")


class Divider(Widget):
    def height(self, canvas: Canvas, width: float) -> float:
        return 6

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.fill(theme.RAISED, FRect(self.rect.x, self.rect.centery, self.rect.width, 1.5))


class Banner(Widget):
    """A title, with the poster of its game beside it."""

    def __init__(self, title: str, note: str, game: str | None) -> None:
        super().__init__()
        self.title, self.note, self.game = title, note, game

    def height(self, canvas: Canvas, width: float) -> float:
        return 84 if width > 450 else 64

    def draw(self, canvas: Canvas, focused: bool) -> None:
        room = self.rect.inflate(0, -4)
        if self.game:
            poster = FRect(room.topleft, (room.height * 1.45, room.height))
            posters.poster(canvas, FRONTS[self.game].poster, poster)
            room = FRect(poster.right + 12, room.y, room.width - poster.width - 12, room.height)
        style = theme.HEADING.sized(room.height / 2.9)
        title = FRect(room.x, room.y, room.width, room.height * 0.45)
        canvas.text(shortened(canvas, self.title, style, room.width), title, style, valign="bottom")
        note = FRect(title.bottomleft, (room.width, room.height - title.height))
        canvas.text(shortened(canvas, self.note, _NOTE, room.width * 1.6), note, theme.SMALL, valign="top")
