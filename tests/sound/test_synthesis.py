"""Nobody listens in a test, so these look for what can be counted: level, clicks and pitch."""

import cmath
import math
from array import array
from itertools import pairwise
from statistics import median

import pytest

from game.storage.settings import Settings
from sprites.sound import voices
from sprites.sound.band import QUAVERS
from sprites.sound.effects import Effect, effect_score
from sprites.sound.mixdown import mix
from sprites.sound.score import Note, Score, key_of, line, raised
from sprites.sound.synth import RATE, Layer, Tone
from sprites.sound.tunes import Tune, section_score

FULL = 32768


def finish(work):
    while True:
        try:
            next(work)
        except StopIteration as stop:
            return stop.value


def samples_of(score):
    return array("h", finish(mix(score)))


def plain_mix(notes, length):
    """What `mix` does, one sample at a time."""
    total = [0] * length
    for note in notes:
        for layer in note.voice:
            samples = (sample for block in layer.blocks(note.hertz, note.hold, 2**23) for sample in block)
            for index, sample in enumerate(samples, round(note.start * RATE)):
                if 0 <= index < length:
                    total[index] += sample * round(note.gain * 256)
    return [sample >> 16 for sample in total]


@pytest.mark.parametrize(("earlier", "length"), [(0, None), (0.3, 0.4)])
def test_mixing_in_big_integers_equals_plain_addition(earlier, length):
    notes = [*line(voices.MALLET, "C4 E4+G4 . C4", 0.21, 0.3), *line(voices.FLUTE, "G5 - A5 -", 0.2, 0.2)]
    notes = [note._replace(start=note.start - earlier) for note in notes]
    mixed = samples_of(Score(notes, length))
    assert list(mixed) == plain_mix(notes, len(mixed))


def test_a_note_has_its_pitch():
    samples = samples_of(Score([Note(0, (Layer(Tone(), 0.5, 9, held=True),), key_of("A4"), hold=1)]))
    assert sum(a < 0 <= b for a, b in pairwise(samples[:RATE])) in (439, 440)


def test_pitch_climbs_the_pentatonic_scale():
    names = ["A4", "C5", "D5", "E5", "G5", "A5", "C6"]
    assert [raised(key_of("C5"), steps) for steps in range(-1, 6)] == [key_of(name) for name in names]


@pytest.mark.parametrize("effect", Effect)
@pytest.mark.parametrize("pitch", [-5, 0, 10])
def test_an_effect_is_audible_unclipped_and_ends_in_silence(effect, pitch):
    samples = samples_of(effect_score(effect, pitch))
    assert 0.1 < max(map(abs, samples)) / FULL < 0.85
    assert abs(samples[0]) < 50 and abs(samples[-1]) < 50
    assert len(samples) < 3 * RATE


def decibels(samples):
    return 20 * math.log10(math.hypot(*samples) / math.sqrt(len(samples)) / FULL)


def loudest_moment(samples):
    fifth = RATE // 5
    last = max(1, len(samples) - fifth)
    samples += array("h", bytes(2 * fifth))
    return max(decibels(samples[at : at + fifth]) for at in range(0, last, 1000))


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_two_minutes_of_different_sections_in_whole_bars(tune):
    sections = tune.piece.sections
    assert len(sections) * QUAVERS * 30 / tune.piece.beats_a_minute >= 120
    assert len({tuple(player(text, 1, gain)) for (player, text, gain), *_ in sections}) == len(sections)
    for player, text, gain in (part for section in sections for part in section):
        words = text.replace("|", " ").split()
        (after,) = {
            round(note.start) for note in player(". " * len(words) + "C4", 1, gain) if note.gain == gain
        }
        assert after == QUAVERS


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_level_with_the_effects_and_has_no_clip_and_no_click(tune):
    piece, usual = tune.piece, Settings()
    sections = [samples_of(finish(section_score(piece, number))) for number in range(len(piece.sections))]
    effects = median(loudest_moment(samples_of(effect_score(effect))) for effect in Effect)
    difference = 20 * math.log10(usual.music**1.5 / usual.effects**2) - effects
    for before, samples in pairwise([sections[-1], *sections]):
        assert max(max(samples), -min(samples)) / FULL < 0.95
        assert -5 < decibels(samples[::7]) + difference < 1
        assert abs(samples[0] - before[-1]) <= max(abs(a - b) for a, b in pairwise(before[-200:]))


def test_a_third_of_the_bass_is_high_enough_for_a_small_speaker():
    note = Note(0, voices.BASS, key_of("A2"), 0.5, hold=0.5)
    samples = samples_of(Score([note]))[: RATE // 2]
    turns = [-1j * math.tau * note.hertz * number / RATE for number in range(1, 9)]
    powers = [abs(sum(each * cmath.exp(turn * at) for at, each in enumerate(samples))) ** 2 for turn in turns]
    assert sum(powers[3:]) > sum(powers) / 3  # From 440 Hz up.
