"""The words of rice in the rules language."""

from collections.abc import Iterator

from game.errors import RuleStopped
from game.kinds import CHALLENGE, COUNTER, TWIST, TWISTS, check_seats
from game.rice.faces import check_letters, read_face, read_letter
from game.rice.fields import CARD, CARDS, PADDY, PLAYER, THINGS, counting
from game.rice.scoring import Scorer
from game.rice.shapes import GROUPS
from game.turns import replaced
from rules import plain
from rules.catalogue import Catalogue
from rules.faults import Report
from rules.interpreter import Frame
from rules.phrases import say
from rules.prose.wording import Counts, counter_wording, thing_wording
from rules.prose.words import Noun, Words
from rules.vocabulary import (
    NUMBER,
    TRUTH,
    Builtin,
    Declared,
    Event,
    Field,
    Kind,
    Property,
    Setter,
    Thing,
    Type,
    Verb,
    Vocabulary,
)

MOST_CARDS = 20_000
LARGEST_HAND = 200
SET_UP_CARDS = 2

SEASON = Type("season")
# The events with `score N to PLAYER` and `set`.
EARNING = ("paddy_closed", "card_laid", "card_given", "wet_end", "game_end")


def _row(scorer: Scorer) -> list[str]:
    scorer.pay(len(scorer.row) // 8)
    return list(scorer.row)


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
        "card",
        CARD,
        lambda f: f.card,
        Words("the card", "這張牌"),
        "The card that is being laid, has been laid, or was given.",
        places=["laying", "card_laid", "card_given"],
    ),
    Builtin(
        "dry_row",
        CARD.list,
        _row,
        Words("the cards in the dry-season row", "旱季牌列中的牌"),
        "Round by round, seat 1's before seat 2's. In a wet round's events other than `laying`, it has that"
        " round's two. In a pick's `paddy_closed` and `card_laid`, the pick has left it.",
        counts=Counts(CARDS, Words("in the dry-season row", "旱季牌列中")),
    ),
    Builtin(
        "season",
        SEASON,
        lambda f: f.season,
        Words("the season", "季節"),
        "`wet` or `dry`; `dry` at the end.",
        ordinal=Words("it is {}", "現在是{}"),
        fixed=dict.fromkeys(["dry_pick", "game_end", "tie", "challenge"], "dry")
        | dict.fromkeys(["card_given", "wet_end"], "wet"),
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
        fixed=dict.fromkeys(["card_given", "wet_end", "game_end", "tie", "challenge"], "0"),
    ),
    Builtin(
        "scored",
        NUMBER,
        lambda f: f.scored,
        Words("the points already given for this", "這次已得的分數"),
        "What the rules and twists that ran before gave this player for this event, without `score N to`.",
        places=[*EARNING, "tie"],
    ),
    Builtin(
        "won",
        TRUTH,
        lambda f: f.won,
        Words("you win", "你獲勝"),
        "Whether seat 1 is among the winners.",
        places=["challenge"],
    ),
)


def _score(frame: Frame, points: int) -> None:
    frame.points += points


def _score_to(scorer: Scorer, gift: tuple[int, int]) -> None:
    scorer.gifts = scorer.gifts or [0, 0]
    scorer.gifts[gift[1]] += gift[0]


def _allow(scorer: Scorer, _: None) -> None:
    scorer.allowed = True


def _forbid(scorer: Scorer, _: None) -> None:
    scorer.allowed = False


