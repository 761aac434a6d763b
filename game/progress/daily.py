"""The daily game: a shipped challenge, with the date for its seed and a score to beat on that deal."""

import re
from collections.abc import Generator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from game import bots
from game.deals import seed_of_the_day
from game.games import SHIPPED
from game.match import Match
from game.mods.loading import load_what_works, on_base
from game.mods.mod import mod_at
from game.protocols import Rulebook, RulesFile
from game.storage.progress import Played

_FOLDER = SHIPPED / "daily"
_DAILY = "daily/"
_SEED = re.compile(r"(?m)(?<=^  seed )\d+")
_TARGET = re.compile(r"(?m)(?<=^define to_beat = )\d+")


def today() -> date:
    return date.today()


def stage_of(day: date) -> str:
    return f"{_DAILY}{day}"


def day_of(stage: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(stage.removeprefix(_DAILY)) if stage.startswith(_DAILY) else None
    return None


@lru_cache(maxsize=2)
def _files(game: str) -> list[RulesFile]:
    """Only shipped ones, whatever the player has installed, edited or turned on."""
    loaded = load_what_works(game, [mod_at(_FOLDER / f"{game}.rules")], folder=_FOLDER)
    for error in loaded.set_aside.values():
        raise error
    return [file for files in loaded.files.values() for file in files]


def begin(game: str, day: date, target: int | None = None, people: Sequence[str] = ()) -> Match:
    """With no target, it has the least that the file allows."""
    *required, daily = _files(game)
    text = _SEED.sub(str(seed_of_the_day(day)), daily.text)
    text = text if target is None else _TARGET.sub(str(max(0, target)), text)
    match = Match.begin(on_base(game, [*required, RulesFile("daily.rules", text)]), (), people=people)
    match.stage = stage_of(day)
    return match


def target_of(rulebook: Rulebook) -> int | None:
    found = _TARGET.search(rulebook.files[-1].text)
    return int(found[0]) if found else None


def set_pace(match: Match) -> Generator[None, None, int]:
    """Play a day's game out with its first opponent's level in the player's seat, for the winning score."""
    while not (state := match.state).over:
        seat = state.to_act[0]
        match.play((yield from bots.think(match.seats[seat or 1], state.view(seat), match.thought_seed)))
        yield
    return max(*match.state.scores, target_of(match.rulebook) or 0)


def twists_of(match: Match) -> list[Sequence[str]]:
    """The IDs in force in each round."""
    return [deal[: match.rulebook.twists_drawn] for deal in match.deals[match.rulebook.rounds :]]


def tries(games: Sequence[Played]) -> dict[date, Played]:
    """The try that counts on each day: the first that was finished, or else the one that has begun."""
    counted: dict[date, Played] = {}
    for played in games:
        day = day_of(played.stage)
        if day and "retry" not in played.aids and not (day in counted and counted[day].winners):
            counted[day] = played
    return counted


def streak(counted: dict[date, Played], day: date) -> int:
    """Days in a row that were played to the end, up to this one. A day that is still open breaks nothing."""
    days = 0
    if day not in counted or not counted[day].winners:
        day -= timedelta(1)
    while (played := counted.get(day - timedelta(days))) and _kept_up(played):
        days += 1
    return days


def longest_streak(counted: dict[date, Played]) -> int:
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day, played in counted.items() if _kept_up(played)):
        runs[day] = runs.get(day - 1, 0) + 1
    return max(runs.values(), default=0)


def _kept_up(played: Played) -> bool:
    return bool(played.winners) and not played.resigned
