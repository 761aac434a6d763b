"""The rules of cup in force, arranged for play."""

import collections
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from game.cup.memory import Trace
from game.cup.pieces import Counter, Source, Step, Team
from game.events import Cards, Event
from game.moves import Move
from game.protocols import Rulebook, RulesFile, State
from rules.meaning.resolved import Choose, Do, Kept, Local, Member, Needs, slot_of, walk, walk_all
from rules.program import Entry, Handler, Program
from rules.script import Script, costs
from rules.syntax import tree
from rules.work import Frame

Handlers = Sequence[tuple[Entry, Handler]]
Opening = tuple[State, Sequence[Event]]
_Start = Callable[["CupRulebook", Sequence[Sequence[str]]], Opening]
_TeamMoves = Callable[[int, str], Mapping[str, Move]]
_BY_HANDS = {"action_done", "players", "hand", "close"}


class InForce(NamedTuple):
    """What runs at each event in one round: the rules that no twist ignores, and then its twists."""

    round_start: Handlers
    turn_start: Handlers
    action_done: Handlers
    betting_closed: Handlers
    showdown: Handlers
    bet_settled: Handlers
    round_end: Handlers
    game_end: Handlers
    # Where `action_done` only looks at the sizes of hands: by those, who closes, and the work that it takes.
    closings: dict[tuple[int, ...], tuple[Source | None, int]] | None


class Action:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.id = entry.id
        self.script = Script(entry.behaviour, entry.compiler)
        self.stakes = collections.Counter(costs(entry.behaviour))
        self.needs = [entry.compiler.paid(step.test) for step in entry.behaviour if isinstance(step, Needs)]
        self.asks = any(map(_asks, entry.behaviour))  # For a team to stake on.
        self.ignores = entry.ignores
        self.terms = entry.handlers.get("bet_settled")

    def is_met(self, frame: Frame) -> bool:
        return not self.needs or all(need(frame) for need in self.needs)

    @cached_property
    def bets(self) -> bool:
        """Whether it can place one."""
        return "stake" in self.entry.mentions or "wager" in self.entry.mentions

    @cached_property
    def slots_of_terms(self) -> set[int]:
        """The names that its `at bet_settled` takes from the steps above."""
        lines = self.entry.behaviour
        named = {slot_of(line.name) for line in lines if isinstance(line, tree.Let | Choose)}
        read = walk(*(line for line in lines if isinstance(line, Kept)))
        return named.intersection(node.slot for node in read if isinstance(node, Local))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        steps = []
        for node, words in self.entry.steps:
            if isinstance(node, Do):
                amount = node.argument.value if isinstance(node.argument, tree.Number) else None
                aimed = bool(node.target or (node.argument and not node.verb.loses and not node.verb.cost))
                steps.append(Step(node.verb.name, amount, words._asdict(), _asks(node), aimed))
            else:
                kind = "at" if isinstance(node, Kept) else type(node).__name__.lower()
                steps.append(Step(kind, None, words._asdict()))
        return tuple(steps)


class CupRulebook(Rulebook):
    def __init__(self, files: Sequence[RulesFile], program: Program, start: _Start) -> None:
        super().__init__(files, program)
        self._start = start
        settings = program.catalogue.settings
        self.players: int = settings["players"]
        self.rounds: int = settings["rounds"]
        self.hand_size: int = settings["hand_size"]
        self.chips: tuple[int, ...] = settings["chips"]
        self.teams = tuple(_team(entry) for entry in program.of_kind("team"))  # As they were declared.
        self.deck = tuple(team.id for team in self.teams for _ in range(team.cards))
        self.order = {team.id: index for index, team in enumerate(self.teams)}
        self.team_numbers = list(self.order.values())
        self.seats = list(range(self.players))
        self.actions = {entry.id: Action(entry) for entry in program.of_kind("action")}
        self.action_ids = list(self.actions)
        self.has_needs = any(action.needs for action in self.actions.values())
        self.counters = {entry.id: self._counter(entry) for entry in program.of_kind("counter")}
        self.resets = {id: counter.start for id, counter in self.counters.items() if counter.resets}
        self.stars = self.challenge.stars if self.challenge else ()
        # Small values that a search asks for over and over. Bound methods would make cycles, and a
        # rulebook is too large to wait for the garbage collector.
        self.in_force = lru_cache(maxsize=256)(partial(_in_force, program))
        self.affordable = lru_cache(maxsize=1024)(partial(_affordable, self.actions))
        self.team_moves = lru_cache(maxsize=32)(partial(_team_moves, self.order))
        self.backable = lru_cache(maxsize=256)(partial(_backable, self.team_moves))
        self.hand_moves = lru_cache(maxsize=512)(partial(_hand_moves, self.team_moves))
        self.handed_on = lru_cache(maxsize=256)(partial(_handed_on, self.players))

    def start(self, deals: Sequence[Sequence[str]]) -> Opening:
        return self._start(self, deals)

    def teams_named(self, entry: Entry) -> set[str]:
        return {n.id for n in walk_all(*entry.behaviour) if isinstance(n, Member) and n.kind == "team"}

    def steps(self, action: str) -> tuple[Step, ...]:
        return self.actions[action].steps

    def _counter(self, entry: Entry) -> Counter:
        given = entry.properties
        owners = {"player": self.players, "team": len(self.teams), "table": 1}[given["of"]]
        return Counter(entry.id, given["of"], (given["starts"],) * owners, bool(given.get("resets")))


def _in_force(program: Program, twists: tuple[str, ...]) -> InForce:
    drawn = [program.entry("twist", id) for id in twists]
    ignored = {rule for twist in drawn for rule in twist.ignores}
    entries = [rule for rule in program.of_kind("rule") if rule.id not in ignored] + drawn
    events = InForce._fields[:-1]
    handlers = {
        event: [(it, it.handlers[event]) for it in entries if event in it.handlers] for event in events
    }
    by_hands = all(_BY_HANDS.issuperset(entry.mentions) for entry, _ in handlers["action_done"])
    return InForce(**handlers, closings={} if by_hands else None)


def _affordable(actions: Mapping[str, Action], seat: int, chips: tuple[int, ...]) -> tuple[Move, ...]:
    held = collections.Counter(chips)
    return tuple(Move(seat, "do", id) for id, action in actions.items() if action.stakes <= held)


def _backable(team_moves: _TeamMoves, seat: int, marker: str | None) -> tuple[Move, ...]:
    return tuple(move for team, move in team_moves(seat, "on").items() if team != marker)


def _team_moves(order: Mapping[str, int], seat: int, verb: str) -> Mapping[str, Move]:
    return {team: Move(seat, verb, team) for team in order}


def _hand_moves(team_moves: _TeamMoves, seat: int, verb: str, hand: Cards) -> tuple[Move, ...]:
    moves = team_moves(seat, verb)
    return tuple([moves[team] for team in dict.fromkeys(hand) if team])


def _handed_on(players: int, seat: int, team: str) -> Trace:
    return Trace(seat, team, (seat + 1) % players, "handed")


def _asks(step: tree.Statement) -> bool:
    return isinstance(step, Do) and step.verb.cost and not step.target


def _team(entry: Entry) -> Team:
    given = entry.properties
    return Team(
        entry.id, given["cards"], given["rank"], given["pays"], given.get("colours", ()), given.get("flag")
    )
