"""Staging the end of a round: the hands turn up, a team wins, and chips are paid or swept away."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from pygame import Vector2

from game.cup import events
from game.cup.pieces import Bet
from game.events import Event
from scenes.cup.animations import Animations
from scenes.names import signed
from sprites import theme
from sprites.cup.effects import Flight
from sprites.cup.footballer import Mood
from sprites.cup.signs import Banner, Caption, Headline
from sprites.cup.stall import Stall, stack_picture
from sprites.i18n import _
from sprites.motion import Script, ease_in, smooth
from sprites.sound.effects import Effect

# However many there are, turning up the cards and settling the chips each take about this long at most.
_REVEALING, _SETTLING = 2.4, 5.0
_SWEEPS = 7

_Settling = tuple[events.ChipSettled, list[events.ChipScored]]


class Showdown(Animations):
    def __call__(self, happened: Sequence[Event]) -> Script:
        """From BettingClosed to RoundEnded."""
        wins = [event for event in happened if isinstance(event, events.TeamWins)]
        for event in happened:
            match event:
                case events.BettingClosed(rule):
                    yield from self._close(rule)
                case events.HandsShown(hands):
                    yield from self._turn_up(hands)
                case events.RoundVoid():
                    yield from self._void()
        if wins:
            yield from self._search(wins[0].team)
            # A long run of rules that overrule each other is told by its first and last.
            for win in (wins[0], *[each for each in wins[1:] if each.overrides][-2:]):
                yield from self._upset(win) if win.overrides else self._crown(win)
            yield from self._settle(happened)

    def _close(self, rule: str | None) -> Script:
        board = self.board
        board.turn_to([])
        board.bar(None)
        why = self.wording.rule(rule) if rule else Caption(_("The limit on turns has closed the betting."))
        board.tell(Headline(_("No more bets")), why)
        self.unfurl(self.wording.showdown())
        self.table.sound(Effect.WHISTLE)
        yield 0.8
        self.effects.banner = None

    def _turn_up(self, hands: Sequence[Sequence[str]]) -> Script:
        board, viewer = self.board, self.table.view.seat
        cards = [(seat, team) for seat, hand in enumerate(hands) for team in hand]
        board.tell(Headline(_("All hands are shown")))
        for stall in board.stalls:
            stall.leads = False
        for count, (seat, team) in enumerate(cards):
            self.animator.start(self.lay(board.take(seat, team), team, seat == viewer, 0.55, 3 + count))
            if count < 20:
                yield min(0.4, _REVEALING / min(20, len(cards)))
            if count == 0:
                self.table.moment("showdown")
        yield 0.55 if cards else 0
        if not cards:
            self.table.moment("showdown")

    def _search(self, team: str) -> Script:
        """The lights go down, and a spotlight hunts among the teams to a rising drum."""
        board = self.board
        found = board.bring(team)
        board.tell(Headline(_("And the winner is…")))
        self.animator.tween(self.effects, 0.3, gloom=1)
        rivals = sorted(
            (stall for stall in board.showing if stall is not found), key=lambda stall: -stall.shown
        )
        hunted = [found, *rivals[:2]]
        for beat in range(_SWEEPS):
            self.effects.spotlit = None if board.calm else hunted[(_SWEEPS - beat) % len(hunted)]
            self.table.sound(Effect.DRUM, beat + 2)
            yield 0.08 + 0.022 * beat

    def _spotlight(self, win: events.TeamWins) -> Stall:
        board = self.board
        winner = self.effects.spotlit = board.bring(win.team)
        for stall in board.stalls:
            stall.champion, stall.mood = stall is winner, Mood.SAD
        self.unfurl(self.wording.win(winner.kit, win.rule, bool(win.overrides)))
        board.tell(Headline(_("{team} wins!").format(team=winner.kit.name)), self.wording.rule(win.rule))
        return winner

    def _celebrate(self, winner: Stall, confetti: int) -> None:
        self.board.stadium.roar = 0 if self.animator.skipping else 3
        kit = winner.kit
        self.burst(winner.head, confetti, kit.shirt, kit.trim, theme.GOLD, shape="diamond", speed=380)
        self.burst(winner.head, confetti // 3, theme.WHITE, theme.GOLD, shape="star", speed=300)
        for side in (0.1, 0.9):
            sky = Vector2(self.board.layout.area.width * side, self.board.layout.hoarding.y * 0.4)
            self.burst(sky, confetti // 3, theme.GOLD, theme.WHITE, shape="spark", speed=230)
        self.table.sound(Effect.CHEER)

    def _crown(self, win: events.TeamWins) -> Script:
        winner = self._spotlight(win)
        self._celebrate(winner, 33)
        self.table.rumble(0.5, 0.25)
        yield 0.42
        self.table.moment("winner")
        yield 0.85

    def _upset(self, win: events.TeamWins) -> Script:
        board, effects = self.board, self.effects
        effects.banner = effects.spotlit = None
        board.stadium.roar = 0
        board.tell(Headline(_("But wait…")))
        for stall in board.stalls:
            stall.champion, stall.mood = False, Mood.READY
        self.table.sound(Effect.DRUM, -4)
        yield 0.6
        winner = self._spotlight(win)
        effects.alarm = True
        effects.storm = 0 if board.calm else 1
        self.table.sound(Effect.UPSET)
        self.table.rumble(1, 0.6)
        self._celebrate(winner, 45)
        yield 0.3
        self.table.moment("upset")
        yield 1.5

    def _void(self) -> Script:
        self.board.tell(Headline(_("No winner")))
        self.unfurl(Banner(_("No winner"), _("All bets are void")))
        self.table.sound(Effect.SWEEP)
        yield 1.2

    def _settle(self, happened: Sequence[Event]) -> Script:
        """The losing chips go first, one from each team at a time, so that the round ends on its winners."""
        chips: list[_Settling] = []
        for event in happened:
            if isinstance(event, events.ChipSettled):
                chips.append((event, []))
            elif isinstance(event, events.ChipScored):
                chips[-1][1].append(event)
        self.effects.banner = self.effects.spotlit = None
        self.animator.tween(self.effects, 0.25, gloom=0)
        lost: dict[str, list[_Settling]] = {}
        for chip in chips:
            if not chip[0].won:
                lost.setdefault(chip[0].bet.team, []).append(chip)
        waves = [[*filter(None, wave)] for wave in zip_longest(*lost.values())]
        waves += [[chip] for chip in chips if chip[0].won]
        beats = [max(len(scored) for _settled, scored in wave) for wave in waves]
        haste = min(1, _SETTLING / (0.8 * max(1, sum(beats))))
        for wave, count in zip(waves, beats, strict=True):
            self._announce([settled.bet for settled, _scored in wave])
            spots = [self._clear(settled).tile.spot for settled, _scored in wave]
            for beat in range(count):
                for spot, (_settled, scored) in zip(spots, wave, strict=True):
                    for event in scored[beat : beat + 1]:
                        self.board.tell(caption=self.wording.rule(event.source))
                        self.animator.start(
                            self.award(event, Vector2(spot.centerx, spot.y + 12), 0.6 * haste)
                        )
                yield 0.3 * haste
                if wave[0][0].won or wave is waves[-1]:
                    self.table.moment("payout")
                yield 0.45 * haste
        self._sum_up([settled for settled, _scored in chips])
        yield 0.95 if chips else 0.2

    def _announce(self, bets: Sequence[Bet]) -> None:
        board, (bet, *others) = self.board, bets
        one = self.wording.said_of(bet.seat, self.wording.wager(bet))
        board.tell(Headline(_("Lost bets are swept away")) if others else one)
        board.turn_to([bet.seat for bet in bets])

    def _sum_up(self, settled: Sequence[events.ChipSettled]) -> None:
        viewer = self.table.view.seat
        if own := [chip.points for chip in settled if chip.bet.seat == viewer]:
            words = _("{points} from this round's bets").format(points=signed(sum(own)))
            self.board.tell(self.wording.said_of(viewer, words))
            self.board.turn_to([viewer])

    def _clear(self, settled: events.ChipSettled) -> Stall:
        """Take a chip off the board: home with its winnings, or away."""
        board, bet = self.board, settled.bet
        stall, chip = board.bring(bet.team), board.chip(bet)
        foot = stall.foot_of(bet.seat) - (0, stall.chip_width * 0.5)
        stall.chips.remove(chip)
        picture = partial(stack_picture, seat=bet.seat, layers=chip.layers, width=stall.chip_width)
        if settled.won:
            self.table.sound(Effect.PAYOUT)
            self.table.rumble(0.4, 0.15, bet.seat)
            self.burst(foot, 14, theme.GOLD, theme.CREAM, shape="spark", speed=220)
            self.animator.start(self._shower(Flight(picture, foot, board.seats[bet.seat].purse, 70), settled))
        elif not board.calm:
            self.table.sound(Effect.SWEEP)
            away = Vector2(
                -40 if foot.x < board.layout.area.centerx else board.layout.area.right + 40, foot.y
            )
            self.animator.start(self.throw(Flight(picture, foot, away, alpha=0.9), 0.45, ease_in))
        return stall

    def _shower(self, flight: Flight, settled: events.ChipSettled) -> Script:
        """The better the odds, the more chips come home."""
        extra = min(6, settled.points // max(1, settled.bet.amount)) * self.table.app.detail
        for count in range(1 + max(0, round(extra))):
            self.animator.start(
                self.throw(Flight(flight.picture, flight.start, flight.end, 50 + 9 * count), 0.5, smooth)
            )
            yield 0.06
