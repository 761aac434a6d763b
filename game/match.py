"""One game in progress: the door that people, opponents, replays and undo all go through."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game import rules_files
from game.deals import Deals, shuffles
from game.errors import GameError
from game.events import Event
from game.moves import Move
from game.protocols import HUMAN, Rulebook, State
from game.storage.documents import BadFile
from game.storage.records import Record


class Step(NamedTuple):
    move: Move
    events: Sequence[Event]
    state: State  # After the move.


class Match:
    """The states and events here are whole. Show a seat only `state.view` and `event.seen_by`."""

    def __init__(
        self, rulebook: Rulebook, seats: Sequence[str], deals: Deals, seed: int | None = None
    ) -> None:
        if len(seats) != rulebook.players:
            raise GameError(f"these rules are for {rulebook.players} players, but `seats` has {len(seats)}")
        _check_deals(rulebook, deals)
        self.rulebook = rulebook
        self.seats = tuple(seats)
        self.deals = deals
        self.seed = seed
        self._start, self.opening = rulebook.start(deals)
        self.steps: list[Step] = []
        self._decisions: list[int] = []  # The steps that people chose since anything was last revealed.
        self._undone: list[Move] = []  # The next to redo is last.

    @classmethod
    def new(cls, rulebook: Rulebook, seats: Sequence[str], seed: int) -> "Match":
        return cls(rulebook, seats, shuffles(rulebook.deck, rulebook.rounds, seed), seed)

    @classmethod
    def from_record(cls, record: Record, rulebook: Rulebook | None = None) -> "Match":
        """Play a record through its own rules, or through `rulebook`. Raises BadFile."""
        try:
            rulebook = rulebook or _rulebook_of(record)
            match = cls(rulebook, record.seats or [HUMAN] * rulebook.players, record.deals, record.seed)
        except GameError as error:
            raise BadFile(record.source, str(error)) from error
        for number, move in enumerate(record.moves, 1):
            try:
                match.play(move)
            except GameError as error:
                raise BadFile(record.source, f"move {number} (`{move}`): {error}") from error
        return match

    @property
    def state(self) -> State:
        return self.state_at(len(self.steps))

    def state_at(self, moves: int) -> State:
        """The game as it stood after that many moves."""
        return self.steps[moves - 1].state if moves else self._start

    def play(self, move: Move) -> Sequence[Event]:
        """Make a move. If it raises IllegalMove or RuleStopped, nothing has changed."""
        before = self.state
        state, events = before.play(move)
        if any(event.reveals for event in events) or state.over:
            self._decisions.clear()
        elif self._is_decision(before, move):
            self._decisions.append(len(self.steps))
        self.steps.append(Step(move, events, state))
        self._follow(move)
        return events

    @property
    def can_undo(self) -> bool:
        if not self._decisions:
            return False
        seat = self.steps[self._decisions[-1]].move.seat
        secret = len(self.state_at(self._decisions[-1]).to_act) > 1
        # On a shared screen, a secret choice is final once the screen is due to the next person.
        return not secret or seat in self.state.to_act or self.seats.count(HUMAN) == 1

    def undo(self) -> None:
        """Take back a person's last decision, with the forced moves and the replies that followed it."""
        if self.can_undo:
            back_to = self._decisions.pop()
            self._undone += [step.move for step in reversed(self.steps[back_to:])]
            del self.steps[back_to:]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._is_decision(self.state, self._undone[-1])

    def redo(self) -> Sequence[Step]:
        """Make again what one undo took back."""
        first = len(self.steps)
        if self.can_redo:
            self.play(self._undone[-1])
            while self._undone and not self.can_redo:
                self.play(self._undone[-1])
        return self.steps[first:]

    def record(self) -> Record:
        state = self.state
        return Record(
            game=self.rulebook.game,
            deals=self.deals,
            moves=tuple(step.move for step in self.steps),
            rules=tuple(self.rulebook.files),
            seats=self.seats,
            seed=self.seed,
            scores=tuple(state.scores),
            winners=tuple(state.winners),
        )

    def _is_decision(self, state: State, move: Move) -> bool:
        return self.seats[move.seat] == HUMAN and len(state.legal_moves(move.seat)) > 1

    def _follow(self, move: Move) -> None:
        """Keep what can be redone for as long as each seat repeats what it did before."""
        # Seats that choose at the same time may do so in another order, so look seat by seat.
        for index in range(len(self._undone) - 1, -1, -1):
            if self._undone[index] == move:
                del self._undone[index]
                return
            if self._undone[index].seat == move.seat:
                break
        else:
            if len(self.state_at(len(self.steps) - 1).to_act) > 1:
                return
        self._undone.clear()


def _rulebook_of(record: Record) -> Rulebook:
    return rules_files.load(record.game, record.rules or [rules_files.base_file(record.game)])


def _check_deals(rulebook: Rulebook, deals: Deals) -> None:
    if len(deals) != rulebook.rounds:
        raise GameError(f"`deals` has {len(deals)} shuffles, but these rules need {rulebook.rounds}")
    deck = Counter(rulebook.deck)
    for number, deal in enumerate(deals, 1):
        dealt = Counter(deal)
        if dealt != deck:
            faults = [
                f"it {fault} {_some(cards)}"
                for fault, cards in (("lacks", deck - dealt), ("has an extra", dealt - deck))
                if cards
            ]
            raise GameError(f"deal {number} is not the deck of these rules: {'; '.join(faults)}")


def _some(cards: Counter[str]) -> str:
    named = ", ".join(f"`{card}`" for card in list(cards)[:5])
    return named if len(cards) <= 5 else f"{named} and {len(cards) - 5} more"
