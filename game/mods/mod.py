"""One mod: where it lies, and its rules files as text."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from game.errors import BadRules, Fault, refusal
from game.mods.packages import (
    MOST_FILES,
    RULES_ENDING,
    STRAY_ENDING,
    BadPackage,
    Package,
    cause_of,
    is_zip,
    open_package,
    printable,
    rules_in,
)
from game.protocols import RulesFile
from game.storage.records import LARGEST_RULES, LARGEST_RULES_FILE
from game.storage.text import MEGABYTE, NotText, decode
from rules.phrases import say

_ZIP_ENDING = re.compile(r"\.zip$", re.IGNORECASE)
_MOST_REFUSALS = 5  # Each may have cost megabytes to find.


@dataclass(frozen=True, slots=True)
class Mod:
    name: str  # What settings and commands call it.
    path: Path
    label: str  # What errors and records call it. The names of its files start with this.
    sample: bool = False

    @property
    def is_lone_file(self) -> bool:
        return not (self.path.is_dir() or is_zip(self.path))

    @property
    def is_editable(self) -> bool:
        return not (self.sample or is_zip(self.path))

    def read(self) -> list[RulesFile]:
        """Its rules files as they are now, in load order. Raises BadRules."""
        with _refusing(self.label):
            package = open_package(self.path)
            members = list(package) if self.is_lone_file else rules_in(package)
        if self.is_lone_file:
            return [_read(self.label, package, members[0])]
        files: list[RulesFile] = []
        faults: list[Fault] = []
        room = LARGEST_RULES
        for member in members:
            try:
                files.append(_read(f"{self.label}/{member}", package, member))
                room -= len(files[-1].text.encode())
            except BadRules as error:
                faults += error.faults
            if room < 0:
                raise too_large(self.label)
            if len(faults) == _MOST_REFUSALS:
                break
        if faults:
            raise BadRules(faults)
        return files

    def stamp(self) -> tuple[object, ...]:
        """Something cheap to work out that changes whenever one of its files is saved."""
        try:
            paths = list(islice(self.path.rglob("[!.]*"), MOST_FILES)) if self.path.is_dir() else [self.path]
            stats = [(path, path.stat()) for path in paths if path.is_file()]
        except OSError:
            return ()
        return tuple((path, stat.st_mtime_ns, stat.st_size, stat.st_ino) for path, stat in stats)

    def by_path(self) -> "Mod":
        """As a command's errors call it."""
        return replace(self, label=printable(str(self.path)))

    def owns(self, file_name: str) -> bool:
        return file_name == self.label or file_name.startswith(f"{self.label}/")

    def is_blamed_by(self, fault: Fault) -> bool:
        return any(self.owns(each.place.source.name) for each in (fault, fault.note) if each)


def mod_at(path: Path) -> Mod:
    name = (path.name or path.resolve().name) if path.is_dir() else stem_of(path.name)
    return Mod(printable(name), path, printable(path.name))


def stem_of(file_name: str) -> str:
    for ending in (_ZIP_ENDING, RULES_ENDING, STRAY_ENDING):
        if found := ending.search(file_name):
            return file_name[: found.start()] or file_name
    return file_name


def too_large(name: str) -> BadRules:
    most = LARGEST_RULES // MEGABYTE
    return refusal(name, say("with this, the rules pass the limit of {most} MB in all", most=most))


def _read(name: str, package: Package, member: str) -> RulesFile:
    # The limit is on the text, so that it is the same in UTF-16, which can take twice the bytes.
    most_bytes = 2 * LARGEST_RULES_FILE + 2
    with _refusing(name):
        data = package[member](most_bytes)
        if len(data) > most_bytes or len((text := decode(data)).encode()) > LARGEST_RULES_FILE:
            raise BadPackage(
                say("this file is larger than the limit of {most} MB", most=LARGEST_RULES_FILE // MEGABYTE)
            )
    return RulesFile(name, text)


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except NotText as error:
        raise refusal(name, cause_of(error), error.line, error.column) from error
    except (BadPackage, OSError) as error:
        raise refusal(name, cause_of(error)) from error
