"""Counters, things, twists, challenges and the events of rice, a sentence at a time."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import bots
from game.errors import IllegalMove, RuleStopped
from game.events import ONLOOKER, REFEREE, CounterSet, Scored, TwistsDrawn
from game.examples import run_examples
from game.moves import Move, Position, parse_move
from game.rice.events import HandsDealt, Lit, PaddyClosed, RuleScored
from tests.game.tables import random_game, rulebook, start
from tests.rules.modding import faults, headlines, load
from tests.rules.programs import Author

MODS = ["words_land.rules", "words_seasons.rules", "monsoon.rules"]
EFFECTS = (PaddyClosed, RuleScored, CounterSet)
seeds = st.integers(0, 10**6)


def begun(mod, twists=()):
    """Seat 1 holds Herder and starts from Quiet Water. Blessing closes a paddy of one square at 2 0 0."""
    book = rulebook("rice", mod)
    top = ["herder", "quiet_water", "host", "village_head", "blessing"]
    state, events = book.start([[*top, *(card for card in book.deck if card not in top)], twists])
    return played(state, "1 keep herder", "2 keep host", before=events)


def played(state, *moves, before=()):
    events = list(before)
    for move in moves:
        state, caused = state.play(parse_move(move))
        events += caused
    return state, events


def first_round(state):
    state, events = played(state, "1 plant blessing 2 0 0")
    while state.row == ():
        state, caused = state.play(state.legal_moves(state.to_act[0])[0])
        events += caused
    return state, events


def given_by(source, events):
    return [(e.seat, e.points) for e in events if isinstance(e, Scored) and e.source == source]


def test_a_hand_is_hidden_from_its_owner_until_both_have_kept():
    state, (dealt,) = start(rulebook("rice"))
    state, _ = state.play(state.legal_moves(0)[0])
    assert state.view(0).hands == dealt.seen_by(0).hands == ((None,) * 7,) * 2
    assert state.view(REFEREE).hands == state.hands
    state, events = state.play(state.legal_moves(1)[0])
    assert HandsDealt((state.hands[0], (None,) * 7)) in [event.seen_by(0) for event in events]


def test_the_seats_never_see_each_others_effects():
    body = "set me.n = me.n + 1\nscore 100 * me.n + 10 * rival.n + rival.score % 2\nscore 1 to rival"
    state, events = begun(f"counter n {{ starts 3 }}\nrule r {{ at card_laid {{\n{body}\n}} }}")
    assert given_by("r", events) == [(0, 430), (1, 1), (1, 430), (0, 1)]
    assert CounterSet("n", 1, 3, 4, "rule", "r") in events
    assert state.view(ONLOOKER).counter(1, "n") == 4


def test_scored_has_the_rules_and_twists_before_but_no_gifts_or_cards():
    mod = """rule a { at card_laid {\nscore 1\nscore 50 to me\n} }
    change card herder { at card_laid { score scored } }
    twist late { at card_laid { score 10 * scored } }
    rule b { at card_laid { score 2 * scored } }"""
    _, events = begun(mod, ["late"])
    assert [(e.source, e.points) for e in events if isinstance(e, Scored) and e.seat == 0] == [
        *[("a", 1), ("a", 50), ("b", 2), ("late", 30), ("herder", 33)]
    ]


def test_the_top_twists_are_drawn_and_run_in_the_order_added():
    mod = "set twists = 2\ntwist a { ignore paddy_size }\ntwist b { }\ntwist c { ignore farmers }"
    state, events = begun(mod, ["c", "a", "b"])
    assert state.view(ONLOOKER).twists == ("a", "c") and TwistsDrawn(("a", "c")) in events
    assert given_by("paddy_size", first_round(state)[1]) == []
    assert start(rulebook("rice", mod, "set twists = 0"))[0].twists == ()


def test_a_forbidden_position_is_not_offered_and_names_its_rule():
    state, _ = begun("rule open_only { at laying { if count(card.closed) > 0 { forbid } } }")
    view, move = state.view(0), parse_move("1 plant blessing 2 0 0")
    assert move not in view.legal and move.position not in view.positions(0, "blessing")
    assert (view.forbidden[move], view.refusal(move)) == (("rule", "open_only"), "open_only")
    assert view.refusal(parse_move("1 plant blessing 0 0 0")) == "overlap"
    with pytest.raises(IllegalMove, match="rule `open_only` forbids it"):
        state.play(move)


def test_a_card_that_is_forbidden_everywhere_is_discarded_and_still_gives():
    state, _ = begun(
        "rule never { at laying { forbid } }\nrule thanks { at card_given { score count(dry_row) } }"
    )
    assert {move.verb for move in state.legal_moves(0)} == {"discard"}
    events = []
    while not state.row:
        state, events = state.play(state.legal_moves(state.to_act[0])[0])
    assert given_by("thanks", events) == [(0, 2), (1, 2)]


def test_a_limit_at_laying_stops_the_move_and_not_the_listing():
    heavy = (
        "count(c for a in me.cells for b in me.cells for c in me.cells for d in me.cells for e in me.cells)"
    )
    state, _ = begun(f"rule slow {{ at laying {{ if {heavy} > 0 and false {{ forbid }} }} }}", ())
    view = state.view(0)
    assert view.due == "plant" and bots.choose("normal", view, 0, effort=1) in view.legal
    with pytest.raises(RuleStopped, match="rule `slow` took too much work"):
        state.play(view.legal[-1])


@pytest.mark.parametrize("mod", MODS)
@settings(max_examples=2)
@given(seed=seeds)
def test_any_game_keeps_its_promises(mod, seed):
    book, chance, scores, before = rulebook("rice", mod), Random(seed), [0, 0], None
    counters = [dict(zip(book.counters, book.first_counters[0], strict=True)) for _ in scores]
    for state, events in random_game(book, seed):
        for event in events:
            if isinstance(event, Scored):
                scores[event.seat] += event.points
                for seat, square in event.lit.squares:
                    assert square in [(s.x, s.y) for s in state.landscapes[seat].survey.land]
            elif isinstance(event, CounterSet):
                assert counters[event.owner][event.counter] == event.before != event.value
                counters[event.owner][event.counter] = event.value
        assert (state.scores, state.counters) == (tuple(scores), tuple(tuple(c.values()) for c in counters))
        if state.phase == "dry":
            view = state.view(state.to_act[0])
            move = chance.choice(view.legal)
            before, caused = state.play(move)
            effects = [e for e in caused if isinstance(e, EFFECTS)]
            preview = view.preview(move).events
            assert list(preview) == (effects[: len(preview)] if before.over else effects)
            assert view.sample(chance).view(view.seat) == view


def test_a_wet_preview_assumes_that_the_rival_lays_and_gives_nothing():
    mod = "rule a { at card_laid { score count(rival.cards) } }"
    mod += "\nrule b { at card_given { score count(dry_row) to rival } }"
    state, _ = begun(mod)
    assert state.view(0).preview(parse_move("1 plant blessing 2 0 0")).total == 2
    assert state.view(0).best("blessing") == (parse_move("1 plant blessing -3 0 1"), 6)
    view = played(state, "1 plant blessing 2 0 0")[0].view(0)
    gift = view.preview(view.legal[0])
    assert (gift.total, gift.rival, [each.when for each in gift.points]) == (0, 1, ["card_given"])


def test_stars_can_be_read_as_if_the_game_ended_now():
    mod = "challenge c {\nseats [human, easy]\nstar won\nstar me.score == 2\nstar count(me.paddies) > 0\n}"
    state, _ = begun(mod)
    assert (state.stars, state.view(0).stars_now()) == ((), (True, True, False))


WHOLE = (0, (1, 2))


@pytest.mark.parametrize(
    ("body", "lit"),
    [
        ("score count(s for s in me.land where s.whole)", Lit(squares=(WHOLE,))),
        ("for s in me.land where s.buffalo > 0 { score 1 }", Lit(squares=((0, (0, 1)),))),
        ("score sum(s.buffalo for s in me.land)", Lit(squares=((0, (0, 1)),))),
        ("let found = me.best\nif found > 1 { score 5 }", Lit(squares=(WHOLE,))),
        ("score count(c for c in me.cells where not c.path)", Lit(cells=((0, (0, 2)),))),
        ("score max(p.length for p in rival.paths)", Lit(paths=((1, (0, 1)), (1, (1, 1)), (1, (0, 2))))),
        (
            "for r in distinct(s.row for s in me.land) where count(s for s in me.land where s.row == r) > 1"
            " and r > 1 { score 1 }",
            Lit(squares=((0, (0, 3)), (0, (2, 3)))),
        ),
        ("score me.buffalo", Lit()),
    ],
)
def test_points_say_what_they_were_for(body, lit):
    mod = f"define player.best = max(s.paths for s in player.land)\nrule r {{ at game_end {{\n{body}\n}} }}"
    (points,) = [each for each in begun(mod)[0].view(0).end_points(0) if each.source == "r"]
    assert points.lit == lit


FACE = "change card host { face {\n+ D +\n. .\n- + -\n. .\n+ - +\n. .\n- + -\n} }"


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ([FACE], "a.rules:3:3: error: this is a square, which holds `H`, `F`, `B` or `-`"),
        (["thing ducks { letter F }"], "the letter `F` already draws `farmers`"),
        (
            ["thing a { letter D }", "thing b { letter d }"],
            "b.rules:2:11: error: the letter `D` already draws `a`",
        ),
        (["thing ducks { letter DD }"], "a thing's letter is one of A to Z"),
        ([f"thing ducks {{ letter D }}\n{FACE}", "remove thing ducks"], "this is a square"),
        (["thing size { letter S }"], "`paddy.size` is built in"),
        (["counter n { }\nrule r { at card_laid { set rival.n = 1 } }"], "only their own"),
        (["counter n { }\nrule r { at laying { set me.n = 1 } }"], "laying"),
        (["rule r { at tie { score 1 to rival } }"], "to"),
        (["challenge c {\nseats [human, easy, easy]\nstar won\n}"], "the game is for 2 players"),
    ],
)
def test_a_slip_is_refused(files, fault):
    (found,) = headlines(faults(*(f"game rice\n{text}" for text in files)))
    assert fault in found


def test_letters_are_checked_once_all_files_are_read():
    book = load(f"game rice\n{FACE}", "game rice\nthing ducks { letter E }\nchange thing ducks { letter D }")
    assert book.things["D"].id == "ducks"


TWO = "given me.cards = [laid(card = quiet_water), laid(card = blessing, x = 2)]"
DIAMOND = "given me.land = {\n+ - +\n~ ~\n- + -\n/ \\\n+ D +\n\\ /\n- + -\n}"
SHAPE = "at paddy_closed { score sum(s.paths for s in paddy.land) + paddy.ducks }"


@pytest.mark.parametrize(
    ("body", "lines", "fault"),
    [
        (SHAPE, f"{TWO}\nexpect points == 4 and total == 5", ""),
        (SHAPE, f"{DIAMOND}\nexpect points == 5", ""),
        (SHAPE, "given paddy.squares = 2\nexpect points == 6", "numbers have none"),
        (SHAPE, f"{TWO}\ngiven me.farmers = 1\nexpect true", "in one way"),
        (SHAPE, "given card = host\nexpect true", "no paddy closes"),
        (SHAPE, f"{TWO.replace('2', '1')}\nexpect true", "`overlap`"),
        (SHAPE, f"{DIAMOND.replace('D', 'X')}\nexpect true", "this is a square"),
        ("at game_end { score count(me.cards) }", f"{DIAMOND}\nexpect true", "lay its `cards` instead"),
        ("at card_laid { score card.houses }", "expect true", "a rule reads `card`"),
        ("at game_end { score me.ducks }", "given me.open.ducks = 2\nexpect points == 2", ""),
        ("at game_end { score me.ducks }", "given me.ducks = 2\nexpect total == 2", "numbers have none"),
        ("at wet_end { set me.n = me.n + rival.n }", "given me.n = 1\nexpect me.n == 6", ""),
        (
            "at card_given { score count(dry_row) to rival }",
            "given card = host\nexpect rival_points == 1",
            "",
        ),
        ("at laying { if card.upright { forbid } }", f"{TWO}\nexpect forbidden", ""),
        ("at wet_end { score scored }", "given twists = [gift]\nexpect points == 7", ""),
    ],
)
def test_an_example_sets_up_the_new_words_or_says_why_not(body, lines, fault):
    others = "thing ducks { letter D }\ncounter n { starts 5 }\ntwist gift { at wet_end { score 7 } }"
    others += "\nrule tiles { at game_end { score count(me.cells) } }"
    (trial,) = run_examples(
        load(f"game rice\n{others}\nchange card host {{\n{body}\nexample {{\n{lines}\n}}\n}}")
    )
    assert [fault in each.message for each in trial.faults] == [True] * bool(fault)


@pytest.mark.parametrize(
    "mods", [["monsoon.rules"], ["even_cards.rules"], ["even_cards.rules", "monsoon.rules"]]
)
def test_the_variants_check_cleanly(mods):
    book = rulebook("rice", *mods)
    trials = run_examples(book)
    assert [str(fault) for trial in trials for fault in trial.faults] + list(book.warnings) == []
    assert {t.id for t in trials} == {e.id for e in book.entries if e.behaviour and set(e.files) & set(mods)}


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_an_opponent_lays_for_a_shape_that_pays(name):
    state, _ = begun("rule tall { at game_end { score 30 * count(distinct(c.row for c in me.cells)) } }")
    position = bots.choose(name, state.view(0), 0, effort=100 if name == "normal" else 20).position
    assert position.turn % 2 == 0 and abs(position.y) == 3


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_an_opponent_gives_what_pays(name):
    state, _ = begun("rule sold { at card_given { score 40 * card.buffalo } }")
    state, _ = state.play(Move(0, "plant", "blessing", Position(2, 0, 0)))
    assert bots.choose(name, state.view(0), 0, effort=20).subject in ("field_hands", "homestead")


@settings(max_examples=6)
@given(seed=seeds)
def test_any_mod_can_be_previewed_explained_and_thought_about(seed):
    book = load(Author("rice", Random(seed)).mod(), "game rice\nset hand_size = 3")
    with suppress(RuleStopped):
        for state, events in random_game(book, seed):
            assert all(isinstance(event.lit, Lit) for event in events if isinstance(event, RuleScored))
            for view in map(state.view, state.to_act[:1]):
                move = bots.choose("hard", view, seed, effort=1)
                assert move in view.legal
                view.preview(move), view.stars_now()
