"""All that is on the table now. Animations and the player's choices change it, through its methods alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect

from game.moves import Move
from game.rice.landscape import Landscape
from game.rice.view import RiceView
from scenes.rice import words
from scenes.rice.deck import Deck
from scenes.rice.forecast import Forecast, harvest
from scenes.rice.layout import Layout
from scenes.rice.piles import Piles
from scenes.rice.placing import Placing
from scenes.scene import Cabinet
from sprites.motion import Counter, approach
from sprites.rice import signs
from sprites.rice.camera import Camera
from sprites.rice.plot import Land, Plot
from sprites.still import Still


class Player(NamedTuple):
    name: str
    own: bool  # The only person at the table, who is spoken to as "you".


class Caption(NamedTuple):
    headline: str = ""
    action: str = ""  # What a press would do with the selected card.
    start_points: str = ""  # What the card that starts the landscape would score at once.
    notice: str = ""


class Guidance(NamedTuple):
    """What a tutorial asks for."""

    words: str = ""
    card: str | None = None
    goal: Land | None = None


@dataclass
class Farm:
    """One seat's part of the table."""

    name: str
    own: bool
    plot: Plot
    camera: Camera
    score: Counter
    landscape: Landscape
    kept: list[str]
    plate: Still = field(default_factory=Still)

    @property
    def tallies(self) -> tuple[int, ...]:
        return len(self.landscape.paddies), *map(self.landscape.count, "HFB")


class Tabletop:
    def __init__(
        self, app: Cabinet, deck: Deck, layout: Layout, view: RiceView, players: Sequence[Player]
    ) -> None:
        self._app, self.deck, self.layout, self.view, self.near = app, deck, layout, view, layout.near
        self.piles = Piles(deck, layout)
        self.piles.fill(view)
        self.farms = [self._farm(seat, player) for seat, player in enumerate(players)]
        self.shown = view.to_act[0] if view.phase == "dry" else self.near  # Whose landscape is the large one.
        self.active: Sequence[int] = view.to_act
        self.season, self.progress = view.season, words.progress(view)
        self.dryness = float(view.season == "dry")
        self.caption, self.guidance = Caption(), Guidance()
        self.placing: Placing | None = None
        secret = self._secret_move(self.near)
        self.pending = secret and Forecast(view, secret)  # What the card that was laid in secret will score.
        self.harvest = (
            harvest(view, self.near, int(layout.tray.height // 30)) if view.phase == "dry" else None
        )
        self.cleared = 0.0  # How far the tray and the small picture have slid away.
        self.floating: list[signs.Floating] = []
        self.lit: str | None = None  # A scoring card that is scoring.
        self.consulted: str | None = None  # A scoring card under the pointer.
        self.kept_cards = self._place_kept()
        self.boards = Still()
        self.reframe()
        self.update(math.inf)

    def take_over(self, before: "Tabletop") -> None:
        """Keep what still holds of an earlier one, so that nothing jumps or is painted twice."""
        for farm, old in zip(self.farms, before.farms, strict=True):
            if (old.plot.lands, set(old.plot.fields)) == (farm.plot.lands, set(farm.plot.fields)):
                old.plot.promised, farm.plot = farm.plot.promised, old.plot
            if (before.near, before.layout.area) == (self.near, self.layout.area):
                farm.camera = old.camera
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
        return Farm(*player, plot, Camera(), Counter(view.scores[seat]), landscape, kept)

    @property
    def camera(self) -> Camera:
        return self.farms[self.shown].camera

    @property
    def busy(self) -> bool:
        moving = (farm.plot.busy or farm.camera.busy or farm.score.busy for farm in self.farms)
        return (
            any(moving)
            or self.piles.busy
            or 0 < self.cleared < 1
            or bool(self.placing and self.placing.ghost.busy)
        )

    def say(self, *caption: str, active: Sequence[int] | None = None) -> None:
        self.caption, self.active = Caption(*caption), self.active if active is None else active

    def tell_deed(self, verb: str, seat: int, action: str = "") -> None:
        self.say(words.deed(verb, self.farms[seat].name, self.farms[seat].own), action, active=(seat,))

    def warn(self, notice: str) -> None:
        self.caption = self.caption._replace(notice=notice)

    def guide(self, guidance: Guidance) -> None:
        self.guidance = guidance

    def light(self, card: str | None) -> None:
        self.lit = card

    def consult(self, card: str | None) -> None:
        self.consulted = card

    def closing(self, size: int) -> None:
        self.caption, self.pending = Caption(words.closed(size)), None

    def begin(self, season: str, progress: str) -> None:
        self.season, self.progress, self.active, self.harvest = season, progress, (), None

    def land(self, seat: int, land: Land) -> None:
        self.farms[seat].plot.add(land)
        self.placing = None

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
                room.x += self.layout.offstage(room.x) * self.piles.cleared
                farm.camera.frame(bounds.inflate(0.3, 0.4), [room])
            elif self.placing and self.placing.seat == seat:
                rooms = self.layout.rooms(True, self.piles.cleared)
                # A pointer needs every position in sight. Presses do not, so the camera can stay closer.
                least = 2 if self._app.controls.pointing_now else self.layout.close_cell
                farm.camera.frame(bounds.union(self.placing.reach), rooms, least)
                self.follow_card()
            else:
                farm.camera.frame(bounds.inflate(0.6, 0.7), self.layout.rooms(tucked=not self.piles.choice))

    def follow_card(self) -> None:
        # Under a pointer, a landscape that is all in sight stays still.
        free = self.camera.steered or not self._app.controls.pointing_now
        if free and self.placing and self.placing.seat == self.shown:
            self.camera.reveal(self.placing.ghost.land.rect.inflate(0.6, 0.6))

    def hold(self, placing: Placing | None) -> None:
        """Take the selected card out over the landscape, or put it back."""
        self.placing, self.piles.held = placing, placing is not None
        self.shown = placing.seat if placing else self.shown
        self._settle()

    def close_in(self, cells: FRect) -> None:
        """Put the hand away, and move in on part of the large landscape until `draw_back`."""
        self.piles.tucked = True
        self._settle()
        self.camera.close_in(cells, self.layout.rooms(tucked=True)[0].inflate(0, -12).move(0, 6))

    def draw_back(self) -> None:
        self.piles.tucked = False
        self._settle()

    def keep(self, seat: int, card: str) -> None:
        self.farms[seat].kept.append(card)
        self.layout = self.piles.layout = self.layout.keeping(max(len(farm.kept) for farm in self.farms))
        self.kept_cards = self._place_kept()
        self._settle()

    def _settle(self) -> None:
        self.piles.arrange(0.3)
        self.reframe()

    def _place_kept(self) -> list[tuple[str, FRect]]:
        places = ((farm.kept, self.layout.kept(seat, len(farm.kept))) for seat, farm in enumerate(self.farms))
        return [pair for kept, rects in places for pair in zip(kept, rects, strict=False)]

    def update(self, dt: float) -> None:
        dt = math.inf if self._app.settings.reduced_motion else dt
        self.piles.update(dt)
        self.cleared = approach(self.cleared, self.piles.cleared, dt, 14)
        if self.placing:
            self.placing.ghost.update(dt)
        for farm in self.farms:
            farm.plot.update(dt)
            farm.camera.update(dt)
            farm.score.update(dt)
