"""The cards that are not in a landscape: which pile each is in, and so where it goes."""

from collections.abc import Iterator, Sequence

from pygame.typing import Point

from game.rice.view import RiceView
from scenes.rice.deck import Deck
from scenes.rice.layout import Layout
from sprites.canvas import Canvas
from sprites.motion import Ease, ease_out
from sprites.moving import Pose
from sprites.rice.cards import ASPECT
from sprites.rice.moving import RiceCard, Side

Pile = list[RiceCard]
_LIFT = 22
_GROWTH = 1.3  # Of the selected card.


class Piles:
    def __init__(self, deck: Deck, layout: Layout) -> None:
        self._deck, self.layout, self._near = deck, layout, layout.near
        self.hands: list[Pile] = [[], []]
        self.offers: list[Pile] = [[], []]
        self.aside: list[Pile] = [[], []]  # Chosen in secret, to be laid or discarded.
        self.given: list[Pile] = [[], []]  # Chosen in secret, for the row.
        self.row: Pile = []
        self.loose: Pile = []  # In flight. Whoever puts a card here moves it.
        self.dry = False
        self.selected: str | None = None
        self.reading = False  # The selected card shows its scoring side.
        self.generated = False  # Scoring sides have the text that is generated from their rules.
        self.held = False  # The selected card is out over the landscape.
        self.tucked = False  # The hand has made way for a paddy that is closing.
        self.unplayable: Sequence[str] = ()

    def fill(self, view: RiceView) -> None:
        self.dry = view.season == "dry"
        self.row = self.pile(view.row)
        for seat, choices in enumerate(view.choices):
            kept = [each.card for each in choices if each.verb == "keep"]
            self.offers[seat] = self.pile(self.in_order([*view.offers[seat], *kept]))
            self.hands[seat] = self.pile(() if view.phase == "keep" else view.hands[seat])
            self.given[seat] = self.pile([each.card for each in choices if each.verb == "give"])
            waiting = [
                each.card for each in choices if each.verb in ("plant", "discard") and not each.position
            ]
            self.aside[seat] = self.pile(waiting)
        self.selected = next((each.card for each in view.choices[self._near] if each.verb == "keep"), None)
        self.arrange()
        self.update(float("inf"))

    def offer(self, unplayable: Sequence[str] = ()) -> None:
        """A choice begins or has ended, so nothing is selected."""
        self.selected, self.reading, self.unplayable = None, False, unplayable

    def select(self, card: str, reading: bool = False) -> None:
        self.selected, self.reading = card, reading

    def switch_text(self) -> None:
        self.generated = not self.generated

    def in_order(self, offers: Sequence[str | None]) -> list[str | None]:
        """The set-up cards, in an order that choosing one does not change."""
        return sorted(offers, key=str)

    def pile(self, cards: Sequence[str | None], at: Pose | None = None) -> Pile:
        return [RiceCard(card, self._deck.face(card), at or Pose(0, 0, 1)) for card in cards]

    def take(self, pile: Pile, card: str | None) -> RiceCard:
        """Remove a card from a pile, or a hidden one that turns out to be it."""
        found = next((each for each in pile if each.card == card), pile[len(pile) // 2])
        pile.remove(found)
        found.glowing = found.dimmed = False
        found.card = card
        found.flip(self._deck.face(card))
        return found

    @property
    def choice(self) -> Pile:
        """The cards that the near seat chooses from."""
        return self.offers[self._near] or self._fanned

    @property
    def chosen(self) -> RiceCard | None:
        return next((each for each in self.choice if each.card and each.card == self.selected), None)

    @property
    def cleared(self) -> bool:
        """Whether the tray and the small picture have made way for laying a card."""
        return self.held and not self.layout.wide

    @property
    def busy(self) -> bool:
        return any(each.busy for each in self._all())

    def card_at(self, point: Point) -> str | None:
        chosen = self.chosen
        if chosen and not self.held and chosen.goal.rect(ASPECT).collidepoint(point):
            return chosen.card
        # Go by where the cards rest, so that one does not slip from under the pointer as it lifts.
        poses = self._offer_poses if self.offers[self._near] else self._fan_poses
        under = [
            (abs(pose.x - point[0]), each.card)
            for each, pose in zip(self.choice, poses, strict=False)
            if each.card and pose.rect(ASPECT).inflate(0, 0 if self.held else _LIFT).collidepoint(point)
        ]
        return min(under)[1] if under else None

    def find(self, card: str) -> RiceCard | None:
        return next((each for each in self._all() if each.card == card), None)

    def arrange(self, seconds: float = 0.2, stagger: float = 0, ease: Ease = ease_out) -> None:
        """Send every card to its place."""
        chosen = self.chosen
        for pile, poses in (*self._side_places(), *self._near_places()):
            for number, (each, pose) in enumerate(zip(pile, poses, strict=False)):
                each.glowing = each is chosen
                each.dimmed = each.card in self.unplayable
                each.flip(self._side(each))
                each.go(self._raised(pose) if each.glowing else pose, seconds, number * stagger, ease)

    def update(self, dt: float) -> None:
        for each in self._all():
            each.update(dt)

    def draw_sides(self, canvas: Canvas) -> None:
        far = 1 - self._near
        for pile in (
            () if self.dry else self.row,
            *self.given,
            self.hands[far],
            self.offers[far],
            self.aside[far],
        ):
            for each in pile:
                each.draw(canvas)

    def draw_near(self, canvas: Canvas) -> None:
        chosen = self.chosen
        for each in self._near_cards:
            if each is not chosen:
                each.draw(canvas)
        if chosen and not self.held:
            chosen.draw(canvas)

    @property
    def _near_cards(self) -> Pile:
        return [*self.aside[self._near], *self._fanned, *self.offers[self._near], *self.loose]

    @property
    def _fanned(self) -> Pile:
        return self.row if self.dry else self.hands[self._near]

    @property
    def _fan_poses(self) -> list[Pose]:
        held_up = self.offers[self._near] or self.reading
        lowered = 1 if self.held or self.tucked else self.layout.under_large if held_up else 0
        poses = self.layout.fan(len(self._fanned), lowered)
        if lowered or not (chosen := self.chosen) or chosen not in self._fanned:
            return poses
        # The others make way for the selected card.
        place, way = self._fanned.index(chosen), poses[0].width * (_GROWTH - 1) / 2
        return [at._replace(x=at.x + way * ((n > place) - (n < place))) for n, at in enumerate(poses)]

    @property
    def _offer_poses(self) -> list[Pose]:
        return [self.layout.large(-1), self.layout.large(1)]

    def _side_places(self) -> list[tuple[Pile, Sequence[Pose]]]:
        layout, far = self.layout, 1 - self._near
        hand, slots = self.hands[far], layout.tray_slots(self._deck.rulebook.hand_size)
        places: list[tuple[Pile, Sequence[Pose]]] = [
            (hand, layout.far_fan(len(hand), any(each.card for each in hand))),
            (self.offers[far] + self.aside[far], [layout.aside(far, number) for number in range(2)]),
        ]
        if not self.dry:
            places.append((self.row, slots))
            places += [(pile, slots[len(self.row) + seat :]) for seat, pile in enumerate(self.given)]
        if self.cleared:
            return [
                (pile, [at._replace(x=at.x + layout.offstage(at.x)) for at in poses])
                for pile, poses in places
            ]
        return places

    def _near_places(self) -> list[tuple[Pile, list[Pose]]]:
        return [
            (self.aside[self._near], [self.layout.aside(self._near, 0)]),
            (self._fanned, self._fan_poses),
            (self.offers[self._near], self._offer_poses),
        ]

    def _all(self) -> Iterator[RiceCard]:
        near, far = self._near, 1 - self._near
        for pile in (self.row, *self.given, self.hands[far], self.offers[far], *self.aside, self.hands[near]):
            yield from pile
        yield from self.offers[near] + self.loose

    def _side(self, moving: RiceCard) -> Side:
        if moving.card and (moving in self.offers[self._near] or (self.reading and moving.glowing)):
            return self._deck.scoring(moving.card, self.generated)
        return self._deck.face(moving.card)

    def _raised(self, pose: Pose) -> Pose:
        if self.offers[self._near]:
            return pose._replace(y=pose.y - 8)
        if self.reading:
            return self.layout.large()
        width, area = round(pose.width * _GROWTH), self.layout.area
        x = min(max(pose.x, width / 2 + 8), area.right - width / 2 - 8)
        return Pose(x, area.bottom - 10 - width * ASPECT / 2, width)
