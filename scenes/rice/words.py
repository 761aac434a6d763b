"""What the table says."""

from typing import NamedTuple

from game.rice.view import RiceView
from scenes.input.intents import Device
from sprites.i18n import N_, _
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


def task(verb: str) -> str:
    return _(_VERBS[verb].task)


def laying(device: Device) -> str:
    if device is Device.MOUSE:
        return _("Click to lay, right-click to turn")
    return _("Tap a mark, then tap the card") if device is Device.TOUCH else _("Lay it beside your fields")


def action(verb: str) -> str:
    return _(_VERBS[verb].action)


def deed(verb: str, name: str, own: bool) -> str:
    return _(_VERBS[verb].own_deed if own else _VERBS[verb].deed).format(name=name)


def victory(name: str, own: bool) -> str:
    return _("You win!") if own else _("{name} wins!").format(name=name)


def closes(paddies: int) -> str:
    return _("Closes a paddy") if paddies == 1 else _("Closes {count} paddies").format(count=paddies)


def closed(size: int) -> str:
    return _("A paddy of size {size} closes").format(size=size)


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
