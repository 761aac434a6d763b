"""A landscape that an example gives only by numbers. It has no shape, and refuses to tell one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NoReturn

from game.rice.landscape import Landscape
from game.rice.pieces import Paddy, Point, paddy_of
from game.rice.things import BUILT_IN, count, size_of, tally_of
from rules.examples import Impossible
from rules.phrases import say
from rules.vocabulary import Value


@dataclass(eq=False)
class _Unplaced(Sequence[Point]):
    """Squares that can be counted, and lie nowhere."""

    many: int

    def __len__(self) -> int:
        return self.many

    def __getitem__(self, index: object) -> NoReturn:
        raise Impossible(say("a paddy that is given by numbers has no shape"))


@dataclass
class Sketch(Landscape):
    beside: dict[Paddy, list[Paddy]] = field(default_factory=dict)

    def neighbours(self, paddy: Paddy) -> tuple[Paddy, ...]:
        return tuple(self.beside[paddy])

    def add(self, given: Mapping[str, Value]) -> Paddy:
        tally = tally_of({letter: given.get(kind.id, 0) for letter, kind in BUILT_IN.items()})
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
        for letter, (thing, *_) in BUILT_IN.items():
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
