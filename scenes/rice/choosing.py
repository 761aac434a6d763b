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
from scenes.rice.stage import Stage
from scenes.scene import Cabinet, Prompt
from sprites.i18n import _
from sprites.sound.effects import Effect

_STEADY = 8  # A pointer that has moved fewer points than this has not moved.
_STEPS = {Intent.NEXT: 1, Intent.PREVIOUS: -1}
_SIDEWAYS = {**_STEPS, Intent.RIGHT: 1, Intent.LEFT: -1}
_TURNS = {Intent.ROTATE: 1, Intent.ROTATE_BACK: -1}


class Choosing:
    def __init__(self, app: Cabinet, stage: Stage, view: RiceView, play: Callable[[Move], object]) -> None:
        self._app, self._stage, self._view, self._play = app, stage, view, play
        self._spread = stage.spread
        self._options = {(move.verb, move.subject) for move in view.legal}
        verbs = {verb for verb, _card in self._options}
        self._may_adopt = "adopt" in verbs
        self._due = next(iter(verbs - {"adopt"}), "adopt")
        self._pointer: Vector2 | None = None  # Where the mouse last was over the landscape.
        self._picked_at: Vector2 | None = None  # Where a click picked the card up, until the pointer leaves.
        self._carrying = False  # A drag is moving the card, not the camera.
        self._spread.unplayable = [card for card in view.available if (self._due, card) not in self._options]
        self._spread.selected = None
        stage.active = (view.seat,)
        self._refresh()

    @property
    def _verb(self) -> str:
        return "adopt" if self._may_adopt and self._spread.reading else self._due

    def prompts(self) -> list[Prompt]:
        spread = self._spread
        if self._stage.placing:
            return [
                Prompt(Intent.CONFIRM, _("Lay it"), "check"),
                Prompt(Intent.ROTATE, _("Turn it"), "turn"),
                Prompt(Intent.NEXT, _("Next place"), "right"),
                Prompt(Intent.BACK, _("Put back"), "cross"),
            ]
        first = Prompt(
            Intent.CONFIRM, words.action(self._verb) if spread.selected else _("Pick a card"), "check"
        )
        if self._due == "keep":
            return [first, self._text_prompt]
        if spread.reading:
            return [first, Prompt(Intent.ROTATE, _("Flip back"), "turn"), self._text_prompt]
        return [first, Prompt(Intent.ROTATE, _("Flip to adopt") if self._may_adopt else _("Flip it"), "turn")]

    @property
    def _text_prompt(self) -> Prompt:
        return Prompt(Intent.PEEK, _("Written text") if self._spread.generated else _("Exact rules"), "book")

    def suggest(self, move: Move) -> None:
        self._stage.hold(None)
        self._spread.reading = move.verb == "adopt"
        self.select(move.subject)
        if move.position:
            self._pick_up(move.subject).go(move.position)
            self._stage.follow_card()
        self._refresh()

    def resume(self, before: "Choosing") -> None:
        """Carry on from the same turn on an earlier stage, as after a look at the log."""
        if before._view is not self._view or not before._spread.selected:
            return
        card, placing = before._spread.selected, before._stage.placing
        self._spread.selected, self._spread.reading = card, before._spread.reading
        if placing:
            self._stage.hold(placing)
        self._refresh()
        self._stage.update(math.inf)

    def select(self, card: str) -> None:
        if card != self._spread.selected:
            self._spread.selected = card
            self._app.sound(Effect.FLIP if self._spread.reading else Effect.MOVE)
            self._refresh()

    def steer(self, intent: Intent) -> bool:
        self._stage.notice = ""
        if self._stage.placing:
            return self._steer_card(self._stage.placing, intent)
        spread = self._spread
        cards = [each.card for each in spread.choice if each.card]
        if intent is Intent.PEEK and (spread.reading or self._due == "keep"):
            spread.generated = not spread.generated
        elif self._due != "keep" and (intent in _TURNS or (intent is Intent.BACK and spread.reading)):
            spread.reading, spread.selected = not spread.reading, spread.selected or cards[0]
        elif intent in (*_SIDEWAYS, *DIRECTIONS, Intent.CONFIRM):
            if not spread.selected:
                self.select(cards[-1 if _SIDEWAYS.get(intent) == -1 and self._due != "keep" else 0])
            elif intent is Intent.CONFIRM:
                self._use(spread.selected)
            else:
                self.select(cards[(cards.index(spread.selected) + _SIDEWAYS.get(intent, 0)) % len(cards)])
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
        card, placing = self._spread.card_at(pointer.at), self._stage.placing
        if pointer.gesture is Gesture.SECONDARY:
            return self.steer(Intent.ROTATE)
        if pointer.gesture is Gesture.CLICK:
            self._stage.notice = ""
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
        if self._stage.placing:
            self._put_back()
            if card == self._spread.selected:
                return
        # Picking a card up can be taken back, so it needs no second tap.
        ready = card == self._spread.selected or self._verb == "plant"
        self.select(card)
        if ready:
            self._use(card)

    def _use(self, card: str) -> None:
        if (self._verb, card) not in self._options:
            self._stage.notice = _("This card fits nowhere.")
            self._app.sound(Effect.REFUSE)
        elif self._verb == "plant":
            self._pick_up(card)
        else:
            self._play(Move(self._view.seat, self._verb, card))

    def _pick_up(self, card: str) -> Placing:
        stage, seat, chosen = self._stage, self._view.seat, self._spread.chosen
        start = stage.farms[seat].camera.to_cells(chosen.pose.rect.center if chosen else (0, 0))
        placing = Placing(self._view, stage.deck, seat, card, start)
        self._spread.reading = False
        stage.hold(placing)
        self._app.sound(Effect.SLIDE)
        self._refresh()
        return placing

    def _put_back(self) -> None:
        self._stage.hold(None)
        self._pointer = None
        self._app.sound(Effect.BACK)
        self._refresh()

    def _steer_card(self, placing: Placing, intent: Intent) -> bool:
        stage = self._stage
        if intent not in (*DIRECTIONS, *_STEPS, *_TURNS, Intent.CONFIRM, Intent.BACK):
            return False
        if stage.look_at(placing.seat):
            return True
        if intent is Intent.BACK:
            self._put_back()
        elif intent is Intent.CONFIRM:
            self._lay(placing)
        elif intent in _TURNS:
            placing.turn(
                _TURNS[intent], None if self._pointer is None else stage.camera.to_cells(self._pointer)
            )
            self._app.sound(Effect.TURN)
        else:
            self._pointer = None
            moved = placing.step(_STEPS[intent]) if intent in _STEPS else placing.jump(DIRECTIONS[intent])
            placing.ghost.shake = 0 if moved else 0.5
            self._app.sound(Effect.SNAP if moved else Effect.REFUSE)
        stage.follow_card()
        return True

    def _aim_card(self, placing: Placing, pointer: Pointer) -> bool:
        stage = self._stage
        if stage.shown != placing.seat:
            return pointer.gesture is Gesture.CLICK and stage.look_at(placing.seat)
        at = stage.camera.to_cells(pointer.at)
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
        stage = self._stage
        if not self._carrying:
            card = self._spread.card_at(pointer.start)
            if card and self._verb == "plant" and not stage.placing:
                self._click(card)
            elif not (
                stage.placing
                and stage.placing.ghost.land.rect.collidepoint(stage.camera.to_cells(pointer.start))
            ):
                return False
            elif not pointer.touch:
                return False  # The card is always under a mouse, whose drag is for the camera.
        self._carrying = pointer.gesture is Gesture.DRAG
        if stage.placing:
            self._point(stage.placing, stage.camera.to_cells(pointer.at))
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
        stage, card = self._stage, self._spread.selected
        stage.headline = words.task(self._verb)
        if stage.placing:
            stage.headline = words.laying(self._app.controls.device)
        elif self._may_adopt and self._verb == "plant":
            stage.headline = _("Lay a card, or flip one to adopt it")
        stage.action = words.action(self._verb) if (self._verb, card) in self._options else ""
        if card and self._due == "keep":
            with suppress(RuleStopped):
                points = self._view.preview(Move(self._view.seat, "keep", card)).total
                stage.start_points = signed(points) if points else ""
        self._spread.arrange(0.28 if self._spread.reading else 0.16)
