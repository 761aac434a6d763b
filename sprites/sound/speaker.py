"""Plays effects and tunes, and makes them a slice at a time so that no frame waits for one."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from sprites.hush import hushed
from sprites.sound import cache
from sprites.sound.effects import Effect, effect_score
from sprites.sound.mixdown import Work, mix
from sprites.sound.synth import RATE
from sprites.sound.tunes import Tune, section_score

_SLICE = 0.003
_FADE_MS = 500
_PITCHES = range(-5, 11)
_TUNE_CHANNELS = 2  # One fades out while the other fades in.
_CHANNELS = 12
# Copies of one effect that start together would only add up to distortion.
_SHORTEST_REPEAT = 0.03
_MENU_EFFECTS = (Effect.MOVE, Effect.CONFIRM, Effect.BACK, Effect.REFUSE)
_RISING_EFFECTS = (Effect.POINT, Effect.WATER, Effect.CHIP, Effect.DRUM)
_BOOM = Effect.DRUM, -4  # The one that falls.

_Cue = tuple[Effect, int]


class Speaker:
    """The game's one source of sound. Without a sound device every method quietly does nothing."""

    def __init__(self, cache: Path | None) -> None:
        self._folder = cache
        self._frames = 0
        self._open = False
        self._resting = False
        self._music_volume = self._effects_volume = 1.0
        self._sounds: dict[_Cue, pygame.mixer.Sound] = {}
        self._last_played: dict[Effect, float] = {}
        self._tune: Tune | None = None
        self._next_half = 0  # Counted on past the end, so only a tune's start has 0.
        self._tune_job: Work[None] | None = None
        self._tune_channel = 0
        self._lent: list[pygame.mixer.Sound] = []
        cues = [(effect, 0) for effect in Effect]
        cues += [(effect, pitch) for pitch in _PITCHES if pitch > 0 for effect in _RISING_EFFECTS]
        cues.append(_BOOM)
        self._effect_jobs = {cue: self._make_effect(cue) for cue in cues}

    @property
    def busy(self) -> bool:
        """Whether `update` has anything left to do."""
        return self._frames < 2 or (self._open and bool(self._effect_jobs or self._tune_job))

    @property
    def started(self) -> bool:
        """Whether the frame that opens the device, which is a long one, is over."""
        return self._frames > 2

    def update(self, briefly: bool = False) -> None:
        """Call once a frame. The device is opened on the second call, when the first frame is on show."""
        self._frames += 1
        if self._frames == 2:
            self._open_device()
        self._take_back()
        deadline = time.perf_counter() + (_SLICE / 3 if briefly else _SLICE)
        while self._open and self.busy and time.perf_counter() < deadline:
            self._work()
        wanted = self._open and self._music_volume and not self._tune_job
        # With two lent, either more is queued or the tune before is still fading.
        if wanted and self._tune and len(self._lent) < 2 and not self._channel.get_queue():
            self._tune_job = self._add_half(self._tune)

    def keep_playing(self) -> None:
        """Queue more of the tune when it is due. This may break into any method but `update`."""
        if self._open and self._next_half and self._music_volume and self._tune:
            if not (self._tune_job or self._channel.get_queue()):
                self._tune_job = self._add_half(self._tune)
            deadline = time.perf_counter() + _SLICE
            while (job := self._tune_job) and time.perf_counter() < deadline:
                self._tune_job = None if _finished(job) else job

    def play(self, effect: Effect, pitch: int = 0) -> None:
        """Plays an effect, `pitch` steps up the scale. One that is not made yet is skipped, never late."""
        now = time.perf_counter()
        if not self._open or now - self._last_played.get(effect, 0) < _SHORTEST_REPEAT:
            return
        cue = (effect, max(_PITCHES[0], min(pitch, _PITCHES[-1])))
        if cue not in self._sounds:
            job = self._effect_jobs.pop(cue, None) or self._make_effect(cue)
            self._effect_jobs = {cue: job} | self._effect_jobs
        sound = self._sounds.get(cue) or self._sounds.get((effect, 0))
        if sound and self._effects_volume:
            self._last_played[effect] = now
            sound.set_volume(self._effects_volume)
            sound.play()

    def tune(self, tune: Tune | None) -> None:
        """Fades over to a tune, or to silence. Asking for the one that is playing changes nothing."""
        if tune is self._tune:
            return
        self._tune, self._tune_job, self._next_half = tune, None, 0
        if self._open and self._channel.get_busy():
            # pygame plays whatever is queued when a fade ends, and a queue can only be replaced.
            self._channel.queue(self._lend(bytes(2)))
            if self._channel.get_volume():
                self._channel.fadeout(_FADE_MS)
            else:  # It has only just begun to fade in, and SDL_mixer would let it play on.
                self._channel.stop()
        self._tune_job = self._add_half(tune) if tune else None

    def set_volumes(self, music: float, effects: float) -> None:
        """Each from 0 to 1, on a curve so that equal steps sound equal. The usual settings come out level."""
        self._music_volume, self._effects_volume = music**1.5, effects**2
        if self._open:
            for sound in filter(None, (self._channel.get_queue(), self._channel.get_sound())):
                sound.set_volume(self._music_volume)

    def rest(self, resting: bool) -> None:
        """Pauses the music, or lets it go on."""
        if resting != self._resting:
            self._resting = resting
            self._apply_rest()

    def close(self) -> None:
        if self._open:
            self._open = False
            self._sounds.clear()
            pygame.mixer.quit()
            self._lent.clear()

    @property
    def _channel(self) -> pygame.mixer.Channel:
        return pygame.mixer.Channel(self._tune_channel)

    def _lend(self, samples: bytes | memoryview) -> pygame.mixer.Sound:
        """A sound for a tune's channel. pygame can crash if a channel holds the last reference to one."""
        self._lent.append(pygame.mixer.Sound(buffer=samples))
        return self._lent[-1]

    def _take_back(self) -> None:
        """Free what the tune's channels have finished with."""
        channels = map(pygame.mixer.Channel, range(_TUNE_CHANNELS if self._open else 0))
        # The queue is read first, since its sound may begin to play at any moment.
        self._lent = [sound for each in channels for sound in (each.get_queue(), each.get_sound()) if sound]

    def _open_device(self) -> None:
        try:
            pygame.mixer.quit()  # `pygame.init` may have opened it, in another format.
            with hushed():
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(_TUNE_CHANNELS)
        self._open = True

    def _apply_rest(self) -> None:
        for number in range(_TUNE_CHANNELS if self._open else 0):
            channel = pygame.mixer.Channel(number)
            if self._resting:
                channel.pause()
            else:
                channel.unpause()

    def _work(self) -> None:
        """One small step: of the menus' effects first, then of the tune, then of the other effects."""
        cue = next(iter(self._effect_jobs), None)
        if self._tune_job and not (cue and cue[0] in _MENU_EFFECTS):
            if _finished(self._tune_job):
                self._tune_job = None
        elif cue and _finished(self._effect_jobs[cue]):
            del self._effect_jobs[cue]

    def _make_effect(self, cue: _Cue) -> Work[None]:
        effect, pitch = cue
        name = f"{effect.name}{pitch:+}"
        samples = yield from _samples(self._folder, name, lambda: mix(effect_score(effect, pitch)))
        self._sounds[cue] = pygame.mixer.Sound(buffer=samples)

    def _add_half(self, tune: Tune) -> Work[None]:
        """Start a tune, or queue more, which follows with no gap. Whole sections would take 1 MB more."""
        section, is_second = divmod(self._next_half % (2 * len(tune.piece.sections)), 2)
        samples = memoryview((yield from _section(self._folder, tune, section))).cast("h")
        sound = self._lend(samples[len(samples) // 2 :] if is_second else samples[: len(samples) // 2])
        sound.set_volume(self._music_volume)
        if self._next_half:
            self._channel.queue(sound)
        else:
            self._tune_channel = (self._tune_channel + 1) % _TUNE_CHANNELS
            self._channel.play(sound, fade_ms=_FADE_MS)
        self._next_half += 1
        self._apply_rest()


def make_tunes(folder: Path) -> None:
    """Fill a cache with every section of every tune, ahead of time."""
    for tune in Tune:
        for section in range(len(tune.piece.sections)):
            for _ in _section(folder, tune, section):
                pass


def _section(folder: Path | None, tune: Tune, section: int) -> Work[bytearray]:
    def make() -> Work[bytearray]:
        return (yield from mix((yield from section_score(tune.piece, section))))

    return _samples(folder, f"{tune.name}-{section}", make)


def _samples(folder: Path | None, name: str, make: Callable[[], Work[bytearray]]) -> Work[bytearray]:
    if folder is None:
        return (yield from make())
    path = folder / f"{name.lower()}.pcm"
    if not (samples := (yield from cache.read(path))):
        samples = yield from make()
        yield from cache.write(path, samples)
    return samples


def _finished(job: Work[None]) -> bool:
    """Takes one step of a job."""
    return next(job, True) is True
