"""Runs the zip's own launcher under qemu-aarch64, and has it play a whole game of each.

The device is played by a folder: Debian's arm64 Python and SDL (without SDL_image, SDL_ttf or SDL_mixer,
which the port must bring), and a stand-in for PortMaster's control folder.
"""

import os
import shlex
import shutil
import time
import zipfile
from pathlib import Path

from game.games import GAMES
from tools.portmaster import debian, native
from tools.portmaster.host import WORK, ZIP, BuildError, fresh, once, require, run

_QEMU = "qemu-aarch64-static"
_SYSTEM = ("python3.11", "libsdl2-2.0-0")
_RUNTIME = "python_3.11.squashfs"
_HEADLESS = {"PATH": os.environ["PATH"], "SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}
_CALLS = {"get_controls", "harbourmaster", "mount", "gptokeyb python3", "pm_platform_helper", "pm_finish"}


def try_port() -> None:
    require(debian.NEEDS | {_QEMU: "qemu-user-static"})
    system = once(WORK / "system", " ".join(_SYSTEM), _unpack_system)
    device = fresh(WORK / "device")
    runtime = _runtime(system, device / "runtime")
    install(ZIP, device, runtime)
    print(_check_devices(device / "roms" / "ports" / "twofields", runtime))
    for game in GAMES:
        print(f"Playing {game} under {_QEMU}...", flush=True)
        shots, started = device / "shots" / game, time.monotonic()
        print(
            launch(device, "demo", "--game", game, "--size", "640x480", "--seed", "1", "--shots", str(shots))
        )
        if not (pictures := list(shots.glob("*.png"))):
            raise BuildError(f"error: the game of {game} left no pictures in {shots}")
        print(f"{len(pictures)} pictures in {shots}, after {time.monotonic() - started:.0f} s")
    if missed := _CALLS - set(calls(device)):
        raise BuildError(f"error: the launcher never called {', '.join(sorted(missed))}")


def install(port: Path, device: Path, runtime: Path) -> None:
    """Unpacks a port as onto an exFAT card, with no run bits. PortMaster has yet to download the runtime."""
    with zipfile.ZipFile(port) as archive:
        archive.extractall(device / "roms" / "ports")
    control = device / "PortMaster"
    (control / "libs").mkdir(parents=True)
    shutil.copyfile(Path(__file__).with_name("stand_in_control.txt"), control / "control.txt")
    download = f"echo {shlex.quote(str(runtime))} > {shlex.quote(str(control / 'libs' / _RUNTIME))}"
    (control / "harbourmaster").write_text(
        f'[ "$3 $4" = "runtime_check {_RUNTIME}" ] && {download}\n', "utf-8"
    )


def launch(device: Path, *arguments: str) -> str:
    environment = _HEADLESS | dict.fromkeys(("HOME", "STAND_IN", "TMPDIR", "XDG_DATA_HOME"), str(device))
    output = run("bash", device / "roms" / "ports" / "Two Fields.sh", *arguments, env=environment).strip()
    if "dialog over the game" in calls(device):
        raise BuildError("error: the launcher left PortMaster's message open, over the game")
    return output


def calls(device: Path) -> list[str]:
    """What the launcher has asked of PortMaster."""
    return (device / "calls.txt").read_text(encoding="utf-8").splitlines()


def _check_devices(port: Path, runtime: Path) -> str:
    """The game would go on without sound or pads, and so would not show that their modules are broken."""
    paths = {"PYTHONHOME": runtime, "PYTHONPATH": port / "pylibs", "LD_LIBRARY_PATH": port / "libs.aarch64"}
    environment = _HEADLESS | {name: str(path) for name, path in paths.items()}
    script = "import pygame.mixer, pygame._sdl2.controller as pads; pygame.mixer.init(); pads.init()"
    script += f"; assert pygame.get_sdl_version(linked=False) == {native.SDL}, 'it needs a newer SDL'"
    return run(runtime / "bin" / "python3", "-B", "-c", script, env=environment).strip()


def _unpack_system(root: Path) -> None:
    print("Fetching an arm64 system...", flush=True)
    debian.Debian(WORK / "apt").unpack(_SYSTEM, root, with_dependencies=True)
    # A link to an absolute path would lead out of this system and into the host's.
    for link in root.rglob("*"):
        if link.is_symlink() and (target := link.readlink()).is_absolute():
            link.unlink()
            link.symlink_to(root / target.relative_to("/"))


def _runtime(system: Path, folder: Path) -> Path:
    """A folder laid out as PortMaster's Python is. It binds every symbol at once, so a missing one shows."""
    python = fresh(folder / "bin") / "python3"
    qemu = shlex.join([_QEMU, "-L", str(system), "-E", "LD_BIND_NOW=1"])
    program = shlex.quote(str(system / "usr/bin/python3.11"))
    python.write_text(f'#!/bin/sh\nexec {qemu} -0 "$0" {program} "$@"\n', encoding="utf-8")
    python.chmod(0o755)
    (folder / "lib").symlink_to(system / "usr/lib")
    return folder
