"""The corners of cup's later words that no recorded game reaches, and what a seat may know and foresee."""

from collections import Counter
from random import Random

import pytest

from game.cup import events
from game.cup.pieces import Source
from game.cup.view import Memory
from game.deals import deals_for, shuffles
from game.errors import IllegalMove, RuleStopped
from game.events import ONLOOKER, TwistsDrawn
from game.examples import run_examples
from game.moves import parse_move
from game.outcome import Points
from tests.game.tables import rulebook

HANDS = ["spain", "italy", "germany", "portugal"]


def after(state, *moves):
    caused = []
    for move in moves:
        state, more = state.play(parse_move(move))
        caused += more
    return state, caused


def betting(mod, *pile, rounds=1):
    """Seat 1 holds Italy and Germany, and has handed Spain to seat 2, who also holds Portugal."""
    book = rulebook("cup", f"set players = 2\nset rounds = {rounds}\n{mod}")
    top = [*HANDS, *pile]
    deal = [*top, *(Counter(book.deck) - Counter(top)).elements()]
    state, _ = book.start([deal] * rounds + [book.twists] * rounds)
    return after(state, "1 hand_on spain", "2 hand_on germany")[0]


def subjects(state):
    return [move.subject for move in state.legal_moves(state.to_act[0])]


def reason(state, move):
    with pytest.raises(IllegalMove) as refusal:
        after(state, move)
    assert state.view(state.to_act[0]).refusal(parse_move(move)) == refusal.value.reason
    return refusal.value.reason


def foresee(state, *moves):
    return state.view(0).foresee(*map(parse_move, moves))


def test_the_last_word_on_a_team_stands_and_a_named_stake_minds_none():
    line = "for t in teams { forbid t }\nallow italy\nallow spain\nforbid spain"
    state = betting(f"rule line {{ at turn_start {{\n{line}\n}} }}\naction sure {{ stake 1000 on spain }}")
    asked, _ = after(state, "1 do bet_2000")
    assert (subjects(asked), reason(asked, "1 on spain")) == (["italy"], "team_is_forbidden")
    assert asked.barred("spain").by == Source("rule", "line")
    assert subjects(after(asked, "1 on italy", "2 do bet_2000")[0]) == ["italy"]  # Marker or not.
    assert after(state, "1 do sure")[0].bets[0].team == "spain"


def test_a_stake_that_asks_needs_an_open_team():
    shut = "rule shut { at turn_start {\nfor t in teams where t != italy { forbid t }\nwithhold pass\n} }"
    state = betting(
        f"{shut}\naction twice {{\nstake 1000\nban\nstake 1000\nscore 5\n}}\naction wait {{ flip }}"
    )
    assert reason(state, "1 do pass") == "withheld"
    state, caused = after(state, "1 do twice", "1 on italy")
    assert events.ActionCutShort(0, "no_open_team") in caused
    assert (state.scores, len(state.chips[0]), subjects(state)) == ((0, 0), 4, ["wait"])
    assert reason(state, "2 do bet_2000") == "no_open_team"
    assert {offer.refusal for offer in state.view(1).offers} == {None, "withheld", "no_open_team"}


def test_numbers_seats_and_bets_are_chosen_by_their_words():
    steps = "wager 5 on spain\nchoose n from [-3, 0, -3]\nchoose p from players\nchoose b from bets"
    state, _ = after(betting(f"action ask {{\n{steps}\nscore n * b.amount to p\n}}"), "1 do ask")
    assert (subjects(state), reason(state, "1 choose 3")) == (["-3", "0"], "not_a_choice")
    state, caused = after(state, "1 choose -3", "1 choose 2", "1 choose 1")
    assert state.scores == (0, -15)
    assert [(e.name, e.kind) for e in caused if isinstance(e, events.Chosen)] == [
        ("n", "number"),
        ("p", "player"),
        ("b", "bet"),
    ]


def test_terms_count_only_once_reached_but_ignore_always_holds():
    steps = "wager 100 on spain\nchoose b from me.next.bets\nignore payout\nat bet_settled { score b.amount }"
    state = betting(
        f"action odd {{\n{steps}\n}}\nchange rule closing {{ at action_done {{ if turn == 2 {{ close }} }} }}"
    )
    state, caused = after(state, "1 do odd", "2 do odd", "2 choose 1")
    assert events.ActionCutShort(0, "nothing_to_choose") in caused
    assert state.scores == (0, 100)


def test_a_withdrawn_bet_keeps_its_fields_and_its_chip():
    steps = "for b in last(1, bets) {\nwithdraw b\nwithdraw b\nset b.amount = -7\n"
    steps += "score b.order + b.amount\n}\nban"
    state = betting(f"action back {{\n{steps}\n}}")
    state, caused = after(state, "1 do bet_2000", "1 on spain", "2 do bet_2000", "2 on italy", "1 do back")
    assert sum(isinstance(event, events.BetWithdrawn | events.BetChanged) for event in caused) == 1
    assert (state.scores, state.marker, len(state.bets), len(state.chips[1])) == ((2, 0), "spain", 1, 4)


def test_a_seed_deals_the_same_cards_with_twists_and_a_view_holds_no_later_ones():
    book = rulebook(
        "cup", "set rounds = 3\nset twists = 2", *(f"twist t{n} {{ ignore upset }}" for n in range(5))
    )
    deals = deals_for(book, 4)
    assert deals[:3] == shuffles(book.deck, 3, 4) and len(deals) == 6
    state, opening = book.start(deals)
    assert opening[1] == TwistsDrawn(tuple(sorted(deals[3][:2])))
    assert len({tuple(state.view(0).imagine(Random(seed)).deal(4)) for seed in range(9)}) > 1
    with pytest.raises(LookupError):
        state.view(0).deal(4)


