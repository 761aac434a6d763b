"""Everything in the stadium as it stands on screen, which trails the game while events play out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.cup.pieces import Bet
from game.cup.view import CupView
from scenes.cup.layout import Layout
from scenes.cup.previews import leader
from scenes.cup.words import Wording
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


class Focus(NamedTuple):
    """What a person's choice lights up."""

    due: str | None = None
    key: int | None = None
    card: int | None = None
    team: int | None = None
    offered: Chip | None = None  # The chip in hand, held over that team.
    gains: dict[int, int] | None = None  # What it would win, by team.


class Board:
    """Only its own methods change it. The choice and the animations call them, and the painter reads."""

    def __init__(
        self,
        canvas: Canvas,
        area: FRect,
        wording: Wording,
        teams: dict[str, tuple[Kit, Terms]],
        near: int,
        calm: bool,
    ) -> None:
        self.wording, self.near = wording, near
        self.calm = calm  # Reduced motion.
        rulebook = wording.rulebook
        self.layout = layout = Layout(
            area, rulebook.players, len(teams), len(wording.actions), canvas.look.large_text
        )
        lines = layout.hoarding.y, layout.hoarding.bottom, layout.dock.y + 4
        self.stadium = Stadium(canvas.rect.size, *lines, layout.hand.centerx)
        self.effects = Effects(area, layout.banner)
        names = [kit.name for kit, _terms in teams.values()]

        def one_line(team: int, width: float) -> bool:
            return fits(canvas, names[team], NAME, (width, 19))

        self.stalls = [
            Stall(*team, layout.tile(index, one_line), near) for index, team in enumerate(teams.values())
        ]
        self.order = {team: index for index, team in enumerate(teams)}
        seats = range(rulebook.players)
        self.seats = [
            Seat(s, wording.name(s), wording.is_person(s), layout.plate(self.place(s)), rulebook.chips)
            for s in seats
        ]
        self.hands: list[list[Card]] = [[] for _ in seats]
        self.waiting: dict[int, Card] = {}  # Chosen to hand on.
        self.loose: list[Card] = []  # On their way to the board.
        self.keys: list[keys.Key] = []
        self.round = self.pile = 0
        self.headline, self.caption = signs.Headline(), signs.Caption()
        self.focus = Focus()
        self.barred: Stall | None = None
        self.marker = self.marker_goal

    @property
    def spread(self) -> bool:
        """Whether the near hand is laid out over the keys, to choose from."""
        crowded = len(self.hands[self.near]) * self.layout.card * 0.82 > self.layout.hand.width
        return crowded and self.focus.due in ("hand_on", "show")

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
        values = self.wording.chip_values
        return Chip(
            bet.seat,
            bet.amount,
            1 + values.index(bet.amount) * min(3, len(values) - 1) // max(1, len(values) - 1),
        )

    def tell(self, headline: signs.Headline | None = None, caption: signs.Caption | None = None) -> None:
        """What is not given stays."""
        self.headline, self.caption = headline or self.headline, caption or self.caption

    def bar(self, team: str | None) -> None:
        self.barred = self.stall(team) if team else None

    def turn_to(self, seats: Sequence[int]) -> None:
        for seat in self.seats:
            seat.active = seat.seat in seats

    def fan(self, seat: int) -> None:
        """Send a hand's cards to their places."""
        hand, place = self.hands[seat], self.place(seat)
        for index, pose in enumerate(self.layout.fan(place, len(hand), self.spread)):
            lit = hand[index].glowing = seat == self.near and index == self.focus.card
            hand[index].go(pose._replace(y=pose.y - 8, angle=0) if lit else pose)

    def top_card(self) -> Card:
        self.pile -= 1
        return Card(None, self.layout.pile, self.layout.card)

    def give(self, seat: int, card: Card) -> None:
        self.hands[seat].append(card)
        self.fan(seat)

    def take(self, seat: int, team: str | None) -> Card:
        """Take a card from a hand: that team's if its face is known, or else one that is face down."""
        hand, kit = self.hands[seat], self.kit(team)
        card = max(reversed(hand), key=lambda card: (card.side == kit, card.side is None, -card.pose.y))
        hand.remove(card)
        self.fan(seat)
        return card

    def light(self, focus: Focus) -> None:
        self.focus = focus
        self.fan(self.near)

    def clear_for(self, round: int) -> None:
        rulebook = self.wording.rulebook
        self.effects.clear()
        self.bar(None)
        self.turn_to([])
        for stall in self.stalls:
            stall.reset()
        for seat in self.seats:
            seat.chips, seat.mood = list(rulebook.chips), Mood.READY
        self.keys = [key._replace(able=True) for key in self.keys]
        self.hands = [[] for _seat in self.seats]
        self.round, self.pile = round, len(rulebook.deck)

    def land_marker(self) -> None:
        self.marker = self.marker_goal

    def show(self, view: CupView) -> None:
        self.effects.clear()
        self.loose.clear()
        self.round, self.pile = view.round, view.pile
        self.bar(view.marker)
        self.turn_to(view.to_act)
        leading = leader(view)
        for stall, team in zip(self.stalls, view.teams, strict=True):
            stall.reset(team.shown, team.held)
            stall.chips = [self.chip(bet) for bet in view.bets if bet.team == team.id]
            stall.leads = team.id == leading and team.shown + team.held > 0
        for seat, score, chips in zip(self.seats, view.scores, view.chips, strict=True):
            seat.score.set(score)
            seat.chips, seat.mood = list(chips), Mood.READY
            seat.ahead = score == max(view.scores) > min(view.scores)
        for number, hand in enumerate(view.hands):
            self._show_hand(number, [self.kit(team) for team in hand])
        waiting = ((seat, chosen[0]) for seat, chosen in enumerate(view.handing) if chosen)
        self.waiting = {
            seat: Card(self.kit(team), self.layout.waiting(self.place(seat)), self.layout.card)
            for seat, team in waiting
        }
        self.keys = self.wording.keys(view, self.near)
        self.headline, self.caption = self.wording.waiting(view), self.wording.tip(view)

    def _show_hand(self, seat: int, kits: list[Kit | None]) -> None:
        # Cards that are already right are left to finish their glide.
        if [card.side for card in self.hands[seat]] != kits:
            poses = self.layout.fan(self.place(seat), len(kits), self.spread)
            self.hands[seat] = [Card(*each, self.layout.card) for each in zip(kits, poses, strict=True)]

    @property
    def _movers(self) -> list[Card | Seat | Stall | Effects]:
        cards = (card for hand in (*self.hands, self.waiting.values(), self.loose) for card in hand)
        return [*cards, *self.seats, *self.showing, self.effects]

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
                thing.update(1 if self.calm and isinstance(thing, Card) else dt)
        self.stadium.roar = max(0, self.stadium.roar - dt)
        goal = self.marker_goal
        near = self.calm or self.marker.distance_to(goal) < 0.4
        self.marker = goal if near else goal.lerp(self.marker, math.exp(-13 * dt))
