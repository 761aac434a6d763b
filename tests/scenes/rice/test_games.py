import random

import pygame
import pytest

from game.events import ONLOOKER, REFEREE
from game.match import Match
from game.protocols import RulesFile
from game.rules_files import base_file, load
from scenes.input.intents import Intent
from scenes.rice.table import RiceTable
from scenes.table.cover import Cover
from scenes.table.results import Results
from scenes.table.role import Role
from sprites.rice.plot import RIPE
from tests.driver import Driver
from tests.scenes.rice.playing import (
    ADOPTING,
    NEW_WORDS,
    NOTHING_FITS,
    by_keyboard,
    by_mouse,
    by_touch,
    open_table,
    play_to_the_end,
    play_until,
)
from tests.scenes.turns import await_turn


def verbs(table, seat=0):
    return {step.move.verb for step in table.match.steps if step.move.seat == seat}


@pytest.mark.parametrize("make", [by_keyboard, by_mouse, by_touch])
def test_a_whole_game(make):
    with Driver() as game:
        table = open_table(game)
        play_to_the_end(game, table, make)
        assert isinstance(game.scene, Results)
        assert len(table.match.state.landscapes[0].cards) == 8


@pytest.mark.parametrize("make", [by_keyboard, by_mouse])
@pytest.mark.parametrize(
    ("mod", "verb"), [(ADOPTING, "adopt"), (NOTHING_FITS, "discard")], ids=["adopt", "discard"]
)
def test_the_rarer_moves(make, mod, verb):
    with Driver() as game:
        table = open_table(game, mod=mod)
        play_to_the_end(game, table, make)
        assert verb in verbs(table)
        assert isinstance(game.scene, Results)


def test_two_people_see_only_their_own_cards_and_need_no_cover_in_the_dry_season():
    with Driver() as game:
        table = open_table(game, ("human", "human"))
        covered = []

        def lift():
            piles = table.top.piles
            secrets = [*piles.hands, *piles.offers, *piles.aside, *piles.given]
            assert not any(each.card or each.side for pile in secrets for each in pile)
            assert [len(farm.plot.lands) for farm in table.top.farms] == [
                len(landscape.cards) for landscape in table.match.state.landscapes
            ]
            covered.append((table.view.season, game.scene.seat))
            game.press(Intent.CONFIRM)

        play_to_the_end(game, table, lift=lift)
        assert isinstance(game.scene, Results)
        assert set(covered) == {("wet", 0), ("wet", 1)}


@pytest.mark.parametrize("viewer", [0, 1, ONLOOKER, REFEREE])
@pytest.mark.parametrize("mod", [NEW_WORDS, ADOPTING, NOTHING_FITS], ids=["new words", "adopt", "discard"])
def test_each_animation_leaves_the_table_as_the_next_view_has_it(viewer, mod):
    def shown(top):
        held = [*top.piles.hands, top.piles.row, top.piles.loose]
        farms = [
            (
                farm.score.value,
                farm.kept,
                farm.counters,
                farm.plot.lands,
                {at: f.growth for at, f in farm.plot.fields.items()},
            )
            for farm in top.farms
        ]
        return [[each.card for each in pile] for pile in held], farms, top.floating

    with Driver() as game:
        table, chance = open_table(game, mod=mod, role=Role.WATCH), random.Random(5)
        match = table.match
        table.jump(match.state, viewer)
        while not match.state.over:
            animated = table.top
            table.present(
                match.play(chance.choice(match.state.legal_moves(match.state.to_act[0]))), match.state
            )
            game.until(lambda: not table.animator.busy, dt=0.3)
            assert table.top is not animated
            assert shown(animated) == shown(table.top)


def test_a_changed_number_changes_the_score_on_screen():
    def first_score(text):
        rulebook = load("rice", [RulesFile("rice.rules", text)])
        with Driver(proofread=True) as game:
            table = game.open(RiceTable(game.app, Match.new(rulebook, ("human", "easy"), 3), Role.PRACTICE))
            play_until(game, table, lambda: table.view.scores[0])
            game.settle()
            assert table.top.farms[0].landscape.paddies[0].size == 1
            return table.view.scores[0], game.texts()

    base = base_file("rice").text
    usual, texts = first_score(base)
    assert str(usual + 70) not in texts
    assert str(usual + 70) in first_score(base.replace("[1, 2, 4, 7, 10]", "[71, 2, 4, 7, 10]"))[1]


