"""A card in hand over a landscape: where it is, and all that is shown about that place."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from game.moves import Move, Position
from scenes.rice import words
from scenes.rice.cursor import WAYS, Cursor, Way, cells, centre
from scenes.rice.deck import Deck
from scenes.rice.fits import Fits, Star
from scenes.rice.forecast import Forecast
from sprites.rice.ghost import Ghost
from sprites.rice.plot import Spot

_ADRIFT = ("overlap", "apart")  # The card is not even trying to join.


class AtTurn(NamedTuple):
    """What the card can do as it is turned now."""

    slots: list[FRect]
    ends: set[Spot]  # Of the paths that it can join.
    stars: list[Star]


class Placing:
    def __init__(self, fits: Fits, deck: Deck, start: Point, aided: bool) -> None:
        """The card sets out from `start`, in cells, as it lay in the hand. It must fit somewhere."""
        self.fits, self._deck, self.seat, self.card = fits, deck, fits.seat, fits.card
        self._unranked = aided and not fits.known
        self.places = fits.places(aided and not self._unranked)
        self.reach = cells(self.legal[0]).unionall([*map(cells, self.legal)])
        self.cursor = Cursor(self.places, self.legal[0])
        self.cursor = self.cursor.at(self.cursor.nearest(start, 0))
        self.ghost = Ghost(deck.land(self.card, self.position), start)
        self.guided = True  # Whether the places that it may go to are shown.
        self.pointed = False  # Whether a pointer put it here, and not a press.
        self.eyed: Star | None = None  # One under the pointer, to which the card would have to turn.
        self.refusal = ""
        self.clashes: Collection[Spot] = ()
        self._turns: dict[int, AtTurn] = {}
        self._look(0)

    def reconsider(self) -> None:
        """Take in late forecasts: first that of this place, and the stars once all have come."""
        if not self.refusal:
            self._look(0)
        if self._unranked and self.fits.known:
            self._unranked, self.places, self._turns = False, self.fits.places(aided=True), {}
            self.cursor = Cursor(self.places, self.position)

    @property
    def legal(self) -> Sequence[Position]:
        return self.places.fits

    @property
    def position(self) -> Position:
        return self.cursor.position

    @property
    def move(self) -> Move:
        return self.fits.move(self.position)

    @property
    def forecast(self) -> Forecast | None:
        return None if self.refusal else self.fits.forecast(self.position)

    @property
    def at_turn(self) -> AtTurn:
        turn = self.position.turn
        if turn not in self._turns:
            ready = [each for each in self.legal if each.turn == turn]
            ends = {post for each in ready for post in self.fits.joints(each)}
            stars = self.fits.stars(self.legal[: self.places.scoring], turn)
            self._turns[turn] = AtTurn([*map(cells, ready)], ends, stars)
        return self._turns[turn]

    @property
    def stars(self) -> list[Star]:
        """Without those that the card covers or closes, unless they are better than where it is."""
        if not (here := self.forecast):
            return self.at_turn.stars

        def beside(star: Star) -> bool:
            near = any(star.at.distance_to(at) < 1.3 for at in (*here.squares, *dict(here.labels)))
            return near or cells(self.position).collidepoint(star.at)

        return [star for star in self.at_turn.stars if star.points > here.total or not beside(star)]

    def go(self, position: Position) -> bool:
        """This and the presses return whether the card is now somewhere new."""
        return self._press(self.cursor.at(position))

    def shift(self, way: Way) -> bool:
        return self._press(self.cursor.move(way))

    def step(self, by: int) -> bool:
        return self._press(self.cursor.step(by))

    def turn(self, by: int, pointer: Point | None = None) -> bool:
        """Under a pointer the card turns where it is. Otherwise it finds the nearest fit."""
        if pointer is None:
            return self._press(self.cursor.turn(by))
        return self.point(pointer, (self.position.turn + by) % 4)

    def point(self, at: Point, turn: int | None = None) -> bool:
        turn = self.position.turn if turn is None else turn
        moved = self._take(self.cursor.at(self.cursor.under(at, turn) or self._on_grid(at, turn)))
        self.pointed = True
        if self.ghost.adrift:
            self.ghost.follow(at)
        return moved

    def settle(self) -> None:
        """Let go of a card that is adrift, so that it finds the nearest fit."""
        if self.ghost.adrift:
            self.go(self.cursor.nearest(centre(self.position), self.position.turn))
            self.pointed = True

    def eye(self, at: Point, within: float) -> Star | None:
        """The star at a point."""
        star = next((each for each in self.stars if self.guided and each.at.distance_to(at) <= within), None)
        self.eyed = star if star and star.position.turn != self.position.turn else None
        return star

    def _press(self, cursor: Cursor) -> bool:
        self.pointed, self.eyed = False, None
        return self._take(cursor)

    def _take(self, cursor: Cursor) -> bool:
        before, self.cursor = self.position, cursor
        if self.position != before:
            self._look((self.position.turn - before.turn + 1) % 4 - 1)
        return self.position != before

    def _on_grid(self, at: Point, turn: int) -> Position:
        """The nearest position at which the card's furrows would line up with the landscape's."""
        left, top = Vector2(at) - centre(Position(0, 0, turn))
        parity = sum(self.fits.face.placed(Position(0, 0, turn)).diagonals[0].start)
        around = (Position(math.floor(left) + x, math.floor(top) + y, turn) for x in (0, 1) for y in (0, 1))
        lined_up = (each for each in around if (each.x + each.y + parity) % 2 == 0)
        return min(lined_up, key=lambda each: centre(each).distance_to(at))

    def _look(self, turns: int) -> None:
        fits, position, rulebook = self.fits, self.position, self.fits.view.rulebook
        reason = fits.landscape.refusal(fits.face, position, rulebook.paths_must_meet)
        if position in fits.forbidden:
            self.refusal = words.forbids(rulebook.entry(*fits.forbidden[position]))
        else:
            self.refusal = words.refusal(reason) if reason else ""
        self.clashes = fits.clashes(position) if reason == "paths_must_meet" else ()
        self.joined = set() if self.refusal else fits.joints(position)
        self.ways = [way for way in WAYS if self.cursor.move(way).position != position]
        promised = self.forecast.squares if self.forecast else ()
        land = self._deck.land(self.card, position)
        self.ghost.move(land, turns, promised, refused=bool(self.refusal), adrift=reason in _ADRIFT)
