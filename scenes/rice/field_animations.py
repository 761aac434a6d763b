"""The animations of the fields: paddies that flood, points that fly, seasons that turn, and the harvest."""

from statistics import fmean

from pygame import FRect, Surface, Vector2

from game.outcome import GameOver, total
from game.rice import events
from game.rice.pieces import Paddy
from scenes.names import number, signed
from scenes.rice import words
from scenes.rice.tabletop import Tabletop
from scenes.table.table import Table
from sprites import theme
from sprites.i18n import _
from sprites.motion import Script, back, ease_in, linear, smooth
from sprites.rice import hud, signs
from sprites.rice.plot import FLOODED, RIPE, Field, Spot
from sprites.sound.effects import Effect

_SPRAY = ("#e4fbff", "#7fd8f5", theme.WHITE)
_GRAIN = (theme.GOLD, "#fff3b0", theme.AMBER)
_CONFETTI = (theme.GOLD, theme.CORAL, theme.SKY, theme.LEAF, theme.CREAM)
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
            yield min(0.2, 1.4 / len(order))
        yield 0.08
        farm.plot.promised = [square for square in farm.plot.promised if square not in order]
        table.moment("flood")
        for square in order:
            self._tween(farm.plot.fields[square], 0.5, linear, growth=RIPE)
            yield min(0.05, 0.3 / len(order))
        yield 0.48
        yield from self._celebrate(paddy)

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
            cheer = _("Bumper crop!") if size > _GRAND else _("Fine crop!")
            at = farm.camera.to_screen((_column(paddy), paddy.squares[0][1] - 0.6)) - (0, 10)
            table.animator.start(self._flourish(signs.points(self._canvas, cheer, False, 24 + 2 * size), at))
            yield 0.35

    def _confetti(self, count: int) -> None:
        room = self._top.layout.rooms(tucked=True)[0]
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
        sign = signs.Floating.inside(self._canvas, picture, at, self._top.layout.area)
        self._top.floating.append(sign)
        if not self._calm:
            sign.zoom = 0.3
            self._tween(sign, 0.2, back, zoom=1)
        return sign

    def _flourish(self, picture: Surface, at: Vector2) -> Script:
        sign = self._pop(picture, at)
        yield 0.8
        yield self._tween(sign, 0.25, ease_in, alpha=0)
        self._top.floating.remove(sign)

    def scored(self, event: events.PaddyScored) -> Script:
        table, top, seat = self._table, self._top, event.seat
        yield from self._visit(seat)
        farm, loss = top.farms[seat], event.points < 0
        at = farm.camera.to_screen(farm.plot.bounds.center)
        if event.paddy:
            # Just under the paddy, which stays in view.
            at = farm.camera.to_screen((_column(event.paddy), event.paddy.squares[-1][1] + 0.7)) + Vector2(
                0, 18
            )
        top.light(event.source if event.kind == "card" else None)
        rule = table.named(event.kind, event.source)
        sign = self._pop(signs.award(self._canvas, signed(event.points), rule, loss), at)
        table.sound(Effect.LOSS if loss else Effect.POINT, 0 if loss else min(10, self._streak))
        self._streak += 1
        yield 0.3
        table.moment("points")
        yield 0.28 if event.paddy else 0.5
        goal = hud.score_place(top.layout.plates[seat]).center
        if self._calm:
            yield 0.3
        else:
            yield self._tween(sign, 0.3, ease_in, x=goal[0], y=goal[1], zoom=0.5)
        top.floating.remove(sign)
        top.light(None)
        farm.score.add(event.points)
        table.particles.burst(goal, 7, (theme.CORAL,) if loss else _GRAIN, shape="spark", size=12, life=0.5)
        table.sound(Effect.CHIP, min(10, self._streak))
        yield 0.1

    def _announce(
        self, title: str, note: str, colour: theme.Colour, moment: str = "", hold: float = 0.9
    ) -> Script:
        top = self._top
        room = top.layout.rooms(tucked=False)[0]
        y = top.layout.headline.bottom + (0 if top.layout.wide else 42)
        sign = signs.Floating(signs.ribbon(self._canvas, title, note, colour), room.centerx, y, alpha=0)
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
        rules = dict.fromkeys(
            self._table.named(part.kind, part.source) for parts in event.points for part in parts
        )
        tally = " : ".join(number(total(parts)) for parts in event.points)
        self._table.sound(Effect.DRUM)
        yield from self._announce(
            _("Level on points"), f"{' + '.join(rules)}  {tally}".strip(), theme.EDGE, hold=1.8
        )

    def game_over(self, event: GameOver) -> Script:
        top, winner = self._top, event.winners[0]
        yield from self._visit(winner)
        top.say(active=event.winners)
        plot = top.farms[winner].plot
        plot.cheer(square for land in plot.lands for square, _kind in land.things)
        self._confetti(70)
        self._table.sound(Effect.FANFARE)
        self._table.rumble(0.7, 0.4)
        title = words.victory(top.farms[winner].name, top.farms[winner].own)
        shared = len(event.winners) > 1
        tally = " : ".join(map(number, event.scores))
        yield from self._announce(_("A shared win") if shared else title, tally, "#2f9e55", "end", 1.3)
