"""Runs the rules, and then a player's cards, for one event."""

from collections.abc import Callable, Sequence

from game.outcome import Points
from game.rice.landscape import Landscape
from game.rice.pieces import Paddy
from rules.interpreter import Frame
from rules.program import Handler

Handlers = Sequence[tuple[str, str, Handler]]  # Each with its kind and ID.


class Scorer(Frame):
    """All that a rule can read. The scores stay as they stood when it was made."""

    __slots__ = (
        "adopt",
        "cards",
        "handlers",
        "landscapes",
        "paddy",
        "pick",
        "scored",
        "scores",
        "season",
        "seat",
    )

    paddy: Paddy

    def __init__(
        self,
        handlers: Callable[[str, tuple[str, ...]], Handlers],
        landscapes: Sequence[Landscape],
        cards: Sequence[tuple[str, ...]],
        scores: Sequence[int],
        season: str,
    ) -> None:
        super().__init__()
        self.handlers = handlers
        self.landscapes = landscapes
        self.cards = cards
        self.scores = scores
        self.season = season
        self.seat = self.pick = self.scored = 0
        self.adopt = False

    def paddy_closed(self, seat: int, paddy: Paddy, pick: int) -> tuple[Points, ...]:
        self.paddy = paddy
        return self.run("paddy_closed", seat, pick)

    def may_adopt(self, seat: int, pick: int) -> bool:
        self.adopt = False
        self.run("dry_pick", seat, pick)
        return self.adopt

    def game_end(self, seat: int) -> tuple[Points, ...]:
        return self.run("game_end", seat)

    def run(self, event: str, seat: int, pick: int = 0) -> tuple[Points, ...]:
        self.seat, self.pick, self.scored = seat, pick, 0
        found = []
        for kind, id, handler in self.handlers(event, self.cards[seat]):
            if points := handler(self):
                found.append(Points(points, kind, id))
                if kind == "rule":
                    self.scored += points
        return tuple(found)
