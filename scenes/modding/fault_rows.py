"""A fault as rows of a column: its place, its words, and the line with the fault marked."""

import re
from collections.abc import Sequence

from pygame import FRect

from game.errors import Fault, translated
from scenes.modding.rows import Divider, and_more
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _, language
from sprites.theme import Colour
from sprites.widgets import Paragraph, Widget

_MOST_FAULTS = 12
_SEVERITIES = {
    "error": (N_("Error"), theme.CORAL),
    "warning": (N_("Warning"), theme.GOLD),
    "note": (N_("Note"), theme.SKY),
}
_CODE = theme.Style(14, wrap=False)


class Excerpt(Widget):
    """A line of a file. Our type is not fixed in width, so the mark is placed by measuring."""

    def __init__(self, number: int, before: str, marked: str, after: str, colour: Colour) -> None:
        super().__init__()
        self.number, self.colour = str(number), colour
        self.before, self.marked, self.after = before.lstrip(), marked, after.rstrip()

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure("^", _CODE)[1] + 18

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.paste(canvas.baked(self, self.rect.size, self._paint), self.rect.topleft)

    def _paint(self, sheet: Canvas) -> None:
        def wide(words: str) -> float:
            return sheet.measure(words, _CODE)[0]

        gutter = wide(self.number) + 16
        room = FRect(gutter + 8, 4, sheet.width - gutter - 14, sheet.height - 16)
        before, line = self.before, self.before + self.marked + self.after
        while len(before) > 4 and wide(before + self.marked) > room.width - 20:
            before = "…" + before[4:]
            line = before + self.marked + self.after
        while len(line) > 2 and wide(line) > room.width:
            line = line[:-2] + "…"
        left = room.x + wide(before) - 1
        mark = FRect(left - 1, room.y, max(8, min(wide(self.marked) + 1, room.right - left)), room.height + 2)
        sheet.box(sheet.rect, theme.INK, 7)
        sheet.fill(theme.RAISED, FRect(gutter, 0, 1.5, sheet.height))
        sheet.box(mark, f"{self.colour}40", 3)
        sheet.fill(self.colour, FRect(mark.x, mark.bottom - 1, mark.width, 2))
        sheet.icon("up", (mark.x + 4, mark.bottom + 5), 12, self.colour)
        sheet.text(self.number, FRect(0, room.y, gutter, room.height), _CODE.coloured(theme.MUTED), "center")
        sheet.text(line, room, _CODE)


def fault_rows(faults: Sequence[Fault]) -> list[Widget]:
    rows: list[Widget] = []
    for fault in faults[:_MOST_FAULTS]:
        rows += [Divider()] if rows else []
        for part, severity in ((fault, fault.severity), (fault.note, "note")):
            if part:
                word, colour = _SEVERITIES[severity]
                rows.append(Paragraph(f"{_(word)} · {part.place}", theme.SMALL.coloured(colour)))
                rows.append(Paragraph(_quoted(part.message)))
                if part.place.excerpt():
                    rows.append(Excerpt(part.place.line, *part.place.parts(), colour))
        if fault.help:
            rows.append(Paragraph(_quoted(fault.help), theme.BODY.coloured(theme.LEAF)))
    return rows + and_more(len(faults) - _MOST_FAULTS)


def _quoted(words: str) -> str:
    words = translated(words, language())
    return re.sub(r"`([^`]*)`", r"「\1」" if language() == "zh" else r"“\1”", words[:1].upper() + words[1:])
