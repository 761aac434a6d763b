"""All that can be said of one mod among others: what it does, and what is wrong with it."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import starmap
from typing import NamedTuple

from game import rules_files
from game.errors import BadRules, Fault
from game.examples import Trial, run_examples
from game.games import GAMES
from game.mods.loading import Loaded, load_what_works
from game.mods.mod import Mod
from game.mods.order import originals
from game.mods.packages import cause_of
from game.mods.pictures import BadPicture, is_whole, read_picture
from game.protocols import Rulebook, RulesFile
from game.summaries import Summary, describe, skim
from rules import limits
from rules.catalogue import Edit
from rules.clashes import clashes, warning_of
from rules.faults import Place, Unread
from rules.phrases import say


class Clash(NamedTuple):
    """Two or more mods write the same part of one thing, or one setting. The last file's stands."""

    kind: str
    id: str
    files: tuple[str, ...]


@dataclass
class Survey:
    mod: Mod
    summaries: list[Summary] = field(default_factory=list)  # One for each file.
    rulebooks: dict[str, Rulebook] = field(default_factory=dict)  # By game, for each that it loads in.
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    examples: list[Trial] = field(default_factory=list)

    @property
    def games(self) -> list[str]:
        return [game for game in GAMES if any(summary.game == game for summary in self.summaries)]

    @property
    def failures(self) -> list[Fault]:
        return [fault for example in self.examples for fault in example.faults]

    def says_the_same(self, other: "Survey") -> bool:
        def said(survey: Survey) -> object:
            files = [rulebook.files for rulebook in survey.rulebooks.values()]
            return files, survey.summaries, survey.faults, survey.warnings, survey.clashes, survey.failures

        return said(self) == said(other)

    def heading(self, heading: str, language: str) -> str:
        return next(filter(None, (summary.heading(heading, language) for summary in self.summaries)), "")

    def title(self, language: str) -> str:
        return self.heading("title", language) or self.mod.name


class Surveyor:
    """Surveys any number of mods with one load of those in force. Make another when a file changes."""

    def __init__(self, in_force: Sequence[Mod]) -> None:
        self.in_force = dict.fromkeys(in_force)
        self._loaded: dict[str, Loaded] = {}

    def survey(self, mod: Mod, at_a_glance: bool = False) -> Survey:
        """A mod that is not in force is loaded last.

        At a glance, for a row of a long list, what passes in the cheapest way is not tried in any other.
        """
        found = Survey(mod)
        try:
            files = mod.read()
        except BadRules as error:
            found.faults += error.faults
            return found
        found.summaries = [describe(file) for file in files]
        for game in found.games or list(GAMES)[:1]:
            rulebook, _, set_aside, required = self._load(game, mod, files, at_a_glance)
            if mod in set_aside:
                found.faults += set_aside[mod].faults
                continue
            found.rulebooks[game] = rulebook
            undone = undone_in(rulebook, required)
            warnings = [*warnings_of(rulebook, undone, files), *picture_faults(rulebook, [mod])]
            own = (fault for fault in warnings if mod.owns(fault.place.source.name))
            found.warnings += [fault._replace(severity="warning") for fault in own]
            found.clashes += [clash for clash in _by_thing(undone) if any(map(mod.owns, clash.files))]
            trials = run_examples(rulebook, {file.name for file in files}) if at_a_glance else []
            passed = at_a_glance and all(trial.passed for trial in trials)
            found.examples += trials if passed else examples_of(files, rulebook)
        return found

    def is_required(self, mod: Mod, games: Sequence[str]) -> bool:
        return any(mod in self._all(game).files for game in games)

    def _all(self, game: str) -> Loaded:
        if game not in self._loaded:
            self._loaded[game] = load_what_works(game, list(self.in_force))
        return self._loaded[game]

    def _load(self, game: str, mod: Mod, files: Sequence[RulesFile], at_a_glance: bool) -> Loaded:
        loaded = self._all(game)
        if mod in self.in_force:
            return loaded
        if at_a_glance and loaded.files:
            taken = loaded.rulebook.program.catalogue.items
            if not any(id in taken.get(kind, ()) for file in files for kind, id in skim(file).adds):
                alone = load_what_works(game, [mod])
                if mod not in alone.set_aside:
                    return alone
        return load_what_works(game, [*self.in_force, mod])


def survey(mod: Mod, in_force: Sequence[Mod]) -> Survey:
    return Surveyor(in_force).survey(mod)


def examples_of(files: Sequence[RulesFile], rulebook: Rulebook) -> list[Trial]:
    """A mod's examples say what it does before later mods have changed the game, unless it needs them."""
    last = max((place for place, file in enumerate(rulebook.files) if file in files), default=0)
    if any(describe(file).examples for file in files):
        with suppress(BadRules):
            rulebook = rules_files.load(rulebook.game, rulebook.files[: last + 1])
    return run_examples(rulebook, {file.name for file in files})


def undone_in(rulebook: Rulebook, required: Mapping[Mod, Collection[Mod]]) -> list[tuple[Edit, Edit]]:
    """Each edit that is lost, with the later one. A mod overrides one that it requires on purpose."""
    pairs = [(mod, other) for mod in required for other in required[mod]]

    def builds_on(later: str, earlier: str) -> bool:
        return any(mod.owns(later) and other.owns(earlier) for mod, other in pairs)

    return list(clashes(rulebook.program.catalogue, builds_on))


def warnings_of(
    rulebook: Rulebook, undone: Sequence[tuple[Edit, Edit]], files: Sequence[RulesFile]
) -> list[Fault]:
    found = [*rulebook.warnings, *starmap(warning_of, undone[: limits.FAULTS_SHOWN])]
    return [*rulebook.program.in_order(found[: limits.FAULTS_SHOWN]), *_copy_warnings(rulebook, files)]


def _by_thing(undone: Sequence[tuple[Edit, Edit]]) -> list[Clash]:
    files: dict[tuple[str, str], dict[str, None]] = {}
    for earlier, later in undone:
        names = (earlier.place.source.name, later.place.source.name)
        files.setdefault((later.kind, later.id), {}).update(dict.fromkeys(names))
    return [Clash(*thing, tuple(names)) for thing, names in files.items()]


def _copy_warnings(rulebook: Rulebook, files: Sequence[RulesFile]) -> list[Fault]:
    return [
        Fault(
            Place(Unread(copy.name), (0, 0)),
            say("this is a copy of {file}, so only that one is loaded", file=original.name),
            say("one of the two can be deleted"),
            severity="warning",
            kind="clash",
        )
        for copy, original in originals([*rulebook.files, *files]).items()
    ]


def picture_faults(rulebook: Rulebook, mods: Sequence[Mod]) -> list[Fault]:
    """Of the pictures that these mods name."""
    faults = []
    for picture, entry in {entry.picture: entry for entry in rulebook.entries}.items():
        if picture and any(mod.owns(picture.file) for mod in mods):
            try:
                if not is_whole(read_picture(mods, *picture)):
                    raise BadPicture(
                        say(
                            "`{picture}` is cut short or damaged. Export or download it again",
                            picture=picture.path,
                        )
                    )
            except BadPicture as error:
                faults.append(Fault(entry.item.where["picture"], cause_of(error), kind="file"))
    return faults
