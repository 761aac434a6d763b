"""How to play rice, in pictures. The numbers are in the rules that follow it on the page."""

from game.rice.rulebook import RiceRulebook
from scenes.table.logbook import Topic
from sprites.i18n import _
from sprites.rice import diagrams


def topics(rulebook: RiceRulebook) -> list[Topic]:
    laying = _("Turn a card any way, and lay it against a side of your landscape, with the furrows in line.")
    if rulebook.paths_must_meet:
        laying += _(" Where cards touch, a path must meet a path.")
    return [
        Topic(
            _("Two sides"),
            _(
                "Of your first two cards, keep one for its scoring side, which earns points for you alone."
                " The other starts your landscape. The most points win."
            ),
            diagrams.sides,
        ),
        Topic(_("Laying a card"), laying, lambda sheet: diagrams.laying(sheet, rulebook.paths_must_meet)),
        Topic(
            _("Closing a paddy"),
            _(
                "A paddy closes when paths surround it, and scores at once for its size and for whoever is"
                " in it. No path may end inside a closed paddy."
            ),
            diagrams.closing,
        ),
        Topic(
            _("Size"), _("Count a paddy's diamond squares, and add one for each house in it."), diagrams.size
        ),
        Topic(
            _("Wet season"),
            _(
                "From a hand of {cards}, both players secretly lay one card and give one to the dry season."
                " Then they swap hands, until no card is left."
            ).format(cards=rulebook.hand_size),
            diagrams.wet,
        ),
        Topic(
            _("Dry season"),
            _(
                "Take turns to lay the cards that were given. Whoever is behind starts."
                " Then the harvest adds the last points."
            ),
            diagrams.dry,
        ),
    ]
