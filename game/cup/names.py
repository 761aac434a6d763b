"""What the rules of cup can read and `set`: the fields of teams, players and bets, and the built-in names.

To the rules a team is its place among the teams, a player a seat, and a bet its place in `table.placed`.
"""

from collections.abc import Iterator, Sequence

from game.cup import verbs
from game.cup.dealer import Dealer
from game.cup.pieces import Bet
from rules.prose.wording import Counts, Label, Refers, Says, counter_wording
from rules.prose.words import Noun, Words
from rules.vocabulary import NUMBER, TRUTH, Builtin, Declared, Field, Setter, Thing, Type

TEAM, PLAYER, BET = Type("team"), Type("player"), Type("bet")

_AT_ONCE = ("action", "round_start", "action_done", "betting_closed", "round_end", "game_end")
_FOR_COUNTERS = (*_AT_ONCE, "bet_settled")
_CARD = Noun("card", "cards", "牌", "張")
_BET = Noun("bet", "bets", "下注", "筆")
_ITS_TEAM = Words("team", "球隊")


def _board(dealer: Dealer) -> Sequence[Bet]:
    dealer.pay(len(dealer.table.placed))
    return dealer.table.bets


def _bets_on(dealer: Dealer, team: int) -> list[Bet]:
    id = dealer.rulebook.teams[team].id
    return [bet for bet in _board(dealer) if bet.team == id]


def _staked_by(dealer: Dealer, seat: int) -> int:
    dealer.pay(len(dealer.table.placed) // 8)
    return sum([bet.amount for bet in dealer.table.bets if bet.seat == seat])


def _listed(dealer: Dealer, teams: tuple[int, ...]) -> list[int]:
    dealer.pay(len(teams) // 8)
    return list(teams)


def _place(dealer: Dealer, team: int) -> int:
    table = dealer.table
    winner, shown, ranks = dealer.rulebook.order.get(table.winner or ""), table.shown, table.ranks
    dealer.pay(len(shown))
    if team == winner:
        return 1
    own = -shown[team], ranks[team], team
    return 1 + sum([it == winner or (-shown[it], ranks[it], it) < own for it in range(len(shown))])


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
        lambda f, team: f.table.ranks[team],
        Label(Words("rank number", "積分順位")),
        "As the team declares it. `set` changes it for the rest of the game.",
        Setter(verbs.set_rank, _AT_ONCE),
    ),
    Field(
        "pays",
        NUMBER,
        lambda f, team: f.table.pays[team],
        Label(Words("gain per 100 staked", "每100的彩金"), ratio=Words("odds", "賠率")),
        "As the team declares it. `set` changes it for the rest of the game.",
        Setter(verbs.set_pays, _AT_ONCE),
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
        lambda f, team: sum([bet.amount for bet in _bets_on(f, team)]),
        Label(Words("amount staked", "被押金額")),
        "The sum of the bets on it.",
    ),
    Field(
        "bets",
        BET.list,
        lambda f, team: [bet.order - 1 for bet in _bets_on(f, team)],
        Counts(_BET, Words("on {}", "押{}")),
        "Those on it, in the order placed.",
    ),
    Field(
        "banned",
        TRUTH,
        lambda f, team: f.rulebook.teams[team].id == f.table.marker,
        Says(
            Words("{} has the no-betting marker", "{}有禁止下注標記"),
            Words("{} is free of the no-betting marker", "{}沒有禁止下注標記"),
        ),
        "Whether it has the marker.",
    ),
    Field(
        "won",
        TRUTH,
        lambda f, team: f.rulebook.teams[team].id == f.table.winner,
        Says(
            Words("{} is the round's winner", "{}是本局獲勝球隊"),
            Words("{} is not the round's winner", "{}不是本局獲勝球隊"),
        ),
        "Whether it is this round's winner. False until all `showdown` rules have run.",
        fixed=dict.fromkeys(
            ("round_start", "turn_start", "action_done", "betting_closed", "showdown"), "false"
        ),
    ),
    Field(
        "place",
        NUMBER,
        _place,
        Label(Words("place number", "名次")),
        "From 1, no two alike: the team that has `won`, then by most cards shown, lower `rank`, order added.",
    ),
)
_PLAYER_FIELDS = (
    Field(
        "hand",
        NUMBER,
        lambda f, seat: len(f.table.hands[seat]),
        Counts(Noun("card", "cards", "手牌", "張"), Words("in hand", "")),
        "How many cards. From `showdown` on, 0.",
        fixed=dict.fromkeys(("showdown", "bet_settled", "round_end", "game_end"), "0"),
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
        _staked_by,
        Label(Words("stake this round", "本局下注金額")),
        "The sum of the player's bets on the board.",
    ),
    Field(
        "score",
        NUMBER,
        lambda f, seat: f.table.scores[seat],
        Label(Words("score", "分數"), signed=True),
        "At `bet_settled`, as it stood before any bet of this round was settled.",
    ),
    Field(
        "bets",
        BET.list,
        lambda f, seat: [bet.order - 1 for bet in _board(f) if bet.seat == seat],
        Counts(_BET),
        "Theirs on the board, in the order placed.",
    ),
    Field(
        "showed",
        TEAM.list,
        lambda f, seat: _listed(f, f.table.showed[seat]),
        Counts(_CARD, Words("shown by {} this round", "{}本局公開過"), through=_ITS_TEAM),
        "The team of each card that has left their hand face up in this round, at the showdown too.",
    ),
    Field("seat", NUMBER, lambda f, seat: seat + 1, Label(Words("seat number", "座位號碼")), "From 1."),
    Field(
        "next",
        PLAYER,
        lambda f, seat: (seat + 1) % f.rulebook.players,
        Refers(Words("the player after {}", "{}的下家")),
        "The player in the next seat.",
    ),
)
_BET_FIELDS = (
    Field(
        "amount",
        NUMBER,
        lambda f, bet: f.table.placed[bet].amount,
        Label(Words("amount", "金額")),
        "The chip's value, or what was wagered. `set` changes it, to no less than 0.",
        Setter(verbs.resize_bet, _AT_ONCE),
    ),
    Field(
        "team",
        TEAM,
        lambda f, bet: f.rulebook.order[f.table.placed[bet].team],
        Label(_ITS_TEAM),
        "Where it lies. `set` moves it.",
        Setter(verbs.move_bet, _AT_ONCE),
    ),
    Field(
        "won",
        TRUTH,
        lambda f, bet: f.table.placed[bet].team == f.table.winner,
        Says(Words("{} is on the winner", "{}押中"), Words("{} is not on the winner", "{}沒有押中")),
        "Whether its team has `won`.",
        fixed=_TEAM_FIELDS[-2].fixed,
    ),
    Field(
        "player",
        PLAYER,
        lambda f, bet: f.table.placed[bet].seat,
        Refers(Words("{}'s owner", "{}的下注者")),
        "Who placed it.",
    ),
    Field(
        "order",
        NUMBER,
        lambda f, bet: bet + 1,
        Label(Words("number in the order placed", "下注次序")),
        "Its number among all that were placed in this round, from 1.",
    ),
)

