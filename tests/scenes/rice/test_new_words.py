"""Things, counters, twists and the newer events, on the table."""

import io

import pygame
import pytest

from game.match import Match
from game.mods.library import read_all
from game.mods.loading import on_base
from game.rice.events import RuleScored
from scenes.input.intents import DIRECTIONS, Intent
from scenes.rice.logbook import RiceLogbook
from scenes.table.log import rows
from scenes.table.results import Results
from sprites.rice import figures, vignette
from tests.driver import Driver
from tests.scenes.rice.playing import (
    NEW_WORDS,
    best_move,
    by_keyboard,
    by_mouse,
    open_table,
    place_of_card,
    place_of_position,
    play_to_the_end,
    play_until,
)


@pytest.fixture
def game():
    with Driver(proofread=True) as driver:
        yield driver


@pytest.fixture
def table(game):
    table = open_table(game, mod=NEW_WORDS)
    play_until(game, table, lambda: table.view.due == "plant")
    game.settle()
    return table


def test_a_forbidden_place_names_its_rule_under_the_mouse_and_by_arrows(game, table):
    move, made = (
        next(move for move in table.view.forbidden if move.position.turn == 0),
        len(table.match.steps),
    )
    game.click(place_of_card(table, move.subject))
    game.settle()
    game.click(place_of_position(table, move.position))
    assert table.top.placing.move == move and "Fence forbids this place." in game.texts()
    game.press(Intent.NEXT)
    assert table.top.placing.move in table.view.legal
    game.press(*[Intent.LEFT] * 6)
    for intent in DIRECTIONS:
        if not table.top.placing.refusal:
            game.press(intent)
    assert "Fence forbids this place." in game.texts()
    game.press(Intent.CONFIRM)
    assert len(table.match.steps) == made


def test_a_named_counter_is_on_both_plates_and_in_the_preview(game, table):
    assert game.texts().count("Streak") == 2 and "secret" not in game.texts()
    game.press(Intent.CONFIRM, Intent.CONFIRM)
    game.settle()
    assert "1 → 2" in game.texts()


def test_points_for_the_rival_are_foretold_and_then_fly_to_the_rival(game, table):
    by_keyboard(game, table, best_move(table))
    game.until(lambda: table.my_turn)
    game.press(Intent.RIGHT)
    gift = table.view.preview(table.view.legal[0]._replace(subject=table.top.piles.selected)).rival
    assert {"Tithe, for your rival", f"(+{gift})"} <= set(game.texts())
    game.press(Intent.CONFIRM)
    game.until(lambda: table.top.floating and f"These go to {table.name(1)}" in game.texts())
    before = table.top.farms[1].score.value
    game.until(lambda: not table.top.floating, dt=0.05)
    assert table.top.farms[1].score.value == before + gift


def test_the_paths_that_a_rule_scores_for_light_up(game):
    table = open_table(game, ("easy", "easy"), mod=f"set hand_size = 3\n{NEW_WORDS}")
    game.until(lambda: table.top.floating and "Twist: Fence" in game.texts())
    plot = lambda: table.top.farms[0].plot  # noqa: E731
    game.until(lambda: any(name[0] == "lit path" for name, _x, _y in plot().lit))
    scored = next(
        e for e in table.match.steps[-1].events if isinstance(e, RuleScored) and e.when == "wet_end"
    )
    assert len(plot().lit) == scored.points
    assert {(x, y) for _name, x, y in plot().lit} <= {cell for land in plot().lands for cell in land.paths}


def test_each_thing_looks_like_no_other_and_a_mods_picture_comes_first(game):
    def pixels(*thing):
        return pygame.image.tobytes(figures.render(figures.figure(*thing), 40), "RGBA")

    looks = [pixels("unknown", chr(letter)) for letter in range(ord("A"), ord("Z") + 1)]
    looks += [pixels(thing, "Z") for thing in ("houses", "farmers", "buffalo", "ducks", "egrets")]
    assert len(set(looks)) == len(looks)
    image, png = pygame.Surface((9, 9)), io.BytesIO()
    image.fill("#ff00ff")
    pygame.image.save(image, png, "thing.png")
    assert figures.render(figures.figure("ducks", "D", png.getvalue()), 40).get_at((20, 20))[1] < 9
    assert pixels("ducks", "D", png.getvalue()[:30]) == pixels("ducks", "D")


def test_every_card_that_ships_has_a_scene_of_its_own():
    deck = on_base("rice", read_all(["monsoon"])).deck
    assert len({vignette._scenes()[card]["scene"] for card in deck}) == len(deck) == 24


def test_a_long_text_says_where_the_rest_is(game):
    text = "word " * 500
    table = open_table(
        game, mod="".join(f'change card {id} {{ text "{text}" }}\n' for id in on_base("rice", ()).deck)
    )
    game.until(lambda: table.my_turn)
    assert game.texts().count("More in the log") == 2


def test_the_expansion_is_played_to_its_end_by_mouse():
    with Driver(reduced_motion=True) as game:
        play_to_the_end(game, open_table(game, files=read_all(["monsoon"])), by_mouse)
        assert isinstance(game.scene, Results)


def test_the_log_tells_every_move_and_no_secret(game):
    def log(viewer):
        logbook = RiceLogbook(match, game.app.players(match))
        logbook.viewer = viewer
        return "\n".join(
            f"{getattr(row, 'words', '')} {getattr(row, 'working', '')}" for row in rows(logbook)
        )

    match = Match.new(on_base("rice", ()), ("human", "easy"), 3)
    while not match.state.over:
        view = match.state.view(match.state.to_act[0])
        move = max(view.legal, key=lambda move: view.preview(move).total)
        match.play(move)
        name = match.rulebook.entry("card", move.subject).name("en")
        assert name in log(move.seat)
        if match.state.view(move.seat).choices[move.seat]:
            assert name not in log(1 - move.seat)
    assert "in secret" not in log(0) and "1 square + 1 house = size 2 → 2" in log(0)
