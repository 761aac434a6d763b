"""A game of four cards each, with a farmer as coach. The deal and the moves are in tutorial.toml."""

from game.moves import Move
from game.protocols import View
from scenes.rice import words
from scenes.rice.table import RiceTable
from scenes.rice.tabletop import Guidance
from scenes.scene import Cabinet
from scenes.table.hint import Mark
from scenes.table.lesson import Lesson
from sprites.i18n import _, language


class RiceTutorial(Lesson, RiceTable):
    coached = True
    _begun_lesson = False  # The table is first laid out before the steps are read.

    def __init__(self, app: Cabinet) -> None:
        super().__init__(app, "rice")

    @property
    def _alone(self) -> bool:
        """Nothing depends on the last move, so the player finds that one alone."""
        return len(self.match.steps) >= len(self.steps) - 1

    def accepts(self, move: Move) -> bool:
        return self._alone or super().accepts(move)

    def show(self, view: View) -> None:
        self._begun_lesson = True
        super().show(view)

    @property
    def guidance(self) -> Guidance:
        if not self._begun_lesson or not (wanted := self.wanted) or not (said := self.advice):
            return Guidance(aided=self._begun_lesson and self._alone)
        placing = self.top.placing
        if placing and placing.card != wanted.subject:
            said = _("Not that one yet. Put it back, and pick up the card under the arrow.")
        elif placing:
            said = self.steps[len(self.match.steps)].words[f"{language()}-placing"]
            said = said.format(turn=words.turning(self.app.controls.device))
        if self._alone:
            return Guidance(said)
        # While the coach asks for one position, a better star elsewhere would only mislead.
        holds = placing and placing.card == wanted.subject
        return Guidance(said, (Mark(wanted if holds else wanted._replace(position=None)),), aided=False)
