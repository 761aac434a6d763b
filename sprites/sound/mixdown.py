"""Adds a score's notes up into 16-bit samples, without a loop over samples.

A run of samples is kept as one huge integer, 32 bits to a sample, the earliest lowest:

    ... | sample 2 | sample 1 | sample 0 |      run = sum(sample[i] << 32 * i)

Then `a + b` mixes two runs, `a * 3` makes one louder, and `a << 32 * n` delays it by n samples, all at the
speed of C. A negative sample borrows from the one above. Adding half the range to each sample repays every
such loan, after which the run can be cut into bytes.
"""

import struct
from collections import Counter, deque
from collections.abc import Generator, Iterable
from typing import TypeVar

from sprites.sound.score import Note, Score
from sprites.sound.synth import RATE

T = TypeVar("T")
# A job that yields whenever it may be put aside, and returns its result in the end.
Work = Generator[None, None, T]
_Name = tuple[int, int, float]

_BITS = 32
_FULL_GAIN = 256
_FULL_LEVEL = (1 << _BITS - 1) // _FULL_GAIN
_WINDOW = 2048


def _halves(samples: int) -> int:
    """A run in which each sample is half the range."""
    return int.from_bytes(b"\0\0\0\x80" * samples, "little")


def _packed(blocks: Iterable[Iterable[int]]) -> Work[int]:
    data = bytearray()
    for block in blocks:
        samples = tuple(block)
        data += struct.pack(f"<{len(samples)}i", *samples)
        yield
    halves = _halves(len(data) // 4)
    yield
    return (int.from_bytes(data, "little") ^ halves) - halves


class _Runs:
    """Makes each different note once, and keeps it only until its last use: all would take megabytes."""

    def __init__(self, notes: Iterable[Note]) -> None:
        self._uses = Counter(map(_name, notes))
        self._made: dict[_Name, int] = {}

    def take(self, note: Note) -> Work[int]:
        if (run := self._made.pop(name := _name(note), None)) is None:
            run = 0
            for layer in note.voice:
                run += yield from _packed(layer.blocks(note.hertz, note.hold, _FULL_LEVEL))
        self._uses[name] -= 1
        if self._uses[name]:
            self._made[name] = run
        return run


def _name(note: Note) -> _Name:
    return id(note.voice), note.key, note.hold if any(layer.held for layer in note.voice) else 0


def mix(score: Score) -> Work[bytearray]:
    """The score as little-endian samples."""
    end = None if score.length is None else round(score.length * RATE)
    starts = [(round(note.start * RATE), note) for note in score.notes]
    yield
    waiting = deque(sorted(starts, key=lambda pair: pair[0]))
    yield
    runs = _Runs(score.notes)
    halves, mask = _halves(_WINDOW), (1 << _BITS * _WINDOW) - 1
    now = min(0, waiting[0][0] // _WINDOW * _WINDOW)
    ringing, sound = 0, bytearray()
    while (waiting or ringing) if end is None else now < end:
        while waiting and waiting[0][0] < now + _WINDOW:
            start, note = waiting.popleft()
            run = yield from runs.take(note)
            ringing += run * round(note.gain * _FULL_GAIN) << _BITS * (start - now)
            yield
        ringing += halves
        if now >= 0:
            window = (ringing & mask ^ halves).to_bytes(4 * _WINDOW, "little")
            sound += memoryview(window).cast("H")[1::2].tobytes()  # The top 16 bits of each sample.
        ringing >>= _BITS * _WINDOW
        now += _WINDOW
        yield
    if end is not None:
        del sound[2 * end :]
    return sound
