"""The rules of rice in force, arranged for play."""

from collections.abc import Sequence
from functools import lru_cache

from game.events import Event
from game.protocols import RulesFile
from game.rice.events import Dealt
from game.rice.landscape import Landscape
from game.rice.pieces import Face
from game.rice.scoring import Scorer
from game.rice.state import RiceState
from game.rice.vocabulary import SET_UP_CARDS
from game.rulebook import BaseRulebook
from rules.program import Handler, Program


class RiceRulebook(BaseRulebook):
    players = 2
    rounds = 1

    def __init__(self, files: Sequence[RulesFile], program: Program) -> None:
        super().__init__(files, program)
        self.hand_size: int = program.catalogue.settings["hand_size"]
        self.paths_must_meet: bool = program.catalogue.settings["paths_must_meet"]
        self.faces: dict[str, Face] = {card.id: card.properties["face"] for card in program.of_kind("card")}
        self.deck = tuple(self.faces)
        self.order = {card: index for index, card in enumerate(self.deck)}
        self._rules = program.of_kind("rule")
        self.handlers = lru_cache(maxsize=1024)(self._handlers)

    def start(self, deals: Sequence[Sequence[str]]) -> tuple[RiceState, Sequence[Event]]:
        deal, pair, size = tuple(deals[0]), SET_UP_CARDS, self.hand_size
        offers, rest = (deal[:pair], deal[pair : 2 * pair]), deal[2 * pair :]
        hands = rest[:size], rest[size : 2 * size]
        return RiceState(self, offers, hands, (Landscape(0), Landscape(1))), [Dealt(offers, hands)]

    def scorer(
        self,
        landscapes: Sequence[Landscape],
        cards: Sequence[tuple[str, ...]],
        scores: Sequence[int],
        season: str,
    ) -> Scorer:
        return Scorer(self, landscapes, cards, scores, season)

    def _handlers(self, event: str, held: tuple[str, ...]) -> Sequence[tuple[str, str, Handler]]:
        """What runs for the holder of these cards, with its kind and ID."""
        cards = [self.entry("card", id) for id in held if id]  # An example may hold blank cards.
        ignored = {rule for card in cards for rule in card.ignores}
        entries = [rule for rule in self._rules if rule.id not in ignored] + cards
        return [(entry.kind, entry.id, entry.handlers[event]) for entry in entries if event in entry.handlers]
