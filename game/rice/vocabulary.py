"""The words of rice in the rules language."""

from collections.abc import Callable

from game.errors import RuleStopped
from game.rice.faces import read_face
from game.rice.scoring import Scorer
from game.rice.things import BUILT_IN, MASK, SHIFT, Tally, ThingKind
from rules import plain
from rules.catalogue import Catalogue
from rules.faults import Report
from rules.interpreter import Frame
from rules.prose.words import Noun, Words
from rules.vocabulary import (
    NUMBER,
    Builtin,
    Counts,
    Event,
    Field,
    Kind,
    Label,
    Part,
    Property,
    Thing,
    Type,
    Value,
    Verb,
    Vocabulary,
)

MOST_CARDS = 20_000
LARGEST_HAND = 200
SET_UP_CARDS = 2

PLAYER, PADDY, PART, SEASON = Type("player"), Type("paddy"), Type("part"), Type("season")


def _counts(tally: Callable[[Scorer, Value], Tally], doc: str) -> list[Field]:
    """A field for each kind of thing, from what stands in its owner."""

    def field(kind: ThingKind, shift: int) -> Field:
        return Field(kind.id, NUMBER, lambda f, of: tally(f, of) >> shift & MASK, Counts(kind.noun), doc)

    return [field(kind, SHIFT[letter]) for letter, kind in BUILT_IN.items()]


_PLAYER_FIELDS = (
    Field(
        "paddies",
        PADDY.list,
        lambda f, seat: list(f.landscapes[seat].paddies),
        Counts(Noun("closed paddy", "closed paddies", "封閉稻田", "片")),
        "The closed ones, with all that this card closed, by their topmost, then leftmost, square.",
    ),
    *_counts(lambda f, seat: f.landscapes[seat].anywhere, "Anywhere."),
    Field(
        "open",
        PART,
        lambda f, seat: f.landscapes[seat].anywhere - f.landscapes[seat].closed,
        Part(Words("in open paddies", "在開放稻田裡")),
        "What stands in open paddies.",
    ),
    Field(
        "closed",
        PART,
        lambda f, seat: f.landscapes[seat].closed,
        Part(Words("in closed paddies", "在封閉稻田裡")),
        "What stands in closed paddies.",
    ),
    Field(
        "scoring_cards",
        NUMBER,
        lambda f, seat: len(f.cards[seat]),
        Counts(Noun("scoring card", "scoring cards", "計分卡", "張")),
        "How many.",
    ),
    Field(
        "score",
        NUMBER,
        lambda f, seat: f.scores[seat],
        Label(Words("score", "分數")),
        "As it stood before the cards now being laid, or before `game_end`. At `tie`, the final score.",
    ),
)
_PADDY_FIELDS = (
    Field(
        "squares",
        NUMBER,
        lambda f, paddy: len(paddy.squares),
        Counts(Noun("square", "squares", "田畦", "個")),
        "How many.",
    ),
    Field(
        "size",
        NUMBER,
        lambda f, paddy: paddy.size,
        Label(Words("size", "規模")),
        "Its squares plus its houses.",
    ),
    *_counts(lambda f, paddy: paddy.tally, "How many."),
    Field(
        "neighbours",
        PADDY.list,
        lambda f, paddy: list(f.landscapes[paddy.seat].neighbours(paddy)),
        Counts(Noun("closed neighbour", "closed neighbours", "相鄰封閉稻田", "片")),
        "The closed paddies across one of its paths.",
    ),
)

_NAMES = (
    Builtin("me", PLAYER, lambda f: f.seat, Words("you", "你"), "The player for whom the event runs."),
    Builtin("rival", PLAYER, lambda f: 1 - f.seat, Words("your rival", "對手"), "The other player."),
    Builtin(
        "paddy",
        PADDY,
        lambda f: f.paddy,
        Words("the paddy", "這片稻田"),
        "The paddy that has just closed.",
        places=["paddy_closed"],
    ),
    Builtin(
        "season",
        SEASON,
        lambda f: f.season,
        Words("the season", "季節"),
        "`wet` or `dry`; `dry` at the end.",
        ordinal=Words("it is {}", "現在是{}"),
        fixed=dict.fromkeys(["dry_pick", "game_end", "tie"], "dry"),
    ),
    Builtin("wet", SEASON, lambda f: "wet", Words("the wet season", "雨季"), "The first season."),
    Builtin("dry", SEASON, lambda f: "dry", Words("the dry season", "旱季"), "The second season."),
    Builtin(
        "pick",
        NUMBER,
        lambda f: f.pick,
        Words("the number of this dry-season pick", "這次旱季選牌的次序"),
        "Which of this player's dry-season picks this is, from 1. In the wet season and at the end, 0.",
        ordinal=Words("this is your dry-season pick number {}", "這是你旱季的第{}次選牌"),
        fixed=dict.fromkeys(["game_end", "tie"], "0"),
    ),
    Builtin(
        "scored",
        NUMBER,
        lambda f: f.scored,
        Words("what the rules have just given you", "規則這次給你的分數"),
        "What the rules gave this player for this event.",
        places=["paddy_closed", "game_end", "tie"],
        kinds=["card"],
    ),
)


