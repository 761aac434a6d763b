"""The port's layout and launcher, with this machine's Python for a runtime. `--try` does the same on ARM."""

import json
import re
import shlex
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from tools.portmaster import native, package, trial
from tools.portmaster.host import CHECKOUT, BuildError, require

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the port is built on Linux")


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    folder = tmp_path_factory.mktemp("port")
    package.add_game(folder / "stage")
    package.write_zip(folder / "stage", folder / "port.zip")
    return folder / "port.zip"


@pytest.fixture
def device(port, tmp_path):
    python = tmp_path / "runtime" / "bin" / "python3"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nunset PYTHONHOME\nexec {shlex.quote(sys.executable)} "$@"\n')
    python.chmod(0o755)
    trial.install(port, tmp_path / "SD card", tmp_path / "runtime")
    return tmp_path / "SD card"


def test_the_zip_is_what_its_descriptions_say(port):
    with zipfile.ZipFile(port) as archive:
        names = archive.namelist()
        described = json.loads(archive.read("twofields/port.json"))
        launcher = ElementTree.fromstring(archive.read("twofields/gameinfo.xml")).findtext("game/path")
    assert [name for name in names if "/" not in name.rstrip("/")] == described["items"]
    assert [f"./{name}" for name in names if name.endswith(".sh")] == [launcher]
    assert described["attr"]["min_glibc"] == native.GLIBC
    assert {"twofields/mods/", "twofields/licenses/LICENSE.twofields.txt"} <= set(names)
    assert any(name.startswith("twofields/licenses/Noto") for name in names)


def test_the_launcher_fetches_the_runtime_once_and_keeps_mods_in_the_port(device):
    assert "Preparing" in trial.launch(device, "new", "ponds", "--game", "rice")
    assert "Preparing" not in trial.launch(device, "new", "ducks", "--game", "rice")
    folder = device / "roms" / "ports" / "twofields"
    assert sorted(path.stem for path in (folder / "mods").iterdir()) == ["ducks", "ponds"]
    assert "ducks" in (folder / "log.txt").read_text()
    assert list(folder.rglob("grammar.tables"))
    assert [trial.calls(device).count(call) for call in ("harbourmaster", "mount", "pm_finish")] == [1, 2, 2]


@pytest.mark.parametrize(("length", "passed_on"), [(300, 300), (470_000, 0)])
def test_pad_mappings_reach_the_game_unless_they_would_keep_it_from_starting(device, length, passed_on):
    (device.parent / "runtime/bin/python3").write_text('#!/bin/sh\necho "${#SDL_GAMECONTROLLERCONFIG}"\n')
    mappings = f"get_controls() {{ sdl_controllerconfig={'x' * length}; }}\n"
    (device / "PortMaster" / "mod_StandIn.txt").write_text(mappings)
    assert trial.launch(device).splitlines()[-1] == str(passed_on)


def test_without_the_runtime_the_launcher_says_what_to_do(device):
    (device / "PortMaster" / "harbourmaster").write_text("exit 1\n")
    (device / "PortMaster" / "mod_StandIn.txt").write_text("sleep() { :; }\n")
    with pytest.raises(BuildError, match="Go online"):
        trial.launch(device)
    assert trial.calls(device)[-1] == "pm_finish"


def test_the_trial_notices_a_message_that_is_left_open(device):
    (device.parent / "runtime/bin/python3").write_text("#!/bin/sh\n")
    launcher = device / "roms" / "ports" / "Two Fields.sh"
    launcher.write_text(launcher.read_text().replace("pm_message_end", ":"))
    with pytest.raises(BuildError, match="over the game"):
        trial.launch(device)


def test_the_zip_has_the_libraries_that_the_game_imports_on_starting_and_no_others():
    sources = [
        path for name in ("game", "rules", "scenes", "sprites") for path in (CHECKOUT / name).rglob("*.py")
    ]
    imported = {
        name for path in sources for name in re.findall(r"(?m)^(?:from|import) (\w+)", path.read_text())
    }
    outside = imported - sys.stdlib_module_names - {path.name for path in CHECKOUT.iterdir()}
    bundled = {re.match(r"\w+", wanted.replace("-", "_"))[0] for wanted in package.libraries()}
    assert outside - {"pygame"} <= bundled == {"lark", "platformdirs", "polib", "tomli_w"}


def test_what_a_device_could_not_use_is_found(tmp_path):
    (tmp_path / "intel.so").write_bytes(b"\x7fELF".ljust(18, b"\0") + b"\x3e\0 GLIBC_2.17")
    (tmp_path / "new.so").write_bytes(b"\x7fELF".ljust(18, b"\0") + b"\xb7\0 GLIBC_2.4 GLIBC_2.34")
    (tmp_path / "short.so").symlink_to("new.so")
    assert list(package.faults(tmp_path)) == [
        "intel.so is not compiled for aarch64",
        "new.so needs glibc 2.34, and the port promises 2.17",
        "short.so is a link, and an exFAT card cannot hold one",
    ]


def test_a_missing_program_is_named_with_its_package():
    with pytest.raises(BuildError, match=r"apt-get install some-package$"):
        require({"sh": "dash", "no-such-program": "some-package"})
