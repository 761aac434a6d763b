"""The player's settings, and their file."""

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

import tomli_w

from game.storage.disk import Disk, write_whole
from game.storage.documents import FORMAT, BadFile, Document, TooNew, read_document, reason, whole, words
from game.storage.salvage import salvage
from game.storage.text import MEGABYTE, decode_anyhow, read_up_to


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
    aids: bool = True  # Such as the best that each card could score now.
    chances: bool = False  # The aid that shows each team's chance of winning.
    uses_hints: bool = False  # Whether one was asked for lately, so that the next is worked out ahead.
    effort: int = 0  # Percent of the opponents' usual work. 0 is automatic.
    initials: str = ""
    names: list[str] = field(
        default_factory=list
    )  # People's, the first person's first. An empty one is not given.
    mods: list[str] = field(default_factory=list)  # Those turned on, in load order.
    tutorials_offered: list[str] = field(default_factory=list)
    keys: dict[str, list[str]] = field(default_factory=dict)  # By intent, and only those rebound.
    buttons: dict[str, list[str]] = field(default_factory=dict)
    seats: dict[str, list[str]] = field(default_factory=dict)  # As last used, by game.
    variants: dict[str, list[str]] = field(default_factory=dict)  # As last chosen, by game.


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
_ALLOWED = {
    "language": _Allowed('"auto", "en" or "zh"', lambda value: value in ("auto", "en", "zh")),
    "fullscreen": _SWITCH,
    "speed": _number(0.1, 10),
    "music": _number(0, 1),
    "effects": _number(0, 1),
    "reduced_motion": _SWITCH,
    "high_contrast": _SWITCH,
    "large_text": _SWITCH,
    "fps": _Allowed("30 or 60", lambda value: whole(value) in (30, 60)),
    "swap_ab": _SWITCH,
    "rumble": _SWITCH,
    "aids": _SWITCH,
    "chances": _SWITCH,
    "uses_hints": _SWITCH,
    "effort": _Allowed("a whole number from 0 to 10000", lambda value: whole(value) in range(10_001)),
    "initials": _Allowed(
        "up to 3 letters in quotes", lambda value: isinstance(value, str) and len(value) <= 3
    ),
    "names": _NAMES,
    "mods": _NAMES,
    "tutorials_offered": _NAMES,
    "keys": _TABLE,
    "buttons": _TABLE,
    "seats": _TABLE,
    "variants": _TABLE,
}


class SettingsFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._path = disk.folder / "settings.toml"
        self.is_new = not os.path.lexists(self._path)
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
            document, causes = self._entries()
        except (FileNotFoundError, NotADirectoryError):
            return {}, ""
        except OSError as error:
            return {}, reason(error)
        for key, allowed in _ALLOWED.items():
            if key in document and not allowed.holds(document[key]):
                causes.append(f"`{key}` must be {allowed.described}")
                if (rest := _names_in(document.pop(key))) and allowed.holds(rest):
                    document[key] = rest
        return document, "; ".join(causes)

    def _entries(self) -> tuple[Document, list[str]]:
        try:
            return read_document(self._path), []
        except TooNew as error:
            return {}, [error.cause]
        except BadFile as error:
            cause = error.cause
        text = decode_anyhow(read_up_to(self._path, MEGABYTE))
        document, slips = salvage(text, {*_ALLOWED, "format"})
        if "format" not in document:  # It may be cut short, and `effort = 25` have been 250.
            document, slips = salvage(text.rpartition("\n")[0], _ALLOWED)
        elif (whole(document["format"]) or FORMAT) > FORMAT:
            return {}, [cause]
        lines = ", ".join(map(str, slips[:10]))
        left_out = (
            f"all is kept but what is wrong at line {lines}" if slips else "the other settings are kept"
        )
        return document, [cause, left_out] if document else [cause]


def _names_in(value: object) -> object:
    """What is right in a list of names, or in a table of them."""
    if isinstance(value, dict):
        return {
            key: names for key, each in value.items() if isinstance(each, list) and (names := _names_in(each))
        }
    return [each for each in value if isinstance(each, str)] if isinstance(value, list) else None


def _text(document: Document) -> str:
    """`format` comes last and there are no tables, so that a file cut short never reads as a whole one."""
    entries = []
    for key, value in document.items():
        if key in _ALLOWED and isinstance(value, dict):
            entries += [f"{key}.{tomli_w.dumps({name: names})}" for name, names in value.items()]
        elif key != "format" and not (entry := tomli_w.dumps({key: value})).startswith("["):
            entries.append(entry)
    return "".join(entries) + tomli_w.dumps({"format": FORMAT})
