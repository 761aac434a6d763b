"""The Seasons of Rice table."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any

from pygame import FRect

from game.events import CounterSet, Event, TwistsDrawn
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
from scenes.rice.cursor import cells
from scenes.rice.deck import Deck
from scenes.rice.farm import counters_in_play
from scenes.rice.field_animations import FieldAnimations
from scenes.rice.layout import Layout, Needs
from scenes.rice.painter import Painter
from scenes.rice.prepainting import Prepainting
from scenes.rice.reasons import reason
from scenes.rice.tabletop import Guidance, Tabletop
from scenes.scene import Cabinet, Prompt
from scenes.table.hint import Mark
from scenes.table.role import Role
from scenes.table.table import Table
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.motion import Script
from sprites.rice import guides, hud
from sprites.rice.cards import ASPECT
from sprites.sound.effects import Effect
from sprites.sound.tunes import Tune

_SAVING = 0.04  # Seconds that a move and its save have to themselves before an animation starts.
_MOST_FORESEEN = 24  # Events of one move.
_ZOOM = 1.15
_BROWSES = {Intent.UP: 1, Intent.RIGHT: 1, Intent.NEXT: 1, Intent.LEFT: -1, Intent.PREVIOUS: -1}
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
        self._prepainting = Prepainting(app)
        self._next: Tabletop | None = None  # Laid out ahead, for the end of an animation.
        self._arrival: tuple[object, Iterator[object]] | None = None  # A zoom, and steps for its end.

    @property
    def seen(self) -> RiceView:
        return _rice(self.view)

    @property
    def busy(self) -> bool:
        return super().busy or self.top.busy

    @property
    def waiting(self) -> bool:
        """Under slow rules, a card without a star may only be one whose star is still to come."""
        return super().waiting or (self.top.survey.busy and self.app.pace.lates > 0)

    @property
    def guidance(self) -> Guidance:
        marks = (Mark(self.hinted),) if self.hinted else tuple(self._marks)
        return Guidance(marks=marks, aided=self.app.settings.aids)

    @property
    def _advised(self) -> bool:
        return self.coached or self.hinted is not None

    def _layout(self, view: RiceView) -> Layout:
        plate = hud.plate_height(len(view.rulebook.things) + 1, len(counters_in_play(view)))
        needs = Needs(max(map(len, view.scoring_cards)), plate, self._advised)
        return Layout(self.area, self.app.canvas.wide, self.near, needs)

    def _laid_out(self, view: RiceView) -> Tabletop:
        return Tabletop(self.app, self._deck, self._layout(view), view, self.players, self.guidance)

    def arrange(self) -> None:
        """The layout depends on the view, so `show` makes it."""
        self.hint_area = self._layout(self.seen).coach
        self._prepainting, self._next = Prepainting(self.app), None

    def place_of(self, move: Move) -> FRect | None:
        top = self.top
        if move.position and top.shown == move.seat:
            return top.camera.rect_of(cells(move.position))
        card = None if move.position else top.piles.find(move.subject)
        return card.pose.rect(ASPECT) if card else None

    def show(self, view: View) -> None:
        before, ready, self._next = self.top, self._next, None
        fits = ready and ready.view is view and ready.guidance == self.guidance
        self.top = ready if ready and fits else self._laid_out(_rice(view))
        self.top.take_over(before)
        self.app.pace.ahead["freeing"] = iter([before])  # Its many forecasts take a frame's time to free.
        interrupted, self.choosing = self.choosing, None
        if view.to_act and self.match.seats[view.to_act[0]] != HUMAN:
            self.top.say(words.waiting(self.name(view.to_act[0])))
        if self.my_turn:
            self.begin_turn()
        if interrupted and self.choosing:
            self.choosing.resume(interrupted)

    def leave(self) -> None:
        super().leave()
        self.choosing = self._arrival = None  # They refer to the table, and would keep it alive.

    def reconsider(self) -> None:
        self.top.foresee()
        if self.choosing and not self.top.placing:
            self.choosing.refresh()

    def has_secrets(self, view: View) -> bool:
        return _rice(view).season == "wet"

    def begin_turn(self) -> None:
        self.choosing = Choosing(self.app, self.top, self.play)

    def suggest(self, move: Move) -> None:
        if self.choosing:
            self.choosing.suggest(move)

    def reason(self, view: View, move: Move) -> Generator[None, None, str]:
        return reason(_rice(view), move)

    def is_held(self, move: Move) -> bool:
        placing = self.top.placing
        return (
            placing.move == move if placing else not move.position and self.top.piles.selected == move.subject
        )

    def point_out(self, marks: Sequence[Mark]) -> None:
        def is_low(move: Move) -> bool:
            """Its label then goes under it, clear of the edge where it joins the others."""
            laid = [cells(card.position).centery for card in self.seen.landscapes[move.seat].cards]
            return move.position is not None and cells(move.position).centery * len(laid) > sum(laid)

        super().point_out([mark._replace(under=is_low(mark.move)) for mark in marks])

    def animate(self, events: Sequence[Event], after: View) -> Script:
        top = self.top
        self.choosing = None
        top.put_down()
        if self.match.steps:
            yield _SAVING
        cards, fields = CardAnimations(self, top), FieldAnimations(self, top)
        scripts: dict[type[Event], Callable[[Any], Script]] = {
            rice.Dealt: cards.dealt,
            rice.HandsDealt: cards.hands_dealt,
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
            rice.RuleScored: fields.scored,
            CounterSet: fields.counter_set,
            TwistsDrawn: fields.twists_drawn,
            rice.WetEnded: fields.wet_ended,
            rice.EndReached: fields.end_reached,
            rice.TieBroken: fields.tie_broken,
            GameOver: fields.game_over,
        }
        for event in events:
            of_paddy = (
                event.paddy
                if isinstance(event, rice.RuleScored)
                else isinstance(event, rice.PaddyClosed | CounterSet)
            )
            if top.piles.tucked and not of_paddy:
                top.draw_back()
            yield from scripts[type(event)](event)

    def foresee(self, events: Sequence[Event], after: View) -> Iterator[object]:
        canvas, fields = self.app.canvas, FieldAnimations(self, self.top)
        for event in events[:_MOST_FORESEEN]:
            yield from fields.foresee(event)
        top = self._next = self._laid_out(_rice(after))
        yield None
        yield from top.survey.rest(self.app)
        yield from canvas.rehearse(Painter(self, top).rehearse)
        if top.view.due == "plant":
            yield from canvas.rehearse(guides.paint_beads)

    def prompts(self) -> list[Prompt]:
        if self.top.consulted and not self.app.controls.pointing_now:
            return [Prompt(Intent.NEXT, _("Next card"), "right"), Prompt(Intent.BACK, _("Back"), "left")]
        prompts = self.choosing.prompts() if self.choosing else []
        if self._may_peek and all(prompt.intent is not Intent.PEEK for prompt in prompts):
            prompts.append(Prompt(Intent.PEEK, _("Other fields"), "eye"))
        if self.choosing and self._may_consult and not self.app.controls.pointing_now:
            prompts.append(Prompt(Intent.UP, _("Small cards"), "eye"))
        if self.top.placing and self.choosing:
            prompts += [
                Prompt(Intent.ZOOM_IN, _("Zoom in"), "plus"),
                Prompt(Intent.ZOOM_OUT, _("Zoom out"), "minus"),
            ]
        return prompts

    @property
    def _may_peek(self) -> bool:
        return self.seen.phase != "keep"

    @property
    def _may_consult(self) -> bool:
        top = self.top
        return bool(top.kept_cards) and not (top.placing or top.piles.reading or top.camera.steered)

    def _consult(self, intent: Intent) -> None:
        """Step through the small cards, showing each large. Any other press leaves them."""
        top = self.top
        cards = [card for card, _rect in top.small_cards]
        if intent in _BROWSES:
            place = cards.index(top.consulted) + _BROWSES[intent] if top.consulted in cards else 0
            top.consult(cards[place % len(cards)])
        else:
            top.consult(None)
        self.sound(Effect.MOVE if top.consulted else Effect.BACK)

    def steer(self, intent: Intent) -> bool:
        top = self.top
        if top.placing:
            top.consult(None)
        if top.consulted or (intent is Intent.UP and self._may_consult):
            self._consult(intent)
            return True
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
            return False
        return True

    def aim(self, pointer: Pointer) -> None:
        top, gesture = self.top, pointer.gesture
        pointing = gesture in (Gesture.HOVER, Gesture.CLICK)
        small = next((card for card, rect in top.small_cards if rect.collidepoint(pointer.at)), None)
        top.consult(small if pointing else None)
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
        self.top.guide(self.guidance, self.top.layout.needs._replace(coach=self._advised))
        self.top.update(dt * self.app.settings.speed)
        self._foresee_arrival()
        if self.paints_ahead:
            self._prepainting.work(self.top)

    def _foresee_arrival(self) -> None:
        top = self.top
        if not top.camera.zooming:
            self._arrival = None
            return
        zoom = top.shown, top.camera.goal, top.placing and top.placing.move
        if not self._arrival or zoom != self._arrival[0]:
            self._arrival = zoom, self.app.canvas.rehearse(Painter(self, top).rehearse_arrival)
        self.app.pace.ahead["arrival"] = self._arrival[1]

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(self, self.top)
        painter.draw(canvas)
        self.particles.draw(canvas)
        painter.draw_signs(canvas)
