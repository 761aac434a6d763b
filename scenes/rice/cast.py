"""The opponents of rice: the people of a village, and its animals, who play at random."""

from functools import partial

from sprites.i18n import N_, _
from sprites.portraits import Character, Mood


def _portrait(name: str, mood: Mood) -> str:
    from sprites.rice.villagers import portrait  # Late, since the title reads this list.

    return portrait(name, mood)


# What each says when a big moment goes their way, and when it does not.
_LEVELS = {
    "random": {
        N_("Mudge"): (N_("Moo!"), N_("Mrrph.")),
        N_("Puddle"): (N_("Quack quack!"), N_("Quack?")),
    },
    "easy": {
        N_("Pich"): (N_("Look what I made!"), N_("No fair!")),
        N_("Nary"): (N_("Did I do that?"), N_("Teach me that!")),
        N_("Sok"): (N_("Worth waking for."), N_("I need a nap.")),
    },
    "normal": {
        N_("Bopha"): (N_("It all blooms."), N_("Oh, my poor field.")),
        N_("Vannak"): (N_("Hard work pays!"), N_("Back to digging.")),
        N_("Dara"): (N_("A full basket!"), N_("I wanted that one.")),
    },
    "hard": {
        N_("Mealea"): (N_("Patience, dear."), N_("Who taught you?")),
        N_("Rith"): (N_("As in the old days."), N_("Hmph. Not bad.")),
        N_("Sophal"): (N_("Just as I counted."), N_("Let me recount.")),
    },
}
CAST = {
    level: [Character(name, partial(_portrait, name)) for name in names] for level, names in _LEVELS.items()
}


def remark(character: Character, mood: Mood) -> str:
    glad, sad = next(names[character.name] for names in _LEVELS.values() if character.name in names)
    return _(glad if mood is Mood.GLAD else sad)
