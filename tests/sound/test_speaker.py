import os
import subprocess
import sys

import pygame
import pytest

from sprites.sound import speaker as speaker_module
from sprites.sound import voices
from sprites.sound.band import Piece, plain
from sprites.sound.effects import Effect
from sprites.sound.mixdown import mix
from sprites.sound.speaker import Speaker
from sprites.sound.tunes import Tune, section_score
from tests.sound.test_synthesis import finish


def ready(cache, tune=None):
    speaker = Speaker(cache)
    speaker.tune(tune)
    while speaker.busy:
        speaker.update()
    return speaker


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    ready(folder, Tune.ANTHEM).close()
    return folder


def test_nothing_is_opened_or_made_before_the_first_frame(tmp_path):
    speaker = Speaker(tmp_path / "sounds")
    speaker.tune(Tune.TITLE)
    speaker.play(Effect.MOVE)
    speaker.update()
    assert pygame.mixer.get_init() is None
    assert not (tmp_path / "sounds").exists()


def test_without_a_device_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = ready(None, Tune.PASTORAL)
    speaker.play(Effect.CHEER)
    speaker.tune(None)
    speaker.set_volumes(0.5, 0.5)
    speaker.rest(True)
    speaker.close()
    assert pygame.mixer.get_init() is None


def test_a_driver_that_complains_is_not_heard_but_the_game_still_is(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")  # It warns whenever it opens.
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    speaker = Speaker(None)
    speaker.update()
    speaker.update()
    os.write(2, b"after")
    assert pygame.mixer.get_init()
    assert capfd.readouterr().err == "after"


def test_a_second_run_makes_nothing_again(cache, monkeypatch):
    monkeypatch.delattr(speaker_module, "mix")
    ready(cache, Tune.ANTHEM)
    assert [round(sound.get_length()) for sound in playing()] == [8]


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-2], lambda data: data[:-1] + b"x"])
def test_a_damaged_cache_file_is_made_again(cache, damage):
    path = cache / "move+0.pcm"
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    ready(cache)
    assert path.read_bytes() == whole


def test_a_cache_that_cannot_be_written_costs_no_sound(tmp_path):
    (tmp_path / "file").touch()
    ready(tmp_path / "file" / "sounds").play(Effect.THUNDER)
    assert len(playing()) == 1


def test_volumes_reach_what_is_playing(cache):
    speaker = ready(cache, Tune.ANTHEM)
    speaker.set_volumes(0.25, 0)
    speaker.play(Effect.CHEER)
    speaker.set_volumes(0.25, 1)
    speaker.play(Effect.THUNDER)
    assert [sound.get_volume() for sound in playing()] == [0.125, 1]


def test_a_tune_goes_through_its_sections_and_round_again(tmp_path, monkeypatch):
    sections = [[(plain(voices.BLIP), name, 0.5)] for name in ("C5", "D5", "E5")]
    monkeypatch.setattr("sprites.sound.title.PIECE", Piece(120, 1, sections))
    speaker, heard = ready(None, Tune.TITLE), []
    for _ in range(10):
        speaker.update()
        while speaker.busy:
            speaker.update()
        heard += [sound.get_raw() for sound in playing()]
        pygame.mixer.stop()  # As at the end of half a section, this starts what is queued.
    made = [bytes(finish(mix(finish(section_score(Tune.TITLE.piece, n))))) for n in (0, 1, 2, 0, 1)]
    assert b"".join(heard) == b"".join(made) and len(set(made)) == 3


def test_a_tune_that_is_left_does_not_come_back_with_its_next_section(cache):
    speaker = ready(cache, Tune.ANTHEM)
    speaker.tune(None)
    pygame.mixer.stop()
    assert [sound for sound in playing() if sound and sound.get_length() > 0.01] == []


def test_a_pitch_that_is_not_made_yet_plays_plain_and_is_then_made(cache):
    speaker = ready(cache)
    speaker.play(Effect.THUNDER, pitch=-99)
    assert len(playing()) == 1
    while speaker.busy:
        speaker.update()
    assert (cache / "thunder-5.pcm").exists()


def test_changing_the_tune_during_its_fades_does_not_crash(cache):
    code = f"""
import time
from pathlib import Path
from sprites.sound.speaker import Speaker, Tune
speaker = Speaker(Path({str(cache)!r}))
for tune in [Tune.ANTHEM, None] * 12:
    speaker.tune(tune)
    for _ in range(3):
        speaker.update()
        while speaker.busy:
            speaker.update()
    time.sleep(0.05 * bool(tune))
speaker.close()
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
