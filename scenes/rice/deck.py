"""What the cards of a rulebook look like, in the plain terms that sprites take."""

from contextlib import suppress

from game.errors import GameError
from game.mods.library import find, installed
from game.mods.pictures import read_picture
from game.moves import Position
from game.rice.pieces import BUFFALO, FARMER, HOUSE
from game.rice.rulebook import RiceRulebook
from scenes.app import App
from sprites.i18n import language
from sprites.rice.cards import Scoring
from sprites.rice.plot import Land

START = Position(0, 0, 0)


class Deck:
    def __init__(self, app: App, rulebook: RiceRulebook) -> None:
        self._app, self.rulebook = app, rulebook
        self._pictures: dict[str, bytes | None] = {}
        self._sides: dict[tuple[str, str, bool], Scoring] = {}

    def land(self, card: str, position: Position = START) -> Land:
        face = self.rulebook.faces[card].placed(position)
        paths = tuple(diagonal.cell for diagonal in face.diagonals if diagonal.path)
        return Land(position.x, position.y, face.width, face.height, paths, face.things)

    def face(self, card: str | None) -> Land | None:
        return self.land(card) if card else None

    def scoring(self, card: str, generated: bool = False) -> Scoring:
        key = card, language(), generated
        if key not in self._sides:
            entry = self.rulebook.entry("card", card)
            text = entry.generated_text(language()) if generated else entry.text(language())
            about = entry.generated_text("en").lower()
            subjects = tuple(thing for thing in (HOUSE, FARMER, BUFFALO) if thing in about)
            self._sides[key] = Scoring(card, entry.name(language()), text, subjects, self._picture(card))
        return self._sides[key]

    def _picture(self, card: str) -> bytes | None:
        picture = self.rulebook.entry("card", card).picture
        if picture and card not in self._pictures:
            self._pictures[card] = None
            # A saved game outlives its mods, and then its cards get generated pictures.
            with suppress(GameError):
                folder = self._app.home.mods_folder
                mods = [*(find(each, folder) for each in self._app.extra_mods), *installed(folder)]
                self._pictures[card] = read_picture(mods, picture.file, picture.path)
        return self._pictures.get(card)
