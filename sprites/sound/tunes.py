"""The three tunes. Each is sixteen bars, written in quavers unless it says otherwise (see `score.line`)."""

from collections.abc import Iterable, Iterator
from enum import Enum

from sprites.sound import voices
from sprites.sound.mixdown import Work
from sprites.sound.score import Note, Score, line

_BARS = 16

# Root, fifth, and the chord itself.
_CHORDS = {
    "C": ("C3", "G2", "G3+C4+E4"),
    "Dm": ("D3", "A2", "A3+D4+F4"),
    "Em": ("E2", "B2", "G3+B3+E4"),
    "F": ("F2", "C3", "A3+C4+F4"),
    "G": ("G2", "D3", "G3+B3+D4"),
    "Am": ("A2", "E3", "A3+C4+E4"),
}


def _over(chords: str, pattern: str) -> str:
    """One bar of the pattern for each chord, with `1` for its root, `5` its fifth and `*` all of it."""
    bars = (dict(zip("15*", _CHORDS[chord], strict=True)) for chord in chords.split())
    return " ".join(bar.get(word, word) for bar in bars for word in pattern.split())


def _echoed(notes: Iterable[Note], delay: float) -> Iterator[Note]:
    for note in notes:
        yield note
        yield note._replace(start=note.start + delay, gain=note.gain * 0.22)


def _roneat(text: str, quaver: float) -> Iterator[Note]:
    """As the Khmer xylophone is played: in octaves, and rolling the long notes."""
    for note in line(voices.MALLET, text, quaver, 0.24):
        yield note
        yield note._replace(start=note.start + 0.008, key=note.key - 12, gain=0.15)
        strokes = int(note.hold / quaver) * 3
        for stroke in range(1, strokes + 1):
            yield note._replace(
                start=note.start + stroke * quaver / 3,
                key=note.key - 12 * (stroke % 2),
                gain=0.13 - 0.07 * stroke / strokes,
            )


def _title(quaver: float) -> list[Iterable[Note]]:
    """The two fields meet: the paddy's mallets call, and a flute answers over the stadium's band."""
    chords = "C Am F G  C Am Dm G  F G Em Am  F G C G"
    call = """
        E5 .  G5 A5 G5 .  E5 .  | C5 .  E5 .  A4 .  .  .  | A4 .  C5 D5 C5 .  A4 C5 | D5 .  .  .  G4 A4 C5 D5
        E5 .  G5 A5 G5 .  C6 .  | A5 .  G5 E5 C5 .  .  .  | D5 .  E5 D5 A4 .  C5 .  | D5 .  .  G5 .  D5 G4 .
    """
    answer = """
        A5 -  -  G5 A5 .  C6 .  | G5 -  -  E5 D5 -  -  .  | G5 -  -  E5 G5 .  A5 G5 | E5 -  -  D5 C5 -  -  .
        A4 .  C5 .  D5 .  E5 .  | G5 .  E5 .  D5 .  E5 D5 | C5 -  -  -  -  -  .  .
    """
    return [
        _echoed(line(voices.MALLET, call, quaver, 0.3), 1.5 * quaver),
        _echoed(line(voices.FLUTE, answer, quaver, 0.17, start=64 * quaver), 1.5 * quaver),
        line(voices.MALLET, "G4 A4 C5 D5", quaver, 0.26, start=124 * quaver),
        line(voices.BASS, _over(chords, "1 - - 5 1 - 5 ."), quaver, 0.2),
        line(voices.ORGAN, _over(chords, ". . * . . * . ."), quaver, 0.07),
        line(voices.KICK, "X . . x X . . . " * _BARS, quaver, 0.2),
        line(voices.CLAP, ". . X . . . X . " * 8, quaver, 0.1, start=64 * quaver),
        line(voices.SHAKER, "x X " * 4 * _BARS, quaver, 0.05),
    ]


