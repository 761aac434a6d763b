"""How the opponents play cup's later words, and the aid that shows a person the chances."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import bots
from game.bots.cup.chances import chances
from game.bots.cup.endings import Endings
from game.bots.cup.odds import Gain, Result
from game.bots.cup.race import Race
from game.deals import deals_for
from game.errors import RuleStopped
from game.moves import parse_move
from tests.game.tables import random_game, rulebook
from tests.game.test_cup_words import after, betting
from tests.rules.modding import load
from tests.rules.programs import Author

THINKERS = ("normal", "hard")
NO_BETS = "".join(f"remove action bet_{chip}000\n" for chip in range(1, 5))


def turn_of(name, state, effort=25):
    """The subjects of the moves that make up the next turn."""
    made, turn = [], (state.round, state.turn)
    while not state.over and (state.round, state.turn) == turn:
        move = bots.choose(name, state.view(state.to_act[0]), 1, effort)
        state, _ = state.play(move)
        made.append(move.subject)
    return made


def dealt(*top, mod="set rounds = 1"):
    book = rulebook("cup", mod)
    state, _ = book.start([[*top, *(Counter(book.deck) - Counter(top)).elements()]] * book.rounds)
    return after(state, *(f"{seat + 1} hand_on {hand[0]}" for seat, hand in enumerate(state.hands)))[0]


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(("prize", "loss", "taken"), [(9000, 1000, True), (1000, 9000, False)])
def test_a_payout_that_hangs_on_the_cards_is_priced_over_many_endings(name, prize, loss, taken):
    """With no flips, seat 2's hidden card makes a pair in 13 of 27 cases, whoever wins."""
    test = "max(t.shown for t in teams) >= 2"
    rules = (
        "remove action bet_3000\nremove action bet_4000\n"
        "change rule upset { at showdown { win netherlands } }\n"
        f"change rule payout {{ at bet_settled {{ score if {test} then {prize} else -{loss} }} }}"
    )
    state = betting(rules, rounds=2)
    assert [bots.choose(name, state.view(0), seed, 25).subject != "pass" for seed in range(6)] == [taken] * 6


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("step", ["draw", "peek", "unban"])
def test_an_action_that_only_waits_does_not_stall_the_round(name, step):
    book = rulebook("cup", f"set rounds = 1\nset players = 2\naction wait {{ {step} }}")
    state, _ = book.start(deals_for(book, 2))
    while not state.over:
        state, _ = state.play(bots.choose(name, state.view(state.to_act[0]), state.turn, 10))
    assert state.turn <= 16


@pytest.mark.parametrize("name", THINKERS)
def test_the_best_pair_of_choices_is_found(name):
    steps = (
        "choose a from teams\nchoose n from [1, 2, 3]\nscore if a == portugal and n == 2 then 900 else -900"
    )
    assert turn_of(name, betting(f"{NO_BETS}action riddle {{\n{steps}\n}}")) == ["riddle", "portugal", "2"]


@pytest.mark.parametrize("name", THINKERS)
def test_a_guess_at_the_next_card_is_not_mistaken_for_knowledge(name):
    steps = "choose t from teams\nflip\nscore if last(1, table) == [t] then 1000 else -1000"
    state = betting(f"{NO_BETS}action guess {{\n{steps}\n}}\naction look {{ peek }}", "argentina")
    assert turn_of(name, state)[0] != "guess"
    assert turn_of(name, after(state, "1 do look", "2 do look")[0]) == ["guess", "argentina"]


@pytest.mark.parametrize("name", THINKERS)
def test_a_hopeless_bet_is_withdrawn(name):
    steps = "choose b from me.bets\nwithdraw b\nscore -b.amount / 2"
    state = betting(
        f"change rule upset {{ at showdown {{ win italy }} }}\naction out {{\n{steps}\n}}\nset chips = [2000]"
    )
    state, _ = after(state, "1 do bet_2000", "1 on spain", "2 do bet_2000", "2 on italy")
    assert turn_of(name, state) == ["out", "1"]


@pytest.mark.parametrize("name", THINKERS)
def test_a_bet_on_the_next_round_is_worth_its_price(name):
    mod = f"""{NO_BETS}counter pick {{ }}
    counter live {{ }}
    change rule upset {{ at showdown {{ win spain }} }}
    action future {{
      choose t from teams
      score -500
      set me.pick = t.rank
    }}
    rule futures {{ at round_end {{ for p in players {{
      if any(t.won and t.rank == p.live for t in teams) {{ score 3000 to p }}
      set p.live = p.pick
      set p.pick = 0
    }} }} }}"""
    assert turn_of(name, betting(mod, rounds=2)) == ["future", "spain"]
    assert turn_of(name, betting(mod, rounds=1))[0] == "pass"


