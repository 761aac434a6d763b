"""The rules of rice in force, arranged for play."""

from collections.abc import Sequence
from functools import lru_cache

from game.protocols import Rulebook, RulesFile
from game.rice.landscape import Landscape
from game.rice.pieces import Face
from game.rice.scoring import Handlers, Scorer
from game.rice.things import BUILT_IN
from rules.program import Program


class RiceRulebook(Rulebook):
    """A state holds its rulebook, so `start` is written where states are."""

    players = 2
    rounds = 1
    things = BUILT_IN

    def __init__(self, files: Sequence[RulesFile], program: Program) -> None:
        super().__init__(files, program)
        self.hand_size: int = program.catalogue.settings["hand_size"]
        self.paths_must_meet: bool = program.catalogue.settings["paths_must_meet"]
        self.faces: dict[str, Face] = {card.id: card.properties["face"] for card in program.of_kind("card")}
        self.deck = tuple(self.faces)
        self.order = {card: index for index, card in enumerate(self.deck)}
        self._rules = program.of_kind("rule")
        self.handlers = lru_cache(maxsize=1024)(self._handlers)

    def scorer(
        self,
        landscapes: Sequence[Landscape],
        cards: Sequence[tuple[str, ...]],
        scores: Sequence[int],
        season: str,
    ) -> Scorer:
        return Scorer(self.handlers, landscapes, cards, scores, season)

    def _handlers(self, event: str, held: tuple[str, ...]) -> Handlers:
        """What runs for the holder of these cards."""
        cards = [self.entry("card", id) for id in held if id]  # An example may hold blank cards.
        ignored = {rule for card in cards for rule in card.ignores}
        entries = [rule for rule in self._rules if rule.id not in ignored] + cards
        return [(entry.kind, entry.id, entry.handlers[event]) for entry in entries if event in entry.handlers]
