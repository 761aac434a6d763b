"""The sound effects, each a very short score."""

from enum import Enum

from sprites.sound import voices
from sprites.sound.score import Score, line, raised


class Effect(Enum):
    """For each: the seconds of one step, and its parts as voice, notes (see `score.line`) and gain."""

    MOVE = 0.05, [(voices.BLIP, "G5", 0.2)]
    CONFIRM = 0.06, [(voices.MALLET, "G5 C6", 0.32)]
    BACK = 0.06, [(voices.MALLET, "E5 A4", 0.28)]
    REFUSE = 0.04, [(voices.BUZZ, "A3 . . G3 - -", 0.3)]
    DEAL = 0.03, [(voices.PAPER, "X", 0.35), (voices.KNOCK, ". G4", 0.12)]
    FLIP = 0.05, [(voices.PAPER, "x X", 0.35), (voices.KNOCK, ". . D5", 0.22)]
    SLIDE = 0.1, [(voices.WHOOSH, "X", 0.35)]
    TURN = 0.035, [(voices.KNOCK, "D5 A5", 0.25)]
    SNAP = 0.03, [(voices.KNOCK, "E5", 0.32)]
    LAY = 0.02, [(voices.TOM, "G4", 0.45), (voices.PAPER, "X", 0.2)]
    WATER = 0.05, [(voices.DROP, "C5", 0.36), (voices.DROP, ". G5", 0.14)]
    POINT = 0.04, [(voices.BELL, "C5", 0.32), (voices.BLIP, ". C6", 0.12)]
    LOSS = 0.06, [(voices.BUZZ, "E4 - D4 - A3 - - -", 0.26)]
    HARVEST = (
        0.06,
        [
            (voices.MALLET, "G4 A4 C5 D5 E5 G5 A5 C6", 0.24),
            (voices.GONG, "C4 . . . . . . C5+G5", 0.18),
            (voices.CHHING, ". . . . . . . X", 0.08),
        ],
    )
    THUNDER = 0.17, [(voices.RUMBLE, "X . x . . x", 0.55), (voices.RAKE, "X", 0.2)]
    CHIP = 0.045, [(voices.CLAY, "C6", 0.42), (voices.CLAY, ". D6 C6", 0.17)]
    SWEEP = 0.05, [(voices.RAKE, "X", 0.3), (voices.CLAY, "E6 D6 . C6 A5 . G5", 0.15)]
    PAYOUT = 0.055, [(voices.BELL, "C5 E5 G5 C6", 0.24), (voices.CLAY, "C6 D6 C6 E6 D6", 0.15)]
    WHISTLE = 0.06, [(voices.PEA_WHISTLE, "A6 . . A6 - - - - -", 0.125)]
    DRUM = 0.05, [(voices.TOM, "C4", 0.4), (voices.KICK, "X", 0.25), (voices.CLAP, "X", 0.15)]
    CHEER = (
        0.09,
        [(voices.CROWD, "X . . . x", 0.45), (voices.CLAP, ". . x X . x X x . X x . x", 0.15)],
    )
    UPSET = (
        0.09,
        [
            (voices.BRASS, "B3+F4 . B3+F4 . A3+E4+C5 - - - - - - -", 0.22),
            (voices.KICK, "X . X . X", 0.3),
            (voices.CRASH, ". . . . X", 0.2),
        ],
    )
    FANFARE = (
        0.11,
        [
            (voices.BRASS, "G4 C5 E5 G5 - E5 A5 - G5 C6 - - - - - -", 0.28),
            (voices.BRASS, "E4 G4 C5 E5 - C5 F5 - D5 E5+G5 - - - - - -", 0.17),
            (voices.BASS, "C3 - - C3 - - F3 - G3 C3 - - - - - -", 0.22),
            (voices.CRASH, ". . . . . . . . . X", 0.14),
        ],
    )


def effect_score(effect: Effect, pitch: int = 0) -> Score:
    """The effect, `pitch` steps up the scale."""
    step, parts = effect.value
    notes = [note for voice, text, gain in parts for note in line(voice, text, step, gain)]
    return Score([note._replace(key=raised(note.key, pitch)) for note in notes])