def test_water_floods_square_by_square_and_then_each_rule_scores_by_name():
    with Driver(proofread=True) as game:
        table = open_table(game, ("easy", "easy"))
        flooded, moments, read = set(), [], set()
        game.app.on_moment = moments.append
        while game.scene is table:
            flooded.add(frozenset(table.top.farms[1].plot.fields))
            if moments and moments[-1] == "points":
                read.update(game.texts())
                moments.append("")
            game.step(0.1)
        squares = {square for paddy in table.match.state.landscapes[1].paddies for square in paddy.squares}
        assert sorted(map(len, flooded)) == list(range(len(squares) + 1))
        assert all(field.growth == RIPE for field in table.top.farms[1].plot.fields.values())
        assert {"Paddy size", "Buffalo", "Harvest"} <= read
        assert set(moments) - {""} == {"draft", "place", "swap", "flood", "points", "dry", "end"}


def test_a_tie_is_broken_on_screen():
    nothing_scores = "".join(
        f"remove rule {rule}\n" for rule in ("paddy_size", "farmers", "buffalo", "harvest", "loose_buffalo")
    )
    with Driver(proofread=True) as game:
        blank = "".join(
            f"change card {card} {{ at game_end {{ score 0 }} }}\n"
            for card in load("rice", [base_file("rice")]).deck
        )
        table = open_table(game, ("easy", "easy"), mod=f"set hand_size = 2\n{nothing_scores}{blank}")
        game.until(lambda: table.top.floating and "Level on points" in game.texts())
        farmers = [landscape.count("F") for landscape in table.match.state.landscapes]
        assert "More farmers  {} : {}".format(*farmers) in game.texts()


@pytest.mark.parametrize("seats", [("human", "easy"), ("easy", "human"), ("human", "human")])
def test_a_game_survives_any_input(seats):
    chance = random.Random(str(seats))
    intents = [*(set(Intent) - {Intent.MENU, Intent.HELP, Intent.HINT})]
    intents = [*sorted(intents, key=str), *[Intent.CONFIRM] * 4]
    with Driver(effort=1) as game:
        table = open_table(game, seats, mod=ADOPTING)
        while not isinstance(game.scene, Results):
            at = chance.uniform(0, 640), chance.uniform(0, 449)
            if game.scene is not table:
                game.wait(0.5, dt=0.1)  # A press that follows a skip too closely is ignored.
                game.press(Intent.CONFIRM if isinstance(game.scene, Cover) else Intent.BACK)
            elif (roll := chance.random()) < 0.6:
                game.press(chance.choice(intents))
            elif roll < 0.9:
                game.click(at, chance.choice([pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT]))
            else:
                game.wheel(chance.randint(-9, 9))
                game.step(chance.random(), draw=True)
        assert table.match.state.over


def test_a_press_that_skips_an_animation_gives_no_card_away():
    with Driver() as game:
        table = open_table(game)
        play_until(game, table, lambda: table.view.due == "plant")
        by_keyboard(game, table, table.view.legal[0])
        made = len(table.match.steps)
        assert table.animator.busy
        game.press(Intent.CONFIRM)
        assert await_turn(game, table) and table.view.due == "give"
        assert len(table.match.steps) == made and not table.top.piles.selected


@pytest.mark.parametrize("skip", ["key", "click"])
def test_skipping_again_and_again_makes_no_move(skip):
    with Driver() as game:
        table = open_table(game)
        play_until(game, table, lambda: table.view.due == "give")
        by_keyboard(game, table, table.view.legal[0])
        for _ in range(40):
            game.press(Intent.CONFIRM) if skip == "key" else game.click((320, 400))
        assert table.my_turn and not table.top.placing
        assert [step.move.verb for step in table.match.steps if step.move.seat == 0] == [
            "keep",
            "plant",
            "give",
        ]


def test_the_hand_is_dealt_only_once_both_have_kept_a_card():
    with Driver() as game:
        table = open_table(game)
        while not table.my_turn:
            assert not any(table.top.piles.hands)
            game.step()
        by_keyboard(game, table, table.view.legal[0])
        while not all(farm.kept for farm in table.top.farms):
            assert not any(table.top.piles.hands)
            game.step()
        await_turn(game, table)
        assert {each.card for each in table.top.piles.hands[0]} == set(table.match.deals[0][4:11])
