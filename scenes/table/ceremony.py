"""The top of the results: a game's own world, with its players and their scores in it."""

from pygame import FRect
from pygame.typing import Point

from game.match import Match
from scenes.scene import Cabinet
from sprites import portraits
from sprites.canvas import Canvas
from sprites.portraits import Mood


class Ceremony:
    def __init__(self, app: Cabinet, match: Match) -> None:
        self.app = app
        self.scores, self.winners = match.state.scores, match.winners
        self.resigned = match.resigned
        seats = range(len(self.scores))
        self.players = app.players(match)
        self.names = [player.name for player in self.players]
        # From first to last. A broken tie puts a winner before an equal score, and resigning comes last.
        self.ranking = sorted(seats, key=self._standing)
        self.area = FRect()

    def _standing(self, seat: int) -> tuple[bool, bool, int]:
        return seat not in self.winners, seat == self.resigned, -self.scores[seat]

    def rank(self, seat: int) -> int:
        """From 1. Equal results share one."""
        return 1 + sum(self._standing(other) < self._standing(seat) for other in self.ranking)

    def arrange(self, area: FRect) -> None:
        """The world fills the screen, and the players stay inside `area`."""
        self.area = area

    def draw_portrait(self, canvas: Canvas, seat: int, centre: Point, size: float) -> None:
        mood = Mood.GLAD if seat in self.winners else Mood.SAD if seat == self.ranking[-1] else Mood.CALM
        portraits.draw(canvas, seat, self.players[seat].character, centre, size, mood)

    def place_of(self, seat: int) -> Point:
        raise NotImplementedError

    def draw(self, canvas: Canvas, share: float) -> None:
        """`share` is how far the scores have been counted up, from 0 to 1."""
        raise NotImplementedError
