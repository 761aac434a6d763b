"""What the parts of a mod are called."""

from game.summaries import Edit
from sprites.i18n import N_, _

_KINDS = {
    "card": N_("Card"),
    "rule": N_("Rule"),
    "team": N_("Team"),
    "action": N_("Action"),
    "counter": N_("Counter"),
    "thing": N_("Thing"),
    "twist": N_("Twist"),
    "challenge": N_("Challenge"),
    "define": N_("Definition"),
    "setting": N_("Setting"),
}
_SETTINGS = {
    "players": N_("Number of players"),
    "rounds": N_("Number of rounds"),
    "hand_size": N_("Cards in a hand"),
    "chips": N_("Each player's chips"),
    "paths_must_meet": N_("Paths must meet"),
    "twists": N_("Twists drawn"),
}
_VALUES = {"true": N_("yes"), "false": N_("no")}


def kind_word(kind: str) -> str:
    return _(_KINDS.get(kind, kind))


def setting_name(id: str) -> str:
    return _(_SETTINGS.get(id, id))


def setting_words(edit: Edit) -> str:
    value = _(_VALUES[edit.detail.lower()]) if edit.detail.lower() in _VALUES else edit.detail.strip("[]")
    return _("{setting}: {value}").format(setting=setting_name(edit.id), value=value)
