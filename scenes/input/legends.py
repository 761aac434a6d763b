"""What is printed on the buttons of each make of pad. A legend in lower case names an icon."""

from enum import Enum


class Make(Enum):
    """The value is the maker's USB vendor ID."""

    XBOX = 0x045E
    PLAYSTATION = 0x054C
    NINTENDO = 0x057E
    VALVE = 0x28DE
    HANDHELD = -1  # One of those that pose as an Xbox 360 pad, but have Nintendo's letters.


# For pads by other makers, and drivers that hide the vendor.
_NAMED = {
    Make.XBOX: ("xbox", "x-box", "xinput"),
    Make.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    Make.NINTENDO: ("nintendo", "joy-con"),
    Make.VALVE: ("steam",),
}
_POSERS = ("trimui", "miyoo")
_WAYS = ("up", "down", "left", "right")
# As on most handhelds.
_USUAL = {
    **{f"dp{way}": way for way in _WAYS},
    **{f"left{way}": way for way in _WAYS},
    **{f"right{way}": f"R {way.title()}" for way in _WAYS},
    "leftshoulder": "L1",
    "rightshoulder": "R1",
    "lefttrigger": "L2",
    "righttrigger": "R2",
    "leftstick": "L3",
    "rightstick": "R3",
    "back": "Select",
}
_OWN: dict[Make | None, dict[str, str]] = {
    Make.XBOX: {
        "leftshoulder": "LB",
        "rightshoulder": "RB",
        "lefttrigger": "LT",
        "righttrigger": "RT",
        "leftstick": "LS",
        "rightstick": "RS",
        "back": "View",
        "start": "menu",
    },
    Make.PLAYSTATION: {
        "a": "pad_cross",
        "b": "pad_circle",
        "x": "pad_square",
        "y": "pad_triangle",
        "back": "Share",
        "start": "Options",
    },
    # SDL 2 names these pads' face buttons by their labels, not by their places.
    Make.NINTENDO: {
        "leftshoulder": "L",
        "rightshoulder": "R",
        "lefttrigger": "ZL",
        "righttrigger": "ZR",
        "leftstick": "LS",
        "rightstick": "RS",
        "back": "minus",
        "start": "plus",
    },
    Make.VALVE: {"back": "View", "start": "menu"},
}


def make_of(guid: str, own_name: str, mapped_name: str) -> Make | None:
    """SDL's mapping goes by the IDs, so only the device's own name shows that they are borrowed."""
    name = f"{own_name} {mapped_name}".lower()
    if any(word in name for word in _POSERS):
        return Make.HANDHELD
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    by_vendor = (make for make in Make if make.value == vendor)
    by_name = (make for make, words in _NAMED.items() if any(word in name for word in words))
    return next(by_vendor, None) or next(by_name, None)


def legend(make: Make | None, button: str) -> str:
    return _OWN.get(make, {}).get(button) or _USUAL.get(button) or button.title()
