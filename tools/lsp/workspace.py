"""The mod that an open file is in, loaded as `twofields check` loads it, but with the editor's text."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game import rules_files
from game.errors import BadRules
from game.games import GAMES, SHIPPED, game_called
from game.mods.checking import check
from game.mods.library import with_required
from game.mods.mod import Mod, mod_at
from game.mods.order import stacked
from game.mods.packages import RULES_ENDING, fold
from game.protocols import RulesFile
from game.storage.home import mods_folder
from rules.faults import Fault, Source
from rules.syntax import tree
from tools.lsp.reading import Reading


@dataclass(frozen=True, slots=True)
class _Draft(Mod):
    texts: Mapping[str, str] = field(default_factory=dict, compare=False)  # Of the open files, by name.

    def read(self) -> list[RulesFile]:
        unsaved = {name: text for name, text in self.texts.items() if self.owns(name)}
        if self.label in unsaved:
            return [RulesFile(self.label, unsaved[self.label])]
        # A folder whose only rules are still unsaved would be refused as empty.
        saved = Mod.read(self) if not unsaved or any(self.path.rglob("*.rules")) else []
        texts = {file.name: file.text for file in saved}
        texts |= {name: text for name, text in unsaved.items() if name in texts or RULES_ENDING.search(name)}
        return [RulesFile(name, texts[name]) for name in sorted(texts, key=fold)]


def name_of(path: Path) -> str:
    """What faults call a file."""
    return mod_at(path).by_path().label.replace("\\", "/")


def path_of(source: Source) -> Path | None:
    """None for a file in a zip."""
    bases = {rules_files.base_file(game).name: game_called(game).base for game in GAMES}
    path = bases.get(source.name) or Path(source.name)
    return path if path.is_file() else None


def _holds_rules(folder: Path, besides: Path) -> bool:
    with suppress(OSError):
        return any(RULES_ENDING.search(path.name) for path in folder.iterdir() if path != besides)
    return False


class OpenFile:
    """It stands for one state of the editor's texts."""

    def __init__(self, path: Path, texts: Mapping[Path, str]) -> None:
        self.name = name_of(path)
        self.source = Source(self.name, texts[path])
        self.marked = texts[path].startswith("\ufeff")
        self._path = path
        self._texts = {name_of(each): text for each, text in texts.items()}

    @property
    def faults(self) -> list[Fault]:
        """Those of its whole mod, and of the mods which that requires."""
        return self._loaded[1]

    def reading(self, own: tree.File) -> Reading | None:
        """None until it names a game."""
        file = RulesFile(self.name, own.source.text)
        if not (game := rules_files.game_of(file)):
            return None
        files = []
        for mod in self._loaded[0]:
            with suppress(BadRules):
                files += [
                    each for each in mod.read() if each.name == self.name or rules_files.game_of(each) == game
                ]
        files += [file] * all(each.name != self.name for each in files)
        return Reading(game, stacked(rules_files.base_file(game), files), own)

    @cached_property
    def _loaded(self) -> tuple[list[Mod], list[Fault]]:
        """Where mods are installed, a folder is one mod. Elsewhere it may as well hold many."""
        path = self._path
        for shelf in mods_folder(), SHIPPED / "samples", SHIPPED / "journey":
            for top in (path, *path.parents):
                if top.parent.resolve() == shelf.resolve():
                    return self._checked(top)
        alone = self._checked(path)
        if self._errors(alone[1]) and _holds_rules(path.parent, besides=path):
            together = self._checked(path.parent)
            read = not any(fault.kind == "file" and not fault.place.line for fault in together[1])
            if read and self._errors(together[1]) < self._errors(alone[1]):
                return together
        return alone

    def _errors(self, faults: list[Fault]) -> int:
        return sum(fault.severity == "error" and fault.place.source.name == self.name for fault in faults)

    def _checked(self, path: Path) -> tuple[list[Mod], list[Fault]]:
        def draft(mod: Mod) -> Mod:
            return _Draft(mod.name, mod.path, name_of(mod.path), mod.sample, self._texts)

        own = draft(mod_at(path))
        gathered = with_required([own])
        mods = [draft(mod) for mod in dict.fromkeys([*gathered.files, *gathered.required]) if mod != own]
        found = check([*mods, own])
        return [*mods, own], [*found.errors, *found.warnings]
