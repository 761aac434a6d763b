"""Whether the teams, chips and settings of cup, each fine alone, make a game together."""

from collections import Counter

from rules.catalogue import Catalogue
from rules.faults import Note, Place, Report
from rules.syntax import tree

MOST_CARDS = 10_000
MOST_DEALT = 1_000_000  # Every round's shuffle is in the record.


def validate(catalogue: Catalogue, report: Report) -> None:
    teams, settings = catalogue.items["team"], catalogue.settings
    cards = sum(team.properties["cards"] for team in teams.values())
    players, hand_size, rounds = settings["players"], settings["hand_size"], settings["rounds"]
    if len(teams) < 2:
        report.error(catalogue.latest("team"), f"the game needs at least two teams, but has {len(teams)}")
    elif cards < players * hand_size:
        message = f"{players} hands of {hand_size} need {players * hand_size} cards, but the deck has {cards}"
        help = "give the teams more `cards`, or lower `hand_size` or `players`"
        report.error(catalogue.latest("team", "cards", "players", "hand_size"), message, help)
    elif cards > MOST_CARDS:
        report.error(
            catalogue.latest("cards", adding=True),
            f"the deck has {cards:,} cards: the limit is {MOST_CARDS:,}",
            kind="limit",
        )
    elif cards * rounds > MOST_DEALT:
        message = f"{rounds:,} rounds of {cards:,} cards are too many: the limit is {MOST_DEALT:,} in all"
        report.error(catalogue.latest("cards", "rounds", adding=True), message, kind="limit")
    _warn_of_teams(catalogue, report)
    _warn_of_stakes(catalogue, report)


def _warn_of_stakes(catalogue: Catalogue, report: Report) -> None:
    chips, setting = catalogue.settings["chips"], catalogue.latest("chips")
    for id, action in catalogue.items["action"].items():
        lines = (
            line for line in action.behaviour if isinstance(line, tree.Command) and line.name.word == "stake"
        )
        left: Counter[int] = Counter(chips)
        for stake in (line.argument for line in lines if isinstance(line.argument, tree.Number)):
            left[stake.value] -= 1
            if left[stake.value] == -1:
                place = Place(action.behaviour_place.source, stake.span)
                later = max(place, setting, key=lambda at: catalogue.sources.index(at.source))
                message = f"`{id}` is never offered: a player has too few chips of {stake.value}"
                report.warn(later, message, f"add one to `set chips`, or write `remove action {id}`")


def _warn_of_teams(catalogue: Catalogue, report: Report) -> None:
    teams = catalogue.items["team"]
    ranked: dict[int, str] = {}
    for id, team in teams.items():
        first = ranked.setdefault(team.properties["rank"], id)
        if first != id:
            note = Note(teams[first].where["rank"], f"`{first}` has it here")
            report.warn(
                team.where["rank"], f"`{id}` has the same rank as `{first}`", "ranks break ties", note
            )
        if not team.properties["cards"]:
            report.warn(team.where["cards"], f"`{id}` has no cards, so it is never shown")
