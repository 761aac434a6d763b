"""A match in play: whose turn it is, who may look, and what a press does."""

from collections.abc import Sequence
from functools import partial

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
from scenes.table.consent import Consent
from scenes.table.cover import Cover
from scenes.table.hint import Hint
from scenes.table.pause import Pause
from scenes.table.role import Role
from scenes.table.showing import Showing
from scenes.table.thinking import Thinking, Thought, at_once
from scenes.table.undoing import why_no_redo, why_no_undo
from sprites.canvas import Canvas
from sprites.i18n import _, language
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
        self._hint: Hint | None = None
        self._begun = self._halted = False

    # What a game provides.

    def begin_turn(self) -> None:
        """`my_turn` has become true. The first press must only select: it may be a late skip."""

    def steer(self, intent: Intent) -> bool:
        """Take a press, also out of turn. Returns whether it was used."""
        raise NotImplementedError

    def aim(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def suggest(self, move: Move) -> None:
        """Select a hinted move, so that confirming would make it."""
        raise NotImplementedError

    def why(self, move: Move) -> str:
        """The sentence that goes with a hint."""
        subject = next((entry for entry in self.match.rulebook.entries if entry.id == move.subject), None)
        return _("Try {name}.").format(name=subject.name(language())[:60] if subject else move.subject)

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

    @property
    def hinted(self) -> Move | None:
        return self._hint.move if self._hint else None

    def rumble(self, strength: float, seconds: float, seat: int | None = None) -> None:
        if self._people and not self.animator.skipping:
            self.app.controls.pads.rumble(strength, seconds, None if seat is None else self._pads.get(seat))

    def play(self, move: Move) -> None:
        """Make a legal move."""
        before = self.match.state
        self.my_turn, self._thinking, self._hint = False, None, None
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
        self.app.stack.push(Message(self.app, _("A rule has stopped the game"), error.shown(language())))

    def jump(self, state: State, viewer: int) -> None:
        self.skip()
        self._begun, self.my_turn, self._thinking, self._hint = True, False, None, None
        super().jump(state, viewer)

    def hint(self) -> None:
        """Think of one, or put away the one that shows."""
        if self._hint:
            self._hint = None
        elif self.my_turn and not self._thinking:
            self._thinking = Thinking(self.near, self._thought(bots.BOTS[-1], self.near), self._show_hint)

    def take_back(self) -> None:
        """Go back a step within a turn. Unlike an undo, that is nobody else's business."""
        if self.match.last_decider == self.view.seat:
            self._step_back()
        else:
            self.use(Intent.UNDO)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.aids.add("undo")
            self._step_back()

    def redo(self) -> None:
        if self.match.can_redo:
            self.skip()
            self.match.redo()
            self._rewound()

    def why_not(self, tool: Intent) -> str:
        """Why a hint, an undo or a redo is not possible now. Empty if it is."""
        if tool is Intent.HINT:
            return "" if self.my_turn else _("A hint is for your own turn.")
        if tool is Intent.UNDO:
            return why_no_undo(self.match)
        return why_no_redo(self.match, self.view.seat, self._shared)

    def use(self, tool: Intent, pad: int | None = None) -> None:
        if why := self.why_not(tool):
            self.app.sound(Effect.REFUSE)
            self.app.toasts.tell(why)
        elif tool is Intent.UNDO:
            self._ask_to_undo(pad)
        else:
            (self.hint if tool is Intent.HINT else self.redo)()

    def offer_to_resign(self) -> None:
        def resign() -> None:
            self.match.resigned, self._halted = seat, True
            self._save()
            self.finished()

        seat = next(iter(self._choosing()), self.near)
        title = _("Does {name} resign?").format(name=self.name(seat)) if self._shared else _("Resign?")
        words = _("The game ends here for everyone, and counts as a loss.")
        self.app.stack.push(Consent(self.app, title, words, (_("Resign"), resign), partial(self.holds, seat)))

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
            Prompt(Intent.REDO, _("Redo"), "redo", not self.why_not(Intent.REDO)),
            Prompt(Intent.HINT, _("Hint"), "bulb", self.my_turn),
        ]
        controls = self.app.controls
        if controls.pointing_now and self._people:
            return extras + tools  # Buttons keep their places, or a click meant for one would hit another.
        return [tool for tool in extras if tool.able and controls.reaches(tool.intent)] + tools

    def hurry(self, intent: Intent) -> bool:
        # Back has to reach the menu while an opponent thinks, and always when there are only opponents.
        waiting = not self.my_turn if intent is Intent.CONFIRM else self.animator.busy and bool(self._people)
        if not waiting or self.animator.held:
            return False
        self._catch_up()
        return True

    def press(self, press: Press) -> None:
        intent = press.intent
        if intent is Intent.MENU:
            self._pause()
        elif intent is Intent.HELP:
            self._look_up(rules=False)
        elif intent in (Intent.UNDO, Intent.REDO):
            self.use(intent, press.pad)
        elif intent in (Intent.CONFIRM, Intent.BACK) and self.hurry(intent):
            return
        elif intent is Intent.BACK and not self.my_turn:
            if not self.steer(intent):
                self._pause()
        elif self._catch_up() and self.holds(self.near, press.pad):
            if intent is Intent.HINT:
                self.use(intent)
            elif not self.steer(intent) and intent is Intent.BACK:
                (self.hint if self._hint else self._pause)()

    def point(self, pointer: Pointer) -> None:
        click = pointer.gesture is Gesture.CLICK
        if click and self.hurry(Intent.CONFIRM):
            return
        if click and self.notices.rect.collidepoint(pointer.at):
            self._look_up(rules=True)
        elif (
            click
            and self._hint
            and self._hint.place(self.app.canvas, self.hint_area).collidepoint(pointer.at)
        ):
            self._hint = None
        else:
            self.aim(pointer)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self._hint:
            self._hint.draw(canvas, self.hint_area, self.place_of(self._hint.move), self.app.pace.clock)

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
        if self.match.over:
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

    def _catch_up(self) -> bool:
        """Skip what is animating. Returns whether the table is still there to take a press."""
        self.skip()
        if self._thinking:
            self._thinking.hurry()
        self._advance()
        return self not in self.app.stack.scenes[:-1] and not (self.match.over and self._halted)

    def _show_hint(self, move: Move) -> None:
        self.suggest(move)
        self._hint = Hint(move, self.why(move))
        self.match.aids.add("hint")
        self._save()

    def _ask_to_undo(self, pad: int | None) -> None:
        """On a shared screen, once the turn has passed on, it takes two to take a move back."""
        mover, steps = self.match.last_decider, self.match.steps
        others = [seat for seat in self._choosing() if seat != mover]
        if mover is None or not self._shared or (steps[-1].move.seat == mover and mover in self._choosing()):
            self.undo()
            return
        # With one keyboard there is no telling who pressed, so the move's own player is the one to ask.
        by_mover = pad is not None and pad == self._pads.get(mover)
        asked = others[0] if by_mover and others else mover
        names = {"mover": self.name(mover), "asked": self.name(asked)}
        words = _("{mover} would make that move again. {asked}, do you agree?")
        if asked == mover:
            words = _("The last move was yours, {asked}. Do you agree to take it back?")
        title, yes = _("A question for {asked}").format(**names), (_("I agree"), self.undo)
        self.skip()
        self.app.stack.push(Consent(self.app, title, words.format(**names), yes, partial(self.holds, asked)))

    def _look_up(self, rules: bool) -> None:
        self.skip()
        self.app.stack.push(to.Journal(self.match, self.view, rules))

    def _thought(self, bot: str, seat: int) -> Thought:
        effort = self.app.settings.effort or (bots.automatic_effort() if self.app.real_time else 100)
        seed = (self.match.seed or 0) * 1000 + len(self.match.steps)
        return bots.think(bot, self.match.state.view(seat), seed, effort)

    def _step_back(self) -> None:
        self.skip()
        self.match.undo()
        self._rewound()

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
