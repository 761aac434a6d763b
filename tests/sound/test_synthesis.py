"""Nobody listens in a test, so these look for what can be counted: level, clicks and pitch."""

import math
from array import array
from itertools import pairwise

import pytest

from sprites.sound import voices
from sprites.sound.effects import Effect, effect_score
from sprites.sound.mixdown import mix
from sprites.sound.score import Note, Score, key_of, line, raised
from sprites.sound.synth import RATE, Layer, Tone
from sprites.sound.tunes import Tune, tune_score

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
                total[index % length] += sample * round(note.gain * 256)
    return [sample >> 16 for sample in total]


@pytest.mark.parametrize("loop", [None, 0.9])
def test_mixing_in_big_integers_equals_plain_addition(loop):
    notes = [*line(voices.MALLET, "C4 E4+G4 . C4", 0.21, 0.3), *line(voices.FLUTE, "G5 - A5 -", 0.2, 0.2)]
    mixed = samples_of(Score(notes, loop))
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


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_leaves_room_for_effects_and_loops_without_a_click(tune):
    score = finish(tune_score(tune))
    assert all(note.start < score.loop for note in score.notes)
    samples = samples_of(score)
    assert len(samples) == round(score.loop * RATE)
    assert max(map(abs, samples)) / FULL < 0.6
    assert -25 < 20 * math.log10(math.hypot(*samples[::7]) / math.sqrt(len(samples) / 7) / FULL) < -19
    assert abs(samples[0] - samples[-1]) <= max(abs(a - b) for a, b in pairwise(samples[-200:]))
