"""Two rules that play differently never get the same text.

The likeliest pairs are made of the same pieces in another order. So each trial draws a few pieces, builds
many rules of just those, and plays all that read alike. They are rules of a toy game with each kind of
wording, in which every field has an arbitrary value and every verb is remembered.
"""

import re
from collections import defaultdict
from functools import cache
from itertools import count
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.program import Program
from rules.prose.wording import Counts, Label, Refers, Says, counter_wording
from rules.prose.words import Noun, Words
from rules.vocabulary import NUMBER, TRUTH, Builtin, Event, Field, Kind, Setter, Thing, Type, Verb, Vocabulary
from rules.work import Frame

PADDY, PLAYER = Type("paddy"), Type("player")
PADDIES = Noun("paddy", "paddies", "稻田", "片")

# S is a statement, N a number, T a test, L a list of paddies and P a paddy. In lower case it can see `$`.
PIECES = {
    "S": [
        "{S}\n{S}",
        "if {T} {{ {S} }}",
        "if {T} {{ {S} }} else {{ {S} }}",
        "for $ in {L} {{ {s} }}",
        "for $ in {L} where {t} {{ {s} }}",
        "for $n in [1, 2] {{ {S} }}",
        "let $n = {N}\n{S}\nscore $n",
        "score {N} to {P}.owner",
        "set me.streak = {N}",
        "flood {P}",
    ],
    "N": [
        *(f"({{N}} {sign} {{N}})" for sign in "+-*/%"),
        "(-{N})",
        "abs({N})",
        "count({L})",
        "min({N}, {N})",
        "min(#, {N})",
        "max({N}, #)",
        "(# * {N})",
        "({P}.houses + {P}.farmers)",
        "max({n} for $ in {L})",
        "sum({n} for $ in {L})",
        "sum({n} for $ in {L} where {t} for $b in $.neighbours)",
        "count(distinct({n} for $ in {L}))",
        "(if {T} then {N} else {N})",
        "tier({N}, [2, 5])",
    ],
    "T": [
        "({T} and {T})",
        "({T} or {T})",
        "(not {T})",
        "({N} > {N})",
        "({N} == {N})",
        "({T} == {T})",
        "({N} in [{N}, {N}])",
        "({P} in {L})",
        "any({t} for $ in {L})",
        "all({t} for $ in {L})",
        "({P}.size == max($.size for $ in {L}))",
    ],
    "L": [
        "[{P}]",
        "[{P}, {P}]",
        "[$ for $ in {L} where {t}]",
        "({L} + {L})",
        "first(2, {L})",
        "last(1, {L})",
        "distinct({L})",
    ],
}
LEAVES = {
    "S": ["score {N}", "score #", "flood {P}"],
    "N": ["#", "{P}.size", "{P}.houses", "me.score", "me.streak"],
    "T": ["{P}.wet", "({P}.size > #)", "({P}.houses >= #)", "({P}.houses == 0)"],
    "L": ["me.paddies", "{P}.neighbours", "{P}.beside"],
}
HOLE = re.compile(r"(?<!\{)\{([SNTLPsntl])\}")


class World(Frame):
    def __init__(self, seed):
        super().__init__()
        self.seed, self.floods, self.scores, self.streak = seed, (), (3, 1), 2

    def score(self, points, seat=0):
        self.scores = tuple(score + points * (at == seat) for at, score in enumerate(self.scores))

    def flood(self, paddy):
        self.floods += (paddy,)

    def set_streak(self, seat, value):
        self.streak = value


@cache
def arbitrary(type, *key):
    chance = Random(repr(key))
    if type.many:
        return chance.sample(range(5), chance.randrange(5))
    return chance.random() < 0.5 if type == TRUTH else chance.randrange(2 if type == PLAYER else 4)


def field(name, type, wording):
    return Field(name, type, lambda f, of: arbitrary(type, name, of, f.seed, f.floods), wording, "")


