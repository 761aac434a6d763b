"""A day in the fields: five notes around G, for roneat, gongs, bamboo flute, lute, drum and cymbals."""

from sprites.sound import voices
from sprites.sound.band import Part, Piece, echoed, plain, rest, roneat, slow

_MORNING = """
    D5 .  E5 G5 A5 G5 E5 D5 | E5 -  -  .  D5 C5 A4 C5 | D5 .  E5 D5 C5 A4 G4 A4 | G4 -  -  .  .  .  A4 C5
    D5 .  E5 G5 A5 .  C6 A5 | G5 -  -  .  E5 G5 A5 G5 | E5 D5 C5 D5 E5 G5 E5 C5 | D5 -  -  -  .  .  .  .
"""
_MORNING_GONGS = "G3 D4 A3 E4 D4 C4 G3 D4  G3 D4 C4 G3 A3 C4 D4 A3"
_MORNING_ROOTS = "G A D G  G C A D"
_WORK = """
    G4 A4 D5 E5 G5 E5 D5 C5 | A4 C5 E5 G5 E5 D5 C5 A4 | D5 E5 D5 A4 C5 D5 C5 A4 | G4 D5 G5 D5 G4 .  A4 C5
    D5 G5 E5 G5 A5 C6 A5 G5 | E5 G5 C6 G5 E5 C5 D5 E5 | A5 G5 E5 C5 A4 C5 E5 C5 | D5 A4 D5 E5 D5 -  -  .
"""
_BREEZE = """
    G5 -  -  A5 C6 -  A5 G5 | A5 -  -  -  -  -  G5 E5 | G5 -  -  E5 D5 -  C5 D5 | E5 -  -  -  -  -  .  .
    D5 -  -  E5 G5 -  E5 D5 | C5 -  -  D5 A4 -  -  C5 | D5 -  E5 D5 C5 -  A4 -  | G4 -  -  -  -  -  .  .
"""
_RIPPLE = """
    C4 G4 C5 G4 E4 G4 C5 G4 | A3 E4 A4 E4 C5 A4 E4 A4 | C4 G4 C5 G4 D4 G4 A4 G4 | A3 E4 A4 C5 E5 D5 C5 A4
    G3 D4 G4 D4 A4 G4 D4 G4 | A3 E4 A4 E4 C4 E4 A4 E4 | D4 A4 D5 A4 C4 G4 E4 D4 | G3 D4 G4 A4 D5 C5 A4 C5
"""
_RAIN = """
    A4 .  .  .  C5 .  D5 .  | E5 .  .  .  .  .  D5 C5 | D5 .  .  .  A4 .  G4 .  | A4 .  .  .  .  .  .  .
    C5 .  .  .  D5 .  E5 .  | G5 .  .  .  E5 .  D5 C5 | A4 .  .  C5 D5 .  E5 .  | D5 .  .  .  .  .  .  .
"""
_DROPS = """
    .  .  A5 .  .  E6 .  .  | .  C6 .  A5 .  .  .  .  | .  .  D6 .  .  A5 .  .  | .  E5 A5 .  C6 .  E6 .
    .  .  G5 .  .  C6 .  .  | .  E6 .  C6 .  G5 .  .  | .  .  E5 .  .  A5 .  .  | .  A5 D6 .  A5 G5 E5 D5
"""
_DANCE = """
    G5 G5 .  E5 G5 .  A5 G5 | E5 D5 C5 D5 E5 -  -  .  | .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .
    A5 A5 .  G5 A5 .  C6 A5 | G5 E5 D5 E5 G5 -  -  .  | .  .  .  .  .  .  .  .  | .  .  .  .  G4 .  A4 C5
"""
_DANCE_REPLY = """
    .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | D5 -  E5 D5 A4 -  C5 D5 | G4 -  -  A4 D5 -  -  .
    .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .  | E5 -  G5 E5 D5 -  C5 A4 | G4 -  -  -  .  .  .  .
"""
_EVENING = """
    D5 -  -  G5 A5 -  G5 -  | E5 -  -  -  D5 C5 A4 -  | D5 -  -  E5 C5 -  A4 -  | G4 -  -  -  .  .  A4 C5
    D5 -  -  G5 A5 -  C6 -  | G5 -  -  -  E5 -  G5 -  | E5 -  D5 C5 D5 -  A4 -  | G4 -  -  -  -  -  .  .
"""
_EVENING_RIPPLE = """
    G3 D4 G4 D4 A4 G4 D4 G4 | A3 E4 A4 E4 C4 E4 A4 E4 | D4 A4 D4 A4 C4 G4 E4 D4 | G3 D4 G4 A4 D5 A4 G4 D4
    G3 D4 G4 D4 A4 G4 D4 G4 | C4 G4 C5 G4 E4 G4 C5 G4 | A3 E4 A4 E4 D4 A4 D4 A4 | G3 D4 G4 A4 D5 .  A4 C5
"""
_LUTE = {"G": ("G2", "D3"), "A": ("A2", "E3"), "C": ("C3", "G3"), "D": ("D3", "A3")}

