import pytest

from tests.handheld.desk import Desk
from tests.handheld.virtual_pad import VirtualPad


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def plug():
    """Plugs in a virtual pad. All are unplugged after the test."""
    pads = []

    def plug_one(**description):
        pads.append(VirtualPad(**description))
        return pads[-1]

    yield plug_one
    for pad in pads:
        pad.unplug()
