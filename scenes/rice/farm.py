"""One seat's part of the table, and what is shown of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.rice.events import Lit
from game.rice.landscape import Landscape
from game.rice.view import RiceView
from scenes.names import Player
from scenes.rice import words
from sprites.motion import Counter
from sprites.rice.camera import Camera
from sprites.rice.plot import Piece, Plot, lights
from sprites.still import Still
from sprites.theme import Colour


@dataclass
class Farm:
    player: Player
    plot: Plot
    camera: Camera
    score: Counter
    landscape: Landscape
    kept: list[str]
    counters: dict[str, int]
    plate: Still = field(default_factory=Still)
    digits: Still = field(default_factory=Still)


def counters_in_play(view: RiceView) -> list[str]:
    """Those with a name, but for any that only cards and twists out of the game would use."""
    rulebook, drawn = view.rulebook, {*view.twists, *view.scoring_cards[0], *view.scoring_cards[1]}
    shown = []
    for id in words.counters(rulebook):
        users = [entry for entry in rulebook.entries if id in entry.mentions]
        idle = users and all(each.kind in ("card", "twist") and each.id not in drawn for each in users)
        starts = rulebook.first_counters[0][rulebook.counters.index(id)]
        if not idle or {view.counter(0, id), view.counter(1, id)} != {starts}:
            shown.append(id)
    return shown


def lit_pieces(found: Sequence[Lit], seat: int, colour: Colour, faint: bool = False) -> list[Piece]:
    """What is lit of one seat's landscape."""
    squares, covered, paths = ({at for lit in found for by, at in lit[n] if by == seat} for n in range(3))
    return lights(squares, covered, paths, colour, faint)
