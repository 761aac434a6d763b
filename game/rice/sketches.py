"""The landscapes of examples: laid from real cards, drawn, or sketched in numbers.

A sketch has no shape, and a drawing has no cards. Each refuses to tell what it lacks, and invents nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NoReturn, cast

from game.moves import Position
from game.rice.board import FIRST_SIDE, Board
from game.rice.faces import Letter, no_thing
from game.rice.geometry import Survey
from game.rice.landscape import Landscape
from game.rice.pieces import Face, LaidCard, Paddy, Point, paddy_of
from game.rice.referee import START
from game.rice.rulebook import RiceRulebook
from game.rice.stamps import stamps
from game.rice.things import ThingKind, count, size_of, tally_of
from rules.examples import Impossible
from rules.phrases import say
from rules.vocabulary import Value


def _shapeless() -> Impossible:
    return Impossible(
        say("a rule reads a shape, and numbers have none: lay `me.cards` or draw `me.land`, or the rival's")
    )


def laid_out(rulebook: RiceRulebook, seat: int, cards: Sequence[Mapping[str, Value]]) -> Landscape:
    landscape = Landscape(seat)
    for given in cards:
        if "card" not in given:
            raise Impossible(say("each `laid(…)` needs its `card`"))
        card, position = given["card"], Position(*(given.get(name, 0) for name in Position._fields))
        if not landscape.cards and position != START:
            raise Impossible(say("the first card lies at x = 0, y = 0, turn = 0"))
        face = rulebook.faces[card]
        if landscape.cards and (reason := landscape.refusal(face, position, rulebook.paths_must_meet)):
            raise Impossible(say("`{card}` cannot lie there: `{reason}`", card=card, reason=reason))
        landscape, _ = landscape.lay(LaidCard(card, position, face))
    return landscape


class _Cardless(Survey):
    @cached_property
    def cards(self) -> NoReturn:
        raise Impossible(say("a rule reads the cards of a landscape that is drawn: lay its `cards` instead"))


def drawn(rulebook: RiceRulebook, seat: int, face: Face) -> Landscape:
    for letter in (letter for _, letter in face.things if letter not in rulebook.things):
        raise no_thing(cast(Letter, letter).span, list(rulebook.things))
    board = Board(FIRST_SIDE + 2 * max(face.width, face.height))
    if board.strays(stamps(face, board.side)[0], board.bit(0, 0)):
        raise Impossible(say("the drawing has a closed paddy on both sides of one path"))
    landscape, _ = Landscape(seat, board=board).lay(LaidCard("", START, face))
    landscape.survey = _Cardless(seat, landscape.board, landscape.cards, landscape.paddies)
    return landscape


@dataclass(eq=False)
class _Unplaced(Sequence[Point]):
    """Squares that can be counted, and lie nowhere."""

    many: int

    def __len__(self) -> int:
        return self.many

    def __getitem__(self, index: object) -> NoReturn:
        raise _shapeless()


@dataclass
class Sketch(Landscape):
    kinds: Mapping[str, ThingKind] = field(default_factory=dict)
    beside: dict[Paddy, list[Paddy]] = field(default_factory=dict)

    @cached_property
    def survey(self) -> NoReturn:
        raise _shapeless()

    def neighbours(self, paddy: Paddy) -> tuple[Paddy, ...]:
        return tuple(self.beside[paddy])

    def add(self, given: Mapping[str, Value]) -> Paddy:
        tally = tally_of({letter: given.get(kind.id, 0) for letter, kind in self.kinds.items()})
        squares = given.get("squares", given["size"] - size_of(0, tally) if "size" in given else 1)
        if squares < 1 or given.get("size") not in (None, size_of(squares, tally)):
            raise Impossible(
                say("a paddy's size is its squares, of which it has at least one, plus its houses")
            )
        paddy = paddy_of(self.seat, _Unplaced(squares), tally)
        self.paddies += (paddy,)
        self.closed += tally
        self.beside[paddy] = []
        for neighbour in map(self.add, given.get("neighbours", ())):
            self.beside[paddy].append(neighbour)
            self.beside[neighbour].append(paddy)
        return paddy

    def fill(self, given: Mapping[str, Value]) -> None:
        for paddy in given.get("paddies", ()):
            self.add(paddy)
        lacking, counts = {}, {}
        for letter, (thing, *_) in self.kinds.items():
            closed = given.get(f"closed.{thing}", held := count(self.closed, letter))
            anywhere = given.get(thing, closed + given.get(f"open.{thing}", 0))
            if closed < held:
                raise Impossible(say("the paddies given hold more than `closed` says"))
            if anywhere < closed or given.get(f"open.{thing}") not in (None, anywhere - closed):
                raise Impossible(
                    say(
                        "the {things} in open and closed paddies do not add up to {all}",
                        things=thing,
                        all=anywhere,
                    )
                )
            lacking[thing], counts[letter] = closed - held, anywhere
        if any(lacking.values()):
            self.add(lacking)
        self.anywhere = tally_of(counts)