@pytest.mark.parametrize("mod", ["words_bets.rules", "words_rounds.rules"])
def test_games_that_look_alike_from_a_seat_give_the_same_move(mod):
    book, chance = rulebook("cup", mod, "set rounds = 1"), Random(3)
    state, _ = book.start(deals_for(book, 3))
    while not state.over and state.turn < 5:
        seat = state.to_act[0]
        twin = state.view(seat).sample(chance)
        assert len({bots.choose("normal", game.view(seat), 5, 5) for game in (state, twin)}) == 1
        state, _ = state.play(chance.choice(state.legal_moves(seat)))


def test_hard_takes_a_bet_as_a_sign_of_what_its_maker_holds():
    view = after(dealt(*["spain"] * 6, "germany", "germany"), "1 do bet_2000", "1 on portugal")[0].view(1)

    def cards_of_portugal(reads_bets):
        endings = Endings(view, Random(0), reads_bets)
        return sum(endings.drawn(number, 5).count(view.rulebook.order["portugal"]) for number in range(300))

    assert cards_of_portugal(True) > 1.3 * cards_of_portugal(False)


@pytest.mark.parametrize(("lead", "preferred"), [(-30_000, "upset"), (8_000, "safe")])
def test_hard_wants_upsets_when_behind_and_safety_when_ahead(lead, preferred):
    def gain(*results):
        scores = (lead, 0, 0, 0)
        return Gain(
            [Result(chance, points, scores, (lead + points, 0, 0, 0)) for chance, points in results], 100
        )

    gains = {"safe": gain((0.6, 6_000), (0.4, -4_000)), "upset": gain((0.2, 26_000), (0.8, -4_000))}
    assert gains["safe"].expected == pytest.approx(gains["upset"].expected)
    race = Race(dealt().view(0), gains.values(), 4_000)
    assert max(gains, key=lambda name: race.worth(gains[name])) == preferred


def test_a_round_whose_winner_is_plain_does_not_make_the_game_seem_decided():
    def gain(*results):
        return Gain([Result(odds, won, (0, 9_000, 0, 0), (won, 9_000, 0, 0)) for odds, won in results], 100)

    view, bet = dealt(mod="set rounds = 8").view(0), gain((0.3, 12_000), (0.7, -4_000))
    plain = Race(view, [gain((1, 12_000)), gain((1, -4_000))], 4_000)
    assert plain.worth(bet) == pytest.approx(Race(view, [bet], 4_000).worth(bet))


@pytest.mark.parametrize(("kept", "gift"), [("spain", "argentina"), ("argentina", "spain")])
def test_hard_first_shows_the_card_that_its_giver_knows(kept, gift):
    state = dealt("italy", kept, *["germany"] * 4, gift, "portugal")
    assert bots.choose("hard", after(state, "1 do pass")[0].view(0), 0).subject == gift


def test_the_aid_gives_the_exact_chances_of_a_small_table():
    """One card is hidden, and none is flipped. Germany wins unless it pairs another team, or is Dutch."""
    view = betting("remove action bet_3000\nremove action bet_4000").view(0)
    found = chances(view)
    exact = {"germany": 15, "spain": 5, "portugal": 0, "argentina": 0, "italy": 3, "netherlands": 4}
    assert {team: it.wins for team, it in found.items()} == pytest.approx(
        {team: cards / 27 for team, cards in exact.items()}, abs=0.05
    )
    assert [it.needs for it in found.values()] == pytest.approx(
        [100 / (100 + team.pays) for team in view.teams]
    )
    assert chances(view.sample(Random(1)).view(0)) == found


def test_the_aid_prices_the_bet_in_hand():
    terms = "ignore payout\nat bet_settled { score if bet.won then 9000 else -1000 }"
    view = betting(f"action long {{\nstake 1000\n{terms}\n}}").view(0)
    assert [it.needs for it in chances(view, [parse_move("1 do long")]).values()] == pytest.approx([0.1] * 6)


@settings(max_examples=4, deadline=None)
@given(seed=st.integers(0, 10**9))
def test_any_well_typed_mod_can_be_thought_about_and_previewed(seed):
    book, chance = load(Author("cup", Random(seed)).mod()), Random(seed)
    with suppress(RuleStopped):
        for state, _ in islice(random_game(book, seed), book.players, 20, 5):
            if not state.over:
                view = state.view(state.to_act[0])
                assert bots.choose(chance.choice(bots.BOTS[1:]), view, seed, effort=1) in view.legal
                forecast = view.foresee(chance.choice(view.legal))
                assert all(bet.won_range[0] <= bet.gain <= bet.won_range[1] for bet in forecast.bets)
