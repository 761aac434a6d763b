"""A game of rice in words."""

from functools import cached_property, partial
from itertools import takewhile

from game.events import Event, Scored
from game.protocols import View
from game.rice import events
from game.rice.rulebook import RiceRulebook
from game.rice.view import RiceView
from scenes.names import number
from scenes.rice import words
from scenes.rice.guide import topics
from scenes.table.logbook import Line, Logbook, Page, Topic
from sprites import theme
from sprites.i18n import N_, _
from sprites.rows import Figures
from sprites.widgets import Paragraph, Widget

_DEEDS = {
    "keep": N_("kept {card} as a scoring card"),
    "start": N_("started with {card}"),
    "plant": N_("laid {card}"),
    "give": N_("gave {card} to the dry season"),
    "discard": N_("discarded {card}"),
    "adopt": N_("adopted {card} as a scoring card"),
}


class RiceLogbook(Logbook):
    chapters = events.HandsSwapped, events.SeasonChanged

    @property
    def _rulebook(self) -> RiceRulebook:
        assert isinstance(self.match.rulebook, RiceRulebook)
        return self.match.rulebook

    def heading(self, event: Event) -> str:
        match event:
            case events.Dealt():
                return _("Before the rains")
            case events.SeasonChanged(season):
                return words.season(season)
            case events.EndReached():
                return _("Harvest time")
        return ""

    def tell(self, event: Event) -> Line | None:
        """A secret choice is told when it is shown. Until then, only whoever made it reads which card."""
        match event:
            case events.Chose(seat, verb, card) if not self._shown_since(event):
                secret = _("{name} · {deed}, in secret") if card else _("{name} · chose in secret")
                return Line(secret.format(name=self.name(seat), deed=card and self._deed(verb, card)), seat)
            case events.Kept(seat, card):
                return self._line(seat, self._deed("keep", card))
            case events.Laid(seat, laid, landscape):
                return self._line(seat, self._deed("plant" if landscape.cards[1:] else "start", laid.card))
            case events.Given(seat, card):
                return self._line(seat, self._deed("give", card))
            case events.Discarded(seat, card):
                return self._line(seat, self._deed("discard", card))
            case events.Adopted(seat, card):
                return self._line(seat, self._deed("adopt", card))
            case events.PaddyClosed(seat, paddy):
                return self._line(seat, _("closed a paddy of size {size}").format(size=paddy.size))
            case events.HandsDealt():
                return Line(_("Now the hands are dealt"))
            case events.HandsSwapped(hands) if any(hands):
                return Line(_("The hands change places"))
            case events.WetEnded():
                return Line(_("The rains end"))
            case events.TieBroken(points):
                return Line(f"{_('Level on points')} · {words.tie_break(self._rulebook, points)}")
        return super().tell(event)

    def about(self, scored: Scored) -> str:
        assert isinstance(scored, events.RuleScored)
        if working := words.working(self._rulebook, scored):
            return working
        return _("From {name}").format(name=self.name(scored.by)) if scored.by != scored.seat else ""

    def guide(self) -> list[Topic]:
        return topics(self._rulebook)

    def _shown_since(self, choice: events.Chose) -> bool:
        return all(event is not choice for event in self._waiting)

    @cached_property
    def _waiting(self) -> list[Event]:
        """The last events, if they are secret choices."""
        return [*takewhile(lambda event: isinstance(event, events.Chose), reversed(self.events))]

    def _deed(self, verb: str, card: str) -> str:
        return _(_DEEDS[verb]).format(card=self.named("card", card))

    def _line(self, seat: int, deed: str) -> Line:
        return Line(f"{self.name(seat)} · {deed}", seat)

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
            counters = words.counters(view.rulebook).items()
            rows += [Figures(name, [number(view.counter(seat, id))]) for id, name in counters]
        return rows
