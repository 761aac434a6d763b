"""Carries out one legal move of cup, with all that follows from it. The rules' verbs are its methods."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from game.cup import events
from game.cup.pieces import Bet
from game.events import Event, Scored
from game.moves import Move
from game.outcome import GameOver, Points, leaders, total
from game.turns import in_range, replaced, without
from rules.interpreter import Frame
from rules.vocabulary import Value

if TYPE_CHECKING:
    from game.cup.state import CupState

MOST_TURNS = 200


class Progress(NamedTuple):
    """An action that waits for a choice."""

    action: str
    stake: int | None
    at: int
    locals: Mapping[int, Value]


class Dealer(Frame):
    __slots__ = ("action", "bet", "closing", "events", "rulebook", "seat", "stake", "state", "winner")

    action: str
    bet: Bet
    closing: bool
    seat: int
    stake: int | None
    winner: int | None

    def __init__(self, state: "CupState") -> None:
        Frame.__init__(self)
        self.state = state
        self.rulebook = state.rulebook
        self.events: list[Event] = []

    def play(self, move: Move) -> None:
        self.seat, verb, subject, _ = move
        if verb == "hand_on":
            self._hand_on(subject)
        elif self.act(subject) and not self._end_turn():
            self._start_turn(self.seat + 1)

    def start_round(self) -> None:
        state, rulebook = self.state, self.rulebook
        deal, players, size = tuple(state.deal(state.round)), rulebook.players, rulebook.hand_size
        state.round += 1
        starter = state.starter
        hands = [deal[start : start + size] for start in range(0, players * size, size)]
        state.hands = tuple(hands[players - starter :] + hands[: players - starter])
        state.pile, state.taken = deal[players * size :], 0
        state.handed, state.chips = (None,) * players, (rulebook.chips,) * players
        state.bets, state.shown, state.marker, state.turns = (), (0,) * len(rulebook.teams), None, 0
        state.due, state.to_act = "hand_on", tuple(rulebook.seats)
        self.events.append(events.RoundStarted(state.round, starter, state.hands, len(state.pile)))

    def _hand_on(self, team: str) -> None:
        state, seat = self.state, self.seat
        state.hands = replaced(state.hands, seat, without(state.hands[seat], team))
        state.handed, state.to_act = replaced(state.handed, seat, team), without(state.to_act, seat)
        self.events.append(events.HandOnChosen(seat, team))
        if not state.to_act:
            state.hands = tuple([(*hand, str(state.handed[to - 1])) for to, hand in enumerate(state.hands)])
            self.events.append(events.HandedOn(state.handed))
            self._start_turn(state.starter)

    def _start_turn(self, seat: int) -> None:
        """Seats that are offered nothing are skipped, until one can act or the betting closes."""
        state = self.state
        while True:
            self.seat = seat % self.rulebook.players
            if offered := self.offered():
                state.due, state.to_act, state.offered = "do", (self.seat,), offered
                self.events.append(events.TurnStarted(self.seat))
                return
            self.events.append(events.TurnSkipped(self.seat))
            if self._end_turn():
                return
            seat += 1

    def offered(self) -> tuple[Move, ...]:
        moves = []
        for move, action in self.rulebook.affordable(self.seat, self.state.chips[self.seat]):
            for need in action.needs:
                if not need(self):
                    break
            else:
                moves.append(move)
        return tuple(moves)

    def act(self, subject: str) -> bool:
        """Start an action, or go on with one. False when it pauses for a choice."""
        state, seat, progress, at = self.state, self.seat, self.state.progress, 0
        if progress is None:
            self.action, state.offered = subject, ()
            self.events.append(events.ActionChosen(seat, subject))
        else:
            self.action, stake, at, saved = progress
            self.locals = dict(saved)
            if stake is None:
                self._show(subject)
            else:
                bet = Bet(seat, subject, stake)
                state.bets += (bet,)
                state.chips = replaced(state.chips, seat, without(state.chips[seat], stake))
                self.events.append(events.ChipStaked(bet))
        at = self.rulebook.actions[self.action].script.run(self, at)
        state.progress = Progress(self.action, self.stake, at, self.locals) if at else None
        return not at

    def _show(self, team: str) -> None:
        state, seat = self.state, self.seat
        state.hands = replaced(state.hands, seat, without(state.hands[seat], team))
        if state.handed[seat - 1] == team:
            state.handed = replaced(state.handed, seat - 1, None)
        self._count(team)
        self.events.append(events.CardShown(seat, team))

    def _count(self, team: str) -> None:
        state, index = self.state, self.rulebook.order[team]
        state.shown = replaced(state.shown, index, state.shown[index] + 1)

    def closed_by(self) -> str | None:
        """The first rule that closes the betting. All of them run."""
        closer = None
        self.closing = False
        for rule, handler in self.rulebook.after_action:
            handler(self)
            if self.closing and not closer:
                closer = rule
        return closer

    def _end_turn(self) -> bool:
        """True when that also ended the round."""
        state = self.state
        state.turns += 1
        closer = self.closed_by()
        if not closer and state.turns < MOST_TURNS:
            return False
        self.events.append(events.BettingClosed(closer))
        self._showdown()
        if state.round < self.rulebook.rounds:
            self.start_round()
        else:
            state.due, state.to_act, state.winners = None, (), leaders(state.scores)
            self.events.append(GameOver(state.scores, state.winners))
        return True

    def _showdown(self) -> None:
        state, order, shown = self.state, self.rulebook.order, list(self.state.shown)
        self.events.append(events.HandsShown(state.hands))
        for hand in state.hands:
            for team in hand:
                shown[order[team]] += 1
        state.shown, state.hands, state.handed = (
            tuple(shown),
            ((),) * len(state.hands),
            (None,) * len(state.hands),
        )
        winner = self.name_winner()
        if winner is None:
            self.events.append(events.RoundVoid())
        else:
            self._settle(winner)
        self.events.append(events.RoundEnded(state.round, winner, state.scores))

    def name_winner(self) -> str | None:
        named = None
        for rule, handler in self.rulebook.at_showdown:
            self.winner = None
            handler(self)
            if self.winner is not None:
                team = self.rulebook.teams[self.winner].id
                self.events.append(events.TeamWins(team, rule, None if named == team else named))
                named = team
        return named

    def _settle(self, winner: str) -> None:
        scores = list(self.state.scores)
        for bet in self.state.bets:
            awards = self.payout(bet, winner)
            self.events.append(events.ChipSettled(bet, bet.team == winner, total(awards)))
            for points, kind, rule in awards:
                scores[bet.seat] += points
                if not in_range(scores[bet.seat]):
                    raise self.rulebook.entry(kind, rule).overflow()
                self.events.append(events.ChipScored(bet.seat, points, kind, rule, bet))
        self.state.scores = tuple(scores)

    def payout(self, bet: Bet, winner: str) -> tuple[Points, ...]:
        self.bet, self.seat, self.winner = bet, bet.seat, self.rulebook.order[winner]
        awards = []
        for rule, handler in self.rulebook.at_settling:
            if points := handler(self):
                awards.append(Points(points, "rule", rule))
        return tuple(awards)

    # What the vocabulary calls. A verb that gives True pauses its action.

    def staked_on(self, team: int) -> int:
        self.work -= len(self.state.bets)
        id = self.rulebook.teams[team].id
        return sum([bet.amount for bet in self.state.bets if bet.team == id])

    def staked_by(self, seat: int) -> int:
        self.work -= len(self.state.chips[seat])
        return sum(self.rulebook.chips) - sum(self.state.chips[seat])

    def ask_team(self, amount: int) -> bool:
        self.state.due, self.stake = "on", amount
        return True

    def ask_card(self, _: None) -> bool:
        self.state.due, self.stake = "show", None
        return bool(self.state.hands[self.seat])

    def ban(self, _: None) -> None:
        state = self.state
        if state.bets and state.marker != state.bets[-1].team:
            state.marker = state.bets[-1].team
            self.events.append(events.MarkerMoved(state.marker))

    def unban(self, _: None) -> None:
        if self.state.marker:
            self.state.marker = None
            self.events.append(events.MarkerLifted())

    def flip(self, _: None) -> None:
        if team := self._take_top():
            self._count(team)
            self.events.append(events.CardFlipped(team))

    def draw(self, _: None) -> None:
        state, seat = self.state, self.seat
        if team := self._take_top():
            state.hands = replaced(state.hands, seat, (*state.hands[seat], team))
            self.events.append(events.CardDrawn(seat, team))

    def _take_top(self) -> str | None:
        state = self.state
        if state.taken == len(state.pile):
            return None
        state.taken += 1
        return state.pile[state.taken - 1]

    def score_now(self, points: int) -> None:
        state, seat = self.state, self.seat
        if points:
            state.scores = replaced(state.scores, seat, state.scores[seat] + points)
            if not in_range(state.scores[seat]):
                raise self.rulebook.entry("action", self.action).overflow()
            self.events.append(Scored(seat, points, "action", self.action))

    def score_chip(self, points: int) -> None:
        self.points += points

    def close(self, _: None) -> None:
        self.closing = True

    def win(self, team: int) -> None:
        self.winner = team
