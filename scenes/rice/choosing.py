"""A person's turn: picking a card, reading it, and laying it, by presses or with a pointer."""

import math
from collections.abc import Callable
from contextlib import suppress

from pygame import Vector2

from game.errors import RuleStopped
from game.moves import Move
from game.rice.view import RiceView
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.names import signed
from scenes.rice import words
from scenes.rice.placing import Placing
from scenes.rice.tabletop import Tabletop
from scenes.scene import Cabinet, Prompt
from sprites.i18n import _
from sprites.sound.effects import Effect

_STEADY = 8  # A pointer that has moved fewer points than this has not moved.
_STEPS = {Intent.NEXT: 1, Intent.PREVIOUS: -1}
_SIDEWAYS = {**_STEPS, Intent.RIGHT: 1, Intent.LEFT: -1}
_TURNS = {Intent.ROTATE: 1, Intent.ROTATE_BACK: -1}


class Choosing:
    def __init__(self, app: Cabinet, top: Tabletop, view: RiceView, play: Callable[[Move], object]) -> None:
        self._app, self._top, self._view, self._play = app, top, view, play
        self._piles = top.piles
        self._options = {(move.verb, move.subject) for move in view.legal}
        verbs = {verb for verb, _card in self._options}
        self._may_adopt = "adopt" in verbs
        self._due = next(iter(verbs - {"adopt"}), "adopt")
        self._pointer: Vector2 | None = None  # Where the mouse last was over the landscape.
        self._picked_at: Vector2 | None = None  # Where a click picked the card up, until the pointer leaves.
        self._carrying = False  # A drag is moving the card, not the camera.
        self._piles.unplayable = [card for card in view.available if (self._due, card) not in self._options]
        self._piles.selected = None
        self._refresh()

    @property
    def _verb(self) -> str:
        return "adopt" if self._may_adopt and self._piles.reading else self._due

    def prompts(self) -> list[Prompt]:
        piles = self._piles
        if self._top.placing:
            return [
                Prompt(Intent.CONFIRM, _("Lay it"), "check"),
                Prompt(Intent.ROTATE, _("Turn it"), "turn"),
                Prompt(Intent.NEXT, _("Next place"), "right"),
                Prompt(Intent.BACK, _("Put back"), "cross"),
            ]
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
        self._top.hold(None)
        self._piles.reading = move.verb == "adopt"
        self.select(move.subject)
        if move.position:
            self._pick_up(move.subject).go(move.position)
            self._top.follow_card()
        self._refresh()

    def resume(self, before: "Choosing") -> None:
        """Carry on from the same turn on an earlier tabletop, as after a look at the log."""
        if before._view is not self._view or not before._piles.selected:
            return
        card, placing = before._piles.selected, before._top.placing
        self._piles.selected, self._piles.reading = card, before._piles.reading
        if placing:
            self._top.hold(placing)
        self._refresh()
        self._top.update(math.inf)

    def select(self, card: str) -> None:
        if card != self._piles.selected:
            self._piles.selected = card
            self._app.sound(Effect.FLIP if self._piles.reading else Effect.MOVE)
            self._refresh()

    def steer(self, intent: Intent) -> bool:
        self._top.warn("")
        if self._top.placing:
            return self._steer_card(self._top.placing, intent)
        piles = self._piles
        cards = [each.card for each in piles.choice if each.card]
        if intent is Intent.PEEK and (piles.reading or self._due == "keep"):
            piles.generated = not piles.generated
        elif self._due != "keep" and (intent in _TURNS or (intent is Intent.BACK and piles.reading)):
            piles.reading, piles.selected = not piles.reading, piles.selected or cards[0]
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
        self._refresh()
        return True

    def aim(self, pointer: Pointer) -> bool:
        """Returns whether the pointer was used."""
        if pointer.gesture in (Gesture.DRAG, Gesture.DROP):
            return self._drag(pointer)
        if pointer.gesture is Gesture.WHEEL:
            return False
        card, placing = self._piles.card_at(pointer.at), self._top.placing
        if pointer.gesture is Gesture.SECONDARY:
            return self.steer(Intent.ROTATE)
        if pointer.gesture is Gesture.CLICK:
            self._top.warn("")
        if placing and self._picked_at and self._picked_at.distance_to(pointer.at) < _STEADY:
            return True  # The second half of a double click must not lay the card.
        self._picked_at = pointer.at if card and not placing and pointer.gesture is Gesture.CLICK else None
        if placing and not card:
            return self._aim_card(placing, pointer)
        self._pointer = None
        if card and pointer.gesture is Gesture.CLICK:
            self._click(card)
        elif card and not placing:
            self.select(card)
        return card is not None

    def _click(self, card: str) -> None:
        if self._top.placing:
            self._put_back()
            if card == self._piles.selected:
                return
        # Picking a card up can be taken back, so it needs no second tap.
        ready = card == self._piles.selected or self._verb == "plant"
        self.select(card)
        if ready:
            self._use(card)

    def _use(self, card: str) -> None:
        if (self._verb, card) not in self._options:
            self._top.warn(_("This card fits nowhere."))
            self._app.sound(Effect.REFUSE)
        elif self._verb == "plant":
            self._pick_up(card)
        else:
            self._play(Move(self._view.seat, self._verb, card))

    def _pick_up(self, card: str) -> Placing:
        top, seat, chosen = self._top, self._view.seat, self._piles.chosen
        start = top.farms[seat].camera.to_cells(chosen.pose[:2] if chosen else (0, 0))
        placing = Placing(self._view, top.deck, seat, card, start)
        self._piles.reading = False
        top.hold(placing)
        self._app.sound(Effect.SLIDE)
        self._refresh()
        return placing

    def _put_back(self) -> None:
        self._top.hold(None)
        self._pointer = None
        self._app.sound(Effect.BACK)
        self._refresh()

    def _steer_card(self, placing: Placing, intent: Intent) -> bool:
        top = self._top
        if intent not in (*DIRECTIONS, *_STEPS, *_TURNS, Intent.CONFIRM, Intent.BACK):
            return False
        if top.look_at(placing.seat):
            return True
        if intent is Intent.BACK:
            self._put_back()
        elif intent is Intent.CONFIRM:
            self._lay(placing)
        elif intent in _TURNS:
            placing.turn(
                _TURNS[intent], None if self._pointer is None else top.camera.to_cells(self._pointer)
            )
            self._app.sound(Effect.TURN)
        else:
            self._pointer = None
            moved = placing.step(_STEPS[intent]) if intent in _STEPS else placing.jump(DIRECTIONS[intent])
            placing.ghost.shake = 0 if moved else 0.5
            self._app.sound(Effect.SNAP if moved else Effect.REFUSE)
        top.follow_card()
        return True

    def _aim_card(self, placing: Placing, pointer: Pointer) -> bool:
        top = self._top
        if top.shown != placing.seat:
            return pointer.gesture is Gesture.CLICK and top.look_at(placing.seat)
        at = top.camera.to_cells(pointer.at)
        if not pointer.touch:
            # A mouse that has not moved leaves the card where a key has put it.
            if pointer.gesture is Gesture.CLICK and self._pointer is not None:
                self._lay(placing)
            else:
                self._pointer = pointer.at
                self._point(placing, at)
        elif placing.ghost.land.rect.collidepoint(at) and not placing.refusal:
            self._lay(placing)
        else:
            self._point(placing, at)
        return True

    def _drag(self, pointer: Pointer) -> bool:
        top = self._top
        if not self._carrying:
            card = self._piles.card_at(pointer.start)
            if card and self._verb == "plant" and not top.placing:
                self._click(card)
            elif not (
                top.placing and top.placing.ghost.land.rect.collidepoint(top.camera.to_cells(pointer.start))
            ):
                return False
            elif not pointer.touch:
                return False  # The card is always under a mouse, whose drag is for the camera.
        self._carrying = pointer.gesture is Gesture.DRAG
        if top.placing:
            self._point(top.placing, top.camera.to_cells(pointer.at))
        return True

    def _point(self, placing: Placing, at: Vector2) -> None:
        if placing.point(at) and not placing.refusal:
            self._app.sound(Effect.SNAP)

    def _lay(self, placing: Placing) -> None:
        if placing.refusal:
            placing.ghost.shake = 1
            self._app.sound(Effect.REFUSE)
        else:
            self._play(placing.move)

    def _refresh(self) -> None:
        top, card = self._top, self._piles.selected
        headline = words.task(self._verb)
        if top.placing:
            headline = words.laying(self._app.controls.device)
        elif self._may_adopt and self._verb == "plant":
            headline = _("Lay a card, or flip one to adopt it")
        action, start = words.action(self._verb) if (self._verb, card) in self._options else "", ""
        if card and self._due == "keep":
            with suppress(RuleStopped):
                points = self._view.preview(Move(self._view.seat, "keep", card)).total
                start = signed(points) if points else ""
        top.say(headline, action, start, active=(self._view.seat,))
        self._piles.arrange(0.28 if self._piles.reading else 0.16)
