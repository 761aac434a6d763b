"""What is known of a word, and the words of the language itself, which no vocabulary lists."""

from typing import Literal, NamedTuple

from rules.catalogue import Item
from rules.faults import Place
from rules.header import HEADINGS

Role = Literal["keyword", "verb", "event", "property", "name", "field", "function", "id", "kind"]
_KEYWORDS = {
    "game GAME": "Names the game. It is the first statement of a file.",
    "set NAME = VALUE": "Changes a setting or, inside a block, a counter.",
    "define NAME = VALUE": "A new name, or with `KIND.NAME` a new field. It is worked out when read.",
    "change KIND ID { }": "Replaces the properties given. Any behaviour given replaces all the old.",
    "remove KIND ID": "Takes it out of the game.",
    'requires "MOD"': "That mod is loaded before this one.",
    'name "…"': 'What the game calls it. `name zh "…"` is its Chinese.',
    'text "…"': "What it says to players. Without one, its text is generated from its rules.",
    'picture "FILE.png"': "A picture from the mod's own folder.",
    "at EVENT { }": "Runs when the event happens.",
    "ignore RULE": "Turns a rule off.",
    "needs TEST": "The action is offered only when this holds.",
    "choose NAME from LIST": "The player picks an item, for all to see.",
    "star TEST": "A goal, which is read when the game is over.",
    "let NAME = VALUE": "Names a value until the end of the block.",
    "if TEST { }": "Runs its block when the test holds. As a value: `if TEST then A else B`.",
    "for NAME in LIST { }": "Runs once for each item. `where TEST` keeps only some.",
    "where TEST": "Keeps only the items for which the test holds.",
    'example "…" { }': "A test that `twofields check` runs: `given`, `when`, `expect`.",
    "given NAME = VALUE": "Sets up an example.",
    "when EVENT": "The event that an example runs.",
    "expect TEST": "What must hold after an example has run.",
    **{f'{heading} "…"': f"The mod's {heading}." for heading in HEADINGS},
}


class Word(NamedTuple):
    label: str
    role: Role
    detail: str = ""  # How it is written, or its type.
    doc: str = ""
    place: Place | None = None  # Where it is declared.
    item: Item | None = None  # Whose generated text tells of it.


KEYWORDS = {
    usage.split()[0]: Word(usage.split()[0], "keyword", usage, doc) for usage, doc in _KEYWORDS.items()
}


def keywords(*labels: str) -> list[Word]:
    return [KEYWORDS.get(label) or Word(label, "keyword") for label in labels]
