"""How the tunes are written down: sections of eight bars, each a few parts in quavers (see `score.line`)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sprites.sound import voices
from sprites.sound.score import Note, line
from sprites.sound.synth import Voice

QUAVERS = 64  # In a section.

# From a part's text, the seconds of a quaver, and a gain.
Player = Callable[[str, float, float], Iterable[Note]]
Part = tuple[Player, str, float]


class Piece(NamedTuple):
    beats_a_minute: int
    gain: float
    sections: Sequence[Sequence[Part]]


# For the bass: root, fifth and octave. Then the three notes of the chord.
_CHORDS = {
    "C": "C3 G2 C4 G3 C4 E4",
    "Dm": "D3 A2 D4 A3 D4 F4",
    "Em": "E2 B2 E3 G3 B3 E4",
    "F": "F2 C3 F3 A3 C4 F4",
    "G": "G2 D3 G3 G3 B3 D4",
    "Am": "A2 E3 A3 A3 C4 E4",
}


def over(chords: str, pattern: str) -> str:
    """One bar of the pattern for each chord.

    `1`, `5` and `8` are for the bass. `*` is the chord, `a`, `b` and `c` are its notes, and `A`, `B` and `C`
    the same an octave up.
    """
    words = []
    for chord in chords.split():
        notes = _CHORDS[chord].split()
        higher = [f"{name[0]}{int(name[1]) + 1}" for name in notes[3:]]
        bar = dict(zip("158abcABC*", (*notes, *higher, "+".join(notes[3:])), strict=True))
        words += [bar.get(word, word) for word in pattern.split()]
    return " ".join(words)


def rest(bars: int) -> str:
    return " ." * 8 * bars + " "


def plain(voice: Voice) -> Player:
    return partial(line, voice)


def doubled(voice: Voice) -> Player:
    """In semiquavers."""
    return lambda text, quaver, gain: line(voice, text, quaver / 2, gain)


def slow(voice: Voice) -> Player:
    """In minims, two to a bar."""
    return lambda text, quaver, gain: line(voice, text, quaver * 4, gain)


def echoed(voice: Voice) -> Player:
    def play(text: str, quaver: float, gain: float) -> Iterator[Note]:
        for note in line(voice, text, quaver, gain):
            yield note
            yield note._replace(start=note.start + 1.5 * quaver, gain=note.gain * 0.22)

    return play


def roneat(text: str, quaver: float, gain: float) -> Iterator[Note]:
    """As the Khmer xylophone is played: in octaves, and rolling the long notes."""
    for note in line(voices.MALLET, text, quaver, gain):
        yield note
        yield note._replace(start=note.start + 0.008, key=note.key - 12, gain=gain * 0.6)
        strokes = int(note.hold / quaver) * 3
        for stroke in range(1, strokes + 1):
            yield note._replace(
                start=note.start + stroke * quaver / 3,
                key=note.key - 12 * (stroke % 2),
                gain=gain * (0.55 - 0.3 * stroke / strokes),
            )
