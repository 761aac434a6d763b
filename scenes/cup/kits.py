"""From a team in the rules to its look on the board."""

from collections.abc import Sequence

from game.cup.pieces import Colour, Flag, Team
from game.cup.rulebook import CupRulebook
from game.mods.pictures import picture_of
from sprites.cup.kit import Badge, Cloth, Kit, tailor
from sprites.i18n import language


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _cloth(flag: Flag) -> Cloth:
    stripes = tuple((_hex(stripe.colour), stripe.weight) for stripe in flag.stripes)
    return Cloth(
        flag.upright, stripes, tuple(Badge(e.shape, _hex(e.colour), e.size, e.x) for e in flag.emblems)
    )


def kit_of(rulebook: CupRulebook, team: Team, extra_mods: Sequence[str]) -> Kit:
    entry = rulebook.entry("team", team.id)
    picture = picture_of(entry.picture, extra_mods)
    colours = [_hex(colour) for colour in team.colours]
    return tailor(team.id, entry.name(language()), colours, team.flag and _cloth(team.flag), picture)
