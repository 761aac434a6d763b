"""A challenge as the map shows it: its stop on the road, and its card."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.bots import BOTS
from game.match import terms
from game.progress.journey import Journey, Stage
from scenes.games import FRONTS
from scenes.names import Player, kind_name, seated
from scenes.progress.rows import NOTE, draw_stars, rivals
from sprites import icons, portraits, theme
from sprites.canvas import Canvas, VAlign
from sprites.i18n import _, language
from sprites.portraits import Mood
from sprites.widgets import Widget

_TAG = theme.Style(14, theme.INK, display=True, wrap=False)
_MOST_IDEA = 300


def players_at(stage: Stage) -> list[Player]:
    return seated(FRONTS[stage.rulebook.game].cast, *terms(stage.rulebook, (), None), ())


def title_of(stage: Stage) -> str:
    return f"{stage.number}. " * bool(stage.number) + stage.challenge.name(language())


def idea_of(stage: Stage) -> str:
    """Its author's words. The generated text would only repeat the goals."""
    written = stage.challenge.item.captions["text"]
    other = "en" if "en" in written else "zh"
    tongue = language() if language() in written else other
    return stage.challenge.text(tongue) if written else ""


def lock_of(journey: Journey, stage: Stage) -> str:
    words = _("Opens at {needed} stars. You have {earned}.")
    if stage.needs == 1:
        words = _("Opens with your first star.")
    return "" if journey.is_open(stage) else words.format(needed=stage.needs, earned=journey.earned)


class Stop(Widget):
    def __init__(self, journey: Journey, stage: Stage, action: Callable[[], object]) -> None:
        super().__init__()
        self.journey, self.stage, self._action = journey, stage, action
        self.stars = journey.stars(stage)
        self.rivals = rivals(players_at(stage))
        self.clock = 0.0
        if lock := lock_of(journey, stage):
            self.refuse(lock)

    @property
    def label(self) -> str:
        return self.stage.challenge.name(language())

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect, size = self.rect, self.rect.width
        if not rect.inflate(60, 0).colliderect(canvas.rect):
            return
        canvas.disc((rect.centerx, rect.centery + 4), size / 2 + 2, theme.SHADE)
        if focused:
            canvas.disc(rect.center, size / 2 + 7, theme.INK)
            canvas.disc(rect.center, size / 2 + 5, theme.WHITE)
        # The strongest, and among equals each in turn along the road.
        top = max(BOTS.index(player.kind) for _seat, player in self.rivals)
        hosts = [(seat, player) for seat, player in self.rivals if player.kind == BOTS[top]]
        seat, host = hosts[self.stage.number % len(hosts)]
        portraits.draw(canvas, seat, host.character, rect.center, size, Mood.GLAD if focused else Mood.CALM)
        if self.enabled:
            draw_stars(canvas, self.stars, (rect.centerx, rect.bottom + 3), size * 0.37)
        else:
            canvas.disc(rect.center, size / 2, theme.INK + "78")
            _pill(canvas, (rect.right - size * 0.12, rect.y + 6), "", theme.MUTED, "lock")
            _pill(canvas, rect.midbottom, str(self.stage.needs), theme.MUTED, "star")
        if self.stage.number:
            colour = theme.GOLD if all(self.stars) else theme.CREAM if self.enabled else theme.MUTED
            _pill(canvas, (rect.x + 4, rect.y + 6), str(self.stage.number), colour)
        else:
            _pill(canvas, (rect.x + 4, rect.y + 6), "", theme.SKY, "puzzle")
        if focused:
            tip = rect.centerx, rect.top - 17 + 3 * math.sin(self.clock * 5)
            canvas.blit(canvas.baked("map pointer", (28, 28), _pointer), tip)


def _pointer(sheet: Canvas) -> None:
    for size, colour in ((28, theme.INK), (18, theme.GOLD)):
        sheet.blit(sheet.svg(icons.markup("triangle", colour), (size, size)), (14, 13 + size / 28), angle=180)


