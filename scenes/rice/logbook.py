"""A game of rice in words."""

from functools import partial

from game.protocols import View
from game.rice.events import HandsSwapped, SeasonChanged
from game.rice.view import RiceView
from scenes.table.logbook import Logbook, Page
from sprites import theme
from sprites.i18n import N_, _
from sprites.rows import Figures
from sprites.widgets import Paragraph, Widget


class RiceLogbook(Logbook):
    chapters = HandsSwapped, SeasonChanged

    def pages(self, view: View) -> list[Page]:
        assert isinstance(view, RiceView)
        return [(N_("Scoring cards"), partial(self._scoring_cards, view))]

    def _scoring_cards(self, view: RiceView) -> list[Widget]:
        rows: list[Widget] = []
        for seat, cards in enumerate(view.scoring_cards):
            rows.append(Figures(self.name(seat), [seat], heading=True))
            rows += [self.entry(view.rulebook.entry("card", card)) for card in cards]
            if not cards:
                rows.append(Paragraph(_("Not shown yet."), theme.SMALL))
        return rows