_SCORE = Verb(
    "score",
    _score,
    Words("score {}", "得{}"),
    "Gives points, or takes them when below 0.",
    takes=NUMBER,
    loses=Words("lose {}", "扣{}"),
)
_SCORE_TO = _SCORE._replace(
    run=_score_to, doc="Points for that player. They are no part of `scored`.", link="to", target=PLAYER
)
_FORBID = Verb(
    "forbid", _forbid, Words("it may not be laid there", "不可拼放在該位置"), "Makes the position illegal."
)
_ALLOW = Verb(
    "allow",
    _allow,
    Words(
        "you may adopt the card as another scoring card instead of laying it",
        "你可以不拼放選到的牌，改收作另一張計分卡",
    ),
    "Lets the player take this pick as one more scoring card.",
    takes="adopt",
)
_EVENTS = (
    Event(
        "laying",
        [_FORBID],
        Words("when you try a position for a card, counting it as laid", "你嘗試拼放一張牌時（視同已放下）"),
        "For each position that is otherwise legal, except the starting card's. `me` has the card laid there,"
        " with its paddies closed but not scored. All positions of one card share one limit on work.",
    ),
    Event(
        "paddy_closed",
        [_SCORE, _SCORE_TO],
        Words("when you close a paddy", "你封閉一片稻田時"),
        "Once for each paddy that a card closes, in the order of their first squares.",
    ),
    Event(
        "card_laid",
        [_SCORE, _SCORE_TO],
        Words("after you lay a card", "你拼放一張牌後"),
        "After the `paddy_closed` events of a card, the starting card too.",
    ),
    Event(
        "card_given",
        [_SCORE, _SCORE_TO],
        Words("when you give a card to the dry-season row", "你把一張牌放入旱季牌列時"),
        "For the card that this player gave, after all events of the card that they laid in that round.",
    ),
    Event(
        "wet_end",
        [_SCORE, _SCORE_TO],
        Words("at the end of the wet season", "雨季結束時"),
        "Once for each player, after the last wet cards are scored and before the first pick is decided.",
    ),
    Event(
        "dry_pick",
        [_ALLOW],
        Words("before each of your dry-season picks", "你每次旱季選牌前"),
        "Before each of a player's dry-season picks.",
    ),
    Event(
        "game_end",
        [_SCORE, _SCORE_TO],
        Words("at the end of the game", "遊戲結束時"),
        "Once for each player.",
    ),
    Event(
        "tie",
        [_SCORE],
        Words("at equal final scores, and only to break the tie", "最終同分時（僅用來分出勝負）"),
        "At equal final scores. Its points only break the tie.",
    ),
)


def _counter(counter: Declared) -> Iterator[tuple[str, Field]]:
    number = counter.number

    def read(scorer: Scorer, seat: int) -> int:
        return (scorer.counters if seat == scorer.seat else scorer.counters_before)[seat][number]

    def write(scorer: Scorer, seat: int, value: int) -> None:
        scorer.pay(len(scorer.counters[seat]) // 8)
        scorer.counters = replaced(scorer.counters, seat, replaced(scorer.counters[seat], number, value))

    wording, setter = counter_wording(counter.name), Setter(write, EARNING, owner="me")
    yield "player", Field(counter.id, NUMBER, read, wording, "A counter.", setter)


def _thing(thing: Declared) -> Iterator[tuple[str, Field]]:
    return counting(thing.id, thing.properties.get("letter", "A"), thing_wording(thing.name))


def _validate(catalogue: Catalogue, report: Report) -> None:
    check_letters(catalogue, report)
    check_seats(catalogue, report, 2)
    hand_size, cards = catalogue.settings["hand_size"], len(catalogue.items["card"])
    needed = 2 * (SET_UP_CARDS + hand_size)
    if cards < needed:
        message = say(
            "hands of {size} need a deck of {needed} cards, but it has {cards}",
            size=hand_size,
            needed=needed,
            cards=cards,
        )
        help, smaller = say("add {lacking} more", lacking=needed - cards), cards // 2 - SET_UP_CARDS
        if smaller > 1:
            help = say("{add}, or write `set hand_size = {size}`", add=help, size=smaller)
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
        TWISTS,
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
            ignoring=Words("the rule “{}” does not apply to you", "「{}」這條規則對你無效"),
            pictured=True,
        ),
        TWIST._replace(ignoring=Words("the rule “{}” does not apply", "「{}」這條規則無效")),
        COUNTER._replace(
            adds=_counter,
            words=Words("each player has one, which starts at {}", "每位玩家各有一個，從{}開始"),
        ),
        Kind(
            "thing",
            "Something that can stand on a square. Its ID is a field wherever `farmers` is one.",
            100,
            [Property("letter", read_letter, "letter D", "Draws it in a face: A to Z, but not H, F or B.")],
            pictured=True,
            words=Words(
                "it stands on a square, and adds nothing to a paddy's size", "位於田畦上，不計入稻田的規模"
            ),
            adds=_thing,
        ),
        CHALLENGE,
    ),
    things=(*THINGS, Thing("season", Noun("season", "seasons", "季節", "個"), ())),
    names=_NAMES,
    events=_EVENTS,
    validate=_validate,
    stopped=RuleStopped,
    functions={"groups": GROUPS},
)
