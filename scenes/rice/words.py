"""What the table says."""

from game.rice.view import RiceView
from sprites.i18n import N_, _

_REFUSALS = {
    "overlap": N_("Cards may not overlap."),
    "apart": N_("It must share a side with another card."),
    "off_grid": N_("The furrows must line up."),
    "paths_must_meet": N_("A path must meet a path where cards touch."),
    "stray_path": N_("A path may not end inside a closed paddy."),
}
# For each verb: the headline, and the word on the button.
_VERBS = {
    "keep": (N_("Keep one as your scoring card"), N_("Keep it")),
    "plant": (N_("Choose a card to lay"), N_("Pick it up")),
    "give": (N_("Give a card to the dry season"), N_("Give it")),
    "discard": (N_("No card fits, so discard one"), N_("Discard it")),
    "adopt": (N_("Adopt it as one more scoring card?"), N_("Adopt it")),
}


def refusal(reason: str) -> str:
    return _(_REFUSALS[reason])


def task(verb: str) -> str:
    return _(_VERBS[verb][0])


def action(verb: str) -> str:
    return _(_VERBS[verb][1])


def closes(paddies: int) -> str:
    return _("Closes a paddy") if paddies == 1 else _("Closes {count} paddies").format(count=paddies)


def season(name: str) -> str:
    return _("Wet season") if name == "wet" else _("Dry season")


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
    return f"{season(view.season)}  {now}/{last}"


def waiting(name: str) -> str:
    return _("{name} is choosing…").format(name=name)
