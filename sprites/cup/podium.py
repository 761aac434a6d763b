"""The steps of the podium, and those who stand on them."""

from pygame import FRect

from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.cup import fans, props
from sprites.pen import darker, lighter, picture
from sprites.portraits import Character, Mood
from sprites.theme import INK, Style

LOWEST = 58  # A step holds a name and a score.
_MEDALS = (theme.GOLD, "#d5dcf2", "#e39a62")
_PLACE = Style(16, INK, display=True, wrap=False)


def step(canvas: Canvas, rect: FRect, seat: int, place: int, name: str, score: str) -> None:
    medal = _MEDALS[place - 1] if place <= len(_MEDALS) else theme.DIMMED

    def paint(sheet: Canvas) -> None:
        body = FRect((0, 0), rect.size)
        sheet.box(body.move(0, 5), theme.SHADE, 7)
        sheet.box(body, INK, 7)
        sheet.box(body.inflate(-4, -4), theme.RAISED if place == 1 else theme.PANEL, 5, theme.NIGHT)
        sheet.box(FRect(2, 2, body.width - 4, 7), lighter(medal), 3, darker(medal, 0.2))
        wide = min(body.width - 32, sheet.measure(name, theme.LABEL)[0])
        words = FRect(body.centerx - wide / 2 + 11, 10, wide, 22)
        panels.seat_badge(sheet, seat, (words.x - 12, words.centery), 19)
        sheet.text(name, words, theme.LABEL)

    canvas.paste(
        canvas.baked(("step", seat, place, name), (rect.width, rect.height + 5), paint), rect.topleft
    )
    colour = theme.CORAL if score.startswith("−") else theme.GOLD if place == 1 else theme.CREAM
    face = FRect(rect.x + 6, rect.y + 30, rect.width - 12, rect.height - 33)
    canvas.text(score, face, theme.TITLE.sized(min(38, face.height * 0.9)).coloured(colour), "center")
    badge = FRect(rect.x + 4, rect.y - 23, 25, 25)
    canvas.disc(badge.center, 12.5, INK)
    canvas.disc(badge.center, 10.5, medal)
    canvas.text(str(place), badge, _PLACE, "center")


def fan(
    canvas: Canvas, step: FRect, seat: int, character: Character | None, mood: Mood, tall: float, hop: float
) -> None:
    if character:
        portrait = picture(canvas, (tall, tall), character.portrait, mood)
    else:
        portrait = picture(canvas, (tall * 72 / 88, tall), fans.markup, seat, mood)
    canvas.blit(portrait, (step.centerx, step.top - tall / 2 + 8 - hop))


def glory(canvas: Canvas, step: FRect, tall: float) -> None:
    """A sunburst behind a winner, and the trophy at their side."""
    canvas.blit(picture(canvas, (2.2 * tall,) * 2, props.sunburst), (step.centerx, step.top - tall * 0.4))
    size = min(tall * 0.62, step.width * 0.34)
    at = min(step.right - size / 2, step.centerx + tall * 0.36 + size / 2), step.top - size / 2 + 3
    canvas.blit(picture(canvas, (size, size), props.trophy), at)
