import os
import random

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home_folder(tmp_path, monkeypatch):
    """No test touches the real player's files."""
    monkeypatch.setenv("TWOFIELDS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    monkeypatch.setattr("game.deals._ENTROPY", random.Random(1))


@pytest.fixture(autouse=True)
def english():
    """The language is global, as gettext's is, so one test's choice must not reach the next."""
    from sprites import i18n

    i18n.set_language("en")
