"""The words of cup in the rules language."""

from game.cup import verbs
from game.cup.dealer import Dealer
from game.cup.flags import read_colours, read_flag
from game.cup.validation import MOST_CARDS, MOST_DEALT, validate
from game.errors import RuleStopped
from rules import plain
from rules.prose.words import Noun, Words
from rules.vocabulary import (
    NUMBER,
    TRUTH,
    Builtin,
    Counts,
    Event,
    Field,
    Kind,
    Label,
    Property,
    Says,
    Thing,
    Type,
    Verb,
    Vocabulary,
)

MOST_CHIPS = 100
MOST_ROUNDS = 1_000

TEAM, PLAYER, BET = Type("team"), Type("player"), Type("bet")

_CARD = Noun("card", "cards", "牌", "張")

_TEAM_FIELDS = (
    Field(
        "cards",
        NUMBER,
        lambda f, team: f.rulebook.teams[team].cards,
        Counts(_CARD, Words("in the whole deck", "在整副牌裡")),
        "How many the deck has.",
    ),
    Field(
        "rank",
        NUMBER,
        lambda f, team: f.rulebook.teams[team].rank,
        Label(Words("rank number", "順位數字")),
        "As the team declares it.",
    ),
    Field(
        "pays",
        NUMBER,
        lambda f, team: f.rulebook.teams[team].pays,
        Label(Words("payout", "賠率")),
        "As the team declares it.",
    ),
    Field(
        "shown",
        NUMBER,
        lambda f, team: f.table.shown[team],
        Counts(_CARD, Words("on the table", "在場上")),
        "Its cards on the table.",
    ),
    Field(
        "staked",
        NUMBER,
        Dealer.staked_on,
        Label(Words("total of bets", "被押總額")),
        "The sum of the chips on it.",
    ),
)
_PLAYER_FIELDS = (
    Field(
        "hand",
        NUMBER,
        lambda f, seat: len(f.table.hands[seat]),
        Counts(Noun("card", "cards", "手牌", "張"), Words("in hand", "")),
        "How many cards. From `showdown` on, 0.",
    ),
    Field(
        "chips",
        NUMBER,
        lambda f, seat: len(f.table.chips[seat]),
        Counts(Noun("unused chip", "unused chips", "未用籌碼", "枚")),
        "How many are unused.",
    ),
    Field(
        "staked",
        NUMBER,
        Dealer.staked_by,
        Label(Words("total stake this round", "本輪下注總額")),
        "The sum of the player's chips on teams.",
    ),
    Field(
        "score",
        NUMBER,
        lambda f, seat: f.table.scores[seat],
        Label(Words("score", "分數")),
        "At `bet_settled`, as it stood before any chip of this round was settled.",
    ),
)
_BET_FIELDS = (
    Field("amount", NUMBER, lambda f, bet: bet.amount, Label(Words("value", "面額")), "The chip's value."),
    Field(
        "team",
        TEAM,
        lambda f, bet: f.rulebook.order[bet.team],
        Label(Words("team", "下注球隊")),
        "Where it lies.",
    ),
    Field(
        "won",
        TRUTH,
        lambda f, bet: f.rulebook.order[bet.team] == f.winner,
        Says(Words("{} is on the winner", "{}押中獲勝球隊"), Words("{} is not on the winner", "{}沒有押中")),
        "Whether its team is the winner.",
    ),
)

_NAMES = (
    Builtin(
        "teams",
        TEAM.list,
        lambda f: f.rulebook.team_numbers,
        Words("the teams", "所有球隊"),
        "In the order added.",
    ),
    Builtin(
        "players", PLAYER.list, lambda f: f.rulebook.seats, Words("the players", "所有玩家"), "In seat order."
    ),
    Builtin(
        "me",
        PLAYER,
        lambda f: f.seat,
        Words("you", "你"),
        "The player who has, or had, the turn; or who placed the chip.",
        places=["action", "action_done", "bet_settled"],
    ),
    Builtin(
        "bet",
        BET,
        lambda f: f.bet,
        Words("the chip", "這枚籌碼"),
        "The chip being settled.",
        places=["bet_settled"],
    ),
    Builtin(
        "winner",
        TEAM,
        lambda f: f.winner,
        Words("the winner", "獲勝球隊"),
        "The team that won this round.",
        places=["bet_settled"],
    ),
    Builtin(
        "round",
        NUMBER,
        lambda f: f.table.round,
        Words("the round number", "目前的輪數"),
        "From 1.",
        ordinal=Words("it is round {}", "現在是第{}輪"),
    ),
)

