"""Runs a cup `example` with the real dealer, and says what it can `expect`. `me` is seat 1."""

from collections.abc import Sequence
from functools import partial

from game.cup import givens, rounds, showdown, turns
from game.cup.dealer import Dealer
from game.cup.events import ChipScored, Peeked
from game.cup.names import PLAYER, TEAM
from game.cup.pieces import Bet
from game.cup.rulebook import CupRulebook
from game.cup.what_if import offer
from game.events import Scored
from game.moves import Move
from game.outcome import leaders
from rules.examples import ExampleKit, Impossible, Situation
from rules.phrases import listed, say
from rules.prose.words import NOTHING
from rules.vocabulary import NUMBER, TRUTH, Builtin, Value

_AT_ONCE = ("action", "round_start", "action_done", "betting_closed", "round_end", "game_end")


class _Witness(Dealer):
    own = total = 0
    was_offered = closed = False
    moves: Sequence[Move] = ()

    def named_winner(self) -> int:
        if self.table.winner is None:
            raise Impossible(say("no rule names a winner here, so there is no `winner`; try `expect void`"))
        return self.rulebook.order[self.table.winner]

    def numbers(self, teams: Sequence[str | None]) -> list[int]:
        return [self.rulebook.order[team] for team in teams if team]


def _result(name: str, type: Value, read: Value, doc: str, *places: str, later: bool = False) -> Builtin:
    return Builtin(name, type, read, NOTHING, doc, places, later=later)


_RESULTS = (
    _result(
        "points", NUMBER, lambda f: f.own, "What this action or rule gives you.", *_AT_ONCE, "bet_settled"
    ),
    _result("total", NUMBER, lambda f: f.total, "What all rules give you for the bet.", "bet_settled"),
    _result("offered", TRUTH, lambda f: f.was_offered, "If it is not, its steps do not run.", "action"),
    _result(
        "banned",
        TEAM.list,
        lambda f: f.numbers([f.table.marker]),
        "The team with the marker, or `[]`.",
        *_AT_ONCE,
    ),
    _result("me", PLAYER, lambda f: 0, "Seat 1.", "round_start", "betting_closed", "round_end", "game_end"),
    _result("closed", TRUTH, lambda f: f.closed, "Whether the betting closes.", "action_done"),
    _result("winner", TEAM, _Witness.named_winner, "The team that wins, after all rules.", "showdown"),
    _result("void", TRUTH, lambda f: f.table.winner is None, "Whether no rule names a winner.", "showdown"),
    _result(
        "scores",
        NUMBER.list,
        lambda f: f.owed or list(f.table.scores),
        "Everyone's afterwards, by seat.",
        *(*_AT_ONCE, "bet_settled"),
        later=True,
    ),
    _result(
        "peeked",
        TEAM.list,
        lambda f: f.numbers([event.team for event in f.events if isinstance(event, Peeked)]),
        "The cards that you peeked at.",
        "action",
        later=True,
    ),
    _result(
        "open",
        TEAM.list,
        lambda f: f.numbers(f.table.open_teams),
        "Where a stake that asks may go.",
        "turn_start",
        later=True,
    ),
    _result("actions", NUMBER, lambda f: len(f.moves), "How many are offered.", "turn_start", later=True),
    _result(
        "stars", TRUTH.list, lambda f: list(f.table.stars), "Whether each is earned.", "challenge", later=True
    ),
)


def example_kit(rulebook: CupRulebook) -> ExampleKit:
    return ExampleKit(givens.table_of(rulebook), _RESULTS, partial(_run, rulebook))


def _run(rulebook: CupRulebook, situation: Situation) -> Dealer:
    entry, event, given = situation
    table, bet = givens.set_up(rulebook, given, event == "bet_settled" and entry.kind != "action")
    witness = _Witness(table)
    witness.owed = []
    if event == "round_start":
        table.turn = 0
    witness.seat, drawn = 0, {*given.get("twists", ()), *[entry.id] * (entry.kind == "twist")}
    rounds.enforce(table, tuple(twist.id for twist in rulebook.program.of_kind("twist") if twist.id in drawn))
    if entry.kind == "action":
        _act(witness, entry.id, given.get("choices", ()), must=bool(event))
    if event in ("showdown", "bet_settled", "round_end", "game_end") or entry.kind == "challenge":
        table.hands = ((),) * rulebook.players
        table.winner = given.get("winner") if event != "showdown" else None
    if event == "bet_settled":
        placed = [bet for bet in table.bets if bet.action == entry.id]
        _settle(witness, [bet] if bet else placed)
    elif event == "showdown":
        table.winner = showdown.name_winner(witness)
    elif event == "action_done":
        witness.closed = turns.closed_by(witness) is not None
    elif event == "turn_start":
        witness.moves = turns.offer(witness)
    elif event:
        witness.run(table.rules._asdict()[event])
    elif entry.kind == "challenge":
        table.winners = leaders(table.scores)
        table.stars = tuple(bool(star(witness)) for star in entry.stars)
    yours = [e for e in witness.events if isinstance(e, Scored) and e.seat == 0]
    witness.own = sum(e.points for e in yours if (e.kind, e.source) == (entry.kind, entry.id))
    witness.total = sum(e.points for e in yours if isinstance(e, ChipScored))
    return witness


def _act(witness: _Witness, action: str, choices: Sequence[str], must: bool) -> None:
    table, waiting, move = witness.table, list(choices), Move(0, "do", action)
    witness.was_offered = not offer(table, 0, table.rulebook.actions[action]).refusal
    if must and not witness.was_offered:
        raise Impossible(say("the action is not offered here, so it places no bet"))
    while witness.was_offered and not turns.act(witness, move):
        allowed = {legal.subject: legal for legal in table.legal_moves(table.to_act[0])}
        subject = waiting.pop(0) if waiting else next(iter(allowed))
        if subject not in allowed:
            why = {
                "on": say("it has the marker"),
                "choose": say("the choices are {all}", all=listed(allowed)),
            }
            reason = why.get(table.due or "", say("it is not in your `hand`"))
            raise Impossible(
                say("`{subject}` cannot be chosen, because {reason}", subject=subject, reason=reason)
            )
        move = allowed[subject]


def _settle(witness: _Witness, bets: Sequence[Bet]) -> None:
    if not bets:
        raise Impossible(say("the action places no bet here"))
    table = witness.table
    table.winner, witness.owed = table.winner or bets[0].team, list(table.scores)
    witness.events.clear()
    for bet in bets:
        showdown.pay(witness, bet)
