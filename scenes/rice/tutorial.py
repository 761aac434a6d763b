"""A game of four cards each, with a farmer as coach. The deal and the moves are in tutorial.toml."""

from pathlib import Path

from game.moves import Move
from scenes.rice.table import RiceTable
from scenes.scene import Cabinet
from scenes.table.lesson import Lesson
from sprites.i18n import _, language


class RiceTutorial(Lesson, RiceTable):
    coached = True

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app, Path(__file__).with_suffix(".toml"))

    @property
    def _unaided(self) -> bool:
        """Nothing depends on the last move, so the player finds that one alone."""
        return len(self.match.steps) == len(self.steps) - 1

    def accepts(self, move: Move) -> bool:
        return self._unaided or super().accepts(move)

    def begin_turn(self) -> None:
        super().begin_turn()
        if (wanted := self.wanted) and not self._unaided:
            self.stage.urged = wanted.subject
            self.stage.goal = wanted.position and self.stage.deck.land(wanted.subject, wanted.position)

    def update(self, dt: float) -> None:
        super().update(dt)
        stage, wanted = self.stage, self.wanted
        stage.lesson = self.advice
        if not (stage.lesson and wanted and stage.placing):
            return
        if stage.placing.card != wanted.subject:
            stage.lesson = _("Not that one yet. Put it back, and pick up the card under the arrow.")
        else:
            # While the coach asks for one position, a better star elsewhere would only mislead.
            stage.placing.marked = self._unaided
            stage.lesson = self.steps[len(self.match.steps)].words[f"{language()}-placing"]
