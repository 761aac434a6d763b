"""What a press does at a table, and the player's tools: hint, undo, redo and resigning."""

from collections.abc import Generator, Sequence
from functools import partial

from game import bots
from game.errors import RuleStopped
from game.moves import Move
from game.protocols import State, View
from scenes import destinations as to
from scenes.input.intents import Gesture, Intent, Pointer, Press
from scenes.scene import Prompt
from scenes.table.consent import Consent, ConsentOfAnother
from scenes.table.cover import Cover
from scenes.table.hint import Hint, Mark, draw_marks
from scenes.table.pause import Pause
from scenes.table.role import Role
from scenes.table.thinking import Thinking
from scenes.table.turns import Turns
from scenes.table.undoing import why_no_redo, why_no_undo
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _, language
from sprites.sound.effects import Effect


class Table(Turns):
    _hint: Hint | None = None
    _ahead: tuple[View, str, Thinking] | None = None  # A hint for that view, in that language.
    _steered = False  # Since the hint was asked for.
    _marks: Sequence[Mark] = ()

    # What a game provides.

    def steer(self, intent: Intent) -> bool:
        """Take a press, also out of turn. Returns whether it was used."""
        raise NotImplementedError

    def aim(self, pointer: Pointer) -> None:
        raise NotImplementedError

    def suggest(self, move: Move) -> None:
        """Select a hinted move, so that confirming would make it."""
        raise NotImplementedError

    def reason(self, view: View, move: Move) -> Generator[None, None, str]:
        """Why a move is good, in a sentence, from nothing but the view. It is worked out in slices."""
        yield
        subject = next((entry for entry in self.match.rulebook.entries if entry.id == move.subject), None)
        return _("Try {name}.").format(name=subject.name(language())[:60] if subject else move.subject)

    def is_held(self, move: Move) -> bool:
        """Whether the player has this move in hand, so that the table draws it large or with signs."""
        return False

    def point_out(self, marks: Sequence[Mark]) -> None:
        """Keep these moves marked and labelled, as a review does."""
        self._marks = marks

    # The tools.

    @property
    def hinted(self) -> Move | None:
        return self._hint.move if self._hint else None

    @property
    def hint_words(self) -> str:
        return self._hint.why if self._hint else _("Thinking…") if self._awaits_hint else ""

    def hint(self) -> None:
        """Think of one, or put away the one that shows."""
        if self._hint:
            self._hint = None
        elif self.my_turn and not self._thinking:
            self._thinking, self._steered = self._hint_thinking(), False

    def update(self, dt: float) -> None:
        super().update(dt)
        # It never makes the scene busy, so it costs no frames; and nothing at all for those who do not ask.
        if self.app.settings.uses_hints and self.my_turn and not (self._hint or self.busy):
            self._hint_thinking().work(self.app, dt)

    def finished(self) -> None:
        if self.role is Role.PLAY and self._people and "hint" not in self.match.aids:
            self._expect_hints(False)
        super().finished()

    def play(self, move: Move) -> None:
        self._hint = None
        super().play(move)

    def jump(self, state: State, viewer: int) -> None:
        self._hint = None
        super().jump(state, viewer)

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
        if self._moving:
            return _("The rules are still working out the last move.")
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
    def waiting(self) -> bool:
        return super().waiting or self._awaits_hint

    def leave(self) -> None:
        super().leave()
        self._ahead = None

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
            if self._moving or not self.steer(intent):
                self._pause()
        elif self._catch_up() and self.holds(self.near, press.pad):
            if intent is Intent.HINT:
                self.use(intent)
            elif self.steer(intent):
                self._steered = True
            elif intent is Intent.BACK:
                (self.hint if self._hint else self._pause)()

    def point(self, pointer: Pointer) -> None:
        click = pointer.gesture is Gesture.CLICK
        if click and self.hurry(Intent.CONFIRM):
            return
        note = self._hint.place(self.app.canvas, self.hint_area) if self._hint and click else None
        if click and self.notices.rect.collidepoint(pointer.at):
            self._look_up(rules=True)
        elif note and note.collidepoint(pointer.at):
            self._hint = None
        elif not self._moving:
            self._steered |= pointer.gesture is not Gesture.HOVER
            self.aim(pointer)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self._hint:
            move = self._hint.move
            self._hint.draw(
                canvas, self.hint_area, self.place_of(move), self.is_held(move), self.app.pace.clock
            )
        elif self._awaits_hint:
            panels.bubble(canvas, self.hint_words, self.hint_area, theme.GOLD, "bulb")
        draw_marks(canvas, [(mark, self.place_of(mark.move)) for mark in self._marks], self.area)

    @property
    def _awaits_hint(self) -> bool:
        return self.my_turn and self._thinking is not None

    def _hint_thinking(self) -> Thinking:
        if not (self._ahead and self._ahead[0] is self.view and self._ahead[1] == language()):
            self._ahead = self.view, language(), Thinking(self.near, self._thought_of_hint(), self._show_hint)
        return self._ahead[2]

    def _thought_of_hint(self) -> Generator[None, None, Hint | RuleStopped]:
        """A rule that stops it is told of only if the hint is asked for."""
        view = self.view
        try:
            move = yield from self._thought(bots.BOTS[-1], self.near)
            return Hint(move, (yield from self.reason(view, move)))
        except RuleStopped as error:
            return error

    def _expect_hints(self, expected: bool) -> None:
        if self.app.settings.uses_hints != expected:
            self.app.settings.uses_hints = expected
            self.app.home.save_settings()

    def _show_hint(self, hint: Hint | RuleStopped) -> None:
        if isinstance(hint, RuleStopped):
            self.halt(hint)
            return
        if not self._steered:  # Or a press meant for the player's own choice would make this move.
            self.suggest(hint.move)
        self._hint = hint
        self._expect_hints(True)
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
        may_answer = partial(self.holds, asked)
        self.app.stack.push(ConsentOfAnother(self.app, title, words.format(**names), yes, may_answer))

    def _look_up(self, rules: bool) -> None:
        self.skip()
        self.app.stack.push(to.Journal(self.match, self.view, rules))

    def _step_back(self) -> None:
        self.skip()
        self.match.undo()
        self._rewound()

    def _rewound(self) -> None:
        self._halted = False
        self._save()
        self.app.sound(Effect.SLIDE)
        self.jump(self.match.state, self.view.seat)

    def _pause(self) -> None:
        self.skip()
        self.app.stack.push(Pause(self.app, self))

    def _cover(self, seat: int) -> None:
        self.app.stack.push(Cover(self.app, self, seat))
