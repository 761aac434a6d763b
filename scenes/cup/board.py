"""Everything in the stadium as it stands on screen, which trails the game while events play out."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.cup.pieces import Bet
from game.cup.view import CupView
from game.events import REFEREE
from scenes.cup.hands import Hands
from scenes.cup.layout import Layout
from scenes.cup.previews import gauges, leader
from scenes.cup.words import Wording
from sprites.cup import keys, signs
from sprites.cup.cards import Card
from sprites.cup.counters import Reading
from sprites.cup.effects import Effects
from sprites.cup.kit import Kit
from sprites.cup.plaque import Count, Gauge
from sprites.cup.seat import Seat
from sprites.cup.stadium import Stadium
from sprites.cup.stall import Chip, Gate, Stall, Tag
from sprites.portraits import Mood

Owner = int | str | None  # Of a counter: a seat, a team, or the table.


class Focus(NamedTuple):
    """What a person's choice lights up. Teams go by their place on the board."""

    keys: bool = False  # Whether the choice is among the keys,
    cards: bool = False  # or among the cards.
    key: int | None = None
    card: int | None = None
    team: int | None = None
    offered: Chip | None = None  # The chip in hand, held over that team.
    tags: Mapping[int, Tag] = {}
    closed: frozenset[int] = frozenset()  # Teams that are not among the choices.
    gauges: Mapping[int, Gauge] = {}  # For the bet in hand.


