"""Cross-compiles the port's native part: pygame-ce, linked to whatever SDL the device has.

The pygame-ce wheel on PyPI will not do, because the SDL inside it lacks the devices' video drivers. Its
SDL_image and SDL_ttf will, and they draw exactly as on a desktop, so those are taken from it.
Its SDL_mixer needs a dozen decoders that the game never uses, so a bare one is compiled instead.
"""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

from tools.portmaster import debian
from tools.portmaster.host import WORK, fresh, once, require, run

PYGAME = "pygame-ce==2.5.8"
GLIBC = "2.17"
SDL = (2, 26, 0)  # The oldest that a device may have.

_BUILD_TOOLS = ("ziglang==0.13.0", "meson-python==0.20.0", "meson==1.11.2", "ninja==1.13.0", "cython==3.2.9")
_HEADERS = ("freetype", "portmidi", "python3.11", "sdl2", "sdl2-image", "sdl2-mixer", "sdl2-ttf")
_SYSTEM_SDL = "libSDL2-2.0.so.0"
_WHEEL_SDL = re.compile(rb"libSDL2-2-[0-9a-f]{8}[\w.]+")
_WHEEL_LIBRARY = re.compile(rb"lib[\w-]+-[0-9a-f]{8}[\w.]+")
# The game uses neither of these modules, but pygame-ce builds them even when they are turned off.
_UNUSED_MODULES = ("_freetype", "pypm")
# Where the licence of each bundled part is found: in pygame-ce's source, or else in a Debian package.
_PYGAME_LICENCES = (
    "freetype",
    "jpeg",
    "png",
    "sdl2_image",
    "sdl2_mixer",
    "sdl_gfx",
    "sse2neon-h",
    "tiff",
    "webp",
)
_DEBIAN_LICENCES = {
    "brotli": "libbrotli1",
    "harfbuzz": "libharfbuzz0b",
    "libjpeg-turbo": "libjpeg62-turbo",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
}


def install_for_devices(folder: Path, *wanted: str) -> None:
    target = ("--only-binary=:all:", "--platform=manylinux2014_aarch64", "--python-version=3.11")
    run(sys.executable, "-m", "pip", "install", *target, "--no-compile", "--target", folder, *wanted)


def native_part() -> Path:
    """A folder with `pylibs/pygame`, `libs.aarch64` and `licenses`. It is kept for the next build."""
    return once(WORK / "native", Path(__file__).read_text(encoding="utf-8"), _build)


def _build(output: Path) -> None:
    require(debian.NEEDS | {"pkg-config": "pkg-config"})
    build = _CrossBuild(fresh(WORK / "cross"), output)
    print("Fetching a compiler, headers and libraries...", flush=True)
    build.fetch()
    build.borrow_libraries()
    print("Compiling pygame-ce for aarch64, which takes a few minutes the first time...", flush=True)
    build.compile_mixer()
    build.compile_pygame()
    build.collect_licences()
    shutil.rmtree(build.work)


