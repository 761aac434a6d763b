"""Whether the teams, chips and settings of cup, each fine alone, make a game together."""

from collections import Counter
from collections.abc import Iterator

from game.kinds import check_seats
from rules.catalogue import Catalogue, Item
from rules.faults import Note, Place, Report
from rules.meaning.resolved import walk
from rules.phrases import say
from rules.syntax import tree

MOST_CARDS = 10_000
MOST_DEALT = 1_000_000  # Every round's shuffle is in the record.
_MIRRORED = {"<=": ">=", "<": ">", "==": "=="}
_LEAST_LIKELY_PAYS = 20  # Below this, it was surely meant as odds.


def validate(catalogue: Catalogue, report: Report) -> None:
    teams, settings = catalogue.items["team"], catalogue.settings
    cards = sum(team.properties["cards"] for team in teams.values())
    players, hand_size, rounds = settings["players"], settings["hand_size"], settings["rounds"]
    twists = len(catalogue.items["twist"]) * bool(settings["twists"])
    if len(teams) < 2:
        report.error(
            catalogue.latest("team"), say("the game needs at least two teams, but has {}", len(teams))
        )
    elif cards < players * hand_size:
        message = say(
            "{} hands of {} need {} cards, but the deck has {}",
            players,
            hand_size,
            players * hand_size,
            cards,
        )
        help = say("give the teams more `cards`, or lower `hand_size` or `players`")
        report.error(catalogue.latest("team", "cards", "players", "hand_size"), message, help)
    elif cards > MOST_CARDS:
        message = say("the deck has {:,} cards: the limit is {:,}", cards, MOST_CARDS)
        report.error(catalogue.latest("cards", adding=True), message, kind="limit")
    elif cards * rounds > MOST_DEALT:
        message = say(
            "{:,} rounds of {:,} cards are too many: the limit is {:,} in all", rounds, cards, MOST_DEALT
        )
        report.error(catalogue.latest("cards", "rounds", adding=True), message, kind="limit")
    elif (cards + twists) * rounds > MOST_DEALT:
        message = say(
            "{:,} rounds of {:,} cards and twists are too many: the limit is {:,} in all",
            *(rounds, cards + twists, MOST_DEALT),
        )
        report.error(catalogue.latest("cards", "rounds", "twist", adding=True), message, kind="limit")
    check_seats(catalogue, report, players)
    _warn_of_teams(catalogue, report)
    _warn_of_stakes(catalogue, report)
    _warn_of_upsets(catalogue, report)


def _later(catalogue: Catalogue, *places: Place) -> Place:
    """The one to blame."""
    return max(places, key=lambda place: catalogue.sources.index(place.source))


def _warn_of_stakes(catalogue: Catalogue, report: Report) -> None:
    chips, setting = catalogue.settings["chips"], catalogue.latest("chips")
    unused = dict.fromkeys(chips)
    for id, action in catalogue.items["action"].items():
        lines = (
            line for line in action.behaviour if isinstance(line, tree.Command) and line.name.word == "stake"
        )
        left: Counter[int] = Counter(chips)
        for stake in (line.argument for line in lines if isinstance(line.argument, tree.Number)):
            left[stake.value] -= 1
            unused.pop(stake.value, None)
            if left[stake.value] == -1:
                place = _later(catalogue, Place(action.behaviour_place.source, stake.span), setting)
                message = say("`{}` is never offered: a player has too few chips of {}", id, stake.value)
                report.warn(place, message, say("add one to `set chips`, or write `remove action {}`", id))
    if unused:
        edits = (
            edit.place for edit in reversed(catalogue.edits) if edit.kind == "action" and edit.verb != "add"
        )
        chip = next(iter(unused))
        report.warn(
            _later(catalogue, setting, next(edits, setting)),
            say("no action stakes a chip of {}", chip),
            say("add an action with `stake {}`, or take that chip out of `set chips`", chip),
        )


def _warn_of_teams(catalogue: Catalogue, report: Report) -> None:
    teams = catalogue.items["team"]
    ranked: dict[int, str] = {}
    for id, team in teams.items():
        first = ranked.setdefault(team.properties["rank"], id)
        if first != id:
            note = Note(teams[first].where["rank"], say("`{}` has it here", first))
            message = say("`{}` has the same rank as `{}`", id, first)
            report.warn(team.where["rank"], message, say("ranks break ties"), note)
        if not team.properties["cards"]:
            report.warn(team.where["cards"], say("`{}` has no cards, so it is never shown", id))
        if 0 < (pays := team.properties["pays"]) < _LEAST_LIKELY_PAYS:
            message = say("`pays {0}` gains only {0} for each 100 staked", pays)
            report.warn(team.where["pays"], message, say("for {} to 1, write `pays {}`", pays, 100 * pays))


def _warn_of_upsets(catalogue: Catalogue, report: Report) -> None:
    teams = catalogue.items["team"]
    for rule in (*catalogue.items["rule"].values(), *catalogue.items["twist"].values()):
        for test, id, needed in _cards_needed(rule):
            if id in teams and 0 < (cards := teams[id].properties["cards"]) < needed:
                place = _later(
                    catalogue, Place(rule.behaviour_place.source, test.span), teams[id].where["cards"]
                )
                message = say("`{}` needs {} cards of `{}`, which has only {}", rule.id, needed, id, cards)
                report.warn(
                    place, message, say("give the team more `cards`, or change or remove `{}`", rule.id)
                )


def _cards_needed(rule: Item) -> Iterator[tuple[tree.Node, str, int]]:
    """Each test that so many cards of a named team are shown."""
    for test in walk(*rule.behaviour):
        if isinstance(test, tree.Comparison):
            sides = (
                (test.left, test.right, test.operator),
                (test.right, test.left, _MIRRORED.get(test.operator)),
            )
            for cards, number, sign in sides:
                match cards, number:
                    case tree.Dot(owner=tree.Name(word=id), name=tree.Name(word="shown")), tree.Number(
                        value=n
                    ):
                        if sign in (">=", ">", "=="):
                            yield test, id, n + (sign == ">")
