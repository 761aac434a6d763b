"""A match as one viewer sees it, still or animated.

A game's table draws from `view`, and from events as that viewer sees them. It is given nothing else.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from pygame import FRect
from pygame.typing import Point

from game.events import Event
from game.match import Match
from game.mods.loading import mod_files
from game.moves import Move
from game.protocols import State, View
from scenes.bar import above_bar
from scenes.names import Player
from scenes.scene import Cabinet, Scene
from scenes.table.answers import answers
from scenes.table.notices import Notices
from sprites import portraits
from sprites.canvas import Canvas
from sprites.i18n import language
from sprites.motion import Animator, Script
from sprites.particles import Particles
from sprites.portraits import Mood
from sprites.sound.effects import Effect

_REACTION = 2.5  # Seconds.


class Showing(Scene):
    ambient = True

    def __init__(self, app: Cabinet, match: Match, viewer: int, near: int) -> None:
        super().__init__(app)
        self.match = match
        app.pace.wary = app.pace.real_time and bool(mod_files(match.rulebook.game, match.rulebook.files))
        app.pace.lates, answers.pace = 0, app.pace
        self.players: Sequence[Player] = app.players(match)
        self.view = match.state.view(viewer)
        self.near = near  # The seat at the near side of the table.
        self.animator = Animator()  # For events. While it runs, nobody is to move.
        self.particles = Particles()
        self.area = FRect()  # Where to draw.
        self.notices = Notices(match.rulebook)
        self.hint_area = FRect()  # A hint's sentence hangs from its top. `arrange` may move it.
        self.reserved = 0.0  # Height above the bar that an owner keeps for controls of its own.
        self.paints_ahead = True  # An owner may prefer a quick first frame to smooth ones after it.
        self._reactions: dict[int, tuple[Mood, float]] = {}  # By seat, with the seconds left.
        self._foresight: Iterator[object] = iter(())

    # What a game provides.

    def arrange(self) -> None:
        """Work out where things go in `area`. `show` follows, and no animation is running."""
        raise NotImplementedError

    def show(self, view: View) -> None:
        """Make the table look just as this view says, at once. It also follows each animation."""
        raise NotImplementedError

    def animate(self, events: Sequence[Event], after: View) -> Script:
        """Take the table from what it shows to `after`. A new game's opening events start from nothing."""
        raise NotImplementedError

    def foresee(self, events: Sequence[Event], after: View) -> Iterator[object]:
        """Short steps for the spare time of that animation, which paint what it and `show` will need."""
        return iter(())

    def reconsider(self) -> None:
        """An answer of the rules has come late. Ask again for what the table lacks."""
        self.show(self.view)

    def place_of(self, move: Move) -> FRect | None:
        """Where a move is on screen, to be marked."""
        return None

    # What a game or an owner calls.

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def named(self, kind: str, id: str) -> str:
        """The name of a card, rule, team or action."""
        return self.match.rulebook.entry(kind, id).name(language())

    @property
    def thinking(self) -> int | None:
        """The seat that is working out a move."""
        return None

    def react(self, seat: int, mood: Mood) -> None:
        self._reactions[seat] = mood, _REACTION

    def mood(self, seat: int) -> Mood:
        if seat in self._reactions:
            return self._reactions[seat][0]
        return Mood.THINKING if seat == self.thinking else Mood.CALM

    def draw_portrait(self, canvas: Canvas, seat: int, centre: Point, size: float) -> None:
        portraits.draw(canvas, seat, self.players[seat].character, centre, size, self.mood(seat))

    def sound(self, effect: Effect, pitch: int = 0) -> None:
        if not self.animator.skipping:
            self.app.sound(effect, pitch)

    def moment(self, name: str) -> None:
        """Mark this frame as worth a picture."""
        if not self.animator.skipping:
            self.app.on_moment(name)

    def present(self, events: Sequence[Event], state: State) -> None:
        """Animate events that lead to a state."""

        def script() -> Script:
            yield from self.animate(seen, after)
            self.view = after
            self.show(after)

        self.skip()
        answers.forget()
        after = state.view(self.view.seat)
        seen = [event.seen_by(after.seat) for event in events]
        self._foresight = self.foresee(seen, after)
        self.animator.start(script())
        self._animate(0)

    def look_ahead(self, steps: Iterator[object]) -> None:
        """More for `foresee`, in a long animation. Painted at its start, they would oust what comes first."""
        self._foresight = chain(self._foresight, steps)

    def _animate(self, dt: float) -> None:
        self.animator.update(dt)
        if not self.animator.busy:
            self._foresight = iter(())
        self.app.pace.ahead["foresight"] = self._foresight

    def jump(self, state: State, viewer: int) -> None:
        """Show a state at once, as a seat, the ONLOOKER or the REFEREE sees it."""
        self.skip()
        self._reactions.clear()
        answers.forget()
        self.near = viewer if viewer >= 0 else self.near
        self.view = state.view(viewer)
        self.show(self.view)

    def skip(self) -> None:
        if self.animator.busy:
            self.animator.skip()
            self.particles.clear()

    # The scene.

    @property
    def busy(self) -> bool:
        return self.animator.busy or self.particles.busy or answers.waiting

    @property
    def waiting(self) -> bool:
        return answers.waiting and not self.animator.busy

    def leave(self) -> None:
        self.animator.clear()
        self._foresight = iter(())

    def layout(self) -> None:
        self.skip()
        self.area = above_bar(self.app.canvas)
        self.area.height -= self.reserved
        self.notices.take_from(self.app.canvas, self.area)
        self.hint_area = FRect(0, 0, min(self.area.width - 24, 520), 120)
        self.hint_area.midtop = self.area.centerx, self.area.top + 66
        self.arrange()
        self.show(self.view)

    def update(self, dt: float) -> None:
        for seat, (mood, left) in list(self._reactions.items()):
            self._reactions[seat] = mood, left - dt
            if left <= dt:
                del self._reactions[seat]
                self.app.redraw()
        self.particles.density = self.app.detail
        self.particles.update(dt * self.app.settings.speed)
        self._animate(dt * self.app.settings.speed)
        if not self.animator.busy and answers.have_come():
            self.reconsider()
            self.app.redraw()

    def draw_over(self, canvas: Canvas) -> None:
        self.notices.draw(canvas, self.view)
