"""All that is on the table now. Animations and the player's choices change it, through its methods alone."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.moves import Move
from game.rice.events import Lit
from game.rice.view import RiceView
from scenes.names import Player
from scenes.rice import words
from scenes.rice.cursor import cells
from scenes.rice.deck import Deck
from scenes.rice.farm import Farm, counters_in_play, lit_pieces
from scenes.rice.fits import Survey
from scenes.rice.forecast import Forecast, harvest
from scenes.rice.layout import Layout, Needs
from scenes.rice.piles import Piles
from scenes.rice.placing import Placing
from scenes.scene import Cabinet
from scenes.table.hint import Mark
from sprites.motion import Counter, approach
from sprites.rice import signs
from sprites.rice.camera import Camera
from sprites.rice.cards import ASPECT
from sprites.rice.plot import Land, Plot
from sprites.still import Still
from sprites.theme import Colour

_CARD_AND_ARROW = 3.7  # In cells.


class Caption(NamedTuple):
    headline: str = ""
    action: str = ""  # What a press would do with the selected card.
    start_points: str = ""  # What the card that starts the landscape would score at once.
    notice: str = ""


class Guidance(NamedTuple):
    """What a tutorial, a hint or a review points out."""

    words: str = ""  # The coach's.
    marks: tuple[Mark, ...] = ()
    aided: bool = True  # Whether stars and forecasts show.

    @property
    def moves(self) -> list[Move]:
        return [mark.move for mark in self.marks]


class Tabletop:
    def __init__(
        self,
        app: Cabinet,
        deck: Deck,
        layout: Layout,
        view: RiceView,
        players: Sequence[Player],
        guidance: Guidance,
    ) -> None:
        self._app, self.deck, self.layout, self.view, self.near = app, deck, layout, view, layout.near
        self.piles = Piles(deck, layout)
        self.piles.fill(view)
        self.farms = [self._farm(seat, player) for seat, player in enumerate(players)]
        self.shown = view.to_act[0] if view.phase == "dry" else self.near  # Whose landscape is the large one.
        self.active: Sequence[int] = view.to_act
        self.season, self.progress = view.season, words.progress(view)
        self.dryness = float(view.season == "dry")
        self.caption, self.guidance = Caption(), guidance
        self.placing: Placing | None = None
        self.weighed: Forecast | None = None  # What giving the selected card would do.
        self.survey = Survey(view, self.near)
        self.foresee()
        self._every_fit = False  # The camera is far enough out for a pointer to reach them all.
        self.cleared = 0.0  # How far the tray and the small picture have slid away.
        self.floating: list[signs.Floating] = []
        self.lit: str | None = None  # A scoring card that is scoring.
        self.consulted: str | None = None  # A small card that is shown large.
        self.kept_cards = self._place_kept()
        self.boards = Still()
        self.backdrops: list[Surface] = []  # Held while the season turns, lest each oust the other.
        self.shown = guidance.moves[0].seat if guidance.moves else self.shown
        self.reframe()
        self.survey.busy &= guidance.aided
        self._move(math.inf)

    def foresee(self) -> None:
        if self.placing:
            self.placing.reconsider()
        view, secret = self.view, self._secret_move(self.near)
        self.pending = secret and Forecast(view, secret)  # What the card that was laid in secret will score.
        self.harvests = [harvest(view, seat) for seat in range(len(self.farms)) if view.phase == "dry"]

    def take_over(self, before: "Tabletop") -> None:
        """Keep what still holds of an earlier one, so that nothing jumps or is painted twice."""
        for farm, old in zip(self.farms, before.farms, strict=True):
            if (old.plot.lands, set(old.plot.fields)) == (farm.plot.lands, set(farm.plot.fields)):
                old.plot.promised, farm.plot = farm.plot.promised, old.plot
            if (before.near, before.layout.area) == (self.near, self.layout.area):
                farm.camera = old.camera
        if before.view is self.view and before.guidance.aided == self.guidance.aided:
            self.survey = before.survey
        self.reframe()

    def _secret_move(self, seat: int) -> Move | None:
        laid = (each for each in self.view.choices[seat] if each.position)
        return next((Move(seat, "plant", each.card, each.position) for each in laid if each.card), None)

    def _farm(self, seat: int, player: Player) -> Farm:
        view = self.view
        landscape = view.landscapes[seat]
        plot = Plot(self.deck.lands(landscape), landscape.closed_squares)
        if (move := self._secret_move(seat)) and move.position:
            plot.add(self.deck.land(move.subject, move.position))
            plot.promised = Forecast(view, move).squares
        kept = list(view.scoring_cards[seat])
        counters = {id: view.counter(seat, id) for id in counters_in_play(view)}
        return Farm(player, plot, Camera(), Counter(view.scores[seat]), landscape, kept, counters)

    @property
    def camera(self) -> Camera:
        return self.farms[self.shown].camera

    @property
    def busy(self) -> bool:
        moving = (farm.plot.busy or farm.camera.busy or farm.score.busy for farm in self.farms)
        return (
            any(moving)
            or self.piles.busy
            or self.survey.busy
            or 0 < self.cleared < 1
            or bool(self.placing and self.placing.ghost.busy)
        )

    @property
    def small_cards(self) -> list[tuple[str, FRect]]:
        """Those that can be shown large: the near column, and then the far one."""
        if self.piles.cleared:
            return []
        piles, own = self.piles, self.farms[self.near].kept
        small = (*(() if piles.dry else piles.row), *piles.given[self.near], *piles.hands[1 - self.near])
        cards = [*self.kept_cards, *((each.card, each.goal.rect(ASPECT)) for each in small if each.card)]
        return sorted(cards, key=lambda each: (each[0] not in own, abs(each[1].x - self.layout.tray.x) > 200))

    @property
    def turn_button(self) -> Vector2:
        """For a finger, at a corner of the held card."""
        card = self.camera.rect_of(self.placing.ghost.rect) if self.placing else FRect()
        return Vector2(FRect(card.right - 10, card.top - 26, 36, 36).clamp(self.layout.area).center)

    def say(self, *caption: str, active: Sequence[int] | None = None) -> None:
        self.caption, self.active = Caption(*caption), self.active if active is None else active

    def tell_deed(self, verb: str, seat: int, action: str = "") -> None:
        self.say(words.deed(verb, self.farms[seat].player), action, active=(seat,))

    def warn(self, notice: str) -> None:
        self.caption = self.caption._replace(notice=notice)

    def guide(self, guidance: Guidance, needs: Needs) -> None:
        if (guidance, needs) == (self.guidance, self.layout.needs):
            return
        marks = guidance.moves != self.guidance.moves
        self.guidance = guidance
        if marks and guidance.moves:
            self.shown = guidance.moves[0].seat
        if marks or needs != self.layout.needs:
            self._lay_out(needs)

    def weigh(self, forecast: Forecast | None) -> None:
        self.weighed = forecast

    def light(self, card: str | None, found: Sequence[Lit] = (), colour: Colour = "") -> None:
        """Show what is scoring, and what for."""
        self.lit = card
        for seat, farm in enumerate(self.farms):
            farm.plot.lit = lit_pieces(found, seat, colour)

    def count(self, seat: int, counter: str, value: int) -> None:
        if counter in self.farms[seat].counters:
            self.farms[seat].counters[counter] = value

    def consult(self, card: str | None) -> None:
        self.consulted = card

    def closing(self, size: int) -> None:
        self.caption, self.pending = Caption(words.closed(size)), None

    def begin(self, season: str, progress: str) -> None:
        self.season, self.progress, self.active, self.harvests = season, progress, (), []

    def land(self, seat: int, land: Land) -> None:
        self.farms[seat].plot.add(land)
        self.placing = None

    def put_down(self) -> None:
        """The choice is made, so all that helped with it goes."""
        self.caption, self.consulted = self.caption._replace(notice=""), None
        self.weighed, self.survey.busy, self.survey.best = None, False, {}
        if self.placing:
            self.placing.guided = False

    def look_at(self, seat: int) -> bool:
        """Returns whether that changed anything."""
        changed, self.shown = seat != self.shown, seat
        if changed:
            self.reframe()
        return changed

    def reframe(self, also: tuple[int, Land] | None = None) -> None:
        """Bring both landscapes into view, `also` with a card that is on its way to a seat's."""
        for seat, farm in enumerate(self.farms):
            more = [
                cells(move.position) for move in self.guidance.moves if move.position and move.seat == seat
            ]
            bounds = farm.plot.bounds.unionall([*more, also[1].rect] if also and also[0] == seat else more)
            if seat != self.shown:
                room = self.layout.small_room
                room.x += self.layout.offstage(room.x) * self.piles.cleared
                farm.camera.frame(bounds.inflate(0.3, 0.4), [room])
            elif not (self.placing and self.placing.seat == seat):
                farm.camera.frame(bounds.inflate(0.5, 0.6), [self.layout.room(tucked=not self.piles.choice)])
            elif self._every_fit:
                farm.camera.frame(
                    bounds.union(self.placing.reach).inflate(0.3, 0.3), self.layout.laying_rooms()
                )
            else:  # Presses need room for the card at only one side at a time.
                farm.camera.frame(bounds, self.layout.laying_rooms(), _CARD_AND_ARROW)
                self.follow_card()

    def follow_card(self) -> None:
        """Never under a pointer, where moving the camera would move the card, and so on."""
        if self.placing and self.placing.seat == self.shown and not self.placing.pointed:
            margin = 0 if self._every_fit and not self.camera.steered else 0.5
            self.camera.reveal(self.placing.ghost.land.rect.inflate(margin, margin))

    def show_every_fit(self) -> None:
        if not (self._every_fit or self.camera.steered):
            self._every_fit = True
            self.reframe()

    def lift(self, card: str, aided: bool = True) -> Placing:
        chosen = self.piles.chosen
        start = self.farms[self.near].camera.to_cells(chosen.pose[:2] if chosen else (0, 0))
        return Placing(self.survey.fits(card), self.deck, start, aided and self.guidance.aided)

    def hold(self, placing: Placing | None) -> None:
        """Take the selected card out over the landscape, or put it back."""
        self.placing, self.piles.held = placing, placing is not None
        self.piles.reading &= placing is None
        self.shown = placing.seat if placing else self.shown
        self._every_fit = self._app.controls.pointing_now or bool(self.guidance.moves)
        self._settle()

    def close_in(self, cells: FRect) -> None:
        """Put the hand away, and move in on part of the large landscape until `draw_back`."""
        self.piles.tucked = True
        self._settle()
        self.camera.close_in(cells, self.layout.room(tucked=True).inflate(0, -12).move(0, 6))

    def draw_back(self) -> None:
        self.piles.tucked = False
        self._settle()

    def keep(self, seat: int, card: str) -> None:
        self.farms[seat].kept.append(card)
        self._lay_out(self.layout.needs._replace(kept=max(len(farm.kept) for farm in self.farms)))

    def _lay_out(self, needs: Needs) -> None:
        self.layout = self.piles.layout = self.layout.needing(needs)
        self.kept_cards = self._place_kept()
        self._settle()

    def _settle(self) -> None:
        self.piles.arrange(0.3)
        self.reframe()

    def _place_kept(self) -> list[tuple[str, FRect]]:
        places = ((farm.kept, self.layout.kept(seat, len(farm.kept))) for seat, farm in enumerate(self.farms))
        return [pair for kept, rects in places for pair in zip(kept, rects, strict=False)]

    def update(self, dt: float) -> None:
        self.survey.work(self._app)
        self._move(math.inf if self._app.settings.reduced_motion else dt)

    def _move(self, dt: float) -> None:
        self.piles.update(dt)
        self.cleared = approach(self.cleared, self.piles.cleared, dt, 14)
        if self.placing:
            self.placing.ghost.update(dt)
        for farm in self.farms:
            farm.plot.update(dt)
            farm.camera.update(dt)
            farm.score.update(dt)
