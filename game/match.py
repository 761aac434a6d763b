"""One game in progress: the door that people, opponents, replays and undo all go through."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from game import rules_files
from game.deals import Deals, deals_for, decks, fresh_seed
from game.errors import GameError
from game.events import Event
from game.moves import Move
from game.protocols import HUMAN, Rulebook, State
from game.storage.documents import BadFile
from game.storage.records import Record

# A seed's remainder by this says which characters sit, for any cast of up to six to a level.
_CASTINGS = 60


class Final(Enum):
    """Why a move cannot be taken back."""

    NO_MOVE = auto()
    REVEALED = auto()  # Something hidden has been shown since.
    PASSED_ON = auto()  # It was secret, and the screen is due to the next person.
    OVER = auto()


class Step(NamedTuple):
    move: Move
    events: Sequence[Event]
    state: State  # After the move.


class _Undone(NamedTuple):
    before: State
    step: Step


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
        self.names: tuple[str, ...] = ()  # People's own, by seat.
        self.aids: set[str] = set()  # Which of `hint`, `undo` and `retry` were used.
        self.resigned: int | None = None
        self.stage = ""  # Its place on the map, or its day as the daily game.
        self._start, self.opening = rulebook.start(deals)
        self.steps: list[Step] = []
        self._decisions: list[int] = []  # The steps that people chose since anything was last revealed.
        self._undone: list[_Undone] = []  # The next to redo is last.

    @classmethod
    def new(cls, rulebook: Rulebook, seats: Sequence[str], seed: int) -> "Match":
        return cls(rulebook, seats, deals_for(rulebook, seed), seed)

    @classmethod
    def begin(
        cls, rulebook: Rulebook, seats: Sequence[str], seed: int | None = None, people: Sequence[str] = ()
    ) -> "Match":
        """A game for the screen. `people` has the names of the first person, the second, and so on."""
        match = cls.new(rulebook, *terms(rulebook, seats, seed))
        names = iter(people)
        match.names = tuple(next(names, "") if kind == HUMAN else "" for kind in match.seats)
        return match

    def again(self, same_deal: bool) -> "Match":
        """From the start, with the same people and characters."""
        if same_deal or has_fixed_deal(self.rulebook):
            match = Match(self.rulebook, self.seats, self.deals, self.seed)
            match.aids = {"retry"}
        else:
            match = Match.new(self.rulebook, self.seats, _seed_like(self.seed or 0))
        match.names, match.stage = self.names, self.stage
        return match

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
        match.names, match.aids, match.stage = record.names, set(record.aids), record.stage
        if record.resigned in range(rulebook.players) and not match.state.over:
            match.resigned = record.resigned
        return match

    @property
    def state(self) -> State:
        return self.state_at(len(self.steps))

    @property
    def over(self) -> bool:
        return self.state.over or self.resigned is not None

    @property
    def winners(self) -> Sequence[int]:
        """After a resignation, the best of the others as the scores stand."""
        if self.resigned is None:
            return self.state.winners
        others = {seat: score for seat, score in enumerate(self.state.scores) if seat != self.resigned}
        return [seat for seat, score in others.items() if score == max(others.values())]

    @property
    def stars(self) -> Sequence[bool]:
        """One for each goal of its challenge. None is earned until the game has been played to its end."""
        challenge = self.rulebook.challenge
        return (self.state.stars or [False] * len(challenge.stars)) if challenge else ()

    @property
    def thought_seed(self) -> int:
        """For the opponent that is to move, so that the same game gets the same replies."""
        return (self.seed or 0) * 1000 + len(self.steps)

    def state_at(self, moves: int) -> State:
        """The game as it stood after that many moves."""
        return self.steps[moves - 1].state if moves else self._start

    def play(self, move: Move) -> Sequence[Event]:
        """Make a move. If it raises IllegalMove or RuleStopped, nothing has changed."""
        return self.take(self.rehearse(move))

    def rehearse(self, move: Move) -> Step:
        """The rules' work for a move, which changes nothing. A redo's has been done before."""
        before = self.state
        if self._undone and self._undone[-1].before is before and self._undone[-1].step.move == move:
            return self._undone[-1].step
        state, events = before.play(move)
        return Step(move, events, state)

    def take(self, step: Step) -> Sequence[Event]:
        """Make the move that has just been rehearsed."""
        before, (move, events, state) = self.state, step
        if any(event.reveals for event in events) or state.over:
            self._decisions.clear()
        elif self._is_decision(before, move):
            self._decisions.append(len(self.steps))
        self.steps.append(step)
        self._follow(move)
        return events

    @property
    def last_decider(self) -> int | None:
        """The seat whose move an undo would take back."""
        return self.steps[self._decisions[-1]].move.seat if self._decisions else None

    @property
    def final(self) -> Final | None:
        """None if there is a move that can be taken back."""
        if self.over:
            return Final.OVER
        if not self._decisions:
            made = (self._is_decision(self.state_at(n), step.move) for n, step in enumerate(self.steps))
            return Final.REVEALED if any(made) else Final.NO_MOVE
        return None if self.can_undo else Final.PASSED_ON

    @property
    def can_undo(self) -> bool:
        if not self._decisions or self.over:
            return False
        secret = len(self.state_at(self._decisions[-1]).to_act) > 1
        return not secret or self.last_decider in self.state.to_act or self.seats.count(HUMAN) == 1

    def undo(self) -> None:
        """Take back a person's last decision, with the forced moves and the replies that followed it."""
        if self.can_undo:
            back_to = self._decisions.pop()
            numbers = reversed(range(back_to, len(self.steps)))
            self._undone += [_Undone(self.state_at(number), self.steps[number]) for number in numbers]
            del self.steps[back_to:]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._is_decision(self.state, self._undone[-1].step.move)

    @property
    def next_decider(self) -> int | None:
        """The seat whose move a redo would make."""
        return self._undone[-1].step.move.seat if self.can_redo else None

    def redo(self) -> Sequence[Step]:
        """Make again what one undo took back."""
        first = len(self.steps)
        if self.can_redo:
            self.play(self._undone[-1].step.move)
            while self._undone and not self.can_redo:
                self.play(self._undone[-1].step.move)
        return self.steps[first:]

    def record(self) -> Record:
        return Record(
            game=self.rulebook.game,
            deals=self.deals,
            moves=tuple(step.move for step in self.steps),
            rules=tuple(self.rulebook.files),
            seats=self.seats,
            seed=self.seed,
            scores=tuple(self.state.scores),
            winners=tuple(self.winners),
            names=self.names if any(self.names) else (),
            aids=tuple(sorted(self.aids)),
            resigned=self.resigned,
            stage=self.stage,
        )

    def _is_decision(self, state: State, move: Move) -> bool:
        return self.seats[move.seat] == HUMAN and len(state.legal_moves(move.seat)) > 1

    def _follow(self, move: Move) -> None:
        """Keep what can be redone for as long as each seat repeats what it did before."""
        # Seats that choose at the same time may do so in another order, so look seat by seat.
        for index in range(len(self._undone) - 1, -1, -1):
            if self._undone[index].step.move == move:
                del self._undone[index]
                return
            if self._undone[index].step.move.seat == move.seat:
                break
        else:
            if len(self.state_at(len(self.steps) - 1).to_act) > 1:
                return
        self._undone.clear()