THINGS = (
    Thing("team", Noun("team", "teams", "球隊", "支"), _TEAM_FIELDS),
    Thing("player", Noun("player", "players", "玩家", "位"), _PLAYER_FIELDS),
    Thing("bet", _BET, _BET_FIELDS),
)

NAMES = (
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
        "The player who has, or had, the turn; who placed the bet; or, for a star, seat 1.",
        places=["action", "turn_start", "action_done", "bet_settled", "challenge"],
    ),
    Builtin(
        "bet", BET, lambda f: f.bet, Words("the bet", "這筆下注"), "The one being settled.", ["bet_settled"]
    ),
    Builtin(
        "winner",
        TEAM,
        lambda f: f.rulebook.order[f.table.winner],
        Words("the winner", "獲勝球隊"),
        "The team that won this round.",
        places=["bet_settled"],
    ),
    Builtin(
        "round",
        NUMBER,
        lambda f: f.table.round,
        Words("the round number", "目前的局數"),
        "From 1.",
        ordinal=Words("it is round {}", "現在是第{}局"),
    ),
    Builtin(
        "turn",
        NUMBER,
        lambda f: f.table.turn,
        Words("the turn number", "本局的回合數"),
        "The turns begun in this round, skipped ones too.",
        ordinal=Words("it is turn {} of the round", "現在是本局第{}回合"),
        fixed={"round_start": "0"},
        later=True,
    ),
    Builtin(
        "bets",
        BET.list,
        lambda f: [bet.order - 1 for bet in _board(f)],
        Words("the bets on the board", "場上的下注"),
        "Those on the board, in the order placed.",
        fixed={"round_start": "[]"},
        later=True,
        counts=Counts(_BET, Words("on the board", "場上")),
    ),
    Builtin(
        "table",
        TEAM.list,
        lambda f: _listed(f, f.table.faces),
        Words("the teams of the cards on the table", "場上各張牌的球隊"),
        "The team of each shown card, in the order shown. Hands are shown from the starting player on.",
        later=True,
        counts=Counts(_CARD, Words("on the table", "場上"), through=_ITS_TEAM),
    ),
    Builtin(
        "cards_left",
        NUMBER,
        lambda f: f.table.pile,
        Words("the number of cards in the pile", "牌堆的張數"),
        "The cards in the pile.",
        later=True,
        counts=Counts(_CARD, Words("in the pile", "牌堆裡")),
    ),
    Builtin(
        "scored",
        NUMBER,
        lambda f: f.scored,
        Words("the points already given for this bet", "這筆下注已得的分數"),
        "What the rules and twists before this one gave for this bet, without `score N to`.",
        places=["bet_settled"],
        later=True,
    ),
    Builtin(
        "won",
        TRUTH,
        lambda f: 0 in f.table.winners,
        Words("you win", "你獲勝"),
        "Whether seat 1 is among the winners.",
        places=["challenge"],
        later=True,
    ),
)


def counter_words(counter: Declared) -> Iterator[tuple[str, Field | Builtin]]:
    id, of, wording = counter.id, counter.properties.get("of", "player"), counter_wording(counter.name)
    setter = Setter(lambda f, owner, value: verbs.set_counter(f, id, owner or 0, value), _FOR_COUNTERS)
    if of == "table":
        yield (
            "",
            Builtin(
                id, NUMBER, lambda f: f.table.counters[id][0], wording.words, "A counter.", setter=setter
            ),
        )
    else:
        yield (
            of,
            Field(id, NUMBER, lambda f, owner: f.table.counters[id][owner], wording, "A counter.", setter),
        )
