"""A match in play: whose turn it is, who may look, and what a press does."""

from collections.abc import Sequence

from game import bots
from game.errors import RuleStopped
from game.events import ONLOOKER, Event
from game.match import Match
from game.moves import Move
from game.protocols import HUMAN, State, View
from scenes import destinations as to
from scenes.bar import rehearse_bar
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.memory import make_room
from scenes.menus.message import Message
from scenes.scene import Cabinet, Prompt
from scenes.table.cover import Cover
from scenes.table.pause import Pause
from scenes.table.role import Role
from scenes.table.showing import Showing
from scenes.table.thinking import Thinking, Thought, at_once
from sprites.i18n import _
from sprites.sound.effects import Effect

_OPPONENT_PAUSE = 0.35
_FOLLOWING_PAUSE = 0.1  # Between two moves of one opponent.
_FORCED_PAUSE = 0.25


class Table(Showing):
    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        self._people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN]
        near = next(iter(self._people), 0)
        super().__init__(app, match, ONLOOKER if self._shared else near, near)
        self.role = role
        self.my_turn = False  # Whether a person is choosing among `view.legal`.
        self._thinking: Thinking | None = None
        self._pads: dict[int, int] = {}  # The pad that each person holds, by seat.
        self._begun = self._halted = False

    # What a game provides.

    def begin_turn(self) -> None:
        """`my_turn` has become true. The first press must only select: it may have been meant as a skip."""

    def steer(self, intent: Intent) -> bool:
        """Take a press, also out of turn. Returns whether it was used."""
        raise NotImplementedError

    def aim(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def suggest(self, move: Move) -> None:
        """Select a hinted move, so that confirming would make it."""
        raise NotImplementedError

    def has_secrets(self, view: View) -> bool:
        """Whether people who share the screen need a cover between their turns now."""
        return True

    def betrays(self, view: View) -> bool:
        """Whether making a forced move unasked would now tell the others something about a hand."""
        return False

    # What a tutorial may change.

    def opponent(self, seat: int) -> Thought:
        return self._thought(self.match.seats[seat], seat)

    def finished(self) -> None:
        make_room(self.app.canvas.cache)
        self.app.stack.replace(to.Results(self.match, self.role))

    # What a game or an owner calls.

    @property
    def thinking(self) -> int | None:
        """The seat that is working out a move."""
        return self._thinking.seat if self._thinking else None

    def rumble(self, strength: float, seconds: float, seat: int | None = None) -> None:
        if self._people and not self.animator.skipping:
            self.app.controls.pads.rumble(strength, seconds, None if seat is None else self._pads.get(seat))

    def play(self, move: Move) -> None:
        """Make a legal move."""
        before = self.match.state
        self.my_turn, self._thinking = False, None
        try:
            events = self.match.play(move)
        except RuleStopped as error:
            self.halt(error)
            return
        self._save()
        if self._shared and self._must_hide(before, events):
            self.jump(before, ONLOOKER)
        self.present(events, self.match.state)

    def halt(self, error: RuleStopped) -> None:
        """A rule has passed a limit. The game stays as it was, and a person may try another move."""
        self._halted, self._thinking = not self._choosing(), None
        self.app.stack.push(Message(self.app, _("A rule has stopped the game"), str(error)))

    def jump(self, state: State, viewer: int) -> None:
        self.skip()
        self._begun, self.my_turn, self._thinking = True, False, None
        super().jump(state, viewer)

    def hint(self) -> None:
        if self.my_turn and not self._thinking:
            self._thinking = Thinking(self.near, self._thought(bots.BOTS[-1], self.near), self.suggest)

    def undo(self) -> None:
        if self.match.can_undo:
            self.skip()
            self.match.undo()
            self._rewound()

    def redo(self) -> None:
        if self.match.can_redo:
            self.skip()
            self.match.redo()
            self._rewound()

    # The scene.

    @property
    def busy(self) -> bool:
        return super().busy or self._thinking is not None

    def layout(self) -> None:
        super().layout()
        rehearse_bar(self.app.canvas, self.app.controls)
        if not self._begun:
            self._begun = True
            if not self.match.steps and self.role is not Role.WATCH:
                self._save()
                self.present(self.match.opening, self.match.state)

    def tools(self) -> list[Prompt]:
        tools = [Prompt(Intent.HELP, _("Log"), "book"), Prompt(Intent.MENU, _("Menu"), "menu")]
        extras = [
            Prompt(Intent.UNDO, _("Undo"), "undo", self.match.can_undo),
            Prompt(Intent.REDO, _("Redo"), "redo", self.match.can_redo),
            Prompt(Intent.HINT, _("Hint"), "bulb", self.my_turn),
        ]
        controls = self.app.controls
        if controls.pointing_now and self._people:
            return extras + tools  # Buttons keep their places, or a click meant for one would hit another.
        # A pad with no button to spare finds these in the pause menu.
        return [tool for tool in extras if tool.able and controls.reaches(tool.intent)] + tools

    def press(self, press: Press) -> None:
        intent = press.intent
        if intent is Intent.MENU:
            self._pause()
        elif intent is Intent.HELP:
            self.skip()
            self.app.stack.push(to.Journal(self.match, self.view))
        elif intent in (Intent.UNDO, Intent.REDO):
            (self.undo if intent is Intent.UNDO else self.redo)()
        elif self._hurry() and self.holds(self.near, press.pad):
            if intent is Intent.HINT:
                self.hint()
            elif not self.steer(intent) and intent is Intent.BACK:
                self._pause()

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture not in (Gesture.CLICK, Gesture.SECONDARY) or self._hurry():
            self.aim(pointer)

    def update(self, dt: float) -> None:
        super().update(dt)
        try:
            done = self._thinking.work(self.app, dt * self.app.settings.speed) if self._thinking else None
        except RuleStopped as error:
            self.halt(error)
            return
        if done and not (self.app.real_time and self.app.home.busy):
            self._thinking = None
            done()
        self._advance()

    # Taking turns.

    def holds(self, seat: int, pad: int | None) -> bool:
        """Whether a press may speak for a seat: not if it has a pad, and this one is another person's."""
        own = self._pads.get(seat)
        return pad == own or pad not in self._pads.values() or own not in self.app.controls.pads.plugged

    def seat_person(self, seat: int, pad: int | None = None) -> None:
        if pad is not None:
            self._pads[seat] = pad
        self.jump(self.match.state, seat)

    @property
    def _shared(self) -> bool:
        return len(self._people) > 1

    def _choosing(self) -> list[int]:
        """The people who have a real choice to make, the one at the screen first."""
        state = self.match.state
        asked = self._shared and self.betrays(self.view)
        people = (seat for seat in state.to_act if seat in self._people)
        seats = [seat for seat in people if asked or len(state.legal_moves(seat)) > 1]
        return sorted(seats, key=lambda seat: seat != self.view.seat)

    def _advance(self) -> None:
        if self.animator.busy or self.my_turn or self._thinking or self._halted or self.role is Role.WATCH:
            return
        state, choosing = self.match.state, self._choosing()
        forced = [seat for seat in state.to_act if seat in self._people and seat not in choosing]
        if state.over:
            self._halted = True
            self.finished()
        elif forced:
            move = state.legal_moves(forced[0])[0]
            self._thinking = Thinking(move.seat, at_once(move), self.play, _FORCED_PAUSE)
        elif choosing:
            self._call(choosing[0])
        else:
            seat = state.to_act[0]
            goes_on = any(step.move.seat == seat for step in self.match.steps[-1:])
            pause = 0 if len(state.to_act) > 1 else _FOLLOWING_PAUSE if goes_on else _OPPONENT_PAUSE
            self._thinking = Thinking(seat, self.opponent(seat), self.play, pause)

    def _call(self, seat: int) -> None:
        if seat != self.view.seat:
            if self.has_secrets(self.view):
                self.jump(self.match.state, ONLOOKER)
                self.app.stack.push(Cover(self.app, self, seat))
                return
            self.seat_person(seat)
        self.my_turn = True
        self.begin_turn()
        self.app.redraw()

    def _must_hide(self, before: State, events: Sequence[Event]) -> bool:
        """Whether the others will be looking by the time that these events are shown."""
        viewer, after = self.view.seat, self.match.state
        alone = tuple(before.to_act) == tuple(after.to_act) == (viewer,)
        goes_on = alone or (viewer in after.to_act and not any(event.reveals for event in events))
        return viewer != ONLOOKER and not goes_on and self.has_secrets(self.view)

    def _hurry(self) -> bool:
        """Skip what is animating. Returns whether the table is still there to take the press."""
        self.skip()
        if self._thinking:
            self._thinking.hurry()
        self._advance()
        return self not in self.app.stack.scenes[:-1] and not (self.match.state.over and self._halted)

    def _thought(self, bot: str, seat: int) -> Thought:
        effort = self.app.settings.effort or (bots.automatic_effort() if self.app.real_time else 100)
        seed = (self.match.seed or 0) * 1000 + len(self.match.steps)
        return bots.think(bot, self.match.state.view(seat), seed, effort)

    def _rewound(self) -> None:
        self._halted = False
        self._save()
        self.app.sound(Effect.SLIDE)
        self.jump(self.match.state, self.view.seat)

    def _save(self) -> None:
        if self.role is Role.PLAY:
            self.app.home.saves.save(self.match)

    def _pause(self) -> None:
        self.skip()
        self.app.stack.push(Pause(self.app, self))
