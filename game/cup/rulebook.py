"""The rules of cup in force, arranged for play."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from game.cup.pieces import Step, Team
from game.events import Event
from game.moves import Move
from game.protocols import Rulebook, RulesFile, State
from rules.meaning.resolved import Do, Member, Needs, walk
from rules.program import Entry, Handler, Program
from rules.script import Script, costs
from rules.syntax import tree

Opening = tuple[State, Sequence[Event]]
_Start = Callable[["CupRulebook", Sequence[Sequence[str]]], Opening]


class Action:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.id = entry.id
        self.script = Script(entry.behaviour, entry.compiler)
        self.stakes = Counter(costs(entry.behaviour))
        self.needs = [entry.compiler.paid(step.test) for step in entry.behaviour if isinstance(step, Needs)]

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        steps = []
        for node, words in self.entry.steps:
            kind = node.verb.name if isinstance(node, Do) else type(node).__name__.lower()
            argument = node.argument if isinstance(node, Do) else None
            amount = argument.value if isinstance(argument, tree.Number) else None
            steps.append(Step(kind, amount, words._asdict()))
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
        self.teams = tuple(_team(entry) for entry in program.of_kind("team"))
        self.deck = tuple(team.id for team in self.teams for _ in range(team.cards))
        self.order = {team.id: index for index, team in enumerate(self.teams)}
        self.team_numbers = list(self.order.values())
        self.seats = list(range(self.players))
        self.actions = {entry.id: Action(entry) for entry in program.of_kind("action")}
        self.after_action = self._handlers("action_done")
        self.at_showdown = self._handlers("showdown")
        self.at_settling = self._handlers("bet_settled")
        self.affordable = lru_cache(maxsize=1024)(self._affordable)
        self.backable = lru_cache(maxsize=256)(self._backable)

    def start(self, deals: Sequence[Sequence[str]]) -> Opening:
        return self._start(self, deals)

    def teams_named(self, entry: Entry) -> set[str]:
        return {node.id for node in walk(*entry.behaviour) if isinstance(node, Member)}

    def steps(self, action: str) -> tuple[Step, ...]:
        return self.actions[action].steps

    def _handlers(self, event: str) -> Sequence[tuple[str, Handler]]:
        return [
            (rule.id, rule.handlers[event]) for rule in self.program.of_kind("rule") if event in rule.handlers
        ]

    def _affordable(self, seat: int, chips: tuple[int, ...]) -> tuple[tuple[Move, Action], ...]:
        held = Counter(chips)
        return tuple(
            (Move(seat, "do", id), action) for id, action in self.actions.items() if action.stakes <= held
        )

    def _backable(self, seat: int, marker: str | None) -> tuple[Move, ...]:
        return tuple(Move(seat, "on", team) for team in self.order if team != marker)


def _team(entry: Entry) -> Team:
    given = entry.properties
    return Team(
        entry.id, given["cards"], given["rank"], given["pays"], given.get("colours", ()), given.get("flag")
    )
