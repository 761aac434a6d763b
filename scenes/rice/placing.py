"""A card in hand over a landscape: where it may go, where it is, and what it would score there."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.typing import Point

from game.errors import RuleStopped
from game.moves import Move, Position
from game.outcome import total
from game.rice.pieces import LaidCard, Paddy
from game.rice.view import Closing, RiceView
from scenes.names import signed
from scenes.rice import words
from scenes.rice.deck import Deck
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.rice import signs
from sprites.rice.camera import Camera
from sprites.rice.ghost import Ghost, Mark, draw_marks
from sprites.rice.plot import Piece, Plot, Spot, lay

_SNAP = 1.0  # In cells.
# Until the player turns the card, a position at another turn attracts it too, but from less far.
_OTHER_TURN = 2.2
_RECEIPT_LINES = 7


def centre(position: Position) -> Vector2:
    return Vector2(position[:2]) + ((1.5, 1) if position.turn % 2 else (1, 1.5))


def middle_of(paddy: Paddy) -> Vector2:
    return sum(map(Vector2, paddy.squares), Vector2()) / len(paddy.squares)


def promised_squares(view: RiceView, seat: int, card: str, position: Position) -> list[Spot]:
    closed = view.landscapes[seat].lay(LaidCard(card, position, view.rulebook.faces[card]))[1]
    return [square for paddy in closed for square in paddy.squares]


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
        self._closers = {each for each in self.legal if promised_squares(view, seat, card, each)}
        self._turned = False
        self._toured: Position | None = None  # Where `step` last went.
        self._closings: Sequence[Closing] = ()
        self._marks: list[Mark] = []
        self._sites: list[Piece] = []
        self.refusal = ""
        self.position = self._nearest(start, self.legal[0].turn) or self.legal[0]
        self.ghost = Ghost(deck.land(card, self.position), start)
        self._look()

    @property
    def move(self) -> Move:
        return Move(self.seat, "plant", self.card, self.position)

    @property
    def reach(self) -> FRect:
        """The cells that the camera should show."""
        rects = [FRect(centre(each) - (1.1, 1.1), (2.2, 2.2)) for each in self.legal]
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
        """Through every legal position at every turn, starting with those that close a paddy."""
        tour = sorted(self.legal, key=lambda each: each not in self._closers)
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
        turn, self._turned = (self.position.turn + by) % 4, True
        at = centre(self.position) if pointer is None else pointer
        found = self._nearest(at, turn, math.inf if pointer is None else _SNAP)
        self.go(found or self._on_grid(at, turn))

    def point(self, at: Point) -> bool:
        turn = self.position.turn

        def pull(position: Position) -> float:
            weight = 1 if position.turn == turn else math.inf if self._turned else _OTHER_TURN
            return (centre(position).distance_to(at) + 0.01) * weight

        best = min(self.legal, key=pull)
        return self.go(best if pull(best) <= _SNAP else self._on_grid(at, turn))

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
        try:
            self._closings = () if reason else view.preview(self.move).closings
        except RuleStopped:
            self._closings = ()  # Making the move says which rule stopped.
        promised = [square for closing in self._closings for square in closing.paddy.squares]
        self.ghost.move(self._deck.land(self.card, position), turns, promised)
        self.ghost.refused = bool(reason)
        self.ghost.faults = self._loose_ends() if reason == "paths_must_meet" else ()
        if turns or not self._marks:
            self._mark_positions()

    def _mark_positions(self) -> None:
        ready = {each: each.turn == self.position.turn for each in self.legal}
        sites: dict[Spot, bool] = {}
        self._marks = []
        for each in sorted(ready, key=lambda each: (ready[each], each in self._closers)):
            (x, y), sideways = centre(each), bool(each.turn % 2)
            self._marks.append(Mark((x, y), sideways, each in self._closers, ready[each]))
            cells = itertools.product(
                range(each.x, each.x + 2 + sideways), range(each.y, each.y + 3 - sideways)
            )
            sites.update(dict.fromkeys(cells, ready[each]))
        self._sites = [(("site", int(bright)), x, y) for (x, y), bright in sites.items()]

    def _loose_ends(self) -> list[Spot]:
        """The posts to point at when paths do not meet."""

        def posts(laid: LaidCard) -> tuple[set[Spot], set[Spot]]:
            ends = [(post, each.path) for each in laid.face.diagonals for post in (each.start, each.end)]
            return {post for post, _path in ends}, {post for post, path in ends if path}

        own, reached = posts(LaidCard(self.card, self.position, self._face))
        others = map(posts, self._landscape.cards)
        return sorted({post for theirs, met in others for post in own & theirs & (reached ^ met)})

    def draw(self, canvas: Canvas, camera: Camera, plot: Plot, clock: float | None) -> None:
        kit, origin = camera.lens(canvas)
        # The marks wait for the camera to settle, which is both calmer and quicker.
        if not kit.rough:
            lay(canvas.surface, kit, origin, self._sites)
        self.ghost.draw(canvas, camera, plot, clock)
        if not kit.rough:
            cover = self.ghost.land.rect.inflate(0.4, 0.4)
            clear = [mark for mark in self._marks if self.refusal or not cover.collidepoint(mark.at)]
            draw_marks(canvas, camera, clear, clock or 0)

    def draw_forecast(self, canvas: Canvas, camera: Camera, room: FRect) -> None:
        """The points on each paddy that would close, and their sum rule by rule."""
        if not self._closings:
            return
        by_rule: Counter[str] = Counter()
        for paddy, points in self._closings:
            canvas.layer()
            amount = total(points)
            canvas.blit(signs.points(canvas, signed(amount), amount < 0), camera.to_screen(middle_of(paddy)))
            for part in points:
                by_rule[self._view.rulebook.entry(part.kind, part.source).name(language())] += part.points
        lines = list(by_rule.items())
        if len(lines) > _RECEIPT_LINES:
            lines[_RECEIPT_LINES - 1 :] = [
                (_("Other rules"), sum(n for _rule, n in lines[_RECEIPT_LINES - 1 :]))
            ]
        title = words.closes(len(self._closings))
        signs.receipt(canvas, room, title, signed(by_rule.total()), [(rule, signed(n)) for rule, n in lines])
