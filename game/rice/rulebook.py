"""The rules of rice in force, arranged for play."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial

from game.protocols import Rulebook, RulesFile
from game.rice.landscape import Landscape
from game.rice.pieces import Face
from game.rice.scoring import Counters, Reaction, Reactions, Scorer
from game.rice.shapes import reads_shape
from game.rice.things import BUILT_IN, ThingKind
from rules.program import Entry, Program
from rules.prose.wording import thing_wording
from rules.prose.words import Words
from rules.syntax.tree import At


class RiceRulebook(Rulebook):
    """A state holds its rulebook, so `start` is written where states are."""

    players = 2
    rounds = 1

    def __init__(self, files: Sequence[RulesFile], program: Program) -> None:
        super().__init__(files, program)
        self.hand_size: int = program.catalogue.settings["hand_size"]
        self.paths_must_meet: bool = program.catalogue.settings["paths_must_meet"]
        self.faces: Mapping[str, Face] = {
            card.id: card.properties["face"] for card in program.of_kind("card")
        }
        self.deck = tuple(self.faces)
        self.order = {card: index for index, card in enumerate(self.deck)}
        self.things = BUILT_IN | {each.properties["letter"]: _kind(each) for each in program.of_kind("thing")}
        counters = program.of_kind("counter")
        self.counters: Sequence[str] = [counter.id for counter in counters]
        self.first_counters: Counters = (tuple(counter.properties["starts"] for counter in counters),) * 2
        # A bound method would make a cycle, and a rulebook is too large to wait for the garbage collector.
        self.reactions: Reactions = lru_cache(maxsize=1024)(partial(_reactions, program, cache(_reaction)))
        self.events = {
            line.event.word for entry in self.entries for line in entry.behaviour if isinstance(line, At)
        }

    @cached_property
    def reads_row(self) -> bool:
        return any("dry_row" in entry.mentions for entry in self.entries)

    def in_force(self, twists: Sequence[str]) -> tuple[str, ...]:
        """These twists in the order that they run."""
        return tuple(twist.id for twist in self.program.of_kind("twist") if twist.id in twists)

    def scorer(
        self,
        landscapes: Sequence[Landscape],
        cards: Sequence[tuple[str, ...]],
        scores: Sequence[int],
        season: str,
    ) -> Scorer:
        return Scorer(self, landscapes, cards, scores, season, (), self.first_counters)


def _reactions(
    program: Program,
    reaction: Callable[[Entry, str], Reaction],
    event: str,
    held: tuple[str, ...],
    twists: tuple[str, ...],
) -> Sequence[Reaction]:
    others = [program.entry("twist", id) for id in twists]
    others += [program.entry("card", id) for id in held if id]  # A card that is not known is blank.
    ignored = {rule for other in others for rule in other.ignores}
    entries = [rule for rule in program.of_kind("rule") if rule.id not in ignored] + others
    return [reaction(entry, event) for entry in entries if event in entry.handlers]


def _reaction(entry: Entry, event: str) -> Reaction:
    return Reaction(entry.handlers[event], entry, reads_shape(entry, event))


def _kind(thing: Entry) -> ThingKind:
    return ThingKind(thing.id, thing_wording(Words(thing.name("en"), thing.name("zh"))).noun)
