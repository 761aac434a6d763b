"""What is to be played: notes in time, and a short way of writing them down."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sprites.sound.synth import Voice

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# Every tune leans on these five notes, so an effect on them is in key with any of the tunes.
_PENTATONIC = (0, 2, 4, 7, 9)
MIDDLE_C = 60


class Note(NamedTuple):
    start: float
    voice: Voice
    key: int = MIDDLE_C
    gain: float = 1
    hold: float = 0

    @property
    def hertz(self) -> float:
        return 440 * math.pow(2, (self.key - 69) / 12)


@dataclass(frozen=True)
class Score:
    """With a `length` in seconds, it is a stretch of something longer, and notes may start before it."""

    notes: list[Note]
    length: float | None = None


def key_of(name: str) -> int:
    """The MIDI number of a name such as `C4`."""
    return 12 * (int(name[1]) + 1) + _SEMITONES[name[0]]


def raised(key: int, steps: int) -> int:
    """The key that lies so many steps up the pentatonic scale."""
    if not steps:
        return key
    octave, semitone = divmod(key, 12)
    degree = sum(semitone >= each for each in _PENTATONIC) - 1
    octaves, degree = divmod(degree + steps, len(_PENTATONIC))
    return 12 * (octave + octaves) + _PENTATONIC[degree]


def line(voice: Voice, text: str, step: float, gain: float = 1) -> Iterator[Note]:
    """Reads one word for each `step` seconds.

    `C5` is a note and `C4+E4` a chord. `X` is a hit and `x` a soft one. `-` holds the note before it, and
    `.` is a rest. `|` marks a bar, and takes no time.
    """
    words = text.replace("|", " ").split()
    for index, word in enumerate(words):
        when = index * step
        if word in "Xx":
            yield Note(when, voice, gain=gain if word == "X" else gain / 2)
        elif word not in ".-":
            steps = 1
            while words[index + steps : index + steps + 1] == ["-"]:
                steps += 1
            for name in word.split("+"):
                yield Note(when, voice, key_of(name), gain, (steps - 0.2) * step)
