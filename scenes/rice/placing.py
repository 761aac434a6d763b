"""A card in hand over a landscape: where it may go, where it is, and what it would score there."""

import itertools
import math
from functools import cached_property

from pygame import FRect, Vector2
from pygame.typing import Point

from game.moves import Move, Position
from game.rice.pieces import LaidCard
from game.rice.view import RiceView
from scenes.names import number
from scenes.rice import words
from scenes.rice.deck import Deck
from scenes.rice.forecast import Forecast
from sprites.canvas import Canvas
from sprites.rice.camera import Camera
from sprites.rice.ghost import Ghost, Mark, draw_marks
from sprites.rice.plot import Piece, Plot, Spot, lay

_SNAP = 1.0  # In cells.
_OTHER_TURN = 2.2


def centre(position: Position) -> Vector2:
    return Vector2(position[:2]) + ((1.5, 1) if position.turn % 2 else (1, 1.5))


class Placing:
    def __init__(self, view: RiceView, deck: Deck, seat: int, card: str, start: Point) -> None:
        """The card sets out from `start`, in cells, and must have a legal position."""
        self._view, self._deck, self.seat, self.card = view, deck, seat, card
        self._landscape, self._face = view.landscapes[seat], view.rulebook.faces[card]
        left, top, right, bottom = self._landscape.bounds

        def clockwise(position: Position) -> tuple[int, float]:
            x, y = centre(position) - ((left + right) / 2, (top + bottom) / 2)
            return position.turn, math.atan2(y, x)

        self.legal = sorted(
            self._landscape.positions(self._face, view.rulebook.paths_must_meet), key=clockwise
        )
        forecasts = {each: Forecast(view, Move(seat, "plant", card, each)) for each in self.legal}
        self._closers = {position: each for position, each in forecasts.items() if each.squares}
        self._turned_at: Vector2 | None = None  # Where the player last turned the card.
        self._toured: Position | None = None  # Where `step` last went.
        self._marks: list[Mark] = []
        self._sites: list[Piece] = []
        self.refusal = ""
        self.marked = True  # Whether the legal positions are shown.
        self.position = self._nearest(start, self.legal[0].turn) or self.legal[0]
        self.ghost = Ghost(deck.land(card, self.position), start)
        self._look()

    @property
    def move(self) -> Move:
        return Move(self.seat, "plant", self.card, self.position)

    @property
    def forecast(self) -> Forecast | None:
        return self._closers.get(self.position)

    @cached_property
    def reach(self) -> FRect:
        """The cells that hold the marks, with more room below, where the hand would hide the card."""
        rects = [FRect(centre(each) - (0.5, 0.5), (1, 1.7)) for each in self.legal]
        return rects[0].unionall(rects)

    def go(self, position: Position) -> bool:
        """Returns whether that is somewhere new."""
        if position == self.position:
            return False
        turns = (position.turn - self.position.turn + 1) % 4 - 1
        self.position = position
        self._look(turns)
        return True

    def step(self, by: int) -> bool:
        """Through every legal position at every turn, starting with those that score most."""
        tour = sorted(self.legal, key=self._worth, reverse=True)
        if self._toured is None or self.position != self._toured:
            self._toured = tour[-1 if by > 0 and self.position != tour[0] else 0]
        self._toured = tour[(tour.index(self._toured) + by) % len(tour)]
        return self.go(self._toured)

    def jump(self, direction: Point) -> bool:
        """To the nearest legal position in a direction, turning only if there is none at this turn."""
        here = centre(self.position)

        def cost(position: Position) -> tuple[bool, float]:
            way = centre(position) - here
            return position.turn != self.position.turn, way.dot(direction) + 2 * abs(way.cross(direction))

        ahead = [each for each in self.legal if (centre(each) - here).dot(direction) > 0]
        return bool(ahead) and self.go(min(ahead, key=cost))

    def turn(self, by: int, pointer: Point | None = None) -> None:
        """A quarter turn. Under a pointer the card stays there, and otherwise it finds a legal position."""
        turn = (self.position.turn + by) % 4
        at = self._turned_at = centre(self.position) if pointer is None else Vector2(pointer)
        found = self._nearest(at, turn, math.inf if pointer is None else _SNAP)
        self.go(found or self._on_grid(at, turn))

    def point(self, at: Point) -> bool:
        turn = self.position.turn

        def pull(position: Position) -> float:
            weight = 1 if position.turn == turn else self._reluctance(position)
            return (centre(position).distance_to(at) + 0.01) * weight

        best = min(sorted(self.legal, key=self._worth, reverse=True), key=pull)
        return self.go(best if pull(best) <= _SNAP else self._on_grid(at, turn))

    def _reluctance(self, position: Position) -> float:
        """How much nearer than usual a pointer must come for the card to turn itself to a position."""
        if self._turned_at is None:
            return 1 if position in self._closers else _OTHER_TURN
        # The player's own turn stands, except for a star that they have since moved over to.
        sought = position in self._closers and centre(position).distance_to(self._turned_at) > _SNAP
        return _OTHER_TURN if sought else math.inf

    def _worth(self, position: Position) -> float:
        return self._closers[position].total if position in self._closers else -math.inf

    def _nearest(self, at: Point, turn: int, within: float = math.inf) -> Position | None:
        near = [each for each in self.legal if each.turn == turn and centre(each).distance_to(at) <= within]
        return min(near, key=lambda each: centre(each).distance_to(at), default=None)

    def _on_grid(self, at: Point, turn: int) -> Position:
        """The nearest position at which the card's furrows would line up with the landscape's."""
        left, top = Vector2(at) - centre(Position(0, 0, turn))
        parity = sum(self._face.placed(Position(0, 0, turn)).diagonals[0].start)
        around = (Position(math.floor(left) + x, math.floor(top) + y, turn) for x in (0, 1) for y in (0, 1))
        lined_up = (each for each in around if (each.x + each.y + parity) % 2 == 0)
        return min(lined_up, key=lambda each: centre(each).distance_to(at))

    def _look(self, turns: int = 0) -> None:
        """Work out all that is shown about the position."""
        view, position = self._view, self.position
        reason = self._landscape.refusal(self._face, position, view.rulebook.paths_must_meet)
        self.refusal = words.refusal(reason) if reason else ""
        promised = self.forecast.squares if self.forecast else ()
        self.ghost.move(self._deck.land(self.card, position), turns, promised)
        self.ghost.refused = bool(reason)
        self.ghost.faults = self._loose_ends() if reason == "paths_must_meet" else ()
        if turns or not self._marks:
            self._mark_positions()

    def _mark_positions(self) -> None:
        turn, self._marks = self.position.turn, []
        for each in sorted(self.legal, key=lambda each: (self._worth(each), each.turn == turn), reverse=True):
            points = number(self._closers[each].total) if each in self._closers else ""
            self._marks.append(Mark(centre(each), bool(each.turn % 2), points, each.turn == turn))
        across, down = (3, 2) if turn % 2 else (2, 3)
        cells = {
            (each.x + x, each.y + y)
            for each in self.legal
            if each.turn == turn
            for x, y in itertools.product(range(across), range(down))
        }
        self._sites = [(("site", (x + y) % 2), x, y) for x, y in cells]

    def _loose_ends(self) -> list[Spot]:
        """The posts to point at when paths do not meet."""

        def posts(laid: LaidCard) -> tuple[set[Spot], set[Spot]]:
            ends = [(post, each.path) for each in laid.face.diagonals for post in (each.start, each.end)]
            return {post for post, _path in ends}, {post for post, path in ends if path}

        own, reached = posts(LaidCard(self.card, self.position, self._face))
        others = map(posts, self._landscape.cards)
        return sorted({post for theirs, met in others for post in own & theirs & (reached ^ met)})

    def draw(self, canvas: Canvas, camera: Camera, plot: Plot, ground: FRect, clock: float | None) -> None:
        kit, origin = camera.lens(canvas)
        # The marks wait for the camera to settle, which is both calmer and quicker.
        marked = self.marked and not kit.rough
        if marked and canvas.wide:  # A narrow screen is crowded enough with the marks alone.
            with canvas.clipped(ground):
                lay(canvas.surface, kit, origin, self._sites)
        self.ghost.draw(canvas, camera, plot, clock)
        if marked:
            cover = self.ghost.land.rect.inflate(0.4, 0.4)
            clear = [mark for mark in self._marks if self.refusal or not cover.collidepoint(mark.at)]
            draw_marks(canvas, camera, clear, clock or 0)
