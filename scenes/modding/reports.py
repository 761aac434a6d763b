"""The report of a fault as rows of a column: its place, its words, and the line with the fault marked."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from scenes.modding.rows import Divider
from sprites import theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.theme import Colour
from sprites.widgets import Paragraph, Widget

_MOST_REPORTS = 12
_HEADLINE = re.compile(r"(?P<place>.*?): (?P<severity>error|warning|note): (?P<words>.*)")
_PART = re.compile(
    r"^ *(?P<number>\d+) \| ?(?P<code>.*)\n *\| (?P<gap> *)(?P<carets>\^+)$|^(?P<line>.+)$", re.MULTILINE
)
_COLOURS = {"error": theme.CORAL, "warning": theme.GOLD, "note": theme.SKY}
_CODE = theme.Style(14, wrap=False)


class Excerpt(Widget):
    """A line of a file. Our type is not fixed in width, so the mark is placed by measuring."""

    focusable = False

    def __init__(self, number: str, code: str, gap: int, carets: int, colour: Colour) -> None:
        super().__init__()
        # A terminal gives a Chinese character two columns, and the report's carets count those.
        columns = list(accumulate(map(_columns, code)))
        start, end = (sum(column <= edge for column in columns) for edge in (gap, gap + carets))
        self.number, self.colour = number, colour
        self.before, self.marked, self.after = code[:start].lstrip(), code[start:end], code[end:]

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


def report_rows(reports: Sequence[str]) -> list[Widget]:
    rows: list[Widget] = []
    colour = theme.CORAL
    for part in _PART.finditer("\n".join(reports[:_MOST_REPORTS])):
        if part["number"]:
            rows.append(Excerpt(part["number"], part["code"], len(part["gap"]), len(part["carets"]), colour))
        elif headline := _HEADLINE.fullmatch(part["line"]):
            colour = _COLOURS[headline["severity"]]
            severity = {"error": _("Error"), "warning": _("Warning"), "note": _("Note")}[headline["severity"]]
            if rows and headline["severity"] != "note":
                rows.append(Divider())
            rows.append(Paragraph(f"{severity} · {headline['place']}", theme.SMALL.coloured(colour)))
            rows.append(Paragraph(_quoted(headline["words"])))
        else:
            words = part["line"].strip().removeprefix("= help: ")
            rows.append(Paragraph(_quoted(words), theme.BODY.coloured(theme.LEAF)))
    if len(reports) > _MOST_REPORTS:
        rows.append(Paragraph(_("And {count} more").format(count=len(reports) - _MOST_REPORTS), theme.SMALL))
    return rows


def _quoted(words: str) -> str:
    return re.sub(r"`([^`]*)`", r"“\1”", words[:1].upper() + words[1:])


def _columns(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
