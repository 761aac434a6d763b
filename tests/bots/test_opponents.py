import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from game import bots
from game.bots.cup.endings import Endings
from game.bots.cup.odds import Gain, Result
from game.bots.cup.race import worths_in_the_race
from game.bots.effort import effort_for
from game.bots.thinking import Budget
from game.errors import GameError
from game.games import GAMES
from game.match import Match
from game.moves import parse_move
from tests.game.tables import random_game, rulebook, start

THINKERS = ("normal", "hard")
TOO_LARGE = "1000000000000 + 1000000000000"


def play_out(book, seats, seed=0, effort=3):
    match = Match.new(book, seats, seed)
    while not match.state.over:
        seat = match.state.to_act[0]
        match.play(bots.choose(seats[seat], match.state.view(seat), len(match.steps), effort))
    return match


def choices(book, seed, every=1):
    """States of a random game, each with a seat that has a real choice."""
    states = [state for state, _ in random_game(book, seed) if not state.over]
    found = [(state, seat) for state in states for seat in state.to_act if len(state.legal_moves(seat)) > 1]
    return found[::every]


def dealt(book, *top):
    rest = Counter(book.deck) - Counter(top)
    return book.start([[*top, *rest.elements()]] * book.rounds)[0]


def after(state, *moves):
    for move in moves:
        state, _ = state.play(parse_move(move))
    return state


def finished(thought):
    with pytest.raises(StopIteration) as done:
        while True:
            next(thought)
    return done.value.value


def many_cards(count):
    return "\n".join(f"card extra_{number} {{ face of seedbed }}" for number in range(count))


@pytest.mark.parametrize(
    ("game", "mod"),
    [
        ("rice", "festival.rules"),
        ("rice", "free_paths.rules"),
        ("rice", "corners_rice.rules"),
        ("rice", "set hand_size = 2"),
        pytest.param("rice", f"set hand_size = 26\n{many_cards(100)}", id="rice-large"),
        ("cup", "side_bets.rules"),
        ("cup", "corners_cup.rules"),
        ("cup", "set rounds = 1\nset players = 2\nset hand_size = 1"),
        ("cup", "set rounds = 1\nset players = 6\nset hand_size = 5\nset chips = [1000]"),
        ("cup", "set rounds = 1\nchange team spain { cards 3000 }\nremove rule most_cards"),
    ],
)
def test_every_level_finishes_any_mod(game, mod):
    book = rulebook(game, mod)
    seats = ["hard", "normal", "easy", "random", "hard", "normal"][: book.players]
    assert play_out(book, seats).state.winners


@pytest.mark.parametrize("name", bots.BOTS)
@pytest.mark.parametrize(("game", "mod"), [("rice", "festival.rules"), ("cup", "set rounds = 1")])
def test_games_that_look_alike_from_a_seat_give_the_same_move(name, game, mod):
    differed = 0
    for state, seat in choices(rulebook(game, mod), seed=3, every=2):
        twin = state.view(seat).sample(Random(9))
        differed += twin.hands != state.hands
        assert bots.choose(name, twin.view(seat), 5, effort=4) == bots.choose(
            name, state.view(seat), 5, effort=4
        )
    assert differed


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_never_named_in_code(game):
    ids = {entry.id for entry in rulebook(game).entries if entry.kind != "rule"} - {"pass"}
    for path in Path(bots.__file__).parent.rglob("*.py"):
        assert not ids & set(re.findall(r"\w+", path.read_text(encoding="utf-8").lower())), path


def test_easy_takes_the_most_points_at_once():
    best = []
    for state, seat in choices(rulebook("rice"), seed=1):
        view = state.view(seat)
        best.append(max(view.preview(move).total for move in view.legal))
        assert view.preview(bots.choose("easy", view, 0)).total == best[-1]
    assert max(best) > 0


def test_easy_backs_the_team_that_it_sees_leading():
    book, backed = rulebook("cup", "set rounds = 2"), 0
    for state, seat in choices(book, seed=1):
        view = state.view(seat)
        move = bots.choose("easy", view, 0)
        if view.leader == view.marker:
            continue
        if move.verb == "on":
            backed += 1
            assert move.subject == view.leader
        elif move.verb == "do":
            assert book.actions[move.subject].stakes
    assert backed


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("rich", ["host", "herder"])
def test_the_worth_of_a_card_comes_from_its_rules(name, rich):
    book = rulebook("rice", f"change card {rich} {{ at game_end {{ score 90 }} }}")
    assert bots.choose(name, dealt(book, "host", "herder").view(0), 0, effort=5).subject == rich


@pytest.mark.parametrize("name", THINKERS)
def test_a_card_is_adopted_when_that_pays(name):
    book = rulebook(
        "rice",
        "set hand_size = 2\nrule free { at dry_pick { allow adopt } }\n"
        "rule collector { at game_end { score 50 * me.scoring_cards } }",
    )
    assert [step.move.verb for step in play_out(book, [name, name]).steps[-2:]] == ["adopt", "adopt"]


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("team", ["spain", "netherlands"])
def test_the_worth_of_a_team_comes_from_its_rules(name, team):
    book = rulebook("cup", f"set rounds = 1\nrule fixed {{ at showdown {{ win {team} }} }}")
    first_bet = next(step.move for step in play_out(book, [name] * 4).steps if step.move.verb == "on")
    assert first_bet.subject == team


def test_hard_sees_that_a_stake_can_decide_the_winner():
    sway = "rule sway { at showdown { for t in teams where t.staked > 0 { win t } } }"
    book = rulebook("cup", f"set rounds = 1\n{sway}\nchange team italy {{ pays 2000 }}")
    first_bet = next(step.move for step in play_out(book, ["hard"] * 4).steps if step.move.verb == "on")
    assert first_bet.subject == "italy"


