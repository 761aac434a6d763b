"""The table of One Night World Cup: it stages the game's events, and takes a person's choices."""

from collections.abc import Sequence

from game.cup import events as cup_events
from game.cup.view import CupView
from game.events import Event
from game.match import Match
from game.moves import Move
from game.protocols import State, View
from scenes.cup.betting import Betting
from scenes.cup.board import Board, Focus
from scenes.cup.choosing import Choice, Cursor, Row
from scenes.cup.kits import kit_of
from scenes.cup.painter import Painter
from scenes.cup.previews import leader, offers
from scenes.cup.showdown import Showdown
from scenes.cup.words import Wording
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.menus.message import Message
from scenes.scene import Cabinet, Prompt
from scenes.table.role import Role
from scenes.table.table import Table
from sprites.canvas import Canvas
from sprites.cup.signs import Caption
from sprites.i18n import N_, _
from sprites.motion import Script
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune

_STEPS = {
    **DIRECTIONS,
    **dict.fromkeys((Intent.NEXT, Intent.ROTATE), (1, 0)),
    **dict.fromkeys((Intent.PREVIOUS, Intent.ROTATE_BACK), (-1, 0)),
}
_QUIET = 0.04
_CONFIRMING = {"hand_on": N_("Hand it on"), "do": N_("Do it"), "on": N_("Bet here"), "show": N_("Show it")}


def _of_cup(view: View) -> CupView:
    assert isinstance(view, CupView)
    return view


class CupTable(Table):
    tune = Tune.ANTHEM
    board: Board

    def __init__(self, app: Cabinet, match: Match, role: Role = Role.PLAY) -> None:
        super().__init__(app, match, role)
        self.wording = Wording(_of_cup(self.view).rulebook, match)
        self._choice: Choice | None = None
        self._carry_on = False  # The next choice follows straight from the last, with nothing to skip.
        self._taken_back: Move | None = None

    @property
    def choice(self) -> Choice | None:
        return self._choice if self.my_turn else None

    @property
    def busy(self) -> bool:
        return super().busy or self.board.busy

    def arrange(self) -> None:
        self._set_board()
        if self.paints_ahead:
            self._painter.prepare(self.app.canvas)

    def _set_board(self) -> None:
        view, canvas = _of_cup(self.view), self.app.canvas
        teams = {
            team.id: (kit_of(view, team, self.app.extra_mods), self.wording.terms(team))
            for team in view.teams
        }
        self.board = Board(
            canvas, self.area, self.wording, teams, self.near, self.app.settings.reduced_motion
        )
        self.board.show(view)
        self.board.land_marker()
        self._painter = Painter(self.board)

    def show(self, view: View) -> None:
        if self.board.near != self.near:
            self._set_board()  # The art is the same, and painting ahead would hold up each change of seat.
        self.board.show(_of_cup(view))
        self._display()

    def jump(self, state: State, viewer: int) -> None:
        super().jump(state, viewer)
        self.board.land_marker()  # A cover would freeze it in mid-air.

    def animate(self, events: Sequence[Event], after: View) -> Script:
        self.board.light(Focus())
        coming = _of_cup(after)
        # Running the rules for the next view costs as much as a frame, so it is done in a quiet one.
        chores = [leader, offers]
        if coming.to_act != (coming.seat,) or len(events) > 1:
            yield 0  # Making the move has used this frame's time.
        for wait in self._staged(events):
            while chores and wait > _QUIET:
                yield _QUIET
                wait -= _QUIET
                chores.pop()(coming)
            yield wait

    def _staged(self, events: Sequence[Event]) -> Script:
        betting, showdown = Betting(self, self.board), list[Event]()
        for count, event in enumerate(events):
            if showdown or isinstance(event, cup_events.BettingClosed):
                showdown.append(event)
            else:
                yield from betting(event, events[:count])
            if isinstance(event, cup_events.RoundEnded):
                yield from Showdown(self, self.board)(showdown)
                showdown = []

    def has_secrets(self, view: View) -> bool:
        seen = _of_cup(view)
        return any(seen.hands) or any(seen.handing)

    def betrays(self, view: View) -> bool:
        # Only a player whose cards are all of one team has no choice of what to hand on.
        return _of_cup(view).due == "hand_on"

    def begin_turn(self) -> None:
        choice = self._choice = Choice(_of_cup(self.view))
        if self._taken_back in choice.view.legal and self._taken_back:
            choice.select(self._taken_back.subject)
        elif self._carry_on:
            choice.begin(self.board)
        elif choice.row is Row.ACTIONS:
            self.sound(Effect.TURN)
        self._carry_on, self._taken_back = False, None
        self._display()

    def suggest(self, move: Move) -> None:
        if self.choice:
            self.choice.select(move.subject)
            self._moved()

    def prompts(self) -> list[Prompt]:
        choice = self.choice
        if not choice:
            return [Prompt(Intent.CONFIRM, _("Skip ahead"))]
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
            kind = "action" if choice.cursor.row is Row.ACTIONS else "team"
            words = self.wording.details(kind, choice.subject)
            self.app.stack.push(Message(self.app, self.named(kind, choice.subject), words))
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

    def update(self, dt: float) -> None:
        self.board.update(dt * self.app.settings.speed)
        super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        self._painter.draw(canvas, 0 if self.board.calm else self.app.pace.clock, self.app.detail)
        self.particles.draw(canvas)
        self.board.effects.draw(canvas)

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
        self._carry_on = move.verb == "do" and alone and not self.animator.busy

    def _click_again(self, choice: Choice) -> None:
        if choice.move:
            self._commit(choice.move)
        else:
            first = _("To back a team, first choose a bet below.") if choice.row is Row.ACTIONS else ""
            self.board.tell(caption=Caption(first or _("First pick one of your cards."), refusal=True))
            self.sound(Effect.REFUSE)

    @property
    def _can_go_back(self) -> bool:
        return _of_cup(self.view).action is not None and self.match.can_undo

    def _go_back(self) -> None:
        moves = [step.move for step in self.match.steps]
        self.undo()
        self._taken_back = moves[len(self.match.steps)]

    def _turn_page(self, pointer: Pointer) -> bool:
        layout = self.board.layout
        for pages, row in ((layout.teams, Row.TEAMS), (layout.keys, Row.ACTIONS)):
            for turner, step in zip(pages.turners, (-1, 1), strict=False):
                if pointer.gesture is Gesture.CLICK and turner.collidepoint(pointer.at):
                    pages.turn(step)
                    if self.choice and row in (Row.TEAMS, self.choice.row):
                        self.choice.put(Cursor(row, pages.showing[0]))
                    self._moved()
                    return True
        return False
