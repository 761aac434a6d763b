"""Rice on paper: its cards, and a sheet to score on."""

from functools import partial

from pygame import FRect

from game.protocols import Entry, Rulebook
from game.rice.rulebook import RiceRulebook
from scenes.printing.parts import (
    CARD,
    Parts,
    Piece,
    Pile,
    counter_row,
    counters,
    seat_headings,
    twists,
)
from scenes.rice.deck import Deck
from scenes.rice.guide import topics
from scenes.scene import Cabinet
from scenes.table.logbook import origin
from sprites.i18n import _, language
from sprites.paper.columns import Passage
from sprites.paper.forms import Form, Row
from sprites.paper.paper import Paper
from sprites.rice import printed
from sprites.rice.vignette import vignette

# Two square cells by three, with no border, so that cards tile however they are turned.
_SIZE = CARD[1] * 2 / 3, CARD[1]


def parts(app: Cabinet, rulebook: Rulebook) -> Parts:
    assert isinstance(rulebook, RiceRulebook)
    deck = Deck(app, rulebook)

    def face(card: str, paper: Paper, rect: FRect) -> None:
        printed.face(paper, rect, deck.land(card))

    def scoring(card: str, paper: Paper, rect: FRect) -> bool:
        return printed.scoring(
            paper, rect, deck.scoring(card), origin(rulebook, rulebook.entry("card", card))
        )

    def scenery(twist: Entry) -> str:
        counted = (letter for letter, kind in rulebook.things.items() if kind.id in twist.mentions)
        return vignette(twist.id, [name for letter in counted if (name := deck.figures[letter].drawing)])

    cards = [
        Piece(partial(face, id), partial(scoring, id), rulebook.entry("card", id), printed.GRASS)
        for id in rulebook.deck
    ]
    legend = []
    for letter, kind in rulebook.things.items():
        entry, picture = rulebook.find("thing", kind.id), partial(printed.figure, shown=deck.figures[letter])
        name = (
            entry.name(language()) if entry else kind.noun.zh if language() == "zh" else kind.noun.one.title()
        )
        legend.append(Passage(name, entry.text(language()) if entry else "", picture, (9, 9)))
    return Parts(
        guide=topics(rulebook),
        set_up=_set_up(rulebook),
        rulings=_(
            "Where cards meet, parts of a square join into one. A paddy with a hole in it is still open. A"
            " last single card in the wet season is laid, and nothing is given. At equal scores, whoever has"
            " fewer farmers starts the dry season, or else the first player. If none of your cards can be"
            " laid, discard one instead."
        ),
        advice=_(
            "A landscape fills its card to the edge, and two card lengths equal three widths, so bare cards"
            " meet exactly however you turn them. In sleeves, let the clear edges overlap until the pictures"
            " meet. Both sides of a card are in play, so use sleeves that are clear on both, and keep your"
            " hand out of your rival's sight."
        ),
        legend=legend,
        piles=[Pile(_("Cards"), _SIZE, cards), twists(rulebook, app.extra_mods, _SIZE, scenery)],
        forms=[_score_sheet(rulebook)],
    )


def _set_up(rulebook: RiceRulebook) -> str:
    words = _(
        "For two players. Shuffle, and deal each player two cards and, apart from those, a hand of {cards}."
        " Look at your hand only when both have chosen, in secret, which of the two to keep. Any other cards"
        " stay out."
    ).format(cards=rulebook.hand_size)
    drawn = _(" First shuffle the twists, and turn up {count} for the whole game.")
    return words + drawn.format(count=rulebook.twists_drawn) * bool(rulebook.twists)


def _score_sheet(rulebook: RiceRulebook) -> Form:
    at_end = (each for each in rulebook.program.of_kind("rule") if "game_end" in each.handlers)
    starts = dict(zip(rulebook.counters, rulebook.first_counters[0], strict=True))
    rows = [
        *(Row(season, _("Points as they come"), 22) for season in (_("Wet season"), _("Dry season"))),
        *(Row(rule.name(language())) for rule in at_end),
        *[Row(_("Twists"))] * bool(rulebook.twists),
        Row(_("Scoring cards")),
        Row(_("Total"), height=12, total=True),
        *(counter_row(counter, starts[counter.id]) for counter in counters(rulebook)),
    ]
    return Form(seat_headings(rulebook), rows)
