"""A card, a team or an action as the table will draw it."""

from pygame import FRect

from game.cup.rulebook import CupRulebook
from game.cup.view import CupView
from game.events import ONLOOKER
from game.protocols import Entry, Rulebook
from game.rice.rulebook import RiceRulebook
from scenes.cup.kits import kit_of
from scenes.cup.telling import key_of
from scenes.rice.deck import Deck
from scenes.scene import Cabinet
from sprites import theme
from sprites.canvas import Canvas
from sprites.cup import cards as cup_cards
from sprites.cup import flags, keys
from sprites.cup.kit import Kit
from sprites.i18n import language
from sprites.rice import cards as rice_cards
from sprites.widgets import Widget


class _Showcase(Widget):
    focusable = False

    def height(self, canvas: Canvas, width: float) -> float:
        return min(170, width / 3)


class _Card(_Showcase):
    def __init__(self, deck: Deck, card: str) -> None:
        super().__init__()
        self._land, self._scoring = deck.land(card), deck.scoring(card)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        width = rect.height / rice_cards.ASPECT
        canvas.paste(rice_cards.face(canvas, self._land, width), rect.topleft)
        frame = FRect(rect.x + width + 8, rect.y + 1, rect.height * 1.5, rect.height - 2)
        canvas.box(frame, theme.INK, 10)
        canvas.blit(rice_cards.picture(canvas, self._scoring, frame.inflate(-5, -5).size, 8), frame.center)


class _Team(_Showcase):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self._kit = kit

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect
        width = rect.height * cup_cards.WIDTH / cup_cards.HEIGHT
        canvas.paste(cup_cards.side(canvas, self._kit, width), rect.topleft)
        flag = flags.lying(canvas, self._kit, rect.height)
        canvas.blit(flag, (rect.x + width + 14 + rect.height / 2, rect.centery))


class _Action(_Showcase):
    def __init__(self, key: keys.Key) -> None:
        super().__init__()
        self._key = key

    def height(self, canvas: Canvas, width: float) -> float:
        return 104

    def draw(self, canvas: Canvas, focused: bool) -> None:
        place = FRect(self.rect.topleft, (104, 96))
        canvas.paste(keys.face(canvas, self._key, place, True, False), place.topleft)


def showcase(app: Cabinet, rulebook: Rulebook, entry: Entry) -> list[Widget]:
    """No rows for a rule, which has no picture."""
    if isinstance(rulebook, CupRulebook) and entry.kind == "action":
        return [_Action(key_of(entry.name(language()), rulebook.steps(entry.id), 0, True))]
    if isinstance(rulebook, RiceRulebook) and entry.kind == "card":
        return [_Card(Deck(app, rulebook), entry.id)]
    if isinstance(rulebook, CupRulebook) and entry.kind == "team":
        view = rulebook.start([rulebook.deck] * rulebook.rounds)[0].view(ONLOOKER)
        assert isinstance(view, CupView)
        team = next(team for team in view.teams if team.id == entry.id)
        return [_Team(kit_of(view, team, app.extra_mods))]
    return []
