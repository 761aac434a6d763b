"""What a table is on screen for."""

from enum import Enum, auto


class Role(Enum):
    PLAY = auto()  # A real game: saved after each move, with high scores.
    PRACTICE = auto()  # A tutorial, the workshop or a demo: played alike, but nothing is kept.
    WATCH = auto()  # Makes no moves. Its owner calls `jump` and `present`.
