"""Everything in the stadium as it stands on screen, which trails the game while events play out."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.cup.pieces import Bet
from game.cup.view import CupView
from scenes.cup.layout import Layout
from scenes.cup.telling import Teller, leader
from sprites.canvas import Canvas
from sprites.cup import keys, signs
from sprites.cup.cards import Card
from sprites.cup.effects import Effects
from sprites.cup.footballer import Mood
from sprites.cup.kit import Kit
from sprites.cup.lettering import fits
from sprites.cup.plaque import NAME, Terms
from sprites.cup.seat import Seat
from sprites.cup.stadium import Stadium
from sprites.cup.stall import Chip, Stall


class Stage:
    def __init__(
        self, canvas: Canvas, area: FRect, teller: Teller, teams: dict[str, tuple[Kit, Terms]], near: int
    ) -> None:
        self.teller, self.near = teller, near
        rulebook = teller.rulebook
        self.layout = layout = Layout(
            area, rulebook.players, len(teams), len(teller.actions), canvas.look.large_text
        )
        lines = layout.hoarding.y, layout.hoarding.bottom, layout.dock.y + 4
        self.stadium = Stadium(canvas.rect.size, *lines, layout.hand.centerx)
        self.effects = Effects(area, layout.banner)
        names = [kit.name for kit, _terms in teams.values()]

        def one_line(team: int, width: float) -> bool:
            return fits(canvas, names[team], NAME, (width, 19))

        self.stalls = [
            Stall(*team, layout.tile(index, one_line)) for index, team in enumerate(teams.values())
        ]
        self.order = {team: index for index, team in enumerate(teams)}
        seats = range(rulebook.players)
        self.seats = [
            Seat(s, teller.name(s), teller.is_person(s), layout.plate(self.place(s)), rulebook.chips)
            for s in seats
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
        self.focus_card: Card | None = None
        self.calm = False  # Reduced motion.
        self.barred: Stall | None = None
        self.marker = self.marker_goal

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
        self.barred = self.stall(team) if team else None

    def turn_to(self, seats: Sequence[int]) -> None:
        for seat in self.seats:
            seat.active = seat.seat in seats

    def fan(self, seat: int) -> None:
        """Send a hand's cards to their places."""
        hand, place = self.hands[seat], self.place(seat)
        for card, pose in zip(hand, self.layout.fan(place, len(hand), self.spread), strict=True):
            card.goal = pose._replace(y=pose.y - 8, angle=0) if card is self.focus_card else pose

    def take(self, seat: int, team: str | None) -> Card:
        """Take a card from a hand: that team's if its face is known, or else one that is face down."""
        hand, kit = self.hands[seat], self.kit(team)
        card = max(reversed(hand), key=lambda card: (card.kit == kit, card.kit is None, -card.pose.y))
        hand.remove(card)
        self.fan(seat)
        return card

    def rest(self) -> None:
        """Put away all that belongs to a person's choice."""
        self.focus_key = self.focus_card = None
        self.keys_live = self.spread = False
        for stall in self.stalls:
            stall.gain, stall.offered, stall.focused = None, None, False
        self.fan(self.near)

    def show(self, view: CupView) -> None:
        self.effects.clear()
        self.loose.clear()
        self.round, self.pile = view.round, view.pile
        self.bar(view.marker)
        self.turn_to(view.to_act)
        leading = leader(view)
        for stall, team in zip(self.stalls, view.teams, strict=True):
            stall.shown, stall.held, stall.holder = team.shown, team.held, self.near
            stall.chips = [self.chip(bet) for bet in view.bets if bet.team == team.id] if team.staked else []
            stall.leads = team.id == leading and team.shown + team.held > 0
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
    def _movers(self) -> list[Card | Seat | Stall | Effects]:
        return [*self._cards, *self.seats, *self.showing, self.effects]

    @property
    def marker_goal(self) -> Vector2:
        return self.barred.marker_foot if self.barred else Vector2(self.layout.hoarding.bottomright) - (17, 2)

    @property
    def busy(self) -> bool:
        moving = any(thing.busy for thing in self._movers)
        return moving or self.marker != self.marker_goal or self.stadium.roar > 0

    @property
    def showing(self) -> list[Stall]:
        return [self.stalls[index] for index in self.layout.teams.showing]

    def update(self, dt: float) -> None:
        for thing in self._movers:
            if thing.busy:
                thing.update(dt)
        self.stadium.roar = max(0, self.stadium.roar - dt)
        goal = self.marker_goal
        near = self.calm or self.marker.distance_to(goal) < 0.4
        self.marker = goal if near else goal.lerp(self.marker, math.exp(-13 * dt))
        for card in self._cards if self.calm else ():
            card.settle()
