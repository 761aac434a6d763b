"""The rows of the Rules page: what is special about this game, how to play, and every rule in force."""

from collections.abc import Sequence

from pygame import FRect

from game.protocols import View
from scenes.names import mods_in_force
from scenes.table.logbook import Logbook, Topic
from sprites import shapes, theme
from sprites.canvas import Canvas
from sprites.i18n import N_, _
from sprites.rows import Ribbon
from sprites.widgets import Paragraph, Widget

_KINDS = {
    "rule": N_("Rules"),
    "twist": N_("Twists"),
    "counter": N_("Counters"),
    "thing": N_("Things"),
    "action": N_("Actions"),
    "team": N_("Teams"),
    "card": N_("Cards"),
}
_PICTURE = 240, 140
_MARGIN, _HEAD = 9, 27
_WORDS = theme.BODY.coloured(theme.INK)


class _Card(Widget):
    """A topic on paper, like the tables' own cards."""

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self._topic, self._style, self._tall = topic, _WORDS, 0.0

    def height(self, canvas: Canvas, width: float) -> float:
        self._style = _WORDS.sized(17) if width > 640 else _WORDS
        self._tall = canvas.measure(self._topic.words, self._style, width - _PICTURE[0] - 4 * _MARGIN)[1]
        return max(_PICTURE[1], _HEAD + self._tall) + 2 * _MARGIN

    def _paint(self, sheet: Canvas) -> None:
        self._topic.paint(sheet)
        shapes.round_corners(sheet.surface, sheet.px(8))
        sheet.ring(sheet.rect, theme.INK, 8, 2)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.box(self.rect, theme.INK, 12)
        canvas.box(self.rect.inflate(-4, -4), theme.CREAM, 10)
        inside = self.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        canvas.paste(canvas.baked(("topic", *self._topic[:2]), _PICTURE, self._paint), inside.topleft)
        head = FRect(inside.x + _PICTURE[0] + 12, 0, inside.width - _PICTURE[0] - 2 * _MARGIN, _HEAD)
        head.top = inside.centery - (_HEAD + self._tall) / 2
        canvas.text(self._topic.title, head, theme.HEADING.coloured(theme.RAISED), valign="top")
        canvas.text(self._topic.words, FRect(head.bottomleft, (head.width, self._tall)), self._style)


def rows(logbook: Logbook, view: View) -> list[Widget]:
    rulebook = logbook.match.rulebook
    sections: list[tuple[str, Sequence[Widget]]] = [
        (_("Challenge"), [logbook.entry(rulebook.challenge)] if rulebook.challenge else []),
        (_("Twists in force"), [logbook.entry(rulebook.entry("twist", id)) for id in view.twists]),
        (_("How to play"), [_Card(topic) for topic in logbook.guide()]),
        *(
            (_(heading), [logbook.entry(entry) for entry in rulebook.entries if entry.kind == kind])
            for kind, heading in _KINDS.items()
        ),
    ]
    listed = [row for heading, section in sections if section for row in (Ribbon(heading), *section)]
    return [Paragraph(mods_in_force(rulebook), theme.SMALL, "center"), *listed]
