"""Short ways to load a few lines as a mod."""

import pytest

from game import rules_files
from game.errors import BadRules
from game.protocols import RulesFile
from game.rice.landscape import Landscape


def load(text, *more):
    """Whole files, named `a.rules`, `b.rules` and so on, on top of their base game."""
    files = [RulesFile(f"{name}.rules", body) for name, body in zip("abcd", (text, *more), strict=False)]
    game = rules_files.game_of(files[0]) or "rice"
    return rules_files.load(game, [rules_files.base_file(game), *files])


def faults(text, *more):
    with pytest.raises(BadRules) as refusal:
        load(text, *more)
    return list(map(str, refusal.value.faults))


def headlines(reports):
    return [str(report).partition("\n")[0] for report in reports]


def rule(body, event="game_end"):
    return f"game rice\nrule trial {{\nat {event} {{\n{body}\n}}\n}}\n"


def points(body):
    """What statements give at the end of a game of rice in which nothing was laid."""
    scorer = load(rule(body)).scorer([Landscape(0), Landscape(1)], [(), ()], [0, 0], "dry")
    return sum(award.points for award in scorer.game_end(0) if award.source == "trial")
