"""What a cup `example` can be `given`, and the table that those make. `me` is seat 1."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.cup import rounds
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.cup.table import Table
from game.turns import replaced, without
from rules import plain
from rules.examples import Impossible
from rules.phrases import say
from rules.syntax import tree
from rules.vocabulary import Property, Value

_MOST = 100
Given = Mapping[str, Value]


def table_of(rulebook: CupRulebook) -> list[Property]:
    team, count, seats = (
        plain.one_of(say("a team"), rulebook.order),
        plain.whole(say("this"), 0, _MOST),
        rulebook.players,
    )
    teams, amount, number = (
        plain.several(say("this"), team, _MOST),
        plain.whole(say("an amount"), 1),
        plain.whole(say("this")),
    )
    bet = {"team": team, "amount": amount, "player": plain.whole(say("a seat"), 1, seats)}
    twist = plain.one_of(say("a twist"), [entry.id for entry in rulebook.program.of_kind("twist")])
    choices = plain.several("`choices`", _choice(team), _MOST)
    return [
        Property("round", plain.whole("`round`", 1), "3", "1 unless given."),
        Property("turn", plain.whole("`turn`", 0), "3", "1 unless given, and 0 at `round_start`."),
        Property(
            "twists", plain.several("`twists`", twist, _MOST), "[rain]", "In force, with the example's own."
        ),
        Property("hand", teams, "[spain, italy]", "Your cards. Unless given, `hand_size` of the first team."),
        Property(
            "hands",
            plain.several("`hands`", count, seats),
            "[0, 1, 0, 0]",
            "Cards by seat. `hand_size` unless given.",
        ),
        Property("pile", teams, "[italy]", "Top card first. Unless given, ten of the first team."),
        Property("cards_left", count, "4", "In place of `pile`, when only their number matters."),
        Property("table", teams, "[spain, italy]", "The shown cards, in order."),
        Property(
            "choices",
            choices,
            "[spain, 2]",
            "For each step that asks; then the first allowed. A player is a seat, and a bet its `order`.",
        ),
        Property(
            "bets",
            plain.several("`bets`", plain.made("bet", bet), _MOST),
            "[bet(team = spain, amount = 1000)]",
            "The chips staked already, in order. They are yours, unless one is given a `player`: a seat.",
        ),
        Property("banned", plain.several("`banned`", team, 1), "[spain]", "The team with the marker."),
        Property("me.hand", count, "1", "In place of `hand`, when only their number matters."),
        Property("me.showed", teams, "[spain]", "The cards that you have shown. They are on the table."),
        Property("me.chips", count, "2", "Unused. Your smallest others are staked on the last team."),
        Property("me.staked", plain.whole("`staked`", 0), "3000", "Chips go on the last team to make it up."),
        Property("me.score", plain.whole("`score`"), "500", "Your score."),
        Property(
            "scores", plain.several("`scores`", plain.whole(say("a score")), seats), "[0, 500]", "By seat."
        ),
        Property("TEAM.shown", count, "3", "A team's cards on the table."),
        Property("TEAM.staked", plain.whole("`staked`", 0), "2000", "The sum on a team, yours included."),
        Property("TEAM.pays", number, "250", "As a `set` has left it."),
        Property("TEAM.rank", number, "7", "As a `set` has left it."),
        Property("bet.amount", amount, "2000", "The bet being settled. Your first unused chip unless given."),
        Property("bet.team", team, "spain", "Where it lies. The first team unless given."),
        Property("winner", team, "spain", "From `bet_settled` on, where it is the bet's team unless given."),
        *(
            Property({"player": "me.", "team": "TEAM."}.get(counter.of, "") + id, number, "2", "A counter.")
            for id, counter in rulebook.counters.items()
        ),
    ]


def set_up(rulebook: CupRulebook, given: Given, settling: bool) -> tuple[Table, Bet | None]:
    """Also gives the bet to settle, if one is wanted."""
    decks = [rulebook.deck] * rulebook.rounds
    table = Table.laid(rulebook, lambda number: decks[number] if number < len(decks) else ())
    rounds.deal(Dealer(table))
    scores = (*given.get("scores", ()), *table.scores)[: rulebook.players]
    table.scores = replaced(scores, 0, given.get("me.score", scores[0]))
    table.round, table.turn, table.actor = given.get("round", 1), given.get("turn", 1), 0
    table.due, table.to_act, table.handed = "do", (0,), ()
    table.marker = next(iter(given.get("banned", ())), None)
    for team, pays in _of_teams(table, given, "pays"):
        table.pays = replaced(table.pays, team, pays)
    for team, rank in _of_teams(table, given, "rank"):
        table.ranks = replaced(table.ranks, team, rank)
    for id, counter in rulebook.counters.items():
        values = dict(_of_teams(table, given, id))
        if counter.of != "team":
            values = {0: given.get(id if counter.of == "table" else f"me.{id}", counter.start[0])}
        table.counters = {**table.counters, id: tuple(values.get(*it) for it in enumerate(counter.start))}
    _lay_cards(table, given)
    return table, _lay_bets(table, given, settling)


def _choice(team: Callable[[tree.Node], str]) -> Callable[[tree.Node], str]:
    return lambda node: str(node.value) if isinstance(node, tree.Number) else team(node)


def _of_teams(table: Table, given: Given, field: str) -> Iterator[tuple[int, int]]:
    for path, value in given.items():
        owner, _, name = path.partition(".")
        if name == field and owner in table.rulebook.order:
            yield table.rulebook.order[owner], value


def _lay_cards(table: Table, given: Given) -> None:
    rulebook = table.rulebook
    filler, order = (rulebook.teams[0].id,), rulebook.order
    sizes = (*given.get("hands", ()), *[rulebook.hand_size] * rulebook.players)[: rulebook.players]
    hands = tuple(filler * size for size in sizes)
    table.hands = replaced(hands, 0, given.get("hand", filler * given.get("me.hand", sizes[0])))
    table.stock = given.get("pile", filler * given.get("cards_left", 10))
    showed = tuple(order[team] for team in given.get("me.showed", ()))
    faces = [order[team] for team in given.get("table", ())]
    for team in showed:
        faces += [team] * (showed.count(team) - faces.count(team))
    for team, shown in _of_teams(table, given, "shown"):
        if shown < faces.count(team):
            id = rulebook.teams[team].id
            raise Impossible(say("more cards of `{team}` are listed than `{team}.shown`", team=id))
        faces += [team] * (shown - faces.count(team))
    table.faces, table.showed = tuple(faces), replaced(table.showed, 0, showed)
    table.shown = tuple(map(faces.count, rulebook.team_numbers))


def _lay_bets(table: Table, given: Given, settling: bool) -> Bet | None:
    for bet in given.get("bets", ()):
        _stake(table, bet.get("team"), bet.get("amount"), bet.get("player", 1) - 1)
    settled = _stake(table, given.get("bet.team"), given.get("bet.amount")) if settling else None
    _stake_others(table, given.get("me.staked"), given.get("me.chips"))
    bets = list(table.placed)
    for index, staked in _of_teams(table, given, "staked"):
        team = table.rulebook.teams[index].id
        others = staked - sum(bet.amount for bet in bets if bet.team == team)
        if others < 0:
            raise Impossible(say("your own chips on `{team}` come to more than `{team}.staked`", team=team))
        bets = [Bet(1, team, others)] * bool(others) + bets
    added = len(bets) - len(table.placed)
    table.placed = tuple(bet._replace(order=order) for order, bet in enumerate(bets, 1))
    return table.placed[settled.order - 1 + added] if settled else None


def _stake(table: Table, team: str | None, amount: int | None, seat: int = 0) -> Bet:
    chips = table.chips[seat]
    if not chips or (amount and amount not in chips):
        message = say(
            "it stakes a chip that you do not have; your unused chips are {chips}", chips=list(chips)
        )
        raise Impossible(message)
    amount = amount or chips[0]
    bet = Bet(seat, team or table.rulebook.teams[0].id, amount, len(table.placed) + 1, amount)
    table.chips, table.placed = replaced(table.chips, seat, without(chips, amount)), (*table.placed, bet)
    return bet


def _stake_others(table: Table, staked: int | None, unused: int | None) -> None:
    team = table.rulebook.teams[-1].id
    if staked is not None:
        for chip in sorted(table.chips[0], reverse=True):
            if _yours(table.placed) + chip <= staked:
                _stake(table, team, chip)
    while unused is not None and len(table.chips[0]) > unused:
        _stake(table, team, min(table.chips[0]))
    if staked not in (None, _yours(table.placed)) or unused not in (None, len(table.chips[0])):
        raise Impossible(say("your chips do not fit `me.staked` and `me.chips`; list them with `given bets`"))


def _yours(bets: Sequence[Bet]) -> int:
    return sum(bet.amount for bet in bets if bet.seat == 0)
