"""A match in play: whose turn it is, and who may look."""

from collections.abc import Iterator, Sequence
from functools import partial

from game import bots
from game.errors import RuleStopped
from game.events import ONLOOKER, Event
from game.match import Match, Step
from game.moves import Move
from game.progress.keeping import keep
from game.protocols import HUMAN, State, View
from scenes import destinations as to
from scenes.bar import rehearse_bar
from scenes.errand import Errand
from scenes.menus.message import Message
from scenes.scene import Cabinet
from scenes.table.role import Role
from scenes.table.showing import Showing
from scenes.table.thinking import Thinking, Thought, at_once
from sprites.i18n import _, language

_OPPONENT_PAUSE = 0.35
_FOLLOWING_PAUSE = 0.1  # Between two moves of one opponent.
_FORCED_PAUSE = 0.25


def _rehearsed(match: Match, move: Move) -> Step:
    step = match.rehearse(move)
    for seat in step.state.to_act:
        step.state.legal_moves(seat)  # Rules have a say in these too, and the state remembers it.
    return step


class Turns(Showing):
    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        self._people = [seat for seat, kind in enumerate(match.seats) if kind == HUMAN]
        near = next(iter(self._people), 0)
        super().__init__(app, match, ONLOOKER if self._shared else near, near)
        self.role = role
        self.my_turn = False  # Whether a person is choosing among `view.legal`.
        self._thinking: Thinking | None = None
        self._moving: Errand[Step] | None = None
        self._pads: dict[int, int] = {}  # The pad that each person holds, by seat.
        self._begun = self._halted = False
        self._rehearsal: Iterator[object] = iter(())

    # What a game provides.

    def begin_turn(self) -> None:
        """`my_turn` has become true. The first press must only select: it may be a late skip."""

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
        """Make a legal move. Under a slow mod, that may end some frames later."""
        self.my_turn, self._thinking = False, None
        self._moving = Errand(partial(_rehearsed, self.match, move), aside=self.app.pace.wary)
        if self.app.pace.waits_for(self._moving):
            self._take(self._moving)

    def _take(self, rehearsal: Errand[Step]) -> None:
        before, self._moving = self.match.state, None
        try:
            events = self.match.take(rehearsal.result())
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
        self._begun, self.my_turn, self._thinking, self._moving = True, False, None, None
        super().jump(state, viewer)

    def holds(self, seat: int, pad: int | None) -> bool:
        """Whether a press may speak for a seat: not if it has a pad, and this one is another person's."""
        own = self._pads.get(seat)
        return pad == own or pad not in self._pads.values() or own not in self.app.controls.pads.plugged

    def seat_person(self, seat: int, pad: int | None = None) -> None:
        if pad is not None:
            self._pads[seat] = pad
        self.jump(self.match.state, seat)

    # The scene.

    @property
    def busy(self) -> bool:
        return super().busy or self._thinking is not None or self._moving is not None

    @property
    def waiting(self) -> bool:
        return super().waiting or self._moving is not None

    def leave(self) -> None:
        super().leave()
        self._thinking = None

    def layout(self) -> None:
        super().layout()
        self._rehearsal = rehearse_bar(self.app.canvas, self.app.controls)
        if not self._begun:
            self._begun = True
            if not self.match.steps and self.role is not Role.WATCH:
                self._save()
                self.present(self.match.opening, self.match.state)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.app.pace.ahead["bar"] = self._rehearsal
        if self._moving and self._moving.done():
            self._take(self._moving)
        try:
            done = self._thinking.work(self.app, dt * self.app.settings.speed) if self._thinking else None
        except RuleStopped as error:
            self.halt(error)
            return
        if done and not (self.app.pace.real_time and self.app.home.busy):
            self._thinking = None
            done()
        self._advance()

    # Taking turns.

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
        occupied = self.animator.busy or self.my_turn or self._thinking or self._moving
        if occupied or self._halted or self.role is Role.WATCH:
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
                self._cover(seat)
                return
            self.seat_person(seat)
        self.my_turn = True
        self.begin_turn()
        self.app.redraw()

    def _cover(self, seat: int) -> None:
        """Hide the table until that person is at the screen."""
        raise NotImplementedError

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
        return not (self in self.app.stack.scenes[:-1] or self._moving or (self.match.over and self._halted))

    def _thought(self, bot: str, seat: int) -> Thought:
        effort = self.app.settings.effort or (bots.automatic_effort() if self.app.pace.real_time else 100)
        if self.match.rulebook.challenge and seat not in self._people:
            effort = 100  # Everyone meets the same opponent, on any machine.
        return bots.think(bot, self.match.state.view(seat), self.match.thought_seed, effort)

    def _save(self) -> None:
        if self.role is Role.PLAY:
            keep(self.app.home, self.match)
