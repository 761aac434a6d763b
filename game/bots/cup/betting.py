"""Chooses a move of cup, and stakes nothing without an edge, in points or in the race for first place."""

from collections.abc import Collection, Mapping, Sequence
from math import fsum, inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.bots.cup.endings import Endings
from game.bots.cup.odds import Gain, Odds, Sizes
from game.bots.cup.plans import MOST_CHOICES, Plan, Planner
from game.bots.cup.race import Race
from game.bots.cup.trials import Trial, try_move
from game.bots.thinking import Budget, Thought
from game.chance import shuffled
from game.cup.view import CupView
from game.cup.what_if import with_chip
from game.moves import Move

# As unseen cards come to light, the best bet grows from today's edge towards what hindsight would win.
# Only about this share of that can be had, because the marker so often bars the best team.
_UNBARRED = 0.32
_IMPATIENCE = 0.01  # Of the largest chip, for each card that an idle turn keeps, times the laps squared.
_MOST_PLANS = 36  # For one action.
_MOST_TRIED = 3  # Of more choices than this, one trial serves for all.
FEWEST_DEALS = 30  # With fewer, chance would pass for an edge.


class Style(NamedTuple):
    work: int
    trials: int  # Of each action.
    deals: int  # Of the unseen cards.
    shrewd: bool  # Whether it reads others' bets, saves chips for later turns, and minds the marker.
    races: bool  # Whether it plays for first place, and not for points.
    greed: float = 0  # How often it expects others to stake their most, which decides how long a round is.


class Worth(NamedTuple):
    sound: bool  # It places no bet, or its edge is larger than the error.
    points: float


class _Option(NamedTuple):
    move: Move
    plans: list[Plan]
    trials: list[Trial]
    sizes: Sizes


