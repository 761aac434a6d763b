"""Both sides of a card, or a thing, for the Workshop."""

from pygame import FRect

from game.protocols import Entry, Rulebook
from game.rice.rulebook import RiceRulebook
from scenes.modding.showcase import Showcase
from scenes.rice.deck import Deck
from scenes.scene import Cabinet
from sprites import theme
from sprites.canvas import Canvas
from sprites.rice import cards, figures
from sprites.widgets import Widget


def showcase(app: Cabinet, rulebook: Rulebook, entry: Entry) -> list[Widget]:
    if entry.kind not in ("card", "thing"):
        return []
    assert isinstance(rulebook, RiceRulebook)
    deck = Deck(app, rulebook)
    if entry.kind == "thing":
        shown = next(deck.figures[letter] for letter, kind in rulebook.things.items() if kind.id == entry.id)
        return [
            Showcase(
                lambda canvas, rect: canvas.paste(figures.picture(canvas, shown, rect.height), rect.topleft)
            )
        ]
    land, scoring = deck.land(entry.id), deck.scoring(entry.id)

    def paint(canvas: Canvas, rect: FRect) -> None:
        width = rect.height / cards.ASPECT
        canvas.paste(cards.face(canvas, land, width), rect.topleft)
        frame = FRect(rect.x + width + 8, rect.y + 1, rect.height * 1.5, rect.height - 2)
        canvas.box(frame, theme.INK, 10)
        canvas.blit(cards.picture(canvas, scoring, frame.inflate(-5, -5).size, 8), frame.center)

    return [Showcase(paint)]
