"""Puts mods and their files in an order that can load: whatever one needs comes before it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from game.errors import BadRules, Fault
from game.mods.mod import Mod, stem_of
from game.mods.packages import fold
from game.protocols import RulesFile
from game.rules_files import files_for
from game.summaries import Key, skim
from rules.faults import Place
from rules.phrases import say

_T = TypeVar("_T", bound=Hashable)


class Gathered(NamedTuple):
    files: dict[Mod, list[RulesFile]]  # In load order.
    faults: dict[Mod, list[Fault]]  # Of those that are left out.
    required: dict[Mod, dict[Mod, Place]]

    def set_aside(self, mod: Mod, faults: Sequence[Fault]) -> None:
        """With every mod that requires it."""
        self.faults[mod] = list(faults)
        self.files.pop(mod, None)
        for other in list(self.files):
            for needed, place in self.required[other].items():
                if needed in self.faults:
                    message = say("this requires `{mod}`, which does not load", mod=needed.name)
                    self.faults[other] = [Fault(place, message, kind="file")]
                    self.files.pop(other, None)


def gather(mods: Iterable[Mod], look_up: Callable[[str, Mod], Mod | None], game: str = "") -> Gathered:
    """Read mods, for one game or for all, with those that they require. `look_up` finds one not given."""
    given = list({mod.path.resolve(): mod for mod in reversed(list(mods))}.values())[::-1]
    by_name = {fold(mod.name): mod for mod in reversed(given)}
    read: dict[Mod, list[RulesFile]] = {}
    found = Gathered({}, {}, {})
    faults: dict[Mod, list[Fault]] = {}

    def required(mod: Mod) -> Iterable[Mod]:
        others = found.required[mod] = {}
        try:
            read[mod] = files_for(game, mod.read()) if game else mod.read()
        except BadRules as error:
            faults[mod] = list(error.faults)
        for name, place in (pair for file in read.get(mod, ()) for pair in skim(file).requires.items()):
            if other := by_name.get(fold(name)) or by_name.get(fold(stem_of(name))) or look_up(name, mod):
                others[by_name.setdefault(fold(other.name), other)] = place
            else:
                message = say("this requires the mod `{mod}`, which is not installed", mod=name)
                help = say("get it from where you got this one, and put it in the mods folder")
                faults.setdefault(mod, []).append(Fault(place, message, help, kind="file"))
        return others

    for mod in _needed_first(given, required):
        found.files[mod] = read.get(mod, [])
        for other, place in found.required[mod].items():
            if other == mod or other not in found.files:
                faults.setdefault(mod, []).append(_circle(mod, other, place))
    for mod in reversed(faults):
        found.set_aside(mod, faults[mod])
    return Gathered(found.files, found.faults | faults, found.required)


def _circle(mod: Mod, other: Mod, place: Place) -> Fault:
    message = say(
        "`{mod}` requires `{other}`, which needs `{mod}` in turn: in a circle, none can load first",
        mod=mod.name,
        other=other.name,
    )
    help = say("take away one `requires` of the circle")
    return Fault(place, say("a mod cannot require itself") if mod == other else message, help, kind="file")


def stacked(base: RulesFile, files: Sequence[RulesFile]) -> list[RulesFile]:
    """The base file, or an edited copy of it, and then the others with no second copy of any."""
    ids = skim(base).adds if files else set()
    first = next((file for file in files if 2 * len(skim(file).adds & ids) > len(ids)), base)
    copies = originals(files)
    files = [first, *(file for file in files if file is not first and file not in copies)]
    adders: dict[Key, int] = {}
    for number, file in enumerate(files if files[1:] else ()):
        for key in skim(file).adds:
            adders.setdefault(key, number)

    def needed(number: int) -> list[int]:
        return [adders[key] for key in skim(files[number]).needs if key in adders] if number else []

    return [files[number] for number in _needed_first(range(len(files)), needed)]


def originals(files: Sequence[RulesFile]) -> dict[RulesFile, RulesFile]:
    """For each file that would add the same things again, the earlier one that it is a copy of."""
    by_text: dict[str, RulesFile] = {}
    pairs = ((file, by_text.setdefault(file.text.strip(), file)) for file in files)
    return {file: original for file, original in pairs if file != original and skim(file).adds}


def _needed_first(items: Iterable[_T], needs: Callable[[_T], Iterable[_T]]) -> list[_T]:
    """In their order, but each after all that it needs. A circle is cut where it closes."""
    order: list[_T] = []
    path: list[_T] = []
    seen: set[_T] = set()
    waiting = [iter(items)]
    while waiting:
        item = next((item for item in waiting[-1] if item not in seen), None)
        if item is None:
            waiting.pop()
            order += [path.pop()] if path else []
        else:
            seen.add(item)
            path.append(item)
            waiting.append(iter(needs(item)))
    return order