_CYMBALS: list[Part] = [
    (plain(voices.CHHING), ". . X . . . . . " * 8, 0.03),
    (plain(voices.CHHAP), ". . . . . . X . " * 8, 0.05),
]
_DRUM: Part = (plain(voices.TOM), "G3 . . D4 . . G3 . | G3 . . D4 . D4 . D4 " * 4, 0.11)
_QUICK_DRUM: Part = (plain(voices.TOM), "G3 . D4 D4 . G4 D4 . | G3 G3 . D4 G4 . G4 D4 " * 4, 0.12)


def _lute(roots: str, pattern: str = "{0} - - - {1} - - .") -> Part:
    return plain(voices.BASS), " ".join(pattern.format(*_LUTE[root]) for root in roots.split()), 0.13


PIECE = Piece(
    88,
    1.6,
    [
        [
            (roneat, _MORNING, 0.24),
            (slow(voices.GONG), _MORNING_GONGS, 0.13),
            _lute(_MORNING_ROOTS),
            *_CYMBALS,
        ],
        [
            (echoed(voices.FLUTE), _BREEZE, 0.15),
            (plain(voices.MALLET), _RIPPLE, 0.14),
            _lute("C A C A  G A D G"),
            _DRUM,
            *_CYMBALS,
        ],
        [
            (roneat, _WORK, 0.2),
            (slow(voices.GONG), _MORNING_GONGS, 0.1),
            _lute(_MORNING_ROOTS, "{0} - . {1} {0} - {1} ."),
            _DRUM,
            *_CYMBALS,
        ],
        [
            (echoed(voices.GONG), _RAIN, 0.2),
            (echoed(voices.BELL), _DROPS, 0.08),
            (plain(voices.SHAKER), "x . x x . x . x " * 8, 0.04),
            _lute("A A D A  C C A D", "{0} - - - - - - ."),
        ],
        [
            (roneat, _DANCE, 0.22),
            (echoed(voices.FLUTE), _DANCE_REPLY, 0.16),
            (slow(voices.GONG), "C4 G4 A3 E4 D4 A3 G3 D4  A3 E4 C4 G4 A3 D4 G3 D4", 0.1),
            _lute("C A D G  A C A G", "{0} . {0} {1} . {0} {1} ."),
            _QUICK_DRUM,
            *_CYMBALS,
        ],
        [
            (echoed(voices.FLUTE), _EVENING, 0.15),
            (plain(voices.MALLET), _EVENING_RIPPLE, 0.13),
            (plain(voices.GONG), rest(7) + "G3+G4 . . . . . . .", 0.14),
            _lute("G A D G  G C A G"),
            *_CYMBALS,
        ],
    ],
)