def terms(rulebook: Rulebook, seats: Sequence[str], seed: int | None) -> tuple[list[str], int]:
    """The seats and the seed of a game on screen, on which a challenge has the last word."""
    if challenge := rulebook.challenge:
        seed = challenge.properties.get("seed", seed)
        return [*challenge.properties["seats"]], _seed_like(
            crc32(challenge.id.encode())
        ) if seed is None else seed
    return [*seats], fresh_seed() if seed is None else seed


def has_fixed_deal(rulebook: Rulebook) -> bool:
    return bool(rulebook.challenge and rulebook.challenge.properties.get("seed") is not None)


def _seed_like(seed: int) -> int:
    """A fresh one that seats the same characters."""
    fresh = fresh_seed() // _CASTINGS - 1
    return max(0, fresh) * _CASTINGS + seed % _CASTINGS


def _rulebook_of(record: Record) -> Rulebook:
    return rules_files.load(record.game, record.rules or [rules_files.base_file(record.game)])


def _check_deals(rulebook: Rulebook, deals: Deals) -> None:
    wanted = decks(rulebook)
    if len(deals) != len(wanted):
        twists = f": {rulebook.rounds} of the cards, then {rulebook.rounds} of the twists" * bool(
            rulebook.twists
        )
        raise GameError(f"`deals` has {len(deals)} shuffles, but these rules need {len(wanted)}{twists}")
    for number, (deal, deck) in enumerate(zip(deals, map(Counter, wanted), strict=True), 1):
        dealt = Counter(deal)
        if dealt != deck:
            faults = [
                f"it {fault} {_some(cards)}"
                for fault, cards in (("lacks", deck - dealt), ("has an extra", dealt - deck))
                if cards
            ]
            what = "deck" if number <= rulebook.rounds else "twists"
            raise GameError(f"deal {number} is not the {what} of these rules: {'; '.join(faults)}")


def _some(cards: Counter[str]) -> str:
    named = ", ".join(f"`{card}`" for card in list(cards)[:5])
    return named if len(cards) <= 5 else f"{named} and {len(cards) - 5} more"
