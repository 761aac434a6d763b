"""Carries out one legal move of rice, with all that follows from it."""

from collections.abc import Sequence

from game.events import Event
from game.moves import Move, Position
from game.outcome import GameOver, Points, leaders, total
from game.rice import events
from game.rice.pieces import LaidCard, Paddy
from game.rice.tableau import Tableau
from game.rice.things import FARMER
from game.turns import in_range, replaced, without

SEATS = (0, 1)


class Referee:
    def __init__(self, state: Tableau) -> None:
        self.state = state
        self.events: list[Event] = []
        self._closed: list[Paddy] = []

    def play(self, move: Move) -> Sequence[Event]:
        (self._pick if self.state.phase == "dry" else self._choose)(move)
        return self.events

    def _choose(self, move: Move) -> None:
        state, seat, choice = self.state, move.seat, events.Chose(*move)
        self.events.append(choice)
        state.set_aside(choice)
        if move.verb in ("keep", "give") or not state.hands[seat]:
            state.to_act = without(state.to_act, seat)
        if not state.to_act:
            choices, state.choices = state.choices, ((), ())
            if state.phase == "keep":
                self._set_up([str(choice.card) for (choice,) in choices])
            else:
                self._finish_round(choices)

    def _set_up(self, kept: Sequence[str]) -> None:
        state = self.state
        state.scoring_cards = tuple((card,) for card in kept)
        self.events += [events.Kept(seat, card) for seat, card in enumerate(kept)]
        for seat, (start,) in enumerate(state.offers):
            self._place(seat, start, Position(0, 0, 0))
        self._score_closed(0)
        state.phase, state.offers, state.to_act = "wet", ((), ()), SEATS
        self.events.append(events.SeasonChanged("wet"))

    def _finish_round(self, choices: Sequence[Sequence[events.Chose]]) -> None:
        state = self.state
        for planted, *_ in choices:
            self._place(planted.seat, str(planted.card), planted.position)
        for _, *gifts in choices:
            for gift in gifts:
                state.row += (str(gift.card),)
                self.events.append(events.Given(gift.seat, str(gift.card)))
        self._score_closed(0)
        if state.hands[0]:
            state.hands, state.to_act = state.hands[::-1], SEATS
            self.events.append(events.HandsSwapped(state.hands))
        else:
            state.phase = "dry"
            self.events.append(events.SeasonChanged("dry"))
            self._start_pick(min(SEATS, key=lambda s: (state.scores[s], state.landscapes[s].count(FARMER))))

    def _start_pick(self, seat: int) -> None:
        state, pick = self.state, self.state.picks[seat] + 1
        state.to_act, state.may_adopt = (seat,), state.scorer().may_adopt(seat, pick)
        self.events.append(events.PickStarted(seat, pick, state.may_adopt))

    def _pick(self, move: Move) -> None:
        state, (seat, verb, card, position) = self.state, move
        state.row = without(state.row, card)
        state.picks = replaced(state.picks, seat, state.picks[seat] + 1)
        if verb == "adopt":
            state.scoring_cards = replaced(state.scoring_cards, seat, (*state.scoring_cards[seat], card))
            self.events.append(events.Adopted(seat, card))
        else:
            self._place(seat, card, position)
            self._score_closed(state.picks[seat])
        if state.row:
            self._start_pick(1 - seat)
        else:
            self._finish_game()

    def _place(self, seat: int, card: str, position: Position | None) -> None:
        """With no position, the card is discarded."""
        state, from_row = self.state, self.state.phase == "dry"
        if position is None:
            state.discards += (card,)
            self.events.append(events.Discarded(seat, card, from_row))
            return
        laid = LaidCard(card, position, state.rulebook.faces[card])
        landscape, closed = state.landscapes[seat].lay(laid)
        state.landscapes = replaced(state.landscapes, seat, landscape)
        self.events.append(events.Laid(seat, laid, landscape, from_row))
        self._closed += closed

    def _score_closed(self, pick: int) -> None:
        if self._closed:
            scorer = self.state.scorer()
            for paddy in self._closed:
                points = scorer.paddy_closed(paddy.seat, paddy, pick)
                self.events.append(events.PaddyClosed(paddy.seat, paddy, total(points)))
                self._award(paddy.seat, points, paddy)

    def _finish_game(self) -> None:
        state, scorer = self.state, self.state.scorer()
        self.events.append(events.EndReached())
        for seat in SEATS:
            self._award(seat, scorer.game_end(seat), None)
        state.phase, state.to_act, state.may_adopt, state.winners = "over", (), False, leaders(state.scores)
        if len(state.winners) > 1:
            scorer.scores = state.scores
            breaks = tuple(scorer.run("tie", seat) for seat in SEATS)
            state.winners = leaders([total(points) for points in breaks])
            self.events.append(events.TieBroken(breaks))
        self.events.append(GameOver(state.scores, state.winners))

    def _award(self, seat: int, awards: Sequence[Points], paddy: Paddy | None) -> None:
        state = self.state
        for points, kind, source in awards:
            state.scores = replaced(state.scores, seat, state.scores[seat] + points)
            if not in_range(state.scores[seat]):
                raise state.rulebook.entry(kind, source).overflow()
            self.events.append(events.PaddyScored(seat, points, kind, source, paddy))
