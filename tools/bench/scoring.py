"""The interpreter, limits on, against the same rules in plain Python. Both must give the same points."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from game import bots
from game.cup.dealer import Dealer
from game.cup.rulebook import CupRulebook
from game.cup.state import start
from game.cup.what_if import at_showdown, with_chip
from game.deals import shuffles
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Scorer
from game.rice.state import RiceState
from rules import limits
from rules.interpreter import Frame
from tools.bench import plain
from tools.bench.engines import rules
from tools.bench.measure import Row, Unavailable, costs

F = TypeVar("F", bound=Frame)

_RICE_GAMES = 8
_SHOWDOWNS, _CARDS_SHOWN = 200, 12


def scoring() -> Iterator[Row]:
    rice, cup = rules("rice"), rules("cup")
    assert isinstance(rice, RiceRulebook) and isinstance(cup, CupRulebook)
    yield _compare(rice, ("paddy_closed", "game_end", "tie"), plain.RICE, list(_paddies(rice)))
    yield _compare(cup, ("showdown", "bet_settled"), plain.CUP, list(_chips(cup)))


def _compare(
    rulebook: RiceRulebook | CupRulebook,
    events: Sequence[str],
    by_hand: Mapping[str, Callable[[F], int]],
    frames: Sequence[F],
) -> Row:
    compiled = {e.id: e.handlers[event] for e in rulebook.entries for event in events if event in e.handlers}
    both = list(compiled.values()), [by_hand[id] for id in compiled if id in by_hand]
    ours, theirs = ([[rule(frame) for rule in version] for frame in frames] for version in both)
    if ours != theirs:
        raise Unavailable(f"the base rules of {rulebook.game} no longer score as their plain version does")
    value, baseline = costs(*(partial(_run, version, frames) for version in both))
    return Row(
        f"{rulebook.game}, scoring", "ns a rule", value * 1e9, baseline * 1e9, "plain Python", at_most=10
    )


def _run(version: Sequence[Callable[[F], int]], frames: Sequence[F]) -> int:
    for frame in frames:
        frame.work = limits.WORK
    for rule in version:
        for frame in frames:
            rule(frame)
    return len(version) * len(frames)


def _paddies(rulebook: RiceRulebook) -> Iterator[Scorer]:
    """Each closed paddy of some finished games."""
    for seed in range(_RICE_GAMES):
        state, _ = rulebook.start(shuffles(rulebook.deck, 1, seed))
        while not state.over:
            state, _ = state.play(bots.choose("easy", state.view(state.to_act[0]), seed))
        assert isinstance(state, RiceState)
        for landscape in state.landscapes:
            for paddy in landscape.paddies:
                scorer = state.scorer()
                scorer.paddy_closed(landscape.seat, paddy, 1)
                yield scorer


def _chips(rulebook: CupRulebook) -> Iterator[Dealer]:
    """A chip at each of many showdowns."""
    state, _ = start(rulebook, [rulebook.deck])
    chance = Random(0)
    for deal in shuffles(rulebook.deck, _SHOWDOWNS, 0):
        table = with_chip(
            at_showdown(state, [deal[:_CARDS_SHOWN]] + [()] * 3), 0, deal[0], chance.choice(rulebook.chips)
        )
        table.winner, dealer = rulebook.teams[0].id, Dealer(table)
        dealer.seat = dealer.bet = 0
        yield dealer
