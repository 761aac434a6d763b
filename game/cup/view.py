"""What one viewer knows of a game of cup. None stands for a hidden card."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from game.cup import rounds, what_if
from game.cup.dealer import Dealer
from game.cup.pieces import Bet, Choice, Colour, Flag
from game.cup.secrets import imagine
from game.cup.table import Table
from game.cup.what_if import Offer, Preview
from game.errors import IllegalMove
from game.events import REFEREE, Cards, Event, Scored
from game.moves import Move
from game.outcome import Points
from game.protocols import State

__all__ = ["CounterView", "CupView", "Forecast", "Memory", "Offer", "Preview", "TeamView"]


class TeamView(NamedTuple):
    id: str
    cards: int
    rank: int
    pays: int
    colours: tuple[Colour, ...]
    flag: Flag | None
    shown: int
    held: int  # In the viewer's own hand.
    unseen: int  # Those that the viewer knows nothing of. Any others that are not counted here are out.
    staked: int
    known: int = 0  # Those that the viewer remembers in another hand or on the pile, or is handing on.


class CounterView(NamedTuple):
    id: str
    owner: int | str | None  # A seat, a team's ID, or None for the table.
    value: int


class Memory(NamedTuple):
    """A card out of sight that the viewer has seen."""

    team: str
    holder: int | None  # None for the top of the pile.
    how: str  # `handed` or `peeked`.
    where: str  # `held`; `maybe` once its holder has discarded; or `out`.


class Forecast(NamedTuple):
    """What some moves of one action do, as far as can be known before they are made."""

    now: tuple[Points, ...]  # For the player, at once.
    events: tuple[Event, ...]
    # None if the turn ends. Otherwise `flip`, `draw`, `peek`, `rival`, or the verb that the player owes next.
    stops_at: str | None
    next: tuple[Move, ...]  # The player's moves at that stop.
    after: "CupView"
    bets: tuple[Preview, ...]  # The player's own that they place or change.


class CupView(Table):
    def __init__(self, seen: Table, seat: int, playable: Callable[[Table], State]) -> None:
        vars(self).update(vars(seen))
        self.seen, self.seat, self._playable = seen, seat, playable
        actors = self.to_act if seat == REFEREE else (seat,)
        self.legal = tuple([move for actor in actors for move in self.legal_moves(actor)])
        self.action = self.progress.action if self.progress else None  # The one under way.
        question = self.progress.question if self.progress else None
        self.stake = question if isinstance(question, int) else None  # The chip to place, while `on` is due.
        self.choice = question if isinstance(question, Choice) else None

    @property
    def turns(self) -> int:
        """Those finished in this round."""
        return self.turn - (self.due not in (None, "hand_on"))

    @property
    def hand(self) -> tuple[str, ...]:
        return tuple(card for card in self.hands[self.seat] if card) if self.seat >= 0 else ()

    @property
    def handing(self) -> tuple[Cards, ...]:
        """While `hand_on` is due: the card that each has chosen, or ()."""
        chosen = {seat: card for seat, card in enumerate(self.handed) if seat not in self.to_act}
        return tuple((chosen[seat],) if seat in chosen else () for seat in self.rulebook.seats)

    @cached_property
    def remembered(self) -> tuple[Memory, ...]:
        found = [Memory(top, None, "peeked", "held") for top in self.stock[:1] if top]
        for seat, team, holder, how, since, until in self.traces:
            if seat == self.seat:
                kept = "held" if since == len(self.discards[holder]) else "maybe"
                found.append(Memory(team, holder, how, kept if until is None else "out"))
        return tuple(found)

    @property
    def passed(self) -> str | None:
        """The card that the viewer handed on, while the next seat must still hold it."""
        return next((card.team for card in self.remembered if card[2:] == ("handed", "held")), None)

    @property
    def counter_values(self) -> tuple[CounterView, ...]:
        rulebook = self.rulebook
        owners: dict[str, Sequence[int | str | None]] = {"player": rulebook.seats, "team": [*rulebook.order]}
        return tuple(
            CounterView(id, owner, value)
            for id, counter in rulebook.counters.items()
            for owner, value in zip(owners.get(counter.of, [None]), self.counters[id], strict=True)
        )

    @cached_property
    def teams(self) -> tuple[TeamView, ...]:
        discards, handing = (
            (self.discards[self.seat], self.handing[self.seat]) if self.seat >= 0 else ((), ())
        )
        away = [*handing, *(card.team for card in self.remembered if card.where != "out")]
        out = [*discards, *self.struck, *(card.team for card in self.remembered if card.where == "out")]
        views, hand, bets = [], self.hand, self.bets
        for index, (id, cards, _, _, colours, flag) in enumerate(self.rulebook.teams):
            shown, held, known = self.shown[index], hand.count(id), away.count(id)
            unseen = cards - shown - held - known - out.count(id)
            counts = shown, held, unseen, sum(bet.amount for bet in bets if bet.team == id), known
            views.append(TeamView(id, cards, self.ranks[index], self.pays[index], colours, flag, *counts))
        return tuple(views)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """Every action in order, as it stands for the viewer, or else for the seat to act."""
        return tuple(what_if.offer(self.seen, self._player, it) for it in self.rulebook.actions.values())

    @cached_property
    def leader(self) -> str | None:
        """The team that the rules would name if only the cards that the viewer is sure to see counted."""
        return what_if.winner_of(self._in_sight)

    def refusal(self, move: Move) -> str | None:
        """Why the viewer's move would be refused, or None.

        One of `game_over`, `out_of_turn`, `wrong_verb`, `takes_no_position`, `unknown_team`,
        `unknown_action`, `card_not_in_hand`, `chip_is_used`, `needs_not_met`, `withheld`, `no_open_team`,
        `team_has_marker`, `team_is_forbidden` and `not_a_choice`.
        """
        try:
            self.check(move)
        except IllegalMove as error:
            return error.reason
        return None

    def foresee(self, *moves: Move) -> Forecast:
        """Runs the real steps for moves that follow each other in one turn. Raises as `play` does."""
        table, events, stops_at = what_if.rehearse(self.seen, moves)
        seat, after = moves[0].seat, CupView(table, self.seat, self._playable)
        told = dict(table.terms).keys() - dict(self.terms).keys()  # A choice has completed their terms.
        own = (bet for bet in table.bets if bet.seat == seat)
        changed = [bet for bet in own if bet not in self.placed or bet.turn in told]
        bets = [after._preview(after._in_sight, bet, stops_at is not None) for bet in changed]
        now = [Points(e.points, e.kind, e.source) for e in events if isinstance(e, Scored) and e.seat == seat]
        following = tuple(table.legal_moves(seat)) if stops_at == table.due else ()
        return Forecast(tuple(now), tuple(events), stops_at, following, after, tuple(bets))

    def preview(self, team: str, amount: int) -> Preview:
        """What a plain chip of the viewer's would gain or lose on a team, with no action's own terms."""
        table = what_if.with_chip(self._in_sight, self._player, team, amount)
        return self._preview(table, table.placed[-1], False)

    def settled(self, winner: str) -> tuple[int, int]:
        """The least and the most that the viewer's score would change by, if that team won."""
        if self.seat < 0:
            return 0, 0
        changes = [*what_if.changes(self._in_sight, self.seat, winner, self._to_come)]
        return min(changes), max(changes)

    def stars_now(self) -> tuple[bool, ...]:
        """Those of the challenge, as if the game ended here."""
        if self.over or not self.rulebook.stars:
            return self.stars
        rounds.end_game(dealer := Dealer(self.seen.copy()))
        return dealer.table.stars

    def imagine(self, chance: Random) -> Table:
        return imagine(self.seen, chance)

    def sample(self, chance: Random) -> State:
        return self._playable(self.imagine(chance))

    def _preview(self, table: Table, bet: Bet, unfinished: bool) -> Preview:
        action, turn = self.rulebook.actions.get(bet.action), self.turn
        waits = unfinished and action and action.terms and bet.turn == turn and turn not in dict(self.terms)
        preview = what_if.preview(table, bet, self._to_come)
        return preview._replace(sure=not waits)

    @cached_property
    def _to_come(self) -> dict[str, int]:
        """The teams, likeliest first, and the cards that each may yet get from a hand or from the pile."""
        likely = sorted(self.teams, key=lambda team: (team.id != self.leader, -team.shown - team.held))
        return {team.id: team.unseen + self.stock[:1].count(team.id) for team in likely}

    @property
    def _player(self) -> int:
        return self.seat if self.seat >= 0 else next(iter(self.to_act), 0)

    @cached_property
    def _in_sight(self) -> Table:
        hands = [self.hand if seat == self.seat else () for seat in self.rulebook.seats]
        for card in self.remembered:
            if card.holder is not None and card.where == "held":
                hands[card.holder] += (card.team,)
        return what_if.at_showdown(self.seen, hands)
