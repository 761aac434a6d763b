"""All that is on the table now. Animations and the player's choices change it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from pygame import FRect

from game.moves import Move
from game.rice.landscape import Landscape
from game.rice.view import RiceView
from scenes.rice import words
from scenes.rice.deck import Deck
from scenes.rice.forecast import Forecast, harvest
from scenes.rice.layout import Layout
from scenes.rice.placing import Placing, promised_squares
from scenes.rice.spread import Spread
from scenes.scene import Cabinet
from sprites.motion import Counter, approach
from sprites.rice import signs
from sprites.rice.camera import Camera
from sprites.rice.plot import Land, Plot, Spot
from sprites.still import Still


@dataclass
class Farm:
    """One seat's part of the table."""

    name: str
    plot: Plot
    camera: Camera
    score: Counter
    landscape: Landscape
    kept: list[str]
    plate: Still = field(default_factory=Still)

    @property
    def tallies(self) -> tuple[int, int, int, int]:
        return len(self.landscape.paddies), *self.landscape.anywhere


class Stage:
    def __init__(
        self,
        app: Cabinet,
        deck: Deck,
        layout: Layout,
        view: RiceView,
        names: Sequence[str],
        before: "Stage | None" = None,
    ) -> None:
        """It takes over what it can from the stage `before`, so that nothing jumps or is built twice."""
        self._app, self.deck, self.layout, self.near = app, deck, layout, layout.near
        self.spread = Spread(deck, layout)
        self.spread.fill(view)
        self.slots = layout.tray_wells(deck.rulebook.hand_size)
        self.farms = [self._farm(view, seat, name, before) for seat, name in enumerate(names)]
        self.shown = view.to_act[0] if view.phase == "dry" else self.near  # Whose landscape is the large one.
        self.active: Sequence[int] = view.to_act
        self.season, self.progress = view.season, words.progress(view)
        self.dryness = float(view.season == "dry")
        self.headline = self.lesson = self.notice = self.action = ""
        self.placing: Placing | None = None
        self.pending = self._pending(view)  # What the card that was laid in secret will score.
        self.harvest = (
            harvest(view, self.near, int(layout.tray.height // 30)) if view.phase == "dry" else None
        )
        self.goal: Land | None = None  # Where a tutorial wants the card.
        self.urged: str | None = None  # The card that a tutorial wants.
        self.cleared = 0.0  # How far the tray and the small picture have slid away.
        self.start_points = ""  # What the card that starts the landscape would score at once.
        self.floating: list[signs.Floating] = []
        self.lit: str | None = None  # A scoring card that is scoring.
        self.consulted: str | None = None  # A scoring card under the pointer.
        self.kept_cards = self._place_kept()
        self.boards = Still()
        self.reframe()
        self.update(math.inf)
        if before and (before.near, before.layout.area) == (self.near, layout.area):
            for farm, old in zip(self.farms, before.farms, strict=True):
                farm.camera = old.camera
            self.reframe()

    def _pending(self, view: RiceView) -> Forecast | None:
        for choice in view.choices[self.near]:
            if choice.card and choice.position:
                return Forecast(view, Move(self.near, "plant", choice.card, choice.position))
        return None

    def _farm(self, view: RiceView, seat: int, name: str, before: "Stage | None") -> Farm:
        landscape = view.landscapes[seat]
        lands, closed = self.deck.lands(landscape), set(landscape.closed_squares)
        promised: list[Spot] = []
        for choice in view.choices[seat]:
            if choice.card and choice.position:
                lands.append(self.deck.land(choice.card, choice.position))
                promised = promised_squares(view, seat, choice.card, choice.position)
        plot = before.farms[seat].plot if before else None
        if plot is None or (plot.lands, set(plot.fields)) != (lands, closed):
            plot = Plot(lands, closed)
        plot.promised = promised
        return Farm(
            name, plot, Camera(), Counter(view.scores[seat]), landscape, list(view.scoring_cards[seat])
        )

    @property
    def camera(self) -> Camera:
        return self.farms[self.shown].camera

    @property
    def busy(self) -> bool:
        moving = (farm.plot.busy or farm.camera.busy or farm.score.busy for farm in self.farms)
        return (
            any(moving)
            or self.spread.busy
            or 0 < self.cleared < 1
            or bool(self.placing and self.placing.ghost.busy)
        )

    def look_at(self, seat: int) -> bool:
        """Returns whether that changed anything."""
        changed, self.shown = seat != self.shown, seat
        if changed:
            self.reframe()
        return changed

    def reframe(self, also: tuple[int, Land] | None = None) -> None:
        """Bring both landscapes into view, `also` with a card that is on its way to a seat's."""
        for seat, farm in enumerate(self.farms):
            bounds = farm.plot.bounds.union(also[1].rect) if also and also[0] == seat else farm.plot.bounds
            if seat != self.shown:
                room = self.layout.small_room
                room.x += self.layout.offstage(room.x) * self.spread.cleared
                farm.camera.frame(bounds.inflate(0.3, 0.4), [room])
            elif self.placing and self.placing.seat == seat:
                rooms = self.layout.rooms(True, self.spread.cleared)
                # A pointer needs every position in sight. Presses do not, so the camera can stay closer.
                least = 2 if self._app.controls.pointing_now else self.layout.close_cell
                farm.camera.frame(bounds.union(self.placing.reach), rooms, least)
                self.follow_card()
            else:
                farm.camera.frame(bounds.inflate(0.6, 0.7), self.layout.rooms(tucked=not self.spread.choice))

    def follow_card(self) -> None:
        # Under a pointer, a landscape that is all in sight stays still.
        free = self.camera.steered or not self._app.controls.pointing_now
        if free and self.placing and self.placing.seat == self.shown:
            self.camera.reveal(self.placing.ghost.land.rect.inflate(0.6, 0.6))

    def hold(self, placing: Placing | None) -> None:
        """Take the selected card out over the landscape, or put it back."""
        self.placing, self.spread.held = placing, placing is not None
        self.shown = placing.seat if placing else self.shown
        self.spread.arrange(0.3)
        self.reframe()

    def close_in(self, cells: FRect) -> None:
        """Put the hand away, and move in on part of the large landscape until `draw_back`."""
        self.spread.tucked = True
        self.spread.arrange(0.3)
        self.reframe()
        self.camera.close_in(cells, self.layout.rooms(tucked=True)[0].inflate(0, -12).move(0, 6))

    def draw_back(self) -> None:
        self.spread.tucked = False
        self.spread.arrange(0.3)
        self.reframe()

    def keep(self, seat: int, card: str) -> None:
        self.farms[seat].kept.append(card)
        self.layout = self.layout.keeping(max(len(farm.kept) for farm in self.farms))
        self.kept_cards = self._place_kept()
        self.spread.refit(self.layout)
        self.spread.arrange(0.3)
        self.reframe()

    def _place_kept(self) -> list[tuple[str, FRect]]:
        places = ((farm.kept, self.layout.kept(seat, len(farm.kept))) for seat, farm in enumerate(self.farms))
        return [pair for kept, rects in places for pair in zip(kept, rects, strict=False)]

    def update(self, dt: float) -> None:
        dt = math.inf if self._app.settings.reduced_motion else dt
        self.spread.update(dt)
        self.cleared = approach(self.cleared, self.spread.cleared, dt, 14)
        if self.placing:
            self.placing.ghost.update(dt)
        for farm in self.farms:
            farm.plot.update(dt)
            farm.camera.update(dt)
            farm.score.update(dt)
