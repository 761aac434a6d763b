"""The table of One Night World Cup, as a person makes their choices at it."""

from collections.abc import Generator, Iterator, Sequence

from game.match import Match
from game.moves import Move
from game.protocols import View
from scenes.cup import prepainting
from scenes.cup.board import Focus
from scenes.cup.choosing import Choice, Cursor, Row
from scenes.cup.facts import details
from scenes.cup.reasons import reason
from scenes.cup.staging import Staging, of_cup
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.menus.message import Message
from scenes.scene import Cabinet, Prompt
from scenes.table.hint import Mark
from scenes.table.role import Role
from sprites.cup.signs import Caption
from sprites.i18n import N_, _
from sprites.sound.effects import Effect

_STEPS = {
    **DIRECTIONS,
    **dict.fromkeys((Intent.NEXT, Intent.ROTATE), (1, 0)),
    **dict.fromkeys((Intent.PREVIOUS, Intent.ROTATE_BACK), (-1, 0)),
}
_CONFIRMING = {
    "hand_on": N_("Hand it on"),
    "do": N_("Do it"),
    "on": N_("Bet here"),
    "show": N_("Show it"),
    "discard": N_("Discard it"),
    "choose": N_("Choose this"),
}


class CupTable(Staging):
    def __init__(self, app: Cabinet, match: Match, role: Role = Role.PLAY) -> None:
        super().__init__(app, match, role)
        self._choice: Choice | None = None
        self._carry_on = False  # The next choice follows straight from the last, with nothing to skip.
        self._taken_back: Move | None = None
        self._previews: Iterator[object] = iter(())

    @property
    def choice(self) -> Choice | None:
        return self._choice if self.my_turn else None

    def arrange(self) -> None:
        self._previews = iter(())  # They are for the old board.
        super().arrange()

    def show(self, view: View) -> None:
        super().show(view)
        self._display()

    def has_secrets(self, view: View) -> bool:
        seen = of_cup(view)
        return any(seen.hands) or any(seen.handing)

    def betrays(self, view: View) -> bool:
        # Only a player whose cards are all of one team has no choice of what to hand on.
        return of_cup(view).due == "hand_on"

    def begin_turn(self) -> None:
        choice = self._choice = Choice(of_cup(self.view))
        if self._taken_back in choice.view.legal and self._taken_back:
            choice.select(self._taken_back.subject)
        elif self._carry_on:
            choice.begin(self.board)
        elif choice.row is Row.ACTIONS:
            self.sound(Effect.TURN)
        self._carry_on, self._taken_back = False, None
        self._display()
        self._previews = prepainting.for_turn(self.board, self.app.canvas, choice.view)

    def update(self, dt: float) -> None:
        super().update(dt)
        # Rules that have been late, and the chances, are too slow to run on a guess.
        if self.my_turn and not (self.app.pace.lates or self.board.gauges):
            self.app.pace.ahead["previews"] = self._previews

    def suggest(self, move: Move) -> None:
        if self.choice:
            self.choice.select(move.subject)
            self._moved()

    def reason(self, view: View, move: Move) -> Generator[None, None, str]:
        return reason(self.wording, of_cup(view), move)

    def point_out(self, marks: Sequence[Mark]) -> None:
        super().point_out(marks)
        for mark in marks:  # Of two on different pages, the last shows.
            choice = Choice(of_cup(self.view))
            choice.select(mark.move.subject)
            choice.display(self.board)

    def prompts(self) -> list[Prompt]:
        choice = self.choice
        if not choice:
            return super().prompts()
        prompts = []
        if not self.app.controls.pointing_now:
            prompts.append(
                Prompt(Intent.CONFIRM, _(_CONFIRMING[str(choice.view.due)]) if choice.move else _("Choose"))
            )
        if self._can_go_back:
            prompts.append(Prompt(Intent.BACK, _("Back"), "left"))
        if choice.cursor:
            prompts.append(Prompt(Intent.PEEK, _("Details"), "eye"))
        return prompts

    def steer(self, intent: Intent) -> bool:
        choice = self.choice
        if not choice:
            return False
        if intent in _STEPS:
            choice.step(self.board, *_STEPS[intent])
            self._moved()
        elif intent is Intent.CONFIRM and choice.move:
            self._commit(choice.move)
        elif intent is Intent.CONFIRM or (intent is Intent.BACK and choice.cursor and not choice.move):
            choice.begin(self.board)
            self._moved()
        elif intent is Intent.BACK and self._can_go_back:
            self._go_back()
        elif intent is Intent.PEEK and choice.cursor and choice.subject:
            row, view = choice.cursor.row, choice.view
            kind = "action" if row in (Row.ACTIONS, Row.OPTIONS) else "team"
            id = str(view.action) if row is Row.OPTIONS else choice.subject
            self.app.stack.push(
                Message(self.app, self.named(kind, id), details(self.wording, view, kind, id))
            )
        else:
            return False
        return True

    def aim(self, pointer: Pointer) -> None:
        choice = self.choice
        if self._turn_page(pointer) or not choice:
            return
        target = choice.under(self.board, pointer.at)
        # A mouse that only rests on a thing has not chosen it, so a click meant as a skip cannot commit.
        points = pointer.gesture is Gesture.CLICK or (
            pointer.gesture is Gesture.HOVER and bool(pointer.delta)
        )
        on_keys = pointer.gesture is Gesture.CLICK and self.board.layout.keys.rect.collidepoint(pointer.at)
        if (pointer.gesture is Gesture.SECONDARY or (on_keys and not target)) and self._can_go_back:
            self._go_back()
        elif pointer.gesture is Gesture.SECONDARY and target:
            choice.put(target)
            self.steer(Intent.PEEK)
        elif pointer.gesture is Gesture.CLICK and target and target == choice.cursor:
            self._click_again(choice)
        elif points and target and target != choice.cursor:
            choice.put(target)
            self._moved()

    def _display(self) -> None:
        if self.choice:
            self.choice.display(self.board)
        else:
            self.board.light(Focus())

    def _moved(self) -> None:
        self.sound(Effect.MOVE)
        self._display()

    def _commit(self, move: Move) -> None:
        if move not in self.view.legal:
            self.sound(Effect.REFUSE)  # The caption already says why.
            self.rumble(0.3, 0.08, move.seat)
            return
        self.sound(Effect.CONFIRM)
        self.play(move)
        state = self.match.state
        alone = tuple(state.to_act) == (move.seat,) and len(state.legal_moves(move.seat)) > 1
        self._carry_on = move.verb in ("do", "choose") and alone and not self.animator.busy

    def _click_again(self, choice: Choice) -> None:
        if choice.move:
            self._commit(choice.move)
        else:
            below = _("First choose one of the options below.") if choice.row is Row.OPTIONS else ""
            first = _("To back a team, first choose a bet below.") if choice.row is Row.ACTIONS else below
            self.board.tell(caption=Caption(first or _("First pick one of your cards."), refusal=True))
            self.sound(Effect.REFUSE)

    @property
    def _can_go_back(self) -> bool:
        view = of_cup(self.view)
        return (
            view.action is not None
            and view.actor == view.seat == self.match.last_decider
            and self.match.can_undo
        )

    def _go_back(self) -> None:
        moves = [step.move for step in self.match.steps]
        self.take_back()
        self._taken_back = next(iter(moves[len(self.match.steps) :]), None)

    def _turn_page(self, pointer: Pointer) -> bool:
        layout = self.board.layout
        keys = Row.OPTIONS if self.choice and self.choice.row is Row.OPTIONS else Row.ACTIONS
        for pages, row in ((layout.teams, Row.TEAMS), (layout.keys, keys)):
            for turner, step in zip(pages.turners, (-1, 1), strict=False):
                if pointer.gesture is Gesture.CLICK and turner.collidepoint(pointer.at):
                    pages.turn(step)
                    if self.choice and row in (Row.TEAMS, self.choice.row):
                        self.choice.put(Cursor(row, pages.showing[0]))
                    self._moved()
                    return True
        return False
