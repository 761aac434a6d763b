"""Keeps a game in play: its save after each move, and its place in the player's progress."""

from datetime import datetime
from weakref import WeakSet

from game import tally
from game.games import game_called
from game.match import Match
from game.progress import daily
from game.protocols import HUMAN
from game.storage.home import Home
from game.storage.progress import Held, Played
from game.storage.scores import rules_key

_entered: WeakSet[Match] = WeakSet()
_claimed: WeakSet[Match] = WeakSet()


def keep(home: Home, match: Match) -> None:
    """Call as a game begins, and after each move, undo, hint and resignation."""
    alone = match.seats.count(HUMAN) == 1 < len(match.seats)
    ends = alone and match.over and match not in _entered
    if (ends or (alone and not (match.steps or match.over))) and _is_known_deal(home, match):
        match.aids.add("retry")
    # In this order, a kill between two writes loses neither a result nor a try that can be continued.
    if ends:
        _entered.add(match)
        home.progress.add(_played(match))
    home.saves.save(match)
    if alone and (match.steps or match.aids) and match not in _claimed and daily.day_of(match.stage):
        _claimed.add(match)
        if not any(each.stage == match.stage for each in home.progress.games(match.rulebook.game)):
            home.progress.add(_played(match))


def _is_known_deal(home: Home, match: Match) -> bool:
    games = home.progress.games(match.rulebook.game)
    seen = {each.rules for each in games if each.seed == match.seed and each.winners}
    return bool(seen) and match.seed is not None and rules_key(match.rulebook) in seen


def _played(match: Match) -> Played:
    rulebook = match.rulebook
    return Played(
        game=rulebook.game,
        played=datetime.now(),
        rules=rules_key(rulebook),
        seats=match.seats,
        scores=tuple(match.state.scores),
        seed=match.seed,
        winners=tuple(match.winners) if match.over else (),
        resigned=match.resigned is not None,
        aids=tuple(sorted(match.aids)),
        stage=match.stage,
        stars=tuple(match.stars) if match.over else (),
        target=daily.target_of(rulebook) if daily.day_of(match.stage) else None,
        cards=_held(match) if match.state.over else (),
    )


def _held(match: Match) -> tuple[Held, ...]:
    """The cards of the deck that were the person's own: those that a win of theirs would be credited to."""
    rulebook, game, seat = match.rulebook, game_called(match.rulebook.game), match.seats.index(HUMAN)
    events = [*match.opening, *(event for step in match.steps for event in step.events)]
    if_won = game.uses(rulebook, events, [kind == HUMAN for kind in match.seats])
    if_lost = game.uses(rulebook, events, [0] * len(match.seats))
    parts = tally.by_source(match.steps, len(match.seats))
    held = []
    for key, uses in if_won.items():
        if key[0] == game.deck_kind and uses.wins > if_lost[key].wins:
            entry, points = rulebook.entry(*key), sum(parts[key][seat]) if key in parts else 0
            held.append(Held(entry.id, points, entry.name("en")[:60], entry.name("zh")[:60]))
    return tuple(held)
