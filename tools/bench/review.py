"""Whether a review's verdicts are sound: `python -m tools.bench.review GAME [GAMES]`."""

import sys
from collections.abc import Callable, Sequence
from itertools import count
from statistics import correlation, fmean, linear_regression
from time import process_time

from game.bots import BOTS, choose
from game.cup.view import CupView
from game.match import Match
from game.mods.loading import for_command
from game.moves import Move
from game.protocols import Rulebook, View
from game.review import FAULTS, Review
from game.rice.view import RiceView
from tools.terminal import columns

# From a view and `hard`'s move, a plainly worse one if there is one. Neither asks the judge.
Plant = Callable[[View, Move], Move | None]


def _waste_the_card(view: View, move: Move) -> Move | None:
    """In the dry season, lay a card that would score 7 or more where it scores least."""
    assert isinstance(view, RiceView)
    if view.phase != "dry" or not move.position:
        return None
    points = {each: view.preview(each).total for each in view.legal if each.subject == move.subject}
    worst = min(points, key=points.__getitem__)
    return worst if points[move] - points[worst] >= 7 else None


def _back_an_outsider(view: View, move: Move) -> Move | None:
    """Put 2,000 or more on a team with no card in sight, and not on one with three."""
    assert isinstance(view, CupView)
    cards = {team.id: team.shown + team.held for team in view.teams}
    if (view.stake or 0) < 2000 or cards[move.subject] < 3:
        return None
    return next((each for each in view.legal if not cards[each.subject]), None)


_PLANTS: dict[str, Plant] = {"rice": _waste_the_card, "cup": _back_an_outsider}


def _played(rulebook: Rulebook, seats: Sequence[str], seed: int, plant: Plant | None) -> tuple[Match, int]:
    """With the number of the one move that was planted in the first seat's play, or 0."""
    match, planted = Match.new(rulebook, seats, seed), 0
    while not match.over:
        view = match.state.view(match.state.to_act[0])
        move = choose(seats[view.seat], view, seed)
        if plant and not planted and view.seat == 0 and (worse := plant(view, move)):
            move, planted = worse, len(match.steps) + 1
        match.play(move)
    return match, planted


def main(game: str, games: int) -> None:
    rulebook = for_command(game, [])
    reviews: dict[str, list[Review]] = {bot: [] for bot in BOTS}
    seconds, gaps, leads, ranks = [], [], [], []
    seats = ["hard", *["normal"] * (rulebook.players - 1)]
    spoilt = (found for seed in count() if (found := _played(rulebook, seats, seed, _PLANTS[game]))[1])

    def reviewed(match: Match, seat: int) -> Review:
        began, review = process_time(), Review(match, seat)
        list(review.judged())
        seconds.append(process_time() - began)
        return review

    for seed in range(games):
        order = [BOTS[(seed + place) % len(BOTS)] for place in range(len(BOTS))]
        for first in range(0, len(order), rulebook.players):
            match, _ = _played(rulebook, order[first : first + rulebook.players], seed, None)
            losses = []
            for seat, bot in enumerate(match.seats):
                reviews[bot].append(review := reviewed(match, seat))
                losses.append(sum(each.loss for each in review.verdicts))
            gaps.append(losses[1] - losses[0])
            leads.append(match.state.scores[0] - match.state.scores[1])
        match, planted = next(spoilt)
        worst = [each.number for each in reviewed(match, 0).costliest()]
        ranks.append(worst.index(planted) + 1 if planted in worst else 0)
        print(f"{seed + 1} of {games}", file=sys.stderr)
    rows = [("Level", "Loss a game", *FAULTS)]
    for bot, each in reviews.items():
        verdicts = [verdict for review in each for verdict in review.verdicts]
        counts = (sum(verdict.grade == grade for verdict in verdicts) / games for grade in FAULTS)
        rows.append((bot, f"{sum(v.loss for v in verdicts) / games:,.1f}", *(f"{n:.1f}" for n in counts)))
    print(columns(rows))
    print(f"Planted: {len(ranks)}, of which {ranks.count(1)} came first and {ranks.count(0)} were not shown")
    slope, fit = linear_regression(gaps, leads).slope, correlation(gaps, leads)
    print(f"Final lead on the difference of losses: slope {slope:.2f}, correlation {fit:.2f}")
    print(f"Processor time for a seat: mean {fmean(seconds):.1f} s, longest {max(seconds):.1f} s")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 12)
