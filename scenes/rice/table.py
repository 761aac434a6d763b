"""The Seasons of Rice table."""

from collections.abc import Callable, Sequence
from typing import Any

from game.events import Event
from game.match import Match
from game.moves import Move
from game.outcome import GameOver
from game.protocols import HUMAN, View
from game.rice import events as rice
from game.rice.view import RiceView
from scenes.input.intents import DIRECTIONS, Gesture, Intent, Pointer
from scenes.rice import words
from scenes.rice.card_animations import CardAnimations
from scenes.rice.choosing import Choosing
from scenes.rice.deck import Deck
from scenes.rice.field_animations import FieldAnimations
from scenes.rice.layout import Layout
from scenes.rice.painter import Painter
from scenes.rice.prepainting import paint_ahead
from scenes.rice.tabletop import Player, Tabletop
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
    tune = Tune.PASTORAL
    coached = False

    def __init__(self, app: Cabinet, match: Match, role: Role) -> None:
        super().__init__(app, match, role)
        self._deck = Deck(app, self.seen.rulebook)
        self.area = app.canvas.rect
        self.top = self._laid_out(self.seen)
        self.choosing: Choosing | None = None

    @property
    def seen(self) -> RiceView:
        return _rice(self.view)

    @property
    def busy(self) -> bool:
        return super().busy or self.top.busy

    @property
    def _players(self) -> list[Player]:
        seats = self.match.seats
        alone = seats.count(HUMAN) == 1
        return [Player(self.name(seat), alone and kind == HUMAN) for seat, kind in enumerate(seats)]

    def _layout(self, view: RiceView) -> Layout:
        kept = max(map(len, view.scoring_cards))
        return Layout(self.area, self.app.canvas.wide, self.near, kept, self.coached)

    def _laid_out(self, view: RiceView) -> Tabletop:
        return Tabletop(self.app, self._deck, self._layout(view), view, self._players)

    def arrange(self) -> None:
        """The layout depends on the view, so `show` makes it."""
        paint_ahead(self.app.canvas, self._deck, self._layout(self.seen), self.seen, self._players)

    def show(self, view: View) -> None:
        before, self.top = self.top, self._laid_out(_rice(view))
        self.top.take_over(before)
        interrupted, self.choosing = self.choosing, None
        if view.to_act and self.match.seats[view.to_act[0]] != HUMAN:
            self.top.say(words.waiting(self.name(view.to_act[0])))
        if self.my_turn:
            self.begin_turn()
        if interrupted and self.choosing:
            self.choosing.resume(interrupted)

    def has_secrets(self, view: View) -> bool:
        return _rice(view).season == "wet"

    def begin_turn(self) -> None:
        self.choosing = Choosing(self.app, self.top, self.seen, self.play)

    def suggest(self, move: Move) -> None:
        if self.choosing:
            self.choosing.suggest(move)

    def animate(self, events: Sequence[Event], after: View) -> Script:
        top = self.top
        self.choosing = None
        top.warn("")
        top.consult(None)
        if top.placing:
            top.placing.marked = False
        if self.match.steps:
            yield _SAVING
        cards, fields = CardAnimations(self, top), FieldAnimations(self, top)
        scripts: dict[type[Event], Callable[[Any], Script]] = {
            rice.Dealt: cards.dealt,
            rice.Chose: cards.chose,
            rice.Kept: cards.kept,
            rice.Laid: cards.laid,
            rice.Discarded: cards.discarded,
            rice.Given: cards.given,
            rice.Adopted: cards.adopted,
            rice.HandsSwapped: cards.swapped,
            rice.SeasonChanged: fields.season_changed,
            rice.PickStarted: fields.pick_started,
            rice.PaddyClosed: fields.closed,
            rice.PaddyScored: fields.scored,
            rice.EndReached: fields.end_reached,
            rice.TieBroken: fields.tie_broken,
            GameOver: fields.game_over,
        }
        for event in events:
            if top.piles.tucked and not isinstance(event, rice.PaddyScored | rice.PaddyClosed):
                top.draw_back()
            yield from scripts[type(event)](event)

    def prompts(self) -> list[Prompt]:
        prompts = self.choosing.prompts() if self.choosing else []
        if self._may_peek and all(prompt.intent is not Intent.PEEK for prompt in prompts):
            prompts.append(Prompt(Intent.PEEK, _("Other fields"), "eye"))
        if self.top.placing and self.choosing:
            prompts += [
                Prompt(Intent.ZOOM_IN, _("Zoom in"), "plus"),
                Prompt(Intent.ZOOM_OUT, _("Zoom out"), "minus"),
            ]
        return prompts

    @property
    def _may_peek(self) -> bool:
        return self.seen.phase != "keep"

    def steer(self, intent: Intent) -> bool:
        top = self.top
        consulting = top.consulted
        top.consult(None)
        if self.choosing and self.choosing.steer(intent):
            return True
        if intent is Intent.PEEK and self._may_peek:
            self._peek()
        elif intent in _ZOOMS:
            top.camera.zoom(_ZOOMS[intent])
            top.follow_card()
        elif intent in DIRECTIONS and top.camera.steered:
            top.camera.pan([-40 * each for each in DIRECTIONS[intent]])
        elif intent is Intent.BACK and self.choosing and top.shown != self.near:
            self._peek()
        else:
            return consulting is not None
        return True

    def aim(self, pointer: Pointer) -> None:
        top, gesture = self.top, pointer.gesture
        pointing = gesture in (Gesture.HOVER, Gesture.CLICK)
        kept = next((card for card, rect in top.kept_cards if rect.collidepoint(pointer.at)), None)
        top.consult(kept if pointing else None)
        if (
            pointing
            and self._may_peek
            and not top.piles.cleared
            and top.layout.window.collidepoint(pointer.at)
        ):
            if gesture is Gesture.CLICK:
                self._peek()
        elif top.consulted or (self.choosing and self.choosing.aim(pointer)):
            return
        elif gesture is Gesture.WHEEL:
            top.camera.zoom(_ZOOM**pointer.delta.y, pointer.at)
        elif gesture is Gesture.DRAG:
            top.camera.pan(pointer.delta)

    def _peek(self) -> None:
        self.top.look_at(1 - self.top.shown)
        self.sound(Effect.SLIDE)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.top.update(dt * self.app.settings.speed)

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(self.app, self.top)
        painter.draw(canvas)
        self.particles.draw(canvas)
        painter.draw_signs(canvas)
