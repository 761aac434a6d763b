"""Fetches Debian's arm64 packages with an apt state of our own: no root, and nothing is installed."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from tools.portmaster.host import BuildError, fresh, run

_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
NEEDS = {"apt-get": "apt", "dpkg-deb": "dpkg", _KEYRING: "debian-archive-keyring"}
# Debian 12 has Python 3.11, as PortMaster does, and SDL 2.26, which is older than the devices'.
_RELEASE = "bookworm"


def _mirror() -> str:
    """The one that the builder names, or else the one that this machine uses."""
    if named := os.environ.get("DEBIAN_MIRROR"):
        return named
    sources = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    for source in sources:
        if urlsplit(source).path.rstrip("/") == "/debian":
            return source
    raise BuildError(
        "error: this needs Debian's arm64 packages, and apt here uses no Debian mirror.\n"
        "Set DEBIAN_MIRROR to the address of one from Debian's list of mirrors. It ends in /debian."
    )


class Debian:
    def __init__(self, state: Path) -> None:
        self._state = fresh(state)
        self._downloads = state / "archives"
        (state / "lists" / "partial").mkdir(parents=True)
        source = f"[arch=arm64 signed-by={_KEYRING}] {_mirror()} {_RELEASE} main"
        (state / "sources.list").write_text(f"deb {source}\ndeb-src {source}\n", encoding="utf-8")
        (state / "status").touch()
        self._fetch("update", "--error-on=any")

    def unpack(self, packages: Sequence[str], root: Path, *, with_dependencies: bool = False) -> None:
        verb = (
            ["install", "--download-only", "--no-install-recommends"] if with_dependencies else ["download"]
        )
        self._fetch(*verb, *packages)
        for package in self._downloads.glob("*.deb"):
            run("dpkg-deb", "--extract", package, root)

    def source(self, package: str, folder: Path) -> None:
        """Unpacks the authors' own source of a package."""
        self._fetch("source", "--download-only", package)
        archive = next(self._downloads.glob("*.orig.tar.*z"))
        run("tar", "-xf", archive, "--strip-components=1", cwd=fresh(folder))

    def _fetch(self, *words: str) -> None:
        options = {
            "APT::Architecture": "arm64",
            "APT::Architectures": "arm64",
            "Dir::Cache": self._state,
            "Dir::Etc::SourceList": self._state / "sources.list",
            "Dir::Etc::SourceParts": "-",
            "Dir::State": self._state,
            "Dir::State::status": self._state / "status",
        }
        flags = [f"-o{name}={value}" for name, value in options.items()]
        run("apt-get", "--yes", *flags, *words, cwd=fresh(self._downloads))