class Bettor:
    def __init__(self, view: CupView, chance: Random, style: Style) -> None:
        self._view, self._chance, self._style = view, chance, style
        self._budget = budget = Budget(style.work)
        self._planner = Planner(view, chance, budget, max(8, 2 * style.trials))
        self._endings = Endings(view, chance, reads_bets=style.shrewd)
        self._odds = Odds(view, self._endings, budget, view.seat)
        self._largest = max(view.rulebook.chips, default=1000)
        self._usable = {chip for action in view.rulebook.actions.values() for chip in action.stakes}
        self._deals = style.deals
        self._race: Race | None = None

    def worths(self) -> Thought[dict[Move, Worth]]:
        """Of each move, or of some where there are very many."""
        view, style = self._view, self._style
        if view.due == "hand_on" or (view.due == "show" and not self._showing_matters()):
            return (yield from self._cards())
        moves = self._some_actions() if view.due == "do" else self._planner.narrowed(view.legal)
        apart = view.due == "do" or (view.due == "choose" and len(moves) <= _MOST_TRIED)
        tried = yield from self._try(moves if apart else moves[:1], style.trials)
        most, options = _MOST_PLANS if view.due == "do" else max(1, _MOST_PLANS // len(moves)), []
        for number, move in enumerate(moves):
            trials = tried[number % len(tried)]
            plans = []
            for plan in self._planner.plans(move, most):
                plans.append(plan)
                if self._budget.slice_is_over():
                    yield
            options.append(_Option(move, plans, trials, tuple(trial.cards for trial in trials)))
        boards = ((board, it.sizes) for it in options for plan in it.plans for board in plan.boards)
        within = self._odds.deals_within(self._budget.left // 2, boards)
        self._deals = max(FEWEST_DEALS, min(within, style.deals * (1 if view.due == "do" else 2)))
        work, worths = max(self._budget.left, style.work // 2) // 2 // len(options), {}
        for option in options:
            worths[option.move] = yield from self._best(option, work)
        return worths

    def _some_actions(self) -> list[Move]:
        """Of very many, some that bet and some that do not."""
        moves, actions = list(self._view.legal), self._view.rulebook.actions
        if len(moves) <= MOST_CHOICES:
            return moves
        moves = sorted(shuffled(moves, self._chance), key=lambda move: actions[move.subject].bets)
        return moves[: MOST_CHOICES // 2] + moves[-MOST_CHOICES // 2 :]

    def _best(self, option: _Option, work: int) -> Thought[Worth]:
        """The worth of the best way to see a move through: all are weighed roughly, and the best exactly."""
        chips: dict[str, Gain] = {}
        if self._style.shrewd:
            chips = yield from self._chips(self._planner.teams, option.sizes, self._deals)
            if self._style.races and not self._race:
                self._race = Race(self._view, chips.values(), self._largest)
        plans, looks, worths = option.plans, 1 + self._style.shrewd, []
        if len(plans) > looks and not self._odds.is_plain([plan.boards[0] for plan in plans]):
            for plan in plans:
                worths.append((yield from self._worth(option, plan, chips, work // 2 // len(plans), False)))
            ranked = sorted(range(len(plans)), key=lambda at: worths[at].points, reverse=True)
            plans, worths, work = [plans[at] for at in ranked[:looks]], [], work // 2
        for plan in plans:
            worths.append((yield from self._worth(option, plan, chips, work // len(plans), True)))
        return max(worths, default=Worth(False, -inf))

    def _worth(
        self, option: _Option, plan: Plan, chips: dict[str, Gain], work: int, exact: bool
    ) -> Thought[Worth]:
        view, board = self._view, plan.boards[0]
        gain = yield from self._odds.gain(plan.boards, option.sizes, self._deals, work, exact)
        edge = gain.expected > gain.error
        sound = edge or all(len(board.placed) == len(view.placed) for board in plan.boards)
        if self._race:
            points = self._race.worth(gain)
            sound = sound or points > gain.error  # A bet with no edge in points may have one in the race.
            points += self._race.drift(chips.values())
        else:
            points = self._lead(gain)
        if chips and self._usable:
            later = self._later(
                [chip for chip in board.chips[view.seat] if chip in self._usable],
                option.trials,
                chips.values(),
            )
            points += (later - self._left_open(chips, board.marker)) / self._largest
        return Worth(sound, points if edge else points - self._idleness(plan, option.trials))

    def _lead(self, gain: Gain) -> float:
        """What it brings the seat, less what it brings the others on average."""
        moved = fsum([it.chance * (sum(it.after) - sum(it.before) - it.points) for it in gain.results])
        return gain.expected - moved / (len(self._view.scores) - 1)

    def _idleness(self, plan: Plan, trials: Sequence[Trial]) -> float:
        """A turn that gains nothing should at least bring the end nearer, and ever more so."""
        view = self._view
        if plan.move.verb != "do" or plan.boards[0].chips != view.chips:
            return 0
        kept = max(0.0, fmean(trial.hand or 0 for trial in trials) - max(0, len(view.hand) - 1))
        return _IMPATIENCE * self._largest * kept * (1 + view.turn // len(view.scores)) ** 2

    def _chips(self, teams: Sequence[str], sizes: Sizes, deals: int) -> Thought[dict[str, Gain]]:
        """What the largest chip would gain on each team."""
        view, gains = self._view, {}
        for team in teams:
            board = with_chip(view.seen, view.seat, team, self._largest)
            gains[team] = yield from self._odds.gain([board], sizes, deals, 0, False)
        return gains

    def _later(self, chips: Sequence[int], trials: Sequence[Trial], gains: Collection[Gain]) -> float:
        """The chips left, each times the gain of a later turn: the largest at the turn that promises most."""
        now, hindsight = max(gain.expected for gain in gains), fsum(gain.in_hindsight for gain in gains)
        in_sight = sum(self._endings.known(self._view))
        turns = [0.0] * max(len(trial.later_turns) for trial in trials)
        for trial in trials:
            for turn, seen in enumerate(trial.later_turns):
                learnt = max(0, seen - in_sight) / max(1, trial.cards - in_sight)
                turns[turn] += (
                    max(0, now + (hindsight * trial.price**2 - now) * min(1, learnt))
                    * _UNBARRED
                    / len(trials)
                )
        pairs = zip(sorted(chips, reverse=True), sorted(turns, reverse=True), strict=False)
        return fsum(chip * gain for chip, gain in pairs)

    def _left_open(self, gains: Mapping[str, Gain], marker: str | None) -> float:
        """The next seat's usual chip times the best gain that the marker leaves it, per rival."""
        view = self._view
        chips = view.chips[(view.seat + 1) % len(view.chips)] or (0,)
        best = max((gain.expected for team, gain in gains.items() if team != marker), default=0)
        return fmean(chips) * max(0, best) / (len(view.chips) - 1)

    def _showing_matters(self) -> bool:
        """Every card in a hand is shown in the end, but some rules care when, or by whom."""
        view = self._view
        ordered = any({"table", "showed"}.intersection(entry.mentions) for entry in view.rulebook.entries)
        return ordered or self._planner.reacts_to_cards(view.legal[0])

    def _cards(self) -> Thought[dict[Move, Worth]]:
        """Show the card that a rival knows already; else part with the worst team's, to draw the marker."""
        view, style = self._view, self._style
        if style.shrewd and (known := self._showing_the_gift()) and any(self._planner.plans(known, 1)):
            return {known: Worth(True, 0)}
        moves = self._planner.narrowed(view.legal)
        (trials,) = yield from self._try(moves[:1], max(1, style.trials // 4))
        sizes, deals = tuple(trial.cards for trial in trials), max(1, style.deals // 8)
        gains = yield from self._chips([move.subject for move in moves], sizes, deals)
        worths = {}
        for move in moves:
            possible = view.due == "hand_on" or any(self._planner.plans(move, 1))
            # It gives no points by itself, so it is worth only enough to settle the choice.
            worths[move] = Worth(possible, -gains[move.subject].expected / self._largest)
            yield
        return worths

    def _showing_the_gift(self) -> Move | None:
        """The card that was handed to the seat lies last in a hand that is as it was dealt."""
        view, seat = self._view, self._view.seat
        whole = len(view.hand) == view.rulebook.hand_size and not (view.showed[seat] or view.discards[seat])
        return Move(seat, "show", view.hand[-1]) if view.due == "show" and whole else None

    def _try(self, moves: Sequence[Move], times: int) -> Thought[list[list[Trial]]]:
        tried: list[list[Trial]] = [[] for _ in moves]
        for _ in range(times):
            world, seed = self._view.imagine(self._chance), int(self._chance.random() * 2**31)
            for move, trials in zip(moves, tried, strict=True):
                trials.append((yield from try_move(world, move, seed, self._budget, self._style.greed)))
                yield
            if self._budget.left < self._style.work // 2:
                break
        return tried
