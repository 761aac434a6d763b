"""Every place where a card fits now, and what it would score there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pygame import Vector2

from game.moves import Move, Position
from game.rice.pieces import Face
from game.rice.view import RiceView
from scenes.rice.cursor import Places, centre, places_for
from scenes.rice.forecast import Forecast
from scenes.scene import Cabinet
from scenes.table.stepping import Stepping
from sprites.rice.plot import Spot

_MOST_STARS = 5
_STAR_ROOM = 1.0  # In cells.
_SLICE = 0.0005  # Seconds of a frame.


class Star(NamedTuple):
    at: Vector2
    position: Position
    points: int


def path_posts(face: Face) -> set[Spot]:
    return {post for each in face.diagonals if each.path for post in (each.start, each.end)}


class Fits:
    def __init__(self, view: RiceView, seat: int, card: str) -> None:
        self.view, self.seat, self.card = view, seat, card
        self.landscape, self.face = view.landscapes[seat], view.rulebook.faces[card]
        self.legal = view.positions(seat, card)
        self._forecasts: dict[Position, Forecast] = {}

    def move(self, position: Position) -> Move:
        return Move(self.seat, "plant", self.card, position)

    def forecast(self, position: Position) -> Forecast:
        found = self._forecasts.get(position) or Forecast(self.view, self.move(position))
        if not found.late:
            self._forecasts[position] = found
        return found

    @property
    def known(self) -> bool:
        """Whether every forecast is in. Asking works on those that are not."""
        return not any(self.forecast(each).late for each in self.legal)

    @cached_property
    def forbidden(self) -> dict[Position, tuple[str, str]]:
        """With the kind and ID of what forbids each."""
        found = self.view.forbidden.items()
        return {move.position: by for move, by in found if move.position and move.subject == self.card}

    def places(self, aided: bool) -> Places:
        """Without aids, their order tells nothing of what they score."""
        worth = {each: self.forecast(each).total if aided else 0 for each in self.legal}
        anywhere = max(0, min(worth.values()))  # Points that every place gives make none of them special.
        return places_for({each: points - anywhere for each, points in worth.items()}, [*self.forbidden])

    def stars(self, scoring: Sequence[Position], turn: int) -> list[Star]:
        """The best few, each in the gap that its card would fill. Of two in one gap, the better is shown."""
        stars: list[Star] = []
        for place in sorted(scoring, key=lambda each: (-self.forecast(each).total, each.turn != turn)):
            forecast, middle = self.forecast(place), centre(place)
            at = middle.lerp(min(forecast.squares, key=middle.distance_to, default=middle), 0.45)
            if all(at.distance_to(star.at) > _STAR_ROOM for star in stars):
                stars.append(Star(at, place, forecast.total))
        return stars[:_MOST_STARS]

    @cached_property
    def open_ends(self) -> set[Spot]:
        """The posts at the landscape's edge that a path reaches."""
        covered = self.landscape.diagonals
        posts = (post for laid in self.landscape.cards for post in path_posts(laid.face))
        return {
            (x, y) for x, y in posts if any((x - a, y - b) not in covered for a in (0, 1) for b in (0, 1))
        }

    def joints(self, position: Position) -> set[Spot]:
        return path_posts(self.face.placed(position)) & self.open_ends

    def clashes(self, position: Position) -> set[Spot]:
        """The posts where the card would touch another, and only one of them has a path."""

        def posts(face: Face) -> set[Spot]:
            return {post for each in face.diagonals for post in (each.start, each.end)}

        own, others = self.face.placed(position), (laid.face for laid in self.landscape.cards)
        return {
            post
            for face in others
            for post in posts(own) & posts(face) & (path_posts(own) ^ path_posts(face))
        }


class Survey:
    """The fits of each card for one seat. The best of each is found a little at a time, between frames."""

    def __init__(self, view: RiceView, seat: int) -> None:
        self._view, self._seat = view, seat
        self._fits: dict[str, Fits] = {}
        self.best: dict[str, int] = {}
        self._fresh = True
        self._work = Stepping(self._find_best())
        self.busy = view.seat == seat and view.due == "plant"

    def fits(self, card: str) -> Fits:
        if card not in self._fits:
            self._fits[card] = Fits(self._view, self._seat, card)
        return self._fits[card]

    def work(self, app: Cabinet) -> None:
        if self.busy:
            self._step(app, 0 if self._fresh else _SLICE)  # The frame that made it has enough to do.
            self._fresh = False
            app.pace.ahead["survey"] = self.rest(app)

    def _step(self, app: Cabinet, seconds: float) -> None:
        try:
            self._work.advance(app.pace, seconds)
        except StopIteration:
            self.busy = False

    def rest(self, app: Cabinet) -> Iterator[None]:
        while self.busy:
            self._step(app, _SLICE)
            yield

    def _find_best(self) -> Iterator[None]:
        for card in dict.fromkeys((*self._view.available, *self._view.row)):
            fits, totals = self.fits(card), []
            for position in fits.legal:
                totals.append(fits.forecast(position).total)
                yield
            if totals and self.busy:
                self.best = self.best | {card: max(totals)}  # A new one, since a frame may be reading it.
