"""Staging the end of a round: the hands turn up, a team wins, and chips are paid or swept away."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pygame import Vector2

from game.cup import events
from game.cup.pieces import Bet
from game.events import Event
from scenes.cup.animations import Animations
from scenes.cup.betting import Betting
from sprites import theme
from sprites.cup.signs import Banner, Caption, Headline
from sprites.cup.stall import Stall
from sprites.i18n import _
from sprites.motion import Script, smooth
from sprites.sound.effects import Effect

# However many there are, turning up the cards and settling the chips each take about this long at most.
_REVEALING, _SETTLING = 2.4, 5.0
_SWEEPS = 7
_OWN = (
    events.BettingClosed,
    events.HandsShown,
    events.TeamWins,
    events.RoundVoid,
    events.ChipSettled,
    events.ChipScored,
    events.RoundEnded,
)

_Settling = tuple[events.ChipSettled, list[events.ChipScored]]


class Showdown(Animations):
    def __call__(self, happened: Sequence[Event], payout: Iterator[object]) -> Script:
        """From BettingClosed to RoundEnded. Rules may still turn cards and move bets in between.

        `payout` paints ahead for what follows the winner.
        """
        wins = [event for event in happened if isinstance(event, events.TeamWins)]
        others = [event for event in happened if not isinstance(event, _OWN)]
        settled = False
        for event in happened:
            match event:
                case events.BettingClosed():
                    yield from self._close(event)
                case events.HandsShown(hands):
                    yield from self._turn_up(hands)
                    if wins:
                        yield from self._search(wins[0].team)
                    self.table.look_ahead(payout)
                    yield from self._decide(wins) if wins else self._void()
                    self.effects.banner = self.effects.spotlit = None
                    self.animator.tween(self.effects, 0.25, gloom=0)
                case events.ChipSettled() if not settled:
                    settled = True
                    yield from self._settle(happened)
                case _ if not isinstance(event, _OWN):
                    yield from Betting(self.table, self.board)(event, (), len(others))
        yield from self.landed()
        yield 0.35

    def _close(self, event: events.BettingClosed) -> Script:
        board, wording = self.board, self.wording
        board.close_betting()
        limit = Caption(_("The limit on turns has closed the betting."))
        board.tell(Headline(_("No more bets")), wording.rule(event.rule, event.kind) if event.rule else limit)
        self.unfurl(wording.showdown())
        self.table.sound(Effect.WHISTLE)
        yield 0.8
        self.effects.banner = None

    def _turn_up(self, hands: Sequence[Sequence[str]]) -> Script:
        board = self.board
        cards = [(seat, team) for seat, hand in enumerate(hands) for team in hand]
        board.bar(None)
        board.tell(Headline(_("All hands are shown")))
        for count, (seat, team) in enumerate(cards):
            self.animator.start(self.lay(board.hands.take(seat, team), team, 0.55, 3 + count))
            if count < 20:
                yield min(0.4, _REVEALING / min(20, len(cards)))
            if count == 0:
                self.table.moment("showdown")
        yield 0.55 if cards else 0
        yield from self.landed()
        if not cards:
            self.table.moment("showdown")

    def _decide(self, wins: Sequence[events.TeamWins]) -> Script:
        """Only the team that is paid gets the trophy. A long run of rules is told by its first and last."""
        upsets = [win for win in wins if win.overrides]
        if upsets:
            yield from self._lead(wins[0])
        yield from self._upset(upsets[-1]) if upsets else self._crown(wins[0])

    def _search(self, team: str) -> Script:
        """The lights go down, and a spotlight hunts among the teams to a rising drum."""
        board = self.board
        found = board.bring(team)
        board.tell(Headline(_("Counting the cards…")))
        self.animator.tween(self.effects, 0.3, gloom=1)
        rivals = sorted(
            (stall for stall in board.showing if stall is not found), key=lambda stall: -stall.count.shown
        )
        hunted = [found, *rivals[:2]]
        for beat in range(_SWEEPS):
            self.effects.spotlit = None if board.calm else hunted[(_SWEEPS - beat) % len(hunted)]
            self.table.sound(Effect.DRUM, beat + 2)
            yield 0.08 + 0.022 * beat

    def _lead(self, win: events.TeamWins) -> Script:
        leading = self.effects.spotlit = self.board.bring(win.team)
        self.board.crown(leading)
        words = _("{team} leads…").format(team=leading.kit.name)
        self.board.tell(Headline(words), self.wording.rule(win.rule, win.kind))
        yield 1.1

    def _spotlight(self, win: events.TeamWins) -> Stall:
        board = self.board
        winner = self.effects.spotlit = board.bring(win.team)
        board.award_trophy(winner)
        self.unfurl(self.wording.win(winner.kit, self.wording.named(win.kind, win.rule), bool(win.overrides)))
        board.tell(
            Headline(_("{team} wins!").format(team=winner.kit.name)), self.wording.rule(win.rule, win.kind)
        )
        for seat in board.seats:
            if backed := [
                stall for stall in board.stalls if any(chip.seat == seat.seat for chip in stall.chips)
            ]:
                self.react(seat.seat, winner in backed)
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
        effects.spotlit = None
        board.tell(Headline(_("But wait…")))
        board.crown(None)
        self.table.sound(Effect.DRUM, -4)
        yield 0.6
        winner = self._spotlight(win)
        effects.alarm = True
        effects.storm = 0 if board.calm else 1
        self.table.sound(Effect.UPSET)
        self.table.rumble(1, 0.6)
        self._celebrate(winner, 45)
        yield 0.3
        self.table.moment("winner")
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
        lost: dict[str, list[_Settling]] = {}
        for chip in chips:
            if chip[0].points <= 0:
                lost.setdefault(chip[0].bet.team, []).append(chip)
        waves = [[*filter(None, wave)] for wave in zip_longest(*lost.values())]
        waves += [[chip] for chip in chips if chip[0].points > 0]
        beats = [max(len(scored) for _settled, scored in wave) for wave in waves]
        haste = min(1, _SETTLING / (0.8 * max(1, sum(beats))))
        for wave, count in zip(waves, beats, strict=True):
            self._announce([settled.bet for settled, _scored in wave])
            for settled, _scored in wave:
                self._clear(settled)
            for beat in range(max(1, count)):
                for settled, scored in wave:
                    spot = self.board.stall(settled.bet.team).tile.spot
                    for event in scored[beat : beat + 1]:
                        self.board.tell(caption=self.wording.settling(event))
                        self.award(event, Vector2(spot.centerx, spot.y + 12), 0.6 * haste)
                yield 0.3 * haste
                if wave[0][0].points > 0 or wave is waves[-1]:
                    self.table.moment("payout")
                yield 0.45 * haste

    def _announce(self, bets: Sequence[Bet]) -> None:
        board, (bet, *others) = self.board, bets
        one = self.wording.said_of(bet.seat, self.wording.wager(bet))
        board.tell(Headline(_("Lost bets are swept away")) if others else one)
        board.turn_to([bet.seat for bet in bets])

    def _clear(self, settled: events.ChipSettled) -> None:
        """Take a chip off the board: home with its winnings, or away."""
        bet = settled.bet
        if settled.points <= 0:
            self.sweep(bet)
            return
        foot = self.board.lift(bet)
        self.table.sound(Effect.PAYOUT)
        self.table.rumble(0.4, 0.15, bet.seat)
        self.burst(foot, 14, theme.GOLD, theme.CREAM, shape="spark", speed=220)
        self.animator.start(self._shower(settled, foot))

    def _shower(self, settled: events.ChipSettled, foot: Vector2) -> Script:
        """The better the odds, the more chips come home."""
        bet = settled.bet
        extra = min(6, settled.points // max(1, bet.amount)) * self.table.particles.density
        for count in range(1 + round(extra)):
            flight = self.flying(bet, foot, self.board.seats[bet.seat].purse, 50 + 9 * count)
            self.animator.start(self.throw(flight, 0.5, smooth))
            yield 0.06
