"""The player's settings, and their file."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

import tomli_w

from game.storage.disk import Disk, write_whole
from game.storage.documents import FORMAT, BadFile, Document, read_document, reason, whole, words


@dataclass
class Settings:
    language: str = "auto"
    fullscreen: bool = True
    speed: float = 1.0
    music: float = 0.6
    effects: float = 0.8
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    fps: int = 60
    swap_ab: bool = False
    rumble: bool = True
    effort: int = 0  # Percent of the opponents' usual work. 0 is automatic.
    initials: str = ""
    mods: list[str] = field(default_factory=list)  # Those turned on, in load order.
    tutorials_offered: list[str] = field(default_factory=list)
    keys: dict[str, list[str]] = field(default_factory=dict)  # By intent, and only those rebound.
    buttons: dict[str, list[str]] = field(default_factory=dict)
    seats: dict[str, list[str]] = field(default_factory=dict)  # As last used, by game.


class _Allowed(NamedTuple):
    described: str
    holds: Callable[[object], bool]


def _number(low: float, high: float) -> _Allowed:
    return _Allowed(
        f"a number from {low} to {high}",
        lambda value: isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high,
    )


_SWITCH = _Allowed("true or false", lambda value: isinstance(value, bool))
_NAMES = _Allowed("a list of names in quotes", lambda value: words(value) is not None)
_TABLE = _Allowed(
    "a table of lists of names",
    lambda value: isinstance(value, dict) and all(map(_NAMES.holds, value.values())),
)
_BY_TYPE = {bool: _SWITCH, list: _NAMES, dict: _TABLE}
_ALLOWED = {
    **{key: _BY_TYPE[type(usual)] for key, usual in vars(Settings()).items() if type(usual) in _BY_TYPE},
    "language": _Allowed('"auto", "en" or "zh"', lambda value: value in ("auto", "en", "zh")),
    "speed": _number(0.1, 10),
    "music": _number(0, 1),
    "effects": _number(0, 1),
    "fps": _Allowed("30 or 60", lambda value: whole(value) in (30, 60)),
    "effort": _Allowed("a whole number from 0 to 10000", lambda value: whole(value) in range(10_001)),
    "initials": _Allowed(
        "up to 3 letters in quotes", lambda value: isinstance(value, str) and len(value) <= 3
    ),
}


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.toml"
        self.settings = Settings()
        self._saved = asdict(self.settings)
        document, cause = self._read()
        vars(self.settings).update({key: document[key] for key in _ALLOWED if key in document})
        if not cause:
            self._saved = asdict(self.settings)
        elif disk.set_aside(self._path, cause):
            self.save()  # One slip does not cost the other settings.

    def save(self) -> None:
        current = asdict(self.settings)
        self._disk.start(lambda: self._write(current))

    def _write(self, current: Document) -> None:
        # Only our changes go over the file as it is now, since another copy may have changed the rest.
        changes = {key: value for key, value in current.items() if value != self._saved[key]}
        if not changes:
            return
        with self._disk.locked():
            document, cause = self._read()
            if cause and not self._disk.set_aside(self._path, cause):
                raise OSError(f"{self._path.name} cannot be moved aside")
            write_whole(self._path, _text(current | document | changes))
        self._saved = current

    def _read(self) -> tuple[Document, str]:
        """What is usable in the file, and what is wrong with the rest."""
        try:
            document = read_document(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return {}, ""
        except OSError as error:
            return {}, reason(error)
        except BadFile as error:
            return {}, error.cause
        wrong = [key for key, value in document.items() if key in _ALLOWED and not _ALLOWED[key].holds(value)]
        cause = "; ".join(f"`{key}` must be {_ALLOWED[key].described}" for key in wrong)
        return {key: value for key, value in document.items() if key not in wrong}, cause


def _text(document: Document) -> str:
    """`format` comes last and there are no tables, so that a file cut short never reads as a whole one."""
    entries = []
    for key, value in document.items():
        if key in _ALLOWED and isinstance(value, dict):
            entries += [f"{key}.{tomli_w.dumps({name: names})}" for name, names in value.items()]
        elif key != "format" and not (entry := tomli_w.dumps({key: value})).startswith("["):
            entries.append(entry)
    return "".join(entries) + tomli_w.dumps({"format": FORMAT})