def _score(frame: Frame, points: int) -> None:
    frame.points += points


def _allow(scorer: Scorer, _: None) -> None:
    scorer.adopt = True


_SCORE = Verb(
    "score",
    _score,
    Words("score {}", "得{}"),
    "Gives points, or takes them when below 0.",
    takes=NUMBER,
    loses=Words("lose {}", "扣{}"),
)
_ALLOW = Verb(
    "allow",
    _allow,
    Words(
        "you may adopt the card as another scoring card instead of planting it",
        "你可以不種下選到的牌，改收作另一張計分卡",
    ),
    "Lets the player take this pick as one more scoring card.",
    takes="adopt",
)
_EVENTS = (
    Event(
        "paddy_closed",
        [_SCORE],
        Words("when you close a paddy", "你封閉一片稻田時"),
        "Once for each paddy that a card closes.",
    ),
    Event(
        "dry_pick",
        [_ALLOW],
        Words("before each of your dry-season picks", "你每次旱季選牌前"),
        "Before each of a player's dry-season picks.",
    ),
    Event("game_end", [_SCORE], Words("at the end of the game", "遊戲結束時"), "Once for each player."),
    Event(
        "tie",
        [_SCORE],
        Words("at equal final scores, and only to break the tie", "最終同分時（僅用來分出勝負）"),
        "At equal final scores. Its points only break the tie.",
    ),
)


def _validate(catalogue: Catalogue, report: Report) -> None:
    hand_size, cards = catalogue.settings["hand_size"], len(catalogue.items["card"])
    needed = 2 * (SET_UP_CARDS + hand_size)
    if cards < needed:
        message = f"hands of {hand_size} need a deck of {needed} cards, but it has {cards}"
        smaller = cards // 2 - SET_UP_CARDS
        help = f"add {needed - cards} more" + f", or write `set hand_size = {smaller}`" * (smaller > 1)
        report.error(catalogue.latest("hand_size", "card"), message, help)


RICE = Vocabulary(
    game="rice",
    settings=(
        Property(
            "hand_size",
            plain.whole("`hand_size`", 2, LARGEST_HAND),
            "set hand_size = 7",
            f"From 2 to {LARGEST_HAND}. The deck needs `4 + 2 * hand_size` cards.",
        ),
        Property(
            "paths_must_meet",
            plain.truth("`paths_must_meet`"),
            "set paths_must_meet = true",
            "Whether a path that reaches another card must be met by a path there.",
        ),
    ),
    kinds=(
        Kind("rule", "Applies to both players.", MOST_CARDS, reacts=True),
        Kind(
            "card",
            "Applies to the player who has it as a scoring card, after the rules.",
            MOST_CARDS,
            [Property("face", read_face, "face of CARD", "Its landscape: a drawing in `{ }`, or a copy.")],
            reacts=True,
            ignores="rule",
            pictured=True,
        ),
    ),
    things=(
        Thing("player", Noun("player", "players", "玩家", "位"), _PLAYER_FIELDS),
        Thing("paddy", Noun("paddy", "paddies", "稻田", "片"), _PADDY_FIELDS, contains=True),
        Thing(
            "part",
            Noun("part of a landscape", "parts of landscapes", "區域", "個"),
            _counts(lambda f, tally: tally, "How many."),
            contains=True,
        ),
        Thing("season", Noun("season", "seasons", "季節", "個"), ()),
    ),
    names=_NAMES,
    events=_EVENTS,
    validate=_validate,
    stopped=RuleStopped,
)