def toy():
    score = Verb("score", World.score, Words("score {}", "得{}"), "", NUMBER, Words("lose {}", "扣{}"))
    verbs = [
        score,
        score._replace(run=lambda f, pair: f.score(*pair), link="to", target=PLAYER),
        Verb("flood", World.flood, Words("flood {}", "淹沒{}"), "", PADDY),
    ]
    paddy = [
        field("size", NUMBER, Label(Words("size", "規模"))),
        field("houses", NUMBER, Counts(Noun("house", "houses", "農舍", "座"))),
        field("farmers", NUMBER, Counts(Noun("farmer", "farmers", "農夫", "位"))),
        field("wet", TRUTH, Says(Words("{} is wet", "{}有水"), Words("{} is dry", "{}沒有水"))),
        field("neighbours", PADDY.list, Counts(Noun("neighbour", "neighbours", "相鄰稻田", "片"))),
        field("beside", PADDY.list, Counts(PADDIES, Words("beside {}", "{}旁邊"))),
        field("owner", PLAYER, Refers(Words("the owner of {}", "{}的主人"))),
    ]
    streak = counter_wording(Words("Streak", "連擊"))
    player = [
        field("paddies", PADDY.list, Counts(PADDIES)),
        Field("score", NUMBER, lambda f, seat: f.scores[seat], Label(Words("score", "分數")), ""),
        Field("streak", NUMBER, lambda f, seat: f.streak, streak, "", Setter(World.set_streak, ["now"])),
    ]
    return Vocabulary(
        "toy",
        [],
        [Kind("rule", "", 10_000, reacts=True)],
        [
            Thing("paddy", PADDIES, paddy, True),
            Thing("player", Noun("player", "players", "玩家", "位"), player),
        ],
        [
            Builtin("me", PLAYER, lambda f: 0, Words("you", "你"), ""),
            Builtin("paddy", PADDY, lambda f: 0, Words("the paddy", "這片稻田"), ""),
        ],
        [Event("now", verbs, Words("now", "現在"), "")],
        lambda catalogue, report: None,
        OverflowError,
    )


def built(pieces, leaves, numbers, chance):
    """A rule of as many of these pieces as find a place, with its numbers in the order given."""
    names, root = count(), []
    holes = [("S", root, ["paddy"])]

    def fill(index, template):
        _, parts, scope = holes.pop(index)
        name = f"x{next(names)}"
        for at, part in enumerate(HOLE.split(template.replace("$", name))):
            parts.append([] if at % 2 else part.replace("{{", "{").replace("}}", "}"))
            if at % 2:
                holes.append((part.upper(), parts[-1], scope + [name] * part.islower()))

    def text(parts):
        return parts if isinstance(parts, str) else "".join(map(text, parts))

    for kind, piece in chance.sample(pieces, len(pieces)) * 2:
        if (kind, piece) in pieces and (fits := [at for at, hole in enumerate(holes) if hole[0] == kind]):
            pieces = [*pieces]
            pieces.remove((kind, piece))
            fill(chance.choice(fits), piece)
    while holes:
        kind, _, scope = holes[0]
        fill(0, chance.choice(scope[-2:]) if kind == "P" else leaves[kind])
    digits = iter(numbers * 100)
    return re.sub("#", lambda _: str(next(digits)), text(root))


def trial(seed, rules=30):
    chance = Random(seed)
    pieces = [("S", chance.choice([*PIECES["S"][1:5], "score {N}", "score {N}"]))]
    for _ in range(chance.randint(2, 5)):
        kind = chance.choice(
            [hole for _, piece in pieces for hole in HOLE.findall(piece.upper()) if hole != "P"]
        )
        pieces.append((kind, chance.choice(PIECES[kind])))
    leaves = {kind: chance.choice(forms) for kind, forms in LEAVES.items()}
    numbers = chance.choice([[2], [2, 3, 1]])
    bodies = list(dict.fromkeys(built(pieces, leaves, numbers, chance) for _ in range(rules)))
    text = "".join(f"rule r{at} {{ at now {{\n{body}\n}} }}\n" for at, body in enumerate(bodies))
    return dict(zip(bodies, Program(toy(), [("a.rules", f"game toy\n{text}")], ["toy"]).entries, strict=True))


def played(entry):
    worlds = [World(seed) for seed in range(25)]
    for world in worlds:
        entry.handlers["now"](world)
    return [(world.scores, world.floods, world.streak) for world in worlds]


@settings(max_examples=120, deadline=None, derandomize=True)
@given(st.integers(0, 10**9))
def test_rules_that_read_alike_play_alike(seed):
    entries, alike = trial(seed), defaultdict(list)
    for body, entry in entries.items():
        for language in "en", "zh":
            alike[entry.generated_text(language)].append(body)
    for text, (first, *others) in alike.items():
        assert not re.search(r"[\x00\x01′{}]|\b(\w+) \1\b|\bno \w+ (with no|that are not)\b", text), first
        for other in others:
            assert played(entries[first]) == played(entries[other]), f"{text}\n\n{first}\n\n{other}"
