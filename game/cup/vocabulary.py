"""The words of cup in the rules language."""

from game import kinds
from game.cup import verbs
from game.cup.flags import read_colours, read_flag
from game.cup.names import BET, NAMES, PLAYER, TEAM, THINGS, counter_words
from game.cup.steps import EVENTS, STEPS
from game.cup.validation import MOST_CARDS, MOST_DEALT, validate
from game.errors import RuleStopped
from rules import plain
from rules.phrases import say
from rules.prose.wording import hundredths
from rules.prose.words import NOTHING, Words
from rules.vocabulary import NUMBER, Choosing, Keeping, Kind, Property, Vocabulary

MOST_CHIPS = 100
MOST_ROUNDS = 1_000

_TEAM_WORDS = Words(
    "the deck holds {} of its cards, its rank number is {}, and its odds are ×{}",
    "整副牌裡有這一隊的牌{}張，積分順位是{}，賠率1賠{}",
)
_COUNTER_WORDS = Words("{} one, which starts at {}{}", "{}有一個，從{}開始{}")
_EACH_ROUND = Words(" in each round", "，每局重新計算")
_OWNERS = {
    "player": Words("each player has", "每位玩家各"),
    "team": Words("each team has", "每支球隊各"),
    "table": Words("the table has", "全桌共"),
}
_ACTION = Kind(
    "action",
    "A list of steps that a player can choose on a turn.",
    2_500,
    steps=STEPS,
    pictured=True,
    ignores="rule",
    ignoring=Words(
        "the rule “{}” does not apply to the bets that this action places",
        "「{}」這條規則不適用於這個行動的下注",
    ),
    choosing=Choosing(verbs.choose, (TEAM, PLAYER, BET, NUMBER)),
    keeping=Keeping("bet_settled", verbs.reach_terms),
)
_COUNTER = kinds.COUNTER._replace(
    adds=counter_words,
    words=lambda starts, of, resets: _COUNTER_WORDS(_OWNERS[of], starts, _EACH_ROUND if resets else NOTHING),
    properties=[
        *kinds.COUNTER.properties,
        Property(
            "of",
            plain.one_of(say("what can have a counter"), ("player", "team", "table")),
            "of team",
            "`team` gives each team one, and `table` makes a single one. Unless given, each player has one.",
            required=False,
            default="player",
        ),
        Property(
            "resets",
            plain.one_of(say("when a counter can start again"), ("round",)),
            "resets round",
            "It starts again at each deal.",
            required=False,
            default="",
        ),
    ],
)

CUP = Vocabulary(
    game="cup",
    settings=(
        Property("players", plain.whole("`players`", 2, 6), "set players = 4", "From 2 to 6."),
        Property(
            "rounds",
            plain.whole("`rounds`", 1, MOST_ROUNDS),
            "set rounds = 8",
            f"From 1 to {MOST_ROUNDS:,}. Rounds times the cards in the deck is at most {MOST_DEALT:,}.",
        ),
        Property(
            "hand_size",
            plain.whole("`hand_size`", 1, MOST_CARDS),
            "set hand_size = 2",
            f"At least 1. The deck needs `players * hand_size` cards, and has at most {MOST_CARDS:,}.",
        ),
        Property(
            "chips",
            plain.several("`chips`", plain.whole(say("a chip"), 1), MOST_CHIPS),
            "set chips = [1000, 2000]",
            f"Each player's chips: up to {MOST_CHIPS}, each of at least 1.",
        ),
        kinds.TWISTS,
    ),
    kinds=(
        Kind(
            "team",
            "Has cards in the deck, and can be backed. Its ID is a name in every rule.",
            2_500,
            [
                Property("cards", plain.whole("`cards`", 0, MOST_CARDS), "cards 5", "How many the deck has."),
                Property(
                    "rank",
                    plain.whole("`rank`"),
                    "rank 7",
                    "In the base rules, the lower wins at equal cards.",
                ),
                Property(
                    "pays",
                    plain.whole("`pays`", per=100),
                    "pays 500",
                    "In the base rules, the gain for each 100 staked.",
                ),
                Property(
                    "colours",
                    read_colours,
                    "colours [green, gold]",
                    "The main one first.",
                    False,
                    also="colors",
                ),
                Property("flag", read_flag, "flag of TEAM", "A drawing in `{ }`, or a copy.", False),
            ],
            pictured=True,
            values=True,
            words=lambda cards, rank, pays: _TEAM_WORDS(cards, rank, hundredths(pays)),
        ),
        _ACTION,
        Kind("rule", "Reacts to events.", 2_500, reacts=True),
        kinds.TWIST._replace(
            pictured=True, ignoring=Words("the rule “{}” does not apply", "「{}」這條規則無效")
        ),
        _COUNTER,
        kinds.CHALLENGE,
    ),
    things=THINGS,
    names=NAMES,
    events=EVENTS,
    validate=validate,
    stopped=RuleStopped,
)
