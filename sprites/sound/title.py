"""The two fields meet: the paddy's mallets call, a flute answers, and the stadium's band joins in."""

from sprites.sound import voices
from sprites.sound.band import Part, Piece, doubled, echoed, over, plain, rest

_CALL_CHORDS = "C Am F G  C Am Dm G"
_CALL = """
    E5 .  G5 A5 G5 .  E5 .  | C5 .  E5 .  A4 .  .  .  | A4 .  C5 D5 C5 .  A4 C5 | D5 .  .  .  G4 A4 C5 D5
    E5 .  G5 A5 G5 .  C6 .  | A5 .  G5 E5 C5 .  .  .  | D5 .  E5 D5 A4 .  C5 .  | D5 .  .  G5 .  D5 G4 .
"""
_RUNNING_CALL = """
    G5 E5 G5 A5 G5 E5 D5 E5 | C5 A4 C5 E5 A5 .  E5 .  | F5 C5 A4 C5 D5 C5 A4 C5 | D5 .  G5 .  D5 C5 D5 .
    E5 G5 A5 C6 A5 G5 E5 G5 | A5 .  C6 A5 E5 .  C5 E5 | F5 E5 D5 A4 D5 E5 F5 A5 | G5 .  D5 .  G4 .  .  .
"""
_UNDER_THE_CALL = """
    G4 -  -  -  -  -  C5 -  | C5 -  -  -  -  -  .  .  | A4 -  -  -  -  -  C5 -  | B4 -  -  -  -  -  .  .
    C5 -  -  -  -  -  E5 -  | E5 -  -  -  -  -  .  .  | D5 -  -  -  A4 -  -  -  | B4 -  -  -  -  -  .  .
"""
_ANSWER_CHORDS = "F G Em Am  F G C G"
_ANSWER = """
    A5 -  -  G5 A5 .  C6 .  | G5 -  -  E5 D5 -  -  .  | G5 -  -  E5 G5 .  A5 G5 | E5 -  -  D5 C5 -  -  .
    A4 .  C5 .  D5 .  E5 .  | G5 .  E5 .  D5 .  E5 D5 | C5 -  -  -  -  -  .  .  | .  .  .  .  .  .  .  .
"""
_UNDER_THE_ANSWER = """
    C5 -  -  -  C5 .  A4 .  | B4 -  -  -  G4 -  -  .  | B4 -  -  -  B4 .  G4 .  | A4 -  -  -  E4 -  -  .
    F4 .  A4 .  A4 .  C5 .  | B4 .  G4 .  B4 .  G4 .  | E4 -  -  -  G4 -  -  -  | D4 -  -  .  .  .  .  .
"""
_DUSK_CHORDS = "Am Em F C  Dm Am F G"
_DUSK = """
    E5 -  -  -  A5 -  G5 E5 | G5 -  -  -  -  -  E5 D5 | C5 -  -  -  F5 -  E5 C5 | E5 -  -  -  -  -  .  .
    D5 -  -  E5 F5 -  A5 -  | E5 -  -  D5 C5 -  A4 -  | A4 -  C5 -  D5 -  F5 -  | G5 -  -  -  -  -  .  .
"""
_GAME_CHORDS = "Am Am F F  C C G G"
_SERVE = """
    A4 .  C5 E5 .  .  .  .  | .  .  .  .  .  .  .  .  | A4 .  C5 F5 .  .  .  .  | .  .  .  .  .  .  .  .
    G4 .  C5 E5 .  .  .  .  | .  .  .  .  .  .  .  .  | D5 .  .  .  D5 .  .  .  | A5 G5 E5 D5 C5 A4 G4 G4
"""
_RETURN = """
    .  .  .  .  .  .  .  .  | A5 .  .  G5 E5 D5 E5 .  | .  .  .  .  .  .  .  .  | C6 .  .  A5 G5 F5 C5 .
    .  .  .  .  .  .  .  .  | C6 .  .  A5 G5 E5 G5 .  | .  .  G5 .  .  .  B5 .  | .  .  .  .  .  .  .  .
"""
_PARADE_CHORDS = "F F C C  Dm Em F G"
_PARADE = """
    A4 .  A4 C5 -  A4 C5 D5 | F5 -  -  E5 D5 -  C5 -  | G4 .  G4 C5 -  G4 C5 D5 | E5 -  -  D5 C5 -  .  .
    D5 .  D5 F5 -  E5 D5 -  | E5 .  E5 G5 -  E5 B4 -  | A4 -  C5 -  F5 -  A5 -  | G5 -  -  -  D5 -  .  .
"""

_LEAD_IN: Part = (plain(voices.MALLET), rest(7) + ". . . . G4 A4 C5 D5", 0.26)
_CLAPS: Part = (plain(voices.CLAP), ". . X . . . X . " * 8, 0.1)
_CRASH: Part = (plain(voices.CRASH), "X . . . . . . ." + rest(7), 0.07)


def _band(chords: str, bass: str = "1 - - 5 1 - 5 .", organ: str = ". . * . . * . .") -> list[Part]:
    return [
        (plain(voices.BASS), over(chords, bass), 0.2),
        (plain(voices.ORGAN), over(chords, organ), 0.07),
        (plain(voices.KICK), "X . . x X . . . " * 8, 0.16),
        (plain(voices.SHAKER), "x X " * 32, 0.05),
    ]


PIECE = Piece(
    108,
    1.5,
    [
        [(echoed(voices.MALLET), _CALL, 0.3), *_band(_CALL_CHORDS)],
        [(echoed(voices.FLUTE), _ANSWER, 0.17), _LEAD_IN, _CLAPS, *_band(_ANSWER_CHORDS)],
        [
            (plain(voices.MALLET), _RUNNING_CALL, 0.25),
            (plain(voices.FLUTE), _UNDER_THE_CALL, 0.09),
            _CLAPS,
            *_band(_CALL_CHORDS, bass="1 - 5 . 8 - 5 ."),
        ],
        [
            (echoed(voices.FLUTE), _DUSK, 0.17),
            (plain(voices.BELL), over(_DUSK_CHORDS, "a c A B C B A c"), 0.11),
            (plain(voices.BASS), over(_DUSK_CHORDS, "1 - - - - - 5 -"), 0.2),
            (plain(voices.CHHING), ". . . . X . . . " * 8, 0.025),
        ],
        [
            (echoed(voices.MALLET), _SERVE, 0.3),
            (echoed(voices.BELL), _RETURN, 0.22),
            (plain(voices.TOM), "G3 . . D4 . . G4 . " * 7 + "G4 G4 D4 D4 C4 C4 G3 G3", 0.12),
            *_band(_GAME_CHORDS, bass="1 . . 1 . . 5 8", organ=". . . . * - - ."),
        ],
        [
            (echoed(voices.BRASS), _PARADE, 0.22),
            (doubled(voices.SHAKER), ". x . . " * 32, 0.05),
            _CRASH,
            _CLAPS,
            *_band(_PARADE_CHORDS, bass="1 . 1 5 . 1 5 8", organ=". * . * . * . *"),
        ],
        [
            (plain(voices.FLUTE), _ANSWER, 0.15),
            (plain(voices.BRASS), _UNDER_THE_ANSWER, 0.14),
            (plain(voices.BELL), over(_ANSWER_CHORDS, ". A B C . B A ."), 0.08),
            _LEAD_IN,
            _CRASH,
            _CLAPS,
            *_band(_ANSWER_CHORDS),
        ],
    ],
)
