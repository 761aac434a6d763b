"""Carries out one legal move of rice, with all that follows from it."""

from collections.abc import Sequence

from game.events import Event
from game.moves import Move, Position
from game.outcome import GameOver, leaders
from game.rice import events
from game.rice.pieces import LaidCard, Paddy
from game.rice.scoring import Scorer
from game.rice.tableau import Tableau
from game.rice.things import FARMER
from game.turns import in_range, replaced, without

SEATS = (0, 1)
START = Position(0, 0, 0)


class Referee:
    def __init__(self, state: Tableau) -> None:
        self.state = state
        self.events: list[Event] = []
        self._unscored: dict[int, tuple[str, Sequence[Paddy]]] = {}  # A seat's card, and what it closed.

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
            self._place(seat, start, START)
        self._score_cards()
        state.phase, state.offers, state.to_act = "wet", ((), ()), SEATS
        self.events += events.HandsDealt(state.hands), events.SeasonChanged("wet")

    def _finish_round(self, choices: Sequence[Sequence[events.Chose]]) -> None:
        state = self.state
        for planted, *_ in choices:
            self._place(planted.seat, str(planted.card), planted.position)
        gifts = [str(own[1].card) for own in choices if len(own) > 1]
        state.row += tuple(gifts)
        self.events += map(events.Given, SEATS, gifts)
        self._score_cards(gifts)
        if state.hands[0]:
            state.hands, state.to_act = state.hands[::-1], SEATS
            self.events.append(events.HandsSwapped(state.hands))
        else:
            self._end_wet_season()

    def _end_wet_season(self) -> None:
        state = self.state
        if any(state.rulebook.reactions("wet_end", cards, state.twists) for cards in state.scoring_cards):
            self.events.append(events.WetEnded())
            self._run_for_both("wet_end")
        state.phase = "dry"
        self.events.append(events.SeasonChanged("dry"))
        self._start_pick(min(SEATS, key=lambda s: (state.scores[s], state.landscapes[s].count(FARMER))))

    def _start_pick(self, seat: int) -> None:
        state, pick = self.state, self.state.picks[seat] + 1
        asked = state.rulebook.reactions("dry_pick", state.scoring_cards[seat], state.twists)
        state.to_act, state.may_adopt = (seat,), bool(asked) and state.scorer().may_adopt(seat, pick)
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
            self._score_cards(pick=state.picks[seat])
        if state.row:
            self._start_pick(1 - seat)
        else:
            self.finish_game()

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
        if closed or "card_laid" in state.rulebook.events:
            self._unscored[seat] = card, closed

    def _score_cards(self, gifts: Sequence[str] = (), pick: int = 0) -> None:
        """Those just laid and given, seat by seat."""
        if self._unscored or "card_given" in self.state.rulebook.events:
            scorer = self.state.scorer()
            for seat in SEATS:
                if seat in self._unscored:
                    scorer.card_laid(seat, *self._unscored[seat], pick)
                if gifts:
                    scorer.card_given(seat, gifts[seat])
            self._settle(scorer)

    def finish_game(self) -> None:
        state = self.state
        self.events.append(events.EndReached())
        self._run_for_both("game_end")
        state.phase, state.to_act, state.may_adopt, state.winners = "over", (), False, leaders(state.scores)
        if len(state.winners) > 1:
            scorer = state.scorer()
            self.events.append(events.TieBroken(tuple(scorer.points_at("tie", seat) for seat in SEATS)))
            state.winners = leaders(scorer.gains)
        state.stars = state.starred(state.winners)
        self.events.append(GameOver(state.scores, state.winners))

    def _run_for_both(self, event: str) -> None:
        scorer = self.state.scorer()
        for seat in SEATS:
            scorer.run(event, seat)
        self._settle(scorer)

    def _settle(self, scorer: Scorer) -> None:
        state = self.state
        for event in scorer.events:
            if isinstance(event, events.RuleScored):
                state.scores = replaced(state.scores, event.seat, state.scores[event.seat] + event.points)
                if not in_range(state.scores[event.seat]):
                    raise state.rulebook.entry(event.kind, event.source).overflow()
        state.counters = scorer.counters
        self.events += scorer.events