class Board:
    """The choice and the animations change it through its methods, and the painter only reads it."""

    def __init__(
        self,
        layout: Layout,
        wording: Wording,
        kits: Mapping[str, Kit],
        seats: list[Seat],
        near: int,
        calm: bool,
    ) -> None:
        self.layout, self.wording, self.seats, self.near = layout, wording, seats, near
        self.calm = calm  # Reduced motion.
        lines = layout.hoarding.y, layout.hoarding.bottom, layout.dock.y + 4
        self.stadium = Stadium(layout.screen, *lines, layout.hand.centerx)
        self.effects = Effects(layout.area, layout.banner)
        self.order = wording.rulebook.order
        self.stalls = [
            Stall(kits[team.id], wording.terms(team), layout.tile(place), near)
            for place, team in enumerate(wording.rulebook.teams)
        ]
        self.hands = Hands(layout, kits, near)
        self.keys: list[keys.Key] = []
        self.round = 0
        self.headline, self.caption = signs.Headline(), signs.Caption()
        self.focus = Focus()
        self.gauges: Mapping[int, Gauge] = {}
        self.barred: Stall | None = None
        self.marker = self.marker_goal
        self.counters: tuple[Reading, ...] = ()  # The table's.
        self._values: dict[Owner, dict[str, int]] = {}  # Of the counters that have a name.
        self._shown, self._out = Counter[str](), Counter[str]()

    def stall(self, team: str) -> Stall:
        return self.stalls[self.order[team]]

    def bring(self, team: str) -> Stall:
        """A team's stall, on the page that shows."""
        self.layout.teams.bring(self.order[team])
        return self.stall(team)

    def chip(self, bet: Bet) -> Chip:
        values = self.wording.chip_values
        size = max(0, bisect_right(values, bet.amount) - 1)
        layers = 1 + size * min(3, len(values) - 1) // max(1, len(values) - 1)
        special = bool(bet.action) and self.wording.is_special(bet.action)
        return Chip(bet.seat, bet.amount, max(1, layers), bet.order, special)

    def tell(self, headline: signs.Headline | None = None, caption: signs.Caption | None = None) -> None:
        """What is not given stays."""
        self.headline, self.caption = headline or self.headline, caption or self.caption

    def bar(self, team: str | None) -> None:
        self.barred = self.stall(team) if team else None

    def land_marker(self) -> None:
        self.marker = self.marker_goal

    def turn_to(self, seats: Sequence[int]) -> None:
        for seat in self.seats:
            seat.active = seat.seat in seats

    def prompt(self, seat: int) -> None:
        """It is that player who acts, and they give a hop."""
        self.turn_to([seat])
        self.seats[seat].hop = 1

    def light(self, focus: Focus) -> None:
        self.focus = focus
        self.hands.light(focus.cards, focus.card)

    def recount(self, team: str | None = None, shown: int = 0, out: int = 0) -> None:
        """Bring the plaques up to date with the cards, after that many more of a team are shown or out."""
        if team:
            self._shown[team] += shown
            self._out[team] += out
            self.stall(team).hop = shown > 0
        holders: dict[str, list[int | None]] = {}
        for known in self.hands.known.values():
            holders.setdefault(known.team, []).append(known.holder)
        for id, stall in zip(self.order, self.stalls, strict=True):
            seen = holders.get(id, [])
            others = sorted((seat for seat in seen if seat != self.near), key=str)
            unseen = max(0, stall.terms.cards - self._shown[id] - self._out[id] - len(seen))
            stall.count = Count(self._shown[id], len(seen) - len(others), unseen, tuple(others))

    def set_counter(self, owner: Owner, counter: str, value: int) -> bool:
        """Returns whether it shows. One with no name is a rule's own bookkeeping."""
        if counter not in self.wording.counters:
            return False
        values = self._values.setdefault(owner, {})
        values[counter] = value
        readings = tuple((self.wording.named("counter", id), value) for id, value in values.items())
        if owner is None:
            self.counters = readings
        else:
            (self.seats[owner] if isinstance(owner, int) else self.stall(owner)).counters = readings
        return True

    def put(self, bet: Bet) -> None:
        """A bet lands on its team, in place of what it was."""
        stall = self.bring(bet.team)
        others = (chip for chip in stall.chips if chip.order != bet.order)
        stall.chips = sorted([*others, self.chip(bet)], key=lambda chip: chip.order)
        stall.thump = 0 if self.calm else 1

    def lift(self, bet: Bet) -> Vector2:
        """Take a bet off its team. Returns where it stood."""
        stall = self.bring(bet.team)
        foot = stall.foot_of(bet.seat) - (0, stall.chip_width * 0.5)
        stall.chips = [chip for chip in stall.chips if chip.order != bet.order]
        return foot

    def spend(self, bet: Bet) -> None:
        if bet.chip is not None:
            self.seats[bet.seat].chips.remove(bet.chip)

    def set_term(self, team: str, field: str, value: int) -> None:
        stall = self.bring(team)
        stall.terms = (
            stall.terms._replace(pays=value) if field == "pays" else stall.terms._replace(rank=value)
        )

    def crown(self, leader: Stall | None) -> None:
        for stall in self.stalls:
            stall.leads = stall is leader

    def award_trophy(self, winner: Stall) -> None:
        for stall in self.stalls:
            stall.champion, stall.mood = stall is winner, Mood.SAD

    def close_turn(self) -> None:
        """What the rules said for one turn is over."""
        for stall in self.stalls:
            stall.gate = None

    def close_betting(self) -> None:
        self.close_turn()
        self.turn_to([])
        self.crown(None)
        self.gauges = {}

    def clear_for(self, round: int) -> None:
        rulebook = self.wording.rulebook
        self.effects.clear()
        self.bar(None)
        self.close_betting()
        self.hands.clear(len(rulebook.deck))
        self.round, self._shown, self._out = round, Counter(), Counter()
        for stall in self.stalls:
            stall.reset()
        for seat in self.seats:
            seat.chips = list(rulebook.chips)
        for owner, values in self._values.items():
            for counter in (rulebook.counters[id] for id in values):
                if counter.resets:
                    self.set_counter(owner, counter.id, counter.start[0])
        self.keys = [key._replace(able=True) for key in self.keys]
        self.recount()

    def end_round(self, shown: Mapping[str, int], scores: Sequence[int], headline: signs.Headline) -> None:
        """The cleared table that lies behind a summary."""
        self.hands.clear(self.hands.pile)
        self.bar(None)
        self.close_betting()
        self._shown = Counter(shown)
        for stall in self.stalls:
            stall.chips = []
        self.recount()
        self.set_scores(scores)
        self.tell(headline, signs.Caption())
        self.effects.gloom, self.effects.alarm = 1, False

    def set_scores(self, scores: Sequence[int]) -> None:
        for seat, score in zip(self.seats, scores, strict=True):
            seat.score.set(score)
            seat.ahead = score == max(scores) > min(scores)

    def show(self, view: CupView) -> None:
        self.effects.clear()
        self.round = view.round
        self.bar(view.marker)
        self.turn_to(view.to_act)
        self.hands.show(view)
        self._show_teams(view)
        self.set_scores(view.scores)
        for seat, chips in zip(self.seats, view.chips, strict=True):
            seat.chips = list(chips)
        for counter in view.counter_values:
            self.set_counter(counter.owner, counter.id, counter.value)
        self.keys = self.wording.keys(view, self.near)
        self.layout.offer(len(self.keys))
        self.gauges = gauges(view) if self.layout.wants.gauges else {}
        self.headline, self.caption = self.wording.waiting(view), self.wording.tip(view)

    def _show_teams(self, view: CupView) -> None:
        leading = leader(view)
        self._shown = Counter({team.id: team.shown for team in view.teams})
        # The referee holds no seat, and sees every discard.
        self._out = Counter(team for pile in view.discards for team in pile if team and view.seat == REFEREE)
        for stall, team in zip(self.stalls, view.teams, strict=True):
            self._out[team.id] += team.cards - team.shown - team.held - team.known - team.unseen
            stall.reset()
            stall.terms = self.wording.terms(team, view.twists)
            stall.chips = [self.chip(bet) for bet in view.bets if bet.team == team.id]
            stall.leads = team.id == leading and team.shown + team.held + team.known > 0
            if view.due in ("do", "on"):
                bar = view.barred(team.id)
                forbidden, allowed = (
                    bar and bar.reason == "team_is_forbidden",
                    team.id == view.marker and not bar,
                )
                stall.gate = Gate.FORBIDDEN if forbidden else Gate.ALLOWED if allowed else None
        self.recount()

    @property
    def _movers(self) -> list[Card | Seat | Stall | Effects]:
        return [*self.hands.cards, *self.seats, *self.showing, self.effects]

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
