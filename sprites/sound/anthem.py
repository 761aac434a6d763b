"""A band in the stands: drums and bells, a chant on the horns, a hush, and a chorus for the whole ground."""

from sprites.sound import voices
from sprites.sound.band import Part, Piece, doubled, echoed, over, plain, rest

_RIFF_CHORDS = "Am Am F G  Am Am F G"
_RIFF = """
    A4 .  .  C5 .  .  E5 .  | D5 C5 .  A4 .  .  .  .  | A4 .  .  C5 .  .  F5 .  | E5 D5 .  G4 .  .  .  .
    A4 .  .  C5 .  .  E5 .  | G5 E5 .  A5 .  .  .  .  | A5 .  .  G5 .  .  F5 .  | D5 .  B4 .  G4 .  .  .
"""
_HIGH_RIFF = """
    E5 .  A5 E5 .  C5 E5 .  | G5 E5 D5 E5 .  .  .  .  | F5 .  A5 F5 .  C5 F5 .  | G5 D5 B4 D5 .  .  .  .
    E5 .  A5 E5 .  A5 C6 .  | B5 A5 G5 A5 .  .  .  .  | C6 .  A5 F5 .  A5 C6 .  | B5 G5 D5 G5 .  .  .  .
"""
_STABS = (rest(1) + ". . . . . A4+E4 . A4+E4" + rest(1) + ". . . . . B4+G4 . B4+G4") * 2
_CHANT_CHORDS = "Am F C G  Am F G G"
_CHANT = """
    E4 .  A4 -  -  B4 C5 -  | A4 -  -  -  .  .  F4 A4 | G4 -  -  E4 G4 .  C5 -  | B4 -  -  -  .  .  .  .
    E4 .  A4 -  -  C5 E5 -  | F5 -  -  E5 C5 -  A4 -  | D5 -  -  C5 B4 -  G4 -  | B4 -  -  -  .  .  .  .
"""
_OVER_THE_CHANT = """
    .  .  .  .  .  .  E5 .  | F5 .  A5 C6 A5 F5 .  .  | E5 .  .  .  .  .  G5 .  | G5 .  B5 D6 B5 G5 D5 .
    A5 .  .  .  .  .  C6 .  | A5 .  .  .  A5 .  F5 .  | G5 .  .  .  D5 .  B4 .  | D5 G5 B5 D6 B5 G5 E5 D5
"""
_CHORUS_CHORDS = "C G Am F  C G F G"
_CHORUS = """
    E5 -  -  E5 D5 -  C5 -  | D5 -  -  -  G4 -  .  .  | C5 -  -  C5 B4 -  A4 -  | A4 -  C5 -  F5 -  .  .
    G5 -  -  G5 E5 -  C5 -  | D5 -  -  E5 D5 -  B4 -  | C5 -  A4 -  C5 -  F5 E5 | D5 -  -  -  -  -  .  .
"""
_UNDER_THE_CHORUS = """
    G4 -  -  G4 G4 -  E4 -  | B4 -  -  -  D4 -  .  .  | E4 -  -  E4 E4 -  E4 -  | F4 -  A4 -  C5 -  .  .
    E5 -  -  E5 C5 -  G4 -  | B4 -  -  C5 B4 -  G4 -  | A4 -  F4 -  A4 -  A4 C5 | B4 -  -  -  -  -  .  .
"""
_TAUNT_CHORDS = "Am Am Am G  Am Am F Em"
_TAUNT = """
    A4 .  A4 .  C5 A4 .  .  | .  .  .  .  .  .  .  .  | A4 .  A4 .  E5 D5 C5 .  | D5 -  -  .  .  .  .  .
    E5 .  E5 .  G5 E5 .  .  | .  .  .  .  .  .  .  .  | F5 .  E5 .  C5 .  A4 .  | B4 -  -  -  .  .  .  .
"""
_HUSH_CHORDS = "Dm Am Dm Em  F C Dm Em"
_HUSH = """
    F5 -  -  -  E5 -  D5 -  | E5 -  -  -  A4 -  -  .  | F5 -  -  -  G5 -  A5 -  | G5 -  -  -  E5 -  -  .
    A5 -  -  -  G5 -  F5 -  | G5 -  -  E5 C5 -  -  .  | D5 -  E5 -  F5 -  D5 -  | E5 -  -  -  -  -  .  .
"""

_FILL: Part = (plain(voices.TOM), rest(7) + ". . . . G4 G4 D4 C4", 0.18)
_CRASH: Part = (plain(voices.CRASH), "X . . . . . . ." + rest(7), 0.08)
_ROAR: Part = (plain(voices.CROWD), rest(7) + ". . . . . X . .", 0.1)
_KICK: Part = (plain(voices.KICK), "X . x . X . x . " * 8, 0.19)


def _band(chords: str, bass: str = "1 - . 1 . 5 1 5", organ: str = ". * . . * . . *") -> list[Part]:
    return [
        (plain(voices.BASS), over(chords, bass), 0.21),
        (plain(voices.ORGAN), over(chords, organ), 0.065),
        (plain(voices.CLAP), ". . X . . . X . | . . X X . . X . " * 4, 0.15),
        (doubled(voices.SHAKER), "x . X x " * 32, 0.06),
        _KICK,
        _FILL,
    ]


def _chorus_band() -> list[Part]:
    return [_CRASH, *_band(_CHORUS_CHORDS, bass="1 . 8 . 1 . 8 5", organ=". * . * . * . *")]


PIECE = Piece(
    122,
    1.45,
    [
        [(echoed(voices.BELL), _RIFF, 0.22), _CRASH, _ROAR, *_band(_RIFF_CHORDS)],
        [(echoed(voices.BRASS), _CHANT, 0.22), *_band(_CHANT_CHORDS)],
        [(echoed(voices.BELL), _HIGH_RIFF, 0.18), (plain(voices.BRASS), _STABS, 0.14), *_band(_RIFF_CHORDS)],
        [(echoed(voices.BRASS), _CHORUS, 0.22), _ROAR, *_chorus_band()],
        [
            (echoed(voices.BRASS), _TAUNT, 0.22),
            (plain(voices.CLAP), (rest(1) + "X . X . X X X ." + rest(1) + ". . . . X X . X") * 2, 0.24),
            (plain(voices.TOM), "C4 . . G4 . D4 . . | C4 . G4 G4 . D4 C4 . " * 4, 0.16),
            (plain(voices.BASS), over(_TAUNT_CHORDS, "1 . 1 . . 1 5 8"), 0.23),
            _KICK,
        ],
        [
            (echoed(voices.FLUTE), _HUSH, 0.16),
            (plain(voices.BELL), over(_HUSH_CHORDS, "a b c A c b A c"), 0.1),
            (plain(voices.BASS), over(_HUSH_CHORDS, "1 - - - 1 - 5 -"), 0.19),
            (plain(voices.KICK), "X x . . . . . . " * 6 + "X . X . X . X . | X x X x X X X X", 0.17),
            _ROAR,
        ],
        [
            (plain(voices.BRASS), _CHANT, 0.21),
            (echoed(voices.BELL), _OVER_THE_CHANT, 0.13),
            _CRASH,
            *_band(_CHANT_CHORDS, bass="1 1 . 1 . 5 8 5"),
        ],
        [
            (plain(voices.BRASS), _CHORUS, 0.19),
            (plain(voices.BRASS), _UNDER_THE_CHORUS, 0.12),
            (plain(voices.BELL), over(_CHORUS_CHORDS, ". A B C . C B A"), 0.07),
            _ROAR,
            *_chorus_band(),
        ],
    ],
)
