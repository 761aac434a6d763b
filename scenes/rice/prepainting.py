"""Paints ahead, in the time that frames leave over, what would otherwise stall an animation."""

from collections.abc import Iterator

from scenes.rice import words
from scenes.rice.tabletop import Tabletop
from scenes.scene import Cabinet
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rice import cards, guides, hud, receipts, scenery, signs, tiles

_MOST = 24  # However many cards a mod makes, only so many are painted ahead.


class Prepainting:
    """Only caches change."""

    def __init__(self, app: Cabinet) -> None:
        self._app = app
        self._steps: Iterator[object] | None = None

    def work(self, top: Tabletop) -> None:
        self._steps = self._steps or self._everything(self._app.canvas.sheet((1, 1)), top)
        self._app.pace.ahead["painting"] = self._steps

    def _everything(self, unseen: Canvas, top: Tabletop) -> Iterator[object]:
        layout = top.layout
        yield from _cards(unseen, top)
        yield from _furniture(unseen, top)
        yield from _words(unseen, top)
        if self._app.canvas.roomy:  # Or it would oust all that, and be ousted before its season.
            yield scenery.backdrop(self._app.canvas, "dry", layout.horizon, layout.area.bottom, layout.inset)


def _cards(unseen: Canvas, top: Tabletop) -> Iterator[object]:
    deck, layout = top.deck, top.layout
    yield cards.back(unseen, layout.hand_width)
    for card in filter(None, top.view.offers[top.near]):
        yield cards.picture(unseen, deck.scoring(card), (8, 8), 0)
        yield cards.scoring(unseen, deck.scoring(card), layout.large_width)
    yield from tiles.paint_ahead(unseen, deck.figures.values())
    for card in deck.rulebook.deck[:_MOST]:
        yield cards.face(unseen, deck.land(card), layout.hand_width)


def _furniture(unseen: Canvas, top: Tabletop) -> Iterator[None]:
    layout = top.layout.needing(top.layout.needs._replace(kept=1))
    wells = layout.tray_wells(top.deck.rulebook.hand_size)
    hud.tray(unseen, layout.tray, words.tray(layout.wide), wells)
    for card in filter(None, top.view.offers[top.near]):
        hud.scoring_card(unseen, layout.kept(top.near, 1)[0], top.deck.scoring(card), lit=False)
        yield
    for seat, farm in enumerate(top.farms):
        for season in ("wet", "dry"):
            hud.window(unseen, layout.window, seat, farm.player.name, season)
        yield


def _words(unseen: Canvas, top: Tabletop) -> Iterator[object]:
    """Much of the cost is in a font's first use of each letter at each size."""
    layout, players = top.layout, [farm.player for farm in top.farms]
    headlines = [words.task(verb) for verb in ("keep", "plant", "give")]
    headlines += [words.deed(verb, player) for verb in ("keep", "plant") for player in players]
    headlines += [*(words.waiting(player.name) for player in players), words.closed(1)]
    for headline in headlines:
        signs.headline(unseen, layout.headline, top.season, top.progress, headline)
        yield None
    for name in ("wet", "dry", "harvest"):
        yield signs.ribbon(unseen, *words.announcement(name))
    for verb in ("keep", "plant", "give"):
        yield signs.chip(unseen, words.action(verb))
    working = _("{parts} = size {size}").format(parts=_("{count} squares").format(count=3), size="4 → 7")
    rules = [entry.name(language()) for entry in top.deck.rulebook.entries if entry.kind == "rule"][:8]
    items = tuple(receipts.Item(rule, working, f"+{number}") for number, rule in enumerate(rules, 1))
    for number, item in enumerate(items, 1):
        yield signs.award(unseen, item.amount, item.name, False, working), guides.star(unseen, str(number))
    for title in (words.closes(1), _("If it ended now")):
        yield receipts.picture(unseen, receipts.Receipt(title, 1, items), layout.column, 999)
