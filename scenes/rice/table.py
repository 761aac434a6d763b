"""The Seasons of Rice table."""

from collections.abc import Sequence

from game.events import Event
from game.match import Match
from game.moves import Move
from game.outcome import GameOver
from game.protocols import HUMAN, View
from game.rice import events as rice
from game.rice.view import RiceView
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.rice import words
from scenes.rice.choosing import Choosing
from scenes.rice.deck import Deck
from scenes.rice.drafting import Drafting
from scenes.rice.layout import Layout
from scenes.rice.painter import Painter
from scenes.rice.rehearsal import rehearse
from scenes.rice.scoring import Scoring
from scenes.rice.stage import Stage
from scenes.scene import Cabinet, Prompt
from scenes.table.role import Role
from scenes.table.table import Table
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.motion import Script
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune

_SAVING = 0.04  # Seconds that a move and its save have to themselves before an animation starts.
_ZOOM = 1.15
_ZOOMS = {Intent.ZOOM_IN: _ZOOM, Intent.ZOOM_OUT: 1 / _ZOOM}


def _rice(view: View) -> RiceView:
    assert isinstance(view, RiceView)
    return view


class RiceTable(Table):
    tune = Tune.RICE
    coached = False

    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        super().__init__(app, match, role)
        self._deck = Deck(app, self.seen.rulebook)
        self.area = app.canvas.rect
        self.stage = self._staged(self.seen)
        self.choosing: Choosing | None = None

    @property
    def seen(self) -> RiceView:
        return _rice(self.view)

    @property
    def busy(self) -> bool:
        return super().busy or self.stage.busy

    @property
    def _names(self) -> list[str]:
        return [self.name(seat) for seat in range(len(self.match.seats))]

    def _layout(self, view: RiceView) -> Layout:
        kept = max(map(len, view.scoring_cards))
        return Layout(self.area, self.app.canvas.wide, self.near, kept, self.coached)

    def _staged(self, view: RiceView, before: Stage | None = None) -> Stage:
        return Stage(self.app, self._deck, self._layout(view), view, self._names, before)

    def arrange(self) -> None:
        """The layout depends on the view, so `show` makes it."""
        rehearse(self.app.canvas, self._deck, self._layout(self.seen), self.seen, self._names)

    def show(self, view: View) -> None:
        self.stage = self._staged(_rice(view), self.stage)
        interrupted, self.choosing = self.choosing, None
        if view.to_act and self.match.seats[view.to_act[0]] != HUMAN:
            self.stage.headline = words.waiting(self.name(view.to_act[0]))
        if self.my_turn:
            self.begin_turn()
        if interrupted and self.choosing:
            self.choosing.resume(interrupted)

    def has_secrets(self, view: View) -> bool:
        return _rice(view).season == "wet"

    def begin_turn(self) -> None:
        self.choosing = Choosing(self.app, self.stage, self.seen, self.play)

    def suggest(self, move: Move) -> None:
        if self.choosing:
            self.choosing.suggest(move)

    def animate(self, events: Sequence[Event], after: View) -> Script:
        stage = self.stage
        self.choosing, stage.notice, stage.consulted, stage.urged = None, "", None, None
        if stage.placing:
            stage.placing.marked = False
        if self.match.steps:
            yield _SAVING
        cards, fields = Drafting(self), Scoring(self)
        for event in events:
            if stage.spread.tucked and not isinstance(event, rice.PaddyScored | rice.PaddyClosed):
                stage.draw_back()
            yield from self._script(event, cards, fields)

    def _script(self, event: Event, cards: Drafting, fields: Scoring) -> Script:
        match event:
            case rice.Dealt():
                return cards.dealt(event)
            case rice.Chose():
                return cards.chose(event)
            case rice.Kept():
                return cards.kept(event)
            case rice.Laid():
                return cards.laid(event)
            case rice.Discarded():
                return cards.discarded(event)
            case rice.Given():
                return cards.given(event)
            case rice.Adopted():
                return cards.adopted(event)
            case rice.HandsSwapped():
                return cards.swapped(event)
            case rice.SeasonChanged():
                return fields.season_changed(event)
            case rice.PickStarted():
                return fields.pick_started(event)
            case rice.PaddyClosed():
                return fields.closed(event)
            case rice.PaddyScored():
                return fields.scored(event)
            case rice.EndReached():
                return fields.end_reached()
            case rice.TieBroken():
                return fields.tie_broken(event)
            case GameOver():
                return fields.game_over(event)
        raise NotImplementedError(event)

    def prompts(self) -> list[Prompt]:
        prompts = self.choosing.prompts() if self.choosing else []
        if self._may_peek and all(prompt.intent is not Intent.PEEK for prompt in prompts):
            prompts.append(Prompt(Intent.PEEK, _("Other fields"), "eye"))
        if self.stage.placing and self.choosing:
            prompts += [
                Prompt(Intent.ZOOM_IN, _("Zoom in"), "plus"),
                Prompt(Intent.ZOOM_OUT, _("Zoom out"), "minus"),
            ]
        return prompts

    @property
    def _may_peek(self) -> bool:
        return self.seen.phase != "keep"

    def steer(self, intent: Intent) -> bool:
        stage = self.stage
        consulting, stage.consulted = stage.consulted, None
        if self.choosing and self.choosing.steer(intent):
            return True
        if intent is Intent.PEEK and self._may_peek:
            self._peek()
        elif intent in _ZOOMS:
            stage.camera.zoom(_ZOOMS[intent])
            stage.follow_card()
        elif intent in DIRECTIONS and stage.camera.steered:
            stage.camera.pan([-40 * each for each in DIRECTIONS[intent]])
        elif intent is Intent.BACK and self.choosing and stage.shown != self.near:
            self._peek()
        else:
            return consulting is not None
        return True

    def aim(self, pointer: Pointer) -> None:
        stage, gesture = self.stage, pointer.gesture
        pointing = gesture in (Gesture.HOVER, Gesture.CLICK)
        kept = next((card for card, rect in stage.kept_cards if rect.collidepoint(pointer.at)), None)
        stage.consulted = kept if pointing else None
        if (
            pointing
            and self._may_peek
            and not stage.spread.cleared
            and stage.layout.window.collidepoint(pointer.at)
        ):
            if gesture is Gesture.CLICK:
                self._peek()
        elif stage.consulted or (self.choosing and self.choosing.aim(pointer)):
            return
        elif gesture is Gesture.WHEEL:
            stage.camera.zoom(_ZOOM**pointer.delta.y, pointer.at)
        elif gesture is Gesture.DRAG:
            stage.camera.pan(pointer.delta)

    def _peek(self) -> None:
        self.stage.look_at(1 - self.stage.shown)
        self.sound(Effect.SLIDE)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.stage.update(dt * self.app.settings.speed)

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(self.app, self.stage)
        painter.draw(canvas)
        self.particles.draw(canvas)
        painter.draw_signs(canvas)
