"""The boxes that say why a mod is not in play, or why something was not done."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.errors import GameError
from game.storage.notices import Notice
from scenes.menus.message import Message
from scenes.modding.fault_rows import fault_rows
from scenes.scene import Cabinet
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.widgets import Button, Column, Paragraph, Widget

_WIDTH = 600


class ModSetAside(Message):
    def __init__(self, app: Cabinet, notice: Notice) -> None:
        words = _("The game goes on without {mod}, until it is mended.").format(mod=notice.path.name)
        super().__init__(app, _("A mod is set aside"), words)
        self._faults = notice.faults

    def build(self, canvas: Canvas) -> list[Widget | Column]:
        rows = [Paragraph(self.words, theme.BODY.coloured(theme.MUTED)), *fault_rows(self._faults)]
        tall = sum(row.height(canvas, _WIDTH - 48) + 5 for row in rows)
        inside = self.panel(self.page(self.title, _WIDTH, tall + 96))
        text = FRect(inside.x + 4, inside.y + 6, inside.width - 8, inside.height - 60)
        ok = Button(_("OK"), self.back, FRect(inside.centerx - 100, inside.bottom - 44, 200, 42))
        ok.colour = theme.GOLD
        return [Column(canvas, text, rows), ok]


@contextmanager
def saying_why_not(app: Cabinet, title: str) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        app.stack.push(Message(app, title, error.shown(language())))
