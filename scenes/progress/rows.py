"""What the screens of progress share: faces, stars and rows."""

from collections.abc import Sequence

from pygame import FRect
from pygame.typing import Point

from scenes.names import Player, kind_name
from sprites import portraits, theme
from sprites.canvas import Canvas
from sprites.widgets import Widget

NOTE = theme.SMALL._replace(wrap=False)


def draw_stars(canvas: Canvas, stars: Sequence[bool], centre: Point, size: float) -> None:
    for place, earned in enumerate(stars):
        at = centre[0] + (place - (len(stars) - 1) / 2) * size * 0.92, centre[1]
        canvas.icon("star", at, size * 1.3, theme.INK)
        canvas.icon(
            "star" if earned else "hollow_star", at, size * 0.9, theme.GOLD if earned else theme.DIMMED
        )


def rivals(players: Sequence[Player]) -> list[tuple[int, Player]]:
    return [(seat, player) for seat, player in enumerate(players) if not player.is_person]


class Opponents(Widget):
    """Their faces in a row, each with a name and a level."""

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._rivals = rivals(players)

    def height(self, canvas: Canvas, width: float) -> float:
        return 64 if len(self._rivals) == 1 else canvas.look.size(20) * 2 + 46

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, each = self.rect, self.rect.width / len(self._rivals)
        for place, (seat, player) in enumerate(self._rivals):
            if len(self._rivals) == 1:
                portraits.draw(canvas, seat, player.character, (rect.x + 32, rect.centery), 64)
                line, style = FRect(rect.x + 72, rect.y + 8, rect.width - 72, 25), theme.LABEL.sized(20)
                canvas.text(canvas.shortened(player.name, style, line.width), line, style)
                canvas.text(kind_name(player.kind), line.move(0, 25), NOTE)
                continue
            line = FRect(rect.x + place * each, rect.y + 46, each, canvas.look.size(20))
            portraits.draw(canvas, seat, player.character, (line.centerx, rect.y + 23), min(46, each - 2))
            for words, style in ((player.name, theme.LABEL.sized(15)), (kind_name(player.kind), NOTE)):
                canvas.text(canvas.shortened(words, style, each), line, style, "center")
                line.y += line.height


class Line(Widget):
    """A row of the record: faces, a name over a note, and a figure."""

    def __init__(
        self,
        name: str,
        note: str,
        figure: str,
        *,
        faces: Sequence[tuple[int, Player]] = (),
        mark: str = "",
        share: float | None = None,
    ) -> None:
        """`mark` goes under the figure, and `share` fills a bar there."""
        super().__init__()
        self.name, self.note, self.figure = name, note, figure
        self._faces, self._mark, self._share = faces[:3], mark, share

    def height(self, canvas: Canvas, width: float) -> float:
        return 2 * canvas.look.size(22) + 4

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        canvas.box(rect, "#ffffff10", 9)
        for place, (seat, player) in reversed(list(enumerate(self._faces))):
            portraits.draw(canvas, seat, player.character, (rect.x + 25 + 15 * place, rect.centery), 40)
        left = rect.x + 10 + (26 + 15 * len(self._faces) if self._faces else 0)
        top = FRect(left, rect.y + 2, rect.right - 10 - left, rect.height / 2 - 2)
        low = top.move(0, top.height)
        figure = theme.LABEL.coloured(theme.MUTED if self._mark else theme.GOLD)
        top.width -= canvas.text(self.figure, top, figure, "right").width + 8
        if self._mark:
            low.width -= canvas.text(self._mark, low, NOTE.coloured(theme.SKY), "right").width + 8
        elif self._share is not None:
            bar = FRect(low.right - 96, low.centery - 4, 96, 9)
            canvas.box(bar, theme.INK, 4.5)
            if self._share:
                canvas.box(FRect(bar.topleft, (max(9, bar.width * self._share), 9)), theme.LEAF, 4.5)
            low.width -= bar.width + 8
        canvas.text(canvas.shortened(self.name, theme.LABEL, top.width), top, theme.LABEL)
        canvas.text(canvas.shortened(self.note, NOTE, low.width), low, NOTE)
