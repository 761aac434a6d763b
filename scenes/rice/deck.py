"""What the cards of a rulebook look like, in the plain terms that sprites take."""

from game.mods.pictures import picture_of
from game.moves import Position
from game.rice.landscape import Landscape
from game.rice.pieces import Face
from game.rice.rulebook import RiceRulebook
from scenes.scene import Cabinet
from sprites.i18n import language
from sprites.rice.cards import Scoring
from sprites.rice.figures import figure
from sprites.rice.plot import Land

START = Position(0, 0, 0)


class Deck:
    def __init__(self, app: Cabinet, rulebook: RiceRulebook) -> None:
        self._app, self.rulebook = app, rulebook
        self._lands: dict[tuple[str, Position], Land] = {}
        self._sides: dict[tuple[str, str, bool], Scoring] = {}
        own = {entry.id: entry.picture for entry in rulebook.entries if entry.kind == "thing"}
        self.figures = {
            letter: figure(kind.id, letter, picture_of(own.get(kind.id), app.extra_mods))
            for letter, kind in rulebook.things.items()
        }

    def land(self, card: str, position: Position = START) -> Land:
        if (card, position) not in self._lands:
            self._lands[card, position] = self.land_of(self.rulebook.faces[card], position)
        return self._lands[card, position]

    def land_of(self, face: Face, position: Position = START) -> Land:
        """For a face that need not be in the deck."""
        face = face.placed(position)
        paths = tuple(diagonal.cell for diagonal in face.diagonals if diagonal.path)
        things = tuple((at, self.figures[letter]) for at, letter in face.things)
        return Land(position.x, position.y, face.width, face.height, paths, things)

    def lands(self, landscape: Landscape) -> list[Land]:
        return [self.land(laid.card, laid.position) for laid in landscape.cards]

    def face(self, card: str | None) -> Land | None:
        return self.land(card) if card else None

    def scoring(self, card: str, generated: bool = False) -> Scoring:
        key = card, language(), generated
        if key not in self._sides:
            entry = self.rulebook.entry("card", card)
            text = entry.generated_text(language()) if generated else entry.text(language())
            counted = (letter for letter, kind in self.rulebook.things.items() if kind.id in entry.mentions)
            subjects = tuple(filter(None, (self.figures[letter].drawing for letter in counted)))
            png = picture_of(entry.picture, self._app.extra_mods)
            self._sides[key] = Scoring(card, entry.name(language()), text, subjects, png)
        return self._sides[key]
