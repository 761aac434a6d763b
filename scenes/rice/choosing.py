"""A person's turn: picking a card and reading it, by presses or with a pointer."""

import math
from collections.abc import Callable

from pygame import Vector2

from game.moves import Move
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.names import signed
from scenes.rice import words
from scenes.rice.forecast import Forecast
from scenes.rice.laying import STEPS, TURNS, Laying
from scenes.rice.placing import Placing
from scenes.rice.tabletop import Tabletop
from scenes.scene import Cabinet, Prompt
from sprites.i18n import _
from sprites.sound.effects import Effect

_SIDEWAYS = {**STEPS, Intent.RIGHT: 1, Intent.LEFT: -1}


class Choosing:
    def __init__(self, app: Cabinet, top: Tabletop, play: Callable[[Move], object]) -> None:
        self._app, self._top, self._view, self._piles, self._play = app, top, top.view, top.piles, play
        self._options = {(move.verb, move.subject) for move in top.view.legal}
        verbs = {verb for verb, _card in self._options}
        self._may_adopt = "adopt" in verbs
        self._due = next(iter(verbs - {"adopt"}), "adopt")
        self._laying: Laying | None = None
        self._carrying = False  # A drag is moving the card, not the camera.
        self._piles.offer([card for card in top.view.available if (self._due, card) not in self._options])
        self.refresh()

    @property
    def _verb(self) -> str:
        return "adopt" if self._may_adopt and self._piles.reading else self._due

    def prompts(self) -> list[Prompt]:
        piles = self._piles
        if self._laying:
            return self._laying.prompts()
        first = Prompt(
            Intent.CONFIRM, words.action(self._verb) if piles.selected else _("Pick a card"), "check"
        )
        if self._due == "keep":
            return [first, self._text_prompt]
        if piles.reading:
            return [first, Prompt(Intent.ROTATE, _("Flip back"), "turn"), self._text_prompt]
        return [first, Prompt(Intent.ROTATE, _("Flip to adopt") if self._may_adopt else _("Flip it"), "turn")]

    @property
    def _text_prompt(self) -> Prompt:
        return Prompt(Intent.PEEK, _("Written text") if self._piles.generated else _("Exact rules"), "book")

    def suggest(self, move: Move) -> None:
        self._hold(None)
        self._piles.select(move.subject, reading=move.verb == "adopt")
        self._app.sound(Effect.MOVE)
        if move.position:
            self._pick_up(move.subject).go(move.position)
            self._top.follow_card()
        self.refresh()

    def resume(self, before: "Choosing") -> None:
        """Carry on from the same turn on an earlier tabletop, as after a look at the log."""
        if before._view is not self._view or not before._piles.selected:
            return
        self._piles.select(before._piles.selected, before._piles.reading)
        if before._laying:
            self._pick_up(before._piles.selected, heard=False).go(before._laying.placing.position)
            self._top.follow_card()
        self.refresh()
        self._top.update(math.inf)

    def select(self, card: str) -> None:
        if card != self._piles.selected:
            self._piles.select(card, self._piles.reading)
            self._app.sound(Effect.FLIP if self._piles.reading else Effect.MOVE)
            self.refresh()

    def steer(self, intent: Intent) -> bool:
        self._top.warn("")
        if self._laying:
            if intent is not Intent.BACK:
                return self._laying.steer(intent)
            if not self._top.look_at(self._view.seat):
                self._put_back()
            return True
        piles = self._piles
        cards = [each.card for each in piles.choice if each.card]
        if intent is Intent.PEEK and (piles.reading or self._due == "keep"):
            piles.switch_text()
        elif self._due != "keep" and (intent in TURNS or (intent is Intent.BACK and piles.reading)):
            piles.select(piles.selected or cards[0], not piles.reading)
        elif intent in (*_SIDEWAYS, *DIRECTIONS, Intent.CONFIRM):
            if not piles.selected:
                self.select(cards[-1 if _SIDEWAYS.get(intent) == -1 and self._due != "keep" else 0])
            elif intent is Intent.CONFIRM:
                self._use(piles.selected)
            else:
                self.select(cards[(cards.index(piles.selected) + _SIDEWAYS.get(intent, 0)) % len(cards)])
            return True
        else:
            return False
        self._app.sound(Effect.FLIP)
        self.refresh()
        return True

    def aim(self, pointer: Pointer) -> bool:
        """Returns whether the pointer was used."""
        if pointer.gesture in (Gesture.DRAG, Gesture.DROP):
            return self._drag(pointer)
        if pointer.gesture is Gesture.WHEEL:
            return False
        if pointer.gesture is Gesture.SECONDARY:
            return self.steer(Intent.ROTATE)
        card, laying = self._piles.card_at(pointer.at), self._laying
        if laying or pointer.gesture is Gesture.CLICK:
            self._top.warn("")
        if laying and laying.still_clicking(pointer.at):
            return True
        if laying and not card:
            laying.aim(pointer)
        elif card and pointer.gesture is Gesture.CLICK:
            self._click(card, pointer.at)
        elif laying:
            laying.leave_landscape()
        elif card:
            self.select(card)
        return bool(card or laying)

    def _click(self, card: str, at: Vector2) -> None:
        if self._laying:
            self._put_back()
            if card == self._piles.selected:
                return
        # Picking a card up can be taken back, so it needs no second tap.
        ready = card == self._piles.selected or self._verb == "plant"
        self.select(card)
        if ready:
            self._use(card, at)

    def _use(self, card: str, clicked: Vector2 | None = None) -> None:
        if (self._verb, card) not in self._options:
            self._top.warn(words.unplayable(self._top.survey.fits(card).forbidden, self._view.rulebook))
            self._app.sound(Effect.REFUSE)
        elif self._verb == "plant":
            self._pick_up(card, clicked)
        else:
            self._play(Move(self._view.seat, self._verb, card))

    def _pick_up(self, card: str, clicked: Vector2 | None = None, heard: bool = True) -> Placing:
        placing = self._top.lift(card)
        self._hold(Laying(self._app, self._top, placing, self._play, clicked))
        if heard:
            self._app.sound(Effect.SLIDE)
        return placing

    def _put_back(self) -> None:
        self._hold(None)
        self._app.sound(Effect.BACK)

    def _hold(self, laying: Laying | None) -> None:
        self._laying = laying
        self._top.hold(laying.placing if laying else None)
        self.refresh()

    def _drag(self, pointer: Pointer) -> bool:
        if not self._carrying:
            card = self._piles.card_at(pointer.start)
            if card and self._verb == "plant" and not self._laying:
                self._click(card, pointer.start)
            elif not (self._laying and pointer.touch and self._laying.holds(pointer.start)):
                return False  # The card is always under a mouse, whose drag is for the camera.
        self._carrying = pointer.gesture is Gesture.DRAG
        if self._laying:
            self._laying.carry(pointer)
        return True

    def refresh(self) -> None:
        view, card, verb = self._view, self._piles.selected, self._verb
        headline = words.task(verb)
        if self._may_adopt and verb == "plant":
            headline = _("Lay a card, or flip one to adopt it")
        elif verb == "discard" and (forbidden := view.forbidden):
            headline = words.must_discard(view.rulebook.entry(*next(iter(forbidden.values()))))
        action, start, forecast = words.action(verb) if (verb, card) in self._options else "", "", None
        if card and verb in ("keep", "give"):
            forecast = Forecast(view, Move(view.seat, verb, card))
            start = signed(forecast.total) if verb == "keep" and forecast.total else ""
        self._top.say(headline, action, start, active=(view.seat,))
        self._top.weigh(forecast if verb == "give" else None)
        self._piles.arrange(0.28 if self._piles.reading else 0.16)
