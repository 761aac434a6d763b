"""Lays the port out as PortMaster wants it, checks it, and zips it."""

import os
import re
import shutil
import tomllib
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from game.games import GAMES
from sprites.sound.speaker import Speaker, make_tunes
from tools.portmaster import native
from tools.portmaster.host import CHECKOUT, WORK, ZIP, BuildError, fresh

TEMPLATES = Path(__file__).with_name("port")
_LAUNCHER = "Two Fields.sh"
_LARGEST = 25_000_000
# What play needs. The language server and the PDF's library are for laptops.
_LIBRARIES = ("lark", "platformdirs", "polib", "tomli-w")
_LICENCE_NAME = re.compile(r"LICEN[CS]E|OFL|COPYING", re.IGNORECASE)
# A second shell script in a port confuses the devices' menus, so this package stays out too.
_LEFT_OUT = shutil.ignore_patterns("__pycache__", ".recipe", "portmaster", "editor", "lsp", "lsp.py")


def build_zip() -> None:
    compiled = native.native_part()
    stage = fresh(WORK / "stage")
    port = stage / "twofields"
    shutil.copytree(compiled, port, ignore=_LEFT_OUT)
    native.install_for_devices(port / "pylibs", *libraries())
    add_game(stage)
    _add_sounds(port / "cache")
    shutil.copyfile(CHECKOUT / f"docs/images/{next(iter(GAMES))}.png", port / "screenshot.png")
    if found := list(faults(stage)):
        raise BuildError("\n".join(f"error: {fault}" for fault in found))
    write_zip(stage, ZIP)
    size = ZIP.stat().st_size
    if size > _LARGEST:
        raise BuildError(f"error: {ZIP} has {size:,} bytes, and the limit is {_LARGEST:,}")
    print(f"Wrote {ZIP} ({size / 1e6:.1f} MB)")


def add_game(stage: Path) -> None:
    """Everything that comes from this checkout, and the licences of all that is on the stage."""
    port = stage / "twofields"
    shutil.copytree(TEMPLATES, port, dirs_exist_ok=True)
    (port / _LAUNCHER).rename(stage / _LAUNCHER)
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    for package in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        shutil.copytree(CHECKOUT / package, port / "app" / package, ignore=_LEFT_OUT)
    (port / "mods").mkdir()
    _gather_licences(port)
    # The launcher compiles the code again when this changes.
    checksum = zlib.crc32(b"".join(path.read_bytes() for path in sorted(port.rglob("*.py"))))
    (port / "app" / "build.txt").write_text(f"{project['project']['version']} {checksum:08x}\n", "utf-8")


def faults(stage: Path) -> Iterator[str]:
    """What would keep the port from working on a device."""
    oldest = int(native.GLIBC.partition(".")[2])
    for path in sorted(stage.rglob("*")):
        name = path.relative_to(stage)
        if path.is_symlink():
            yield f"{name} is a link, and an exFAT card cannot hold one"
        elif path.is_file() and (code := path.read_bytes()).startswith(b"\x7fELF"):
            if code[18:20] != b"\xb7\0":  # The machine field of an ELF header.
                yield f"{name} is not compiled for aarch64"
            if (needed := max(map(int, re.findall(rb"GLIBC_2\.(\d+)", code)), default=0)) > oldest:
                yield f"{name} needs glibc 2.{needed}, and the port promises {native.GLIBC}"


def write_zip(stage: Path, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        (stage / _LAUNCHER).chmod(0o755)
        for item in sorted(stage.rglob("*")):
            archive.write(item, item.relative_to(stage))


def libraries() -> list[str]:
    """The requirements to bundle, besides pygame-ce."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [wanted for wanted in project["dependencies"] if re.split(r"[^\w-]", wanted)[0] in _LIBRARIES]


def _add_sounds(cache: Path) -> None:
    """A handheld would need longer to make a tune, in its spare moments, than to play it."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    speaker = Speaker(cache)
    while speaker.busy:
        speaker.update()
    make_tunes(cache)
    speaker.close()


def _gather_licences(port: Path) -> None:
    folder = port / "licenses"
    folder.mkdir(exist_ok=True)
    shutil.copyfile(CHECKOUT / "LICENSE", folder / "LICENSE.twofields.txt")
    for path in port.glob("pylibs/*.dist-info/**/*"):
        if path.is_file() and _LICENCE_NAME.search(path.name):
            library = path.relative_to(port).parts[1].partition("-")[0]
            shutil.copyfile(path, folder / f"LICENSE.{library}.txt")
    for path in port.glob("app/**/*"):
        if path.is_file() and _LICENCE_NAME.search(path.name):
            shutil.copyfile(path, folder / path.name)