_SCORE = Verb(
    "score",
    verbs.score_now,
    Words("gain {}", "得{}"),
    "Changes the player's score at once.",
    takes=NUMBER,
    loses=Words("lose {}", "扣{}"),
)
_STEPS = (
    Verb(
        "stake",
        verbs.ask_team,
        Words("stake a chip of {} on a team without the marker", "把一枚{}籌碼押在沒有禁止下注標記的球隊"),
        "The player puts a chip of this value on a team without the marker.",
        takes=NUMBER,
        cost=True,
    ),
    Verb(
        "ban",
        verbs.ban,
        Words("move the no-betting marker to the team last backed", "把禁止下注標記移到最近被下注的球隊"),
        "Moves the marker to the team of this round's latest bet, if there is one.",
    ),
    Verb(
        "unban",
        verbs.unban,
        Words("take the no-betting marker off the board", "移除禁止下注標記"),
        "Takes the marker off the board.",
    ),
    Verb(
        "reveal",
        verbs.ask_card,
        Words("show a card of your choice from your hand", "自選一張手牌公開"),
        "The player shows a card of their choice from their hand, if they have one.",
    ),
    Verb(
        "flip",
        verbs.flip,
        Words("turn up the top card of the pile", "翻開牌堆頂的一張牌"),
        "The top card of the pile is shown, if there is one.",
    ),
    Verb(
        "draw",
        verbs.draw,
        Words("draw the top card of the pile into your hand", "從牌堆頂抽一張牌加入手牌"),
        "The top card of the pile goes to the player's hand, if there is one.",
    ),
    _SCORE,
)
_EVENTS = (
    Event(
        "action_done",
        [
            Verb(
                "close",
                verbs.close,
                Words("betting closes", "立即封盤"),
                "Ends the betting, once all rules have run.",
            )
        ],
        Words("after each player's turn", "每位玩家的回合結束後"),
        "After each turn, a skipped one too.",
        yours=Words("after each of your turns", "你的每個回合結束後"),
    ),
    Event(
        "showdown",
        [
            Verb(
                "win",
                verbs.win,
                Words("{} is named the winner (the last one named stands)", "判定{}獲勝（以最後的判定為準）"),
                "Names the winner. The last one stands; with none, bets are void.",
                takes=TEAM,
            )
        ],
        Words("at the showdown", "開牌時"),
        "After all hands are shown.",
    ),
    Event(
        "bet_settled",
        [_SCORE._replace(run=verbs.score_chip, doc="Changes the score of the player who placed the chip.")],
        Words("when a chip of yours is settled", "結算你的每枚籌碼時"),
        "Once for each chip.",
    ),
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
            plain.several("`chips`", plain.whole("a chip", 1), MOST_CHIPS),
            "set chips = [1000, 2000]",
            f"Each player's chips: up to {MOST_CHIPS}, each of at least 1.",
        ),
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
                    plain.whole("`pays`"),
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
            words=Words(
                "the deck holds {0} of its cards, its rank number is {1}, and its payout is {2}",
                "整副牌裡有這一隊的牌{0}張，順位數字是{1}，賠率是{2}",
            ),
        ),
        Kind("action", "A list of steps that a player can choose on a turn.", 2_500, steps=_STEPS),
        Kind("rule", "Reacts to events.", 2_500, reacts=True),
    ),
    things=(
        Thing("team", Noun("team", "teams", "球隊", "支"), _TEAM_FIELDS),
        Thing("player", Noun("player", "players", "玩家", "位"), _PLAYER_FIELDS),
        Thing("bet", Noun("bet", "bets", "籌碼", "枚"), _BET_FIELDS),
    ),
    names=_NAMES,
    events=_EVENTS,
    validate=validate,
    stopped=RuleStopped,
)
