"""One mod: where it lies, and its rules files as text."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game.errors import BadRules, Fault, refusal
from game.mods.packages import RULES_ENDING, BadPackage, Package, fold, is_zip, open_package
from game.protocols import RulesFile
from game.storage.documents import reason
from game.storage.records import LARGEST_RULES, LARGEST_RULES_FILE
from game.storage.text import MEGABYTE, NotText, decode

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

    def read(self) -> list[RulesFile]:
        """Its rules files as they are now, in load order. Raises BadRules."""
        with _refusing(self.label):
            package = open_package(self.path)
        if self.is_lone_file:
            return [_read(self.label, package, self.path.name)]
        members = sorted(filter(RULES_ENDING.search, package), key=fold)
        if not members:
            raise refusal(self.label, "there is no file in it whose name ends in `.rules`")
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
            paths = [self.path / member for member in open_package(self.path)] if self.path.is_dir() else []
            stats = [(path, path.stat()) for path in paths or [self.path]]
        except (BadPackage, OSError):
            return ()
        return tuple((path, stat.st_mtime_ns, stat.st_size, stat.st_ino) for path, stat in stats)

    def owns(self, file_name: str) -> bool:
        return file_name == self.label or file_name.startswith(f"{self.label}/")

    def is_blamed_by(self, fault: Fault) -> bool:
        return any(self.owns(each.place.source.name) for each in (fault, fault.note) if each)


def name_of(path: Path) -> str:
    if path.is_dir():
        return path.name or path.resolve().name
    return (path.stem if is_zip(path) else RULES_ENDING.sub("", path.name)) or path.name


def too_large(name: str) -> BadRules:
    return refusal(name, f"with this, the rules pass the limit of {LARGEST_RULES // MEGABYTE} MB in all")


def _read(name: str, package: Package, member: str) -> RulesFile:
    # The limit is on the text, so that it is the same in UTF-16, which can take twice the bytes.
    most_bytes = 2 * LARGEST_RULES_FILE + 2
    with _refusing(name):
        data = package[member](most_bytes)
        if len(data) > most_bytes or len((text := decode(data)).encode()) > LARGEST_RULES_FILE:
            raise BadPackage(f"this file is larger than the limit of {LARGEST_RULES_FILE // MEGABYTE} MB")
    return RulesFile(name, text)


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except NotText as error:
        raise refusal(name, str(error), error.line, error.column) from error
    except BadPackage as error:
        raise refusal(name, str(error)) from error
    except OSError as error:
        raise refusal(name, f"cannot open this: {reason(error)}") from error
