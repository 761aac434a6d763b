"""What presses, a mouse and a finger do with a card that has been picked up."""

from collections.abc import Callable

from pygame import Vector2

from game.moves import Move
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.rice.cursor import cells
from scenes.rice.placing import Placing
from scenes.rice.tabletop import Tabletop
from scenes.scene import Cabinet, Prompt
from sprites.i18n import _
from sprites.rice.guides import STAR_SIZE
from sprites.sound.effects import Effect

STEPS = {Intent.NEXT: 1, Intent.PREVIOUS: -1}
TURNS = {Intent.ROTATE: 1, Intent.ROTATE_BACK: -1}
_STEADY = 8  # A pointer that has moved fewer points than this has not left the card that it clicked.
_CARRIED = 80  # A shorter drag may have been a careless click.


class Laying:
    def __init__(
        self,
        app: Cabinet,
        top: Tabletop,
        placing: Placing,
        play: Callable[[Move], object],
        clicked: Vector2 | None,
    ) -> None:
        """`clicked` is where a pointer picked the card up."""
        self._app, self._top, self.placing, self._play = app, top, placing, play
        self._clicked = clicked
        self._mouse: Vector2 | None = None  # Where it last was over the landscape.

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Intent.CONFIRM, _("Lay it"), "check"),
            Prompt(Intent.ROTATE, _("Turn it"), "turn"),
            Prompt(Intent.NEXT, _("Next fit"), "right"),
            Prompt(Intent.BACK, _("Put back"), "cross"),
        ]

    def steer(self, intent: Intent) -> bool:
        top, placing = self._top, self.placing
        if intent not in (*DIRECTIONS, *STEPS, *TURNS, Intent.CONFIRM):
            return False
        if top.look_at(placing.seat):
            return True
        if intent is Intent.CONFIRM:
            self._lay()
            return True
        if intent in TURNS:
            under = top.camera.to_cells(self._mouse) if self._mouse and placing.pointed else None
            moved = placing.turn(TURNS[intent], under)
        else:
            moved = placing.step(STEPS[intent]) if intent in STEPS else placing.shift(DIRECTIONS[intent])
        if not moved:
            placing.ghost.bump(DIRECTIONS.get(intent, (0, -1)))
        self._app.sound(Effect.REFUSE if not moved else Effect.TURN if intent in TURNS else self._snap)
        top.follow_card()
        return True

    def aim(self, pointer: Pointer) -> None:
        """Take a hover or a click outside the hand."""
        top, placing = self._top, self.placing
        clicks = pointer.gesture is Gesture.CLICK
        if top.shown != placing.seat:
            if clicks:
                top.look_at(placing.seat)
        elif pointer.touch:
            self._tap(pointer.at)
        elif not (self._mouse and self._mouse.distance_to(pointer.at) < 1):
            # A mouse that has not moved leaves the card where a key has put it.
            self._mouse = pointer.at
            top.show_every_fit()
            self._point(pointer.at)
        elif clicks and placing.eyed:
            placing.go(placing.eyed.position)
            self._app.sound(Effect.TURN)
        elif clicks:
            self._lay()

    def still_clicking(self, at: Vector2) -> bool:
        """Whether this may be the second half of the double click that picked the card up."""
        if self._clicked and self._clicked.distance_to(at) >= _STEADY:
            self._clicked = None
        return self._clicked is not None

    def leave_landscape(self) -> None:
        self._mouse = None

    def holds(self, at: Vector2) -> bool:
        return self.placing.ghost.rect.collidepoint(self._top.camera.to_cells(at))

    def carry(self, pointer: Pointer) -> None:
        """A mouse lays the card by dropping it. A finger hid it on the way, so it must tap once more."""
        self._clicked = None
        self._follow(self._top.camera.to_cells(pointer.at))
        if pointer.gesture is Gesture.DROP and pointer.touch:
            self.placing.settle()
        elif pointer.gesture is Gesture.DROP:
            self._mouse = pointer.at
            if not self.placing.refusal and pointer.at.distance_to(pointer.start) > _CARRIED:
                self._lay()

    @property
    def _snap(self) -> Effect:
        forecast = self.placing.forecast
        return Effect.REFUSE if not forecast else Effect.CHIP if forecast.squares else Effect.SNAP

    def _tap(self, at: Vector2) -> None:
        top, placing = self._top, self.placing
        cell = top.camera.to_cells(at)
        aimed = placing.cursor.under(cell, placing.position.turn)
        if top.turn_button.distance_to(at) < 22:
            self.steer(Intent.ROTATE)
        elif star := placing.eye(cell, (STAR_SIZE / 2 + 2) / top.camera.cell):
            placing.go(star.position)
            self._app.sound(self._snap)
        elif aimed == placing.position and cells(aimed).collidepoint(cell):
            self._lay()
        else:
            self._follow(cell)
            placing.settle()

    def _point(self, at: Vector2) -> None:
        camera = self._top.camera
        cell = camera.to_cells(at)
        star = self.placing.eye(cell, 0.4 * STAR_SIZE / camera.cell)
        self._follow(Vector2(cells(star.position).center) if star and not self.placing.eyed else cell)

    def _follow(self, cell: Vector2) -> None:
        if self.placing.point(cell) and not self.placing.refusal:
            self._app.sound(self._snap)

    def _lay(self) -> None:
        if self.placing.refusal:
            self.placing.ghost.shake()
            self._top.warn(self.placing.refusal)
            self._app.sound(Effect.REFUSE)
        else:
            self._play(self.placing.move)
