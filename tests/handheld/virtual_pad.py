"""A real SDL joystick with no hardware behind it, attached through ctypes to the SDL that pygame uses."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

BUTTONS = (
    "a b x y back guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft dpright"
)
BUTTONS = BUTTONS.split()
AXES = ["leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger"]
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc"""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("button_mask", ctypes.c_uint32),
        ("axis_mask", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def _sdl():
    # On Windows it is a file of the package. Elsewhere its symbols are found through a module that links it.
    sdl = ctypes.CDLL(str(next(Path(pygame.__file__).parent.glob("SDL2.dll"), pygame.joystick.__file__)))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """By default a handheld's: a d-pad, eight buttons, Select and Start, and no sticks."""

    def __init__(self, *, sticks=False, name="Handheld", vendor=0, unmapped=None, resting=()):
        """`unmapped` is the count of (buttons, axes, hats) of a pad that SDL has no mapping for."""
        pygame.joystick.init()
        self.rumbles = []
        self._buttons = [button for button in BUTTONS if sticks or not button.endswith("stick")]
        self._axes = AXES if sticks else AXES[4:]
        buttons, axes, hats = unmapped or (len(self._buttons), len(self._axes), 0)
        self._description = _Description(
            version=1,
            type=0 if unmapped else 1,
            axes=axes,
            buttons=buttons,
            hats=hats,
            vendor=vendor,
            product=1,  # Older SDL leaves out a vendor that has no product.
            button_mask=sum(1 << BUTTONS.index(button) for button in self._buttons),
            axis_mask=sum(1 << AXES.index(axis) for axis in self._axes),
            # SDL remembers a mapping by the pad's name.
            name=f"{name} {sticks} {unmapped}".encode(),
            rumble=_Rumble(lambda _, low, high: self.rumbles.append(low / 0xFFFF) or 0),
        )
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(self._description))
        assert index >= 0, pygame.get_error()
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        for axis, value in resting:
            # SDL takes an axis to rest where it finds it on opening the pad.
            self.tilt(axis, value)
            pygame.event.clear(pygame.JOYAXISMOTION, pump=False)
            _sdl().SDL_JoystickClose(self._handle)
            self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self.id = _sdl().SDL_JoystickInstanceID(self._handle)

    def set(self, button, down):
        """A button by its name, or by its number on an unmapped pad."""
        if button in AXES:
            self.tilt(button, 1 if down else -1)
        else:
            number = button if isinstance(button, int) else self._buttons.index(button)
            _sdl().SDL_JoystickSetVirtualButton(self._handle, number, int(down))

    def tilt(self, axis, value):
        number = axis if isinstance(axis, int) else self._axes.index(axis)
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, number, round(value * 32767))

    def hat(self, value):
        _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, value)

    def unplug(self):
        for index in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self.id:
                _sdl().SDL_JoystickClose(self._handle)
                _sdl().SDL_JoystickDetachVirtual(index)
                return
