"""All that is on the table now. Animations and the player's choices change it, and it draws itself."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.rice.landscape import Landscape
from game.rice.view import RiceView
from scenes.app import App
from scenes.names import number
from scenes.rice import words
from scenes.rice.deck import Deck
from scenes.rice.layout import Layout
from scenes.rice.placing import Placing, promised_squares
from scenes.rice.spread import Spread
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.motion import Counter, approach
from sprites.rice import cards, hud, scenery, signs
from sprites.rice.camera import Camera
from sprites.rice.ghost import draw_outline
from sprites.rice.plot import Land, Plot, lay

_CLOSE_CELL = 33


@dataclass
class Farm:
    """One seat's part of the table."""

    name: str
    plot: Plot
    camera: Camera
    score: Counter
    landscape: Landscape
    kept: list[str]

    @property
    def tallies(self) -> tuple[int, int, int, int]:
        return len(self.landscape.paddies), *self.landscape.anywhere


class Stage:
    def __init__(
        self,
        app: App,
        deck: Deck,
        area: FRect,
        view: RiceView,
        near: int,
        names: Sequence[str],
        coached: bool,
    ) -> None:
        self._app, self.deck, self.near, self._coached = app, deck, near, coached
        self.layout = Layout(area, app.canvas.wide, near, max(map(len, view.scoring_cards)), coached)
        self.spread = Spread(deck, self.layout, near)
        self.spread.fill(view)
        self._slots = [
            slot.rect.move(-self.layout.tray.x, -self.layout.tray.y) for slot in self.spread.tray_slots
        ]
        self.farms = [self._farm(view, seat, name) for seat, name in enumerate(names)]
        self.shown = view.to_act[0] if view.phase == "dry" else near  # Whose landscape is the large one.
        self.active: Sequence[int] = view.to_act
        self.season, self.progress = view.season, words.progress(view)
        self.dryness = float(view.season == "dry")
        self.headline = self.lesson = self.notice = self.action = ""
        self.placing: Placing | None = None
        self.goal: Land | None = None  # Where a tutorial wants the card.
        self.urged: str | None = None  # The card that a tutorial wants.
        self._cleared = 0.0  # How far the tray and the small picture have slid away.
        self.start_points = ""  # What the card that starts the landscape would score at once.
        self.floating: list[signs.Floating] = []
        self.lit: str | None = None  # A scoring card that is scoring.
        self.consulted: str | None = None  # A scoring card under the pointer.
        self.reframe()
        self.update(math.inf)

    def _farm(self, view: RiceView, seat: int, name: str) -> Farm:
        landscape = view.landscapes[seat]
        lands = [self.deck.land(laid.card, laid.position) for laid in landscape.cards]
        plot = Plot(lands, [square for paddy in landscape.paddies for square in paddy.squares])
        for choice in view.choices[seat]:
            if choice.card and choice.position:
                plot.add(self.deck.land(choice.card, choice.position))
                plot.promised = promised_squares(view, seat, choice.card, choice.position)
        return Farm(
            name, plot, Camera(), Counter(view.scores[seat]), landscape, list(view.scoring_cards[seat])
        )

    def follow(self, before: "Stage") -> None:
        """Take over the cameras of the stage that this replaces, so that nothing jumps."""
        if (before.near, before.layout.area) == (self.near, self.layout.area):
            for farm, old in zip(self.farms, before.farms, strict=True):
                farm.camera = old.camera
            self.reframe()

    @property
    def camera(self) -> Camera:
        return self.farms[self.shown].camera

    @property
    def busy(self) -> bool:
        moving = (farm.plot.busy or farm.camera.busy or farm.score.busy for farm in self.farms)
        return (
            any(moving)
            or self.spread.busy
            or 0 < self._cleared < 1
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
                least = 2 if self._app.controls.pointing_now else _CLOSE_CELL
                farm.camera.frame(bounds.union(self.placing.reach), rooms, least)
                self.follow_card()
            else:
                farm.camera.frame(bounds.inflate(0.6, 0.7), self.layout.rooms(tucked=not self.spread.choice))

    def follow_card(self) -> None:
        if self.placing and self.placing.seat == self.shown:
            self.camera.reveal(self.placing.ghost.land.rect.inflate(1, 1))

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
        most = max(len(farm.kept) for farm in self.farms)
        self.layout = Layout(self.layout.area, self._app.canvas.wide, self.near, most, self._coached)
        self.spread.layout = self.layout
        self.spread.arrange(0.3)
        self.reframe()

    def kept_cards(self) -> list[tuple[str, FRect]]:
        places = ((farm.kept, self.layout.kept(seat, len(farm.kept))) for seat, farm in enumerate(self.farms))
        return [pair for kept, rects in places for pair in zip(kept, rects, strict=False)]

    def update(self, dt: float) -> None:
        dt = math.inf if self._app.settings.reduced_motion else dt
        self.spread.update(dt)
        self._cleared = approach(self._cleared, self.spread.cleared, dt, 14)
        if self.placing:
            self.placing.ghost.update(dt)
        for farm in self.farms:
            farm.plot.update(dt)
            farm.camera.update(dt)
            farm.score.update(dt)

    def rehearse(self, canvas: Canvas) -> None:
        """Have the costly pictures cached, and the fonts opened."""
        for each in self.spread.offers[self.near]:
            if each.card:
                cards.scoring(canvas, self.deck.scoring(each.card), self.layout.large_width)
        for each in self.spread.hands[self.near]:
            if each.card:
                cards.face(canvas, self.deck.land(each.card), self.layout.hand_width)
        cards.back(canvas, self.layout.hand_width)
        signs.award(canvas, "+1", "", False)
        for season in ("wet", "dry"):
            signs.ribbon(canvas, *words.announcement(season))

    def draw(self, canvas: Canvas) -> None:
        layout, detail = self.layout, self._app.detail
        clock = self._app.pace.clock
        self._draw_country(canvas)
        lively = detail > 0 and not canvas.look.high_contrast
        if lively:
            scenery.birds(canvas, layout.horizon, clock)
        self._draw_landscape(canvas, self.shown, clock if detail else None)
        if lively:
            scenery.weather(canvas, layout.area, self.season, clock, detail)
        self._draw_columns(canvas)
        self._draw_landscape(canvas, 1 - self.shown, None)
        if self.lesson:
            signs.coach(canvas, layout.headline, self.lesson)
        else:
            signs.headline(canvas, layout.headline, self.season, self.progress, self._headline)
        self._draw_cards(canvas, clock)
        self._draw_notes(canvas)

    @property
    def _headline(self) -> str:
        if self.shown != self.near and self.placing:
            return _("Your rival's landscape")
        return self.headline

    def _draw_country(self, canvas: Canvas) -> None:
        layout = self.layout
        place = layout.horizon, layout.area.bottom, layout.inset
        # Asking for the dry country while it is still wet has it painted before it is needed.
        dry = scenery.backdrop(canvas, "dry", *place)
        wet = scenery.backdrop(canvas, "wet", *place) if self.dryness < 1 else dry
        if 0 < self.dryness < 1:
            scenery.turn_dry(canvas, wet, dry, self.dryness)
        else:
            canvas.paste(wet)

    def _draw_landscape(self, canvas: Canvas, seat: int, clock: float | None) -> None:
        farm = self.farms[seat]
        kit, origin = farm.camera.lens(canvas)
        if self.placing and self.placing.seat == seat == self.shown:
            self.placing.draw(canvas, farm.camera, farm.plot, clock)
            if self.goal and self.goal != self.placing.ghost.land and self.placing.card == self.urged:
                draw_outline(canvas, farm.camera, self.goal, theme.GOLD)
        elif seat != self.shown:
            farm.plot.draw_still(canvas.surface, kit, origin)
        else:
            farm.plot.draw(canvas.surface, kit, origin, clock)
        if clock and not kit.rough and self.season == "wet" and self._app.detail > 0.5:
            lay(canvas.surface, kit, origin, farm.plot.ripples(clock))

    def _draw_columns(self, canvas: Canvas) -> None:
        layout, small = self.layout, 1 - self.shown
        for seat, farm in enumerate(self.farms):
            hud.plate(
                canvas, layout.plates[seat], hud.Player(seat, farm.name, farm.tallies, seat in self.active)
            )
            hud.score(canvas, layout.plates[seat], number(farm.score.shown), farm.score.swell)
        if len(self.active) == 1 and not self.lesson:
            plate, way = layout.plates[self.active[0]], 1 - 2 * self.active[0]
            reach = plate.width / 2 + 16 + 2 * math.sin(self._app.pace.clock * 5)
            hud.arrow(canvas, (plate.centerx + way * reach, plate.y + 13), 90 * way)
        for card, rect in self.kept_cards():
            hud.scoring_card(canvas, rect, self.deck.scoring(card), card == self.lit)
        if not any(farm.kept for farm in self.farms):
            return
        tray, window = (
            rect.move(layout.offstage(rect.x) * self._cleared, 0) for rect in (layout.tray, layout.window)
        )
        if self._cleared < 1:
            hud.window(canvas, window, small, self.farms[small].name, self.season)
            if not self.spread.dry:
                hud.tray(canvas, tray, _("For the dry season"), self._slots)

    def _draw_cards(self, canvas: Canvas, clock: float) -> None:
        spread = self.spread
        canvas.layer()
        if spread.selected and (offers := spread.offers[self.near]):
            self._draw_start(canvas, next((each.card for each in offers if each is not spread.chosen), None))
        with canvas.clipped(self.layout.area):
            spread.draw(canvas)
        if self.action and spread.chosen and not spread.held:
            top = Vector2(spread.chosen.pose.rect.midtop)
            canvas.blit(signs.chip(canvas, self.action), top - (0, 9 + 1.5 * math.sin(clock * 5)))
        urged = (
            next((each for each in spread.choice if each.card == self.urged), None) if self.urged else None
        )
        if urged and urged is not spread.chosen:
            hud.arrow(canvas, Vector2(urged.pose.rect.midtop) - (0, 14 + 4 * math.sin(clock * 6)), 0)

    def _draw_start(self, canvas: Canvas, card: str | None) -> None:
        """Between the two set-up cards, the face of the one that would start the landscape."""
        if card:
            pose = self.layout.large()._replace(width=96)
            canvas.blit(cards.face(canvas, self.deck.land(card), pose.width), pose.rect.center)
            caption = FRect(pose.x - 58, pose.rect.top - 48, 116, 44)
            canvas.text(_("You start with"), caption, cards.NAME.sized(15), "center", "bottom")
            if self.start_points:
                canvas.blit(signs.points(canvas, self.start_points, False), (pose.x, pose.rect.bottom + 16))

    def _draw_owner(self, canvas: Canvas) -> None:
        """A name on a landscape that is not the near seat's."""
        farm = self.farms[self.shown]
        chip = signs.chip(canvas, farm.name, theme.SEATS[self.shown].colour)
        top = min((land.rect for land in farm.plot.lands), key=lambda rect: rect.top).midtop
        room = self.layout.rooms(tucked=True)[0]
        signs.Floating.inside(canvas, chip, farm.camera.to_screen(top) - (0, 10), room).draw(canvas)

    def _draw_notes(self, canvas: Canvas) -> None:
        layout, placing = self.layout, self.placing if self.shown == self.near else None
        if self.shown != self.near and self.farms[self.shown].plot.lands:
            self._draw_owner(canvas)
        if placing:
            placing.draw_forecast(
                canvas, self.camera, layout.receipt(self.camera.to_screen(placing.ghost.land.rect.center).x)
            )
        if notice := self.notice or (placing and placing.refusal):
            room = layout.rooms(tucked=placing is not None)[0]
            low = not placing or self.camera.to_screen(placing.ghost.land.rect.midbottom).y < room.bottom - 64
            top = room.bottom - (58 if placing else 100) if low else layout.headline.bottom
            panels.bubble(canvas, notice, FRect(room.x, top, room.width, 84), "#ffd9d2", "warning")

    def draw_signs(self, canvas: Canvas) -> None:
        """What goes over the particles."""
        for each in self.floating:
            each.draw(canvas)
        if self.consulted:
            canvas.layer()
            pose = self.layout.large()
            canvas.blit(
                cards.scoring(canvas, self.deck.scoring(self.consulted), pose.width), pose.rect.center
            )