def test_a_seat_remembers_what_it_peeked_at_and_handed_on():
    state = betting("action look { peek }\naction take { draw }\naction drop { discard }", "argentina")
    state, caused = after(state, "1 do look")
    assert [caused[1].seen_by(viewer).team for viewer in (0, 1, ONLOOKER)] == ["argentina", None, None]
    assert state.view(0).imagine(Random(1)).stock[0] == "argentina"
    assert state.view(1).stock[0] is None
    state, _ = after(state, "2 do take", "1 do look")
    assert Memory("argentina", 1, "peeked", "held") in state.view(0).remembered
    dropped = [after(state, "2 do drop", f"2 discard {team}") for team in ("spain", "portugal")]
    views = [(end.view(0), [event.seen_by(0) for event in caused]) for end, caused in dropped]
    assert views[0] == views[1]
    view = views[0][0]
    assert [card.where for card in view.remembered if card.holder == 1] == ["maybe", "maybe"]
    worlds = [view.imagine(Random(seed)) for seed in range(40)]
    assert all({"spain", "argentina"} <= {*world.hands[1], *world.discards[1]} for world in worlds)
    assert 0 < sum(world.discards[1] == ("spain",) for world in worlds) < 40


def test_a_preview_uses_the_actions_own_terms_even_below_a_flip():
    steps = "stake 1000\nscore -5\nflip\nscore 77\n"
    steps += "ignore payout\nat bet_settled { score if bet.won then -9 else 4 }"
    forecast = foresee(betting(f"action lay {{\n{steps}\n}}", "italy"), "1 do lay", "1 on spain")
    assert (forecast.now, forecast.stops_at) == ((Points(-5, "action", "lay"),), "flip")
    assert forecast.after.shown == (0,) * 6
    (bet,) = forecast.bets
    assert (bet.gain, bet.loss, bet.won_range, bet.sure) == (-9, 4, (-9, -9), True)


def test_a_preview_gives_a_range_where_cards_to_come_decide():
    state = betting("", rounds=1)
    assert foresee(state, "1 do bet_2000", "1 on spain").bets[0].won_range == (4000, 4000)
    terms = "ignore payout\nat bet_settled { score if bet.won and second.place == 2 then 9000 else -1000 }"
    state = betting(f"action exacta {{\nstake 1000\nchoose second from teams\n{terms}\n}}")
    waiting = foresee(state, "1 do exacta", "1 on spain")
    assert (waiting.stops_at, len(waiting.next), waiting.bets[0].sure) == ("choose", 6, False)
    (bet,) = foresee(state, "1 do exacta", "1 on spain", "1 choose argentina").bets
    assert (bet.won_range, bet.lost_range) == ((-1000, 9000), (-1000, -1000))


@pytest.mark.parametrize(
    ("step", "stop"), [("peek", "peek"), ("draw", "draw"), ("reveal by me.next", "rival")]
)
def test_a_preview_stops_at_what_is_hidden(step, stop):
    forecast = foresee(betting(f"action try {{\nscore 1\n{step}\nscore 2\n}}"), "1 do try")
    assert ([part.points for part in forecast.now], forecast.stops_at, forecast.next) == ([1], stop, ())


def test_a_flood_of_wagers_stops_at_the_limit_on_work():
    state = betting(
        f"action flood {{\nlet n = {[1] * 250}\nfor a in n {{ for b in n {{ wager 1 on spain }} }}\n}}"
    )
    with pytest.raises(RuleStopped, match="action `flood` took too much work"):
        after(state, "1 do flood")


@pytest.mark.parametrize(
    ("mod", "warning"),
    [
        ("change team spain { pays 5 }", "for 5 to 1, write `pays 500`"),
        ("set chips = [1000, 2000, 3000, 4000, 5000]", "no action stakes a chip of 5000"),
        ("remove action bet_3000", "no action stakes a chip of 3000"),
        ("change team italy { cards 2 }", "`upset` needs 3 cards of `italy`, which has only 2"),
        ("twist far { at showdown { if 6 < spain.shown { win spain } } }", "`far` needs 7 cards of `spain`"),
        ("rule r { at bet_settled { score me.hand } }", "`hand` is always `0` at `bet_settled`"),
    ],
)
def test_a_slip_is_blamed_on_the_mod(mod, warning):
    (found,) = rulebook("cup", mod).warnings
    assert warning in str(found) and found.place.source.name == "mod.rules"


def test_an_example_can_set_up_every_later_word():
    mod = """
    counter wins { of team }
    counter hits { starts 2 }
    twist dry { ignore upset }
    rule line {
      at turn_start { if turn == 3 and me.hits > 2 { withhold pass } }
      at round_end {
        for b in bets where b.won { score b.team.wins + b.team.pays + count(b.player.showed) to b.player }
      }
      example {
        given turn = 3
        given me.hits = 5
        when turn_start
        expect actions == 4
      }
      example {
        given bets = [bet(team = spain, amount = 1000, player = 2), bet(team = spain, amount = 2000)]
        given winner = spain
        given spain.wins = 30
        given spain.pays = 400
        given me.showed = [italy]
        when round_end
        expect points == 431 and scores == [431, 430, 0, 0] and table == [italy]
      }
      example {
        given twists = [dry]
        given table = [italy, italy, italy, spain, spain, spain]
        when showdown
        expect winner == spain
      }
    }
    challenge one {
      seats [human, easy, easy, easy]
      star won
      star me.hits > 2
      example {
        given scores = [5, 4]
        expect stars == [true, false]
      }
    }"""
    trials = run_examples(rulebook("cup", mod))
    assert [list(map(str, trial.faults)) for trial in trials] == [[]] * 4