def _pastoral(quaver: float) -> list[Iterable[Note]]:
    """Five notes around G, for roneat, gong circle, bamboo flute, drum and finger cymbals."""
    melody = """
        D5 .  E5 G5 A5 G5 E5 D5 | E5 -  -  .  D5 C5 A4 C5 | D5 .  E5 D5 C5 A4 G4 A4 | G4 -  -  .  .  .  A4 C5
        D5 .  E5 G5 A5 .  C6 A5 | G5 -  -  .  E5 G5 A5 G5 | E5 D5 C5 D5 E5 G5 E5 C5 | D5 -  -  -  .  .  .  .
    """
    flute = """
        G5 -  -  A5 C6 -  A5 G5 | A5 -  -  -  -  -  G5 E5 | G5 -  -  E5 D5 -  C5 D5 | E5 -  -  -  -  -  .  .
        D5 -  -  E5 G5 -  E5 D5 | C5 -  -  D5 A4 -  -  C5 | D5 -  E5 D5 C5 -  A4 -  | G4 -  -  -  -  -  .  .
    """
    ripple = """
        C4 G4 C5 G4 E4 G4 C5 G4 | A3 E4 A4 E4 C5 A4 E4 A4 | C4 G4 C5 G4 D4 G4 A4 G4 | A3 E4 A4 C5 E5 D5 C5 A4
        G3 D4 G4 D4 A4 G4 D4 G4 | A3 E4 A4 E4 C4 E4 A4 E4 | D4 A4 D5 A4 C4 G4 E4 D4 | G3 D4 G4 A4 D5 C5 A4 C5
    """
    gongs = (
        "G3 D4 A3 E4 D4 C4 G3 D4  G3 D4 C4 G3 A3 C4 D4 A3  C4 G3 A3 E4 C4 D4 A3 E4  G3 D4 A3 C4 D4 C4 G3 D4"
    )
    return [
        _roneat(melody, quaver),
        _echoed(line(voices.FLUTE, flute, quaver, 0.16, start=64 * quaver), 1.5 * quaver),
        line(voices.MALLET, ripple, quaver, 0.14, start=64 * quaver),
        line(voices.GONG, gongs, 4 * quaver, 0.15),
        line(voices.TOM, "G3 . . D4 . . G3 . | G3 . . D4 . D4 . D4 " * 8, quaver, 0.12),
        line(voices.CHHING, ". . X . . . . . " * _BARS, quaver, 0.03),
        line(voices.CHHAP, ". . . . . . X . " * _BARS, quaver, 0.05),
    ]


def _anthem(quaver: float) -> list[Iterable[Note]]:
    """A band in the stands: drums and bells, then a chant on the horns."""
    chords = "Am Am F G  Am Am F G  Am F C G  Am F G G"
    riff = """
        A4 .  .  C5 .  .  E5 .  | D5 C5 .  A4 .  .  .  .  | A4 .  .  C5 .  .  F5 .  | E5 D5 .  G4 .  .  .  .
        A4 .  .  C5 .  .  E5 .  | G5 E5 .  A5 .  .  .  .  | A5 .  .  G5 .  .  F5 .  | D5 .  B4 .  G4 .  .  .
    """
    chant = """
        E4 .  A4 -  -  B4 C5 -  | A4 -  -  -  .  .  F4 A4 | G4 -  -  E4 G4 .  C5 -  | B4 -  -  -  .  .  .  .
        E4 .  A4 -  -  C5 E5 -  | F5 -  -  E5 C5 -  A4 -  | D5 -  -  C5 B4 -  G4 -  | B4 -  -  -  .  .  .  .
    """
    fill = ". " * 56 + ". . . . G4 G4 D4 C4 "
    return [
        _echoed(line(voices.BELL, riff, quaver, 0.2), 1.5 * quaver),
        _echoed(line(voices.BRASS, chant, quaver, 0.23, start=64 * quaver), 1.5 * quaver),
        line(voices.BASS, _over(chords, "1 - . 1 . 5 1 5"), quaver, 0.22),
        line(voices.ORGAN, _over(chords, ". * . . * . . *"), quaver, 0.065),
        line(voices.KICK, "X . x . X . x . " * _BARS, quaver, 0.25),
        line(voices.CLAP, ". . X . . . X . | . . X X . . X . " * 8, quaver, 0.17),
        line(voices.SHAKER, "x . X x " * 4 * _BARS, quaver / 2, 0.06),
        line(voices.TOM, fill * 2, quaver, 0.2),
        line(voices.CRASH, "X X", 64 * quaver, 0.08),
        line(voices.CROWD, "X X", 64 * quaver, 0.1, start=61 * quaver),
    ]


class Tune(Enum):
    """Its parts, and its beats a minute."""

    TITLE = _title, 108
    PASTORAL = _pastoral, 88
    ANTHEM = _anthem, 122


def tune_score(tune: Tune) -> Work[Score]:
    parts, beats_a_minute = tune.value
    quaver = 30 / beats_a_minute
    notes = []
    for part in parts(quaver):
        for note in part:
            notes.append(note)
            yield
    return Score(notes, loop=_BARS * 8 * quaver)
