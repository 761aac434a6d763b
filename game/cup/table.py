"""All that lies on the table at one moment, and the moves that it allows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from game.cup.memory import Trace
from game.cup.pieces import Bar, Bet, Choice, Source
from game.cup.rulebook import CupRulebook, InForce
from game.errors import IllegalMove
from game.events import Cards
from game.moves import Move
from game.turns import check_turn
from rules.vocabulary import Value

_Table = TypeVar("_Table", bound="Table")

Locals = Mapping[int, Value]

_LONG = 8  # A longer hand is not worth remembering whole.


@dataclass(slots=True)
class Progress:
    """An action that waits for a choice."""

    action: str
    at: int
    locals: Locals
    question: int | Choice | None  # The chip to place; what to choose from; or None for a card.


@dataclass(slots=True)
class Line:
    """What the rules said at the start of this turn."""

    teams: dict[str, Source | None]  # Who forbade each, or None for one that is allowed.
    withheld: dict[str, Source]
    skipped: Source | None = None


@dataclass
class Table:
    """Tuples are by seat unless it says otherwise. A dealer writes only to a copy of its own."""

    rulebook: CupRulebook = field(compare=False, repr=False)
    deal: Callable[[int], Sequence[str]] = field(compare=False, repr=False)  # By its place in the record.
    rules: InForce = field(compare=False, repr=False)
    scores: tuple[int, ...]
    pays: tuple[int, ...]  # By team.
    ranks: tuple[int, ...]
    counters: Mapping[str, tuple[int, ...]]  # Each by seat, by team, or alone.
    round: int = 0  # From 1.
    due: str | None = None  # The verb owed: `hand_on`, `do`, `on`, `show`, `discard` or `choose`.
    to_act: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    stars: tuple[bool, ...] = ()  # Of a challenge, once it is over.
    twists: tuple[str, ...] = ()

    hands: tuple[Cards, ...] = ()
    handed: Cards = ()  # By giver, while `hand_on` is due.
    stock: Cards = ()  # The pile as it was dealt, top card first.
    taken: int = 0  # From the top of the stock.
    discards: tuple[Cards, ...] = ()
    peeked: tuple[int, ...] = ()  # The seats that have seen the top card.
    traces: tuple[Trace, ...] = ()
    shown: tuple[int, ...] = ()  # By team.
    faces: tuple[int, ...] = ()  # The team of each shown card, in the order shown.
    showed: tuple[tuple[int, ...], ...] = ()
    struck: tuple[str, ...] = ()

    chips: tuple[tuple[int, ...], ...] = ()  # Unused.
    placed: tuple[Bet, ...] = ()  # All of this round's bets, in order.
    withdrawn: frozenset[int] = frozenset()  # By `order`.
    terms: tuple[tuple[int, Locals], ...] = ()  # The turns that reached an `at bet_settled`, and their names.
    marker: str | None = None
    winner: str | None = None  # Of this round, once it is known.

    turn: int = 0  # Those begun in this round.
    actor: int = 0  # Whose turn it is, or was last. Another may be to act, to show a card.
    line: Line | None = None
    offered: tuple[Move, ...] = ()  # While `do` is due.
    progress: Progress | None = None

    @classmethod
    def laid(cls: type[_Table], rulebook: CupRulebook, deal: Callable[[int], Sequence[str]]) -> _Table:
        """Before the first deal."""
        pays, ranks = zip(*[(team.pays, team.rank) for team in rulebook.teams], strict=True)
        counters = {id: counter.start for id, counter in rulebook.counters.items()}
        return cls(rulebook, deal, rulebook.in_force(()), (0,) * rulebook.players, pays, ranks, counters)

    @property
    def over(self) -> bool:
        return self.due is None

    @property
    def starter(self) -> int:
        return (self.round - 1) % self.rulebook.players

    @property
    def pile(self) -> int:
        return len(self.stock) - self.taken

    @property
    def bets(self) -> tuple[Bet, ...]:
        """Those on the board."""
        gone = self.withdrawn
        return tuple([bet for bet in self.placed if bet.order not in gone]) if gone else self.placed

    @property
    def open_teams(self) -> list[str]:
        """Where a stake that asks may go."""
        return [team for team in self.rulebook.order if not self.barred(team)]

    def barred(self, team: str) -> Bar | None:
        if self.line and team in self.line.teams:
            by = self.line.teams[team]
            return Bar("team_is_forbidden", by) if by else None
        return Bar("team_has_marker", None) if team == self.marker else None

    def copy_as(self, kind: type[_Table]) -> _Table:
        copy = object.__new__(kind)
        copy.__dict__ = self.__dict__.copy()
        return copy

    def copy(self) -> "Table":
        return self.copy_as(type(self))

    def legal_moves(self, seat: int) -> Sequence[Move]:
        due = self.due
        if due is None or seat not in self.to_act:
            return ()
        if due == "do":
            return self.offered
        if due == "on":
            if self.line:
                return [self.rulebook.team_moves(seat, due)[team] for team in self.open_teams]
            return self.rulebook.backable(seat, self.marker)
        if due == "choose":
            return [Move(seat, due, subject) for subject in self._subjects]
        hand = self.hands[seat]
        return self.rulebook.hand_moves(seat, due, hand if len(hand) < _LONG else tuple(dict.fromkeys(hand)))

    def check(self, move: Move) -> None:
        """Raises IllegalMove unless the move is legal."""
        seat, verb, subject, position = move
        if seat not in self.to_act:
            check_turn(self, seat)
        if verb != self.due:
            raise IllegalMove("wrong_verb", f"seat {seat + 1} must `{self.due}` now, not `{verb}`")
        if position is not None:
            raise IllegalMove("takes_no_position", f"`{verb}` takes no position")
        if verb == "do":
            if move not in self.offered:
                raise self._not_offered(seat, subject)
        elif verb == "choose":
            if subject not in self._subjects:
                some = ", ".join(list(self._subjects)[:12]) + ", …" * (len(self._subjects) > 12)
                raise IllegalMove("not_a_choice", f"`{subject}` is not among the choices: {some}")
        elif subject not in self.rulebook.order:
            raise IllegalMove("unknown_team", f"there is no team `{subject}`")
        elif verb == "on":
            if (self.line or subject == self.marker) and (bar := self.barred(subject)):
                why = (
                    f"is forbidden by {bar.by.kind} `{bar.by.id}`" if bar.by else "has the no-betting marker"
                )
                raise IllegalMove(bar.reason, f"`{subject}` {why}")
        elif subject not in self.hands[seat]:
            raise IllegalMove(
                "card_not_in_hand", f"a card of `{subject}` is not in the hand of seat {seat + 1}"
            )

    @property
    def _subjects(self) -> Mapping[str, int]:
        assert self.progress and isinstance(self.progress.question, Choice)
        return self.progress.question.subjects

    def _not_offered(self, seat: int, id: str) -> IllegalMove:
        action = self.rulebook.actions.get(id)
        if not action:
            return IllegalMove("unknown_action", f"there is no action `{id}`")
        if self.line and (by := self.line.withheld.get(id)):
            return IllegalMove("withheld", f"`{id}` is withheld in this turn by {by.kind} `{by.id}`")
        for amount, count in action.stakes.items():
            if self.chips[seat].count(amount) < count:
                message = f"`{id}` stakes a chip of {amount} that seat {seat + 1} has used, or never had"
                return IllegalMove("chip_is_used", message)
        if action.asks and not self.open_teams:
            return IllegalMove("no_open_team", f"`{id}` is not offered: no team is open to a stake")
        return IllegalMove("needs_not_met", f"`{id}` is not offered: what it needs does not hold")