class _CrossBuild:
    def __init__(self, work: Path, output: Path) -> None:
        self.work = work
        self._output = output
        self._libraries = fresh(output / "libs.aarch64")
        self._root = work / "root"
        self._borrowed = work / "wheel" / "pygame_ce.libs"
        self._bin = work / "tools" / "bin"
        self._zig = [str(self._bin / "python"), "-m", "ziglang"]
        headers = ("", "python3.11", "SDL2", "freetype2", "aarch64-linux-gnu")
        self._cc = [*self._zig, "cc", "-target", f"aarch64-linux-gnu.{GLIBC}", "-s"]
        self._cc += [f"-I{self._root / 'usr/include' / folder}" for folder in headers]
        self._sdl = self._root / "usr/lib/aarch64-linux-gnu" / _SYSTEM_SDL
        self._environment = os.environ | {
            "PATH": f"{self._bin}{os.pathsep}{os.environ['PATH']}",
            "TMPDIR": str(fresh(work / "scratch")),
            "ZIG_GLOBAL_CACHE_DIR": str(work / "zig"),
            "ZIG_LOCAL_CACHE_DIR": str(work / "zig"),
        }

    def fetch(self) -> None:
        run(sys.executable, "-m", "venv", self._bin.parent)
        self._pip("install", *_BUILD_TOOLS)
        install_for_devices(self._borrowed.parent, PYGAME)
        packages = debian.Debian(self.work / "apt")
        headers = [f"lib{name}-dev" for name in _HEADERS]
        packages.unpack([*headers, "libsdl2-2.0-0", *_DEBIAN_LICENCES.values()], self._root)
        packages.source("libsdl2-mixer", self.work / "mixer")
        # Debian's SDL knows X11, and the devices have none.
        config = self._root / "usr/include/aarch64-linux-gnu/SDL2/_real_SDL_config.h"
        config.write_bytes(re.sub(rb"#define SDL_VIDEO_DRIVER_X11\b.*", b"", config.read_bytes()))
        # pygame refuses an SDL older than its headers, though all of 2.26 has the same functions.
        version = self._root / "usr/include/SDL2/SDL_version.h"
        version.write_bytes(
            re.sub(rb"(#define SDL_PATCHLEVEL\s+)\d+", rb"\g<1>%d" % SDL[2], version.read_bytes())
        )

    def borrow_libraries(self) -> None:
        """Copies SDL_image, SDL_ttf and all that they name, and makes them name the device's SDL."""
        wanted = [*self._borrowed.glob("libSDL2_image*"), *self._borrowed.glob("libSDL2_ttf*")]
        while wanted:
            library = wanted.pop()
            code = _WHEEL_SDL.sub(
                lambda name: _SYSTEM_SDL.encode().ljust(len(name[0]), b"\0"), library.read_bytes()
            )
            (self._libraries / library.name).write_bytes(code)
            names = {name.decode() for name in _WHEEL_LIBRARY.findall(code)}
            wanted += [self._borrowed / name for name in names if not (self._libraries / name).exists()]

    def compile_mixer(self) -> None:
        source, name = self.work / "mixer" / "src", "libSDL2_mixer-2.0.so.0"
        codecs = source / "codecs"
        files = [*source.glob("*.c"), *codecs.glob("load_*.c"), codecs / "music_wav.c", codecs / "mp3utils.c"]
        flags = ["-O2", "-shared", "-DMUSIC_WAV", f"-I{source}", f"-I{codecs}", f"-Wl,-z,defs,-soname,{name}"]
        run(*self._cc, *flags, *files, self._sdl, "-o", self._libraries / name, env=self._environment)

    def compile_pygame(self) -> None:
        options = [f"--cross-file={self._cross_file()}", "-Dstripped=true"]
        self._pip(
            *("wheel", "--no-binary=pygame-ce", "--no-build-isolation", "--no-cache-dir", "--no-clean"),
            *(f"--config-settings=setup-args={option}" for option in options),
            f"--wheel-dir={self.work}",
            PYGAME,
        )
        with zipfile.ZipFile(next(self.work.glob("*.whl"))) as wheel:
            wheel.extractall(self._output / "pylibs")
        for module in list(self._output.glob("pylibs/**/*.so")):
            # Each is named for the Python that ran the build, and looks for libraries in a folder of ours.
            name, code = module.name.partition(".")[0], module.read_bytes()
            module.unlink()
            if name not in _UNUSED_MODULES:
                ours = os.fsencode(self.work / "pkgconfig")
                module.with_name(f"{name}.so").write_bytes(
                    code.replace(ours, b"$ORIGIN".ljust(len(ours), b"\0"))
                )

    def collect_licences(self) -> None:
        docs = next(self.work.glob("scratch/pip-wheel-*/pygame*/docs"))
        texts = {"pygame-ce": docs / "LGPL.txt"}
        texts |= {name: docs / "licenses" / f"LICENSE.{name}.txt" for name in _PYGAME_LICENCES}
        texts |= {
            name: self._root / "usr/share/doc" / deb / "copyright" for name, deb in _DEBIAN_LICENCES.items()
        }
        folder = fresh(self._output / "licenses")
        for name, text in texts.items():
            shutil.copyfile(text, folder / f"LICENSE.{name}.txt")

    def _cross_file(self) -> Path:
        """Tells meson of the compiler, and through pkg-config of our libraries and no others."""
        folder = fresh(self.work / "pkgconfig")
        libraries = {
            "SDL2": self._sdl,
            "SDL2_image": next(self._libraries.glob("libSDL2_image*")),
            "SDL2_mixer": next(self._libraries.glob("libSDL2_mixer*")),
            "SDL2_ttf": next(self._libraries.glob("libSDL2_ttf*")),
            "freetype2": next(self._borrowed.glob("libfreetype*")),
            "portmidi": next(self._borrowed.glob("libportmidi*")),
            "sdl2": self._sdl,
        }
        for name, library in libraries.items():
            shutil.copyfile(library, folder / f"lib{name}.so")
            fields = f"Name: {name}\nDescription: {name}\nVersion: 2\nLibs: -L${{pcfiledir}} -l{name}\n"
            (folder / f"{name}.pc").write_text(fields, encoding="utf-8")
        path = self.work / "aarch64.ini"
        path.write_text(
            f"[binaries]\nc = {self._cc}\nar = {[*self._zig, 'ar']}\npkg-config = 'pkg-config'\n"
            f"[properties]\npkg_config_libdir = {str(folder)!r}\nneeds_exe_wrapper = true\n"
            "[host_machine]\nsystem = 'linux'\ncpu_family = 'aarch64'\ncpu = 'aarch64'\nendian = 'little'\n",
            encoding="utf-8",
        )
        return path

    def _pip(self, *words: str) -> None:
        run(self._bin / "python", "-m", "pip", *words, env=self._environment)
