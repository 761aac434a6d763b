"""A game of four cards each, with a farmer as coach. The deal and the moves are in tutorial.toml."""

from pathlib import Path

from game.moves import Move
from scenes.rice.table import RiceTable
from scenes.rice.tabletop import Guidance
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

    def update(self, dt: float) -> None:
        super().update(dt)
        placing, wanted, said = self.top.placing, self.wanted, self.advice
        if said and wanted and placing and placing.card != wanted.subject:
            said = _("Not that one yet. Put it back, and pick up the card under the arrow.")
        elif said and placing:
            # While the coach asks for one position, a better star elsewhere would only mislead.
            placing.marked = self._unaided
            said = self.steps[len(self.match.steps)].words[f"{language()}-placing"]
        if said and wanted and not self._unaided:
            goal = wanted.position and self.top.deck.land(wanted.subject, wanted.position)
            self.top.guide(Guidance(said, wanted.subject, goal))
        else:
            self.top.guide(Guidance(said))
