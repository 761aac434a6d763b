"""Sets up the situation of a cup `example`, and lets the real dealer run it. `me` is seat 1."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.cup import showdown, turns
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.cup.state import start
from game.cup.table import Table
from game.cup.what_if import offer
from game.outcome import total
from game.turns import replaced, without
from rules import plain
from rules.examples import ExampleKit, Impossible, Situation
from rules.prose.words import NOTHING
from rules.vocabulary import NUMBER, TRUTH, Builtin, Property, Type, Value

_MOST = 100
_TEAM = Type("team")


class _Witness(Dealer):
    own = total = 0
    was_offered = closed = False
    named: str | None = None

    def named_winner(self) -> int:
        if self.named is None:
            raise Impossible("no rule names a winner here, so there is no `winner`; try `expect void`")
        return self.rulebook.order[self.named]

    def banned(self) -> list[int]:
        return [self.rulebook.order[self.table.marker]] if self.table.marker else []


_RESULTS = (
    Builtin(
        "points",
        NUMBER,
        lambda f: f.own,
        NOTHING,
        "What this action or rule gives.",
        ["action", "bet_settled"],
    ),
    Builtin(
        "total", NUMBER, lambda f: f.total, NOTHING, "What all rules give for the chip.", ["bet_settled"]
    ),
    Builtin(
        "offered", TRUTH, lambda f: f.was_offered, NOTHING, "If it is not, its steps do not run.", ["action"]
    ),
    Builtin("banned", _TEAM.list, _Witness.banned, NOTHING, "The team with the marker, or `[]`.", ["action"]),
    Builtin("closed", TRUTH, lambda f: f.closed, NOTHING, "Whether the betting closes.", ["action_done"]),
    Builtin(
        "winner", _TEAM, _Witness.named_winner, NOTHING, "The team that wins, after all rules.", ["showdown"]
    ),
    Builtin(
        "void", TRUTH, lambda f: f.named is None, NOTHING, "Whether no rule names a winner.", ["showdown"]
    ),
)


def example_kit(rulebook: CupRulebook) -> ExampleKit:
    team, count, seats = (
        plain.one_of("a team", rulebook.order),
        plain.whole("this", 0, _MOST),
        rulebook.players,
    )
    teams, amount = plain.several("this", team, _MOST), plain.whole("an amount", 1)
    bets = plain.several("`bets`", plain.made("bet", {"team": team, "amount": amount}), _MOST)
    givens = (
        Property("round", plain.whole("`round`", 1), "3", "1 unless given."),
        Property("hand", teams, "[spain, italy]", "Your cards. Unless given, `hand_size` of the first team."),
        Property(
            "hands",
            plain.several("`hands`", count, seats),
            "[0, 1, 0, 0]",
            "Cards by seat. `hand_size` unless given.",
        ),
        Property("pile", teams, "[italy]", "Top card first. Unless given, ten of the first team."),
        Property(
            "choices", teams, "[spain]", "For each `stake` and `reveal` in turn; then the first allowed."
        ),
        Property(
            "bets", bets, "[bet(team = spain, amount = 1000)]", "The chips that you have staked already."
        ),
        Property("banned", plain.several("`banned`", team, 1), "[spain]", "The team with the marker."),
        Property("me.hand", count, "1", "In place of `hand`, when only their number matters."),
        Property("me.chips", count, "2", "Unused. Your smallest others are staked on the last team."),
        Property("me.staked", plain.whole("`staked`", 0), "3000", "Chips go on the last team to make it up."),
        Property("me.score", plain.whole("`score`"), "500", "Your score."),
        Property("scores", plain.several("`scores`", plain.whole("a score"), seats), "[0, 500]", "By seat."),
        Property("TEAM.shown", count, "3", "A team's cards on the table."),
        Property("TEAM.staked", plain.whole("`staked`", 0), "2000", "The sum on a team, yours included."),
        Property("bet.amount", amount, "2000", "The chip being settled. Your first unused one unless given."),
        Property("bet.team", team, "spain", "Where it lies. The first team unless given."),
        Property("winner", team, "spain", "For `bet_settled`. The chip's team unless given."),
    )
    return ExampleKit(givens, _RESULTS, partial(_run, rulebook))


def _run(rulebook: CupRulebook, situation: Situation) -> Dealer:
    entry, event, given = situation
    witness = _Witness(_table(rulebook, given))
    table, witness.seat = witness.table, 0
    for bet in given.get("bets", ()):
        _stake(table, bet.get("team"), bet.get("amount"))
    settled = (
        _stake(table, given.get("bet.team"), given.get("bet.amount")) if event == "bet_settled" else None
    )
    _stake_others(table, given.get("me.staked"), given.get("me.chips"))
    for team, staked in _of_teams(given, "staked"):
        others = staked - witness.staked_on(rulebook.order[team])
        if others < 0:
            raise Impossible(f"your own chips on `{team}` come to more than `{team}.staked`")
        table.bets = (Bet(1, team, others),) * bool(others) + table.bets
    if event in ("showdown", "bet_settled"):
        table.hands = ((),) * rulebook.players
    if settled:
        awards = showdown.payout(witness, settled, given.get("winner", settled.team))
        witness.own, witness.total = (
            total([award for award in awards if award.source == entry.id]),
            total(awards),
        )
    elif event == "showdown":
        witness.named = showdown.name_winner(witness)
    elif event == "action_done":
        witness.closed = turns.closed_by(witness) is not None
    elif not offer(table, 0, rulebook.actions[entry.id]).refusal:
        _act(witness, entry.id, given.get("choices", ()))
    return witness


def _table(rulebook: CupRulebook, given: Mapping[str, Value]) -> Table:
    seats, filler = rulebook.players, (rulebook.teams[0].id,)
    sizes = (*given.get("hands", ()), *[rulebook.hand_size] * seats)[:seats]
    hands, scores = tuple(filler * size for size in sizes), (*given.get("scores", ()), *[0] * seats)[:seats]
    table, _ = start(rulebook, [rulebook.deck])
    table.scores = replaced(scores, 0, given.get("me.score", scores[0]))
    table.hands = replaced(hands, 0, given.get("hand", filler * given.get("me.hand", sizes[0])))
    table.round, table.to_act, table.stock = given.get("round", 1), (0,), given.get("pile", filler * 10)
    for team, shown in _of_teams(given, "shown"):
        table.shown = replaced(table.shown, rulebook.order[team], shown)
    table.marker = next(iter(given.get("banned", ())), None)
    return table


def _of_teams(given: Mapping[str, Value], field: str) -> list[tuple[str, int]]:
    parts = ((path.partition("."), value) for path, value in given.items())
    return [(owner, value) for (owner, _, name), value in parts if name == field and owner != "me"]


def _stake(table: Table, team: str | None, amount: int | None) -> Bet:
    chips = table.chips[0]
    if not chips or (amount and amount not in chips):
        raise Impossible(f"it stakes a chip that you do not have; your unused chips are {list(chips)}")
    bet = Bet(0, team or table.rulebook.teams[0].id, amount or chips[0])
    table.chips, table.bets = replaced(table.chips, 0, without(chips, bet.amount)), (*table.bets, bet)
    return bet


def _stake_others(table: Table, staked: int | None, unused: int | None) -> None:
    team = table.rulebook.teams[-1].id
    if staked is not None:
        for chip in sorted(table.chips[0], reverse=True):
            if sum(bet.amount for bet in table.bets) + chip <= staked:
                _stake(table, team, chip)
    while unused is not None and len(table.chips[0]) > unused:
        _stake(table, team, min(table.chips[0]))
    if staked not in (None, sum(bet.amount for bet in table.bets)) or unused not in (
        None,
        len(table.chips[0]),
    ):
        raise Impossible("your chips do not fit `me.staked` and `me.chips`; list them with `given bets`")


def _act(witness: _Witness, action: str, choices: Sequence[str]) -> None:
    table, waiting, subject = witness.table, list(choices), action
    before = table.scores[0]
    while not turns.act(witness, subject):
        allowed = [move.subject for move in table.legal_moves(0)]
        subject = waiting.pop(0) if waiting else allowed[0]
        if subject not in allowed:
            fault = "it has the marker" if table.due == "on" else "it is not in your `hand`"
            raise Impossible(f"`{subject}` cannot be chosen, because {fault}")
    witness.was_offered, witness.own = True, table.scores[0] - before
