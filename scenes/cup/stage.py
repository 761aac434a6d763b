"""Everything in the stadium as it stands on screen, which trails the game while events play out."""

import math
from collections.abc import Sequence
from contextlib import suppress

from pygame import FRect, Vector2

from game.cup.pieces import Bet
from game.cup.view import CupView
from game.errors import RuleStopped
from scenes.cup.layout import Layout, Pages
from scenes.cup.telling import Teller
from sprites import theme
from sprites.canvas import Canvas
from sprites.cup import cards, keys, props, signs
from sprites.cup.cards import Card
from sprites.cup.effects import Effects
from sprites.cup.footballer import Mood
from sprites.cup.ink import picture
from sprites.cup.kit import Kit
from sprites.cup.lettering import fits
from sprites.cup.seat import Seat
from sprites.cup.stadium import Stadium
from sprites.cup.stall import NAME, Chip, Stall, Terms
from sprites.i18n import _
from sprites.motion import approach
from sprites.widgets import plate

_MOST_FAR_CARDS = 4
_FIGURE = theme.Style(17, display=True, wrap=False)
_COUNT = theme.Style(14, display=True, outline=theme.INK, wrap=False)


class Stage:
    def __init__(
        self, canvas: Canvas, area: FRect, teller: Teller, teams: dict[str, tuple[Kit, Terms]], near: int
    ) -> None:
        self.teller, self.near = teller, near
        rulebook = teller.rulebook
        self.layout = layout = Layout(
            area, rulebook.players, len(teams), len(teller.actions), canvas.look.large_text
        )
        self.stadium = Stadium(
            canvas.width, canvas.height, layout.hoarding.y, layout.hoarding.bottom, layout.dock.y + 4
        )
        self.effects = Effects(area, layout.banner)
        fit: dict[float, bool] = {}

        def names_fit(width: float) -> bool:
            if width not in fit:
                fit[width] = all(fits(canvas, kit.name, NAME, (width, 19)) for kit, _ in teams.values())
            return fit[width]

        self.stalls = [
            Stall(*team, layout.tile(index, names_fit)) for index, team in enumerate(teams.values())
        ]
        self.order = {team: index for index, team in enumerate(teams)}
        seats = range(rulebook.players)
        self.seats = [
            Seat(s, teller.name(s), teller.is_person(s), layout.plate(self.place(s))) for s in seats
        ]
        self.hands: list[list[Card]] = [[] for _ in seats]
        self.waiting: dict[int, Card] = {}  # Chosen to hand on.
        self.loose: list[Card] = []  # On their way to the board.
        self.keys: list[keys.Key] = []
        self.round = self.pile = 0
        self.headline, self.caption = signs.Headline(), signs.Caption()
        self.spread = False  # Whether the near hand is laid out over the keys, to choose from.
        self.keys_live = False
        self.focus_key: int | None = None
        self.focus_stall: Stall | None = None
        self.focus_card: Card | None = None
        self.calm = False  # Reduced motion.
        self._barred: Stall | None = None
        self._marker = self._marker_goal

    def place(self, seat: int) -> int:
        return (seat - self.near) % self.layout.players

    def stall(self, team: str) -> Stall:
        return self.stalls[self.order[team]]

    def bring(self, team: str) -> Stall:
        """A team's stall, on the page that shows."""
        self.layout.teams.bring(self.order[team])
        return self.stall(team)

    def kit(self, team: str | None) -> Kit | None:
        return self.stall(team).kit if team else None

    def chip(self, bet: Bet) -> Chip:
        values = self.teller.chip_values
        return Chip(
            bet.seat,
            bet.amount,
            1 + values.index(bet.amount) * min(3, len(values) - 1) // max(1, len(values) - 1),
        )

    def bar(self, team: str | None) -> None:
        self._barred = self.stall(team) if team else None

    def turn_to(self, seats: Sequence[int]) -> None:
        for seat in self.seats:
            seat.active = seat.seat in seats

    def fan(self, seat: int) -> None:
        """Send a hand's cards to their places."""
        hand, place = self.hands[seat], self.place(seat)
        for card, pose in zip(hand, self.layout.fan(place, len(hand), self.spread), strict=True):
            card.goal = pose._replace(y=pose.y - 13, angle=0) if card is self.focus_card else pose

    def take(self, seat: int, team: str | None) -> Card:
        """Take a card from a hand: that team's if its face is known, or else one that is face down."""
        hand, kit = self.hands[seat], self.kit(team)
        card = max(reversed(hand), key=lambda card: (card.kit == kit, card.kit is None, -card.pose.y))
        hand.remove(card)
        self.fan(seat)
        return card

    def rest(self) -> None:
        """Put away all that belongs to a person's choice."""
        self.focus_key = self.focus_stall = self.focus_card = None
        self.keys_live = self.spread = False
        for stall in self.stalls:
            stall.gain = None
        self.fan(self.near)

    def show(self, view: CupView) -> None:
        self.effects.clear()
        self.loose.clear()
        self.round, self.pile = view.round, view.pile
        self.bar(view.marker)
        self.turn_to(view.to_act)
        leader = None
        with suppress(RuleStopped):
            leader = view.leader
        for stall, team in zip(self.stalls, view.teams, strict=True):
            stall.shown, stall.held, stall.holder = team.shown, team.held, self.near
            stall.chips = [self.chip(bet) for bet in view.bets if bet.team == team.id] if team.staked else []
            stall.leads = team.id == leader and team.shown + team.held > 0
            stall.champion, stall.mood = False, Mood.READY
        for seat, score, chips in zip(self.seats, view.scores, view.chips, strict=True):
            seat.score.set(score)
            seat.chips, seat.mood = list(chips), Mood.READY
            seat.ahead = score == max(view.scores) > min(view.scores)
        for number, hand in enumerate(view.hands):
            self._show_hand(number, [self.kit(team) for team in hand])
        waiting = ((seat, chosen[0]) for seat, chosen in enumerate(view.handing) if chosen)
        self.waiting = {
            seat: Card(self.kit(team), self.layout.waiting(self.place(seat))) for seat, team in waiting
        }
        self.keys = self.teller.keys(view, self.near)
        self.headline, self.caption = self.teller.waiting(view), self.teller.tip(view)

    def _show_hand(self, seat: int, kits: list[Kit | None]) -> None:
        # Cards that are already right are left to finish their glide.
        if [card.kit for card in self.hands[seat]] != kits:
            poses = self.layout.fan(self.place(seat), len(kits), self.spread)
            self.hands[seat] = [Card(*each) for each in zip(kits, poses, strict=True)]

    @property
    def _cards(self) -> list[Card]:
        return [card for hand in (*self.hands, self.waiting.values(), self.loose) for card in hand]

    @property
    def _marker_goal(self) -> Vector2:
        return (
            self._barred.marker_foot if self._barred else Vector2(self.layout.hoarding.bottomright) - (17, 2)
        )

    @property
    def busy(self) -> bool:
        moving = any(thing.busy for thing in (*self._cards, *self.seats, *self.showing, self.effects))
        return moving or self._marker != self._marker_goal or self.stadium.roar > 0

    @property
    def showing(self) -> list[Stall]:
        return [self.stalls[index] for index in self.layout.teams.showing]

    def update(self, dt: float) -> None:
        for thing in (*self._cards, *self.seats, *self.showing, self.effects):
            thing.update(dt)
        self.stadium.roar = max(0, self.stadium.roar - dt)
        goal = self._marker_goal
        self._marker.update(
            approach(self._marker.x, goal.x, dt, 13), approach(self._marker.y, goal.y, dt, 13)
        )
        if self.calm or self._marker.distance_to(goal) < 0.4:
            self._marker = goal
        for card in self._cards if self.calm else ():
            card.settle()

    def prepare(self, canvas: Canvas) -> None:
        """Paint ahead whatever is too slow to paint in the middle of an animation."""
        self.stadium.on_its_feet(canvas)
        for thing in (*self.showing, *self.seats):
            thing.prepare(canvas)
        for kit in (None, *(stall.kit for stall in self.showing)):
            cards.side(canvas, kit, self.layout.card)

    def draw(self, canvas: Canvas, clock: float, detail: float) -> None:
        layout, lively = self.layout, not self.calm
        self.stadium.draw(canvas, clock, detail)
        self._draw_touchline(canvas)
        lit = self.effects.spotlit
        for stall in self.showing:
            if stall is not lit:
                stall.draw(canvas, clock, stall is self.focus_stall, lively)
        self._draw_marker(canvas)
        for stall in self.showing:
            stall.draw_gain(canvas, stall is self.focus_stall)
        self._draw_turners(canvas, layout.teams)
        self.effects.draw_lights(canvas)
        if lit:
            lit.draw(canvas, clock, False, lively)
        if layout.caption.height:
            signs.caption(canvas, layout.caption, self.caption)
        for seat in self.seats:
            seat.draw(canvas, lively)
        if not self.spread:
            self._draw_keys(canvas)
        self._draw_cards(canvas)
        if self.focus_stall:
            x, y = self.focus_stall.tile.figure.midtop
            canvas.blit(picture(canvas, (24, 24), props.pointer), (x, y - 2 + math.sin(clock * 6) * 2.5))

    def _draw_touchline(self, canvas: Canvas) -> None:
        layout = self.layout
        signs.hoarding(
            canvas, layout.hoarding, layout.window, signs.Headline() if self.effects.banner else self.headline
        )
        words = _("Round {number}/{rounds}").format(number=self.round, rounds=self.teller.rulebook.rounds)
        if not fits(canvas, words, _FIGURE, layout.round.size):
            words = str(self.round)
        canvas.text(words, layout.round, _FIGURE.coloured(theme.GOLD), "center")
        x, y, wide, _angle = layout.pile
        for layer in range(min(3, self.pile)):
            Card(None, layout.pile._replace(x=x - 2 + layer * 1.5, y=y + 2 - layer * 2)).draw(
                canvas, layout.card
            )
        box = FRect(
            x + wide / 2 + 4, layout.round.y, layout.area.width - x - wide / 2 - 32, layout.round.height
        )
        canvas.text(str(self.pile) if self.pile < 100 or box.width > 40 else "99", box, _FIGURE)

    def _draw_marker(self, canvas: Canvas) -> None:
        if self._barred and self._barred not in self.showing:
            return
        wide = self.stalls[0].chip_width * 0.98 if self._barred else 24
        gap = self._marker_goal.x - self._marker.x
        image = picture(canvas, (wide, wide * 56 / 44), props.marker)
        canvas.blit(image, self._marker - (0, wide * 0.55), angle=max(-22, min(22, round(-gap / 4))))

    def _draw_keys(self, canvas: Canvas) -> None:
        pages = self.layout.keys
        for index in pages.showing:
            focused = index == self.focus_key
            keys.draw(canvas, self.keys[index], self.layout.key(index), self.keys_live, focused, 3 * focused)
        self._draw_turners(canvas, pages)

    def _draw_turners(self, canvas: Canvas, pages: Pages) -> None:
        for rect, icon in zip(pages.turners, ("left", "right"), strict=False):
            canvas.icon(icon, plate(canvas, rect, theme.GOLD, False).center, 16, theme.INK)

    def _draw_cards(self, canvas: Canvas) -> None:
        full = self.layout.card
        for seat, hand in enumerate(self.hands):
            far = seat != self.near
            stride = math.ceil(len(hand) / _MOST_FAR_CARDS) if far and hand else 1
            for card in hand[::stride]:
                if card is not self.focus_card:
                    card.draw(canvas, full)
            if stride > 1:
                x, y, wide, _angle = hand[len(hand) // 2].goal
                canvas.layer()
                canvas.blit(canvas.lettering(str(len(hand)), _COUNT), (x, y + wide * 0.5))
        for card in (*self.waiting.values(), *self.loose):
            card.draw(canvas, full)
        if self.focus_card:
            self.focus_card.draw(canvas, full, lit=True)
