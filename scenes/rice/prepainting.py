"""Paints ahead, when a table is laid out, what would otherwise stall its first animations."""

from collections.abc import Sequence

from game.rice.view import RiceView
from scenes.rice import words
from scenes.rice.deck import Deck
from scenes.rice.layout import Layout
from scenes.rice.tabletop import Player
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rice import cards, hud, signs

_MOST = 8  # However many rounds or rules a mod makes, only so many are painted ahead.


def paint_ahead(
    canvas: Canvas, deck: Deck, layout: Layout, view: RiceView, players: Sequence[Player]
) -> None:
    """Only the canvas's cache changes."""
    unseen = canvas.sheet((1, 1))
    _cards(unseen, deck, layout, view)
    _furniture(unseen, layout.keeping(1), view, players)
    _words(unseen, layout, view, players)
    _points(unseen, layout, view)


def _cards(unseen: Canvas, deck: Deck, layout: Layout, view: RiceView) -> None:
    for card in filter(None, view.offers[layout.near]):
        cards.scoring(unseen, deck.scoring(card), layout.large_width)
        hud.scoring_card(unseen, layout.kept(layout.near, 1)[0], deck.scoring(card), lit=False)
        for width in (layout.hand_width, layout.aside(layout.near, 0).width):
            cards.face(unseen, deck.land(card), width)
    for card in filter(None, view.hands[layout.near]):
        cards.face(unseen, deck.land(card), layout.hand_width)
    cards.back(unseen, layout.hand_width)
    cards.back(unseen, layout.far_fan(1, open_handed=False)[0].width)


def _furniture(unseen: Canvas, layout: Layout, view: RiceView, players: Sequence[Player]) -> None:
    hud.tray(unseen, layout.tray, words.tray(layout.wide), layout.tray_wells(view.rulebook.hand_size))
    for seat, (name, _own) in enumerate(players):
        for season in ("wet", "dry"):
            hud.window(unseen, layout.window, seat, name, season)
        for active in (False, True):
            hud.plate(unseen, layout.plates[seat], hud.Player(seat, name, (0, 0, 0, 0), active))
    for count in range(1, 2 * _MOST):
        hud.plate(
            unseen, layout.plates[0], hud.Player(0, players[0].name, (min(4, count),) * 4, False), str(count)
        )


def _words(unseen: Canvas, layout: Layout, view: RiceView, players: Sequence[Player]) -> None:
    headlines = [words.task(verb) for verb in ("keep", "plant", "give")]
    headlines += [words.deed(verb, name, own) for verb in ("keep", "plant") for name, own in players]
    headlines += [
        *(words.waiting(each.name) for each in players),
        *map(words.closed, range(1, 6)),
        words.announcement("harvest")[1],
    ]
    for headline in headlines:
        signs.headline(unseen, layout.headline, view.season, words.progress(view), headline)
    hand = view.rulebook.hand_size
    for season, last in (("wet", (hand + 1) // 2), ("dry", hand // 2 * 2)):
        for now in range(1, min(last, _MOST) + 1):
            signs.headline(unseen, layout.headline, season, words.step(season, now, last), "")
    for verb in ("keep", "plant", "give"):
        signs.chip(unseen, words.action(verb))
    for name in ("wet", "dry", "harvest"):
        signs.ribbon(unseen, *words.announcement(name))


def _points(unseen: Canvas, layout: Layout, view: RiceView) -> None:
    rules = [entry.name(language()) for entry in view.rulebook.entries if entry.kind == "rule"][:_MOST]
    lines = tuple((rule, f"+{number}") for number, rule in enumerate(rules, 1))
    for rule, amount in lines:
        signs.award(unseen, amount, rule, False)
    signs.receipt(unseen, layout.receipt(0), signs.Receipt(words.closes(1), "+1", lines))
    signs.receipt(unseen, layout.tray, signs.Receipt(_("If it ended now"), "+2", lines))
