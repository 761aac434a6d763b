"""Sets up the situation of a cup `example`, and lets the real dealer run it. `me` is seat 1."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.cup.dealer import Dealer
from game.cup.outlook import offer
from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.cup.state import CupState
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
        return [self.rulebook.order[self.state.marker]] if self.state.marker else []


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
    state, witness.seat = witness.state, 0
    for bet in given.get("bets", ()):
        _stake(state, bet.get("team"), bet.get("amount"))
    settled = (
        _stake(state, given.get("bet.team"), given.get("bet.amount")) if event == "bet_settled" else None
    )
    _stake_others(state, given.get("me.staked"), given.get("me.chips"))
    for team, staked in _of_teams(given, "staked"):
        others = staked - witness.staked_on(rulebook.order[team])
        if others < 0:
            raise Impossible(f"your own chips on `{team}` come to more than `{team}.staked`")
        state.bets = (Bet(1, team, others),) * bool(others) + state.bets
    if event in ("showdown", "bet_settled"):
        state.hands = ((),) * rulebook.players
    if settled:
        awards = witness.payout(settled, given.get("winner", settled.team))
        witness.own, witness.total = (
            total([award for award in awards if award.source == entry.id]),
            total(awards),
        )
    elif event == "showdown":
        witness.named = witness.name_winner()
    elif event == "action_done":
        witness.closed = witness.closed_by() is not None
    elif not offer(state, 0, rulebook.actions[entry.id]).refusal:
        _act(witness, entry.id, given.get("choices", ()))
    return witness


def _table(rulebook: CupRulebook, given: Mapping[str, Value]) -> CupState:
    seats, filler = rulebook.players, (rulebook.teams[0].id,)
    sizes = (*given.get("hands", ()), *[rulebook.hand_size] * seats)[:seats]
    hands, scores = tuple(filler * size for size in sizes), (*given.get("scores", ()), *[0] * seats)[:seats]
    state, _ = rulebook.start([rulebook.deck])
    state.scores = replaced(scores, 0, given.get("me.score", scores[0]))
    state.hands = replaced(hands, 0, given.get("hand", filler * given.get("me.hand", sizes[0])))
    state.round, state.to_act, state.pile = given.get("round", 1), (0,), given.get("pile", filler * 10)
    for team, shown in _of_teams(given, "shown"):
        state.shown = replaced(state.shown, rulebook.order[team], shown)
    state.marker = next(iter(given.get("banned", ())), None)
    return state


def _of_teams(given: Mapping[str, Value], field: str) -> list[tuple[str, int]]:
    parts = ((path.partition("."), value) for path, value in given.items())
    return [(owner, value) for (owner, _, name), value in parts if name == field and owner != "me"]


def _stake(state: CupState, team: str | None, amount: int | None) -> Bet:
    chips = state.chips[0]
    if not chips or (amount and amount not in chips):
        raise Impossible(f"it stakes a chip that you do not have; your unused chips are {list(chips)}")
    bet = Bet(0, team or state.rulebook.teams[0].id, amount or chips[0])
    state.chips, state.bets = replaced(state.chips, 0, without(chips, bet.amount)), (*state.bets, bet)
    return bet


def _stake_others(state: CupState, staked: int | None, unused: int | None) -> None:
    team = state.rulebook.teams[-1].id
    if staked is not None:
        for chip in sorted(state.chips[0], reverse=True):
            if sum(bet.amount for bet in state.bets) + chip <= staked:
                _stake(state, team, chip)
    while unused is not None and len(state.chips[0]) > unused:
        _stake(state, team, min(state.chips[0]))
    if staked not in (None, sum(bet.amount for bet in state.bets)) or unused not in (
        None,
        len(state.chips[0]),
    ):
        raise Impossible("your chips do not fit `me.staked` and `me.chips`; list them with `given bets`")


def _act(witness: _Witness, action: str, choices: Sequence[str]) -> None:
    state, waiting, subject = witness.state, list(choices), action
    before = state.scores[0]
    while not witness.act(subject):
        allowed = [move.subject for move in state.legal_moves(0)]
        subject = waiting.pop(0) if waiting else allowed[0]
        if subject not in allowed:
            fault = "it has the marker" if state.due == "on" else "it is not in your `hand`"
            raise Impossible(f"`{subject}` cannot be chosen, because {fault}")
    witness.was_offered, witness.own = True, state.scores[0] - before
