"""What the table says."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.moves import Position
from game.protocols import HUMAN, Entry
from game.rice.events import RuleScored
from game.rice.pieces import Paddy
from game.rice.rulebook import RiceRulebook
from game.rice.things import ThingKind
from game.rice.view import RiceView
from scenes.input.intents import Device
from scenes.names import Player, number
from sprites.i18n import N_, _, language
from sprites.theme import Colour

_REFUSALS = {
    "overlap": N_("Cards may not overlap."),
    "apart": N_("It must share a side with another card."),
    "off_grid": N_("The furrows must line up."),
    "paths_must_meet": N_("A path must meet a path where cards touch."),
    "stray_path": N_("A path may not end inside a closed paddy."),
}


class _Verb(NamedTuple):
    task: str  # The headline for whoever chooses.
    action: str  # The word on the button.
    deed: str  # The headline while it is carried out.
    own_deed: str  # The same, for the only person at the table.


_VERBS = {
    "keep": _Verb(
        N_("Keep one as your scoring card"),
        N_("Keep it"),
        N_("{name} keeps this card"),
        N_("You keep this card"),
    ),
    "plant": _Verb(
        N_("Choose a card to lay"), N_("Pick it up"), N_("{name} lays a card"), N_("You lay a card")
    ),
    "give": _Verb(
        N_("Give a card to the dry season"), N_("Give it"), N_("{name} gives a card"), N_("You give a card")
    ),
    "discard": _Verb(
        N_("No card fits, so discard one"),
        N_("Discard it"),
        N_("{name} must discard"),
        N_("You must discard"),
    ),
    "adopt": _Verb(
        N_("Adopt it as one more scoring card?"),
        N_("Adopt it"),
        N_("{name} adopts this card"),
        N_("You adopt this card"),
    ),
}


def refusal(reason: str) -> str:
    return _(_REFUSALS[reason])


def forbids(entry: Entry) -> str:
    return _("{rule} forbids this place.").format(rule=entry.name(language()))


def unplayable(forbidden: Mapping[Position, tuple[str, str]], rulebook: RiceRulebook) -> str:
    """Why a card cannot be picked up."""
    for by in forbidden.values():
        return _("{rule} leaves this card no place.").format(rule=rulebook.entry(*by).name(language()))
    return _("This card fits nowhere.")


def must_discard(entry: Entry) -> str:
    return _("{rule} leaves no place: discard").format(rule=entry.name(language()))


def counters(rulebook: RiceRulebook) -> dict[str, str]:
    """The names of those that have one, by ID. The others are a mod's own business."""
    entries = (rulebook.entry("counter", id) for id in rulebook.counters)
    return {entry.id: entry.name(language()) for entry in entries if entry.item.captions["name"]}


def _counted(count: int, kind: ThingKind) -> str:
    noun = kind.noun
    if language() == "zh":
        return f"{count} {noun.measure}{noun.zh}"
    return f"{count} {noun.one if count == 1 else noun.many}"


def size_working(rulebook: RiceRulebook, paddy: Paddy) -> str:
    count = len(paddy.squares)
    parts = [_("1 square") if count == 1 else _("{count} squares").format(count=count)]
    adding = ((paddy.holds(letter), kind) for letter, kind in rulebook.things.items() if kind.size)
    parts += [_counted(count, kind) for count, kind in adding if count]
    return _("{parts} = size {size}").format(parts=" + ".join(parts), size=paddy.size)


def counted_by(rulebook: RiceRulebook, scored: RuleScored) -> list[str]:
    """The letters of the things that a rule counts."""
    mentions = rulebook.entry(scored.kind, scored.source).mentions
    return [letter for letter, kind in rulebook.things.items() if kind.id in mentions]


def working(rulebook: RiceRulebook, scored: RuleScored) -> str:
    """What these points come from, if their rule reads nothing but the size or the things of their paddy."""
    paddy, things = scored.paddy, rulebook.things
    read = set(rulebook.entry(scored.kind, scored.source).mentions) - {"paddy_closed", "score", "paddy"}
    if paddy and read == {"size"}:
        facts = size_working(rulebook, paddy)
    elif paddy and read <= {kind.id for kind in things.values()}:
        counts = ((paddy.holds(letter), things[letter]) for letter in counted_by(rulebook, scored))
        facts = _(", ").join(_counted(count, kind) for count, kind in counts if count)
    else:
        return ""
    return facts and f"{facts} → {number(scored.points)}"


def task(verb: str) -> str:
    return _(_VERBS[verb].task)


def laying(device: Device) -> str:
    if device is Device.MOUSE:
        return _("Click to lay, right-click to turn")
    return (
        _("Tap a place, then tap the card") if device is Device.TOUCH else _("Move it, turn it, and lay it")
    )


def turning(device: Device) -> str:
    """How to turn the card, for the tutorial."""
    if device is Device.MOUSE:
        return _("Right-click to turn it.")
    return _("Tap the round arrow.") if device is Device.TOUCH else _("Press “Turn it”, shown below.")


def action(verb: str) -> str:
    return _(_VERBS[verb].action)


def deed(verb: str, player: Player) -> str:
    return _(_VERBS[verb].own_deed if is_you(player) else _VERBS[verb].deed).format(name=player.name)


def victory(player: Player) -> str:
    return _("You win!") if is_you(player) else _("{name} wins!").format(name=player.name)


def goes_to(player: Player) -> str:
    return _("These go to you") if is_you(player) else _("These go to {name}").format(name=player.name)


def is_you(player: Player) -> bool:
    """Whether it is the only person at the table, with no name of their own."""
    return player.kind == HUMAN and not (player.given or player.number)


def closes(paddies: int) -> str:
    return _("Closes a paddy") if paddies == 1 else _("Closes {count} paddies").format(count=paddies)


def closed(size: int) -> str:
    return _("A paddy of size {size} closes").format(size=size)


def tie_break(rulebook: RiceRulebook, points: Sequence[Sequence[RuleScored]]) -> str:
    """The rules that break a tie, and each seat's count."""
    rules = (rulebook.entry(part.kind, part.source).name(language()) for parts in points for part in parts)
    tally = " : ".join(number(sum(part.points for part in parts)) for parts in points)
    return f"{' + '.join(dict.fromkeys(rules))}  {tally}".strip()


def season(name: str) -> str:
    return _("Wet season") if name == "wet" else _("Dry season")


def announcement(name: str) -> tuple[str, str, Colour]:
    """The ribbon that opens a season, or the harvest."""
    if name == "harvest":
        return _("Harvest time"), _("Now the last points are counted"), "#c98a1c"
    if name == "wet":
        return season(name), _("Lay one card, give one, then swap hands"), "#2f7fd0"
    return season(name), _("Take turns to lay the cards that were given"), "#e0752b"


def progress(view: RiceView) -> str:
    """How far the game has got."""
    if view.phase == "keep":
        return _("Before the rains")
    if view.phase == "over":
        return _("Harvest time")
    if view.phase == "dry":
        now, last = sum(view.picks) + 1, sum(view.picks) + len(view.row)
    else:
        now, last = len(view.row) // 2 + 1, (view.rulebook.hand_size + 1) // 2
    return step(view.season, now, last)


def step(name: str, now: int, last: int) -> str:
    return f"{season(name)}  {now}/{last}"


def waiting(name: str) -> str:
    return _("{name} is choosing…").format(name=name)


def tray(roomy: bool) -> str:
    return _("For the dry season") if roomy else _("Dry season")
