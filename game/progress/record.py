"""The record of play, summed from finished games."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.storage.progress import Held, Played


class CardResults(NamedTuple):
    card: Held
    games: int
    wins: int
    points: float  # In a game, on average.


def finished(games: Iterable[Played]) -> list[Played]:
    return [played for played in games if played.winners]


def against(played: Played, seat: int) -> int:
    """1 if the person finished ahead of that seat, -1 if behind, and 0 if level."""
    if played.resigned:
        return -1
    mine, theirs = ((each in played.winners, played.scores[each]) for each in (played.seat, seat))
    return (mine > theirs) - (mine < theirs)


def best(games: Iterable[Played]) -> list[Played]:
    """Best first. Any game with an aid comes after all without."""
    whole = (played for played in finished(games) if not played.resigned)
    return sorted(whole, key=lambda played: (bool(played.aids), -played.score))


def by_card(games: Sequence[Played]) -> list[CardResults]:
    """The most held first."""
    held: defaultdict[str, list[tuple[Held, bool]]] = defaultdict(list)
    for played in games:
        for card in played.cards:
            held[card.id].append((card, played.won))
    results = (
        CardResults(
            each[-1][0],
            len(each),
            sum(won for _, won in each),
            sum(card.points for card, _ in each) / len(each),
        )
        for each in held.values()
    )
    return sorted(results, key=lambda result: (-result.games, -result.wins, -result.points))