def test_hard_passes_when_it_sees_no_edge():
    book = rulebook(
        "cup", "set rounds = 2\nchange rule payout { at bet_settled { if not bet.won { score -1 } } }"
    )
    moves = [step.move for step in play_out(book, ["hard"] * 4, effort=20).steps]
    assert {move.subject for move in moves if move.verb == "do"} == {"pass"}


def test_hard_bets_only_where_the_odds_pay():
    """At even money, only a team that wins more than half of the time is worth a chip."""
    book = rulebook("cup", *(f"change team {team.id} {{ pays 100 }}" for team in rulebook("cup").teams))

    def first_turn(*cards):
        state = dealt(book, *cards)
        state = after(state, *(f"{seat + 1} hand_on {hand[0]}" for seat, hand in enumerate(state.hands)))
        return bots.choose("hard", state.view(0), 0).subject

    assert first_turn("portugal", "argentina", *["spain"] * 4, "netherlands", "italy") == "pass"
    assert first_turn("italy", "italy", *["spain"] * 4, "italy", "spain") != "pass"


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(
    ("game", "mod"),
    [
        ("rice", f"rule trap {{ at paddy_closed {{ if paddy.squares > 1 {{ score {TOO_LARGE} }} }} }}"),
        ("rice", f"rule trap {{ at game_end {{ if count(me.paddies) < 2 {{ score {TOO_LARGE} }} }} }}"),
        ("cup", f"set rounds = 2\naction trap {{ score {TOO_LARGE} }}"),
        (
            "cup",
            f"rule trap {{ at bet_settled {{ if bet.team == spain {{ score {TOO_LARGE} }} }} }}",
        ),
    ],
)
def test_a_line_that_a_rule_would_stop_is_avoided(name, game, mod):
    book = rulebook(game, mod)
    assert play_out(book, [name] * book.players).state.winners


@pytest.mark.parametrize("name", bots.BOTS)
@pytest.mark.parametrize(("game", "event"), [("rice", "game_end"), ("cup", "showdown")])
def test_a_move_is_found_even_when_every_ending_takes_too_much_work(name, game, event):
    slow = f"let a = {[1] * 1500}\nlet b = count(count(y for y in a) for x in a)"
    book = rulebook(
        game,
        f"rule slow {{ at {event} {{\n{slow}\n}} }}",
    )
    view = start(book)[0].view(0)
    assert bots.choose(name, view, 0) in view.legal


@pytest.mark.parametrize("game", GAMES)
def test_effort_is_a_count_of_work_taken_in_slices(game):
    view = next(
        state.view(seat) for state, seat in choices(rulebook(game), 0) if len(state.legal_moves(seat)) > 4
    )
    low, again, high = (len(list(bots.think("hard", view, 0, effort))) for effort in (10, 10, 50))
    assert 5 < low == again < high / 2


def test_each_level_outscores_the_one_below():
    book = rulebook("rice")
    for weaker, stronger in zip(bots.BOTS, bots.BOTS[1:], strict=False):
        results = [play_out(book, [weaker, stronger], seed, effort=15).state.scores for seed in range(6)]
        assert sum(mine - theirs for theirs, mine in results) > 0, stronger


def test_a_slow_chip_gets_less_effort():
    assert [effort_for(slowdown) for slowdown in (0.3, 1, 3, 20, 100)] == [100, 100, 100, 15, 5]
    assert bots.automatic_effort() in {effort_for(slowdown) for slowdown in range(40)}


def test_bad_requests_are_refused():
    state = after(dealt(rulebook("rice"), "host", "herder"), "1 keep host")
    with pytest.raises(GameError, match="seat 1 has no move"):
        bots.choose("hard", state.view(0), 0)
    with pytest.raises(GameError, match="no opponent `expert`"):
        bots.choose("expert", state.view(1), 0)


def test_importing_the_opponents_loads_no_engine():
    code = "import sys, game.bots; print(list({'lark', 'rules', 'game.rice', 'game.cup'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_hard_takes_a_bet_as_a_sign_of_what_its_maker_holds():
    state = dealt(rulebook("cup"), *["spain"] * 6, "germany", "germany")
    state = after(state, *(f"{seat + 1} hand_on {hand[0]}" for seat, hand in enumerate(state.hands)))
    view = after(state, "1 do bet_2000", "1 on portugal").view(1)

    def cards_of_portugal(reads_bets):
        dealing = Endings(view, Random(0), Budget(10**6), reads_bets).deal([8], 300)
        return sum(shown[view.rulebook.order["portugal"]] for shown in finished(dealing))

    assert cards_of_portugal(True) > 1.3 * cards_of_portugal(False)


@pytest.mark.parametrize(("lead", "preferred"), [(-30_000, "upset"), (8_000, "safe")])
def test_hard_wants_upsets_when_behind_and_safety_when_ahead(lead, preferred):
    view, scores = start(rulebook("cup", "set rounds = 1"))[0].view(0), (lead, 0, 0, 0)
    gains = {
        "safe": Gain([Result(0.6, 6_000, scores), Result(0.4, -4_000, scores)], 100),
        "upset": Gain([Result(0.2, 26_000, scores), Result(0.8, -4_000, scores)], 100),
    }
    assert gains["safe"].expected == pytest.approx(gains["upset"].expected)
    worths = worths_in_the_race(gains, 4_000, view)
    assert max(worths, key=worths.get) == preferred
