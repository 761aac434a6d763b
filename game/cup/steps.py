"""The verbs of cup, and where each may stand: among an action's steps, or at which events."""

from game.cup import cards, verbs
from game.cup.names import BET, PLAYER, TEAM
from rules.prose.words import Words
from rules.vocabulary import NUMBER, Event, IdOf, Verb

_SCORE = Verb(
    "score",
    verbs.score_now,
    Words("gain {}", "得{}"),
    "Changes the player's score at once.",
    takes=NUMBER,
    loses=Words("lose {}", "扣{}"),
)
_SCORE_TO = _SCORE._replace(
    run=lambda f, both: verbs.score_now(f, *both),
    doc="Changes that player's score at once.",
    link="to",
    target=PLAYER,
)
_ON_THE_TABLE = (
    Verb(
        "ban",
        verbs.ban,
        Words(
            "move the no-betting marker to the team of the latest bet", "把禁止下注標記移到最新一筆下注的球隊"
        ),
        "Moves the marker to the team of the latest bet on the board, if there is one.",
    ),
    Verb(
        "ban",
        verbs.ban,
        Words("move the no-betting marker to {}", "把禁止下注標記移到{}"),
        "Moves the marker there.",
        takes=TEAM,
    ),
    Verb(
        "unban",
        verbs.unban,
        Words("take the no-betting marker off the board", "移除禁止下注標記"),
        "Takes the marker off the board.",
    ),
    Verb(
        "flip",
        cards.flip,
        Words("turn up the top card of the pile", "翻開牌堆頂的一張牌"),
        "The top card of the pile is shown, if there is one.",
    ),
    Verb(
        "strike",
        cards.strike,
        Words("take {}'s latest shown card out of the round", "把{}最新公開的一張牌移出本局"),
        "That team's latest shown card, if it has one, leaves the round.",
        takes=TEAM,
    ),
    Verb(
        "withdraw",
        verbs.withdraw,
        Words("take {} off the board, unsettled", "撤回{}，不予結算"),
        "It leaves the board and is not settled. Its chip stays used, and its fields can still be read.",
        takes=BET,
    ),
)

STEPS = (
    Verb(
        "stake",
        verbs.ask_team,
        Words("stake a chip of {} on a team that is open to bets", "把一枚{}籌碼押在可下注的球隊"),
        "The player puts a chip of this value on a team that is open. With none open, the action ends.",
        takes=NUMBER,
        cost=True,
    ),
    Verb(
        "stake",
        lambda f, both: verbs.stake_on(f, *both),
        Words("stake a chip of {0} on {1}", "把一枚{0}籌碼押在{1}"),
        "The chip goes there. It asks nothing, and minds neither the marker nor `forbid`.",
        takes=NUMBER,
        cost=True,
        link="on",
        target=TEAM,
    ),
    Verb(
        "wager",
        lambda f, both: verbs.wager(f, *both),
        Words("without using a chip, bet {0} on {1}", "不使用籌碼，對{1}下注{0}"),
        "A bet of any amount, which uses no chip. Below 1 it does nothing.",
        takes=NUMBER,
        link="on",
        target=TEAM,
    ),
    Verb(
        "reveal",
        cards.reveal,
        Words("show a card of your choice from your hand", "自選一張手牌公開"),
        "The player shows a card of their choice from their hand, if they have one.",
    ),
    Verb(
        "reveal",
        cards.reveal,
        Words("ask {} to show a card of their choice", "由{}自選一張手牌公開"),
        "That player shows a card of their choice, if they have one.",
        link="by",
        target=PLAYER,
    ),
    Verb(
        "draw",
        cards.draw,
        Words("draw the top card of the pile into your hand", "從牌堆頂抽一張牌加入手牌"),
        "The top card of the pile goes to the player's hand, if there is one.",
    ),
    Verb(
        "discard",
        cards.ask_discard,
        Words("discard a card of your choice, face down", "自選一張手牌，蓋著棄掉"),
        "The player puts a card of their choice, if they have one, out of the round. Nobody else sees which.",
    ),
    Verb(
        "peek",
        cards.peek,
        Words("look in secret at the top card of the pile", "偷看牌堆頂的一張牌"),
        "The player sees the top card of the pile, if there is one. Nobody else does.",
    ),
    *_ON_THE_TABLE,
    _SCORE,
    _SCORE_TO,
)

_AT_TURN_START = (
    Verb(
        "forbid",
        verbs.forbid,
        Words("close {} to bets for this turn", "本回合不可選擇{}下注"),
        "For this turn, a stake that asks cannot go there. The last word on a team stands.",
        takes=TEAM,
    ),
    Verb(
        "allow",
        verbs.allow,
        Words("open {} to bets for this turn, marker or not", "本回合可選擇{}下注，不受禁止下注標記限制"),
        "For this turn, a stake that asks can go there, marker or not.",
        takes=TEAM,
    ),
    Verb(
        "withhold",
        verbs.withhold,
        Words("for this turn, the action “{}” is not offered", "本回合不能使用「{}」行動"),
        "For this turn, that action is not offered.",
        takes=IdOf("action"),
    ),
    Verb(
        "skip",
        verbs.skip,
        Words("the turn is skipped", "跳過這個回合"),
        "For this turn, no action is offered.",
    ),
)
_CLOSE = Verb(
    "close", verbs.close, Words("betting closes", "立即封盤"), "Ends the betting, once all rules have run."
)
_WIN = Verb(
    "win",
    verbs.win,
    Words("name {} the winner, in place of any named before", "判定{}獲勝（取代先前的判定）"),
    "Names the winner. The last one stands; with none, bets are void.",
    takes=TEAM,
)

EVENTS = (
    Event(
        "round_start",
        [*_ON_THE_TABLE, _SCORE_TO],
        Words("at the start of each round", "每局開始時"),
        "After the cards are handed on, and before the first turn.",
    ),
    Event(
        "turn_start",
        _AT_TURN_START,
        Words("at the start of each player's turn", "每位玩家的回合開始時"),
        "Before the actions are offered.",
        yours=Words("at the start of your turn", "你的回合開始時"),
    ),
    Event(
        "action_done",
        [_CLOSE, *_ON_THE_TABLE, _SCORE, _SCORE_TO],
        Words("after each player's turn", "每位玩家的回合結束後"),
        "After each turn, a skipped one too.",
        yours=Words("after each of your turns", "你的每個回合結束後"),
    ),
    Event(
        "betting_closed",
        [*_ON_THE_TABLE, _SCORE_TO],
        Words("when betting closes", "封盤時"),
        "Before the hands are shown.",
    ),
    Event("showdown", [_WIN], Words("at the showdown", "開盤時"), "After all hands are shown."),
    Event(
        "bet_settled",
        [
            _SCORE._replace(run=verbs.score_chip, doc="Points for the player who placed the bet."),
            _SCORE_TO._replace(
                run=lambda f, both: verbs.score_later(f, *both),
                doc="Points for that player, once all bets are settled.",
            ),
        ],
        Words("when a bet of yours is settled", "結算你的每筆下注時"),
        "Once for each bet on the board, in the order placed.",
        own=Words("when a bet placed by this action is settled", "結算這個行動的下注時"),
    ),
    Event(
        "round_end",
        [_SCORE_TO],
        Words("at the end of each round", "每局結束時"),
        "After the bets are settled, or a void round. The board is as it was at the showdown.",
    ),
    Event(
        "game_end",
        [_SCORE_TO],
        Words("at the end of the game", "遊戲結束時"),
        "After the last `round_end`, and before the winners are known.",
    ),
)
