"""The tunes. Each is made and played a section at a time, since a whole one would take 6 MB."""

from enum import Enum
from importlib import import_module

from sprites.sound.band import QUAVERS, Piece
from sprites.sound.mixdown import Work
from sprites.sound.score import Score
from sprites.sound.synth import RATE

_LONGEST_RING = 3  # Seconds.


class Tune(Enum):
    """The value is the module that holds its `PIECE`, which is not read until it is to be played."""

    TITLE = "title"
    PASTORAL = "pastoral"
    ANTHEM = "anthem"

    @property
    def piece(self) -> Piece:
        piece: Piece = import_module(f"sprites.sound.{self.value}").PIECE
        return piece


def section_score(piece: Piece, number: int) -> Work[Score]:
    """It starts with what still rings from the section before. Before the first comes the last."""
    samples = round(30 / piece.beats_a_minute * QUAVERS * RATE)
    length, notes = samples / RATE, []
    for section, offset in ((piece.sections[number - 1], -samples), (piece.sections[number], 0)):
        for player, text, gain in section:
            for note in player(text, length / QUAVERS, gain * piece.gain):
                # On a whole sample, so that both sides of a join round it alike.
                start = (round(note.start * RATE) + offset) / RATE
                if start + note.hold > -_LONGEST_RING:
                    notes.append(note._replace(start=start))
                yield
    return Score(notes, length)