def _pill(canvas: Canvas, centre: Sequence[float], words: str, colour: theme.Colour, icon: str = "") -> None:
    wide = canvas.measure(words, _TAG)[0] if words else 0
    pill = FRect(0, 0, max(25, wide + 13 + 15 * bool(icon and words)), 25)
    pill.center = centre[0], centre[1]
    canvas.box(pill, theme.INK, 12.5)
    canvas.box(pill.inflate(-4, -4), colour, 10.5)
    if icon:
        canvas.icon(icon, (pill.x + 12.5, pill.centery), 14, theme.INK)
    if words and canvas.rect.contains(pill):
        canvas.text(
            words, FRect(pill.right - wide - 7, pill.y, wide + 2, 25) if icon else pill, _TAG, "center"
        )


def paint_card(stop: Stop, sheet: Canvas) -> None:
    """Who waits there, the idea, and the goals."""
    sheet.fill(theme.NIGHT)
    sheet.fill(theme.INK, FRect(0, 0, sheet.width, 5))
    sheet.fill(theme.GOLD, FRect(0, 1, sheet.width, 2))
    inside = FRect(0, 10, min(sheet.width - 20, 1040), sheet.height - 18)
    inside.centerx = sheet.width / 2
    face = min(92, inside.height - 44)
    _faces(sheet, stop.rivals, FRect(inside.topleft, (face + 8, inside.height)), face)
    words = FRect(inside.x + face + 18, inside.y, (inside.width - face - 28) * 0.47, inside.height)
    heading = theme.HEADING.sized(24 if sheet.wide else 21)
    name = sheet.shortened(title_of(stop.stage), heading, words.width)
    sheet.text(name, FRect(words.topleft, (words.width, 29)), heading)
    idea = FRect(words.x, words.y + 29, words.width, words.height - 29)
    own = "" if stop.stage.number else _("A challenge of your own, from the mods folder.")
    _fitted(sheet, idea_of(stop.stage) or own, idea, theme.BODY.sized(17 if sheet.wide else 15), "top")
    goals = FRect(words.right + 10, inside.y + 2, inside.right - words.right - 10, inside.height - 2)
    if stop.excuse:
        line = FRect(goals.x + 30, goals.y - 2, goals.width - 30, 24)
        sheet.icon("lock", (goals.x + 16, line.centery), 16, theme.CORAL)
        sheet.text(stop.excuse, line, NOTE.coloured(theme.CORAL))
        goals = FRect(goals.x, line.bottom, goals.width, goals.bottom - line.bottom)
    step = goals.height / 3
    for place, goal in enumerate(stop.stage.challenge.goals(language())):
        row, earned = FRect(goals.x, goals.y + place * step, goals.width, step - 3), stop.stars[place]
        sheet.box(row, theme.GOLD + "28" if earned else "#ffffff10", 8)
        draw_stars(sheet, [earned], (row.x + 17, row.centery), 19)
        _fitted(sheet, goal, FRect(row.x + 34, row.y, row.width - 38, row.height), theme.BODY, "middle")


def _faces(sheet: Canvas, faces: Sequence[tuple[int, Player]], room: FRect, size: float) -> None:
    middle, crowd = (room.centerx, room.y + size / 2), len(faces) > 1
    for place, (seat, player) in enumerate(faces):
        turn = math.tau * (place / len(faces) - 0.25)
        at = (
            middle[0] + crowd * size * 0.28 * math.cos(turn),
            middle[1] + crowd * (size * 0.26 * math.sin(turn) + 3),
        )
        portraits.draw(sheet, seat, player.character, at, size * (0.56 if crowd else 1))
    line = FRect(room.x, room.y + size + 1, room.width, 22)
    name = _("{number} rivals").format(number=len(faces)) if crowd else faces[0][1].name
    sheet.text(sheet.shortened(name, theme.LABEL, line.width), line, theme.LABEL, "center")
    levels = sorted({player.kind for _seat, player in faces}, key=BOTS.index)
    span = "–".join(dict.fromkeys(map(kind_name, (levels[0], levels[-1]))))
    sheet.text(sheet.shortened(span, NOTE, line.width), line.move(0, 21), NOTE, "center")


def _fitted(sheet: Canvas, words: str, room: FRect, style: theme.Style, valign: VAlign) -> None:
    """As much as fits. The briefing has the whole."""
    shown, least = words[:_MOST_IDEA], style.sized(12 - sheet.look.size(0))
    while (
        len(shown) > 1 and sheet.measure(shown + "…" * (shown != words), least, room.width)[1] > room.height
    ):
        shown = shown[: len(shown) * 9 // 10].rstrip()
    sheet.text(shown + "…" * (shown != words), room, style, valign=valign)
