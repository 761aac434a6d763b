"""The animations of the fields: paddies that flood, points that fly, seasons that turn, and the harvest."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.events import CounterSet, Event, TwistsDrawn
from game.outcome import GameOver
from game.rice import events
from game.rice.pieces import Paddy
from scenes.names import number, signed
from scenes.rice import cast, words
from scenes.rice.tabletop import Tabletop
from scenes.table.table import Table
from sprites import fonts, portraits, theme
from sprites.i18n import N_, _, language
from sprites.motion import Script, back, ease_in, linear, smooth
from sprites.portraits import Mood
from sprites.rice import cards, hud, scenery, signs, tiles
from sprites.rice.plot import FLOODED, RIPE, Field, Spot
from sprites.sound.effects import Effect

_SPRAY = ("#e4fbff", "#7fd8f5", theme.WHITE)
_GRAIN = (theme.GOLD, "#fff3b0", theme.AMBER)
_CONFETTI = (theme.GOLD, theme.CORAL, theme.SKY, theme.LEAF, theme.CREAM)
_COUNT = theme.Style(26, theme.WHITE, display=True, outline=theme.INK)
_WINDFALL = 6  # So many points at once are a big moment.
_MOST_FORESEEN = 12  # Of the numbers that count a paddy off.
_MOST_TWISTS = 4  # That are announced one by one.
_OCCASIONS = {"card_laid": N_("Points for the card laid"), "card_given": N_("Points for the card given")}
_GRAND = 4  # A paddy of this size gets a fanfare.


def _column(paddy: Paddy) -> float:
    return fmean(x for x, _y in paddy.squares)


def _flood_order(paddy: Paddy, source: Vector2) -> list[Spot]:
    """The squares as water would reach them, from the one nearest the card that closed the paddy."""
    order = [min(paddy.squares, key=source.distance_to)]
    for x, y in order:
        order += [
            each for each in paddy.squares if abs(each[0] - x) == abs(each[1] - y) == 1 and each not in order
        ]
    return order


class FieldAnimations:
    def __init__(self, table: Table, top: Tabletop) -> None:
        self._table, self._top, self._canvas = table, top, table.app.canvas
        self._tween, self._calm = table.animator.tween, table.app.settings.reduced_motion
        self._streak = 0  # Each award in a run sounds a step higher.
        self._remarked = False

    def foresee(self, event: Event) -> Iterator[object]:
        """Paint the signs of an event ahead, one at each step."""
        top, canvas, layout = self._top, self._canvas, self._top.layout
        unseen = canvas.unseen()
        if isinstance(event, events.RuleScored):
            yield self._award(event)
        elif isinstance(event, events.PaddyClosed):
            size = event.paddy.size
            yield signs.heading(canvas, layout.headline, words.closed(size))
            for count in range(min(size, _MOST_FORESEEN)):
                yield canvas.lettering(str(count + 1), _COUNT)
            if size >= _GRAND:
                yield self._cheer(size)
                for seat in range(len(top.farms)):
                    mood = Mood.GLAD if seat == event.seat else Mood.SAD
                    yield self._remark(seat, mood)
                    face = hud.face_place(layout.plates[seat]).width
                    portraits.draw(unseen, seat, top.farms[seat].player.character, (0, 0), face, mood)
        elif isinstance(event, events.SeasonChanged):
            yield signs.ribbon(canvas, *words.announcement(event.season))
            for seat, farm in enumerate(top.farms):
                hud.window(unseen, layout.window, seat, farm.player.name, event.season)
            if not canvas.roomy:  # Two backdrops at once are the most that the game ever holds.
                fonts.font.cache_clear()
                tiles.forget_sizes(canvas)
            yield None
            yield scenery.backdrop(canvas, event.season, layout.horizon, layout.area.bottom, layout.inset)
        elif isinstance(event, events.Kept | events.Adopted):
            yield cards.scoring(canvas, top.deck.scoring(event.card), layout.large_width)
            for offer in [*top.piles.offers[top.near]]:  # One that is not kept turns over.
                yield offer.card and cards.face(canvas, top.deck.land(offer.card), layout.large_width)
        elif isinstance(event, GameOver):
            yield signs.ribbon(canvas, *self._verdict(event))
        elif isinstance(event, events.HandsDealt):
            yield signs.heading(canvas, layout.headline, _("Now the hands are dealt"))
        elif isinstance(event, events.HandsSwapped):
            yield signs.heading(canvas, layout.headline, _("The hands change places"))
        elif isinstance(event, events.EndReached):
            yield signs.ribbon(canvas, *words.announcement("harvest"))

    def _visit(self, seat: int) -> Script:
        self._top.say(self._top.caption.headline, active=(seat,))
        if self._top.look_at(seat):
            self._streak = 0
            self._table.sound(Effect.SLIDE)
            yield 0.45

    def closed(self, event: events.PaddyClosed) -> Script:
        table, top, paddy = self._table, self._top, event.paddy
        farm, self._streak = top.farms[event.seat], 0
        top.closing(paddy.size)
        yield from self._visit(event.seat)
        if not self._calm:
            squares = [FRect(x - 2, y - 2, 4, 4) for x, y in paddy.squares]
            top.close_in(squares[0].unionall(squares))
            yield 0.3
        order = _flood_order(paddy, Vector2(farm.plot.lands[-1].rect.center))
        for count, square in enumerate(order):
            farm.plot.fields[square] = field = Field(0)
            self._tween(field, 0.24, linear, growth=FLOODED)
            table.particles.burst(
                farm.camera.to_screen(square), 8, _SPRAY, size=7, speed=150, spread=120, life=0.55
            )
            table.sound(Effect.WATER, min(10, count))
            table.animator.start(self._count_off(str(count + 1), farm.camera.to_screen(square)))
            yield min(0.2, 1.4 / len(order))
        yield 0.08
        yield from self._count_things(paddy)
        farm.plot.promised = [square for square in farm.plot.promised if square not in order]
        table.moment("flood")
        for square in order:
            self._tween(farm.plot.fields[square], 0.5, linear, growth=RIPE)
            yield min(0.05, 0.3 / len(order))
        yield 0.48
        yield from self._celebrate(paddy)

    def _count_things(self, paddy: Paddy) -> Script:
        """Go on counting for whatever adds to the size."""
        farm, size, kinds = self._top.farms[paddy.seat], len(paddy.squares), self._top.view.rulebook.things
        for square, letter in (thing for laid in farm.landscape.cards for thing in laid.face.things):
            if kinds[letter].size and square in paddy.squares:
                size += kinds[letter].size
                farm.plot.cheer([square], [self._top.deck.figures[letter]])
                self._table.sound(Effect.WATER, min(10, size))
                self._table.animator.start(
                    self._count_off(str(size), farm.camera.to_screen(square) - (0, 26))
                )
                yield 0.25

    def _count_off(self, count: str, at: Vector2) -> Script:
        return self._flourish(self._canvas.lettering(count, _COUNT), at, 0.45)

    def _react(self, glad: Sequence[int]) -> None:
        """A big moment. Each opponent has something to say, but only of the first in a turn."""
        for seat in range(len(self._top.farms)):
            mood = Mood.GLAD if seat in glad else Mood.SAD
            self._table.react(seat, mood)
            if not self._remarked and (picture := self._remark(seat, mood)):
                plate = self._top.layout.plates[seat]
                at = Vector2(plate.right if seat else plate.left, plate.bottom + 38)
                self._table.animator.start(self._flourish(picture, at, 1.5))
        self._remarked = True

    def _remark(self, seat: int, mood: Mood) -> Surface | None:
        character = self._top.farms[seat].player.character
        return character and signs.remark(self._canvas, seat, character, mood, cast.remark(character, mood))

    def _cheer(self, size: int) -> Surface:
        cheer = _("Bumper crop!") if size > _GRAND else _("Fine crop!")
        return signs.points(self._canvas, cheer, False, 24 + 2 * min(size, 8))

    def _celebrate(self, paddy: Paddy) -> Script:
        table, farm = self._table, self._top.farms[paddy.seat]
        size = min(paddy.size, 8)
        farm.plot.cheer(paddy.squares)
        farm.camera.jolt = min(1.4, 0.2 * size)
        table.rumble(min(1, 0.2 + 0.12 * size), 0.08 + 0.04 * size, paddy.seat)
        table.sound(Effect.FANFARE if size >= _GRAND else Effect.HARVEST)
        for square in paddy.squares[:8]:
            at = farm.camera.to_screen(square)
            spark = 12 if size < _GRAND else 18
            table.particles.burst(at, 6, _GRAIN, shape="spark", size=spark, speed=130 + 22 * size, spread=200)
        if size >= _GRAND:
            self._confetti(6 * size)
            self._react([paddy.seat])
            at = farm.camera.to_screen((_column(paddy), paddy.squares[0][1] - 0.6)) - (0, 10)
            table.animator.start(self._flourish(self._cheer(size), at))
            yield 0.35

    def _confetti(self, count: int) -> None:
        room = self._top.layout.room(tucked=True)
        for corner, heading in ((room.bottomleft, -62), (room.bottomright, -118)):
            self._table.particles.burst(
                corner,
                count // 2,
                _CONFETTI,
                shape="diamond",
                size=12,
                speed=760,
                gravity=240,
                life=2.4,
                heading=heading,
                spread=44,
            )

    def _pop(self, picture: Surface, at: Vector2) -> signs.Floating:
        sign = signs.Floating.inside(self._canvas, picture, at, self._top.layout.area.inflate(-8, 0))
        self._top.floating.append(sign)
        if not self._calm:
            sign.zoom = 0.3
            self._tween(sign, 0.2, back, zoom=1)
        return sign

    def _flourish(self, picture: Surface, at: Vector2, seconds: float = 0.8) -> Script:
        sign = self._pop(picture, at)
        yield seconds
        yield self._tween(sign, 0.25, ease_in, alpha=0)
        self._top.floating.remove(sign)

    def scored(self, event: events.RuleScored) -> Script:
        table, top, seat, paddy = self._table, self._top, event.seat, event.paddy
        rulebook, farm, loss, lit = top.view.rulebook, top.farms[event.by], event.points < 0, event.lit
        yield from self._visit(event.by)
        if event.when in _OCCASIONS:
            top.say(_(_OCCASIONS[event.when]))
        top.light(event.source if event.kind == "card" else None, [lit], theme.CORAL if loss else theme.GOLD)
        if counted := [top.deck.figures[letter] for letter in words.counted_by(rulebook, event)]:
            farm.plot.cheer(paddy.squares if paddy else (at for _seat, at in lit.squares), counted)
        sign = self._pop(self._award(event), self._below(event))
        table.sound(Effect.LOSS if loss else Effect.POINT, 0 if loss else min(10, self._streak))
        self._streak += 1
        yield 0.3
        table.moment("points")
        yield 0.7 if any(lit) else 0.55 if self._working(event) or not paddy else 0.28
        goal = hud.score_place(top.layout.plates[seat]).center
        yield from self._deliver(sign, goal)
        top.light(None)
        top.farms[seat].score.add(event.points)
        if abs(event.points) >= _WINDFALL:
            self._react([1 - seat if loss else seat])
        elif loss:
            table.react(seat, Mood.SAD)
        table.particles.burst(goal, 7, (theme.CORAL,) if loss else _GRAIN, shape="spark", size=12, life=0.5)
        yield 0.1

    def _working(self, event: events.RuleScored) -> str:
        if event.seat != event.by:
            return words.goes_to(self._top.farms[event.seat].player)
        return words.working(self._top.view.rulebook, event)

    def _award(self, event: events.RuleScored) -> Surface:
        rule = self._table.named(event.kind, event.source)
        return signs.award(self._canvas, signed(event.points), rule, event.points < 0, self._working(event))

    def _below(self, event: events.RuleScored) -> Vector2:
        """Just under what has scored, which stays in view."""
        farm = self._top.farms[event.by]
        if event.paddy:
            spot = _column(event.paddy), event.paddy.squares[-1][1] + 0.7
        else:
            spot = farm.plot.bounds.midbottom if farm.plot.lit else farm.plot.bounds.center
        return farm.camera.to_screen(spot) + Vector2(0, 26)

    def _deliver(self, sign: signs.Floating, goal: Point) -> Script:
        yield 0.3 if self._calm else self._tween(sign, 0.3, ease_in, x=goal[0], y=goal[1], zoom=0.5)
        self._top.floating.remove(sign)
        self._table.sound(Effect.CHIP, min(10, self._streak))

    def counter_set(self, event: CounterSet) -> Script:
        top, seat = self._top, event.owner
        if not isinstance(seat, int) or event.counter not in words.counters(top.view.rulebook):
            return
        name, plate = self._table.named("counter", event.counter), top.layout.plates[seat]
        change = f"{name}  {number(event.before)} → {number(event.value)}"
        chip = signs.chip(self._canvas, change, theme.LEAF if event.value > event.before else theme.CORAL)
        sign = self._pop(chip, Vector2(plate.centerx, plate.bottom + 24))
        self._table.sound(Effect.SNAP)
        yield 0.55
        yield from self._deliver(sign, (plate.centerx, plate.bottom - 16))
        top.count(seat, event.counter, event.value)

    def twists_drawn(self, event: TwistsDrawn) -> Script:
        for twist in event.twists[:_MOST_TWISTS]:
            entry = self._top.view.rulebook.entry("twist", twist)
            title = _("Twist: {name}").format(name=entry.name(language()))
            self._table.sound(Effect.DRUM)
            yield from self._announce(title, entry.text(language()), "#7a55d6", hold=2.8)

    def wet_ended(self, event: events.WetEnded) -> Script:
        self._top.say(active=())
        yield from self._announce(_("The rains end"), "", "#2f7fd0", hold=0.6)
        self._top.say(_("The rains end"))

    def _announce(
        self, title: str, note: str, colour: theme.Colour, moment: str = "", hold: float = 0.9
    ) -> Script:
        top = self._top
        room = top.layout.room(tucked=False)
        ribbon = signs.ribbon(self._canvas, title, note, colour)
        y = (32 if top.layout.wide else 70) + ribbon.height / self._canvas.scale / 2
        sign = signs.Floating(ribbon, room.centerx, y, alpha=0)
        top.floating.append(sign)
        top.say()
        sign.y -= 0 if self._calm else 50
        self._tween(sign, 0.15, alpha=1)
        yield self._tween(sign, 0.35, back, y=y)
        yield hold * 0.7
        if moment:
            self._table.moment(moment)
        yield hold * 0.3
        yield self._tween(sign, 0.2, ease_in, alpha=0)
        top.floating.remove(sign)

    def season_changed(self, event: events.SeasonChanged) -> Script:
        top = self._top
        top.begin(event.season, words.season(event.season))
        if event.season == "wet":
            top.look_at(top.near)
            self._table.sound(Effect.THUNDER)
            yield from self._announce(*words.announcement("wet"))
            return
        self._tween(top, 0 if self._calm else 0.9, smooth, dryness=1)
        top.piles.dry = True
        top.piles.arrange(0.5, min(0.06, 0.4 / max(1, len(top.piles.row))))
        top.reframe()
        self._table.sound(Effect.HARVEST)
        yield from self._announce(*words.announcement("dry"), "dry", 1.2)

    def pick_started(self, event: events.PickStarted) -> Script:
        self._top.say()
        yield 0.25
        yield from self._visit(event.seat)

    def end_reached(self, event: events.EndReached) -> Script:
        title, note, colour = words.announcement("harvest")
        self._top.begin(self._top.season, title)
        self._table.sound(Effect.HARVEST)
        yield from self._announce(title, note, colour)
        self._top.say(note)

    def tie_broken(self, event: events.TieBroken) -> Script:
        self._table.sound(Effect.DRUM)
        counts = words.tie_break(self._top.view.rulebook, event.points)
        yield from self._announce(_("Level on points"), counts, theme.EDGE, hold=1.8)

    def game_over(self, event: GameOver) -> Script:
        top, winner = self._top, event.winners[0]
        yield from self._visit(winner)
        top.say(active=event.winners)
        plot = top.farms[winner].plot
        plot.cheer(square for land in plot.lands for square, _kind in land.things)
        self._confetti(70)
        self._remarked = False
        self._react(event.winners)
        self._table.sound(Effect.FANFARE)
        self._table.rumble(0.7, 0.4)
        yield from self._announce(*self._verdict(event), "end", 1.3)

    def _verdict(self, event: GameOver) -> tuple[str, str, theme.Colour]:
        winner, *others = event.winners
        title = _("A shared win") if others else words.victory(self._top.farms[winner].player)
        return title, " : ".join(map(number, event.scores)), "#2f9e55"
