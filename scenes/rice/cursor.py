"""Where a held card goes for each press, or under a pointer. It knows nothing of the screen."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.moves import Position

Way = tuple[int, int]
WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_PRESSES = 3  # No fit that scores is further away.
_MOST_SCORING = 16  # With more, no order would do, and looking for one takes long.
_REACH = 0.35  # How far outside a place, in cells, a pointer still draws the card to it.
_STEADY = 0.2  # How much nearer another place must be before the card leaves the one that it is in.


def cells(position: Position) -> FRect:
    return FRect(position[:2], (3, 2) if position.turn % 2 else (2, 3))


def centre(position: Position) -> Vector2:
    return Vector2(cells(position).center)


class Places(NamedTuple):
    fits: Sequence[Position]  # In the order that `step` visits them.
    scoring: int  # How many of the first of those score.
    forbidden: Sequence[Position] = ()  # The card fits, but a rule forbids it.


class Cursor(NamedTuple):
    """Each method gives the cursor after a press, which is this one if there is nowhere to go."""

    places: Places
    position: Position
    trail: tuple[tuple[Way, Position], ...] = ()  # The moves that opposite presses would take back.
    pivot: Position | None = None  # Where it was before a run of turns.
    touring: bool = False

    def at(self, position: Position) -> "Cursor":
        return Cursor(self.places, position)

    def move(self, way: Way) -> "Cursor":
        """To the next place that way at this turn. Only if it fits nowhere there, to a forbidden one."""
        if self.trail and self.trail[-1][0] == (-way[0], -way[1]):
            return Cursor(self.places, self.trail[-1][1], self.trail[:-1])
        found = self._ahead(self.places.fits, way) or self._ahead(self.places.forbidden, way)
        return Cursor(self.places, found, (*self.trail, (way, self.position))) if found else self

    def _ahead(self, among: Iterable[Position], way: Way) -> Position | None:
        x, y, turn = self.position
        # Going on to new places first keeps the arrows from circling among a few that are close together.
        costs, visited = {}, {place for _way, place in self.trail}
        for each in among:
            along = (each.x - x) * way[0] + (each.y - y) * way[1]
            across = abs((each.x - x) * way[1] + (each.y - y) * way[0])
            if each.turn == turn and along >= max(1, across):
                costs[each] = each in visited, along + across / 2
        return min(costs, key=costs.__getitem__, default=None)

    def turn(self, by: int) -> "Cursor":
        """To the nearest fit at the next turn that has one. Turning back, or right round, comes back."""
        pivot = self.pivot or self.position
        turns = {each.turn for each in self.places.fits} | {pivot.turn}
        turn = next(each for n in range(1, 5) if (each := (self.position.turn + n * by) % 4) in turns)
        found = pivot if turn == pivot.turn else self.nearest(centre(pivot), turn)
        return Cursor(self.places, found, pivot=pivot)

    def step(self, by: int) -> "Cursor":
        """Through every fit at every turn. It sets out from the best, or back from the last that scores."""
        tour, scoring = self.places[:2]
        first = 0 if by > 0 else scoring - 1
        if self.touring or self.position == tour[first]:
            first = tour.index(self.position) + by
        return Cursor(self.places, tour[first % len(tour)], touring=True)

    def nearest(self, at: Point, turn: int) -> Position:
        """The nearest fit, at that turn if there is one."""
        return min(self.places.fits, key=lambda each: (each.turn != turn, centre(each).distance_to(at)))

    def under(self, at: Point, turn: int) -> Position | None:
        """The place at that turn that a pointer draws the card to."""

        def distance(place: Position) -> float:
            return centre(place).distance_to(at) - _STEADY * (place == self.position)

        places = (each for each in (*self.places.fits, *self.places.forbidden) if each.turn == turn)
        near = [each for each in places if cells(each).inflate(2 * _REACH, 2 * _REACH).collidepoint(at)]
        return min(near, key=distance, default=None)

    def presses(self) -> list["Cursor"]:
        """Where each press would take it."""
        return [*map(self.move, WAYS), self.turn(1), self.turn(-1), self.step(1), self.step(-1)]


def places_for(worth: Mapping[Position, int], forbidden: Sequence[Position] = ()) -> Places:
    """The fits that score come first, from the best down, and the others follow round the landscape."""
    middle = sum(map(centre, worth), Vector2()) / max(1, len(worth))

    def order(place: Position) -> tuple[int, int, float]:
        x, y = centre(place) - middle
        return -worth[place], place.turn, math.atan2(y, x)

    tour, scoring = sorted(worth, key=order), sum(points > 0 for points in worth.values())
    places = Places(tour, scoring, forbidden)
    if not 2 * _PRESSES < scoring <= _MOST_SCORING:
        return places
    # Stepping either way no longer reaches them all, so the lesser ones take an order in which it helps.
    tours = (
        [*tour[:kept], *tour[cut:scoring], *tour[kept:cut], *tour[scoring:]]
        for kept in (_PRESSES, 1)
        for cut in range(kept, scoring)
    )
    return next(filter(_within_reach, (places._replace(fits=each) for each in tours)), places)


def _within_reach(places: Places) -> bool:
    """Whether a step, and two presses more, reach every fit that scores."""
    scoring = places.fits[: places.scoring]
    firsts = [Cursor(places, place, touring=True) for place in (scoring[0], scoring[-1])]
    seconds = [cursor for first in firsts for cursor in first.presses()]
    return {cursor.position for second in seconds for cursor in (second, *second.presses())} >= {*scoring}
